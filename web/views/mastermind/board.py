"""The board and its tray as a drawing."""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from pycore.drawing import Drawing, Figure, Group, Point, Shape, Size, Spot, Text, circle, rectangle
from pycore.language import tr
from pycore.mastermind import Feedback
from web.views.mastermind import words
from web.views.mastermind.draft import SECRET, Draft
from web.views.mastermind.layout import (
    COUNT_WIDTH,
    EDGE,
    MOST_PINS_DRAWN,
    TRAY_CELL,
    Grid,
    Layout,
    Placement,
    Tray,
    lay_out,
)
from web.views.mastermind.palette import KEYS, Look
from web.views.mastermind.pegs import CELL, PINS, RADIUS, Pin, discs, on_pin, pegs, pins
from web.views.mastermind.scene import Hole, Piece, Pins, Scene

SUBMIT = "submit"


@lru_cache(4)
def draw_board(scene: Scene, room: Size) -> tuple[Drawing, Layout]:
    layout = lay_out(scene, room)
    grid = layout.grid
    parts = (_wood, _marks, _holes, _pegs, _feedback, _counts)
    board = [shape for part in parts for shape in part(scene, grid)]
    shapes = [placed(board, layout.grid_at)]
    if scene.tray:
        shapes.append(placed(list(_tray(scene, layout.tray)), layout.tray_at))
    return Drawing(layout.size, shapes, list(_spots(scene, layout))), layout


def placed(shapes: list[Shape], at: Placement, opacity: float = 1) -> Group:
    return Group(shapes, x=at.x, y=at.y, scale=at.scale, opacity=opacity)


def lid(grid: Grid) -> list[Shape]:
    """What covers the secret. On wide boards it numbers the places."""
    x, y = grid.hole(SECRET, 0)
    outline = rectangle(x - CELL / 2, y - 18, grid.pegs * CELL, 36, 10)
    marks = ("?" if grid.pegs <= MOST_PINS_DRAWN else str(p + 1) for p in range(grid.pegs))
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
    return [pins(piece, [middle], 12), on_pin(piece, middle, "+")]


def _band(grid: Grid, line: int) -> str:
    return rectangle(EDGE / 2, grid.middle(line) - 19.5, grid.size.width - EDGE, 39, 10)


def _slab(size: Size) -> Iterator[Shape]:
    yield Figure(rectangle(0, 3, *size, 14), fill="--mm-side", lift=6)
    yield Figure(rectangle(0, 0, *size, 14), fill="--mm-wood")


def _veil(middles: list[Point], ground: str) -> Figure:
    """Makes pegs pale."""
    return Figure(discs(middles, RADIUS + 2), fill=ground, opacity=0.5)


def _wood(scene: Scene, grid: Grid) -> Iterator[Shape]:
    yield from _slab(grid.size)
    yield Figure("".join(_band(grid, line) for line in grid.rows[::2]), fill="--mm-grain")


def _lines(scene: Scene, grid: Grid) -> list[int]:
    """The lines whose holes can be seen."""
    uncovered = scene.secret or (scene.draft and scene.draft.line == SECRET)
    return [SECRET, *grid.rows] if uncovered else list(grid.rows)


def _open_draft(scene: Scene, grid: Grid) -> Draft | None:
    return scene.draft if scene.draft and scene.draft.line in (SECRET, *grid.rows) else None


def _marks(scene: Scene, grid: Grid) -> Iterator[Shape]:
    """The row numbers, and the frames around the open line and the rows at fault."""
    draft = _open_draft(scene, grid)
    for line in scene.flagged:
        if line in grid.rows and not (draft and draft.line == line):
            band = _band(grid, line)
            yield Figure(band, fill="--mm-faulty", stroke="--mm-frame", width=2, dash=(6, 4))
    if draft:
        fill = "--mm-faulty" if draft.fault else "--mm-open"
        yield Figure(_band(grid, draft.line), fill=fill, stroke="--mm-frame", width=1.5)
    for line in grid.rows:
        size = 13 if line < 99 else 10
        yield Text(EDGE + 10, grid.middle(line), str(line + 1), size=size, fill="--mm-ink")
    if SECRET not in _lines(scene, grid):
        yield from lid(grid)


def _holes(scene: Scene, grid: Grid) -> Iterator[Shape]:
    holes = [grid.hole(line, place) for line in _lines(scene, grid) for place in range(grid.pegs)]
    small = [hole for line in grid.rows for hole in grid.pin_holes(line)]
    for drop, fill in ((1.2, "--mm-glint"), (0, "--mm-hole")):
        outlines = (
            discs(((x, y + drop) for x, y in middles), radius)
            for middles, radius in ((holes, 7), (small, 2.8))
        )
        yield Figure("".join(outlines), fill=fill)


def _pegs(scene: Scene, grid: Grid) -> Iterator[Shape]:
    def on(lines: Iterable[int]) -> Iterator[tuple[Point, int]]:
        for line in lines:
            for place, colour in enumerate(scene.pegs_on(line)):
                if colour is not None:
                    yield grid.hole(line, place), colour

    # The open line goes apart, so that the painter can reuse the long outlines of the others.
    draft = _open_draft(scene, grid)
    opened = [draft.line] if draft else []
    yield from pegs(scene.look, on(line for line in _lines(scene, grid) if line not in opened))
    yield from pegs(scene.look, on(opened))
    if not draft or draft.locked:
        return
    if draft.untouched and draft.suggestion:
        ghosts = [(grid.hole(draft.line, p), colour) for p, colour in enumerate(draft.suggestion)]
        yield from pegs(scene.look, ghosts)
        yield _veil([middle for middle, _ in ghosts], "--mm-open")
    cursor = circle(*grid.hole(draft.line, draft.cursor), RADIUS + 1.5)
    yield Figure(cursor, stroke="--mm-frame", width=2.2)


