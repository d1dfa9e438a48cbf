"""A list of words as a table, before anything is chosen from it, and its limits."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from pycore.errors import bad_input
from pycore.files import MEGABYTE
from pycore.language import marked, number
from pycore.reading import Note

Row: TypeAlias = tuple[str, ...]  # the faces of one symbol

MAX_LIST_BYTES = MEGABYTE
MAX_SYMBOLS = 600
MAX_FACES = 4
MAX_WORD_LENGTH = 60
MAX_COLUMNS = 100
MAX_RECORDS = 2 * MAX_SYMBOLS  # with headings, comments and repeats


@dataclass(frozen=True)
class WordChoices:
    """What the user has decided. Lines and columns count from 1; `split` is one of `FORMATS`."""

    keep: Collection[int] = ()
    skip: Collection[int] = ()
    columns: Sequence[int | str] = ()
    split: str | None = None
    keep_numbers: bool = False


class Record(NamedTuple):
    """The cells of one symbol. A line may hold several records, and a record several lines."""

    lines: range
    cells: tuple[str, ...]

    @property
    def line(self) -> int:
        return self.lines[0]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if column <= len(self.cells) else ""


@dataclass(frozen=True)
class RecordTable:
    """`comments` are the lines that hold no words. `headings` are those that the format states."""

    split: str
    records: Sequence[Record]
    has_columns: bool = True
    comments: Sequence[Record] = ()
    headings: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()


def tidy(cell: str) -> str:
    if not cell.isprintable():
        cell = "".join(filter(_is_text, " ".join(cell.split())))
    return " ".join(cell.split())


def _is_text(character: str) -> bool:
    # Joiners shape Persian words and emoji.
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") or character in "\u200c\u200d"


def lines_in(records: Iterable[Record]) -> tuple[int, ...]:
    return tuple(sorted({line for record in records for line in record.lines}))


def check_count(records: int, limit: int = MAX_RECORDS) -> None:
    """Records may be more than symbols, but the user is told of symbols."""
    if records > limit:
        raise bad_input("A list may have {most} words at most.", most=number(MAX_SYMBOLS))


def check_columns(records: Iterable[Record]) -> None:
    too_wide = marked("Line {line}: a table has {most} columns at most.")
    if record := next((record for record in records if any(record.cells[MAX_COLUMNS:])), None):
        raise bad_input(too_wide, line=record.line, most=MAX_COLUMNS)


def check_symbols(symbols: Sequence[tuple[Record, Row]]) -> None:
    too_many = marked("Line {line}: a symbol has {most} faces at most.")
    too_long = marked("Line {line}: a word has {most} characters at most.")
    for record, row in symbols:
        if len(row) > MAX_FACES:
            raise bad_input(too_many, line=record.line, most=MAX_FACES)
        if max(map(len, row)) > MAX_WORD_LENGTH:
            raise bad_input(too_long, line=record.line, most=MAX_WORD_LENGTH)
    check_count(len(symbols), MAX_SYMBOLS)
