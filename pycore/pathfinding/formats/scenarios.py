"""Moving AI scenarios: queries on one map, each with the length of its shortest path."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.files import MEGABYTE, check_size, decode
from pycore.language import tr
from pycore.pathfinding.grid import Cell, Grid
from pycore.reading import Note, Reading, about_lines

MAX_SCENARIO_BYTES = 10 * MEGABYTE

_MAX_LINE_LENGTH = 1000
_GAP = r"[\s,;|\"]+"
_VERSION = re.compile(r"\W*version\W+([0-9])", re.IGNORECASE)
# Read from the end, since the map's name, which is often wrong anyway, may contain anything.
# Version 0 does not give the map's size.
_QUERY, _UNSIZED_QUERY = (
    re.compile(rf"(?<![^\s,;|\"]){_GAP.join(['([0-9]{1,9})'] * fields)}(?:[.,]([0-9]*))?$")
    for fields in (7, 5)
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


def read_scenarios(data: bytes | str, grid: Grid) -> Reading[list[Scenario]]:
    """The queries of a `.scen` file, which must fit `grid`."""
    check_size(tr("The scenario file"), len(data), MAX_SCENARIO_BYTES)
    scenarios: dict[int, Scenario] = {}
    titles: list[int] = []
    forms = [_QUERY, _UNSIZED_QUERY]
    for number, line in enumerate(decode(data).split("\n"), 1):
        if not (line := line.strip(' \t,;|"')[-_MAX_LINE_LENGTH:]):
            continue
        if found := next(filter(None, (form.search(line) for form in forms)), None):
            scenarios[number], forms = _scenario(number, found, grid), [found.re]
        elif scenarios or len(re.findall("[0-9]+", line)) > 5:
            raise bad_input(
                "Line {line} is not: bucket, map, width, height, x, y, x, y, length.", line=number
            )
        elif version := _VERSION.match(line):
            forms = [_UNSIZED_QUERY if version[1] == "0" else _QUERY]
        else:
            titles.append(number)
    if not scenarios:
        raise bad_input("There is no query in this scenario file.")
    blocked = [at for at, each in scenarios.items() if not (grid[each.start] and grid[each.target])]
    return Reading(list(scenarios.values()), tuple(_notes(titles, blocked)))


def _notes(titles: list[int], blocked: list[int]) -> Iterator[Note]:
    if titles:
        message = about_lines(
            "Line {lines} of the scenario was left out as no query.",
            "Lines {lines} of the scenario were left out as no queries.",
            titles,
        )
        yield Note(message, lines=tuple(titles))
    if blocked:
        message = about_lines(
            "The query on line {lines} has an end on a wall or on water, so it has no way.",
            "The queries on lines {lines} have an end on a wall or on water, so they have no way.",
            blocked,
        )
        yield Note(message, lines=tuple(blocked))


def _scenario(number: int, found: re.Match[str], grid: Grid) -> Scenario:
    *size, start_x, start_y, target_x, target_y, whole = map(int, found.groups()[:-1])
    width, height = size or (grid.width, grid.height)
    if (height, width) != (grid.height, grid.width):
        raise bad_input(
            "Line {line} is for a map of {height} rows and {width} columns: "
            "another map, or this one scaled to that size. Open a map of that size.",
            line=number,
            height=height,
            width=width,
        )
    start, target = (start_y, start_x), (target_y, target_x)
    fraction = (found.groups()[-1] or "")[:15]
    if not (grid.holds(start) and grid.holds(target)):
        raise bad_input("Line {line} names a cell outside the map.", line=number)
    return Scenario(start, target, float(f"{whole}.{fraction}"), len(fraction))
