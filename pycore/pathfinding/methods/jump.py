"""Jump point search (Harabor and Grastien, 2011), for four moves and terrain too.

Among equal ways it follows only the one that takes its diagonal steps first, or with four moves
its vertical ones. That way turns only where a wall beside it ends or the cost of the ground
changes. Those stops are marked beforehand, so a straight jump is one `bytes.find`.
"""

from functools import partial

from pycore.jobs import Job
from pycore.pathfinding.board import Board, ByteLayer
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.plain import Edges, SearchTree, best_first
from pycore.pathfinding.movement import COMPASS

# A sweep across open ground is broken up, so that a short query stays short on a large map.
_MAX_SWEEP = 32
_PAUSE_EVERY = 128


class JumpSearch(Method):
    NAME = "jps"

    def __init__(self, grid: Grid, board: Board) -> None:
        super().__init__(grid, board)
        size, stride = len(board.costs), board.stride
        free = ByteLayer.nonzero(board.costs)
        rough = _rough_spots(board, free) if grid.has_terrain else 0
        self._rough = rough.to_bytes(size, "little")
        self._branches: dict[int, tuple[int, ...]] = {
            step: (side, other_side)
            if side != step
            else (1, -1)
            if board.moves == 4 and abs(step) > 1
            else ()
            for step, (_, side, other_side) in board.steps.items()
        }
        self._stops: dict[int, bytes] = {}
        for step in (step for step, branches in self._branches.items() if not branches):
            passing = free.bits & ~rough
            for side in _sides(board, step):
                passing &= ~(free.at(side) & ~free.at(side - step))
            marks = passing.to_bytes(size, "little")
            by_column = (marks[column::stride] for column in range(stride))
            self._stops[step] = marks if abs(step) == 1 else b"".join(by_column)

    def repair_job(self, grid: Grid, cells: set[Cell]) -> Job[Method]:
        return self.prepare_job(grid, self.board)

    def search_job(self, start: int, target: int) -> Job[Finding]:
        tree = SearchTree()
        edges, estimate = partial(self._jumps, tree, target), partial(self.board.beeline, target)
        yield from best_first(tree, edges, start, target, estimate, _PAUSE_EVERY)
        return tree.finding(self.board, target)

    def _jumps(self, tree: SearchTree, target: int, spot: int) -> Edges:
        costs = self.board.costs
        for step in self._steps_on(spot, tree.came_from.get(spot)):
            jump = self._sweep if self._branches[step] else self._run
            if count := jump(spot, step, target):
                end = spot + count * step
                yield end, self.board.steps[step][0] * sum(costs[end:spot:-step])

    def _steps_on(self, spot: int, before: int | None) -> list[int]:
        board = self.board
        if before is None or self._rough[spot]:
            return list(board.steps)
        [(step, _)] = board.elbow(before, spot)
        if self._branches[step]:
            return [step, *self._branches[step]]
        opened = [side for side in _sides(board, step) if not board.costs[spot + side - step]]
        return [step, *opened, *(step + side for side in opened if board.moves == 8)]

    def _run(self, spot: int, step: int, target: int) -> int:
        """The number of straight steps to the target or the next stop; 0 if that is a wall."""
        costs, stride, stops = self.board.costs, self.board.stride, self._stops[step]
        at = spot if abs(step) == 1 else spot % stride * (len(costs) // stride) + spot // stride
        count = stops.find(0, at + 1) - at if step > 0 else at - stops.rfind(0, 0, at)
        to_target, aside = divmod(target - spot, step)
        if not aside and 0 < to_target < count:
            return to_target
        return count if costs[spot + count * step] else 0

    def _sweep(self, spot: int, step: int, target: int) -> int:
        """The number of steps to the first spot from which a run to either side finds anything."""
        costs, run = self.board.costs, self._run
        (_, side, other_side), (left, right) = self.board.steps[step], self._branches[step]
        for count in range(1, _MAX_SWEEP + 1):
            if not (costs[spot + step] and costs[spot + side] and costs[spot + other_side]):
                return 0
            spot += step
            if (
                spot == target
                or self._rough[spot]
                or run(spot, left, target)
                or run(spot, right, target)
            ):
                return count
        return _MAX_SWEEP


def _sides(board: Board, step: int) -> tuple[int, int]:
    return (board.stride, -board.stride) if abs(step) == 1 else (1, -1)


def _rough_spots(board: Board, free: ByteLayer) -> int:
    """A 1 for each open spot with an open neighbour of another cost."""
    costs, differences = ByteLayer.of(board.costs), 0
    for down, right in COMPASS:
        step = down * board.stride + right
        differences |= (costs.bits ^ costs.at(step)) & (free.bits & free.at(step)) * 0xFF
    return ByteLayer.nonzero(differences.to_bytes(len(board.costs), "little")).bits
