"""The cards in a table.

A file does not say how it is laid out, but a deck is easy to tell from anything else: any two of
its cards share one symbol. So each way to read it is tried, and the most deck-like wins.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain

from pycore.dobble.deck import PER_CARD, usual_size, wrong_partners
from pycore.dobble.missing import NamedCard
from pycore.dobble.reading.breaks import rebroken
from pycore.dobble.reading.choices import DeckChoices
from pycore.dobble.reading.margins import cards_in, symbol_columns
from pycore.dobble.reading.matrices import is_matrix, matrix_tables
from pycore.dobble.reading.tables import (
    MAX_CARDS,
    MAX_ENTRIES,
    CellRow,
    CellTable,
    Unit,
    check_limit,
    full_width,
    usual_width,
)
from pycore.jobs import Job
from pycore.language import marked

_SPELLINGS_KEPT = 4096  # more than the largest deck has symbols
_NUMBER = re.compile(r"0{0,9}(\d{1,15})(?:[.,]0+)?")


@dataclass(frozen=True)
class Listing:
    """The cards in a file, each with its place: the number of its `unit` (line, column or card).

    `rows` are the cards as they were taken from the `table`, out of its `columns`.
    """

    cards: tuple[NamedCard, ...]
    places: tuple[int, ...]
    unit: Unit
    rows: Sequence[CellRow] = field(compare=False, repr=False)
    table: CellTable = field(compare=False, repr=False)
    columns: range = field(compare=False, repr=False)

    @cached_property
    def skipped(self) -> tuple[int, ...]:
        """The places that were taken for headings or remarks."""
        used = self.lines if self.unit == "line" else set(self.places)
        return tuple(row.place for row in self.table.rows if row.filled and row.place not in used)

    @cached_property
    def lines(self) -> set[int]:
        names = self.table.matrix.naming_lines if self.table.matrix else ()
        return set(names).union(*(row.symbol_lines for row in self.rows))

    @cached_property
    def keys(self) -> list[frozenset[str]]:
        """The cards, however their symbols are spelt."""
        return [frozenset(map(spelling_key, card)) for card in self.cards]

    @cached_property
    def per_card(self) -> int:
        return usual_size(map(len, self.cards))

    @cached_property
    def regular(self) -> float:
        """The share of the cards that have the usual number of symbols, and none twice."""
        return sum(len(c) == len(set(c)) == self.per_card for c in self.cards) / len(self.cards)

    @cached_property
    def clashes(self) -> list[int]:
        """For each card, how many others it does not match."""
        return [wrong.bit_count() for wrong in wrong_partners(self.cards)]

    @cached_property
    def fit(self) -> float:
        """1 for a valid deck. Cards of random symbols have about 0.4."""
        wrong = sum(self.clashes) / (len(self.cards) * (len(self.cards) - 1))
        return (1.01 - wrong) / 1.01 * (1 + self.regular) / 2

    @property
    def score(self) -> float:
        """1 for a valid deck with nothing left out. A comment is cheap, but `#` may be a symbol."""
        lost = len(self.skipped) + self.table.comments / 4
        plausible = 1 if self.per_card >= PER_CARD[0] else 0.4
        return self.fit * plausible * len(self.cards) / (len(self.cards) + lost)


def lines_of(decks: Iterable[Listing]) -> set[int]:
    return {line for deck in decks for line in deck.lines}


def best_listing(tables: Iterable[CellTable], choices: DeckChoices) -> Job[Listing | None]:
    best = None
    for table in _turned(tables, choices):
        for listing in _listings(table, choices):
            if listing.score == 1:
                return listing
            is_cut = listing.columns.stop <= usual_width(table.rows)
            is_credible = listing.score > 0.7 or choices.layout or not (table.far_fetched or is_cut)
            if is_credible and (best is None or listing.score > best.score):
                best = listing
            yield None
    return best


def _turned(tables: Iterable[CellTable], choices: DeckChoices) -> Iterator[CellTable]:
    """Tables that have a card in each row, if they are the right way to read the text."""
    seen: set[CellTable] = set()
    for table in tables:
        count = len(table.rows)
        if count < 2 or table in seen or (table.far_fetched and count > MAX_CARDS):
            continue
        seen.add(table)
        ways = []
        if is_matrix(table):
            ways = matrix_tables(table, choices)
        elif (entries := sum(row.filled for row in table.rows)) <= MAX_ENTRIES:
            if choices.columns:
                table = replace(table, rows=tuple(r.only(choices.columns) for r in table.rows))
            ways = [table, table.transposed(choices.keep)]
        elif len(seen) == 1:  # Later ways to split may just be the wrong ones.
            check_limit(entries, MAX_ENTRIES, marked("A deck may list {limit} symbols at most."))
        for way in ways:
            if choices.layout in (None, "columns" if way.unit == "column" else "rows"):
                yield way


def _listings(table: CellTable, choices: DeckChoices) -> Iterator[Listing]:
    for cards, columns in _ways_to_cut(table, choices):
        check_limit(len(cards), MAX_CARDS, marked("A deck may have {limit} cards at most."))
        if len(cards) > 1:
            symbols, places = tuple(c.symbols for c in cards), tuple(c.place for c in cards)
            yield Listing(symbols, places, table.unit, cards, table, columns)


def _ways_to_cut(table: CellTable, choices: DeckChoices) -> Iterator[tuple[list[CellRow], range]]:
    """The cards and their columns, for each spelling and each width of the margins."""
    everything = range(1, full_width(table.rows) + 1)
    is_settled = choices.columns and table.unit != "column"
    for rows in [table.rows] if choices.exact else _respellings(table.rows):
        if table.matrix:
            yield [row for row in rows if row.cells], everything
            continue
        if table.unit == "line":
            rows = list(rebroken(rows, choices.keep))
        for columns in [everything] if is_settled else symbol_columns(rows):
            inside = None if columns == everything else columns
            yield cards_in(rows, table.unit, inside, choices), columns


def _respellings(rows: Sequence[CellRow]) -> Iterator[Sequence[CellRow]]:
    """First with "Dog", "dog." and "dog" as one symbol, then as they are: "a" need not be "A"."""
    commonest: dict[str, str] = {}
    cells = Counter(chain.from_iterable(row.cells for row in rows))
    spelling = {
        cell: commonest.setdefault(spelling_key(cell), tidy(cell))
        for cell, _ in cells.most_common()
    }
    if is_respelt := any(cell != spelt for cell, spelt in spelling.items()):
        yield [replace(row, cells=tuple(map(spelling.__getitem__, row.cells))) for row in rows]
    if not is_respelt or len(commonest) < len(cells):
        yield rows


@lru_cache(_SPELLINGS_KEPT)
def tidy(cell: str) -> str:
    whole = _NUMBER.fullmatch(cell)
    return whole[1] if whole else " ".join(cell.split())


@lru_cache(_SPELLINGS_KEPT)
def spelling_key(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").replace("’", "'")
    return tidy(plain.rstrip(".") or plain).casefold()
