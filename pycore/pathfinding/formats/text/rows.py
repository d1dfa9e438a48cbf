"""Which lines are rows, and which are titles, comments or rulers."""

import re
from collections import Counter
from collections.abc import Sequence

from pycore.errors import bad_input
from pycore.language import Message
from pycore.pathfinding.formats.lines import (
    BLANK,
    EMPTY,
    GLANCE,
    MAX_TITLE_LINES,
    MapLine,
    MapText,
    sample,
)
from pycore.pathfinding.formats.text.alphabets import is_usual
from pycore.pathfinding.formats.text.cells import Cells
from pycore.pathfinding.formats.text.labels import is_ruler
from pycore.reading import excerpt, taken_in

_PIECES = "#$*.@+ABSEG"  # rare in a map, but no sign of a title
_NUMERAL = re.compile(r"\s*+(?=.*[2-9])[0-9][-0-9.:/]*+\s*+")  # a year, a date or a time
_SIZE = re.compile(r"\W*([0-9]{1,4})(?:[\s,;x×]+([0-9]{1,4}))?[\s,;]*")


class _UsualRow:
    """What the rows are like, judged by the lines of the usual width that have no words."""

    def __init__(self, draft: MapText, lines: Sequence[MapLine], cells: Cells) -> None:
        self._draft, self._words = draft, cells.words
        plain = [line for line in sample(lines) if not draft.is_prose(line)]
        widths = Counter(line.width for line in plain)
        self.width = max(widths, key=lambda width: width * widths[width], default=0)
        usual = (_symbols(line) for line in plain if line.width == self.width)
        self._is_drawn = not cells.separator and any(
            " " in line.text.strip() and line.width == self.width for line in plain
        )
        self._lines_with = Counter(symbol for symbols in usual for symbol in set(symbols))

    def could_hold(self, line: MapLine) -> bool:
        symbols, lines_with = _symbols(line), self._lines_with
        seen = sum(map(lines_with.__contains__, symbols))
        if _NUMERAL.fullmatch(self._draft.written[line.number]) and len(self._draft.lines) == 1:
            return False
        if self._draft.is_prose(line):
            return line.width == self.width and 2 * seen > len(symbols)
        if set(symbols) in ({"-"}, {"="}) and lines_with[symbols[:1]] < 2:
            return False  # under a title
        is_sparse = EMPTY in line.text and not any(map(str.isdigit, symbols))
        if line.width != self.width and not (is_sparse and self._is_known(symbols[0])):
            pieces = sum(each in _PIECES and each not in lines_with for each in symbols)
            return bool(seen) and 2 * (seen + pieces) > len(symbols)
        return (
            any(lines_with[each] > 1 or each in _PIECES for each in symbols)
            or 2 * sum(map(self._is_known, symbols)) >= len(symbols)
            or (len(set(symbols)) == 1 and symbols[0].isalpha())
        )

    def could_enclose(self, line: MapLine) -> bool:
        """Between two rows, a damaged row must be reported, not dropped."""
        is_as_wide = line.width == self.width
        if self._draft.is_prose(line):
            return is_as_wide and {line.text[0], line.text[-1]} <= self._lines_with.keys()
        return is_as_wide or bool({*self._lines_with, *_PIECES} & set(line.text))

    def fits(self, line: MapLine) -> bool:
        """Whether the map can be read with this line as a row. Spaces fill up a drawing."""
        words = self._words.keys() & set(_symbols(line))
        return words <= self._lines_with.keys() and (line.width == self.width or self._is_drawn)

    def _is_known(self, symbol: str) -> bool:
        word, choices = self._words.get(symbol, symbol), self._draft.choices
        return is_usual(word) or word.upper() in map(
            str.upper, (choices.wall or "", *choices.legend)
        )


def rows_among(draft: MapText, lines: Sequence[MapLine], cells: Cells) -> list[MapLine]:
    """The rows, blank ones included. Notes name the other lines."""
    keep = draft.choices.keep
    filled = [line for line in lines if not line.is_blank]
    body = _UsualRow(draft, filled, cells)
    taken = {line.number for line in filled if line.number in keep or body.could_hold(line)}
    taken |= {
        line.number
        for line in filled
        if line.number not in taken
        and {line.number - 1, line.number + 1} <= taken
        and body.could_enclose(line)
    }
    rows = _sized(draft, filled, [row for row in filled if row.number in taken], body.width, cells)
    taken = {row.number for row in rows} - _rulers(draft, rows, body, cells) | (taken & keep)
    if filled and not taken:
        raise bad_input("This is not a map: no line is a row of cells.")
    if filled[MAX_TITLE_LINES:] and min(taken) > filled[MAX_TITLE_LINES].number:
        raise bad_input("No row of a map is among the first {n} lines.", n=MAX_TITLE_LINES + 1)
    others = {line.number for line in filled} - taken
    rules = {number for number, text in lines if not text and "-" in draft.written[number]}
    fitting = {line.number for line in filled if line.number in others and body.fits(line)}
    for numbers in sorted(filter(None, (fitting, (others | rules) - fitting)), key=min):
        draft.leave_out(numbers, could_be_rows=numbers is fitting)
    return [line for line in lines if line.number not in others and line.text]


def _sized(
    draft: MapText, filled: Sequence[MapLine], rows: list[MapLine], width: int, cells: Cells
) -> list[MapLine]:
    """The rows that a line with the map's size counts. A contest gives the ends beside them."""
    for line in filled[:MAX_TITLE_LINES]:
        size = _SIZE.fullmatch(draft.written[line.number][:GLANCE])
        if size and (line.width != width or (size[2] and not cells.separator)):
            below = [row for row in rows if row.number > line.number]
            for counted in below, [row for row in below if row.width == width]:
                if {int(side) for side in size.groups() if side} == {len(counted), width}:
                    return counted
        if line in rows[:1]:
            break
    return rows


def _rulers(draft: MapText, rows: Sequence[MapLine], body: _UsualRow, cells: Cells) -> set[int]:
    """The lines that number the columns, where they cannot be rows."""
    if len(rows) < 2:
        return set()
    found = set()
    # The tens of a drawn ruler stand on a line of their own.
    for at in dict.fromkeys((0, 1, len(rows) - 1)):
        ruler, outer = rows[at], rows[:1] if at == 1 else []
        if not is_ruler(draft.written[ruler.number]) or ruler.number in draft.choices.keep:
            continue
        others = {
            each for row in sample(rows[2:-1] or rows) if row != ruler for each in _symbols(row)
        }
        is_digits = all(each.isdigit() for each in _symbols(ruler))
        if not (is_digits and any(each.isdigit() or each in cells.words for each in others)):
            if all(_symbols(line).isdigit() for line in outer) or at == len(rows) - 1:
                found |= {ruler.number, *(line.number for line in outer if at < len(rows) - 1)}
        elif at == 0 and body.width > 2:
            message = Message(
                "Line {line} was taken as a row, though it may number the columns: “{text}”",
                line=ruler.number,
                text=excerpt(draft.written[ruler.number]),
            )
            draft.notes.append(taken_in(message, [ruler.number], draft.choices.skip))
    return found


def _symbols(line: MapLine) -> str:
    return line.text.strip(BLANK)[:GLANCE].replace(" ", "").replace(EMPTY, "")
