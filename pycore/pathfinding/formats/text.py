"""Grids typed as text: P and U, dots and hashes, or digits, with or without separators."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import exercise
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source
from pycore.pathfinding.grid import MAX_SIDE, WALL, Grid, check_shape

DIGITS = {str(cost): cost for cost in range(10)}
SYMBOLS = {**DIGITS, "P": 1, ".": 1, "U": WALL, "#": WALL, "@": WALL}

# Bounds that refuse a huge file before its rows are looked at.
_OTHER_LINES = 100
_MOST_LINES = 16 * MAX_SIDE
_LONGEST = 32 * MAX_SIDE

_SEPARATORS = " \t,;|\"'`[]"
_LIST_OF_LISTS = re.compile(r"\s*+\[\s*+\[")
_BETWEEN_LISTS = re.compile(r"\][ \t,]*+\[")
_LIST_OF_STRINGS = re.compile(r"\s*+\[\s*+[\"'][^\"']{2}")
_BETWEEN_STRINGS = re.compile(r"[\"']\s*+,\s*+[\"']")
_ROW = re.compile("[PU]{10}")
_WORD = re.compile(f"[^{re.escape(_SEPARATORS)}]+")
_NUMBERS = re.compile(r"[ \t,;|\"'\[]*-?[0-9][-+0-9.E \t,;|\"'\]]*")
_NUMBER = re.compile(r"[-+0-9.E]+")
_LONGER_NUMBER = re.compile("[0-9][0-9.E]|-")
_NO_COST = re.compile(r"-?[0-9][0-9.]+|-[0-9]")
_WHOLE_NUMBER = re.compile(r"(?<![-+0-9.E])([0-9])(?:\.0*)?(?:E\+?0+)?(?![0-9.E])")
_GAP = re.compile(r'[^,;\s] *([,;\t]) *(?:"")?\1[,;\t "]*[^,;\s"]')


class Line(NamedTuple):
    number: int
    cells: str


def chosen_wall(choices: Choices) -> str | None:
    wall = choices.wall
    if wall is not None and (len(wall.upper()) != 1 or wall.isspace()):
        raise InputError(tr("The wall must be one visible character."))
    return wall and wall.upper()


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    yield None
    text, wall = source.text, chosen_wall(choices)
    _check_bounds(text := _row_to_a_line(text))
    characters = set(text := _blanks_filled(text, wall or "#"))
    symbols = {**SYMBOLS, wall: WALL} if wall else SYMBOLS
    others = set("".join(characters).upper()) - {wall, "\n", *_SEPARATORS}
    if wall and len(others) == 1:
        symbols |= {other: symbols.get(other) or 1 for other in others}
    lines = _grid_lines(text, symbols)
    if symbols["P"] and (tiles := _exercise_tiles(lines)):
        return MapFile(exercise.stitch(tiles))
    digit = None
    used = {symbol for symbol in symbols if any(symbol in line.cells for line in lines)}
    if used <= {"0", "1"}:
        digit = "0" if wall == "0" else "1"
        symbols = {"0": 1, "1": 1, digit: WALL}
    elif used <= DIGITS.keys():
        digit = wall if wall in used else "0"
    grid = grid_of(lines, symbols)
    if (grid.height, grid.width) == (exercise.HEIGHT, exercise.WIDTH):
        grid = replace(grid, cuts=exercise.CUTS)
    return MapFile(grid, wall=digit)


def _blanks_filled(text: str, wall: str) -> str:
    """Where only the walls are written, among spaces or in a spreadsheet, the rest is open."""
    characters = set(text) - {"\n"}
    if characters == {"#", " "}:
        return text.replace(" ", ".")
    for separator in ",;\t":
        if characters == {wall, separator}:
            rows = (line.split(separator) if line else [] for line in text.split("\n"))
            return "\n".join("".join(cell or "." for cell in row) for row in rows)
    return text


def _row_to_a_line(text: str) -> str:
    """In a list of rows, as JSON and numpy write it, the line ends mean nothing."""
    if _LIST_OF_STRINGS.match(text):
        return _BETWEEN_STRINGS.sub("\n", text, _MOST_LINES)
    if _LIST_OF_LISTS.match(text):
        if " ..." in text:
            raise InputError(tr("This array was printed with “...” in place of some cells."))
        text = text.replace("\n", " ")
    return _BETWEEN_LISTS.sub("\n", text, _MOST_LINES)


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, in capitals."""
    _check_bounds(text)
    lines = enumerate(text.split("\n"), 1)
    return [Line(number, cells.upper()) for number, line in lines if (cells := line.strip())]


def grid_of(lines: list[Line], symbols: dict[str, int]) -> Grid:
    width = len(lines[0].cells) if lines else 0
    check_shape(len(lines), width)
    table = str.maketrans(symbols)
    for number, cells in lines:
        if unknown := set(cells) - symbols.keys():
            place = min(map(cells.index, unknown))
            raise InputError(
                tr(
                    "Line {line}, cell {place}: {symbol!r} is not one of {known}.",
                    line=number,
                    place=place + 1,
                    symbol=cells[place],
                    known=" ".join(symbols),
                )
            )
        if len(cells) != width:
            raise InputError(
                tr(
                    "Line {line} has a width of {found}, but line {first} has {width}.",
                    line=number,
                    found=len(cells),
                    first=lines[0].number,
                    width=width,
                )
            )
    return Grid(len(lines), width, "".join(line.cells for line in lines).translate(table).encode())


