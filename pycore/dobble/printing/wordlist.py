"""Reads lists of words as people type or save them."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from pycore.errors import InputError
from pycore.files import MEGABYTE, decode
from pycore.language import number, tr

Row: TypeAlias = tuple[str, ...]  # the faces of one symbol

LARGEST_LIST = MEGABYTE
MOST_SYMBOLS = 600
MOST_FACES = 4
LONGEST_WORD = 60

_NOISE = re.compile(r"#\s.*|#[a-z ]+:.*|sep=.|```.*|[-=_+|:;,\s]{3,}|[;,|]*")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+(?=[^\W\d])")
_DASH = re.compile(r"(?<=[^\s\d]) +(?:[-–—→]|->) +(?=[^\s\d])")
_EQUALS = re.compile(r"(?<=[^=<>])=(?=[^=<>])")
_DELIMITERS = "\t;|,；，、،"  # noqa: RUF001
_QUOTED_CELL = re.compile(r'(?<![^\n\t;,])"[^"]{0,200}"(?![^\n\t;,])')
_REMARKS = re.compile("remarks?|notes?|comments?|bemerkung(en)?|notiz(en)?", re.IGNORECASE)
_HEADING = re.compile(
    r"#|nr\.?|no\.|words?|wort|wörter|terms?|begriff|names?|symbole?s?|vocabulary|vokabeln?"
    r"|translation|übersetzung|pictures?|bild|files?|datei|englisc?h|german|deutsch"
    r"|french|français|französisch|spanisc?h|español|latin|latein|italian|italienisch",
    re.IGNORECASE,
)


def read_words(data: bytes | str) -> list[Row]:
    r"""A row for each symbol, with a word for each of its faces.

    >>> read_words("dog, cat, ice cream")
    [('dog',), ('cat',), ('ice cream',)]
    >>> read_words("English;Deutsch\ndog;Hund\ncat;Katze")
    [('dog', 'Hund'), ('cat', 'Katze')]
    """
    lines = _lines(decode(data))
    _check_count(len(lines))
    rows = _table(lines) or _listed(lines)
    _check_count(len(rows))
    found = [_checked(place, cells) for place, cells in rows]
    return [row for row in found if row]


def write_words(rows: Iterable[Row]) -> str:
    """A list as it could have been typed."""
    lines = (" = ".join(row) for row in rows)
    return "".join(f"{_quoted(line)}\n" for line in lines)


def _quoted(line: str) -> str:
    return '"{}"'.format(line.replace('"', '""')) if _delimiter(line) or line[:1] == '"' else line


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold words, with their numbers. A title stands alone above a gap."""
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = [
        (place, _BULLET.sub("", line.strip(" ")))
        for place, line in enumerate(text.split("\n"), 1)
        if not _NOISE.fullmatch(line.strip())
    ]
    places = [place for place, _ in lines[:4]]
    if len(places) == 4 and places[0] + 1 < places[1] and places[1] + 2 == places[3]:
        title = lines[0][1].strip(_DELIMITERS)
        if not (_delimiter(title) or _EQUALS.search(title)):
            del lines[0]
    return lines[1:] if lines[1:] and _is_heading(lines[0][1].strip(f'"{_DELIMITERS}')) else lines


def _is_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(text) or _REMARKS.fullmatch(text))


def _table(lines: list[tuple[int, str]]) -> list[tuple[int, list[str]]] | None:
    """A symbol to a line, if most lines are divided in the same way into a few faces."""
    if len(lines) < 2 or 2 * sum("=" in text for _, text in lines) > len(lines):
        return None
    for delimiter in _DELIMITERS:
        rows = [(place, _cells(text, delimiter)) for place, text in lines]
        widths = sorted(sum(map(bool, cells)) for _, cells in rows)
        if 1 < widths[len(rows) // 3] <= widths[-1] <= MOST_FACES:
            return _without_labels(rows)
    return None


def _listed(lines: list[tuple[int, str]]) -> list[tuple[int, list[str]]]:
    """Any number of symbols to a line. Headings may remain above one filled column."""
    if lines[1:] and all(_is_heading(face) for faces in _symbols(lines[0][1]) for face in faces):
        lines = lines[1:]
    return [(place, faces) for place, text in lines for faces in _symbols(text)]


def _symbols(text: str) -> list[list[str]]:
    """The symbols in one line. In "1,5 = 3/2" the comma divides nothing."""
    cells = [cell for cell in _cells(text, _delimiter(text)) if cell]
    if "=" in text and not all("=" in cell for cell in cells):
        cells = [text]
    return [_faces(cell) for cell in cells]


def _without_labels(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Drops a title, the columns' headings, and columns with remarks or with the rows' numbers."""
    for start, (_, headings) in enumerate(rows[:4]):
        if sum(map(_is_heading, headings)) > 1:
            unwanted = {column for column, text in enumerate(headings) if _REMARKS.fullmatch(text)}
            rows = [
                (place, [cell for column, cell in enumerate(cells) if column not in unwanted])
                for place, cells in rows[start + 1 :]
            ]
            break
    # Numbers beside just one word are that word's other face: 1 = one.
    counted = all(cells[:1] == [str(n)] for n, (_, cells) in enumerate(rows, 1))
    if counted and all(sum(map(bool, cells)) > 2 for _, cells in rows):
        return [(place, cells[1:]) for place, cells in rows]
    return rows


def _delimiter(text: str) -> str:
    return next((delimiter for delimiter in _DELIMITERS if delimiter in text), "")


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=delimiter or "\t", skipinitialspace=True))
    except csv.Error:  # a cell longer than any word
        cells = [text]
    return [cell.strip() for cell in cells]


def _faces(text: str) -> list[str]:
    return [face.strip() for face in (_EQUALS if "=" in text else _DASH).split(text)]


def _checked(place: int, cells: list[str]) -> Row:
    words = ("".join(filter(_is_text, " ".join(cell.split()))).strip() for cell in cells)
    row = tuple(dict.fromkeys(word for word in words if word))
    if len(row) > MOST_FACES:
        message = tr("Line {line}: a symbol has {most} faces at most.", line=place, most=MOST_FACES)
        raise InputError(message)
    if any(len(word) > LONGEST_WORD for word in row):
        raise InputError(
            tr("Line {line}: a word has {most} characters at most.", line=place, most=LONGEST_WORD)
        )
    return row


def _is_text(character: str) -> bool:
    # Joiners shape Persian words and emoji.
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") or character in "\u200c\u200d"


def _check_count(count: int) -> None:
    if count > MOST_SYMBOLS:
        raise InputError(tr("A list may have {most} words at most.", most=number(MOST_SYMBOLS)))
