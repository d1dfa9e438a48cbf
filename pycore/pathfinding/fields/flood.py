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
    """`weights[spot]` is the way from a spot to the best seed. Below `settled` it is final."""

    def __init__(
        self, costs: bytearray, onward: Onward, seeds: Iterable[tuple[int, float]]
    ) -> None:
        self.costs, self.onward = costs, onward
        self.weights = [inf] * len(costs)
        self.settled = -inf
        self._levels = defaultdict[float, list[tuple[int, int]]](list)
        self._level = -inf
        for spot, weight in seeds:
            if costs[spot]:
                self.weights[spot] = weight
                self._levels[weight // STRAIGHT].append((spot, onward.allowed[spot]))

    def grow(self, goal: int = 0, limit: float = inf) -> bool:
        """Whether the weight of `goal` is final after about `limit` spots have left the queue.

        Spot 0 is never reached, so it stands for the whole map.
        """
        weights, costs, moves = self.weights, self.costs, self.onward.moves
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
        self._level, self.settled = level, (level + 1) * straight if levels else inf
        return not levels or weights[goal] < self.settled

    def best_step(self, spot: int) -> tuple[float, int]:
        """The least weight by way of a neighbour, and that neighbour."""
        weights, costs = self.weights, self.costs
        least, best = inf, spot
        for step, weight, _, _ in self.onward.moves[self.onward.allowed[spot]]:
            if (new := weights[spot + step] + weight * costs[spot + step]) < least:
                least, best = new, spot + step
        return least, best

    def best_exit(self, spot: int) -> float:
        """The weight of a spot that the flood may not enter."""
        for step, *_ in self.onward.moves[self.onward.allowed[spot]]:
            self.grow(spot + step)
        return self.best_step(spot)[0]
