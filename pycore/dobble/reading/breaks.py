"""Line breaks in the wrong place: a card on several lines, and several cards on one."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from pycore.dobble.missing import NamedCard
from pycore.dobble.reading.tables import CellRow, usual_width

_MAX_COMPARED = 50


def rebroken(rows: Sequence[CellRow], keep: Container[int]) -> Iterator[CellRow]:
    """Rows are joined or cut only where that gives cards that match most of the others."""
    rows = _in_pairs([row for row in rows if row.filled], keep)
    width = usual_width(rows)
    full = [set(row.symbols) for row in rows if row.filled == width]
    known, sample = set(chain(*full)), full[:: len(full) // _MAX_COMPARED + 1]

    def fits(card: NamedCard) -> bool:
        matches = sum(len(other.intersection(card)) == 1 for other in sample)
        return len(card) == width > 2 and 3 * matches > 2 * len(sample) > 2

    rest = rows[::-1]
    while rest:
        row = rest.pop()
        if row.filled == width or row.place in keep:
            yield row
        elif row.filled > width:
            cards = _cut(row.symbols, width, known)
            pieces = (replace(row, cells=card, lines=row.lines[:width]) for card in cards)
            yield from pieces if all(map(fits, cards)) else [row]
        else:
            card, taken = row, 0
            while card.filled < width and taken < len(rest) and rest[~taken].place not in keep:
                card, taken = card.joined(rest[~taken]), taken + 1
            if fits(card.symbols):
                del rest[-taken:]
                row = card
            yield row


def _in_pairs(rows: list[CellRow], keep: Container[int]) -> list[CellRow]:
    """Where every card takes two lines, there are no whole cards to compare with."""
    if len(rows) < 12 or len(rows) % 2 or any(row.place in keep for row in rows):
        return rows
    pairs = list(map(CellRow.joined, rows[::2], rows[1::2]))
    cards = [set(pair.cells) for pair in pairs if len(set(pair.cells)) == pairs[0].filled]
    matches = [min(shared) for a, b in pairwise(cards) if len(shared := a & b) == 1]
    return pairs if len(matches) > 0.8 * (len(pairs) - 1) and len(set(matches)) > 2 else rows


def _cut(cells: NamedCard, width: int, known: Container[str]) -> list[NamedCard]:
    """Where a line break was lost, the symbols on either side of it may have become one."""
    if len(cells) == 2 * width - 1 and len(middle := cells[width - 1]) < 100:
        halves = ((middle[:n].strip(), middle[n:].strip()) for n in range(1, len(middle)))
        pair = next(((a, b) for a, b in halves if a in known and b in known), (middle,))
        cells = (*cells[: width - 1], *pair, *cells[width:])
    return [cells[start : start + width] for start in range(0, len(cells), width or 1)]
