"""A top graph that is searched by A*, with landmarks for an estimate.

A landmark is no further from the target than by way of any node, so the difference of its two
distances is a lower bound (Goldberg and Harrelson, 2005). It stays one as long as no edge
undercuts the distances, so an edit that only makes ways longer needs no repair at all.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from math import inf
from typing import Self, TypeAlias, cast

from pycore.jobs import Job
from pycore.pathfinding.search import Tree

Edge: TypeAlias = tuple[int, float, int]  # the far node, the weight, and a tag of the caller's
Legs: TypeAlias = Mapping[int, float]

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
        for distances in self._landmarks():
            for node in new:
                distances[node] = inf
            yield from self._spread(distances, changed - new)
            for node in new:
                if distances[node] == inf:
                    distances[node] = 0.0

    def search(
        self, exits: Legs, entries: Legs, direct: float, beeline: Callable[[int], float]
    ) -> Job[tuple[float, list[int], list[int]]]:
        """The weight and the nodes of the best way out by `exits` and in by `entries`, and the
        nodes expanded. If none beats the weight of the `direct` way, it has no nodes."""
        if not (exits and entries):
            return direct, [], []
        first, last, ends, weights = self.first, self.last, self.ends, self.weights
        estimates = _Estimates(self._landmarks(), exits, entries, beeline)
        tree = Tree(dict(exits))
        cost_so_far, came_from, touched = tree.cost_so_far, tree.came_from, tree.touched
        frontier = sorted((cost + estimates[node], -cost, node) for node, cost in exits.items())
        best, goal = direct, None
        while frontier and frontier[0][0] < best:
            _, behind, node = heappop(frontier)
            if -behind > (cost := cost_so_far[node]):
                continue
            touched.append(node)
            if not len(touched) % _PAUSE_EVERY:
                yield None
            if node in entries and cost + entries[node] < best:
                best, goal = cost + entries[node], node
            for edge in range(first[node], last[node]):
                end, further = ends[edge], cost + weights[edge]
                if end not in cost_so_far or further < cost_so_far[end]:
                    cost_so_far[end] = further
                    came_from[end] = node
                    heappush(frontier, (further + estimates[end], -further, end))
        return best, [] if goal is None else tree.way_to(goal), touched

    def _landmarks(self) -> list[MutableSequence[float]]:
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


class _Estimates(dict[int, float]):
    """Lower bounds on the way still to go, by the three landmarks that say most at the start."""

    def __init__(
        self,
        landmarks: list[MutableSequence[float]],
        exits: Legs,
        entries: Legs,
        beeline: Callable[[int], float],
    ) -> None:
        nearest = min(exits, key=exits.__getitem__)
        bounds = [
            (min([distances[node] + leg for node, leg in entries.items()]), distances)
            for distances in landmarks
        ]
        bounds.sort(key=lambda bound: bound[0] - bound[1][nearest])
        self._bounds = bounds[-3:]
        self._beeline = beeline

    def __missing__(self, node: int) -> float:
        estimate = self._beeline(node)
        for to_target, distances in self._bounds:
            if to_target - distances[node] > estimate:
                estimate = to_target - distances[node]
        self[node] = estimate
        return estimate
