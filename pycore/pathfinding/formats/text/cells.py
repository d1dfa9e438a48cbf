"""Splitting lines into cells. A cell that takes several characters gets one that stands for it."""

import re
from collections import Counter
from collections.abc import Sequence

from pycore.errors import bad_input
from pycore.language import number
from pycore.pathfinding.formats.lines import (
    BLANK,
    EMPTY,
    MAX_LINE_LENGTH,
    NUMBER,
    MapLine,
    check_limit,
    is_prose,
    sample,
)
from pycore.pathfinding.formats.mapfile import Choices
from pycore.pathfinding.grid import MAX_SIDE

MAX_SYMBOLS = 10_000

_GLANCE = 1000  # characters
_QUOTED = re.compile(r"""\s*(["'`])((?:(?!\1).)*+)\1[\s,;+]*""")
_SPACED = re.compile(r"""'[^']'|"[^"]"|[^\s\[\]]+""")
_ONE_CELL = re.compile(rf"""[\["']*(?:.|{NUMBER.pattern}|[-+]?[\w.]*\w)[\]"']*""")
_INFINITY = re.compile(r"[-+]?(?:\w+\.)?(?:inf(?:inity)?|∞)", re.IGNORECASE)
_RULE = re.compile(r"[-:|\s]+")  # under the head of a Markdown table


class Cells(dict[str, str]):
    """The character for each cell as it is written. `words` leads back to those of several.

    `separator` is None in a drawing, where each character is a cell.
    """

    def __init__(
        self, lines: Sequence[MapLine], choices: Choices, separator: str | None = None
    ) -> None:
        self.words = {EMPTY: "empty"}
        self._characters = {"": EMPTY}
        texts = [line.text for line in sample(lines) if line.text.strip()]
        texts = [text for text in texts if not is_prose(text)] or texts
        self._is_quoted = _most(texts, [bool(_QUOTED.fullmatch(text)) for text in texts])
        texts = [self._unquoted(text) for text in texts]
        symbols = {choices.wall, *choices.legend}
        self.separator = separator or next(
            (each for each in "\t;,| " if each not in symbols and _separates(each, texts)), None
        )
        self.is_csv = self.separator == "," and not any(", " in text for text in texts)
        self._padding = "".join(set(",;\t") - symbols)

    def split(self, line: MapLine) -> MapLine:
        text = self._unquoted(line.text)
        check_limit(len(text), MAX_LINE_LENGTH)
        if self.separator is None:
            cells = text.rstrip(self._padding).expandtabs()
        else:
            cells = "".join(map(self.__getitem__, _fields(self.separator, text)))
        if (width := len(cells.strip(BLANK))) > MAX_SIDE and not is_prose(text):
            check_limit(width, MAX_SIDE + 1)
        return MapLine(line.number, cells)

    def __missing__(self, written: str) -> str:
        if len(self) > MAX_SYMBOLS:
            raise bad_input(
                "This is not a map: it has over {limit} symbols.", limit=number(MAX_SYMBOLS)
            )
        word = _plain(written)
        if len(word) != 1 and word not in self._characters:
            self._characters[word] = character = chr(ord(EMPTY) + len(self.words))
            self.words[character] = word
        self[written] = self._characters.get(word, word)
        return self[written]

    def _unquoted(self, text: str) -> str:
        quoted = self._is_quoted and _QUOTED.fullmatch(text)
        return quoted[2] if quoted else text


def _plain(written: str) -> str:
    """
    >>> [_plain(each) for each in (' "x"', "' '", "1.000e+00", "np.inf", "[212")]
    ['x', ' ', '1', 'inf', '212']
    """
    word = written.replace("−", "-").strip().strip("[]").strip()
    if len(word) > 1 and word[0] == word[-1] and word[0] in "\"'`":
        word = word[1:-1].strip() or word[1:-1][:1]
    if re.fullmatch("0x[0-9a-fA-F]{1,8}", word):
        return str(int(word, 16))
    if NUMBER.fullmatch(word):
        return f"{float(word) + 0:.12g}"
    return "inf" if _INFINITY.fullmatch(word) else word[:100]


def _fields(separator: str, text: str) -> list[str]:
    if separator == " ":
        return _SPACED.findall(text) if any(mark in text for mark in "\"'[]") else text.split()
    if separator == "|":
        return [] if _RULE.fullmatch(text) else text.strip().strip("|").split("|")
    return text.split(separator)


def _separates(separator: str, texts: Sequence[str]) -> bool:
    if separator in "\t;,":
        # A drawing that went through a spreadsheet has separators only at the ends of its lines.
        inner = [text.strip(" \t;,") for text in texts]
        pairs = zip(texts, inner, strict=True)
        return _most(texts, [separator in (a if len(b) < 2 else b) for a, b in pairs])
    rows = [row for text in texts if (row := _fields(separator, text[:_GLANCE]))]
    fields = {field.strip() for row in rows for field in row[: -1 if len(row) > 20 else None]}
    if separator == "|":
        is_even = len({text.count("|") for text in texts}) == 1
        return is_even and min(map(len, rows), default=0) > 1 and all(map(_is_cell, fields))
    lengths = Counter(len(text.strip()) for text in texts if " " in text.strip())
    has_solid_row = any(len(row) == 1 and lengths[len(row[0])] for row in rows)
    counts = Counter(min(len(row), 20) for row in rows)
    has_gaps = any("  " in text.strip() for text in texts) and len(counts) > 1
    return (
        _most(texts, [" " in text.strip() for text in texts])
        and all(map(_is_cell, fields))
        and not has_solid_row
        and (any(map(NUMBER.fullmatch, fields)) or not (has_gaps or fields == {"#"}))
    )


def _is_cell(field: str) -> bool:
    is_run = len(field) > 1 and field.isalpha() and len(set(field)) == 1
    return bool(_ONE_CELL.fullmatch(field)) and not is_run


def _most(texts: Sequence[str], truths: Sequence[bool]) -> bool:
    """Whether something is true of the lines that make up most of the text."""
    true = sum(len(text) for text, truth in zip(texts, truths, strict=True) if truth)
    return 2 * true > sum(map(len, texts))
