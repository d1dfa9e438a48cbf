"""What the deck browser draws: the table, and the incidence matrix."""

import math
from functools import lru_cache
from typing import NamedTuple

from pycore.dobble.printing.pack import Pack
from pycore.drawing import Bitmap, Drawing, Figure, Shape, Size, Spot, rectangle
from web.views.dobble.browse.picks import PAGE, Picks
from web.views.dobble.card_grid import GUTTER, NARROW, CardGrid, card_spot, number_tag
from web.views.dobble.cards import draw_back, draw_card, symbol_discs


class OnCard(NamedTuple):
    card: int
    symbol: int


def draw_table(picks: Picks, turned_up: float, room: Size) -> Drawing:
    """The hand, and below it the table, of which a share is `turned_up`."""
    pack = picks.pack
    columns, rows = (4, 3) if room.width < NARROW else (6, 2)
    small = min(room.width / columns, room.height / (rows + 2.4))
    large = min(room.width / 2, room.height - rows * small - GUTTER)
    held, laid = CardGrid(room.width, 0, 2, large), CardGrid(room.width, large + 4, columns, small)
    shapes: list[Shape] = []
    spots: list[Spot] = []
    for place, card in enumerate(picks.hand):
        disc, marked = held.disc(place), {picks.marked} & {*pack.cards[card]}
        shapes.append(draw_card(pack, card, *disc, marked=marked, fade=False))
        shapes += number_tag(pack, card, *disc)
        spots += [Spot.around(OnCard(card, s), *at) for s, at in symbol_discs(pack, card, *disc)]
    marked = set() if picks.symbol is None else {picks.symbol}
    for place, card in enumerate(picks.table.shown):
        disc, rim = laid.disc(place), "--accent" if card in picks.hand else None
        if rim or place < turned_up * PAGE:
            shapes.append(draw_card(pack, card, *disc, marked=marked, rim=rim))
        else:
            shapes.append(draw_back(pack, *disc))
        shapes += number_tag(pack, card, *disc)
        spots.append(card_spot(pack, card, *disc))
    return Drawing(Size(room.width, laid.bottom(PAGE)), shapes, spots)


def draw_matrix(picks: Picks, room: Size) -> Drawing:
    """A row for each card and a column for each symbol. The hand and the symbol are marked."""
    pack, hand, symbol = picks.pack, picks.hand, picks.marked
    columns, cell, cursor = len(pack.symbols), _cell(pack, room), picks.cursor
    pixels = bytearray(_incidence(pack))
    # Adding 2 moves a cell to the palette's marked half, adding 4 to the crossing.
    for row in hand:
        cells = slice(row * columns, (row + 1) * columns)
        pixels[cells] = bytes(value + 2 for value in pixels[cells])
    pixels[symbol::columns] = bytes(value + 2 for value in pixels[symbol::columns])
    palette = "--sunken", "--edge", "--dobble-band", "--ink", "--dobble-band", "--accent"
    shapes: list[Shape] = [Bitmap(GUTTER / 2, GUTTER / 2, cell, columns, bytes(pixels), palette)]
    rings = [(row, symbol, "--accent") for row in hand if symbol in pack.cards[row]]
    for row, column, colour in [*rings, *([(*cursor, "--blue")] if cursor else [])]:
        x, y = column * cell + GUTTER / 2, row * cell + GUTTER / 2
        shapes.append(
            Figure(rectangle(x - 3, y - 3, cell + 6, cell + 6, 4), stroke=colour, width=2)
        )
    size = Size(columns * cell + GUTTER, len(pack.cards) * cell + GUTTER)
    return Drawing(size, shapes, [Spot("matrix", 0, 0, *size, cursor="crosshair")])


def matrix_cell(pack: Pack, room: Size, x: float, y: float) -> tuple[int, int] | None:
    row, column = (int((at - GUTTER / 2) // _cell(pack, room)) for at in (y, x))
    return (row, column) if 0 <= row < len(pack.cards) and 0 <= column < len(pack.symbols) else None


def _cell(pack: Pack, room: Size) -> float:
    cell = (min(room) - GUTTER) / max(len(pack.symbols), len(pack.cards))
    return math.floor(cell) if cell >= 4 else cell


@lru_cache(1)
def _incidence(pack: Pack) -> bytes:
    columns = len(pack.symbols)
    pixels = bytearray(len(pack.cards) * columns)
    for row, card in enumerate(pack.cards):
        for symbol in card:
            pixels[row * columns + symbol] = 1
    return bytes(pixels)