def _feedback(scene: Scene, grid: Grid) -> Iterator[Shape]:
    given = {line: scene.game.rows[line].feedback for line in scene.in_view}
    if (draft := _open_draft(scene, grid)) and draft.feedback:
        given[draft.line] = draft.feedback
    numbered = grid.pegs > MOST_PINS_DRAWN
    for index, pin in enumerate(PINS):
        middles = [m for line in given for m in _pin_places(grid, line, given[line], pin)]
        yield pins(pin, middles, 14 if numbered else 6.5)
        if numbered:
            for middle, feedback in zip(middles, given.values(), strict=True):
                yield on_pin(pin, middle, str(feedback[index]))
    if draft and _is_ready(draft):
        x, y = grid.pins_left + grid.pins_width / 2, grid.middle(draft.line)
        yield Figure(rectangle(x - 19, y - 16, 38, 32, 10), fill="--accent", lift=3)
        yield Figure(f"M{x - 8:g} {y:g}l5.5 6 10.5-12", stroke="--on-accent", width=3.5)


def _pin_places(grid: Grid, line: int, feedback: Feedback, pin: Pin) -> list[Point]:
    holes, (black, white) = grid.pin_holes(line), feedback
    if grid.pegs > MOST_PINS_DRAWN:
        return [holes[PINS.index(pin)]]
    return holes[:black] if pin == "black" else holes[black : black + white]


def _is_ready(draft: Draft) -> bool:
    """Whether a tick takes the place of the line's pins."""
    return draft.feedback is None and draft.code is not None and not (draft.fault or draft.locked)


def _counts(scene: Scene, grid: Grid) -> Iterator[Shape]:
    """The codes left after each row, over a bar as long as their number's logarithm."""
    if not grid.counted:
        return
    right, rules = grid.size.width - EDGE - 4, scene.game.rules

    def label(y: float, text: str, size: float) -> Text:
        return Text(right, y, text, size=size, fill="--mm-ink", anchor="end")

    yield label(grid.middle(SECRET) - 8, tr("Codes left"), 10.5)
    yield label(grid.middle(SECRET) + 7, words.short_number(rules.size), 13)
    bars = []
    for line, census in zip(scene.in_view, scene.counts, strict=True):
        if census:
            yield label(grid.middle(line) - 3, words.short_count(census), 13)
            length = (COUNT_WIDTH - 10) * math.log(census.count + 1, rules.size + 1)
            bars.append(f"M{right - 1:g} {grid.middle(line) + 10:g}h{-length:g}")
    yield Figure("".join(bars), stroke="--mm-ink", width=3, opacity=0.45)


def _tray(scene: Scene, tray: Tray) -> Iterator[Shape]:
    yield from _slab(tray.size)
    captions = {"black": tr("Black"), "white": tr("White")}
    for index, piece in enumerate(scene.tray):
        x, y = tray.slot(index)
        yield from piece_shapes(scene.look, piece, (x, y))
        if not scene.takes(piece):
            yield _veil([(x, y)], "--mm-wood")
        caption = KEYS[piece] if isinstance(piece, int) else captions[piece]
        yield Text(x, y + 26, caption, size=11, fill="--mm-ink")


def _spots(scene: Scene, layout: Layout) -> Iterator[Spot]:
    grid, draft = layout.grid, _open_draft(scene, layout.grid)
    for line in scene.in_view:
        if (scene.correctable or scene.takes(0)) and not (draft and draft.line == line):
            yield from _hole_spots(layout, line, "pointer")
            yield from _pin_spots(layout, line, [Pins(line)] if scene.correctable else [])
    if draft:
        yield from () if draft.locked else _hole_spots(layout, draft.line, "grab")
        yield from _pin_spots(layout, draft.line, _pin_targets(draft, grid))
    for index, piece in enumerate(scene.tray):
        if scene.takes(piece):
            yield _spot(piece, layout.tray_at, layout.tray.slot(index), TRAY_CELL, "grab")


def _pin_targets(draft: Draft, grid: Grid) -> Sequence[Hashable]:
    if not draft.feedback:
        return [SUBMIT] if _is_ready(draft) else []
    if grid.pegs > MOST_PINS_DRAWN:
        return [Pins(draft.line, pin) for pin in PINS]
    return [Pins(draft.line)]


def _hole_spots(layout: Layout, line: int, cursor: str) -> Iterator[Spot]:
    for place in range(layout.grid.pegs):
        middle = layout.grid.hole(line, place)
        yield _spot(Hole(line, place), layout.grid_at, middle, Size(CELL, CELL), cursor)


def _pin_spots(layout: Layout, line: int, targets: Sequence[Hashable]) -> Iterator[Spot]:
    """The targets share the place of a line's pins."""
    grid = layout.grid
    for index, target in enumerate(targets):
        width = grid.pins_width / len(targets)
        middle = grid.pins_left + (index + 0.5) * width, grid.middle(line)
        yield _spot(target, layout.grid_at, middle, Size(width, CELL), "pointer")


def _spot(target: Hashable, at: Placement, middle: Point, box: Size, cursor: str) -> Spot:
    x, y = at.of(middle[0] - box.width / 2, middle[1] - CELL / 2)
    return Spot(target, x, y, box.width * at.scale, box.height * at.scale, cursor=cursor)
