"""What the deck browser draws: cards in rows, and the incidence matrix."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pycore.dobble.printing.pack import Pack
from pycore.drawing import Bitmap, Drawing, Figure, Point, Shape, Size, Spot, Text, rectangle
from pycore.language import tr
from pycore.markup import Element, h
from web.views.dobble.cards import draw_card, symbol_spots
from web.views.widgets import button

PAGE = 12
NARROW = 560
_GUTTER = 12


class Grid(NamedTuple):
    """Equal cells in rows, from the height `top` down."""

    width: float
    top: float
    columns: int
    cell: float

    @property
    def radius(self) -> float:
        return (self.cell - min(_GUTTER, self.cell / 10)) / 2

    def centre(self, place: int) -> Point:
        row, column = divmod(place, self.columns)
        left = (self.width - self.columns * self.cell) / 2
        return left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell

    def bottom(self, count: int) -> float:
        return self.top + math.ceil(count / self.columns) * self.cell + _GUTTER / 2


def draw_table(
    pack: Pack, hand: Sequence[int], others: Sequence[int], symbol: int, marked: bool, room: Size
) -> Drawing:
    """The hand with `symbol` marked, and below it the others, where it is if `marked`."""
    columns, rows = (4, 3) if room.width < NARROW else (6, 2)
    small = min(room.width / columns, room.height / (rows + 2.4))
    large = min(room.width / 2, room.height - rows * small - _GUTTER)
    held, laid = Grid(room.width, 0, 2, large), Grid(room.width, large + 4, columns, small)
    shapes: list[Shape] = []
    spots: list[Spot] = []
    for place, card in enumerate(hand):
        x, y = held.centre(place)
        shapes.append(
            draw_card(
                pack, card, x, y, held.radius, marked={symbol} & {*pack.cards[card]}, fade=False
            )
        )
        shapes += number_tag(card, x, y, held.radius, pack.style.square)
        spots += symbol_spots(pack, card, x, y, held.radius)
    for place, card in enumerate(others):
        x, y = laid.centre(place)
        rim = "--accent" if card in hand else None
        shapes.append(draw_card(pack, card, x, y, laid.radius, marked=[symbol] * marked, rim=rim))
        shapes += number_tag(card, x, y, laid.radius, pack.style.square)
        spots.append(card_spot(pack, card, x, y, laid.radius))
    return Drawing(Size(room.width, laid.bottom(PAGE)), shapes, spots)


def card_spot(pack: Pack, card: int, x: float, y: float, radius: float) -> Spot:
    return Spot(card, x - radius, y - radius, 2 * radius, 2 * radius, round=not pack.style.square)


def number_tag(card: int, x: float, y: float, radius: float, square: bool) -> list[Shape]:
    """A card's number, on its rim."""
    shift = radius - 6 if square else min(radius * 0.78, radius * 0.707 + 6)
    x, y, label = x - shift, y - shift, str(card + 1)
    width = 10 + 7 * len(label)
    return [
        Figure(rectangle(x - width / 2, y - 8, width, 16, 8), fill="--sunken"),
        Text(x, y + 1, label, size=11, fill="--muted"),
    ]


def pager(count: int, per_page: int, page: int, turn_to: Callable[[int], object]) -> Element:
    first, last = page * per_page + 1, min(count, (page + 1) * per_page)
    pages = math.ceil(count / per_page)

    def arrow(label: str, icon: str, step: int) -> Element:
        turn = partial(turn_to, (page + step) % pages)
        return button(label, turn, kind="icon", icon=icon, disabled=pages == 1)

    return h(
        "div.dobble-pager",
        arrow(tr("Previous cards"), "chevron-left", -1),
        tr("{first} to {last} of {count} cards", first=first, last=last, count=count),
        arrow(tr("Next cards"), "chevron-right", 1),
    )


def draw_matrix(
    pack: Pack, hand: Collection[int], symbol: int, cursor: tuple[int, int] | None, room: Size
) -> Drawing:
    """A row for each card and a column for each symbol. The hand and the symbol are marked."""
    columns, cell = len(pack.symbols), _cell(pack, room)
    pixels = bytearray(_incidence(pack))
    # Adding 2 moves a cell to the palette's marked half, adding 4 to the crossing.
    for row in hand:
        cells = slice(row * columns, (row + 1) * columns)
        pixels[cells] = bytes(value + 2 for value in pixels[cells])
    pixels[symbol::columns] = bytes(value + 2 for value in pixels[symbol::columns])
    palette = "--sunken", "--edge", "--dobble-band", "--ink", "--dobble-band", "--accent"
    shapes: list[Shape] = [Bitmap(_GUTTER / 2, _GUTTER / 2, cell, columns, bytes(pixels), palette)]
    rings = [(row, symbol, "--accent") for row in hand if symbol in pack.cards[row]]
    for row, column, colour in [*rings, *([(*cursor, "--blue")] if cursor else [])]:
        x, y = column * cell + _GUTTER / 2, row * cell + _GUTTER / 2
        shapes.append(
            Figure(rectangle(x - 3, y - 3, cell + 6, cell + 6, 4), stroke=colour, width=2)
        )
    size = Size(columns * cell + _GUTTER, len(pack.cards) * cell + _GUTTER)
    return Drawing(size, shapes, [Spot("matrix", 0, 0, *size, cursor="crosshair")])


def matrix_cell(pack: Pack, room: Size, x: float, y: float) -> tuple[int, int] | None:
    row, column = (int((at - _GUTTER / 2) // _cell(pack, room)) for at in (y, x))
    return (row, column) if 0 <= row < len(pack.cards) and 0 <= column < len(pack.symbols) else None


def _cell(pack: Pack, room: Size) -> float:
    cell = (min(room) - _GUTTER) / max(len(pack.symbols), len(pack.cards))
    return math.floor(cell) if cell >= 4 else cell


@lru_cache(1)
def _incidence(pack: Pack) -> bytes:
    columns = len(pack.symbols)
    pixels = bytearray(len(pack.cards) * columns)
    for row, card in enumerate(pack.cards):
        for symbol in card:
            pixels[row * columns + symbol] = 1
    return bytes(pixels)
