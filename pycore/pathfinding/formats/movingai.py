"""Maps of the Moving AI benchmarks: `type`, `height`, `width`, `map`, and rows of letters."""

import re

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source
from pycore.pathfinding.formats.text import Line, chosen_wall, grid_of, numbered_lines
from pycore.pathfinding.grid import WALL, check_shape

SIGNATURE = re.compile(r"^\W{0,9}type\W{1,9}octile\b", re.IGNORECASE | re.MULTILINE)

_SYMBOLS = {**dict.fromkeys(".GS", 1), **dict.fromkeys("@OTW", WALL)}
_SIDE = re.compile(r"\W*(HEIGHT|WIDTH)\W+([0-9]{1,9})\W*")
_PADDING = ' \t,;"'


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    yield None
    text, wall = source.text, chosen_wall(choices)
    lines = [
        Line(number, cells)
        for number, line in numbered_lines(text)
        if (cells := line.strip(_PADDING))
    ]
    header = next((place for place, line in enumerate(lines) if line.cells == "MAP"), 0)
    sides = {
        found[1]: int(found[2]) for line in lines[:header] if (found := _SIDE.fullmatch(line.cells))
    }
    if len(sides) < 2:
        raise InputError(tr("A Moving AI map begins with the lines type, height, width and map."))
    check_shape(sides["HEIGHT"], sides["WIDTH"])
    grid = grid_of(lines[header + 1 :], {**_SYMBOLS, wall: WALL} if wall else _SYMBOLS)
    if (grid.height, grid.width) != (sides["HEIGHT"], sides["WIDTH"]):
        raise InputError(
            tr(
                "The header says {height} rows of {width} cells, but there are {rows} of {cells}.",
                height=sides["HEIGHT"],
                width=sides["WIDTH"],
                rows=grid.height,
                cells=grid.width,
            )
        )
    return MapFile(grid, moves=8)


FORMAT = Format(
    "movingai", lambda source: SIGNATURE.search(source.head, 0, 1000), _reading, takes=("wall",)
)
