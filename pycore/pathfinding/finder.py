"""Prepare a map once, ask it many times, change cells.

The functions whose names end in `_job` do the same work in steps.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cached_property
from math import inf
from typing import Any, NamedTuple, Self

from pycore import arguments
from pycore.files import read_file, write_file
from pycore.jobs import Job, finish, stage
from pycore.pathfinding.board import MAX_EXACT, Board
from pycore.pathfinding.fields import Field
from pycore.pathfinding.fields.search import Searches
from pycore.pathfinding.grid import Cell, Grid, plain_grid
from pycore.pathfinding.live import LiveMap
from pycore.pathfinding.methods import choose_algorithm, method_for, saved
from pycore.pathfinding.methods.base import Finding, Method, no_way
from pycore.pathfinding.methods.plain import fine_search_job
from pycore.pathfinding.movement import ROOT_TWO, Movement
from pycore.pathfinding.regions import LiveRegions, Regions, find_regions
from pycore.pathfinding.repair import Repairer
from pycore.pathfinding.route import Route, route_along, turns

_NONE: tuple[()] = ()


class Finder:
    """Finds shortest paths on one map. Get one from `prepare` or `Finder.load`."""

    def __init__(
        self,
        grid: Grid,
        method: Method,
        regions: Regions | None = None,
        is_auto: bool = False,
        xy: bool = False,
    ) -> None:
        self._board = method.board.copy() if method.PARTS else method.board
        self._map = LiveMap(grid, self._board, xy=xy)
        self._repairer = Repairer(self._map, method, is_auto)
        self._regions = LiveRegions(self._map, regions)

    @property
    def grid(self) -> Grid:
        """The map, with all changes so far. Later changes do not touch it."""
        return self._map.grid

    @property
    def moves(self) -> int:
        return self._board.moves

    @property
    def algorithm(self) -> str:
        """The algorithm that is in use; never "auto"."""
        return self._repairer.name

    def path(
        self, start: Cell, target: Cell, *, avoid: Iterable[Cell] = _NONE
    ) -> list[Cell] | None:
        """Every cell of a shortest path, both ends included, or None if there is no way.

        The cells in `avoid` are walls for this query only, unless the unit starts or ends on them.
        """
        first, last = self._map.spot(start), self._map.spot(target)
        return self._path(first, finish(self._search_job(first, last, avoid)))

    def waypoints(
        self, start: Cell, target: Cell, *, avoid: Iterable[Cell] = _NONE
    ) -> list[Cell] | None:
        """The ends of `path`, and the cells at which it turns."""
        path = self.path(start, target, avoid=avoid)
        return path and (turns(path) if len(path) > 1 else path)

    def length(self, start: Cell, target: Cell, *, avoid: Iterable[Cell] = _NONE) -> float | None:
        first, last = self._map.spot(start), self._map.spot(target)
        weight = finish(self._search_job(first, last, avoid)).weight
        return self._board.length(weight) if weight < inf else None

    def route(self, start: Cell, target: Cell, *, avoid: Iterable[Cell] = _NONE) -> Route | None:
        """A shortest path with its length and its three legs."""
        first, last = self._map.spot(start), self._map.spot(target)
        return self._route(first, finish(self._search_job(first, last, avoid)))

    def connected(self, start: Cell, target: Cell) -> bool:
        """Whether there is a way, without searching for it."""
        return finish(connected_job(self, start, target))

    def would_cut(self, start: Cell, target: Cell, walls: Iterable[Cell]) -> bool:
        """Whether there would be no way if `walls` were built. Nothing changes."""
        first, last = self._map.spot(start), self._map.spot(target)
        walls = [*map(self._map.cell, spots := self._map.spots("walls", walls))]
        if not self._map.covering(spots).isdisjoint((first, last)):
            return True
        return finish(self._search_job(first, last, walls)).weight == inf

    def nearest(self, start: Cell, target: Cell) -> Cell | None:
        """Of the cells that `start` can reach, the nearest to `target`; None from a wall.

        Among equally near cells, it is the one with the shortest way.
        """
        spot = finish(self._nearest_job(self._map.spot(start), self._map.spot(target)))
        return self._map.cell(spot) if spot else None

    def field(self, targets: Iterable[Cell], *, avoid: Iterable[Cell] = _NONE) -> Field:
        """The ways from all cells to the nearest of `targets` that lead over none of `avoid`."""
        return Field(self, self._field_searches, targets, avoid)

    @cached_property
    def _field_searches(self) -> Searches:
        return Searches(self._map)

    def cost(self, cell: Cell) -> int:
        """What a cell costs now; 0 is a wall. Unlike `grid[cell]`, it takes (x, y) with `xy`."""
        return self._map.cost(self._map.spot(cell))

    def change(self, costs: Mapping[Cell, int]) -> None:
        """Give cells new costs, 0 or inf for a wall. Later queries see to any repairs."""
        self._map.change(costs)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write what has been prepared to a file that `Finder.load` reads."""
        arguments.require("path", path, str | os.PathLike)
        write_file(path, saved.dumps(self.grid, self._repairer.finished(), self._repairer.is_auto))

    @classmethod
    def load(cls, path: str | os.PathLike[str], grid: Grid, *, xy: bool = False) -> Self:
        """Read what `save` wrote, which must have been prepared for this very map."""
        arguments.require("path", path, str | os.PathLike)
        grid, xy = plain_grid(grid), arguments.boolean("xy", xy)
        method, is_auto = saved.loads(read_file(path, saved.MAX_SAVED_BYTES), grid)
        return cls(grid, method, None, is_auto, xy)

    def __copy__(self) -> Self:
        """A copy that shared the tables would spoil them with its repairs."""
        return deepcopy(self)

    def __reduce__(self) -> tuple[object, ...]:
        method = self._repairer.finished()
        rest = self._regions.if_current(), self._repairer.is_auto, self._map.xy
        return _rebuilt, (self.grid, self._board.movement, type(method), method.parts, *rest)

    def _search_job(self, first: int, last: int, avoid: Iterable[Cell] = _NONE) -> Job[Finding]:
        board, repairer, regions = self._board, self._repairer, self._regions
        avoided = self._map.in_the_way(avoid, first, last) if avoid is not _NONE else _NONE
        if not (board.costs[first] and board.costs[last]):
            return no_way()
        if first == last:
            return Finding(0.0, list, (first,))
        # The plain searches prepare nothing, not even the regions.
        has_regions = repairer.is_auto or repairer.method.PARTS
        if has_regions and regions.may_be_apart(first, last):
            current = yield from regions.current_job()
            if current.of(first) != current.of(last):
                return no_way()
        finding = yield from repairer.search_job(first, last, avoided)
        if finding.weight <= MAX_EXACT:
            return finding
        if finding.weight < inf:
            return (yield from fine_search_job(board, first, last, avoided))
        if has_regions and not avoided:  # The next such query will need no search.
            yield from regions.current_job()
        return finding

    def _nearest_job(self, first: int, last: int) -> Job[int | None]:
        board = self._board
        if not board.costs[first]:
            return None
        spots = (yield from self._regions.current_job()).all_nearest(board, first, last)
        best, least = spots[0], inf
        for spot in spots if len(spots) > 1 else ():
            if board.beeline(first, spot) >= least:
                break
            if (weight := (yield from self._search_job(first, spot)).weight) < least:
                best, least = spot, weight
        return best

    def _path(self, first: int, finding: Finding) -> list[Cell] | None:
        if finding.weight == inf:
            return None
        return self._board.cells(self._board.cell(first), finding.runs(), self._map.xy)

    def _route(self, first: int, finding: Finding) -> Route | None:
        if finding.weight == inf:
            return None
        cells = self._board.cells(self._board.cell(first), finding.runs())
        return route_along(self._board, cells, self._repairer.method.in_table, self._map.xy)


