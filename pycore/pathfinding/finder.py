"""The library's front door: prepare a map once, ask it many times, change cells.

The functions whose names end in -ing are the same things as jobs.
"""

import os
from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple, Self

from pycore import arguments
from pycore.errors import InputError
from pycore.files import read_file, write_file
from pycore.jobs import Job, finish, stage
from pycore.language import tr
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Cell, Grid, plain_cell, plain_grid
from pycore.pathfinding.methods import saved
from pycore.pathfinding.methods.base import Finding, Method, no_way
from pycore.pathfinding.methods.corners import Corners
from pycore.pathfinding.methods.jump import JumpSearch
from pycore.pathfinding.methods.plain import AStar, BreadthFirst, Dijkstra
from pycore.pathfinding.methods.tiles import Tiles
from pycore.pathfinding.regions import Regions, find_regions
from pycore.pathfinding.route import Route, route_along

_METHODS = {
    method.NAME: method for method in (Corners, Tiles, JumpSearch, AStar, Dijkstra, BreadthFirst)
}
ALGORITHMS = ("auto", *_METHODS)


class Finder:
    """Finds shortest paths on one map. Get one from `prepare` or `Finder.load`."""

    def __init__(self, grid: Grid, method: Method, regions: Regions | None = None) -> None:
        self._grid, self._method, self._regions = grid, method, regions
        self._board = method.board
        self._changed: set[Cell] = set()
        # The jobs belong to the finder, so that a query that is cancelled leaves none half done.
        self._repair: Job[Method | None] | None = None
        self._renewal: Job[Method] | None = None

    @property
    def grid(self) -> Grid:
        """The map, with all changes so far."""
        return self._grid

    @property
    def moves(self) -> int:
        return self._board.moves

    @property
    def algorithm(self) -> str:
        """The algorithm that is in use; never "auto"."""
        return self._method.NAME

    def path(self, start: Cell, target: Cell) -> list[Cell] | None:
        """Every cell of a shortest path, both ends included, or None if there is no way."""
        return self._cells(start, finish(self._finding(start, target)))

    def length(self, start: Cell, target: Cell) -> float | None:
        weight = finish(self._finding(start, target)).weight
        return self._board.length(weight) if weight < inf else None

    def route(self, start: Cell, target: Cell) -> Route | None:
        """A shortest path with its length and its three legs."""
        return finish(routing(self, start, target))

    def connected(self, start: Cell, target: Cell) -> bool:
        """Whether there is a way, without searching for it."""
        start, target = plain_cell(start), plain_cell(target)
        if not all((self._grid[start], self._grid[target])):
            return False
        regions = finish(self._finding_regions())
        return regions.of(self._board.spot(start)) == regions.of(self._board.spot(target))

    def nearest(self, start: Cell, target: Cell) -> Cell | None:
        """Of the cells that `start` can reach, the nearest to `target`; None from a wall.

        Among equally near cells, it is the one with the shortest way.
        """
        return finish(self._finding_nearest(start, target))

    def change(self, costs: Mapping[Cell, int]) -> None:
        """Give cells new costs, 0 for a wall. The next query sees to any repairs."""
        before, self._grid = self._grid, self._grid.changed(costs)
        for cell in map(plain_cell, costs):
            if (cost := self._grid[cell]) != before[cell]:
                self._board.costs[self._board.spot(cell)] = cost
                self._changed.add(cell)
                if not (cost and before[cell]):
                    self._regions = None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write what has been prepared to a file that `Finder.load` reads."""
        arguments.require("path", path, str | os.PathLike)
        write_file(path, saved.dumps(self._grid, self._settled()))

    @classmethod
    def load(cls, path: str | os.PathLike[str], grid: Grid) -> Self:
        """Read what `save` wrote, which must have been prepared for this very map."""
        arguments.require("path", path, str | os.PathLike)
        grid = plain_grid(grid)
        return cls(grid, saved.loads(read_file(path, saved.MAX_SAVED_BYTES), grid))

    def __reduce__(self) -> tuple[object, ...]:
        method = self._settled()
        return _rebuilt, (self._grid, self.moves, type(method), method.parts, self._regions)

    def _finding(self, start: Cell, target: Cell) -> Job[Finding]:
        board, grid = self._board, self._grid
        first, last = board.spot(grid.check(start)), board.spot(grid.check(target))
        if not (board.costs[first] and board.costs[last]):
            return no_way()
        if first == last:
            return Finding(0.0, list, (first,))
        if self._changed or self._repair or self._renewal:
            yield from self._catching_up()
        if self._method.PARTS or self._renewal:
            regions = self._regions or (yield from self._finding_regions())
            if regions.of(first) != regions.of(last):
                return no_way()
        return (yield from self._method.search(first, last))

    def _finding_nearest(self, start: Cell, target: Cell) -> Job[Cell | None]:
        start, target = self._grid.check(start), self._grid.check(target)
        if not self._grid[start]:
            return None
        board, regions = self._board, (yield from self._finding_regions())
        spots = regions.all_nearest(board, board.spot(start), board.spot(target))
        best, least = spots[0], inf
        for spot in spots if len(spots) > 1 else ():
            if board.beeline(board.spot(start), spot) >= least:
                break
            if (weight := (yield from self._finding(start, board.cell(spot))).weight) < least:
                best, least = spot, weight
        return board.cell(best)

    def _cells(self, start: Cell, finding: Finding) -> list[Cell] | None:
        if finding.weight == inf:
            return None
        return self._board.cells(plain_cell(start), finding.runs())

    def _route(self, start: Cell, finding: Finding) -> Route | None:
        cells = self._cells(start, finding)
        return route_along(self._grid, cells, self._method.in_table) if cells else None

    def _finding_regions(self) -> Job[Regions]:
        self._regions = self._regions or (yield from find_regions(self._board))
        return self._regions

    def _catching_up(self) -> Job[None]:
        """Repair the method. If it is past repair, jump point search stands in, and each query
        does a few milliseconds of preparing afresh, so that none has to wait for all of it."""
        while self._changed or self._repair:
            if not self._repair:
                self._repair = self._method.repairing(self._grid, self._changed)
                self._changed = set()
            try:
                yield next(self._repair)
            except StopIteration as end:
                self._repair, self._method = None, end.value or JumpSearch(self._grid, self._board)
                if self._renewal or not end.value:
                    self._renewal = _best_for(self._grid).preparing(self._grid, self._board)
        if self._renewal:
            try:
                next(self._renewal)
            except StopIteration as end:
                self._renewal, self._method = None, end.value or self._method

    def _settled(self) -> Method:
        while self._changed or self._repair or self._renewal:
            finish(self._catching_up())
        return self._method


def _rebuilt(
    grid: Grid, moves: int, kind: type[Method], parts: tuple[object, ...], regions: Regions | None
) -> Finder:
    return Finder(grid, kind(grid, Board(grid, moves), *parts), regions)


def _best_for(grid: Grid) -> type[Method]:
    return Tiles if grid.has_terrain else Corners


def prepare(grid: Grid, moves: int = 4, algorithm: str = "auto") -> Finder:
    """Get ready to find paths with 4 or 8 moves, by one of `ALGORITHMS`."""
    return finish(preparing(grid, moves, algorithm))


def preparing(grid: Grid, moves: int = 4, algorithm: str = "auto") -> Job[Finder]:
    grid = plain_grid(grid)
    arguments.require("algorithm", algorithm, str)
    if algorithm not in ALGORITHMS:
        raise InputError(
            tr(
                "There is no algorithm {name}; choose from {names}.",
                name=algorithm,
                names=", ".join(ALGORITHMS),
            )
        )
    kind, board = _METHODS.get(algorithm) or _best_for(grid), Board(grid, moves)
    method = yield from stage(kind.preparing(grid, board), 0, 0.98)
    regions = (yield from stage(find_regions(board), 0.98, 1)) if method.PARTS else None
    return Finder(grid, method, regions)


def searching(finder: Finder, start: Cell, target: Cell) -> Job[list[Cell] | None]:
    return finder._cells(start, (yield from finder._finding(start, target)))


def routing(
    finder: Finder, start: Cell, target: Cell, *, nearest: bool = False
) -> Job[Route | None]:
    """With `nearest`, the route to a target out of reach ends as near to it as can be."""
    if nearest:
        target = (yield from finder._finding_nearest(start, target)) or target
    return finder._route(start, (yield from finder._finding(start, target)))


class Exploration(NamedTuple):
    """A search on record: `touched` gives each cell that it looked at, in order."""

    route: Route | None
    touched: Iterator[Cell]


def exploring(finder: Finder, start: Cell, target: Cell) -> Job[Exploration]:
    finding = yield from finder._finding(start, target)
    return Exploration(finder._route(start, finding), map(finder._board.cell, finding.touched))
