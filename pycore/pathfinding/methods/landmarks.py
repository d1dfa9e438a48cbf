"""A top graph that is searched by A*, with landmarks for an estimate.

A landmark is no further from the target than by way of any node, so the difference of its two
distances is a lower bound (Goldberg and Harrelson, 2005). It stays one as long as no edge
undercuts the distances, so an edit that only makes ways longer needs no repair at all.
"""

from array import array
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import compress
from math import inf
from typing import NamedTuple, Self, TypeAlias, cast

from pycore.jobs import Job
from pycore.pathfinding.board import STRAIGHT, Board

Legs: TypeAlias = Mapping[int, float]

_START = 0  # no corner or gate has this number
_PAUSE_EVERY = 1024


@dataclass(frozen=True)
class Network:
    """The edges of node n are at `first[n]` up to `last[n]`, with room for more up to `room[n]`.

    `distances` has one stretch for each landmark, with an entry for each node.
    """

    first: "array[int]"
    last: "array[int]"
    room: "array[int]"
    ends: "array[int]" = field(default_factory=lambda: array("i"))
    weights: "array[float]" = field(default_factory=lambda: array("d"))
    tags: "array[int]" = field(default_factory=lambda: array("i"))
    distances: "array[float]" = field(default_factory=lambda: array("d"))

    @classmethod
    def of_size(cls, nodes: int) -> Self:
        return cls(array("i", [0]) * nodes, array("i", [0]) * nodes, array("i", [0]) * nodes)

    def tag(self, node: int, end: int) -> int:
        """The tag of the lightest edge between two nodes."""
        lightest = edge = self.ends.index(end, self.first[node])
        while end in self.ends[edge + 1 : self.last[node]]:
            edge = self.ends.index(end, edge + 1)
            lightest = min(lightest, edge, key=self.weights.__getitem__)
        return self.tags[lightest]

    def set_edges(self, node: int, tag: int, ends: list[int], weights: list[float]) -> None:
        """Replace those edges of a node that have a tag of the caller's."""
        low, high = self.first[node], self.last[node]
        tags = [tag] * len(ends)
        if low < high:
            kept = [*map(tag.__ne__, self.tags[low:high])]
            ends = [*compress(self.ends[low:high], kept), *ends]
            weights = [*compress(self.weights[low:high], kept), *weights]
            tags[:0] = compress(self.tags[low:high], kept)
        if low + len(ends) > self.room[node]:
            self.first[node] = low = len(self.ends)
            self.room[node] = low + len(ends)
        self.last[node] = high = low + len(ends)
        self.ends[low:high] = array("i", ends)
        self.weights[low:high] = array("d", weights)
        self.tags[low:high] = array("i", tags)

    def place_landmarks_job(self, count: int) -> Job[None]:
        """Each as far as can be from the earlier ones, in every separate part of the graph."""
        size = len(self.first)
        remoteness = [inf] * size
        for landmark in range(count):
            distances = [
                inf if first < last else 0.0
                for first, last in zip(self.first, self.last, strict=True)
            ]
            for node in sorted(range(size), key=remoteness.__getitem__, reverse=True):
                if distances[node] == inf:
                    distances[node] = 0.0
                    for _ in self._dijkstra_job(distances, [node]):
                        yield landmark / count
            self.distances.fromlist(distances)
            remoteness = list(map(min, remoteness, distances))
            yield (landmark + 1) / count

    def repair_landmarks_job(self, changed: set[int], new: set[int]) -> Job[None]:
        """Catch up with the edges of `changed`, of which the `new` nodes had none before."""
        for distances in self.landmarks():
            for node in new:
                distances[node] = inf
            yield from self._dijkstra_job(distances, changed - new)
            for node in new:
                if distances[node] == inf:
                    distances[node] = 0.0

    def landmarks(self) -> list[MutableSequence[float]]:
        size, view = len(self.first), memoryview(self.distances)
        return cast(
            "list[MutableSequence[float]]",
            [view[at : at + size] for at in range(0, len(view), size)],
        )

    def _dijkstra_job(self, distances: MutableSequence[float], nodes: Iterable[int]) -> Job[None]:
        """Dijkstra's algorithm, on from the distances that `nodes` have."""
        first, last, ends, weights = self.first, self.last, self.ends, self.weights
        frontier = [(distances[node], node) for node in nodes]
        heapify(frontier)
        settled = 0
        while frontier:
            distance, node = heappop(frontier)
            if distance > distances[node]:
                continue
            low, high = first[node], last[node]
            for end, weight in zip(ends[low:high], weights[low:high]):  # noqa: B905
                if distance + weight < distances[end]:
                    distances[end] = further = distance + weight
                    heappush(frontier, (further, end))
            settled += 1
            if not settled % _PAUSE_EVERY:
                yield None


