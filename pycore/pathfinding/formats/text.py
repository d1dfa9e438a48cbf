"""Grids typed as text: P and U, dots and hashes, or digits, with or without separators."""

import re
from dataclasses import replace
from typing import NamedTuple

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.formats import exercise
from pycore.pathfinding.formats.mapfile import MapFile
from pycore.pathfinding.grid import MAX_SIDE, WALL, Grid, check_shape

DIGITS = {str(cost): cost for cost in range(10)}
SYMBOLS = {**DIGITS, "P": 1, ".": 1, "U": WALL, "#": WALL, "@": WALL}

_SEPARATORS = " \t,;|\"'[]"
_LONG_NUMBER = re.compile(r"\d[\d.]+")
_WHOLE_NUMBER = re.compile(r"(?<![\d.])(\d)\.0+(?:E\+00)?(?![\d.])")
_GAP = re.compile(r'[^,;\s] *([,;\t]) *(?:"")?\1[,;\t "]*[^,;\s"]')


class Line(NamedTuple):
    number: int
    cells: str


def read_text(text: str, wall: str | None) -> MapFile:
    """`wall` is one more character that means a wall; in a grid of 0 and 1, the only one."""
    symbols = {**SYMBOLS, wall.upper(): WALL} if wall else SYMBOLS
    lines = _grid_lines(text, symbols)
    if tiles := _exercise_tiles(lines, wall):
        return MapFile(exercise.stitch(tiles))
    digit = None
    used = {symbol for symbol in symbols if any(symbol in line.cells for line in lines)}
    if used <= {"0", "1"}:
        digit = wall if wall in ("0", "1") else "1"
        symbols = {"0": 1, "1": 1, digit: WALL}
    elif used <= DIGITS.keys():
        digit = "0"
    grid = grid_of(lines, symbols)
    if (grid.height, grid.width) == (exercise.HEIGHT, exercise.WIDTH):
        grid = replace(grid, cuts=exercise.CUTS)
    return MapFile(grid, wall=digit)


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, in capitals."""
    if text.count("\n") > 16 * MAX_SIDE:
        check_shape(text.count("\n"), len(text[: text.index("\n")]) or 1)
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


def _grid_lines(text: str, symbols: dict[str, int]) -> list[Line]:
    """The rows without their separators, and without any title above them."""
    drop = str.maketrans("", "", "".join(set(_SEPARATORS) - symbols.keys()))
    typed = numbered_lines(text)
    lines: list[Line] = []
    for number, line in typed:
        cells = line.translate(drop)
        if len(cells) > 32 * MAX_SIDE:
            check_shape(len(typed), len(cells))
        if len(cells) < len(line):
            line = _WHOLE_NUMBER.sub(r"\1", line)
            cells = line.translate(drop)
        if not cells or (not lines and _is_title(cells, symbols)):
            continue
        if len(cells) < len(line):
            _check_separated(number, line)
        lines.append(Line(number, cells))
        check_shape(len(lines), len(cells))
    if typed and not lines:
        raise InputError(tr("This is not a map: no line is a row of P and U, . and #, or digits."))
    return lines


def _is_title(cells: str, symbols: dict[str, int]) -> bool:
    """A row with one slip of the finger is no title; it must be reported, not dropped."""
    unknown = [cell for cell in cells if cell not in symbols]
    return len(unknown) == len(cells) or len(set(unknown)) > 2 or len(unknown) > len(cells) / 2


def _check_separated(number: int, line: str) -> None:
    if _GAP.search(line):
        raise InputError(tr("Line {line} has an empty cell.", line=number))
    several = len(re.findall(r"[\d.]+", line)) > 1
    if several and (found := _LONG_NUMBER.search(line)):
        raise InputError(
            tr(
                "Line {line}: {cost} is no cost; costs go from 1 to 9.",
                line=number,
                cost=found[0][:20],
            )
        )


def _exercise_tiles(lines: list[Line], wall: str | None) -> list[list[str]] | None:
    """The four tiles, if these are 28 rows of 10 letters, with or without lines between tiles."""
    height, count = exercise.TILE_HEIGHT, len(exercise.TILES)
    if not lines or wall not in (None, "U", "u"):
        return None
    first = lines[0].number
    if lines[-1].number - first + 1 == count * (height + 1) - 1:
        lines = [line for line in lines if (line.number - first) % (height + 1) != height]
    rows = [line.cells for line in lines if set(line.cells) & {"P", "U"}]
    if len(rows) != count * height or not all(re.fullmatch("[PU]{10}", row) for row in rows):
        return None
    return [rows[at : at + height] for at in range(0, len(rows), height)]
