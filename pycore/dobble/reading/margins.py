"""Telling the cards in a table from what stands around them: headings, labels and notes.

A card that passes for a note would hide a fault, so whatever is in doubt counts as a card.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, filterfalse, pairwise

from pycore.dobble.deck import usual_size
from pycore.dobble.missing import NamedCard
from pycore.dobble.plane import plane_size
from pycore.dobble.reading.tables import CARD_WORDS, Row

_HEADING = re.compile(
    rf"(?:{CARD_WORDS}|symbo|pictures?|images?|bild|deck|dobble\s|first|totals?\b|summe?\b)",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"notes?|notiz|comment|kommentar|remark|bemerkung|status|total|count"
    rf"|(?:{CARD_WORDS}|id|n[or]\.?|#)$",
    re.IGNORECASE,
)
_FIRST = re.compile(r"\D{0,40}0{0,3}[01]|[Aa]")


def trimmings(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """The rows with and without their first and last columns, the likelier first."""
    return chain.from_iterable(map(_without_last_columns, _without_labels(rows)))


def cards_in(rows: Sequence[Row]) -> dict[int, NamedCard]:
    """The rows that are cards, by their places, without the notes beside them."""
    width = _usual_width(rows)
    filled = [(row, tuple(filter(None, row.cells))) for row in rows if any(row.cells)]
    if len(filled) > 5 and _states_counts(filled[0][1], len(filled) - 1, width):
        del filled[0]
    uses = Counter(chain.from_iterable(set(cells[:width]) for _, cells in filled))
    start, numeric = _usual_start(_full_rows(rows)), _mostly_numbers(list(uses.elements()))
    return {
        row.place: _without_note(row, start, width, uses)
        for row, cells in filled
        if _has_known_symbols(cells, width, uses) or _looks_like_a_card(cells, width, uses, numeric)
    }


def _without_labels(rows: Sequence[Row], most: int = 2) -> list[Sequence[Row]]:
    """Labels count upward, which makes them likely, or else are words seen nowhere else."""
    body = _full_rows(rows)
    if not most or len(body) < 3 or _usual_width(rows) < 4:
        return [rows]
    start = _usual_start(body)
    firsts = ["".join(row.cells[start : start + 1]) for row in body]
    rest = [replace(row, cells=row.cells[start + 1 :]) for row in rows]
    if _count_upward(firsts):
        if _heads_labels(rows[0], start):
            rows, rest = rows[1:], rest[1:]
        return [*_without_labels(rest, most - 1), rows]
    seen_once = set(firsts).difference(*(row.cells for row in rest))
    names_deck = len(set(firsts[1:])) == 1 and len(body) > _usual_width(rows)
    may_be_labels = names_deck or len(seen_once) > 0.9 * len(body)
    return [rows, *_without_labels(rest, most - 1)] if may_be_labels else [rows]


def _heads_labels(row: Row, column: int) -> bool:
    """Numbered columns look like a card of numbers, but have no number in the labels' column."""
    corner = "".join(row.cells[column : column + 1])
    is_corner = not corner or bool(_REMARK.match(corner))
    return is_corner and _count_from_start([*filter(None, row.cells[column + 1 :])])


