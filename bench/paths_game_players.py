"""The programs of the game benchmark behind one interface. Each takes (row, column) cells."""

from collections.abc import Sequence
from importlib import import_module
from math import sqrt

import numpy as np

from pycore.pathfinding import Cell, Grid, prepare


class Ours:
    def __init__(self, grid: Grid, moves: int, algorithm: str = "auto") -> None:
        self.finder = prepare(grid, moves, algorithm)

    def edit(self, cell: Cell, cost: int) -> None:
        self.finder.change({cell: cost})

    def frame(self, target: Cell, units: Sequence[Cell]) -> object:
        return [*map(self.finder.field([target]).step, units)]

    def query(self, start: Cell, target: Cell) -> object:
        return self.finder.path(start, target)


class W9Game:
    def __init__(self, grid: Grid, moves: int) -> None:
        envs, self._searches = (import_module(f"w9_pathfinding.{part}") for part in ("envs", "pf"))
        rules = envs.DiagonalMovement
        self._nodes = envs.Grid(
            [[cost or -1 for cost in row] for row in grid.rows()],
            diagonal_movement=rules.only_when_no_obstacle if moves == 8 else rules.never,
            diagonal_movement_cost_multiplier=sqrt(2),
        )
        self._astar = self._searches.AStar(self._nodes)

    def edit(self, cell: Cell, cost: int) -> None:
        self._nodes.update_weight(cell[::-1], cost or -1)

    def frame(self, target: Cell, units: Sequence[Cell]) -> list[float]:
        field = self._searches.ResumableDijkstra(self._nodes, target[::-1])
        return [field.distance(unit[::-1]) for unit in units]

    def query(self, start: Cell, target: Cell) -> object:
        return self._astar.find_path(start[::-1], target[::-1])


class Tcod:
    """It always cuts corners. In whole numbers, its steps cost 70 and 99."""

    def __init__(self, grid: Grid, moves: int) -> None:
        self._path, self._diagonal = import_module("tcod.path"), 99 if moves == 8 else 0
        self._costs = np.array([[*row] for row in grid.rows()], np.uint8)
        self._astar = self._path.AStar(self._costs, sqrt(2) if moves == 8 else 0)

    def edit(self, cell: Cell, cost: int) -> None:
        self._costs[cell] = cost

    def frame(self, target: Cell, units: Sequence[Cell]) -> object:
        field = self._path.maxarray(self._costs.shape)
        field[target] = 0
        self._path.dijkstra2d(field, self._costs, 70, self._diagonal, out=field)
        return [field[unit] for unit in units]

    def by_pathfinder(self, start: Cell, target: Cell, avoid: Sequence[Cell]) -> object:
        costs = self._costs.copy()
        for cell in avoid:
            costs[cell] = 0
        graph = self._path.SimpleGraph(cost=costs, cardinal=70, diagonal=self._diagonal)
        finder = self._path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(target).tolist()

    def by_astar(self, start: Cell, target: Cell, avoid: Sequence[Cell]) -> object:
        for cell in avoid:
            self._costs[cell] = 0
        path = self._astar.get_path(*start, *target)
        for cell in avoid:
            self._costs[cell] = 1
        return path
