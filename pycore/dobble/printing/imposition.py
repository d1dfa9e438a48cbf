"""Where cards go on a sheet, so that it holds as many as fit. Lengths are in mm."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from pycore.dobble.printing.shapes import CardShape
from pycore.drawing import Size
from pycore.imaging import Box

# Home printers cannot reach up to a quarter of an inch.
EDGE = 6.5

_SLACK = 1e-6  # for rounding, where cards fit exactly


class SheetSlot(NamedTuple):
    """A card's centre. It is upright, or turned by 90 degrees."""

    x: float
    y: float
    turn: int = 0


@lru_cache(16)
def slots(card: CardShape, bleed: float, paper: Size) -> list[SheetSlot]:
    """In the middle of the paper, and in reading order."""
    spacing = max(bleed, card.gutter / 2)
    cell, border = card.grown(spacing), 2 * (EDGE + bleed - spacing)
    width, height = paper.width - border, paper.height - border
    upright, turned = _blocks(cell, width, height), map(_turned, _blocks(cell, height, width))
    blocks: list[list[SheetSlot]] = [*chain(*zip_longest(upright, turned, fillvalue=[]))]
    mixed = [*_mixed(cell, width, height), *map(_turned, _mixed(cell, height, width))]
    if not (best := max(blocks + mixed, key=len)):
        return []
    used = _extent(cell, best)
    x, y = (paper.width - used.left - used.right) / 2, (paper.height - used.top - used.bottom) / 2
    return sorted(_moved(best, x, y), key=lambda slot: (slot.y, slot.x))


def _blocks(cell: CardShape, width: float, height: float) -> Iterator[list[SheetSlot]]:
    """Upright cards, in rows from the top left corner. Every second row is shifted."""
    box = cell.box
    for shift in _shifts(cell, width):
        pitch, rise = max(box.width, 2 * shift), max(cell.drop(shift), box.height / 2)
        yield [
            SheetSlot(box.right + row % 2 * shift + column * pitch, box.bottom + row * rise)
            for row in _steps(height - box.height, rise)
            for column in _steps(width - box.width - row % 2 * shift, pitch)
        ]


def _shifts(cell: CardShape, width: float) -> list[float]:
    """The easiest to cut comes first. The further a row is shifted, the deeper it sinks in."""
    across, half = cell.box.width, cell.box.right
    if cell.drop(half) > cell.box.height - _SLACK:
        return [0]
    play = width - across
    spread = [play / steps for steps in range(1, int(play / half) + 1) if play / steps < across]
    return [half if cell.has_corners else 0, min(half, play % across), *spread]


def _mixed(cell: CardShape, width: float, height: float) -> Iterator[list[SheetSlot]]:
    """Some rows or columns of upright cards, and turned cards in the strip that is left."""
    for block in _blocks(cell, width, height):
        for last in sorted({slot.y for slot in block}):
            top = last + cell.box.bottom
            for rest in _blocks(cell, height - top, width):
                yield [slot for slot in block if slot.y <= last] + _moved(_turned(rest), 0, top)
        for last in sorted({slot.x for slot in block}):
            left = last + cell.box.right
            for rest in _blocks(cell, height, width - left):
                yield [slot for slot in block if slot.x <= last] + _moved(_turned(rest), left, 0)


def _steps(length: float, step: float) -> range:
    return range(int((length + _SLACK) // step) + 1)


def _turned(block: list[SheetSlot]) -> list[SheetSlot]:
    return [SheetSlot(y, x, 90 - turn) for x, y, turn in block]


def _moved(block: list[SheetSlot], right: float, down: float) -> list[SheetSlot]:
    return [SheetSlot(x + right, y + down, turn) for x, y, turn in block]


def _extent(cell: CardShape, block: list[SheetSlot]) -> Box:
    left, top, right, bottom = upright = cell.box
    boxes = [(Box(top, left, bottom, right) if s.turn else upright).moved(s.x, s.y) for s in block]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
