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


def pathfinding(grid: Grid, queries: Sequence[Scenario]) -> tuple[list[float | None], float]:
    """The lengths that its A* finds, and its mean time without the reset that each query needs."""
    rule = import_module("pathfinding.core.diagonal_movement").DiagonalMovement
    finder = import_module("pathfinding.finder.a_star").AStarFinder(
        diagonal_movement=rule.only_when_no_obstacle
    )
    nodes = import_module("pathfinding.core.grid").Grid(matrix=[list(row) for row in grid.rows()])
    lengths, total = [], 0.0
    for query in queries:
        nodes.cleanup()
        nodes.dirty = False
        ends = nodes.node(*query.start[::-1]), nodes.node(*query.target[::-1])
        (path, _), seconds = timed(partial(finder.find_path, *ends, nodes))
        lengths.append(walked(grid, query, [(node.y, node.x) for node in path]))
        total += seconds
    return lengths, total / len(queries)


def w9(grid: Grid, queries: Sequence[Scenario]) -> float:
    """The mean time of the quicker of its A* and its bidirectional A*."""
    envs, searches = import_module("w9_pathfinding.envs"), import_module("w9_pathfinding.pf")
    nodes = envs.Grid(
        [[cost or -1 for cost in row] for row in grid.rows()],
        diagonal_movement=envs.DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=sqrt(2),
    )
    starts, targets = (
        [query.start[::-1] for query in queries],
        [query.target[::-1] for query in queries],
    )
    finders = searches.AStar(nodes), searches.BiAStar(nodes)
    return min(
        timed(partial(sum, map(len, map(finder.find_path, starts, targets))))[1]
        for finder in finders
    ) / len(queries)
