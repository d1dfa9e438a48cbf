"""Cards in rows, with their numbers, a page at a time."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pycore.dobble.printing.pack import Pack
from pycore.drawing import Figure, Shape, Spot, Text, rectangle
from pycore.language import tr
from pycore.markup import Element, h
from web.views.dobble.cards import Disc
from web.views.widgets import button

NARROW = 560
GUTTER = 12


class Grid(NamedTuple):
    """Equal cells in rows, from the height `top` down."""

    width: float
    top: float
    columns: int
    cell: float

    def disc(self, place: int) -> Disc:
        row, column = divmod(place, self.columns)
        left = (self.width - self.columns * self.cell) / 2
        radius = (self.cell - min(GUTTER, self.cell / 10)) / 2
        return left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell, radius

    def bottom(self, count: int) -> float:
        return self.top + math.ceil(count / self.columns) * self.cell + GUTTER / 2


def card_spot(pack: Pack, card: int, x: float, y: float, radius: float) -> Spot:
    return Spot(
        card, x - radius, y - radius, 2 * radius, 2 * radius, round=not pack.style.card.has_corners
    )


def number_tag(pack: Pack, card: int, x: float, y: float, radius: float) -> list[Shape]:
    """A card's number, on its rim."""
    shift = radius - 6 if pack.style.card.has_corners else min(radius * 0.78, radius * 0.707 + 6)
    x, y, label = x - shift, y - shift, str(card + 1)
    width = 10 + 7 * len(label)
    return [
        Figure(rectangle(x - width / 2, y - 8, width, 16, 8), fill="--sunken"),
        Text(x, y + 1, label, size=11, fill="--muted"),
    ]


class Pager:
    """Many cards, a page at a time."""

    def __init__(self, per_page: int) -> None:
        self.per_page, self.page = per_page, 0

    def shown(self, cards: Sequence[int]) -> Sequence[int]:
        return cards[self._first(len(cards)) :][: self.per_page]

    def view(self, count: int) -> Element:
        first, pages = self._first(count), math.ceil(count / self.per_page)
        last = min(count, first + self.per_page)

        def arrow(label: str, icon: str, step: int) -> Element:
            turn = partial(setattr, self, "page", (first // self.per_page + step) % pages)
            return button(label, turn, kind="icon", icon=icon, disabled=pages == 1)

        return h(
            "div.dobble-pager",
            arrow(tr("Previous cards"), "chevron-left", -1),
            tr("{first} to {last} of {count} cards", first=first + 1, last=last, count=count),
            arrow(tr("Next cards"), "chevron-right", 1),
        )

    def _first(self, count: int) -> int:
        """The deck may have shrunk since the page was turned."""
        return min(self.page, (count - 1) // self.per_page) * self.per_page
