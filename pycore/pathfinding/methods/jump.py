"""Jump point search (Harabor and Grastien, 2011), for four moves and terrain too.

Among equal ways it follows only the one that takes its diagonal steps first, or with four moves
its vertical ones. That way turns only where a wall beside it ends or the cost of the ground
changes. Those stops are marked beforehand, so a straight jump is one `bytes.find`.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeAlias

from pycore.jobs import Job
from pycore.pathfinding.board import Board, ByteLayer, zeroed
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.plain import Edges, SearchTree, best_first
from pycore.pathfinding.movement import COMPASS

_Jump: TypeAlias = Callable[[int, int], int]  # from a spot and the target, a number of steps

# A sweep across open ground is broken up, so that a short query stays short on a large map.
_MAX_SWEEP = 32
NODES_PER_PAUSE = 128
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
        self._onward = {step: (step, *branches) for step, branches in self._branches.items()}
        self._turns = {step: self._turns_after(step) for step in board.steps}
        self._stopping_walls = {step: self._walls_that_stop(step) for step in self._stops}
        self._jumps_by_step = {
            step: (self._sweeper(step) if self._branches[step] else self._runner(step), weight)
            for step, (weight, _, _) in board.steps.items()
        }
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
        edges, estimate = (
            partial(self.jumps, tree.came_from, target),
            self.board.beeline_to(target),
        )
        yield from best_first(tree, edges, start, target, estimate, NODES_PER_PAUSE)
        return tree.finding(self.board, target)

    def search_around(self, start: int, target: int, spots: Collection[int]) -> Finding:
        """Runs also stop at the spots, and wherever one of them could cause a turn."""
        stride, height = self.board.stride, self._height
        by_column = [spot % stride * height + spot // stride for spot in spots]
        marks = [
            (self._stops[step], spots if abs(step) == 1 else by_column, walls)
            for step, walls in self._stopping_walls.items()
        ]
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

    def _walls_that_stop(self, step: int) -> list[int]:
        """Where a wall can end a run, seen from the place in the step's `_stops`."""
        walls, stride = [0, *(wall for wall, _ in self._turns[step])], self.board.stride
        if abs(step) == 1:
            return walls
        shifted = (divmod(wall + 1, stride) for wall in walls)
        return [(column - 1) * self._height + down for down, column in shifted]

    def jumps(self, came_from: dict[int, int], target: int, spot: int) -> Edges:
        """A jump stops where the cost changes, so all its steps cost the same."""
        costs, stride, jumps = self.board.costs, self.board.stride, self._jumps_by_step
        if self._rough[spot] or not (before := came_from.get(spot)):
            steps = tuple(jumps)
        else:
            down, right = spot // stride - before // stride, spot % stride - before % stride
            step = (spot - before) // abs(down or right)
            steps = self._onward[step]
            for wall, turns in self._turns[step]:
                if not costs[spot + wall]:
                    steps += turns
        edges = []
        for step in steps:
            if costs[spot + step]:
                jump, weight = jumps[step]
                if count := jump(spot, target):
                    edges.append((end := spot + count * step, weight * count * costs[end]))
        return edges

    def _runner(self, step: int) -> _Jump:
        """The number of straight steps to the target or the next stop; 0 if that is a wall."""
        costs, stride, height = self.board.costs, self.board.stride, self._height
        find, find_back, is_level = self._stops[step].find, self._stops[step].rfind, abs(step) == 1

        def run(spot: int, target: int) -> int:
            at = spot if is_level else spot % stride * height + spot // stride
            count = find(0, at + 1) - at if step > 0 else at - find_back(0, 0, at)
            end = spot + count * step
            if (spot < target < end or end < target < spot) and not (target - spot) % step:
                return (target - spot) // step
            return count if costs[end] else 0

        return run

    def _sweeper(self, step: int) -> _Jump:
        """The number of steps to the first spot from which a run to either side finds anything."""
        board, costs, rough, cuts = self.board, self.board.costs, self._rough, self._cuts
        _, side, other_side = board.steps[step]
        left, right = map(self._runner, self._branches[step])

        def sweep(spot: int, target: int) -> int:
            count = 1
            while costs[spot + step]:
                if not (costs[spot + side] and costs[spot + other_side]):
                    # Past a corner, the way may turn round it.
                    return count if cuts and board.passes(spot + side, spot + other_side) else 0
                spot += step
                if (
                    left(spot, target)
                    or right(spot, target)
                    or rough[spot]
                    or spot == target
                    or count == _MAX_SWEEP
                ):
                    return count
                count += 1
            return 0

        return sweep


def _rough_spots(part: bytearray, stride: int, free: ByteLayer) -> int:
    """A 1 for each open spot with an open neighbour of another cost."""
    costs, differences = ByteLayer.of(part), 0
    for down, right in COMPASS:
        step = down * stride + right
        differences |= (costs.bits ^ costs.at(step)) & (free.bits & free.at(step)) * 0xFF
    return ByteLayer.nonzero(differences.to_bytes(len(part), "little")).bits
