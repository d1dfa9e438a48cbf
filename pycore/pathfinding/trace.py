"""A search step by step, for teaching. Each step takes a cell from the queue and *closes* it.

The cells in the queue are *open*. g is the length of the best known way to a cell, and h the
estimate of what is left.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from math import inf

from pycore.jobs import Job
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.jump import JumpSearch
from pycore.pathfinding.methods.plain import (
    AStar,
    BreadthFirst,
    Edges,
    SearchTree,
    best_first,
    steps_from,
)

_PAUSE_EVERY = 256


class WeightedAStar(Method):
    """A* with its estimate times `weight`. Its way may be so many times as long as the shortest."""

    NAME = AStar.NAME

    def __init__(self, grid: Grid, board: Board, weight: float) -> None:
        super().__init__(grid, board)
        self._weight = weight

    def search_job(self, start: int, target: int) -> Job[Finding]:
        beeline, closed = self.board.beeline_to(target), set()

        def edges(spot: int) -> Edges:
            """A better way to a closed spot may turn up, but following it would cost the gain."""
            closed.add(spot)
            return [edge for edge in steps_from(self.board, spot) if edge[0] not in closed]

        tree = yield from best_first(
            SearchTree(), edges, start, target, lambda spot: self._weight * beeline(spot)
        )
        return tree.finding(self.board, target)


@dataclass(slots=True, eq=False)
class QueuedCell:
    """It is open from the step `opened` on, until it is `closed` or `replaced` by a better way."""

    cell: Cell
    g: float
    h: float | None
    rank: float
    before: "QueuedCell | None"
    opened: int
    closed: float = inf
    replaced: float = inf

    def way(self) -> list[Cell]:
        """Back to the start."""
        cells, entry = [self.cell], self
        while entry.before:
            cells.append((entry := entry.before).cell)
        return cells


@dataclass(frozen=True, eq=False)
class Trace:
    """Step n closes `closed[n - 1]`."""

    entries: list[QueuedCell]
    closed: list[QueuedCell]

    def queue(self, step: int) -> list[QueuedCell]:
        """The open cells after a step, in the order in which they would be closed."""
        waiting = [
            entry
            for entry in self.entries
            if entry.opened <= step < entry.closed and step < entry.replaced
        ]
        return sorted(waiting, key=lambda entry: (entry.rank, entry.closed))


def trace_job(
    grid: Grid,
    moves: int,
    ends: tuple[Cell, Cell],
    touched: Iterable[Cell],
    algorithm: str,
    weight: float = 1,
) -> Job[Trace]:
    """Work the queue out again from the cells that a search has touched, in their order.

    So the searches themselves need not spend time on a record.
    """
    board, came_from = Board(grid, moves), dict[int, int]()
    start, target = map(board.spot, ends)
    edges: Callable[[int], Edges] = partial(steps_from, board)
    if algorithm == JumpSearch.NAME:
        yield from (jumper := JumpSearch(grid, board)).repair_job(())
        edges = partial(jumper.jumps, came_from, target)
    is_informed = algorithm in (AStar.NAME, JumpSearch.NAME)
    is_in_line = algorithm == BreadthFirst.NAME  # first in, first out, and perhaps in again
    trace, best = Trace([], []), dict[int, tuple[float, QueuedCell]]()

    def enqueue(spot: int, so_far: float, before: QueuedCell | None) -> None:
        left = board.beeline(spot, target) if is_informed else 0
        g, h = board.length(so_far), board.length(left) if is_informed else None
        rank = 0 if is_in_line else so_far + weight * left
        trace.entries.append(QueuedCell(board.cell(spot), g, h, rank, before, len(trace.closed)))
        best[spot] = so_far, trace.entries[-1]

    enqueue(start, 0, None)
    for step, spot in enumerate(map(board.spot, touched), 1):
        if spot not in best:  # A way over `MAX_EXACT` comes from another search.
            break
        so_far, entry = best[spot]
        entry.closed = step
        trace.closed.append(entry)
        for near, cost in edges(spot) if spot != target else ():
            if near in best:
                known, rival = best[near]
                if known <= so_far + cost or (rival.closed < step and not is_in_line):
                    continue
                rival.replaced = step
            came_from[near] = spot
            enqueue(near, so_far + cost, entry)
        if not step % _PAUSE_EVERY:
            yield None
    return trace
