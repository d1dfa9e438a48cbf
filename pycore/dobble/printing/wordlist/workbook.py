"""The text in a file: of each sheet if it is a workbook, with a line for each row."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Mapping
from typing import Any

from pycore.dobble.printing.wordlist.cells import as_shown
from pycore.dobble.printing.wordlist.formats import quoted
from pycore.dobble.printing.wordlist.table import MAX_LIST_BYTES, tidy
from pycore.errors import InputError, bad_input
from pycore.files import MEGABYTE, check_size, decode, zip_member
from pycore.jobs import Job
from pycore.language import Message, number, tr
from pycore.reading import Note, Override, excerpt, listed

MAX_WORKBOOK = 10 * MEGABYTE  # packed, and its XML unpacked
MAX_CELLS = 2_000_000  # with the empty ones before and between the others

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_SHEETS_OFFERED = 12


def sheets_job(data: bytes | str) -> Job[dict[str, str]]:
    """By their names, those that are neither empty nor hidden. A text file is one, named ""."""
    if isinstance(data, str) or not data.startswith((_ZIP, _OLD_OFFICE)):
        check_size(tr("The list of words"), len(data), MAX_LIST_BYTES)
        return {"": decode(data)}
    check_size(tr("The workbook"), len(data), MAX_WORKBOOK)
    if data.startswith(_OLD_OFFICE):
        raise _other_format()
    import openpyxl  # On the page only the worker has it.

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it lacks
            book = openpyxl.load_workbook(_unpacked(data), read_only=True, data_only=True)
            sheets = _texts(sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged file causes.
        raise bad_input("This workbook is damaged and cannot be read.") from error
    yield 1
    return sheets or {"": ""}


def one_sheet(sheets: Mapping[str, str], sheet: int | str | None) -> str:
    """The text of the sheet with this name or number, or else of the first."""
    known = {str(place): text for place, text in enumerate(sheets.values(), 1)}
    known |= {name.casefold(): text for name, text in sheets.items()}
    if (text := known.get(str(sheet).casefold()) if sheet else next(iter(sheets.values()))) is None:
        raise bad_input(
            "There is no sheet {name}. Those with words are: {sheets}",
            name=excerpt(str(sheet)),
            sheets=listed(sheets) or "–",
        )
    return text


def sheet_note(sheets: Mapping[str, str], name: str | None = None) -> Note | None:
    """Offers the sheets other than this one, or than the first."""
    name = name or next(iter(sheets))
    if not (others := [other for other in sheets if other != name]):
        return None
    overrides = (
        Override(Message("Read “{name}”", name=other), "sheet", other)
        for other in others[:_MAX_SHEETS_OFFERED]
    )
    return Note(Message("Only the sheet “{name}” is read.", name=name), tuple(overrides))


def _other_format() -> InputError:
    return bad_input(
        "This kind of file cannot be read. Save it as .xlsx without a password, or as CSV,"
        " or copy its words into a text."
    )


def _unpacked(data: bytes) -> io.BytesIO:
    """Its XML alone."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file, "w") as copy:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if not any(part.filename.startswith("xl/workbook") for part in parts):
            raise _other_format()
        check_size(tr("The unpacked workbook"), sum(p.file_size for p in parts), MAX_WORKBOOK)
        for part in parts:
            copy.writestr(part.filename, zip_member(archive, part.filename, MAX_WORKBOOK))
    return file


def _texts(sheets: Iterable[Any]) -> dict[str, str]:
    texts, cells, size = {}, 0, 0
    for sheet in sheets:
        sheet.reset_dimensions()  # What a sheet says of its size is often wrong.
        lines = []
        for row in sheet.iter_rows():
            shown = ("" if c.value is None else as_shown(c.value, c.number_format) for c in row)
            lines.append(
                "\t".join(quoted(tidy(text)) if text else "" for text in shown).rstrip("\t")
            )
            cells, size = cells + len(row) + 1, size + len(lines[-1])
            if cells > MAX_CELLS or size > MAX_WORKBOOK:
                raise bad_input("This workbook has more than {most} cells.", most=number(MAX_CELLS))
        # With a tab in every line, no other mark is taken for what divides the columns.
        if any("\t" in line for line in lines):
            lines = [line if "\t" in line or not line else f"{line}\t" for line in lines]
        if text := "\n".join(lines).rstrip("\n"):
            texts[tidy(sheet.title)] = decode(text) + "\n"
    return texts
