"""A search for four moves with terrain: breadth-first search in which mud holds a wave back.

All steps into a spot cost the same, so its neighbours can wait until that cost is paid. Then the
first wave that comes to a spot is the best, and no way is ever compared with another.
"""

from collections.abc import Iterable
from itertools import compress, count
from math import inf

from pycore.pathfinding.board import STRAIGHT, Board
from pycore.pathfinding.grid import MAX_COST


class WaveSearch:
    def __init__(self, board: Board, targets: Iterable[int]) -> None:
        self._costs, self._stride, self._steps = board.costs, board.stride, (*board.steps,)
        # A spot's cost until it is reached, and then `~distance`, which is negative.
        self._marks = list(board.costs)
        # The wave that goes on from each distance, counted from `_distance`.
        self._waves: list[list[int]] = [[] for _ in range(MAX_COST + 1)]
        self._distance = 0
        for spot in targets:
            if cost := board.costs[spot]:
                self._waves[cost].append(spot)
                self._marks[spot] = ~0

    def grow(self, goal: int = 0, limit: float = inf) -> bool:
        marks, waves, stride = self._marks, self._waves, self._stride
        while marks[goal] >= 0 and (wait := next(compress(count(), waves), 0)):
            if limit <= 0:
                return False
            for _ in range(wait):
                waves.append(waves.pop(0))
            self._distance += wait
            mark = ~self._distance
            # A loop over the four steps would take half as long again.
            for spot in waves[0]:
                if marks[spot + 1] > 0:
                    waves[marks[near := spot + 1]].append(near)
                    marks[near] = mark
                if marks[spot - 1] > 0:
                    waves[marks[near := spot - 1]].append(near)
                    marks[near] = mark
                if marks[spot + stride] > 0:
                    waves[marks[near := spot + stride]].append(near)
                    marks[near] = mark
                if marks[spot - stride] > 0:
                    waves[marks[near := spot - stride]].append(near)
                    marks[near] = mark
            limit -= len(waves[0])
            waves[0].clear()
        return True

    def way_from(self, spot: int) -> tuple[float, int]:
        marks, costs = self._marks, self._costs
        if marks[spot] >= 0:
            for goal in [spot] if costs[spot] else [spot + step for step in self._steps]:
                if costs[goal]:
                    self.grow(goal)
        least, best = (0 if marks[spot] == ~0 else inf), spot
        for step in self._steps:
            if (mark := marks[near := spot + step]) < 0 and costs[near] + ~mark < least:
                least, best = costs[near] + ~mark, near
        return least * STRAIGHT, best

    def all_weights(self) -> list[float]:
        self.grow()
        return [~mark * STRAIGHT if mark < 0 else inf for mark in self._marks]
