"""A text as cells, each of which knows its line, and the limits of a deck."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, zip_longest
from typing import Literal, TypeAlias

from pycore.dobble.deck import PER_CARD, usual_size
from pycore.dobble.missing import NamedCard
from pycore.errors import bad_input
from pycore.language import marked, number

Unit: TypeAlias = Literal["line", "paragraph", "column", "card"]
Lines: TypeAlias = dict[int, str]  # Those that are not blank, by their numbers.

MAX_LINES = 40_000
MAX_CELLS = 1_500_000
MAX_CARDS = 2_000
MAX_ENTRIES = 80_000

CARD_WORDS = r"(?:cards?|karten?|cartes?|cartas?|kaart(?:en)?)"


@dataclass(frozen=True)
class CellRow:
    """What may be a card. `lines` has the line of each cell, and `place` counts from 1.

    `label` and `remark` are what was cut off before and after it.
    """

    place: int
    cells: tuple[str, ...]
    lines: tuple[int, ...]
    label: str = ""
    remark: str = ""

    @cached_property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @cached_property
    def symbols(self) -> NamedCard:
        return tuple(filter(None, self.cells))

    @property
    def symbol_lines(self) -> tuple[int, ...]:
        return tuple(compress(self.lines, self.cells))

    def joined(self, other: "CellRow") -> "CellRow":
        lines = self.symbol_lines + other.symbol_lines
        return replace(self, cells=self.symbols + other.symbols, lines=lines)

    def only(self, columns: Container[int]) -> "CellRow":
        """With all other cells emptied. Columns count from 1."""
        cells = (cell if n in columns else "" for n, cell in enumerate(self.cells, 1))
        return replace(self, cells=tuple(cells))


@dataclass(frozen=True)
class CellTable:
    """`far_fetched` is set where ordinary text would give such a table, too."""

    rows: tuple[CellRow, ...]
    unit: Unit = "line"
    far_fetched: bool = False
    comments: int = 0  # Lines that are in no row.
    matrix: "MatrixParts | None" = None
    turned: tuple[CellRow, ...] = ()  # The rows whose columns these are.

    def transposed(self, keep: Container[int]) -> "CellTable":
        """The columns, leaving out titles and notes that span less than half of them."""
        usual = sorted(row.filled for row in self.rows)[len(self.rows) // 2]
        rows = [r for r in self.rows if r.cells and (2 * r.filled > usual or r.lines[0] in keep)]
        lines = tuple(row.lines[0] for row in rows)
        columns = columns_of(rows).items()
        cards = tuple(CellRow(place, cells, lines) for place, cells in columns if any(cells))
        return CellTable(cards, "column", far_fetched=True, turned=tuple(rows))


@dataclass(frozen=True)
class MatrixParts:
    """Where a matrix has its marks, the lines that name its symbols, and what it left out."""

    columns: tuple[int, ...]
    naming_lines: tuple[int, ...]
    other_columns: tuple[int, ...]


def columns_of(rows: Iterable[CellRow]) -> dict[int, tuple[str, ...]]:
    return dict(enumerate(zip_longest(*(row.cells for row in rows), fillvalue=""), 1))


def full_width(rows: Iterable[CellRow]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def usual_width(rows: Iterable[CellRow]) -> int:
    """The number of filled cells that most rows have, not counting titles of one cell."""
    return usual_size(row.filled for row in rows if row.filled > 1)


def limited(rows: Iterable[CellRow]) -> tuple[CellRow, ...]:
    kept: list[CellRow] = []
    width = 0
    for row in rows:
        kept.append(row)
        check_extent(len(kept), width := max(width, len(row.cells)))
    return tuple(kept)


def check_extent(lines: int, width: int = 1) -> None:
    check_limit(lines, MAX_LINES, marked("A deck may have {limit} lines at most."))
    check_limit(lines * width, MAX_CELLS, marked("A deck may have {limit} cells at most."))


def check_card_size(size: int) -> None:
    check_limit(size, PER_CARD[-1], marked("A card may have {limit} symbols at most, not {size}."))


def check_limit(size: int, limit: int, message: str) -> None:
    if size > limit:
        raise bad_input(message, limit=number(limit), size=size)