def _rebuilt(
    grid: Grid, movement: Movement, kind: type[Method], parts: tuple[object, ...], *rest: Any
) -> Finder:
    return Finder(grid, kind(grid, Board(grid, movement), *parts), *rest)


def prepare(
    grid: Grid,
    moves: int = 4,
    algorithm: str = "auto",
    *,
    cut_corners: str = "never",
    diagonal_cost: float = ROOT_TWO,
    size: int = 1,
    xy: bool = False,
) -> Finder:
    """Get ready to find paths with 4 or 8 moves, by one of `ALGORITHMS`.

    A diagonal passes a wall "never", if there is only "one", or "always"; it costs √2 or 1.
    The unit covers `size`×`size` cells. With `xy`, the finder's cells are (x, y).
    """
    movement = Movement.of(moves, cut_corners, diagonal_cost, size)
    return finish(prepare_job(grid, movement, algorithm, arguments.boolean("xy", xy)))


def prepare_job(
    grid: Grid, moves: Movement | int = 4, algorithm: str = "auto", xy: bool = False
) -> Job[Finder]:
    grid = plain_grid(grid)
    arguments.require("algorithm", algorithm, str)
    board, is_auto = Board(grid, moves), algorithm == "auto"
    if is_auto:
        algorithm = choose_algorithm(board.count_terrain() > 0, board.movement)
    kind = method_for(algorithm)
    method = yield from stage(kind.prepare_job(grid, board), 0, 0.98)
    regions = (yield from stage(find_regions(board), 0.98, 1)) if method.PARTS or is_auto else None
    return Finder(grid, method, regions, is_auto, xy)


def unprepared(grid: Grid, moves: int, algorithm: str) -> Finder:
    """A finder at once, for an algorithm without tables. Its first search does any setting up."""
    return Finder(grid, method_for(algorithm)(grid, Board(grid, moves)))


def connected_job(finder: Finder, start: Cell, target: Cell) -> Job[bool]:
    first, last = finder._map.spot(start), finder._map.spot(target)
    if not (finder._board.costs[first] and finder._board.costs[last]):
        return False
    regions = yield from finder._regions.current_job()
    return regions.of(first) == regions.of(last)


def path_job(finder: Finder, start: Cell, target: Cell) -> Job[list[Cell] | None]:
    first, last = finder._map.spot(start), finder._map.spot(target)
    return finder._path(first, (yield from finder._search_job(first, last)))


def route_job(
    finder: Finder, start: Cell, target: Cell, *, nearest: bool = False
) -> Job[Route | None]:
    """With `nearest`, the route to a target out of reach ends as near to it as can be."""
    first, last = finder._map.spot(start), finder._map.spot(target)
    if nearest:
        last = (yield from finder._nearest_job(first, last)) or last
    return finder._route(first, (yield from finder._search_job(first, last)))


class Exploration(NamedTuple):
    """A search on record: `touched` gives each cell that it looked at, in order."""

    route: Route | None
    touched: Iterator[Cell]


def explore_job(finder: Finder, start: Cell, target: Cell) -> Job[Exploration]:
    first, last = finder._map.spot(start), finder._map.spot(target)
    finding = yield from finder._search_job(first, last)
    return Exploration(finder._route(first, finding), map(finder._map.cell, finding.touched))
