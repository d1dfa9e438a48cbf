"""Prepare a map once, ask it many times, change cells.

The functions whose names end in `_job` do the same work in steps.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from math import inf
from typing import NamedTuple, Self

from pycore import arguments
from pycore.files import read_file, write_file
from pycore.jobs import Job, finish, stage
from pycore.pathfinding.board import Board
from pycore.pathfinding.fields import Field
from pycore.pathfinding.fields.search import Searches
from pycore.pathfinding.grid import Cell, Grid, plain_cell, plain_grid
from pycore.pathfinding.live import LiveMap
from pycore.pathfinding.methods import method_for, saved
from pycore.pathfinding.methods.base import Finding, Method, no_way
from pycore.pathfinding.movement import ROOT_TWO, Movement
from pycore.pathfinding.regions import Regions, find_regions
from pycore.pathfinding.repair import Repairer
from pycore.pathfinding.route import Route, route_along


class Finder:
    """Finds shortest paths on one map. Get one from `prepare` or `Finder.load`."""

    def __init__(self, grid: Grid, method: Method, regions: Regions | None = None) -> None:
        self._board, self._regions = method.board, regions
        self._map = LiveMap(grid, method.board)
        self._edits = self._map.watch()
        self._repairer = Repairer(grid, method)

    @property
    def grid(self) -> Grid:
        """The map, with all changes so far."""
        return self._map.grid

    @property
    def moves(self) -> int:
        return self._board.moves

    @property
    def algorithm(self) -> str:
        """The algorithm that is in use; never "auto"."""
        return self._repairer.method.NAME

    def path(self, start: Cell, target: Cell) -> list[Cell] | None:
        """Every cell of a shortest path, both ends included, or None if there is no way."""
        return self._cells(start, finish(self._search_job(start, target)))

    def length(self, start: Cell, target: Cell) -> float | None:
        weight = finish(self._search_job(start, target)).weight
        return self._board.length(weight) if weight < inf else None

    def route(self, start: Cell, target: Cell) -> Route | None:
        """A shortest path with its length and its three legs."""
        return finish(route_job(self, start, target))

    def connected(self, start: Cell, target: Cell) -> bool:
        """Whether there is a way, without searching for it."""
        start, target = plain_cell(start), plain_cell(target)
        if not all((self.grid[start], self.grid[target])):
            return False
        regions = finish(self._regions_job())
        return regions.of(self._board.spot(start)) == regions.of(self._board.spot(target))

    def nearest(self, start: Cell, target: Cell) -> Cell | None:
        """Of the cells that `start` can reach, the nearest to `target`; None from a wall.

        Among equally near cells, it is the one with the shortest way.
        """
        return finish(self._nearest_job(start, target))

    def field(self, targets: Iterable[Cell], *, avoid: Iterable[Cell] = ()) -> Field:
        """The ways from all cells to the nearest of `targets` that lead over none of `avoid`."""
        return Field(self._field_searches, targets, avoid)

    @cached_property
    def _field_searches(self) -> Searches:
        return Searches(self._map)

    def change(self, costs: Mapping[Cell, int]) -> None:
        """Give cells new costs, 0 for a wall. The next query sees to any repairs."""
        self._map.change(costs)
        edits = self._edits.take()
        if not all(before and self._board.costs[spot] for spot, before in edits.items()):
            self._regions = None
        changed = [*map(self._board.cell, edits)]
        self._repairer.record(self.grid, changed)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write what has been prepared to a file that `Finder.load` reads."""
        arguments.require("path", path, str | os.PathLike)
        write_file(path, saved.dumps(self.grid, self._repairer.finished()))

    @classmethod
    def load(cls, path: str | os.PathLike[str], grid: Grid) -> Self:
        """Read what `save` wrote, which must have been prepared for this very map."""
        arguments.require("path", path, str | os.PathLike)
        grid = plain_grid(grid)
        return cls(grid, saved.loads(read_file(path, saved.MAX_SAVED_BYTES), grid))

    def __reduce__(self) -> tuple[object, ...]:
        method = self._repairer.finished()
        return _rebuilt, (self.grid, self.moves, type(method), method.parts, self._regions)

    def _search_job(self, start: Cell, target: Cell) -> Job[Finding]:
        board, grid = self._board, self.grid
        first, last = board.spot(grid.check(start)), board.spot(grid.check(target))
        if not (board.costs[first] and board.costs[last]):
            return no_way()
        if first == last:
            return Finding(0.0, list, (first,))
        repairer = self._repairer
        if repairer.has_work:
            yield from repairer.update_job()
        # The plain searches prepare nothing, not even the regions.
        if repairer.method.PARTS or repairer.is_rebuilding:
            regions = self._regions or (yield from self._regions_job())
            if regions.of(first) != regions.of(last):
                return no_way()
        return (yield from repairer.method.search_job(first, last))

    def _nearest_job(self, start: Cell, target: Cell) -> Job[Cell | None]:
        start, target = self.grid.check(start), self.grid.check(target)
        if not self.grid[start]:
            return None
        board, regions = self._board, (yield from self._regions_job())
        spots = regions.all_nearest(board, board.spot(start), board.spot(target))
        best, least = spots[0], inf
        for spot in spots if len(spots) > 1 else ():
            if board.beeline(board.spot(start), spot) >= least:
                break
            if (weight := (yield from self._search_job(start, board.cell(spot))).weight) < least:
                best, least = spot, weight
        return board.cell(best)

    def _cells(self, start: Cell, finding: Finding) -> list[Cell] | None:
        if finding.weight == inf:
            return None
        return self._board.cells(plain_cell(start), finding.runs())

    def _route(self, start: Cell, finding: Finding) -> Route | None:
        cells = self._cells(start, finding)
        return route_along(self.grid, cells, self._repairer.method.in_table) if cells else None

    def _regions_job(self) -> Job[Regions]:
        self._regions = self._regions or (yield from find_regions(self._board))
        return self._regions