def _without_last_columns(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Notes are under a heading that says so, number the cards, or are seen nowhere else."""
    body = _full_rows(rows)
    if not body:
        return
    headings = [row.cells for row in rows[:5] if any(map(_HEADING.match, row.cells))]
    noted = {i for cells in headings for i, cell in enumerate(cells) if _REMARK.match(cell)}
    if noted:
        yield [_blanked(row, noted) for row in rows]
    width = _usual_width(rows)
    last = _usual_start(body) + width - 1
    if len(body) > width > 3 and _count_from_start(["".join(r.cells[last:]) for r in body]):
        yield [_blanked(row, {last}) for row in rows]
    yield rows
    for cut in range(last, max(width - 4, 2), -1)[:3]:
        inside = {cell for row in body for cell in row.cells[:cut] if cell}
        beside = [cell for row in body for cell in row.cells[cut:] if cell]
        is_wordy = 2 * sum(map(str.isalnum, set(beside))) <= len(beside)
        if len(body) > 3 and (len(set(beside)) == 1 or (is_wordy and inside.isdisjoint(beside))):
            yield [replace(row, cells=row.cells[:cut]) for row in rows]


def _blanked(row: Row, columns: set[int]) -> Row:
    return replace(row, cells=tuple(c for i, c in enumerate(row.cells) if i not in columns))


def _states_counts(cells: NamedCard, cards: int, per_card: int) -> bool:
    """Whether a first line such as "31 6" says how many cards and symbols follow."""
    counts = {str(count) for count in (cards, per_card, per_card - 1, plane_size(per_card - 1))}
    return len(cells) < per_card and str(cards) in cells and counts.issuperset(cells)


def _has_known_symbols(cells: NamedCard, width: int, uses: Counter[str]) -> bool:
    """Whether other rows have much of this one, even if it was split the wrong way."""
    shared = sum(uses[cell] > 1 for cell in set(cells))
    words = set(re.split(r"[\s;|,]+", " ".join(filterfalse(_HEADING.match, cells))))
    shared += sum(word in uses for word in words - {*cells})
    return 2 * shared >= max(3, min(len(cells) + 1, width) if len(words) <= len(cells) else width)


def _looks_like_a_card(cells: NamedCard, width: int, uses: Counter[str], numeric: bool) -> bool:
    """Whether a row has a card's length or numbers, and is neither a heading nor a sentence."""
    if len(cells) < 2 or any(_HEADING.match(cell) and uses[cell] < 2 for cell in cells[:2]):
        return False
    if numeric:
        return _mostly_numbers(cells)
    if any(uses[cell] > 1 for cell in cells):
        return abs(len(cells) - width) <= 1
    names_columns = _count_from_start(cells) and uses.total() > 3 * width
    return len(cells) == width and not names_columns and not cells[-1].endswith((".", ":", "!"))


def _mostly_numbers(cells: Collection[str]) -> bool:
    return 2 * sum(map(str.isdigit, cells)) > len(cells)


def _without_note(row: Row, start: int, width: int, uses: Counter[str]) -> NamedCard:
    """A note stands apart from the card, or has several words. One word may be a stray symbol."""
    inside, beside = row.cells[start : start + width], row.cells[start + width :]
    extra = tuple(filter(None, beside))
    is_note = extra and (not beside[0] or not (uses[extra[0]] or " ".join(extra).isalnum()))
    if len(inside) == width and all(inside):
        return inside if is_note else inside + extra
    return tuple(filter(None, row.cells))


def _usual_width(rows: Sequence[Row]) -> int:
    """The number of filled cells that most rows have, not counting titles of one cell."""
    return usual_size(row.filled for row in rows if row.filled > 1)


def _full_rows(rows: Sequence[Row]) -> list[Row]:
    width = max(_usual_width(rows), 1)
    return [row for row in rows if row.filled >= width]


def _usual_start(rows: Sequence[Row]) -> int:
    """The column in which most rows begin."""
    starts = Counter(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    return max(starts, key=starts.__getitem__, default=0)


def _count_from_start(cells: Sequence[str]) -> bool:
    """The symbols that fill up cards count upward too, but from a higher number."""
    return len(cells) > 1 and bool(_FIRST.fullmatch(cells[0])) and _count_upward(cells)


def _count_upward(cells: Sequence[str]) -> bool:
    """Whether cells mostly run like 1, 2, 3 or A, B, C or Card 1, Card 2, Card 3."""

    def follows(before: str, after: str) -> bool:
        if found := re.fullmatch(r"(\D{0,40})(\d{1,9})(\D{0,9})", before):
            return after == f"{found[1]}{int(found[2]) + 1}{found[3]}"
        return len(before) == len(after) == 1 and ord(after) == ord(before) + 1

    return sum(follows(*pair) for pair in pairwise(cells)) >= 0.6 * (len(cells) - 1)
