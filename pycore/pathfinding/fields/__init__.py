"""The way from every cell to the nearest of some targets, for any number of units."""

from array import array
from collections.abc import Iterable, Iterator
from math import inf
from numbers import Real
from typing import TYPE_CHECKING

from pycore import arguments
from pycore.jobs import Job, finish
from pycore.pathfinding.board import STRAIGHT
from pycore.pathfinding.fields.search import FieldSearch, Searches
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.methods.plain import Edges, SearchTree, best_first, steps_from

if TYPE_CHECKING:
    from pycore.pathfinding.finder import Finder

# A fleeing unit walks this many steps to end one step further from the targets. It is above 1, or
# else the nearest corner would be as good as any place.
FLIGHT = 1.2

_ROUNDING = 1e-9
_TURNS_PER_PAUSE = 64  # One turn of the queue may fill whole rows.


class Field:
    """Get one from `Finder.field`. It searches only as far as it is asked, and follows edits."""

    def __init__(
        self, finder: "Finder", searches: Searches, targets: Iterable[Cell], avoid: Iterable[Cell]
    ) -> None:
        self._finder = finder
        self._searches, self._map, self._board = searches, searches.map, searches.map.board
        self._targets = self._map.spots("targets", targets)
        self._avoid = [*map(self._map.cell, self._map.spots("avoid", avoid))]
        self._avoided = self._map.in_the_way(self._avoid, *self._targets)
        self._version = -1
        self._search: FieldSearch
        self._flight: FieldSearch | None = None

    def distance(self, cell: Cell) -> float | None:
        """The cost of the way from `cell` to the nearest target, or None if there is no way."""
        spot = self._map.spot(cell)
        weight, _ = self._seen_from(spot)._way_from(spot)
        return self._board.length(weight) if weight < inf else None

    def step(self, cell: Cell) -> Cell | None:
        """The next cell of that way. On a target, it is the target."""
        spot = self._map.spot(cell)
        weight, after = self._seen_from(spot)._way_from(spot)
        return self._map.cell(after) if weight < inf else None

    def path(self, cell: Cell) -> list[Cell] | None:
        """Every cell of that way, both ends included."""
        way = [spot := self._map.spot(cell)]
        if (field := self._seen_from(spot))._way_from(spot)[0] == inf:
            return None
        while spot not in self._targets:
            way.append(spot := field._search.way_from(spot)[1])
        return [*map(self._map.cell, way)]

    def flee(self, cell: Cell) -> Cell | None:
        """The next cell away from the targets; `cell` if it is best to stay; None on a wall."""
        spot = self._map.spot(cell)
        if not self._board.costs[spot]:
            return None
        field = self._seen_from(spot)
        if (weight := field._way_from(spot)[0]) < inf:
            least, after = (field._flight or field._start_flight()).way_from(spot)
            if least < _danger(weight):
                spot = after
        return self._map.cell(spot)

    def reach(self, budget: float) -> dict[Cell, float]:
        """The cells to which a unit on a target can walk for at most `budget`, with their costs."""
        arguments.require("budget", budget, Real)
        board, tree = self._searches.board_without(self._avoided), SearchTree()
        starts = [(spot, 0.0) for spot in self._targets if board.costs[spot]]

        def edges(spot: int) -> Edges:
            # Spot 0 lies outside the map, and leads to all targets for nothing.
            return [
                (end, weight)
                for end, weight in (steps_from(board, spot) if spot else starts)
                if board.length(tree.cost_so_far[spot] + weight) - _ROUNDING <= budget
            ]

        reached = finish(best_first(tree, edges, 0)).touched[1:]
        return {self._map.cell(spot): board.length(tree.cost_so_far[spot]) for spot in reached}

    def distances(self) -> "memoryview[float]":
        """All distances as floats, `inf` where there is no way. Index it with a cell."""
        table = array("d")
        for row in distance_rows(self):
            table.fromlist(row)
        return memoryview(table).cast("B").cast("d", (len(table) // len(row), len(row)))

    def __reduce__(self) -> tuple[object, ...]:
        """A saved or copied game gets a field that follows the edits of its own finder."""
        return _rebuilt_field, (self._finder, [*map(self._map.cell, self._targets)], self._avoid)

    def _seen_from(self, spot: int) -> "Field":
        """One step does not take a large unit off its own cells, so it must not avoid them."""
        if spot not in self._avoided or self._board.movement.size == 1:
            return self
        field = self._finder.field(map(self._map.cell, self._targets))
        field._avoided = self._map.in_the_way(self._avoid, spot, *self._targets)
        return field

    def _way_from(self, spot: int) -> tuple[float, int]:
        if not self._board.costs[spot]:
            return inf, spot
        search = self._search if self._version == self._map.version else finish(self._search_job())
        return search.way_from(spot)

    def _search_job(self) -> Job[FieldSearch]:
        """The search on the map as it is now."""
        while self._version != (version := self._map.version):
            search = yield from self._searches.start_job(self._targets, self._avoided)
            if version == self._map.version:
                self._search, self._version, self._flight = search, version, None
        return self._search

    def _start_flight(self) -> FieldSearch:
        """Every spot is a seed, the further from the targets the better. No way crosses them."""
        weights = enumerate(self._search.all_weights())
        seeds = ((spot, _danger(weight)) for spot, weight in weights if weight < inf)
        self._flight = finish(self._searches.flood_job(seeds, self._avoided | self._targets))
        return self._flight


def search_job(field: Field, cells: Iterable[Cell] | None = None) -> Job[Field]:
    """Search in slices as far as `cells`, or everywhere, so that their answers come at once."""
    for goal in [0] if cells is None else field._map.spots("cells", cells):
        if not goal or field._board.costs[goal]:
            while not (yield from field._search_job()).grow(goal, _TURNS_PER_PAUSE):
                yield None
    return field


def distance_rows(field: Field) -> Iterator[list[float]]:
    """`Field.distances`, a row at a time."""
    weights, live, board = finish(field._search_job()).all_weights(), field._map, field._board
    for spot in field._avoided if board.movement.size == 1 else ():
        weights[spot] = field._way_from(spot)[0]
    rows, columns = (live.width, live.height) if live.xy else (live.height, live.width)
    across, along = (1, board.stride) if live.xy else (board.stride, 1)
    for start in range(first := board.spot((0, 0)), first + rows * across, across):
        row = weights[start : start + columns * along : along]
        if board.movement.diagonal_cost == 1:
            yield [weight // STRAIGHT if weight < inf else inf for weight in row]
        else:
            yield [weight / STRAIGHT for weight in row]


def _rebuilt_field(finder: "Finder", targets: list[Cell], avoid: list[Cell]) -> Field:
    return finder.field(targets, avoid=avoid)


def _danger(weight: float) -> float:
    return -FLIGHT * weight // 1
