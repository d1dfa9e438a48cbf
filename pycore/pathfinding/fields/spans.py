"""A search for four moves without terrain, which never looks at single cells.

A *span* is a stretch of open spots in a row, known by its first spot. A way that enters it at one
spot reaches every other by walking along the row, so a span only stores its *entries*, and most
have one. A way on to a span above or below loses nothing by crossing as early as it can.
"""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf
from typing import TypeAlias

from pycore.pathfinding.board import STRAIGHT
from pycore.pathfinding.grid import WALL
from pycore.pathfinding.live import LiveMap

# The first and the last spot from which a step leads into another span, that step, and that span.
Link: TypeAlias = tuple[int, int, int, int]
# The steps to a target, the spot, its span, and the next spot and its span on that way.
Entry: TypeAlias = tuple[int, int, int, int, int]


class Links(dict[int, tuple[Link, ...]]):
    """The links of each span, worked out when they are first needed."""

    def __init__(self, live: LiveMap) -> None:
        self.costs, self._stride, self._edits = live.board.costs, live.board.stride, live.watch()

    def span(self, spot: int) -> int:
        return self.costs.rfind(WALL, 0, spot) + 1

    def forget_edited(self) -> None:
        stride = self._stride
        for row in {spot // stride + down for spot in self._edits.take() for down in (-1, 0, 1)}:
            for span in self.keys() & range(row * stride, (row + 1) * stride):
                del self[span]

    def __missing__(self, span: int) -> tuple[Link, ...]:
        find = self.costs.find
        end, links = find(WALL, span), []
        for step in self._stride, -self._stride:
            after, limit = span + step, end + step
            while (first := find(1, after, limit)) >= 0:
                after = find(WALL, first)
                links.append((first - step, min(after, limit) - 1 - step, step, self.span(first)))
        return self.setdefault(span, tuple(links))


class SpanSearch:
    def __init__(self, links: Links, targets: Iterable[int]) -> None:
        links.forget_edited()
        self._links = links
        # Tuples, which the garbage collector soon leaves alone.
        self._entries: dict[int, tuple[Entry, ...]] = {}
        self._queue = sorted(
            (0, spot, links.span(spot), spot, 0) for spot in targets if links.costs[spot]
        )

    def grow(self, goal: int = 0, limit: float = inf) -> bool:
        queue, entries, links = self._queue, self._entries, self._links
        goal_span = links.span(goal)
        # No way is as long as the board, and integers compare sooner than `inf`.
        least = min(self._best(goal, goal_span)[0], len(links.costs))
        while queue and queue[0][0] < least and (limit := limit - 1) >= 0:
            steps, spot, span, _, came_from = entry = heappop(queue)
            if span not in entries:
                entries[span] = (entry,)
            elif steps < self._best(spot, span)[0]:
                entries[span] += (entry,)
            else:
                continue
            if span == goal_span:
                least = min(least, steps + abs(goal - spot))
            for first, last, step, other in links[span]:
                if other == came_from:
                    continue
                if spot < first:
                    heappush(queue, (steps + first - spot + 1, first + step, other, first, span))
                elif spot > last:
                    heappush(queue, (steps + spot - last + 1, last + step, other, last, span))
                else:
                    heappush(queue, (steps + 1, spot + step, other, spot, span))
        return limit >= 0

    def way_from(self, spot: int) -> tuple[float, int]:
        if not self._links.costs[spot]:
            return inf, spot
        steps, after = self._best(spot, span := self._links.span(spot))
        if self._queue and self._queue[0][0] < steps:
            self.grow(spot)
            steps, after = self._best(spot, span)
        return steps * STRAIGHT, after

    def all_weights(self) -> list[float]:
        self.grow()
        costs, one = self._links.costs, int(STRAIGHT)
        weights = [inf] * len(costs)
        for span, entries in self._entries.items():
            end = costs.find(WALL, span)
            for number, (steps, spot, *_) in enumerate(entries):
                row: list[float] = [
                    *range((steps + spot - span) * one, steps * one, -one),
                    *range(steps * one, (steps + end - spot) * one, one),
                ]
                weights[span:end] = map(min, weights[span:end], row) if number else row
        return weights

    def _best(self, spot: int, span: int) -> tuple[float, int]:
        """The steps from a spot by the entries so far, and the next spot."""
        least, best = inf, spot
        for steps, entered, _, after, _ in self._entries.get(span, ()):
            if (steps := steps + abs(spot - entered)) < least:
                least = steps
                best = after if spot == entered else spot + 1 if spot < entered else spot - 1
        return least, best
