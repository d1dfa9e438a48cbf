"""Cards in rows, with their numbers, a page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pycore.dobble.printing.outline import fitting_scale
from pycore.dobble.printing.pack import Pack
from pycore.drawing import Figure, Shape, Spot, Text, rectangle
from pycore.language import tr
from pycore.markup import Element, h
from web.views.dobble.cards import Disc, card_scale
from web.views.widgets import button

NARROW = 560
GUTTER = 12


class CardGrid(NamedTuple):
    """Equal cells in rows, from the height `top` down. `cell` is their height."""

    width: float
    top: float
    columns: int
    cell: float
    aspect: float = 1  # their width, as a share of that

    def disc(self, place: int) -> Disc:
        row, column = divmod(place, self.columns)
        pitch = self.cell * self.aspect
        left = (self.width - self.columns * pitch) / 2
        radius = (self.cell - min(GUTTER, self.cell / 10)) / 2
        return left + (column + 0.5) * pitch, self.top + (row + 0.5) * self.cell, radius

    def bottom(self, count: int) -> float:
        return self.top + math.ceil(count / self.columns) * self.cell + GUTTER / 2


def card_spot(pack: Pack, card: int, x: float, y: float, radius: float) -> Spot:
    shape, scale = pack.style.card, card_scale(pack, radius)
    box = shape.box.scaled(scale, scale).moved(x, y)
    return Spot(card, box.left, box.top, box.width, box.height, round=not shape.has_corners)


def number_tag(pack: Pack, card: int, x: float, y: float, radius: float) -> list[Shape]:
    """A card's number, on its rim, on the way to the top left corner of its box."""
    shape, scale = pack.style.card, card_scale(pack, radius)
    box, rim = shape.box.scaled(scale, scale), fitting_scale(shape.box.corners[:1], shape.walls)
    x += max(rim * box.left - 6, box.left + 6)
    y += max(rim * box.top - 6, box.top + 6)
    label = str(card + 1)
    width = 10 + 7 * len(label)
    return [
        Figure(rectangle(x - width / 2, y - 8, width, 16, 8), fill="--sunken"),
        Text(x, y + 1, label, size=11, fill="--muted"),
    ]


class Pager(NamedTuple):
    """Many cards, a page at a time."""

    cards: Sequence[int]
    per_page: int
    page: int

    @property
    def first(self) -> int:
        """The deck may have shrunk since the page was turned."""
        return min(self.page, (len(self.cards) - 1) // self.per_page) * self.per_page

    @property
    def shown(self) -> Sequence[int]:
        return self.cards[self.first :][: self.per_page]

    def view(self, turn_to: Callable[[int], object]) -> Element:
        count, first, last = len(self.cards), self.first + 1, self.first + len(self.shown)
        pages = math.ceil(count / self.per_page)

        def arrow(label: str, icon: str, step: int) -> Element:
            turn = partial(turn_to, (self.first // self.per_page + step) % pages)
            return button(label, turn, kind="icon", icon=icon, disabled=pages == 1)

        return h(
            "div.dobble-pager",
            arrow(tr("Previous cards"), "chevron-left", -1),
            tr("{first} to {last} of {count} cards", first=first, last=last, count=count),
            arrow(tr("Next cards"), "chevron-right", 1),
        )
