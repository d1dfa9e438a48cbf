"""Telling the cards in a table from what stands around them: headings, labels and remarks.

A card that passes for a heading would hide a fault. So no word makes a heading: a row is judged by
the symbols that it shares with the others, and whatever is in doubt counts as a card.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise, takewhile

from pycore.dobble.missing import NamedCard
from pycore.dobble.plane import plane_size
from pycore.dobble.reading.choices import DeckChoices
from pycore.dobble.reading.tables import CellRow, Unit, full_width, usual_width

_FIRST = re.compile(r"\D{0,40}0{0,3}[01]|[Aa]")
_MAX_LABELS = 2
_MAX_REMARKS = 3


def symbol_columns(rows: Sequence[CellRow]) -> Iterator[range]:
    """The columns that may be those of the symbols, counted from 1, the likelier first."""
    width, end = usual_width(rows), full_width(rows)
    body = [row for row in rows if row.filled >= width > 0]
    start = _usual_start(body)
    stop = start + width
    firsts = [0]
    for first in range(start + 1, min(start + _MAX_LABELS, stop - 3) + 1):
        if not _are_labels(body, first - 1, width):
            break
        firsts.insert(0, first)
    for first in firsts:
        cuts = range(stop - 1, max(stop - _MAX_REMARKS, max(first, start) + 3) - 1, -1)
        numbers = ["".join(row.cells[stop - 1 :]) for row in body]
        if cuts and len(body) > width and any(map(_count_from_start, (numbers, numbers[1:]))):
            yield range(first + 1, stop)
        yield range(first + 1, end + 1)
        yield from (range(first + 1, cut + 1) for cut in cuts if _are_remarks(body, cut))


def _are_labels(body: Sequence[CellRow], column: int, width: int) -> bool:
    """Labels count upward, or name the deck, or are all that the cards do not share."""
    labels = ["".join(row.cells[column : column + 1]) for row in body]
    uses = Counter(chain.from_iterable(filter(None, row.cells[column + 1 :]) for row in body))
    stand_out = 2 * Counter(uses.values())[1] < len(body) or (
        _mostly_numbers(labels) != _mostly_numbers(uses)
    )
    return len(body) > 2 and (
        _count_upward(labels)
        or (len(set(labels[1:])) == 1 and len(body) > width)
        or (len(set(labels) - uses.keys()) > 0.9 * len(body) and stand_out)
    )


def _are_remarks(body: Sequence[CellRow], column: int) -> bool:
    """Remarks are all the same, or are words that are on no card."""
    inside = {cell for row in body for cell in row.cells[:column] if cell}
    beside = [cell for row in body for cell in row.cells[column:] if cell]
    is_wordy = 2 * sum(map(str.isalnum, set(beside))) <= len(beside) and inside.isdisjoint(beside)
    return len(body) > 3 and (len(set(beside[1:])) == 1 or is_wordy)


def _numbers_the_columns(rows: Sequence[CellRow], columns: range) -> bool:
    """Such a first row looks like a card of numbers, but the labels only start below it."""
    labels = ["".join(row.cells[columns.start - 2 : columns.start - 1]) for row in rows]
    starts_below = _count_from_start(labels[1:]) and not _FIRST.fullmatch(labels[0])
    return starts_below and _count_from_start(rows[0].only(columns).symbols)


def cards_in(
    rows: Sequence[CellRow], unit: Unit, columns: range | None, choices: DeckChoices
) -> list[CellRow]:
    """The rows that are cards, cut to these columns if any, and without remarks beside them."""
    # Where a card's cells are on different lines, a line that is kept is a cell of each card.
    kept = choices.keep if unit in ("column", "paragraph") else frozenset()

    def is_kept(row: CellRow) -> bool:
        return bool(choices.columns) if unit == "column" else not choices.keep.isdisjoint(row.lines)

    if columns is not None:
        if _numbers_the_columns(rows, columns) and not is_kept(rows[0]):
            rows = rows[1:]
        rows = [
            row.only({*columns, *(n for n, at in enumerate(row.lines, 1) if at in kept)})
            if choices.whole.isdisjoint(row.lines)
            else row
            for row in rows
        ]
    width, rows = usual_width(rows), [row for row in rows if row.filled]
    if rows and _states_counts(rows[0].symbols, len(rows) - 1, width) and not is_kept(rows[0]):
        del rows[0]
    uses = Counter(chain.from_iterable({frozenset(row.symbols[:width]) for row in rows}))
    numeric = _mostly_numbers(list(uses.elements()))
    known = {row.symbols for row in rows if _has_known_symbols(row.symbols, width, uses)}
    # Above a deck, a row that shares nothing with it cannot be one of its cards.
    above = takewhile(lambda row: row.symbols not in known, rows if len(known) > 2 else ())
    headings = {row.symbols: row for row in above if all(uses[s] < 2 for s in row.symbols)}
    start = _usual_start([row for row in rows if row.filled >= width])
    is_headed = any(row.filled > width for row in headings.values())
    whole = choices.whole | kept
    return [
        row if row.lines[0] in whole else _without_remark(row, start, width, uses, is_headed)
        for row in rows
        if is_kept(row)
        or row.symbols in known
        or (row.symbols not in headings and _may_be_a_card(row.symbols, width, uses, numeric))
    ]


def _states_counts(cells: NamedCard, cards: int, per_card: int) -> bool:
    """Whether a first line such as "31 6" says how many cards and symbols follow."""
    totals = {str(cards), str(plane_size(per_card - 1))}
    sizes = {str(per_card), str(per_card - 1)}
    return len(cells) < per_card and bool(totals & {*cells}) and totals | sizes >= {*cells}


def _has_known_symbols(cells: NamedCard, width: int, uses: Counter[str]) -> bool:
    """Whether other rows have much of this one, even if it was split the wrong way."""
    shared = sum(uses[cell] > 1 for cell in set(cells))
    words = set(re.split(r"[\s;|,]+", " ".join(cells)) if len(cells) < width else cells)
    shared += sum(word in uses for word in words - {*cells})
    return 2 * shared >= max(3, min(len(cells) + 1, width) if len(words) <= len(cells) else width)


def _may_be_a_card(cells: NamedCard, width: int, uses: Counter[str], numeric: bool) -> bool:
    """Whether a row has a card's length or numbers, and is no sentence."""
    if len(cells) < 2:
        return False
    if numeric:
        return _mostly_numbers(cells)
    if any(uses[cell] > 1 for cell in cells):
        return abs(len(cells) - width) <= 1
    return len(cells) == width and not cells[-1].endswith((".", ":", "!"))


