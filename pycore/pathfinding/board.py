"""A map as the searches see it: one flat array inside a frame of walls, and the moves on it.

A *spot* is an index into that array, a *step* is the difference between two neighbouring spots,
and a way is a list of *runs*, each a step and how often it is taken.
"""

from collections.abc import Iterable
from itertools import pairwise, repeat
from math import inf
from typing import TypeAlias

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.grid import WALL, Cell, Grid

Run: TypeAlias = tuple[int, int]

# Steps weigh whole numbers, so that equal ways tie exactly. Their ratio is a convergent of √2:
# no fraction with a smaller denominator lies between the two, so it ranks any two ways on the
# largest map as √2 does. They are floats, which add faster and are exact at this size.
STRAIGHT = 38_613_965.0
DIAGONAL = 54_608_393.0


class Board:
    def __init__(self, grid: Grid, moves: int) -> None:
        if moves not in (4, 8):
            raise InputError(tr("There are 4 or 8 moves, not {moves}.", moves=moves))
        self.moves = moves
        self.stride = stride = grid.width + 2
        frame = bytes(stride + 1)
        self.costs = bytearray(frame + bytes(2).join(grid.rows()) + frame)
        directions = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)][:moves]
        self.directions = {down * stride + right: (down, right) for down, right in directions}
        # Each step with its weight and the two sides that it brushes past, which must be open.
        self.steps = {
            step: (DIAGONAL, down * stride, right) if down and right else (STRAIGHT, step, step)
            for step, (down, right) in self.directions.items()
        }
        # What a step aside adds to a way that has further to go along the other axis.
        self.aside = DIAGONAL - STRAIGHT if moves == 8 else STRAIGHT

    def spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def cell(self, spot: int) -> Cell:
        return divmod(spot - self.stride - 1, self.stride)

    def length(self, weight: float) -> float:
        """A weight in cells: a whole number if there are no diagonals."""
        return weight / STRAIGHT if self.moves == 8 or weight == inf else int(weight / STRAIGHT)

    def beeline(self, spot: int, other: int) -> float:
        """The weight of a shortest way if nothing were in it and every cell cost 1."""
        stride = self.stride
        down, right = abs(spot // stride - other // stride), abs(spot % stride - other % stride)
        if down > right:
            return down * STRAIGHT + right * self.aside
        return right * STRAIGHT + down * self.aside

    def weigh(self, spot: int, runs: Iterable[Run]) -> float:
        """The weight of a way, which is infinite if a wall is in it."""
        costs, total = self.costs, 0.0
        for step, count in runs:
            weight, side, other_side = self.steps[step]
            end = spot + step * count
            entered = costs[end:spot:-step]
            if not 0 < end < len(costs) or WALL in entered:
                return inf
            if side != step and (
                WALL in costs[spot + side : end + side : step]
                or WALL in costs[spot + other_side : end + other_side : step]
            ):
                return inf
            total += weight * sum(entered)
            spot = end
        return total

    def cells(self, spot: int, runs: Iterable[Run]) -> list[Cell]:
        row, column = self.cell(spot)
        cells = [(row, column)]
        for step, count in runs:
            down, right = self.directions[step]
            rows = range(row + down, row + down * (count + 1), down) if down else repeat(row)
            columns = (
                range(column + right, column + right * (count + 1), right)
                if right
                else repeat(column)
            )
            cells += zip(rows, columns, strict=False)
            row, column = cells[-1]
        return cells

    def runs(self, spots: Iterable[int]) -> list[Run]:
        """The way along spots of which each lies in a line with the next."""
        runs = []
        stride = self.stride
        for spot, following in pairwise(spots):
            count = max(
                abs(spot // stride - following // stride), abs(spot % stride - following % stride)
            )
            runs.append(((following - spot) // count, count))
        return runs

    def straighten(self, spot: int, runs: Iterable[Run]) -> list[Run]:
        """An equally short way with few turns: neighbouring runs swap where that joins two."""
        done: list[Run] = []
        waiting = list(runs)[::-1]
        while waiting:
            step, count = waiting.pop()
            if done and done[-1][0] == step:
                done[-1] = step, done[-1][1] + count
            elif len(done) > 1 and done[-2][0] == step:
                first, bend = done[-2:]
                origin = spot - first[0] * first[1] - bend[0] * bend[1]
                joined = step, first[1] + count
                weight = self.weigh(origin, (first, bend, (step, count)))
                for pair in ((joined, bend), (bend, joined)):
                    if self.weigh(origin, pair) == weight:
                        del done[-2:]
                        waiting += reversed(pair)
                        spot, count = origin, 0
                        break
                else:
                    done.append((step, count))
            else:
                done.append((step, count))
            spot += step * count
        return done