def _rebuilt(
    grid: Grid, moves: int, kind: type[Method], parts: tuple[object, ...], regions: Regions | None
) -> Finder:
    return Finder(grid, kind(grid, Board(grid, moves), *parts), regions)


def prepare(
    grid: Grid,
    moves: int = 4,
    algorithm: str = "auto",
    *,
    cut_corners: str = "never",
    diagonal_cost: float = ROOT_TWO,
) -> Finder:
    """Get ready to find paths with 4 or 8 moves, by one of `ALGORITHMS`."""
    return finish(prepare_job(grid, Movement.of(moves, cut_corners, diagonal_cost), algorithm))


def prepare_job(grid: Grid, moves: Movement | int = 4, algorithm: str = "auto") -> Job[Finder]:
    grid = plain_grid(grid)
    arguments.require("algorithm", algorithm, str)
    kind, board = method_for(grid, algorithm), Board(grid, moves)
    if board.movement != Movement(board.moves):
        kind = method_for(grid, "astar")
    method = yield from stage(kind.prepare_job(grid, board), 0, 0.98)
    regions = (yield from stage(find_regions(board), 0.98, 1)) if method.PARTS else None
    return Finder(grid, method, regions)


def path_job(finder: Finder, start: Cell, target: Cell) -> Job[list[Cell] | None]:
    return finder._cells(start, (yield from finder._search_job(start, target)))


def route_job(
    finder: Finder, start: Cell, target: Cell, *, nearest: bool = False
) -> Job[Route | None]:
    """With `nearest`, the route to a target out of reach ends as near to it as can be."""
    if nearest:
        target = (yield from finder._nearest_job(start, target)) or target
    return finder._route(start, (yield from finder._search_job(start, target)))


class Exploration(NamedTuple):
    """A search on record: `touched` gives each cell that it looked at, in order."""

    route: Route | None
    touched: Iterator[Cell]


def explore_job(finder: Finder, start: Cell, target: Cell) -> Job[Exploration]:
    finding = yield from finder._search_job(start, target)
    return Exploration(finder._route(start, finding), map(finder._board.cell, finding.touched))
