"""A top graph that is searched by A*, with landmarks for an estimate.

A landmark is no further from the target than by way of any node, so the difference of its two
distances is a lower bound (Goldberg and Harrelson, 2005). It stays one as long as no edge
undercuts the distances, so an edit that only makes ways longer needs no repair at all.
"""

from array import array
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple, Self, TypeAlias, cast

from pycore.jobs import Job
from pycore.pathfinding.board import STRAIGHT, Board
from pycore.pathfinding.search import Tree

Edge: TypeAlias = tuple[int, float, int]  # the far node, the weight, and a tag of the caller's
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

    def edges(self, node: int) -> Iterable[Edge]:
        span = slice(self.first[node], self.last[node])
        return zip(self.ends[span], self.weights[span], self.tags[span], strict=True)

    def tag(self, node: int, end: int) -> int:
        """The tag of the lightest edge between two nodes."""
        span = range(self.first[node], self.last[node])
        joining = [edge for edge in span if self.ends[edge] == end]
        return self.tags[min(joining, key=self.weights.__getitem__)]

    def set_edges(self, node: int, edges: Sequence[Edge]) -> None:
        if self.first[node] + len(edges) > self.room[node]:
            self.first[node], self.room[node] = len(self.ends), len(self.ends) + len(edges)
        self.last[node] = self.first[node] + len(edges)
        if edges:
            span = slice(self.first[node], self.last[node])
            ends, weights, tags = zip(*edges, strict=True)
            self.ends[span] = array("i", ends)
            self.weights[span] = array("d", weights)
            self.tags[span] = array("i", tags)

    def place_landmarks(self, count: int) -> Job[None]:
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
                    for _ in self._spread(distances, [node]):
                        yield landmark / count
            self.distances.fromlist(distances)
            remoteness = list(map(min, remoteness, distances))
            yield (landmark + 1) / count

    def mend_landmarks(self, changed: set[int], new: set[int]) -> Job[None]:
        """Catch up with the edges of `changed`, of which the `new` nodes had none before."""
        for distances in self.landmarks():
            for node in new:
                distances[node] = inf
            yield from self._spread(distances, changed - new)
            for node in new:
                if distances[node] == inf:
                    distances[node] = 0.0

    def landmarks(self) -> list[MutableSequence[float]]:
        size, view = len(self.first), memoryview(self.distances)
        return cast(
            "list[MutableSequence[float]]",
            [view[at : at + size] for at in range(0, len(view), size)],
        )

    def _spread(self, distances: MutableSequence[float], nodes: Iterable[int]) -> Job[None]:
        """Dijkstra's algorithm, on from the distances that `nodes` have."""
        first, last, ends, weights = self.first, self.last, self.ends, self.weights
        frontier = [(distances[node], node) for node in nodes]
        heapify(frontier)
        settled = 0
        while frontier:
            distance, node = heappop(frontier)
            if distance > distances[node]:
                continue
            for edge in range(first[node], last[node]):
                if (further := distance + weights[edge]) < distances[end := ends[edge]]:
                    distances[end] = further
                    heappush(frontier, (further, end))
            settled += 1
            if not settled % _PAUSE_EVERY:
                yield None


class Crossing(NamedTuple):
    """The best way over a network, and the nodes that were expanded to find it."""

    weight: float
    nodes: list[int]
    touched: list[int]


class NetworkSearch:
    """A* on a network whose nodes lie on `spots`.

    This is the inner loop of every query with terrain, so it keeps its state in lists, which it
    tidies up and uses again, and works out its estimates in line.
    """

    def __init__(self, network: Network, board: Board, spots: Sequence[int]) -> None:
        self._network, self._board, self._spots = network, board, spots
        self._spare: list[tuple[list[float], list[float]]] = []

    def crossing(self, exits: Legs, entries: Legs, target: int, best: float = inf) -> Job[Crossing]:
        """The best way from the start by one of `exits`, and by one of `entries` to the target.

        If none is better than `best`, the way has no nodes.
        """
        if not (exits and entries):
            return Crossing(best, [], [])
        network, spots, stride, aside = (
            self._network,
            self._spots,
            self._board.stride,
            self._board.aside,
        )
        first, last, ends, weights = network.first, network.last, network.ends, network.weights
        (far_a, from_a), (far_b, from_b), (far_c, from_c) = self._best_landmarks(exits, entries)
        row, column = divmod(target, stride)
        costs, estimates = (
            self._spare.pop() if self._spare else ([inf] * len(spots), [0.0] * len(spots))
        )
        tree, goal = Tree(), _START
        frontier, came_from = [(0.0, -0.0, _START)], tree.came_from
        while frontier and frontier[0][0] < best:
            _, behind, node = heappop(frontier)
            if -behind > costs[node]:
                continue
            tree.touched.append(node)
            if not len(tree.touched) % _PAUSE_EVERY:
                yield None
            if node in entries and entries[node] - behind < best:
                best, goal = entries[node] - behind, node
            span = slice(first[node], last[node])
            for end, weight in (
                zip(ends[span], weights[span], strict=False) if node else exits.items()
            ):
                if weight - behind < costs[end]:
                    if end not in came_from:
                        down, right = (
                            abs(spots[end] // stride - row),
                            abs(spots[end] % stride - column),
                        )
                        estimates[end] = max(
                            down * STRAIGHT + right * aside
                            if down > right
                            else right * STRAIGHT + down * aside,
                            far_a - from_a[end],
                            far_b - from_b[end],
                            far_c - from_c[end],
                        )
                    costs[end] = cost = weight - behind
                    came_from[end] = node
                    heappush(frontier, (cost + estimates[end], -cost, end))
        for node in came_from:
            costs[node] = inf
        self._spare.append((costs, estimates))
        return Crossing(best, tree.way_to(goal)[1:], tree.touched[1:])

    def _best_landmarks(self, exits: Legs, entries: Legs) -> list[tuple[float, Sequence[float]]]:
        """The three that give the start the highest bound, each with its distance to the target."""
        nearest = min(exits, key=exits.__getitem__)
        landmarks: list[tuple[float, Sequence[float]]] = [
            (min([distances[node] + leg for node, leg in entries.items()]), distances)
            for distances in self._network.landmarks()
        ]
        return sorted(landmarks, key=lambda landmark: landmark[1][nearest] - landmark[0])[:3]
