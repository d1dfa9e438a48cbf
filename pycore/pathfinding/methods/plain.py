"""Searches that prepare nothing: breadth-first search and A*.

They keep their state in dictionaries, so a short query is quick however large the map is.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from heapq import heappop, heappush
from math import inf, isqrt
from typing import TypeAlias

from pycore.jobs import Job
from pycore.pathfinding import ways
from pycore.pathfinding.board import DIAGONAL, STRAIGHT, Board
from pycore.pathfinding.methods.base import Finding, Method, no_way

Edges: TypeAlias = Iterable[tuple[int, float]]

PAUSE_EVERY = 1024
_FINE = 10**24  # With so many digits, √2 ranks any two ways on any map correctly.


@dataclass
class SearchTree:
    """What a search has learnt: the best way to each node, and the nodes that it expanded."""

    cost_so_far: dict[int, float] = field(default_factory=dict)
    came_from: dict[int, int] = field(default_factory=dict)
    touched: list[int] = field(default_factory=list)

    def way_to(self, node: int) -> list[int]:
        way = [node]
        while node in self.came_from:
            node = self.came_from[node]
            way.append(node)
        return way[::-1]

    def finding(self, board: Board, target: int) -> Finding:
        if target not in self.cost_so_far:
            return no_way(self.touched)
        return Finding(
            self.cost_so_far[target], lambda: ways.through(board, self.way_to(target)), self.touched
        )


def best_first(
    tree: SearchTree,
    edges: Callable[[int], Edges],
    start: int,
    target: int | None = None,
    estimate: Callable[[int], float] = lambda node: 0,
    pause_every: int = PAUSE_EVERY,
) -> Job[SearchTree]:
    """Grow a tree by A*. Among equally promising nodes, the one furthest along goes first."""
    cost_so_far, came_from, touched = tree.cost_so_far, tree.came_from, tree.touched
    cost_so_far[start] = 0
    frontier: list[tuple[float, float, int]] = [(0, 0, start)]
    whole = left = estimate(start)
    while frontier:
        _, behind, node = heappop(frontier)
        if -behind > cost_so_far[node]:
            continue
        touched.append(node)
        if node == target:
            break
        if not len(touched) % pause_every:
            left = min(left, estimate(node))
            yield 1 - left / whole if whole else None
        for neighbour, weight in edges(node):
            cost = weight - behind
            if cost < cost_so_far.get(neighbour, inf):
                cost_so_far[neighbour] = cost
                came_from[neighbour] = node
                heappush(frontier, (cost + estimate(neighbour), -cost, neighbour))
    return tree


def steps_from(board: Board, spot: int) -> Edges:
    costs, cuts = board.costs, board.movement.walls_beside
    return [
        (spot + step, weight * cost)
        for step, (weight, side, other_side) in board.steps.items()
        if (cost := costs[spot + step])
        and (
            (costs[spot + side] and costs[spot + other_side])
            or (cuts and board.passes(spot + side, spot + other_side))
        )
    ]


class BreadthFirst(Method):
    """First in, first out. Where steps differ in cost, a spot queues again whenever a better way
    to it turns up, which keeps the search exact."""

    NAME = "bfs"

    def search_job(self, start: int, target: int) -> Job[Finding]:
        tree = SearchTree({start: 0.0})
        cost_so_far, frontier = tree.cost_so_far, deque([(start, 0.0)])
        while frontier:
            spot, so_far = frontier.popleft()
            if so_far > cost_so_far[spot] or so_far >= cost_so_far.get(target, inf):
                continue
            tree.touched.append(spot)
            if not len(tree.touched) % PAUSE_EVERY:
                yield None
            for neighbour, weight in steps_from(self.board, spot):
                if (cost := so_far + weight) < cost_so_far.get(neighbour, inf):
                    cost_so_far[neighbour] = cost
                    tree.came_from[neighbour] = spot
                    frontier.append((neighbour, cost))
        return tree.finding(self.board, target)


class AStar(Method):
    NAME = "astar"

    def search_job(self, start: int, target: int) -> Job[Finding]:
        edges, estimate = partial(steps_from, self.board), self.board.beeline_to(target)
        tree = yield from best_first(SearchTree(), edges, start, target, estimate)
        return tree.finding(self.board, target)


def fine_search_job(board: Board, start: int, target: int, avoid: Iterable[int]) -> Job[Finding]:
    """Dijkstra's algorithm on integers of any size, for a way that weighs over `MAX_EXACT`."""
    has_root, fine = board.aside == DIAGONAL - STRAIGHT, board.copy()
    for spot in avoid:
        fine.costs[spot] = 0
    diagonal = isqrt(2 * _FINE**2) if has_root else _FINE
    fine.steps = {
        step: (_FINE if weight == STRAIGHT else diagonal, side, other_side)
        for step, (weight, side, other_side) in board.steps.items()
    }
    tree = yield from best_first(SearchTree(), partial(steps_from, fine), start, target)
    weight, runs, touched = tree.finding(fine, target)
    # A whole length is rounded down later, so it gets a margin.
    return Finding((weight / _FINE + (0 if has_root else 0.5)) * STRAIGHT, runs, touched)
