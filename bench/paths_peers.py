"""The libraries that Paths is measured against, set to eight moves that cut no corner."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.metadata import version
from math import sqrt

from bench.frame import timed
from bench.paths_maps import walked
from pycore.pathfinding import Grid
from pycore.pathfinding.formats.scenarios import Scenario


def versions() -> tuple[str, str]:
    return version("pathfinding"), version("w9-pathfinding")


class Pathfinding:
    """Its A*, timed without the reset of its grid that each query needs."""

    def __init__(self, grid: Grid) -> None:
        rule = import_module("pathfinding.core.diagonal_movement").DiagonalMovement
        self._finder = import_module("pathfinding.finder.a_star").AStarFinder(
            diagonal_movement=rule.only_when_no_obstacle
        )
        self._grid = grid
        self.lengths: dict[Scenario, float | None] = {}

    def mean_time(self, queries: Sequence[Scenario]) -> float:
        # Built anew, so that its many objects do not burden the others' garbage collection.
        matrix = [list(row) for row in self._grid.rows()]
        nodes, total = import_module("pathfinding.core.grid").Grid(matrix=matrix), 0.0
        for query in queries:
            nodes.cleanup()
            nodes.dirty = False
            ends = nodes.node(*query.start[::-1]), nodes.node(*query.target[::-1])
            (path, _), seconds = timed(partial(self._finder.find_path, *ends, nodes))
            self.lengths[query] = walked(self._grid, query, [(node.y, node.x) for node in path])
            total += seconds
        return total / len(queries)


class W9:
    """The quicker of its A* and its bidirectional A*."""

    def __init__(self, grid: Grid) -> None:
        envs, searches = import_module("w9_pathfinding.envs"), import_module("w9_pathfinding.pf")
        nodes = envs.Grid(
            [[cost or -1 for cost in row] for row in grid.rows()],
            diagonal_movement=envs.DiagonalMovement.only_when_no_obstacle,
            diagonal_movement_cost_multiplier=sqrt(2),
        )
        self._finders = searches.AStar(nodes), searches.BiAStar(nodes)

    def mean_time(self, queries: Sequence[Scenario]) -> float:
        starts = [query.start[::-1] for query in queries]
        targets = [query.target[::-1] for query in queries]
        return min(
            timed(partial(sum, map(len, map(finder.find_path, starts, targets))))[1]
            for finder in self._finders
        ) / len(queries)
