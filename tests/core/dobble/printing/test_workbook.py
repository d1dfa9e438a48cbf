import io
import zipfile
from contextlib import suppress
from datetime import date, datetime, time

import openpyxl
import pytest

from pycore.dice import Dice
from pycore.dobble.printing.wordlist import read_words
from pycore.errors import InputError


def workbook(**sheets):
    """A cell is a value, or a value with its number format."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, form = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(line, column, value).number_format = form
    book.save(file)
    return file.getvalue()


def changed(data, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part.endswith(name) else old.read(part))
    return file.getvalue()


PAIRS = workbook(Unit=[["dog", "Hund"], ["cat", "Katze"]])


def test_lines_are_the_rows_of_the_first_sheet_with_words():
    data = workbook(
        hidden=[["x"]],
        Animals=[["Class 3b"], [], [None, "English", "German"], [None, "dog", 'der "Hund",\n-e']],
        Food=[["salt, pepper"], ["tea"]],
    )
    reading = read_words(data)
    assert reading.value.rows == (("dog", 'der "Hund", -e'),)
    sheets, headings = reading.notes
    assert ([other.value for other in sheets.overrides], headings.lines) == (["Food"], (1, 3))
    for sheet in "food", 2:
        reading = read_words(data, sheet=sheet)
        assert (reading.value.rows, reading.notes) == ((("salt, pepper",), ("tea",)), ())
    with pytest.raises(InputError, match=r"no sheet 3.* Animals, Food"):
        read_words(data, sheet=3)


def test_dates_and_numbers_are_as_the_sheet_shows_them():
    day = date(2025, 10, 3)
    cells = {
        "56": 56.0,
        "0.3": 0.1 + 0.2,
        "13%": (0.125, "0%"),
        "1,234.50 €": (1234.5, "#,##0.00\\ [$€-407]"),
        "007": (7, "000"),
        "3/4": (0.75, "# ?/?"),
        "5 kg": (5, '0 "kg"'),
        "03.10.2025": (day, "dd\\.mm\\.yyyy"),
        "3. Oktober": (day, "[$-407]d\\.\\ mmmm;@"),
        "3 Oct 2025": (day, "mm-dd-yy"),
        "9:05": (time(9, 5), "h:mm"),
        "Friday 2:30 PM": (datetime(2025, 10, 3, 14, 30), "dddd h:mm AM/PM"),
    }
    rows = read_words(workbook(A=[[cell] for cell in cells.values()])).value.rows
    assert [word for (word,) in rows] == list(cells)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "Save it as .xlsx"),
        (PAIRS.replace(b"xl/workbook.xml", b"the/content.xml"), "Save it as .xlsx"),
        (PAIRS[:900], "damaged"),
        (changed(PAIRS, "sheet2.xml", lambda xml: xml + b" " * 11_000_000), "limit of 10 MB"),
        (
            changed(PAIRS, "sheet2.xml", lambda xml: xml.replace(b'r="2"', b'r="999999999"')),
            "cells",
        ),
        (workbook(A=[[number] for number in range(601)]), "600 words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, complaint):
    with pytest.raises(InputError, match=complaint):
        read_words(data)


def test_a_damaged_workbook_is_read_or_refused():
    dice, read = Dice(0), 0

    def damage(xml):
        place = int(dice.uniform(0, len(xml)))
        return xml[:place] + b"7" + xml[place + 1 :]

    for part in ["sheet2.xml", "workbook.xml", "styles.xml"] * 20:
        with suppress(InputError):
            read += bool(read_words(changed(PAIRS, part, damage)).value.rows)
    assert 15 < read < 60