def _check_bounds(text: str) -> None:
    if text.count("\n") >= _MOST_LINES or max(map(len, text.split("\n"))) > _LONGEST:
        raise _too_large()


def _too_large() -> InputError:
    return InputError(tr("The map is larger than the limit of {limit}×{limit}.", limit=MAX_SIDE))


def _grid_lines(text: str, symbols: dict[str, int]) -> list[Line]:
    """The rows without their separators, and without any title above them."""
    drop = str.maketrans("", "", "".join(set(_SEPARATORS) - symbols.keys()))
    typed = _without_numbering(numbered_lines(text))
    if len(typed) > MAX_SIDE + _OTHER_LINES:
        raise _too_large()
    lines: list[Line] = []
    for place, (number, line) in enumerate(typed):
        cells, on_top = line.translate(drop), not lines and place < _OTHER_LINES
        if not cells or (on_top and _is_title(line, typed[-1].cells, symbols)):
            continue
        if len(cells) < len(line) and _LONGER_NUMBER.search(line) and _NUMBERS.fullmatch(line):
            cells = _single_digits(number, line).translate(drop)
        if len(cells) < len(line) and _GAP.search(line):
            raise InputError(tr("Line {line} has an empty cell.", line=number))
        if ";" in line and re.search("[0-9],[0-9]", line):
            raise InputError(tr("Line {line} mixes commas and semicolons.", line=number))
        lines.append(Line(number, cells))
        if len(cells) > MAX_SIDE or len(lines) > MAX_SIDE:
            raise _too_large()
    if typed and not lines:
        raise InputError(tr("This is not a map: no line is a row of P and U, . and #, or digits."))
    return lines


def _without_numbering(lines: list[Line]) -> list[Line]:
    """Drop the map's size, or the numbers of its columns and rows, where they cannot be costs."""
    labels = _WORD.findall(lines[0].cells) if 2 < len(lines) <= MAX_SIDE + 1 else []
    if len(labels) == 2:
        words = _WORD.findall(lines[1].cells)
        width = len(words) if len(words) > 1 else len(lines[1].cells)
        if width > 2 and sorted(labels) == sorted(map(str, (len(lines) - 1, width))):
            return lines[1:]
    if len(labels) < 2 or not _counts_up(labels):
        return lines
    first_words = [found for line in lines[1:] if (found := _WORD.search(line.cells))]
    is_wider = len(_WORD.findall(lines[1].cells)) == len(labels) + 1
    if is_wider and _counts_up([found[0] for found in first_words]):
        return [Line(number, _WORD.sub("", cells, 1)) for number, cells in lines[1:]]
    return lines[1:] if len(labels[-1]) > 1 else lines


def _counts_up(labels: list[str]) -> bool:
    return any(labels == [*map(str, range(first, first + len(labels)))] for first in (0, 1))


def _is_title(line: str, last_line: str, symbols: dict[str, int]) -> bool:
    """A row with a few bad cells is no title; it must be reported, not dropped."""
    if _NUMBERS.fullmatch(line) or not _WORD.search(line):
        return False
    cells, last_cells = (
        words if len(words := _WORD.findall(each)) > 1 else "".join(words)
        for each in (line, last_line)
    )
    if len(cells) == len(last_cells) and len(set(cells)) == 1 and cells[0].isalpha():
        return False  # an outer wall in a letter that we do not know
    known = sum(symbols.keys() >= set(cell) for cell in cells) / len(cells)
    return known < 1 / 3 if len(cells) == len(last_cells) else known <= 1 / 2


def _single_digits(number: int, line: str) -> str:
    """Numbers as spreadsheets and numpy write them, such as 1.0 and 1.000e+00, made plain."""
    line = _WHOLE_NUMBER.sub(r"\1", line)
    if len(_NUMBER.findall(line)) > 1 and (found := _NO_COST.search(line)):
        raise InputError(
            tr(
                "Line {line}: {cost} is no cost; costs go from 1 to 9.",
                line=number,
                cost=found[0][:20],
            )
        )
    return line


def _exercise_tiles(lines: list[Line]) -> list[list[str]] | None:
    """The four tiles, if these are four blocks of rows of P and U, or 28 such rows of 10."""
    height, width, count = exercise.TILE_HEIGHT, exercise.TILE_WIDTH, len(exercise.TILES)
    if lines and lines[-1].number - lines[0].number + 1 == count * (height + 1) - 1:
        between = range(lines[0].number + height, lines[-1].number, height + 1)
        if not any(_ROW.fullmatch(cells) for number, cells in lines if number in between):
            lines = [line for line in lines if line.number not in between]
    rows = [line for line in lines if _ROW.fullmatch(line.cells)]
    if len(rows) == count * height:
        return [[row.cells for row in rows[at : at + height]] for at in range(0, len(rows), height)]
    breaks = [low for low, high in pairwise(lines) if high.number > low.number + 1]
    if len(breaks) == count - 1 and len(rows) > (count - 1) * height:
        grid_of(lines, {"P": 1, "U": WALL})
        raise InputError(
            tr(
                "There are {rows} rows, but four tiles have 7 rows of {width} each.",
                rows=len(lines),
                width=width,
            )
        )
    return None


FORMAT = Format("text", lambda source: True, _reading, takes=("wall",))
