"""The way from every cell to the nearest of some targets, for any number of units."""

from array import array
from collections.abc import Iterable, Set
from math import inf
from numbers import Real
from typing import Any

from pycore import arguments
from pycore.jobs import Job, finish
from pycore.pathfinding.board import STRAIGHT
from pycore.pathfinding.fields.flood import Flood
from pycore.pathfinding.fields.onward import Onward
from pycore.pathfinding.grid import WALL, Cell
from pycore.pathfinding.live import LiveMap
from pycore.pathfinding.methods.plain import PAUSE_EVERY, Edges, SearchTree, best_first

# A fleeing unit walks this many steps to end one step further from the targets. It is above 1, or
# else the nearest corner would be as good as any place.
FLIGHT = 1.2


class Field:
    """Get one from `Finder.field`. It searches only as far as it is asked, and follows edits."""

    def __init__(
        self, live: LiveMap, onward: Onward, targets: Iterable[Cell], avoid: Iterable[Cell]
    ) -> None:
        self._map, self._board, self._onward = live, live.board, onward
        self._targets = _spots(live, "targets", targets)
        self._avoided = live.covering(_spots(live, "avoid", avoid)) - self._targets
        self._version = -1
        self._flood: Flood
        self._flight: Flood | None = None

    def distance(self, cell: Cell) -> float | None:
        """The cost of the way from `cell` to the nearest target, or None if there is no way."""
        weight = self._weight(self._map.spot(cell))
        return self._board.length(weight) if weight < inf else None

    def step(self, cell: Cell) -> Cell | None:
        """The next cell of that way. On a target, it is the target."""
        spot = self._map.spot(cell)
        if (weight := self._weight(spot)) == inf:
            return None
        return self._map.cell(self._flood.best_step(spot)[1] if weight else spot)

    def path(self, cell: Cell) -> list[Cell] | None:
        """Every cell of that way, both ends included."""
        way = [spot := self._map.spot(cell)]
        if self._weight(spot) == inf:
            return None
        while spot not in self._targets:
            way.append(spot := self._flood.best_step(spot)[1])
        return [*map(self._map.cell, way)]

    def flee(self, cell: Cell) -> Cell | None:
        """The next cell away from the targets; `cell` if it is best to stay; None on a wall."""
        spot = self._map.spot(cell)
        if not self._board.costs[spot]:
            return None
        if (weight := self._weight(spot)) < inf:
            least, best = (self._flight or finish(self._flight_job())).best_step(spot)
            if least < _danger(weight):
                spot = best
        return self._map.cell(spot)

    def reach(self, budget: float) -> dict[Cell, float]:
        """The cells to which a unit on a target can walk for at most `budget`, with their costs."""
        arguments.require("budget", budget, Real)
        flood, tree, length = self._current(), SearchTree(), self._board.length
        costs, onward, limit = flood.costs, flood.onward, float(budget) + 1e-9

        def edges(spot: int) -> Edges:
            if not spot:  # It lies outside the map, and leads to all targets for nothing.
                return [(target, 0.0) for target in self._targets if costs[target] and limit >= 0]
            return [
                (spot + step, weight)
                for step, one, _, _ in onward.moves[onward.allowed[spot]]
                if length(tree.cost_so_far[spot] + (weight := one * costs[spot + step])) <= limit
            ]

        finish(best_first(tree, edges, 0))
        return {self._map.cell(spot): length(tree.cost_so_far[spot]) for spot in tree.touched[1:]}

    def distances(self) -> "memoryview[float]":
        """All distances as floats, `inf` where there is no way. Index it with a cell."""
        flood, live = self._current(), self._map
        flood.grow()
        weights = flood.weights.copy()
        for spot in self._avoided:
            weights[spot] = self._weight(spot)
        first, stride = self._board.spot((0, 0)), self._board.stride
        shape = (live.width, live.height) if live.xy else (live.height, live.width)
        across, along = (1, stride) if live.xy else (stride, 1)
        table = array("d")
        for start in range(first, first + shape[0] * across, across):
            table.fromlist(self._lengths(weights[start : start + shape[1] * along : along]))
        return memoryview(table).cast("B").cast("d", shape)

    def _lengths(self, weights: list[float]) -> list[float]:
        if self._board.movement.diagonal_cost == 1:
            return [weight // STRAIGHT if weight < inf else inf for weight in weights]
        return [weight / STRAIGHT for weight in weights]

    def _weight(self, spot: int) -> float:
        flood = self._flood if self._version == self._map.version else self._current()
        if not flood.costs[spot]:
            return flood.best_exit(spot) if self._board.costs[spot] else inf
        if flood.weights[spot] >= flood.settled:
            flood.grow(spot)
        return flood.weights[spot]

    def _current(self) -> Flood:
        return finish(self._current_job())

    def _current_job(self) -> Job[Flood]:
        while self._version != (version := self._map.version):
            costs, onward = yield from self._without_job(self._avoided)
            if version == self._map.version:
                self._flood = Flood(costs, onward, ((spot, 0.0) for spot in self._targets))
                self._version, self._flight = version, None
        return self._flood

    def _without_job(self, spots: set[int]) -> Job[tuple[bytearray, Onward]]:
        """The map with walls on `spots`."""
        costs, onward = self._board.costs, self._onward
        yield from onward.update_job(costs)
        if spots:
            costs, onward = costs.copy(), onward.copy()
            for spot in spots:
                costs[spot] = WALL
            yield from onward.update_job(costs)
        return costs, onward

    def _flight_job(self) -> Job[Flood]:
        """Every spot is a seed, the further from the targets the better. No way crosses them."""
        self._flood.grow()
        seeds = [
            (spot, _danger(weight))
            for spot, weight in enumerate(self._flood.weights)
            if weight < inf
        ]
        self._flight = Flood(*(yield from self._without_job(self._avoided | self._targets)), seeds)
        self._flight.grow()
        return self._flight


def search_job(field: Field, cells: Iterable[Cell] | None = None) -> Job[Field]:
    """Search in slices as far as `cells`, or everywhere, so that their answers come at once."""
    goals = [0] if cells is None else [*_spots(field._map, "cells", cells)]
    for goal in goals:
        while True:
            flood = yield from field._current_job()
            if (goal and not field._board.costs[goal]) or flood.grow(goal, PAUSE_EVERY):
                break
            yield None
    return field


def _danger(weight: float) -> float:
    return -FLIGHT * weight // 1


def _spots(live: LiveMap, name: str, cells: Any) -> set[int]:
    listed = tuple(cells) if isinstance(cells, Set) else arguments.sequence(name, cells)
    if any(isinstance(cell, Real) for cell in listed):
        raise arguments.wrong_type(name, cells, "Sequence[Cell]")
    return set(map(live.spot, listed))