class Crossing(NamedTuple):
    """The best way over a network, and the nodes that were expanded to find it."""

    weight: float
    nodes: list[int]
    touched: list[int]


class _Notes(NamedTuple):
    """A search's state for every node. Lists are quicker than dictionaries, and can be reused."""

    cost_so_far: list[float]
    estimates: list[float]
    came_from: list[int]

    def way_to(self, node: int) -> list[int]:
        way = []
        while node != _START:
            way.append(node)
            node = self.came_from[node]
        return way[::-1]


class NetworkSearch:
    """A* on a network whose nodes lie on `spots`. Nearly all of a query's time is spent here."""

    def __init__(self, network: Network, board: Board, spots: Sequence[int]) -> None:
        self._network, self._board, self._spots = network, board, spots
        self._spare_notes: list[_Notes] = []

    def crossing_job(
        self, exits: Legs, entries: Legs, target: int, best: float = inf
    ) -> Job[Crossing]:
        """The best way from the start by one of `exits`, and by one of `entries` to the target.

        If none is better than `best`, the way has no nodes.
        """
        if not (exits and entries):
            return Crossing(best, [], [])
        network, spots = self._network, self._spots
        first, last, ends, weights = network.first, network.last, network.ends, network.weights
        stride, aside = self._board.stride, self._board.aside
        row, column = divmod(target, stride)
        landmarks = self._best_landmarks(exits, entries)
        cost_so_far, estimates, came_from = notes = self._blank_notes()
        frontier, goal, reached, touched = [(0.0, -0.0, _START)], _START, [], []
        while frontier and frontier[0][0] < best:
            _, behind, node = heappop(frontier)
            if (so_far := -behind) > cost_so_far[node]:
                continue
            touched.append(node)
            if not len(touched) % _PAUSE_EVERY:
                yield None
            if node in entries and so_far + entries[node] < best:
                best, goal = so_far + entries[node], node
            low, high = first[node], last[node]
            # A keyword argument would make this call to `zip` several times slower.
            for end, weight in zip(ends[low:high], weights[low:high]) if node else exits.items():  # noqa: B905
                if so_far + weight < cost_so_far[end]:
                    if cost_so_far[end] == inf:
                        reached.append(end)
                        down = abs(spots[end] // stride - row)
                        right = abs(spots[end] % stride - column)
                        far, near = (down, right) if down > right else (right, down)
                        estimate = far * STRAIGHT + near * aside  # the beeline, without a call
                        for to_target, distances in landmarks:
                            if (bound := to_target - distances[end]) > estimate:
                                estimate = bound
                        estimates[end] = estimate
                    cost_so_far[end] = cost = so_far + weight
                    came_from[end] = node
                    heappush(frontier, (cost + estimates[end], -cost, end))
        for node in reached:
            cost_so_far[node] = inf
        self._spare_notes.append(notes)
        return Crossing(best, notes.way_to(goal), touched[1:])

    def _blank_notes(self) -> _Notes:
        size = len(self._spots)
        spare = self._spare_notes
        return spare.pop() if spare else _Notes([inf] * size, [0.0] * size, [_START] * size)

    def _best_landmarks(self, exits: Legs, entries: Legs) -> list[tuple[float, Sequence[float]]]:
        """The three that give the start the highest bound, each with its distance to the target."""
        nearest = min(exits, key=exits.__getitem__)
        landmarks: list[tuple[float, Sequence[float]]] = [
            (min([distances[node] + leg for node, leg in entries.items()]), distances)
            for distances in self._network.landmarks()
        ]
        return sorted(landmarks, key=lambda landmark: landmark[1][nearest] - landmark[0])[:3]
