"""Reads lists of words as people type or save them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pycore.dobble.printing.wordlist.columns import filled_columns, likely_columns, named_columns
from pycore.dobble.printing.wordlist.formats import FORMATS, quoted, split_text
from pycore.dobble.printing.wordlist.headings import heads_files
from pycore.dobble.printing.wordlist.nested import JSON, is_json, split_json
from pycore.dobble.printing.wordlist.rows import body_of, without_repeats
from pycore.dobble.printing.wordlist.table import (
    MAX_COLUMNS,
    MAX_FACES,
    MAX_LIST_BYTES,
    MAX_SYMBOLS,
    MAX_WORD_LENGTH,
    Record,
    RecordTable,
    Row,
    WordChoices,
    lines_in,
    named,
    too_many,
)
from pycore.dobble.printing.wordlist.workbook import one_sheet, sheet_note, sheets_job
from pycore.errors import InputError
from pycore.files import check_size, decode
from pycore.jobs import finish
from pycore.language import plural, tr
from pycore.reading import Note, Reading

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

ANY_EXTENSION = ".*"  # "scan_1.*" names a picture's file, and is no word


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
        if error := _past_a_limit([*zip(self.used, self.rows, strict=True)]):
            raise error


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
    table = _table(text, chosen)
    has_columns = table.split == JSON or FORMATS[table.split].has_columns
    records, headings, notes = body_of(table, has_columns, chosen)
    columns = filled_columns(records)
    if chosen.columns:
        columns = named_columns(chosen.columns, headings, filled_columns(table.records))
    elif has_columns:
        columns, more = likely_columns(records, headings)
        notes += more
    files = {column for column, heading in enumerate(headings, 1) if heads_files(heading)}
    rows = [(record, _row(record, columns, files)) for record in records]
    if empty := lines_in(record for record, row in rows if not row):
        message = plural(
            "Line {lines} has no word in these columns.",
            "Lines {lines} have no word in these columns.",
            len(empty),
            lines=named(empty),
        )
        notes.append(Note(message, lines=empty))
    rows = [(record, row) for record, row in rows if row]
    if not _past_a_limit(rows):
        rows, repeats = without_repeats(rows, chosen)
        notes += repeats
    words = WordList(
        rows=tuple(row for _, row in rows),
        used=tuple(record for record, _ in rows),
        columns=tuple(columns),
        records=tuple(sorted([*table.records, *table.comments], key=lambda record: record.line)),
        headings=headings,
        split=table.split,
    )
    return Reading(words, (*table.notes, *notes))


def write_words(rows: Iterable[Row]) -> str:
    """A list as it could have been typed."""
    return "".join(f"{quoted(' = '.join(row))}\n" for row in rows)


def _table(text: str, choices: WordChoices) -> RecordTable:
    check_size(tr("The list of words"), len(text), MAX_LIST_BYTES)
    if choices.split not in (None, *FORMATS):
        raise InputError(f"split must be one of {', '.join(FORMATS)}.")
    text = decode(text)
    table = split_json(text) if is_json(text) and not choices.split else split_text(text, choices)
    for record in table.records:
        if any(record.cells[MAX_COLUMNS:]):
            raise InputError(
                tr(
                    "Line {line}: a table has {most} columns at most.",
                    line=record.line,
                    most=MAX_COLUMNS,
                )
            )
    return table


def _past_a_limit(rows: Sequence[tuple[Record, Row]]) -> InputError | None:
    for record, row in rows:
        if len(row) > MAX_FACES:
            return InputError(
                tr(
                    "Line {line}: a symbol has {most} faces at most.",
                    line=record.line,
                    most=MAX_FACES,
                )
            )
        if max(map(len, row)) > MAX_WORD_LENGTH:
            return InputError(
                tr(
                    "Line {line}: a word has {most} characters at most.",
                    line=record.line,
                    most=MAX_WORD_LENGTH,
                )
            )
    return too_many() if len(rows) > MAX_SYMBOLS else None


def _row(record: Record, columns: Sequence[int], files: set[int]) -> Row:
    cells = ((column, record.cell(column)) for column in columns)
    faces = (
        cell + ANY_EXTENSION if column in files and "." not in cell else cell
        for column, cell in cells
        if cell
    )
    return tuple(dict.fromkeys(faces))
