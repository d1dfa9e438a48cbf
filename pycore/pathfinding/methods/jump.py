"""Jump point search (Harabor and Grastien, 2011), for four moves and terrain too.

Among equal ways it follows only the one that takes its diagonal steps first, or with four moves
its vertical ones. That way turns only where a wall beside it ends or the cost of the ground
changes. Those stops are marked beforehand, so a straight jump is one `bytes.find`.
"""

from collections.abc import Collection
from functools import partial

from pycore.jobs import Job
from pycore.pathfinding.board import Board, ByteLayer, zeroed
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.plain import Edges, SearchTree, best_first
from pycore.pathfinding.movement import COMPASS

# A sweep across open ground is broken up, so that a short query stays short on a large map.
_MAX_SWEEP = 32
_PAUSE_EVERY = 128
_MAX_MARKED_AT_ONCE = 65_536


class JumpSearch(Method):
    """`_stops` has a 0 where a run along a step ends; for a vertical step, column by column."""

    NAME = "jps"

    def __init__(self, grid: Grid, board: Board) -> None:
        super().__init__(grid, board)
        size = len(board.costs)
        self._height, self._cuts = size // board.stride, board.movement.walls_beside
        self._rough = bytearray(size)
        self._branches: dict[int, tuple[int, ...]] = {
            step: (side, other_side)
            if side != step
            else (1, -1)
            if board.moves == 4 and abs(step) > 1
            else ()
            for step, (_, side, other_side) in board.steps.items()
        }
        self._stops = {step: bytearray(size) for step in board.steps if not self._branches[step]}
        self._turns = {step: self._turns_after(step) for step in board.steps}
        self._unmarked = set(range(1, self._height - 1))

    @classmethod
    def prepare_job(cls, grid: Grid, board: Board) -> Job[Method]:
        method = cls(grid, board)
        yield from method.repair_job(())
        return method

    def repair_job(self, spots: Collection[int]) -> Job[None]:
        """Mark the rows that need it, some neighbouring ones at a time."""
        stride, unmarked = self.board.stride, self._unmarked
        unmarked.update(spot // stride + down for spot in spots for down in (-1, 0, 1))
        unmarked -= {0, self._height - 1}
        while unmarked:
            top = bottom = min(unmarked)
            while bottom in unmarked and (bottom - top) * stride < _MAX_MARKED_AT_ONCE:
                unmarked.remove(bottom)
                bottom += 1
            self._mark(top, bottom)
            if unmarked:
                yield bottom / self._height

    def search_job(self, start: int, target: int) -> Job[Finding]:
        tree = SearchTree()
        edges, estimate = partial(self._jumps, tree, target), partial(self.board.beeline, target)
        yield from best_first(tree, edges, start, target, estimate, _PAUSE_EVERY)
        return tree.finding(self.board, target)

    def search_around(self, start: int, target: int, spots: Collection[int]) -> Finding:
        """Runs also stop at the spots, and wherever one of them could cause a turn."""
        marks = []
        for step, stops in self._stops.items():
            offsets = 0, *(-wall for wall, _ in self._turns[step])
            if abs(step) == 1:
                places = [spot + offset for spot in spots for offset in offsets]
            else:
                places = [self._by_column(spot + offset) for spot in spots for offset in offsets]
            marks.append((stops, places))
        with zeroed(*marks):
            return super().search_around(start, target, spots)

    def _turns_after(self, step: int) -> list[tuple[int, tuple[int, ...]]]:
        """Where a wall must be, seen from the spot, and the steps that it makes worth taking."""
        board = self.board
        if branches := self._branches[step]:
            return [(-side, (step - 2 * side,)) for side in branches if self._cuts]
        sides = (board.stride, -board.stride) if abs(step) == 1 else (1, -1)
        if self._cuts:
            return [(side, (step + side,)) for side in sides]
        return [(side - step, (side, step + side)[: board.moves // 4]) for side in sides]

    def _mark(self, top: int, bottom: int) -> None:
        stride = self.board.stride
        costs = self.board.costs[(top - 1) * stride : (bottom + 1) * stride]
        free, rows = ByteLayer.nonzero(costs), slice(top * stride, bottom * stride)
        rough = _rough_spots(costs, stride, free) if costs.translate(None, b"\0\1") else 0
        self._rough[rows] = rough.to_bytes(len(costs), "little")[stride:-stride]
        for step, stops in self._stops.items():
            passing = free.bits & ~rough
            for wall, _ in self._turns[step]:
                passing &= ~(free.at(wall + step) & ~free.at(wall))
            marks = passing.to_bytes(len(costs), "little")[stride:-stride]
            if abs(step) == 1:
                stops[rows] = marks
                continue
            for row, at in enumerate(range(0, len(marks), stride), top):
                stops[row :: self._height] = marks[at : at + stride]

    def _by_column(self, spot: int) -> int:
        return spot % self.board.stride * self._height + spot // self.board.stride

    def _jumps(self, tree: SearchTree, target: int, spot: int) -> Edges:
        costs = self.board.costs
        for step in self._steps_on(spot, tree.came_from.get(spot)):
            jump = self._sweep if self._branches[step] else self._run
            if costs[spot + step] and (count := jump(spot, step, target)):
                end = spot + count * step
                yield end, self.board.steps[step][0] * sum(costs[end:spot:-step])

    def _steps_on(self, spot: int, before: int | None) -> list[int]:
        board = self.board
        if before is None or self._rough[spot]:
            return list(board.steps)
        [(step, _)] = board.elbow(before, spot)
        steps = [step, *self._branches[step]]
        for wall, turns in self._turns[step]:
            if not board.costs[spot + wall]:
                steps += turns
        return steps

    def _run(self, spot: int, step: int, target: int) -> int:
        """The number of straight steps to the target or the next stop; 0 if that is a wall."""
        stride, stops = self.board.stride, self._stops[step]
        at = spot if -2 < step < 2 else spot % stride * self._height + spot // stride
        count = stops.find(0, at + 1) - at if step > 0 else at - stops.rfind(0, 0, at)
        if not (target - spot) % step and 0 < (to_target := (target - spot) // step) < count:
            return to_target
        return count if self.board.costs[spot + count * step] else 0

    def _sweep(self, spot: int, step: int, target: int) -> int:
        """The number of steps to the first spot from which a run to either side finds anything."""
        board, costs, run, cuts = self.board, self.board.costs, self._run, self._cuts
        (_, side, other_side), (left, right) = board.steps[step], self._branches[step]
        for count in range(1, _MAX_SWEEP + 1):
            if not costs[spot + step]:
                return 0
            if not (costs[spot + side] and costs[spot + other_side]):
                # Past a corner, the way may turn round it.
                return count if cuts and board.passes(spot + side, spot + other_side) else 0
            spot += step
            if (
                spot == target
                or self._rough[spot]
                or run(spot, left, target)
                or run(spot, right, target)
            ):
                return count
        return _MAX_SWEEP


def _rough_spots(part: bytearray, stride: int, free: ByteLayer) -> int:
    """A 1 for each open spot with an open neighbour of another cost."""
    costs, differences = ByteLayer.of(part), 0
    for down, right in COMPASS:
        step = down * stride + right
        differences |= (costs.bits ^ costs.at(step)) & (free.bits & free.at(step)) * 0xFF
    return ByteLayer.nonzero(differences.to_bytes(len(part), "little")).bits
