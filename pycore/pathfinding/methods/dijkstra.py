"""Dijkstra's algorithm, in a time that grows no faster than the cells.

No step is shorter than 1, so spots whose distances have the same whole part cannot improve each
other. One bucket for each whole number therefore does the work of a heap (Dinitz, 1978).
Sorting it costs little, and keeps the textbook's order, which the page shows step by step.
"""

from array import array
from collections import defaultdict
from functools import partial
from math import inf
from typing import TypeAlias

from pycore.jobs import Job
from pycore.pathfinding import ways
from pycore.pathfinding.board import STRAIGHT, Run
from pycore.pathfinding.methods.base import Finding, Method, no_way
from pycore.pathfinding.methods.plain import PAUSE_EVERY, steps_from

_Weights: TypeAlias = "defaultdict[int, float] | array[float]"


class Dijkstra(Method):
    """The weight of a settled spot is stored as -1 - weight, which no other way can beat."""

    NAME = "dijkstra"

    def search_job(self, start: int, target: int) -> Job[Finding]:
        board, costs = self.board, self.board.costs
        steps = [(step, *rest) for step, rest in board.steps.items()]
        weights: _Weights = defaultdict(lambda: inf, {start: 0.0})
        buckets, touched = defaultdict(list, {0.0: [start]}), array("i")
        pause, open_spots, cuts = PAUSE_EVERY, 0, board.movement.walls_beside
        while buckets:
            for spot in sorted(buckets.pop(min(buckets)), key=weights.__getitem__):
                if (so_far := weights[spot]) < 0:
                    continue
                weights[spot] = -1 - so_far
                touched.append(spot)
                if spot == target:
                    return Finding(so_far, partial(self._runs, weights, start, target), touched)
                for step, weight, side, other_side in steps:
                    if (
                        (known := weights[neighbour := spot + step]) > so_far
                        and so_far < (total := so_far + weight * costs[neighbour]) < known
                        and (
                            (costs[spot + side] and costs[spot + other_side])
                            or (cuts and board.passes(spot + side, spot + other_side))
                        )
                    ):
                        weights[neighbour] = total
                        buckets[total // STRAIGHT].append(neighbour)
            if len(touched) >= pause:
                if isinstance(weights, dict):  # It was quicker only while the search was small.
                    few, weights = weights, array("d", [inf]) * len(costs)
                    for spot, weight in few.items():
                        weights[spot] = weight
                    open_spots = len(costs) - costs.count(0)
                pause = len(touched) + PAUSE_EVERY
                yield len(touched) / open_spots
        return no_way(touched)

    def _runs(self, weights: _Weights, start: int, target: int) -> list[Run]:
        """Walk back, each time to the settled neighbour that the best way came from."""
        board, way = self.board, [target]
        while (spot := way[-1]) != start:
            _, before = min(
                (board.steps[spot - other][0] * board.costs[spot] - weights[other], other)
                for other, _ in steps_from(board, spot)
                if weights[other] < 0
            )
            way.append(before)
        return ways.through(board, way[::-1])
