"""Dijkstra's algorithm, backwards from the targets, with few trips through its queue.

No step weighs less than `STRAIGHT`, so the spots of one *level* (a weight divided by that) cannot
improve each other and need no order. A spot whose only onward step is the one that led to it is
not queued at all: the search runs straight on. Such a run may write a weight too early, but then
a better way overwrites it before its level is reached.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import inf

from pycore.pathfinding.board import STRAIGHT
from pycore.pathfinding.fields.onward import Onward


class Flood:
    """A seed is a spot with a weight to begin with. Weights below `_settled` are final."""

    def __init__(
        self, costs: bytearray, onward: Onward, seeds: Iterable[tuple[int, float]]
    ) -> None:
        self._costs, self._onward = costs, onward
        self._weights = [inf] * len(costs)
        self._settled = -inf
        self._levels = defaultdict[float, list[tuple[int, int]]](list)
        self._level = -inf
        for spot, weight in seeds:
            if costs[spot]:
                self._weights[spot] = weight
                self._levels[weight // STRAIGHT].append((spot, onward.allowed[spot]))

    def grow(self, goal: int = 0, limit: float = inf) -> bool:
        weights, costs, moves = self._weights, self._costs, self._onward.moves
        levels, level, straight = self._levels, self._level, STRAIGHT
        while levels and limit > 0 and weights[goal] >= (level + 1) * straight:
            level = level + 1 if level + 1 in levels else min(levels)
            queued = levels.pop(level)
            limit -= len(queued)
            for start, steps in queued:
                so_far, cost = weights[start], costs[start]
                for step, weight, bit, onward in moves[steps]:
                    weight *= cost
                    spot, new = start + step, so_far + weight
                    while new < weights[spot]:
                        weights[spot] = new
                        if onward[spot] != bit:
                            if steps := onward[spot]:
                                levels[new // straight].append((spot, steps))
                            break
                        spot += step
                        new += weight
        self._level, self._settled = level, (level + 1) * straight if levels else inf
        return not levels or weights[goal] < self._settled

    def way_from(self, spot: int) -> tuple[float, int]:
        weights, costs = self._weights, self._costs
        moves = self._onward.moves[self._onward.allowed[spot]]
        if weights[spot] >= self._settled:
            for goal in [spot] if costs[spot] else [spot + move[0] for move in moves]:
                self.grow(goal)
        least, best = inf, spot
        for step, weight, _, _ in moves:
            if (new := weights[spot + step] + weight * costs[spot + step]) < least:
                least, best = new, spot + step
        return (least, best) if least <= weights[spot] else (weights[spot], spot)

    def all_weights(self) -> list[float]:
        self.grow()
        return self._weights.copy()
