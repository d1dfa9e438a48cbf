"""Reading a deck as people keep it.

A file does not say how it is laid out, but a deck is easy to tell from anything else: any two of
its cards share one symbol. So each way to read the file is tried, and the most deck-like wins.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, filterfalse, pairwise

from pycore.dobble.deck import PER_CARD, usual_size, wrong_partners
from pycore.dobble.matrices import is_matrix, matrix_tables
from pycore.dobble.missing import NamedCard
from pycore.dobble.plane import plane_size
from pycore.dobble.tables import CARD_WORDS, Row, Table, tables
from pycore.errors import InputError
from pycore.files import MEGABYTE, check_size, decode
from pycore.jobs import Job
from pycore.language import number, tr

MAX_BYTES = 5 * MEGABYTE
MAX_CARDS = 2_000
MAX_NAME = 200
MAX_ENTRIES = 80_000

_HEADING = re.compile(
    rf"(?:{CARD_WORDS}|symbo|pictures?|images?|bild|deck|dobble\s|first|totals?\b|summe?\b)",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"notes?|notiz|comment|kommentar|remark|bemerkung|status|total|count"
    rf"|(?:{CARD_WORDS}|id|n[or]\.?|#)$",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"0*(\d+)(?:[.,]0+)?")


@dataclass(frozen=True)
class Listing:
    """The cards in a file, each with its place: the number of its `unit` (line, column or card).

    `skipped` holds the places that were taken for headings or notes.
    """

    cards: tuple[NamedCard, ...]
    places: tuple[int, ...]
    unit: str
    skipped: tuple[int, ...] = ()


def read_listing(data: bytes | str) -> Job[Listing]:
    check_size(tr("The deck"), len(data), MAX_BYTES)
    best, best_score = None, -1.0
    for table in _layouts(decode(data)):
        for listing in _listings(table):
            if len(listing.cards) > MAX_CARDS:
                raise InputError(
                    tr("A deck may have {limit} cards at most.", limit=number(MAX_CARDS))
                )
            score = _score(listing)
            if score > (max(best_score, 0.5) if table.far_fetched else best_score):
                best, best_score = listing, score
            if score == 1:
                return _within_limits(listing)
            yield None
    if best is None:
        raise InputError(
            tr("No cards found. Put each card on a line, with commas between its symbols.")
        )
    return _within_limits(best)


def _layouts(text: str) -> Iterator[Table]:
    """Tables that have a card in each row, if they are the right way to read the text."""
    seen = set()
    for table in tables(text):
        if len(table.rows) > 1 and table not in seen:
            seen.add(table)
            if is_matrix(table):
                yield from matrix_tables(table)
            elif sum(len(row.cells) - row.cells.count("") for row in table.rows) <= MAX_ENTRIES:
                yield from (table, table.transposed())
            elif len(seen) == 1:  # Later ways to split may just be the wrong ones.
                raise InputError(
                    tr("A deck may list {limit} symbols at most.", limit=number(MAX_ENTRIES))
                )


def _listings(table: Table) -> Iterator[Listing]:
    """The table with and without its first and last columns, which may be labels and notes."""
    for rows in _respellings(table.rows):
        for unlabelled in _without_labels(rows):
            for bare in _without_last_columns(unlabelled):
                listing = _listing(replace(table, rows=tuple(bare)))
                if len(listing.cards) > 1:
                    yield listing


def _respellings(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """First with "Dog", "dog." and "dog" as one symbol, then as they are: "a" need not be "A"."""
    commonest: dict[str, str] = {}
    cells = Counter(chain.from_iterable(row.cells for row in rows))
    spelling = {
        cell: commonest.setdefault(_key(cell), _tidy(cell)) for cell, _ in cells.most_common()
    }
    yield [replace(row, cells=tuple(map(spelling.__getitem__, row.cells))) for row in rows]
    if len(commonest) < len(cells):
        yield rows


def _tidy(cell: str) -> str:
    whole = _NUMBER.fullmatch(cell)
    return whole[1] if whole else " ".join(cell.split())


def _key(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").replace("’", "'")
    return _tidy(plain.rstrip(".") or plain).casefold()


def _without_labels(rows: Sequence[Row], most: int = 2) -> list[Sequence[Row]]:
    """Labels differ from each other. If they count upward, that is the likelier reading."""
    body = _full_rows(rows)
    start = min((_first_filled(row) for row in body), default=0)
    firsts = [row.cells[start] for row in body]
    if not most or _usual_width(rows) < 4 or len(set(firsts)) < max(3, 0.9 * len(firsts)):
        return [rows]
    rest = _without_labels([replace(row, cells=row.cells[start + 1 :]) for row in rows], most - 1)
    return [*rest, rows] if _count_upward(firsts) else [rows, *rest]


def _without_last_columns(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Notes are under a heading that says so, or are phrases or repeats seen nowhere else."""
    body = _full_rows(rows)
    if not body:
        return
    headings = [row.cells for row in rows[:5] if any(map(_HEADING.match, row.cells))]
    noted = {i for cells in headings for i, cell in enumerate(cells) if _REMARK.match(cell)}
    if noted:
        yield [_blanked(row, noted) for row in rows]
    yield rows
    width = _usual_width(rows)
    for cut in range(_first_filled(body[0]) + width - 1, max(width - 4, 2), -1)[:3]:
        inside = {cell for row in body for cell in row.cells[:cut] if cell}
        beside = [cell for row in body for cell in row.cells[cut:] if cell]
        is_wordy = 2 * sum(map(str.isalnum, set(beside))) <= len(beside)
        if len(body) > 3 and (len(set(beside)) == 1 or (is_wordy and inside.isdisjoint(beside))):
            yield [replace(row, cells=row.cells[:cut]) for row in rows]


