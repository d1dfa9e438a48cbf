"""Starts the search that suits a map, with the data that all fields of a finder share."""

from collections.abc import Iterable, Set
from math import inf
from typing import Protocol

from pycore.jobs import Job
from pycore.pathfinding.board import Board
from pycore.pathfinding.fields.flood import Flood
from pycore.pathfinding.fields.onward import Onward
from pycore.pathfinding.fields.spans import Links, SpanSearch
from pycore.pathfinding.fields.waves import WaveSearch
from pycore.pathfinding.grid import WALL
from pycore.pathfinding.live import LiveMap


class FieldSearch(Protocol):
    """A search outwards from the targets that goes on when it must. An edit makes it useless."""

    def grow(self, goal: int = 0, limit: float = inf) -> bool:
        """Whether the way from `goal` is known after about `limit` more turns of the queue.

        Spot 0 is never reached, so it stands for the whole map.
        """

    def way_from(self, spot: int) -> tuple[float, int]:
        """The weight of a shortest way, and its next spot. It may begin on an avoided spot."""

    def all_weights(self) -> list[float]: ...


class Searches:
    def __init__(self, live: LiveMap) -> None:
        self.map, self._onward, self._links = live, Onward(live.board), Links(live)

    def start_job(self, targets: Set[int], avoided: Set[int]) -> Job[FieldSearch]:
        if self.map.board.moves == 8:
            return (yield from self.flood_job([(spot, 0.0) for spot in targets], avoided))
        if self.map.has_terrain or avoided:
            return WaveSearch(self.board_without(avoided), targets)
        return SpanSearch(self._links, targets)

    def flood_job(self, seeds: Iterable[tuple[int, float]], avoided: Set[int]) -> Job[Flood]:
        yield from (onward := self._onward).update_job(self.map.board.costs)
        costs = self.board_without(avoided).costs
        if avoided:
            yield from (onward := onward.copy()).update_job(costs)
        return Flood(costs, onward, seeds)

    def board_without(self, spots: Set[int]) -> Board:
        """The board with walls on `spots`."""
        board = self.map.board.copy() if spots else self.map.board
        for spot in spots:
            board.costs[spot] = WALL
        return board
