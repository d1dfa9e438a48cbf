"""The maps and the queries that the Paths benchmark runs on."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf, sqrt
from typing import NamedTuple, TypeVar

from bench.frame import public_data
from pycore.dice import Dice
from pycore.pathfinding import Cell, Grid, generate, load_map, prepare
from pycore.pathfinding.formats.scenarios import Scenario, read_scenarios

T = TypeVar("T")

TERRAINS = ("a few patches", "many patches", "every cell")


class Case(NamedTuple):
    """A map with its queries, the shortest first."""

    name: str
    grid: Grid
    queries: list[Scenario]

    @property
    def is_artificial(self) -> bool:
        return bool(re.search("maze|room|random", self.name))

    @property
    def is_large(self) -> bool:
        return min(self.grid.height, self.grid.width) >= 256


def cases() -> list[Case]:
    found = []
    folder = public_data("paths")
    for file in sorted(folder.glob("*.map.scen")) if folder else ():
        grid = load_map(file.with_suffix("")).grid
        queries = sorted(
            read_scenarios(file.read_bytes(), grid).value, key=lambda query: query.length
        )
        found.append(Case(file.name.removesuffix(".map.scen"), grid, queries))
    kinds = ("caves", 256), ("caves", 512), ("rooms", 256), ("maze", 256), ("random", 256)
    return found or [_with_queries(f"{kind} {side}", generated(kind, side)) for kind, side in kinds]


def generated(kind: str, side: int) -> Grid:
    """One of the product's generators, or "random": a tenth of all cells are walls."""
    if kind != "random":
        return generate(kind, side, side)
    dice = Dice(0)
    return Grid(side, side, bytes(dice.random() > 0.1 for _ in range(side * side)))


def _with_queries(name: str, grid: Grid) -> Case:
    """Random queries, with the lengths that plain A* finds."""
    dice, plain = Dice(name), prepare(grid, 8, "astar")
    floor = [divmod(place, grid.width) for place, cost in enumerate(grid.costs) if cost]
    pairs = [(dice.choice(floor), dice.choice(floor)) for _ in range(100)]
    queries = [Scenario(*pair, length, 9) for pair in pairs if (length := plain.length(*pair))]
    return Case(name, grid, sorted(queries, key=lambda query: query.length))


def with_terrain(grid: Grid, terrain: str) -> Grid:
    """Costs from 2 to 9 in rectangles of about 14×14 cells, or a cost from 1 to 9 for each cell."""
    dice = Dice(terrain)
    if terrain == "every cell":
        return replace(grid, costs=bytes(cost and 1 + dice.below(9) for cost in grid.costs))
    costs = bytearray(grid.costs)
    for _ in range(len(costs) // (3000 if terrain == "a few patches" else 400)):
        top, left, cost = dice.below(grid.height), dice.below(grid.width), 2 + dice.below(8)
        right = min(left + 4 + dice.below(20), grid.width)
        for row in range(top, min(top + 4 + dice.below(20), grid.height)):
            span = slice(row * grid.width + left, row * grid.width + right)
            costs[span] = bytes(old and cost for old in costs[span])
    return replace(grid, costs=bytes(costs))


def spread(items: Sequence[T], count: int) -> list[T]:
    """At most `count` items, evenly spaced."""
    count = min(count, len(items))
    return [items[(2 * place + 1) * len(items) // (2 * count)] for place in range(count)]


def walked(grid: Grid, query: Scenario, path: Sequence[Cell] | None) -> float | None:
    """A path's length step by step, which is infinite if it breaks a rule."""
    if not path:
        return None
    rows, length = grid.rows(), 0.0
    for (row, column), (to_row, to_column) in pairwise(path):
        step = abs(to_row - row), abs(to_column - column)
        brushed = rows[row][to_column] and rows[to_row][column]
        if (
            max(step) != 1
            or min(to_row, to_column) < 0
            or not (brushed and rows[to_row][to_column])
        ):
            return inf
        length += rows[to_row][to_column] * sqrt(sum(step))
    return length if (path[0], path[-1]) == (query.start, query.target) else inf
