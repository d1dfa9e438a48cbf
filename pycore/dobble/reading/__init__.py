"""Reading a deck as people keep it.

A file does not say how it is laid out, but a deck is easy to tell from anything else: any two of
its cards share one symbol. So each way to read the file is tried, and the most deck-like wins.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from pycore.dobble.deck import PER_CARD, usual_size, wrong_partners
from pycore.dobble.missing import NamedCard
from pycore.dobble.reading.margins import cards_in, trimmings
from pycore.dobble.reading.matrices import is_matrix, matrix_tables
from pycore.dobble.reading.tables import Row, Table, Unit, tables
from pycore.errors import InputError
from pycore.files import MEGABYTE, check_size, decode
from pycore.jobs import Job
from pycore.language import number, tr

MAX_BYTES = 5 * MEGABYTE
MAX_CARDS = 2_000
MAX_NAME = 200
MAX_ENTRIES = 80_000

_NUMBER = re.compile(r"0{0,9}(\d{1,15})(?:[.,]0+)?")


@dataclass(frozen=True)
class Listing:
    """The cards in a file, each with its place: the number of its `unit` (line, column or card).

    `skipped` holds the places that were taken for headings or notes.
    """

    cards: tuple[NamedCard, ...]
    places: tuple[int, ...]
    unit: Unit
    skipped: tuple[int, ...] = ()


def read_listing(data: bytes | str) -> Job[Listing]:
    check_size(tr("The deck"), len(data), MAX_BYTES)
    best, best_score = None, -1.0
    for table in _layouts(decode(data)):
        for listing in _listings(table):
            score = _score(listing)
            if score > best_score and (score > 0.7 or not table.far_fetched):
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
        if table.far_fetched and len(table.rows) > MAX_CARDS:
            continue
        if len(table.rows) > 1 and table not in seen:
            seen.add(table)
            if is_matrix(table):
                yield from _with_short_rows(list(matrix_tables(table)))
            elif sum(row.filled for row in table.rows) <= MAX_ENTRIES:
                yield from (table, table.transposed())
            elif len(seen) == 1:  # Later ways to split may just be the wrong ones.
                raise InputError(
                    tr("A deck may list {limit} symbols at most.", limit=number(MAX_ENTRIES))
                )


def _with_short_rows(readings: list[Table]) -> list[Table]:
    """A large matrix that is too full either way round is refused before any card is compared."""
    sizes = [usual_size(len(row.cells) for row in table.rows) for table in readings]
    _check_card_size(min(sizes, default=0))
    return [table for table, size in zip(readings, sizes, strict=True) if size <= PER_CARD[-1]]


def _listings(table: Table) -> Iterator[Listing]:
    places = [row.place for row in table.rows if any(row.cells)]
    for rows in chain.from_iterable(map(trimmings, _respellings(table.rows))):
        cards = cards_in(rows)
        skipped = tuple(place for place in places if place not in cards)
        if len(cards) > MAX_CARDS:
            raise InputError(tr("A deck may have {limit} cards at most.", limit=number(MAX_CARDS)))
        if len(cards) > 1:
            yield Listing(tuple(cards.values()), tuple(cards), table.unit, skipped)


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


def _score(listing: Listing) -> float:
    """1 for a flawless deck with nothing skipped."""
    cards = listing.cards
    size, pairs = usual_size(map(len, cards)), len(cards) * (len(cards) - 1)
    matching = 1 - sum(map(int.bit_count, wrong_partners(cards))) / pairs
    regular = sum(len(card) == len(set(card)) == size for card in cards) / len(cards)
    used = len(cards) / (len(cards) + len(listing.skipped))
    return (matching + 0.01) / 1.01 * (1 + regular) / 2 * used * _plausible(cards, size)


def _plausible(cards: Sequence[NamedCard], size: int) -> float:
    """A first symbol that no card shares is rather a label."""
    if size < PER_CARD[0]:
        return 0.4
    uses = Counter(chain.from_iterable(cards))
    own = {card[0] for card in cards if uses[card[0]] == 1}
    return 0.99 if len(own) == len(cards) > 4 else 1


def _check_card_size(size: int) -> None:
    if size > PER_CARD[-1]:
        raise InputError(
            tr(
                "A card may have {limit} symbols at most, not {size}.",
                limit=PER_CARD[-1],
                size=size,
            )
        )


def _within_limits(listing: Listing) -> Listing:
    _check_card_size(usual_size(map(len, listing.cards)))
    for place, card in enumerate(listing.cards, 1):
        if len(card) > 2 * PER_CARD[-1] or max(map(len, card)) > MAX_NAME:
            raise InputError(tr("Card {card} is too long to be a card.", card=place))
    return listing
