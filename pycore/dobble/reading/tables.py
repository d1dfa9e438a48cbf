"""Every way in which a text might be a table. Which of them is a deck is decided elsewhere."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby, repeat
from typing import Literal, TypeAlias

from pycore.dobble.reading.nested import json_cards
from pycore.errors import InputError
from pycore.language import number, tr

Unit: TypeAlias = Literal["line", "column", "card"]

MAX_LINES = 40_000
MAX_CELLS = 1_500_000

CARD_WORDS = r"(?:cards?|karten?|cartes?|cartas?|kaart(?:en)?)"

_SEPARATORS = ("\t", ";", "|", ",")
_RULE = re.compile(r"[-=_+|:*~\s─-╿]*|\s*```.*|sep=.")
_COMMENT = re.compile(r"(?:^|\s)(?:#+\s|#[A-Z]?[a-z]|//|<-|←|--\s|%\s).*|\s\([^()]*\)\s*$")
_NUMBERED = re.compile(rf"\b({CARD_WORDS}|symbole?s?|picture|image|bild) +(?=#?\d)", re.IGNORECASE)
_LABEL = re.compile(
    r" *(?:[-*•] +(?=\w\w|[^\s,]{1,20},))?"  # a bullet
    r"(?:([^,;:|\t]{1,40}):\s"  # Anna's card:
    r"|(#?\d+)(?:[.)]\s|:)"  # 12.
    rf"|({CARD_WORDS}\W?#?\d+) ?[-–=:])?",  # Card 12 =
    re.IGNORECASE,
)
_IN_BRACKETS = re.compile(r"[\[({]([^][(){}]+)")
_WORD = re.compile(r'"[^"]*"|[^ \t]+')
_CHARACTER = re.compile("[\U0001f1e6-\U0001f1ff]{2}|\\S(?:[\ufe0f\u20e3🏻-🏿]|\u200d.)*")
_WRAPPING = " ,;\t\xa0\"'“”„‘’[]{}"  # noqa: RUF001


@dataclass(frozen=True)
class Row:
    """The cells of a line, or of a column. `place` counts from 1."""

    place: int
    cells: tuple[str, ...]
    label: str = ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass(frozen=True)
class Table:
    """`far_fetched` is set where ordinary text would give such a table, too."""

    rows: tuple[Row, ...]
    unit: Unit = "line"
    far_fetched: bool = False

    def transposed(self) -> "Table":
        """The columns, leaving out titles and notes that span less than half of them."""
        filled = [row.filled for row in self.rows]
        usual = sorted(filled)[len(filled) // 2]
        rows = [row for row, count in zip(self.rows, filled, strict=True) if 2 * count > usual]
        columns = enumerate(zip(*padded(rows), strict=True), 1)
        return Table(tuple(Row(*column) for column in columns if any(column[1])), "column", True)


def padded(rows: list[Row]) -> list[tuple[str, ...]]:
    width = max((len(row.cells) for row in rows), default=0)
    return [row.cells + ("",) * (width - len(row.cells)) for row in rows]


def tables(text: str) -> Iterator[Table]:
    """The likeliest first."""
    if (cards := json_cards(text)) is not None:
        yield Table(_limited(Row(*card) for card in enumerate(cards, 1)), "card")
        return
    _check_size(text.count("\n") + 1, 1)
    lines = _NUMBERED.sub("\\1\xa0", text).replace("│", "|").split("\n")
    # A quick look first spares the long lines of a matrix the slow pattern.
    uncommented = [_COMMENT.sub("", s) if re.search("[#/<←%(-]", s) else s for s in lines]
    for version in [uncommented] if uncommented == lines else [uncommented, lines]:
        for split in _splitters(text):
            yield Table(_limited(_rows(version, split)))
    yield _paragraphs(lines)
    yield _bracketed(text)
    if len(re.findall(r"[^\s,;|]+", text)) <= 2 * sum(map(bool, lines)):
        yield Table(_limited(_rows(lines, _CHARACTER.findall)), far_fetched=True)


def _splitters(text: str) -> Iterator[Callable[[str], list[str]]]:
    present = [separator for separator in _SEPARATORS if separator in text]
    yield from (partial(_fields, separator) for separator in present)
    for pattern in (r" [-–/+&·•] ", "  +", "[/+:·、，；،]"):  # noqa: RUF001
        if re.search(pattern, text):
            yield re.compile(pattern).split
    yield _WORD.findall
    if present:
        yield re.compile("[\t;|,]| (?:and|und) ").split
        yield re.compile("[\t;|, ]+").split
        yield lambda line: _fields(next((s for s in present if s in line), " "), line)


def _fields(separator: str, line: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # A cell too long for any symbol.
        return []


def _rows(lines: list[str], split: Callable[[str], list[str]]) -> Iterator[Row]:
    for place, line in enumerate(lines, 1):
        if not _RULE.fullmatch(line) and (label := _LABEL.match(line)):
            cells = split(_unbracketed(line[label.end() :]))
            name = "".join(label.groups(""))
            yield Row(place, tuple(map(str.strip, cells, repeat(_WRAPPING))), name)


def _limited(rows: Iterable[Row]) -> tuple[Row, ...]:
    kept: list[Row] = []
    width = 0
    for row in rows:
        kept.append(row)
        _check_size(len(kept), width := max(width, len(row.cells)))
    return tuple(kept)


def _check_size(lines: int, width: int) -> None:
    if lines > MAX_LINES:
        raise InputError(tr("A deck may have {limit} lines at most.", limit=number(MAX_LINES)))
    if lines * width > MAX_CELLS:
        raise InputError(tr("A deck may have {limit} cells at most.", limit=number(MAX_CELLS)))


def _unbracketed(line: str) -> str:
    """Programs print a card as (1, 2, 3), and in a list of cards a comma follows."""
    bare = line.strip(" ,[]")
    is_one_pair = bare.startswith("(") and bare.endswith(")") and ") (" not in bare
    return bare[1:-1] if is_one_pair else line


def _bracketed(text: str) -> Table:
    """A card in each pair of brackets, wherever the lines end: a deck as a program prints it."""
    cards = (found[1].split(",") for found in _IN_BRACKETS.finditer(text) if "," in found[1])
    cells = (tuple(cell.strip(_WRAPPING + "\n") for cell in card) for card in cards)
    return Table(_limited(Row(*card) for card in enumerate(cells, 1)), "card", far_fetched=True)


def _paragraphs(lines: list[str]) -> Table:
    """A symbol to a line, and an empty line between cards."""
    rows = []
    for is_gap, group in groupby(enumerate(lines, 1), lambda line: bool(_RULE.fullmatch(line[1]))):
        if not is_gap:
            places, cells = zip(*group, strict=True)
            rows.append(Row(places[0], tuple(cell.strip(_WRAPPING + "-*•:") for cell in cells)))
    return Table(_limited(rows), far_fetched=True)
