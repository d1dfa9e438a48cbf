"""The library's front door: prepare a map once, ask it many times, change cells."""

from array import array
from collections.abc import Mapping
from typing import NamedTuple

from pycore.errors import InputError
from pycore.jobs import Job, finish
from pycore.language import tr
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.method import AStar, BreadthFirst, Dijkstra, Method
from pycore.pathfinding.regions import Regions, find_regions
from pycore.pathfinding.route import Route, route_along
from pycore.pathfinding.tiles import Tiles

_METHODS: dict[str, type[Method]] = {
    method.name: method for method in (Tiles, AStar, Dijkstra, BreadthFirst)
}
ALGORITHMS = ("auto", *_METHODS)


class Exploration(NamedTuple):
    """A search on record: `touched` has `row * width + column` of each cell looked at, in order."""

    route: Route | None
    touched: "array[int]"


class Finder:
    """Finds shortest paths on one map. Get one from `prepare`."""

    def __init__(self, grid: Grid, method: Method) -> None:
        self.grid = grid
        self._method = method
        self._board = method.board
        self._regions: Regions | None = None

    @property
    def moves(self) -> int:
        return self._board.moves

    @property
    def algorithm(self) -> str:
        """The algorithm that answers at present; never "auto"."""
        return self._method.name

    def path(self, start: Cell, target: Cell) -> list[Cell] | None:
        """Every cell of a shortest path, both ends included, or None if there is no way."""
        runs = self._runs(start, target)
        return None if runs is None else self._board.cells(self._board.spot(start), runs)

    def length(self, start: Cell, target: Cell) -> float | None:
        runs = self._runs(start, target)
        return (
            None
            if runs is None
            else self._board.length(self._board.weigh(self._board.spot(start), runs))
        )

    def route(self, start: Cell, target: Cell) -> Route | None:
        cells = self.path(start, target)
        return route_along(self.grid, cells, self._method.in_table) if cells else None

    def connected(self, start: Cell, target: Cell) -> bool:
        """Whether there is a way, without searching for it."""
        if not all((self.grid[start], self.grid[target])):
            return False
        regions = self._known_regions()
        return regions.of(self._board.spot(start)) == regions.of(self._board.spot(target))

    def nearest(self, start: Cell, target: Cell) -> Cell | None:
        """Of the cells that `start` can reach, the nearest to `target`; None from a wall."""
        self.grid.check(target)
        if not self.grid[start]:
            return None
        board = self._board
        return board.cell(
            self._known_regions().nearest(board, board.spot(start), board.spot(target))
        )

    def change(self, costs: Mapping[Cell, int]) -> None:
        """Give cells new costs, 0 for a wall."""
        self.grid = self.grid.changed(costs)
        for cell in costs:
            self._board.costs[self._board.spot(cell)] = self.grid[cell]
        self._regions = None
        self._method.repair(self.grid, list(costs))

    def _known_regions(self) -> Regions:
        self._regions = self._regions or finish(find_regions(self._board))
        return self._regions

    def _runs(self, start: Cell, target: Cell) -> list[Run] | None:
        if not all((self.grid[start], self.grid[target])):
            return None
        return self._method.runs(self._board.spot(start), self._board.spot(target))


def preparing(grid: Grid, moves: int = 4, algorithm: str = "auto") -> Job[Finder]:
    """`prepare` as a job."""
    if algorithm not in ALGORITHMS:
        raise InputError(
            tr(
                "There is no algorithm {name}; choose from {names}.",
                name=algorithm,
                names=", ".join(ALGORITHMS),
            )
        )
    method = _METHODS.get(algorithm, Tiles)(Board(grid, moves))
    yield from method.prepare(grid)
    return Finder(grid, method)


def prepare(grid: Grid, moves: int = 4, algorithm: str = "auto") -> Finder:
    return finish(preparing(grid, moves, algorithm))


def exploring(finder: Finder, start: Cell, target: Cell) -> Job[Exploration]:
    """One query as a job, with a record of the cells that it touches."""
    grid, board, method = finder.grid, finder._board, finder._method
    spots: list[int] = []
    runs = None
    if all((grid[start], grid[target])):
        runs = yield from method.search(board.spot(start), board.spot(target), spots)
    touched = array("i", (row * grid.width + column for row, column in map(board.cell, spots)))
    if runs is None:
        return Exploration(None, touched)
    return Exploration(
        route_along(grid, board.cells(board.spot(start), runs), method.in_table), touched
    )