def _blanked(row: Row, columns: set[int]) -> Row:
    return replace(row, cells=tuple(c for i, c in enumerate(row.cells) if i not in columns))


def _listing(table: Table) -> Listing:
    """The rows that are cards, without the notes beside them."""
    width = _usual_width(table.rows)
    filled = [(row, tuple(filter(None, row.cells))) for row in table.rows if any(row.cells)]
    if filled and _states_counts(filled[0][1], len(filled) - 1, width):
        filled[0] = (filled[0][0], ())
    uses = Counter(chain.from_iterable(set(cells[:width]) for _, cells in filled))
    cards: dict[int, NamedCard] = {}
    skipped = []
    for row, cells in filled:
        if _is_card(cells, width, uses, is_first=not cards and len(filled) > 3):
            cards[row.place] = _without_note(row, width, uses)
        else:
            skipped.append(row.place)
    return Listing(tuple(cards.values()), tuple(cards), table.unit, tuple(skipped))


def _states_counts(cells: NamedCard, cards: int, per_card: int) -> bool:
    """Whether a first line such as "31 6" says how many cards and symbols follow."""
    counts = {str(count) for count in (cards, per_card, per_card - 1, plane_size(per_card - 1))}
    return len(cells) < per_card and str(cards) in cells and counts.issuperset(cells)


def _is_card(cells: NamedCard, width: int, uses: Counter[str], is_first: bool) -> bool:
    """A row is a card if it has a card's length, or if its symbols are on other cards."""
    shared = sum(uses[cell] > 1 for cell in set(cells))
    if shared > 1 and 2 * shared >= min(len(cells) + 1, width):
        return True
    words = set(re.split(r"[\s;|,]+", " ".join(filterfalse(_HEADING.match, cells))))
    if sum(uses[word] > 1 for word in words - {*cells}) > max(1, width / 3):
        return True  # A card that was split the wrong way must not pass for a note.
    if len(cells) < 2 or abs(len(cells) - width) > bool(shared):
        return False
    names_columns = is_first and not shared and _count_upward(cells) and not cells[0].isdigit()
    return not names_columns and not any(_HEADING.match(c) and uses[c] < 2 for c in cells[:2])


def _without_note(row: Row, width: int, uses: Counter[str]) -> NamedCard:
    """A note stands apart from the card, or has several words. One word may be a stray symbol."""
    places = [place for place, cell in enumerate(row.cells) if cell]
    cells = tuple(row.cells[place] for place in places)
    extra = cells[width:]
    if extra and places[width] > places[width - 1] + 1 and places[width - 1] < places[0] + width:
        return cells[:width]
    is_prose = extra and not uses[extra[0]] and not " ".join(extra).isalnum()
    return cells[:width] if is_prose else cells


def _score(listing: Listing) -> float:
    """1 for a flawless deck that could be part of a plane, with nothing skipped."""
    cards = listing.cards
    size, pairs = usual_size(cards), len(cards) * (len(cards) - 1)
    matching = 1 - sum(map(int.bit_count, wrong_partners(cards))) / pairs
    regular = sum(len(card) == len(set(card)) == size for card in cards) / len(cards)
    used = len(cards) / (len(cards) + len(listing.skipped) / 4)
    return (matching + 0.01) / 1.01 * (1 + regular) / 2 * used * _plausible(cards, size)


def _plausible(cards: Sequence[NamedCard], size: int) -> float:
    uses = Counter(chain.from_iterable(map(set, cards)))
    if size < PER_CARD[0] or (len(cards) > 2 and max(uses.values()) == len(cards)):
        return 0.4
    own = {card[0] for card in cards if uses[card[0]] == 1}
    return 0.99 if len(own) == len(cards) > 4 else 1


def _within_limits(listing: Listing) -> Listing:
    if (size := usual_size(listing.cards)) > PER_CARD[-1]:
        raise InputError(
            tr(
                "A card may have {limit} symbols at most, not {size}.",
                limit=PER_CARD[-1],
                size=size,
            )
        )
    for place, card in enumerate(listing.cards, 1):
        if len(card) > 2 * PER_CARD[-1] or max(map(len, card)) > MAX_NAME:
            raise InputError(tr("Card {card} is too long to be a card.", card=place))
    return listing


def _usual_width(rows: Sequence[Row]) -> int:
    """The number of filled cells that most rows have, not counting titles of one cell."""
    filled = [cells for row in rows if len(cells := list(filter(None, row.cells))) > 1]
    return usual_size(filled)


def _full_rows(rows: Sequence[Row]) -> list[Row]:
    width = max(_usual_width(rows), 1)
    return [row for row in rows if len(row.cells) - row.cells.count("") >= width]


def _first_filled(row: Row) -> int:
    return next(place for place, cell in enumerate(row.cells) if cell)


def _count_upward(cells: Sequence[str]) -> bool:
    """Whether cells mostly run like 1, 2, 3 or A, B, C or Card 1, Card 2, Card 3."""

    def follows(before: str, after: str) -> bool:
        if found := re.fullmatch(r"(\D{0,40})(\d{1,9})(\D{0,9})", before):
            return after == f"{found[1]}{int(found[2]) + 1}{found[3]}"
        return len(before) == len(after) == 1 and ord(after) == ord(before) + 1

    return sum(follows(*pair) for pair in pairwise(cells)) >= 0.6 * (len(cells) - 1)