def _without_remark(
    row: CellRow, start: int, width: int, uses: Counter[str], is_headed: bool
) -> CellRow:
    """A remark stands apart, has a heading or has several words. One word may be a stray symbol."""
    inside, beside = row.cells[start : start + width], row.cells[start + width :]
    if width in (0, row.filled) or len(inside) < width or not all(inside):
        return row
    extra = " ".join(filter(None, beside))
    is_remark = extra and (is_headed or not beside[0] or not (uses[beside[0]] or extra.isalnum()))
    stop = start + width if is_remark else len(row.cells)
    remark = " ".join(filter(None, (*row.cells[:start], *row.cells[stop:], row.remark)))
    return replace(row.only(range(start + 1, stop + 1)), remark=remark)


def _mostly_numbers(cells: Collection[str]) -> bool:
    return 2 * sum(map(str.isdigit, cells)) > len(cells)


def _usual_start(rows: Sequence[CellRow]) -> int:
    """How many empty cells most rows begin with."""
    starts = Counter(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    return max(starts, key=starts.__getitem__, default=0)


def _count_from_start(cells: Sequence[str]) -> bool:
    """The symbols that fill up cards count upward too, but from a higher number."""
    return len(cells) > 1 and bool(_FIRST.fullmatch(cells[0])) and _count_upward(cells)


def _count_upward(cells: Sequence[str]) -> bool:
    """Whether cells mostly run like 1, 2, 3 or A, B, C or Card 1, Card 2, Card 3."""

    def follows(before: str, after: str) -> bool:
        if found := re.fullmatch(r"(\D{0,40})(\d{1,9})(\D{0,9})", before):
            following = str(int(found[2]) + 1).zfill(len(found[2]))
            return after == f"{found[1]}{following}{found[3]}"
        return len(before) == len(after) == 1 and ord(after) == ord(before) + 1

    return sum(follows(*pair) for pair in pairwise(cells)) >= 0.6 * (len(cells) - 1)
