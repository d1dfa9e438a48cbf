"""The cards in a table.

A file does not say how it is laid out, but a deck is easy to tell from anything else: any two of
its cards share one symbol. So each way to read it is tried, and the most deck-like wins.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from pycore.dobble.deck import PER_CARD, usual_size, wrong_partners
from pycore.dobble.missing import NamedCard
from pycore.dobble.reading.breaks import rebroken
from pycore.dobble.reading.choices import DeckChoices
from pycore.dobble.reading.margins import cards_in, numbers_the_columns, symbol_columns
from pycore.dobble.reading.matrices import is_matrix, matrix_tables
from pycore.dobble.reading.tables import CellRow, CellTable, Unit, usual_width
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import number, tr

MAX_CARDS = 2_000
MAX_ENTRIES = 80_000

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
    def per_card(self) -> int:
        return usual_size(map(len, self.cards))

    @cached_property
    def regular(self) -> float:
        """The share of the cards that have the usual number of symbols, and none twice."""
        return sum(len(c) == len(set(c)) == self.per_card for c in self.cards) / len(self.cards)

    @cached_property
    def fit(self) -> float:
        """1 for a valid deck. Cards of random symbols have about 0.4."""
        cards = self.cards
        wrong = sum(map(int.bit_count, wrong_partners(cards))) / (len(cards) * (len(cards) - 1))
        return (1.01 - wrong) / 1.01 * (1 + self.regular) / 2

    @property
    def score(self) -> float:
        """1 for a valid deck with nothing left out. A comment is cheap, but `#` may be a symbol."""
        lost = len(self.skipped) + self.table.comments / 4
        plausible = 1 if self.per_card >= PER_CARD[0] else 0.4
        return self.fit * plausible * len(self.cards) / (len(self.cards) + lost)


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
        if len(table.rows) < 2 or table in seen:
            continue
        if table.far_fetched and len(table.rows) > MAX_CARDS:
            continue
        seen.add(table)
        ways = []
        if is_matrix(table):
            ways = _with_short_rows(list(matrix_tables(table, choices)))
        elif sum(row.filled for row in table.rows) <= MAX_ENTRIES:
            if choices.columns:
                table = replace(table, rows=tuple(r.only(choices.columns) for r in table.rows))
            ways = [table, table.transposed(choices.keep)]
        elif len(seen) == 1:  # Later ways to split may just be the wrong ones.
            raise InputError(
                tr("A deck may list {limit} symbols at most.", limit=number(MAX_ENTRIES))
            )
        for way in ways:
            if choices.layout in (None, "columns" if way.unit == "column" else "rows"):
                yield way


def _with_short_rows(readings: list[CellTable]) -> list[CellTable]:
    """A large matrix that is too full either way round is refused before any card is compared."""
    sizes = [usual_size(len(row.cells) for row in table.rows) for table in readings]
    check_card_size(min(sizes, default=0))
    return [table for table, size in zip(readings, sizes, strict=True) if size <= PER_CARD[-1]]


def _listings(table: CellTable, choices: DeckChoices) -> Iterator[Listing]:
    is_turned = table.unit == "column"
    across = table.unit in ("column", "paragraph")  # A card's cells are on different lines.

    def is_kept(row: CellRow) -> bool:
        return bool(choices.columns) if is_turned else not choices.keep.isdisjoint(row.lines)

    everything = range(1, max((len(row.cells) for row in table.rows), default=0) + 1)
    is_settled = table.matrix or (choices.columns and not is_turned)
    for rows in [table.rows] if choices.exact else _respellings(table.rows):
        if table.unit == "line" and not table.matrix:
            rows = list(rebroken(rows, choices.keep))
        for columns in [everything] if is_settled else symbol_columns(rows):
            kept = choices.keep if across else ()
            body = [
                row.only({*columns, *(n for n, at in enumerate(row.lines, 1) if at in kept)})
                if columns != everything and choices.whole.isdisjoint(row.lines)
                else row
                for n, row in enumerate(rows)
                if n or is_kept(row) or not numbers_the_columns(rows, columns)
            ]
            whole = choices.whole.union(kept)
            cards = [r for r in body if r.cells] if table.matrix else cards_in(body, is_kept, whole)
            if len(cards) > MAX_CARDS:
                raise InputError(
                    tr("A deck may have {limit} cards at most.", limit=number(MAX_CARDS))
                )
            if len(cards) > 1:
                symbols, places = tuple(c.symbols for c in cards), tuple(c.place for c in cards)
                yield Listing(symbols, places, table.unit, cards, table, columns)


def _respellings(rows: Sequence[CellRow]) -> Iterator[Sequence[CellRow]]:
    """First with "Dog", "dog." and "dog" as one symbol, then as they are: "a" need not be "A"."""
    commonest: dict[str, str] = {}
    cells = Counter(chain.from_iterable(row.cells for row in rows))
    spelling = {
        cell: commonest.setdefault(spelling_key(cell), tidy(cell))
        for cell, _ in cells.most_common()
    }
    yield [replace(row, cells=tuple(map(spelling.__getitem__, row.cells))) for row in rows]
    if len(commonest) < len(cells):
        yield rows


def tidy(cell: str) -> str:
    whole = _NUMBER.fullmatch(cell)
    return whole[1] if whole else " ".join(cell.split())


def spelling_key(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").replace("’", "'")
    return tidy(plain.rstrip(".") or plain).casefold()


def check_card_size(size: int) -> None:
    if size > PER_CARD[-1]:
        raise InputError(
            tr(
                "A card may have {limit} symbols at most, not {size}.",
                limit=PER_CARD[-1],
                size=size,
            )
        )
