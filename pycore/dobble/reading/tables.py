"""A text as cells, each of which knows its line."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal, TypeAlias

from pycore.dobble.deck import usual_size
from pycore.dobble.missing import NamedCard
from pycore.errors import InputError
from pycore.language import number, tr

Unit: TypeAlias = Literal["line", "paragraph", "column", "card"]
Lines: TypeAlias = dict[int, str]  # Those that are not blank, by their numbers.

MAX_LINES = 40_000
MAX_CELLS = 1_500_000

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

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def symbols(self) -> NamedCard:
        return tuple(filter(None, self.cells))

    @property
    def symbol_lines(self) -> tuple[int, ...]:
        return tuple(compress(self.lines, self.cells))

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
        columns = enumerate(zip(*padded(rows), strict=True), 1)
        cards = tuple(CellRow(place, cells, lines) for place, cells in columns if any(cells))
        return CellTable(cards, "column", far_fetched=True, turned=tuple(rows))


@dataclass(frozen=True)
class MatrixParts:
    """Where a matrix has its marks, the lines that name its symbols, and what it left out."""

    columns: tuple[int, ...]
    naming_lines: tuple[int, ...]
    other_columns: tuple[int, ...]


def padded(rows: Sequence[CellRow]) -> list[tuple[str, ...]]:
    width = max((len(row.cells) for row in rows), default=0)
    return [row.cells + ("",) * (width - len(row.cells)) for row in rows]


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
    if lines > MAX_LINES:
        raise InputError(tr("A deck may have {limit} lines at most.", limit=number(MAX_LINES)))
    if lines * width > MAX_CELLS:
        raise InputError(tr("A deck may have {limit} cells at most.", limit=number(MAX_CELLS)))
