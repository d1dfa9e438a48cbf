"""Spielraum's own map file, which keeps tiles, terrain and ends: a short header and a text grid.

After a line `max cost`, the cells are numbers with spaces between them. Version 1 had no such
line, and no `start` and `target`.
"""

import re
from dataclasses import replace

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.pathfinding.formats import exercise
from pycore.pathfinding.formats.lines import MapLine, MapText
from pycore.pathfinding.formats.mapfile import OPEN, Choices, MapFile
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.formats.symbols import DIGITS, NUMBERS, Guess, Symbols, map_of
from pycore.pathfinding.formats.text.cells import Cells
from pycore.pathfinding.grid import WALL, Cell, Grid, plain_grid
from pycore.pathfinding.movement import Movement

VERSION = 2

_SETTING = re.compile(r"(SPIELRAUM MAP|MOVES|ROW CUTS|COLUMN CUTS|MAX COST|START|TARGET)\b(.*)")
_COSTS = {**NUMBERS, **dict.fromkeys(".P", OPEN), **dict.fromkeys("#U@", WALL)}
_CHARACTERS = bytes.maketrans(bytes(range(10)), b"#.23456789")


def write_map(
    grid: Grid, moves: int = 4, start: Cell | None = None, target: Cell | None = None
) -> str:
    """Text that `read_map` reads back whole.

    A map of the exercise is written in the exercise's format, which students' programs read. That
    format has no room for ends, so it is used only if neither is given.
    """
    grid, moves = plain_grid(grid), Movement.of(moves).moves
    given = ("start", start), ("target", target)
    ends = {name: grid.check(cell) for name, cell in given if cell is not None}
    shape = grid.height, grid.width, grid.cuts
    if (
        shape == (exercise.HEIGHT, exercise.WIDTH, exercise.CUTS)
        and moves == 4
        and not (grid.has_terrain or ends)
    ):
        return "\n\n".join("\n".join(tile) for tile in exercise.split(grid)) + "\n"
    lines = [f"spielraum map {VERSION}", f"moves {moves}"]
    for name, cuts in zip(("row cuts", "column cuts"), grid.cuts or (), strict=False):
        lines.append(" ".join((name, *map(str, cuts))))
    lines += (f"{name} {row},{column}" for name, (row, column) in ends.items())
    if grid.costs.translate(None, bytes(DIGITS.values())):
        lines.append(f"max cost {max(grid.costs)}")
        lines += (" ".join(map(str, row)) for row in grid.rows())
    else:
        lines += (row.translate(_CHARACTERS).decode() for row in grid.rows())
    return "\n".join(lines) + "\n"


def read_job(source: Source, choices: Choices) -> Job[MapFile]:
    yield None
    draft = MapText(source.text, choices)
    lines = draft.in_capitals()
    settings: dict[str, tuple[int, ...]] = {}
    while lines and (setting := _SETTING.fullmatch(lines[0].text)):
        settings[setting[1]] = _numbers(MapLine(lines.pop(0).number, setting[2]))
    if settings.get("SPIELRAUM MAP") not in ((1,), (VERSION,)):
        raise bad_input("This map was saved by another version of Spielraum.")
    moves = settings.get("MOVES", (4,))
    if moves not in ((4,), (8,)):
        raise bad_input("The map's moves must be 4 or 8.")
    words = None
    if "MAX COST" in settings:
        cells = Cells(lines, choices, separator=" ")
        for done, line in enumerate(lines):
            lines[done], words = cells.split(line), cells.words
            yield done / len(lines)
    file = map_of(draft, Symbols(lines, words), Guess(_COSTS))
    grid = file.grid
    if "ROW CUTS" in settings or "COLUMN CUTS" in settings:
        grid = replace(grid, cuts=(settings.get("ROW CUTS", ()), settings.get("COLUMN CUTS", ())))
    start, target = (_end(grid, settings.get(name)) for name in ("START", "TARGET"))
    return replace(file, grid=grid, moves=moves[0], start=start, target=target)


def _end(grid: Grid, numbers: tuple[int, ...] | None) -> Cell | None:
    if numbers is None:
        return None
    if len(numbers) != 2:
        raise bad_input("The map's start and target each need a row and a column.")
    return grid.check(numbers)


def _numbers(line: MapLine) -> tuple[int, ...]:
    words = line.text.replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise bad_input("Line {line} needs whole numbers.", line=line.number)
    return tuple(map(int, words))
