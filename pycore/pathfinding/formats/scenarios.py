"""Moving AI scenarios: queries on one map, each with the length of its shortest path."""

import re
from typing import NamedTuple

from pycore.errors import InputError
from pycore.files import MEGABYTE, check_size, decode
from pycore.language import marked, tr
from pycore.pathfinding.formats.source import companion
from pycore.pathfinding.grid import Cell, Grid

MAX_SCENARIO_BYTES = 10 * MEGABYTE

_LONGEST_LINE = 1000
_GAP = r"[\s,;|\"]+"
# Read from the end, since the map's name, which is often wrong anyway, may contain anything.
_QUERY = re.compile(
    rf"(?<![^\s,;|\"])(?:{_GAP.join(['([0-9]{1,9})'] * 6)}){_GAP}([0-9]{{1,9}})(?:[.,]([0-9]*))?$"
)


class Scenario(NamedTuple):
    start: Cell
    target: Cell
    length: float
    decimals: int

    def agrees(self, length: float | None) -> bool:
        """Whether a length is this one but for rounding. The files give 0 where there is no way."""
        if length is None:
            return not self.length and self.start != self.target
        # Files round to two decimals or to six digits, and some leave out the zeros at the end.
        return abs(length - self.length) <= 0.5 / 10.0 ** max(self.decimals, 2) + length * 1e-5


def read_scenarios(data: bytes | str, grid: Grid) -> list[Scenario]:
    """The queries of a `.scen` file, which must fit `grid`."""
    check_size(tr("The scenario file"), len(data), MAX_SCENARIO_BYTES)
    scenarios: list[Scenario] = []
    for number, line in enumerate(decode(data).split("\n"), 1):
        line = line.strip(' \t,;|"')[-_LONGEST_LINE:]
        if found := _QUERY.search(line):
            scenarios.append(_scenario(number, found, grid))
        elif line and (scenarios or len(re.findall("[0-9]+", line)) > 5):
            raise InputError(
                tr(
                    "Line {line} is not: bucket, map, width, height, x, y, x, y, length.",
                    line=number,
                )
            )
    if not scenarios:
        raise InputError(tr("There is no query in this scenario file."))
    return scenarios


def _scenario(number: int, found: re.Match[str], grid: Grid) -> Scenario:
    width, height, start_x, start_y, target_x, target_y, whole = map(int, found.groups()[:7])
    if (height, width) != (grid.height, grid.width):
        raise InputError(
            tr(
                "Line {line} is for a map of {height} rows and {width} columns, not for this one.",
                line=number,
                height=height,
                width=width,
            )
        )
    start, target, fraction = (start_y, start_x), (target_y, target_x), (found[8] or "")[:15]
    if not (grid.holds(start) and grid.holds(target)):
        raise InputError(tr("Line {line} names a cell outside the map.", line=number))
    return Scenario(start, target, float(f"{whole}.{fraction}"), len(fraction))


FORMAT = companion(
    "scenario",
    lambda source: re.match(r"\W*version\W+[0-9]", source.head, re.IGNORECASE),
    marked("This is a scenario file; open the map that it belongs to."),
)
