"""What the rows leave open: which colour can be where, and the codes themselves."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from pycore.drawing import Drawing, Figure, Group, Point, Shape, Size, Spot, Text
from pycore.language import number, tr
from pycore.markup import Node, h
from pycore.mastermind import Census, Code
from pycore.mastermind.deduction.facts import Knowledge, Shares
from web.views.inputs import Pointer
from web.views.mastermind import questions
from web.views.mastermind.board.palette import Look
from web.views.mastermind.board.pegs import CELL, RADIUS, discs, pegs
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.panels.base import Panel
from web.views.queries import Query
from web.views.widgets import button, canvas, card, fold, hint, slider, spoken

CODES_ON_A_PAGE = 24

_MAX_SCALE = 0.8
_LIST_SCALE = 0.56


class Possibilities(Panel[Mode]):
    _page_number = 1

    def queries(self) -> Iterator[Query[Any]]:
        game = self.mode.game
        if game.rows and not (game.won or self.page.analysis.contradictory):
            yield questions.knowledge(game)

    def card(self) -> Node:
        look, known = self.document.look, self.page.answers.get(questions.knowledge(self.mode.game))
        if not (known and known.census.codes):
            return None
        return [_grid_card(look, known), self._codes_fold(look, known.census, self.page.fill)]

    def _turn_to(self, page: int) -> None:
        self._page_number = page

    def _codes_fold(self, look: Look, census: Census, on_pick: Callable[[Code], object]) -> Node:
        def clicked(pointer: Pointer) -> object:
            target = pointer.target
            return pointer.phase == "click" and isinstance(target, tuple) and on_pick(target)

        pages = range(1, math.ceil(len(census.codes) / CODES_ON_A_PAGE) + 1)
        page = self._page_number if self._page_number in pages else 1
        codes = tuple(census.codes[(page - 1) * CODES_ON_A_PAGE : page * CODES_ON_A_PAGE])
        paging = tr("Page {page} of {pages}", page=page, pages=len(pages))
        sampled = tr("These are {n} of them, picked at random.", n=number(len(census.codes)))
        return fold(
            tr("The remaining codes"),
            hint(not census.complete and [sampled, " "], tr("Click one to put it on the board.")),
            len(pages) > 1 and slider(paging, page, pages, self._turn_to),
            canvas("codes", paging, partial(_draw_codes, look, codes), on_pointer=clicked),
            spoken(button(look.names(code), partial(on_pick, code)) for code in codes),
        )


@lru_cache(2)
def _draw_codes(look: Look, codes: tuple[Code, ...], room: Size) -> Drawing:
    width, gap = len(codes[0]) * CELL, CELL / 2
    scale = min(_LIST_SCALE, room.width / width)
    columns = max(1, int((room.width / scale + gap) // (width + gap)))
    corners = [(i % columns * (width + gap), i // columns * 1.2 * CELL) for i in range(len(codes))]
    placed = [
        ((x + (place + 0.5) * CELL, y + CELL / 2), colour)
        for code, (x, y) in zip(codes, corners, strict=True)
        for place, colour in enumerate(code)
    ]
    spots = [
        Spot(code, x * scale, y * scale, width * scale, CELL * scale)
        for code, (x, y) in zip(codes, corners, strict=True)
    ]
    size = Size(room.width, math.ceil((corners[-1][1] + CELL) * scale))
    return Drawing(size, [Group(list(pegs(look, placed)), scale=scale)], spots)


def _grid_card(look: Look, known: Knowledge) -> Node:
    grid = tuple(map(tuple, known.grid))
    unsure = any(None in shares for shares in grid)
    title = tr("Which colour can be where")
    return card(
        title,
        canvas("grid", title, partial(_draw_grid, look, grid)),
        hint(
            tr("The fuller its ring, the likelier a peg. An empty hole rules it out."),
            unsure and [" ", tr("A question mark: not seen in a sample, but not ruled out.")],
        ),
        spoken(h("ul", (h("li", line) for line in _told(look, grid)), aria_label=title)),
    )


@lru_cache(2)
def _told(look: Look, grid: Shares) -> list[str]:
    def chance(colour: int, share: float | None) -> str:
        if share is None:
            return tr("{colour} not ruled out", colour=look.name(colour))
        return tr("{colour} {n}%", colour=look.name(colour), n=max(1, round(100 * share)))

    return [
        tr(
            "Place {place}: {colours}.",
            place=place + 1,
            colours=", ".join(chance(*entry) for entry in enumerate(shares) if entry[1] != 0),
        )
        for place, shares in enumerate(grid)
    ]


@lru_cache(2)
def _draw_grid(look: Look, grid: Shares, room: Size) -> Drawing:
    """A column for each place, as on the board, and a row for each colour."""
    pitch, places, colours = 1.2 * CELL, len(grid), len(look.paints)
    scale = min(_MAX_SCALE, room.width / (places * pitch), room.height / (colours * pitch))
    cells = [
        (((place + 0.5) * pitch, (colour + 1.2) * pitch), colour, share)
        for place, shares in enumerate(grid)
        for colour, share in enumerate(shares)
    ]
    shapes: list[Shape] = [
        *(
            Text((p + 0.5) * pitch, pitch / 3, str(p + 1), size=21, fill="--muted")
            for p in range(places)
        ),
        *_chances(look, [(middle, colour, share) for middle, colour, share in cells if share]),
        Figure(discs((middle for middle, _, share in cells if share == 0), 6), fill="--line"),
        *(Text(*middle, "?", size=24, fill="--muted") for middle, _, s in cells if s is None),
    ]
    size = Size(math.floor(places * pitch * scale), math.ceil((colours + 0.8) * pitch * scale))
    return Drawing(size, [Group(shapes, scale=scale)])


def _chances(look: Look, cells: list[tuple[Point, int, float]]) -> Iterator[Shape]:
    radius = RADIUS + 4.5

    def arc(middle: Point, share: float) -> str:
        (x, y), angle = middle, min(share, 0.999) * math.tau
        end = f"{x + radius * math.sin(angle):g} {y - radius * math.cos(angle):g}"
        return f"M{x:g} {y - radius:g}A{radius} {radius} 0 {share > 0.5:d} 1 {end}"

    yield Figure(discs((middle for middle, _, _ in cells), radius), stroke="--line", width=2)
    yield from pegs(look, ((middle, colour) for middle, colour, _ in cells))
    yield Figure("".join(arc(middle, share) for middle, _, share in cells), stroke="--ink", width=3)
