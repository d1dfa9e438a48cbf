"""The board and its tray as a drawing."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from pycore.drawing import Drawing, Figure, Group, Point, Shape, Size, Text, circle, rectangle
from pycore.language import tr
from pycore.mastermind import AnyFeedback, Marks
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import SECRET
from web.views.mastermind.board.layout import (
    COUNT_WIDTH,
    EDGE,
    MAX_PINS_DRAWN,
    BoardGrid,
    Layout,
    Transform,
    Tray,
    lay_out,
)
from web.views.mastermind.board.palette import Look
from web.views.mastermind.board.pegs import (
    CELL,
    PIN_SIGNS,
    PINS,
    RADIUS,
    Pin,
    discs,
    on_pin,
    pegs,
    pins,
    squares,
)
from web.views.mastermind.board.scene import BoardScene, Piece
from web.views.mastermind.board.spots import board_spots, open_spots, tray_spots


@lru_cache(4)
def draw_board(scene: BoardScene, room: Size) -> tuple[Drawing, Layout]:
    layout = lay_out(scene, room)
    shapes = [placed(list(_board(scene, layout.grid)), layout.grid_at)]
    spots = list(board_spots(scene, layout.grid, layout.grid_at))
    if layout.close_up:
        grid, at = layout.close_up
        shapes.append(placed([*_slab(grid.size), *_open_line(scene, grid)], at))
        spots += open_spots(scene, grid, at)
    if scene.tray:
        shapes.append(placed(list(_tray(scene, layout.tray)), layout.tray_at))
        spots += tray_spots(scene, layout.tray, layout.tray_at)
    return Drawing(layout.size, shapes, spots), layout


def placed(shapes: list[Shape], at: Transform, opacity: float = 1) -> Group:
    return Group(shapes, x=at.x, y=at.y, scale=at.scale, opacity=opacity)


def lid(grid: BoardGrid) -> list[Shape]:
    """What covers the secret. On wide boards it numbers the places."""
    x, y = grid.hole(SECRET, 0)
    outline = rectangle(x - CELL / 2, y - 18, grid.pegs * CELL, 36, 10)
    marks = ("?" if grid.pegs <= MAX_PINS_DRAWN else str(p + 1) for p in range(grid.pegs))
    return [
        Figure(outline, fill="--mm-lid", lift=3),
        *(
            Text(*grid.hole(SECRET, place), mark, size=19, fill="--mm-on-lid", weight=800)
            for place, mark in enumerate(marks)
        ),
    ]


def piece_shapes(look: Look, piece: Piece, middle: Point) -> list[Shape]:
    if isinstance(piece, int):
        return list(pegs(look, [(middle, piece)]))
    return [pins(piece, [middle], 14), on_pin(piece, middle, "+")]


def _band(grid: BoardGrid, line: int) -> str:
    height = grid.height_of(line) - 1
    return rectangle(EDGE / 2, grid.middle(line) - height / 2, grid.size.width - EDGE, height, 10)


def _slab(size: Size) -> Iterator[Shape]:
    yield Figure(rectangle(0, 3, *size, 14), fill="--mm-side", lift=6)
    yield Figure(rectangle(0, 0, *size, 14), fill="--mm-wood")


def _veil(middles: list[Point], ground: str) -> Figure:
    """Makes pegs pale."""
    return Figure(discs(middles, RADIUS + 2), fill=ground, opacity=0.5)


def _board(scene: BoardScene, grid: BoardGrid) -> Iterator[Shape]:
    """The open line goes apart, so that the painter can reuse the long outlines of the others."""
    opened = scene.draft and scene.draft.line
    lines = [line for line in (SECRET, *grid.rows) if line != opened]
    yield from _slab(grid.size)
    yield Figure("".join(_band(grid, line) for line in grid.rows[::2]), fill="--mm-grain")
    for line in scene.flagged:
        if line in lines:
            band = _band(grid, line)
            yield Figure(band, fill="--mm-faulty", stroke="--mm-frame", width=2, dash=(6, 4))
    if SECRET in lines and not scene.secret:
        lines.remove(SECRET)
        yield from lid(grid)
    yield from _lines(scene, grid, lines)
    given = {line: scene.game.rows[line].feedback for line in scene.in_view if line != opened}
    if (waiting := scene.waiting) and waiting.feedback and waiting.line in lines:
        given[waiting.line] = waiting.feedback
    yield from _feedback(grid, given)
    yield from _open_line(scene, grid)
    if grid.counted:
        yield from _counts(scene, grid)


def _open_line(scene: BoardScene, grid: BoardGrid) -> Iterator[Shape]:
    if not (draft := scene.draft_among(grid.rows)):
        return
    line, fill = draft.line, "--mm-faulty" if draft.fault else "--mm-open"
    yield Figure(_band(grid, line), fill=fill, stroke="--mm-frame", width=1.5)
    yield from _lines(scene, grid, [line])
    if draft.untouched and draft.suggestion:
        ghosts = [(grid.hole(line, place), peg) for place, peg in enumerate(draft.suggestion)]
        yield from pegs(scene.look, ghosts)
        yield _veil([middle for middle, _ in ghosts], "--mm-open")
    if not draft.locked:
        cursor = circle(*grid.hole(line, draft.cursor), RADIUS + 1.5)
        yield Figure(cursor, stroke="--mm-frame", width=2.2)
    if isinstance(draft.feedback, Marks):
        holes = grid.pin_holes(line)
        yield Figure(squares(holes, 8), stroke="--mm-ink", width=1.2, dash=(3, 2.5), opacity=0.7)
        if draft.locked:
            yield Figure(squares([holes[draft.cursor]], 10.5), stroke="--mm-frame", width=2)
    if draft.feedback:
        yield from _feedback(grid, {line: draft.feedback})
    if draft.shows_tick:
        x, y = grid.pins_middle(line)
        yield Figure(rectangle(x - 19, y - 16, 38, 32, 10), fill="--accent", lift=3)
        yield Figure(f"M{x - 8:g} {y:g}l5.5 6 10.5-12", stroke="--on-accent", width=3.5)


def _lines(scene: BoardScene, grid: BoardGrid, lines: Sequence[int]) -> Iterator[Shape]:
    """Their numbers, holes and pegs."""
    rows = [line for line in lines if line != SECRET]
    for line in rows:
        size = 13 if line < 99 else 10
        yield Text(EDGE + 10, grid.middle(line), str(line + 1), size=size, fill="--mm-ink")
    holes = {
        grid.hole(line, place): peg
        for line in lines
        for place, peg in enumerate(scene.pegs_on(line))
    }
    small = [hole for line in rows for hole in grid.pin_holes(line)]
    for drop, fill in ((1.2, "--mm-glint"), (0, "--mm-hole")):
        outlines = (
            discs(((x, y + drop) for x, y in middles), radius)
            for middles, radius in ((holes, 7), (small, 2.8))
        )
        yield Figure("".join(outlines), fill=fill)
    yield from pegs(scene.look, ((hole, peg) for hole, peg in holes.items() if peg is not None))


def _feedback(grid: BoardGrid, given: Mapping[int, AnyFeedback]) -> Iterator[Shape]:
    for pin in PINS:
        middles = [m for line in given for m in _pin_places(grid, line, given[line], pin)]
        yield pins(pin, middles, 14 if grid.pins_as_numbers else 8 if grid.by_place else 6.5)
        if grid.pins_as_numbers:
            for middle, feedback in zip(middles, given.values(), strict=True):
                yield on_pin(pin, middle, str(getattr(feedback, pin)))


def _pin_places(grid: BoardGrid, line: int, feedback: AnyFeedback, pin: Pin) -> list[Point]:
    holes = grid.pin_holes(line)
    if isinstance(feedback, Marks):
        return [hole for hole, sign in zip(holes, feedback, strict=True) if sign == PIN_SIGNS[pin]]
    if grid.pins_as_numbers:
        return [holes[PINS.index(pin)]]
    return holes[: feedback.black] if pin == "black" else holes[feedback.black : feedback.hits]


def _counts(scene: BoardScene, grid: BoardGrid) -> Iterator[Shape]:
    """The codes left after each row, over a bar as long as their number's logarithm."""
    right, rules = grid.size.width - EDGE - 4, scene.game.rules

    def label(y: float, text: str, size: float) -> Text:
        return Text(right, y, text, size=size, fill="--mm-ink", anchor="end")

    yield label(grid.middle(SECRET) - 8, tr("Codes left"), 10.5)
    yield label(grid.middle(SECRET) + 7, words.short_number(rules.size), 13)
    bars = []
    for line, census in zip(scene.in_view, scene.counts, strict=True):
        if census:
            yield label(grid.middle(line) - 3, words.short_count(census), 13)
        if census and census.count:
            length = (COUNT_WIDTH - 10) * math.log(census.count + 1, rules.size + 1)
            bars.append(f"M{right - 1:g} {grid.middle(line) + 10:g}h{-length:g}")
    yield Figure("".join(bars), stroke="--mm-ink", width=3, opacity=0.45)


def _tray(scene: BoardScene, tray: Tray) -> Iterator[Shape]:
    yield from _slab(tray.size)
    captions = {"black": tr("Black"), "white": tr("White")}
    for index, piece in enumerate(scene.tray):
        x, y = tray.slot(index)
        yield from piece_shapes(scene.look, piece, (x, y))
        if not scene.takes(piece):
            yield _veil([(x, y)], "--mm-wood")
        caption = scene.look.keys[piece] if isinstance(piece, int) else captions[piece]
        yield Text(x, y + 25, caption, size=11 if len(caption) < 6 else 9.5, fill="--mm-ink")
