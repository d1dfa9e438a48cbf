"""Matrices in source code: lists of rows or of strings, rows in one bracket or one string."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.pathfinding.formats.lines import (
    GLANCE,
    MAX_LINES,
    MapLine,
    MapText,
    check_limit,
    is_prose,
)
from pycore.pathfinding.grid import MAX_SIDE

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_STRINGS = re.compile(_STRING)
# Taking the strings in one go keeps this quick where every cell is one.
_COMMENT = re.compile(
    rf"""((?:[^"'#%/]++|{_STRING})++)|/\*.*?(?:\*/|\Z)|(?://|[#%])[^\n]*+""", re.S
)
_INNERMOST = re.compile(rf"""[\[{{(]((?:[^\[\]{{}}()"']++|{_STRING})*+)[\]}})]""")
_CELL = rf"(?:{_STRING}|[-+]?+[\w.]++(?:[-+][0-9]++)?+)"
_CELLS = re.compile(rf"\s*+{_CELL}(?:[\s,;]*+{_CELL}){{0,20}}+(?:[\s,;]*+\Z|[\s,;]++{_CELL})")
_BETWEEN_ROWS = re.compile(r"(?:--.*+|[-\s,;])*+(?:c|list|vec!|[\w.]*[oO]f|new \w+ ?\[\] ?)?")
_INDEX = re.compile(r"(?<=[\w\])]).\w*+[\])]|\(\w*+\)")
_ROW_IN_BRACKET = re.compile(r"[^\s,;][^;\n]*+")
_LONG_STRING = re.compile(r"""[=(] *+r?("{3}|'{3}|`|")\\?((?:[^"'`\n]*+\n){2,}+[^"'`\n]*+)\1""")
_LINE = re.compile(r"^[^\S\n]*+\S.*|\S.*", re.MULTILINE)
_SHORTENED = re.compile(r"\w[.,]? +\.\.\.,? +-?\w")
_NO_SYNTAX = re.compile(r"""[^][{}()\s,;"'`]""")


class _Span(NamedTuple):
    start: int
    end: int


def matrices(draft: MapText) -> list[list[MapLine]]:
    """The rows of each matrix, without brackets. If there is one, the other lines are noted."""
    text = re.sub(r"float\(.inf.\)", "inf", "\n".join(draft.written.values()))
    if not (found := _long_strings(text)) and 0 < sum(map(text.count, "[{(")) < MAX_LINES:
        text = _COMMENT.sub(_without_comment, text, 4 * MAX_LINES)
        found = [rows for chain in _chains(text) if (rows := _rows(text, chain))]
        found = [rows for rows in found if not _is_list(text, rows)] or found
    if not found:
        return []
    check_limit(max(map(len, found)), MAX_SIDE)
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def place(offset: int) -> int:
        return bisect_right(starts, offset) - 1

    used = {
        at for rows in found for row in rows for at in range(place(row.start), place(row.end) + 1)
    }
    if 2 * sum(len(draft.lines[at].text) for at in used) < _drawn_length(draft, used):
        return []
    others = (line for at, line in enumerate(draft.lines) if at not in used)
    draft.leave_out(
        [line.number for line in others if _NO_SYNTAX.search(line.text)], could_be_rows=False
    )
    return [
        [MapLine(draft.lines[place(row.start)].number, _row(text, row)) for row in rows]
        for rows in found
    ]


def _long_strings(text: str) -> list[list[_Span]]:
    """The strings that span several lines, none of which has words."""
    strings = islice(_LONG_STRING.finditer(text), GLANCE)
    found = (
        [_Span(*row.span()) for row in _LINE.finditer(text, *each.span(2))] for each in strings
    )
    return [rows for rows in found if rows and not any(is_prose(text[slice(*row)]) for row in rows)]


def _without_comment(found: re.Match[str]) -> str:
    return found[1] or "\n" * found[0].count("\n")


def _chains(text: str) -> Iterator[list[_Span]]:
    """The contents of innermost brackets, grouped where one follows another."""
    chain: list[_Span] = []
    for found in _INNERMOST.finditer(text):
        if not _CELLS.match(found[1]) or _INDEX.match(text, found.start()):
            continue
        if chain and not _BETWEEN_ROWS.fullmatch(text, chain[-1].end + 1, found.start()):
            yield chain
            chain = []
        chain.append(_Span(*found.span(1)))
    if chain:
        yield chain


def _rows(text: str, chain: list[_Span]) -> list[_Span]:
    """Nothing if these brackets hold no matrix."""
    if len(chain) > 1:
        return chain
    start, end = chain[0]
    first = _STRINGS.search(text, start, end)
    are_strings = first and len(first[0]) > len("'x'")
    parts = (_STRINGS if are_strings else _ROW_IN_BRACKET).finditer(text, start, end)
    rows = [_Span(*part.span()) for part in islice(parts, MAX_LINES)]
    is_nested = text[max(0, start - 20) : start - 1].rstrip().endswith(("[", "{"))
    return rows if len(rows) > 1 or is_nested else []


def _is_list(text: str, rows: list[_Span]) -> bool:
    """Beside a map, these are cells, directions, colours or names."""
    return len(rows) < 3 or text.count(",", *rows[0]) == 1 or is_prose(text[slice(*rows[1])])


def _drawn_length(draft: MapText, used: set[int]) -> int:
    """How much of the file is no code, but a drawing under a title that has brackets."""
    others = (line.text for at, line in enumerate(draft.lines) if at not in used)
    return sum(len(line) for line in others if not re.search(r"[a-z]{2}|[][{}()]", line))


def _row(text: str, span: _Span) -> str:
    row = text[span.start : span.end].replace("\n", " ")
    if _STRINGS.fullmatch(row.strip()):
        return row.strip()[1:-1].removesuffix("\\n")
    if " ..." in row and _SHORTENED.search(row):
        raise bad_input("This array was printed with “...” in place of some cells.")
    return row.strip(",")
