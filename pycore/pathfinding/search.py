"""The searches that prepare nothing: breadth-first search, Dijkstra's algorithm and A*.

Each is a job, keeps its state in dictionaries so that its cost never depends on the size of the
map, and appends the spots that it expands to `touched`.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple, TypeAlias

from pycore.jobs import Job
from pycore.pathfinding.board import Board, Run

Edges: TypeAlias = Iterable[tuple[int, float]]

PAUSE_EVERY = 2048


class Tree(NamedTuple):
    """What a search has learnt: the best way to each node that it reached."""

    cost_so_far: dict[int, float]
    came_from: dict[int, int]

    def way_to(self, node: int) -> list[int]:
        way = [node]
        while node in self.came_from:
            node = self.came_from[node]
            way.append(node)
        return way[::-1]


def best_first(
    edges: Callable[[int], Edges],
    start: int,
    target: int | None,
    estimate: Callable[[int], float],
    touched: list[int],
    tree: Tree | None = None,
) -> Job[Tree]:
    """A* on any graph; among equally promising nodes, the one furthest along goes first."""
    cost_so_far, came_from = tree = tree or Tree({}, {})
    cost_so_far[start] = 0.0
    frontier = [(0.0, 0.0, start)]
    while frontier:
        _, behind, node = heappop(frontier)
        if -behind > cost_so_far[node]:
            continue
        touched.append(node)
        if node == target:
            break
        if not len(touched) % PAUSE_EVERY:
            yield None
        for neighbour, weight in edges(node):
            cost = weight - behind
            if cost < cost_so_far.get(neighbour, inf):
                cost_so_far[neighbour] = cost
                came_from[neighbour] = node
                heappush(frontier, (cost + estimate(neighbour), -cost, neighbour))
    return tree


def steps_from(board: Board, spot: int) -> Iterator[tuple[int, float]]:
    costs = board.costs
    for step, (weight, side, other_side) in board.steps.items():
        if (cost := costs[spot + step]) and costs[spot + side] and costs[spot + other_side]:
            yield spot + step, weight * cost


def no_estimate(node: int) -> float:
    return 0.0


def breadth_first(board: Board, start: int, target: int, touched: list[int]) -> Job[Tree]:
    """First in, first out. Where steps differ in cost, a spot queues again if a better way turns
    up, and that keeps the search exact."""
    cost_so_far, came_from = tree = Tree({start: 0.0}, {})
    frontier = deque([(start, 0.0)])
    while frontier:
        spot, so_far = frontier.popleft()
        if so_far > cost_so_far[spot] or so_far >= cost_so_far.get(target, inf):
            continue
        touched.append(spot)
        if not len(touched) % PAUSE_EVERY:
            yield None
        for neighbour, weight in steps_from(board, spot):
            if (cost := so_far + weight) < cost_so_far.get(neighbour, inf):
                cost_so_far[neighbour] = cost
                came_from[neighbour] = spot
                frontier.append((neighbour, cost))
    return tree


def dijkstra(board: Board, start: int, target: int | None, touched: list[int]) -> Job[Tree]:
    return best_first(partial(steps_from, board), start, target, no_estimate, touched)


def a_star(board: Board, start: int, target: int, touched: list[int]) -> Job[Tree]:
    estimate = partial(board.beeline, target)
    return best_first(partial(steps_from, board), start, target, estimate, touched)


def runs_to(board: Board, tree: Tree, target: int) -> list[Run] | None:
    if target not in tree.cost_so_far:
        return None
    spots = tree.way_to(target)
    return board.straighten(spots[0], board.runs(spots))
