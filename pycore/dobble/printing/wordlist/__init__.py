"""Reads lists of words as people type or save them.

`workbook` gets the text out of a file. `lines` and `formats`, or `nested` for JSON, make a table of
it. `rows` selects the symbols from the table, with the help of `headings` and `columns`.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pycore.dobble.printing.wordlist.formats import FORMATS, quoted, split_text
from pycore.dobble.printing.wordlist.nested import is_json, split_json
from pycore.dobble.printing.wordlist.rows import ANY_EXTENSION, Selection
from pycore.dobble.printing.wordlist.table import (
    MAX_FACES,
    MAX_LIST_BYTES,
    MAX_SYMBOLS,
    MAX_WORD_LENGTH,
    Record,
    Row,
    WordChoices,
    check_columns,
    check_symbols,
)
from pycore.dobble.printing.wordlist.workbook import one_sheet, sheet_note, sheets_job
from pycore.errors import InputError
from pycore.files import check_size, decode
from pycore.jobs import finish
from pycore.language import tr
from pycore.reading import Reading

__all__ = [
    "ANY_EXTENSION",
    "MAX_FACES",
    "MAX_LIST_BYTES",
    "MAX_SYMBOLS",
    "MAX_WORD_LENGTH",
    "Row",
    "WordList",
    "read_table",
    "read_words",
    "write_words",
]


@dataclass(frozen=True)
class WordList:
    """`rows` are the symbols, from the `used` records' `columns`. `records` is the whole table."""

    rows: tuple[Row, ...]
    used: tuple[Record, ...]
    columns: tuple[int, ...]
    records: tuple[Record, ...]
    headings: tuple[str, ...]
    split: str

    def check(self) -> None:
        check_symbols([*zip(self.used, self.rows, strict=True)])


def read_words(
    data: bytes | str, *, sheet: int | str | None = None, **choices: Any
) -> Reading[WordList]:
    r"""A text or a workbook. `choices` are the fields of `WordChoices`.

    >>> read_words("dog, cat, ice cream").value.rows
    (('dog',), ('cat',), ('ice cream',))
    >>> reading = read_words("English;Deutsch\ndog;Hund\ncat;Katze", columns=["Deutsch"])
    >>> reading.value.rows, [note.lines for note in reading.notes]
    ((('Hund',), ('Katze',)), [(1,)])
    """
    sheets = finish(sheets_job(data))
    reading = read_table(one_sheet(sheets, sheet), **choices)
    reading.value.check()
    note = None if sheet else sheet_note(sheets)
    return Reading(reading.value, (note, *reading.notes)) if note else reading


def read_table(text: str, **choices: Any) -> Reading[WordList]:
    """Not yet checked, so that the page can show a table in which something must be left out."""
    chosen = WordChoices(**choices)
    chosen = replace(chosen, keep=frozenset(chosen.keep), skip=frozenset(chosen.skip))
    check_size(tr("The list of words"), len(text), MAX_LIST_BYTES)
    if chosen.split not in (None, *FORMATS):
        raise InputError(f"split must be one of {', '.join(FORMATS)}.")
    text = decode(text)
    table = split_json(text) if is_json(text) and not chosen.split else split_text(text, chosen)
    check_columns(table.records)
    selection = Selection(table, chosen)
    with suppress(InputError):  # A list that is past a limit is shown whole.
        check_symbols(selection.symbols)
        selection.drop_repeats()
    words = WordList(
        rows=tuple(row for _, row in selection.symbols),
        used=tuple(record for record, _ in selection.symbols),
        columns=tuple(selection.columns),
        records=tuple(sorted([*table.records, *table.comments], key=lambda record: record.line)),
        headings=selection.headings,
        split=table.split,
    )
    return Reading(words, tuple(selection.notes))


def write_words(rows: Iterable[Row]) -> str:
    """A list as it could have been typed."""
    return "".join(f"{quoted(' = '.join(row))}\n" for row in rows)
