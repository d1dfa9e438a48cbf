"""Every way in which a text might be a table. Which of them is a deck is decided elsewhere."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pycore.errors import InputError
from pycore.language import number, tr

MAX_LINES = 40_000
MAX_CELLS = 1_500_000

CARD_WORDS = r"(?:cards?|karten?|cartes?|cartas?|kaart(?:en)?)"

_SEPARATORS = ("\t", ";", "|", ",")
_RULE = re.compile(r"[-=_+|:*~\s─-╿]*|\s*```.*|sep=.")
_COMMENT = re.compile(r"(?:^|\s)(?:#+\s|#[A-Z]?[a-z]|//|<-|←|--\s|%\s).*|\s\([^()]*\)\s*$")
_NUMBERED = re.compile(rf"\b({CARD_WORDS}|symbole?s?) +(?=#?\d)", re.IGNORECASE)
_LABEL = re.compile(
    r" *(?:[-*•] +(?=\w\w))?"  # a bullet
    r"(?:([^,;:|\t]{1,40}):\s"  # Anna's card:
    r"|(#?\d+)(?:[.)]\s|:)"  # 12.
    rf"|({CARD_WORDS}\W?#?\d+) ?[-–=:])?",  # Card 12 =
    re.IGNORECASE,
)
_WORD = re.compile(r'"[^"]*"|[^ \t]+')
_CHARACTER = re.compile("[\U0001f1e6-\U0001f1ff]{2}|\\S(?:[\ufe0f\u20e3🏻-🏿]|\u200d.)*")
_WRAPPING = " \t\xa0\"'“”„‘’[]{}"  # noqa: RUF001


@dataclass(frozen=True)
class Row:
    """The cells of a line, or of a column. `place` counts from 1."""

    place: int
    cells: tuple[str, ...]
    label: str = ""


@dataclass(frozen=True)
class Table:
    """`far_fetched` is set where ordinary text would give such a table, too."""

    rows: tuple[Row, ...]
    unit: str = "line"
    far_fetched: bool = False

    def transposed(self) -> "Table":
        """The columns, leaving out titles and notes that span less than half of them."""
        filled = [sum(map(bool, row.cells)) for row in self.rows]
        usual = sorted(filled)[len(filled) // 2]
        rows = [row for row, count in zip(self.rows, filled, strict=True) if 2 * count > usual]
        columns = enumerate(zip(*padded(rows), strict=True), 1)
        return Table(tuple(Row(*column) for column in columns if any(column[1])), "column", True)


def padded(rows: list[Row]) -> list[tuple[str, ...]]:
    width = max((len(row.cells) for row in rows), default=0)
    return [row.cells + ("",) * (width - len(row.cells)) for row in rows]


def tables(text: str) -> Iterator[Table]:
    """The likeliest first."""
    if (nested := _json_table(text)) is not None:
        yield nested
        return
    lines = _NUMBERED.sub("\\1\xa0", text).replace("│", "|").split("\n")
    if len(lines) > MAX_LINES:
        raise InputError(tr("A deck may have {limit} lines at most.", limit=number(MAX_LINES)))
    uncommented = [_COMMENT.sub("", line) for line in lines]
    for version in [uncommented] if uncommented == lines else [uncommented, lines]:
        for split in _splitters(text):
            yield _table(version, split)
    yield _paragraphs(lines)
    yield Table(_table(lines, _CHARACTER.findall).rows, far_fetched=True)


def _splitters(text: str) -> Iterator[Callable[[str], list[str]]]:
    present = [separator for separator in _SEPARATORS if separator in text]
    yield from (partial(_fields, separator) for separator in present)
    for pattern in (r" [-–/+&·•] ", "  +", "[/+:·、，；]"):  # noqa: RUF001
        if re.search(pattern, text):
            yield re.compile(pattern).split
    yield _WORD.findall
    if present:
        yield re.compile("[\t;|,]").split
        yield re.compile("[\t;|, ]+").split
        yield lambda line: _fields(next((s for s in present if s in line), " "), line)


def _fields(separator: str, line: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # A cell too long for any symbol.
        return []


def _table(lines: list[str], split: Callable[[str], list[str]]) -> Table:
    rows: list[Row] = []
    width = 0
    for place, line in enumerate(lines, 1):
        if not _RULE.fullmatch(line) and (label := _LABEL.match(line)):
            cells = split(_unbracketed(line[label.end() :]))
            width = max(width, len(cells))
            if width * (len(rows) + 1) > MAX_CELLS:
                raise InputError(
                    tr("A deck may have {limit} cells at most.", limit=number(MAX_CELLS))
                )
            name = "".join(label.groups(""))
            rows.append(Row(place, tuple(cell.strip(_WRAPPING) for cell in cells), name))
    return Table(tuple(rows))


def _unbracketed(line: str) -> str:
    """Programs print a card as (1, 2, 3), and in a list of cards a comma follows."""
    bare = line.strip(" ,[]")
    return bare[1:-1] if bare.startswith("(") and bare.endswith(")") else line


def _paragraphs(lines: list[str]) -> Table:
    """A symbol to a line, and an empty line between cards."""
    rows = []
    for is_gap, group in groupby(enumerate(lines, 1), lambda line: bool(_RULE.fullmatch(line[1]))):
        if not is_gap:
            places, cells = zip(*group, strict=True)
            rows.append(Row(places[0], tuple(cell.strip(_WRAPPING + "-*•,:") for cell in cells)))
    return Table(tuple(rows), far_fetched=True)


def _json_table(text: str) -> Table | None:
    bare = re.sub(r"(?m)^ *(?://|```).*", "", text)
    if not bare.lstrip().startswith(("[", "{")):
        return None
    try:
        value = json.loads(re.sub(r",(?=\s*[\]}])", "", bare), parse_int=str, parse_float=str)
    except RecursionError:
        raise InputError(tr("This JSON is nested too deeply to be a deck.")) from None
    except json.JSONDecodeError as error:
        if (
            not re.match(r'\s*(?:\{\s*"[^"]*"\s*:|\[\s*[\[{]\s*")', bare)
            or error.msg == "Extra data"
        ):
            return None  # Cards as a program prints them, which are read line by line.
        raise InputError(
            tr("The JSON is broken in line {line}: {why}.", line=error.lineno, why=error.msg)
        ) from error
    cards = enumerate(_json_cards(value), 1)
    return Table(tuple(Row(place, _json_cells(card)) for place, card in cards), "card")


def _json_cards(value: object) -> list[object]:
    """A list of cards, or cards by their labels, perhaps inside objects that say more."""
    while isinstance(value, dict):
        nested = [item for item in value.values() if isinstance(item, dict | list)]
        lists = [item for item in nested if any(map(_has_parts, _items(item)))]
        if "cards" not in value and (not lists or len(lists) > 2):
            return list(nested)
        value = value["cards"] if "cards" in value else max(lists, key=len)
    return _items(value)


def _json_cells(card: object) -> tuple[str, ...]:
    if isinstance(card, str):
        return tuple(map(str.strip, card.split("," if "," in card else None)))
    if isinstance(card, dict):
        lists = [item for item in card.values() if isinstance(item, list)]
        card = card.get("symbols") or max(lists, key=len, default=card)
    names = (
        item.get("name", item.get("id")) if isinstance(item, dict) else item
        for item in _items(card)
    )
    return tuple(_printable(name) if isinstance(name, str | bool) else "" for name in names)


def _printable(name: str | bool) -> str:
    """JSON can spell half of a character, which no file or terminal can hold."""
    return str(name).encode(errors="replace").decode().strip()


def _items(value: object) -> list[object]:
    return (
        list(value.values())
        if isinstance(value, dict)
        else value
        if isinstance(value, list)
        else []
    )


def _has_parts(value: object) -> bool:
    return isinstance(value, dict | list)
