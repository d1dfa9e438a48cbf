"""A map as the searches see it: one flat array inside a frame of walls, and the moves on it.

A *spot* is an index into that array, a *step* is the difference between two neighbouring spots,
and a way is a list of *runs*, each a step and how often it is taken.
"""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from itertools import product, starmap
from operator import sub
from typing import NamedTuple, Self, TypeAlias

from pycore.pathfinding.grid import MAX_SIDE, WALL, Cell, Grid, Tile
from pycore.pathfinding.movement import Movement

Run: TypeAlias = tuple[int, int]

# Steps weigh whole numbers, so that equal ways tie exactly. Their ratio is a convergent of √2:
# no fraction with a smaller denominator lies between the two, so it ranks any two ways up to
# `MAX_EXACT` as √2 does. They are floats, which add faster and are exact at this size.
STRAIGHT = 38_613_965.0
DIAGONAL = 54_608_393.0
# A diagonal that costs 1. The 1 more picks the straightest of the shortest ways.
EVEN_DIAGONAL = STRAIGHT + 1
MAX_EXACT = STRAIGHT * STRAIGHT

_BYTES_PER_PLACE = 4000  # So many are copied in the time that it takes to keep one place.
_ANY = bytes([0] + [1] * 255)
_NUMBERS = list(range(-1, MAX_SIDE + 1))


class ByteLayer(NamedTuple):
    """A byte for each spot in one integer, so that one `&` or `|` works on the whole board."""

    bits: int

    @classmethod
    def of(cls, values: bytes | bytearray) -> Self:
        return cls(int.from_bytes(values, "little"))

    @classmethod
    def nonzero(cls, values: bytes | bytearray) -> Self:
        """A 1 wherever there is any value."""
        return cls.of(values.translate(_ANY))

    def at(self, step: int) -> int:
        """The layer in which each spot has the value of the spot one `step` on."""
        return self.bits >> 8 * step if step > 0 else self.bits << -8 * step


class Board:
    def __init__(self, grid: Grid, movement: Movement | int) -> None:
        if not isinstance(movement, Movement):
            movement = Movement.of(movement)
        self.movement, self.moves = movement, movement.moves
        diagonal = EVEN_DIAGONAL if movement.diagonal_cost == 1 else DIAGONAL
        self.stride = stride = grid.width + 2
        frame = bytes(stride + 1)
        self.costs = bytearray(frame + bytes(2).join(grid.rows()) + frame)
        if movement.size > 1:
            self.costs = _for_large_units(self.costs, stride, movement.size)
        self.directions = {
            down * stride + right: (down, right) for down, right in movement.directions
        }
        # Each step with its weight and the two sides that it brushes past.
        self.steps = {
            step: (diagonal, down * stride, right) if down and right else (STRAIGHT, step, step)
            for step, (down, right) in self.directions.items()
        }
        # What a step aside adds to a way that has further to go along the other axis.
        self.aside = diagonal - STRAIGHT if self.moves == 8 else STRAIGHT

    def copy(self) -> Self:
        board = copy(self)
        board.costs = self.costs.copy()
        return board

    def count_terrain(self) -> int:
        return len(self.costs.translate(None, b"\0\1"))

    def crop(self, tile: Tile) -> Grid:
        width, stride = tile.right - tile.left + 1, self.stride
        starts = range(self.spot(tile[:2]), self.spot(tile[2:]) + 1, stride)
        return Grid(len(starts), width, b"".join(self.costs[at : at + width] for at in starts))

    def walled(self, spots: Collection[int]) -> AbstractContextManager[None]:
        """Walls for a moment, of which no watcher hears. No job may pause during it."""
        return zeroed((self.costs, spots, (0,)))

    def spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def cell(self, spot: int) -> Cell:
        return divmod(spot - self.stride - 1, self.stride)

    def numbering(self, spots: Iterable[int]) -> "array[int]":
        """For every spot of the board, its place among `spots`, or 0."""
        numbers = array("i", [0]) * len(self.costs)
        for number, spot in enumerate(spots):
            numbers[spot] = number
        return numbers

    def length(self, weight: float) -> float:
        """A weight in cells: a whole number if no step costs √2."""
        return weight / STRAIGHT if self.aside == DIAGONAL - STRAIGHT else int(weight // STRAIGHT)

    def passes(self, side: int, other_side: int) -> bool:
        """Whether a step may go between two spots."""
        return (not self.costs[side]) + (not self.costs[other_side]) <= self.movement.walls_beside

    def beeline(self, spot: int, other: int) -> float:
        """The weight of a shortest way if nothing were in it and every cell cost 1."""
        stride = self.stride
        down, right = abs(spot // stride - other // stride), abs(spot % stride - other % stride)
        if down > right:
            return down * STRAIGHT + right * self.aside
        return right * STRAIGHT + down * self.aside

    def beeline_to(self, target: int) -> Callable[[int], float]:
        """`beeline` for a search, which asks it for many spots."""
        stride, aside, (row, column) = self.stride, self.aside, divmod(target, self.stride)

        def beeline(spot: int) -> float:
            down, right = abs(spot // stride - row), abs(spot % stride - column)
            return (
                down * STRAIGHT + right * aside if down > right else right * STRAIGHT + down * aside
            )

        return beeline

    def is_clear(self, spot: int, runs: Iterable[Run]) -> bool:
        """Whether a way enters no wall and cuts no corner that it may not."""
        costs = self.costs
        for step, count in runs:
            end = spot + step * count
            if WALL in costs[end:spot:-step]:
                return False
            _, side, other_side = self.steps[step]
            if side != step and (
                WALL in costs[spot + side : end + side : step]
                or WALL in costs[spot + other_side : end + other_side : step]
            ):
                if not self.movement.walls_beside:
                    return False
                sides = range(spot + side, end + side, step)
                if not all(
                    map(self.passes, sides, range(spot + other_side, end + other_side, step))
                ):
                    return False
            spot = end
        return True

    def weigh(self, spot: int, runs: Iterable[Run]) -> float:
        """The weight of a clear way."""
        total = 0.0
        for step, count in runs:
            end = spot + step * count
            total += self.steps[step][0] * sum(self.costs[end:spot:-step])
            spot = end
        return total

    def cells(self, start: Cell, runs: Iterable[Run], xy: bool = False) -> list[Cell]:
        """Every cell of a way. Rows and columns grow by whole slices, and are paired up last."""
        row, column = start
        rows, columns, directions = [row], [column], self.directions
        for step, count in runs:
            down, right = directions[step]
            # `_NUMBERS[n + 1]` is n, so that a slice that runs down to 0 need not stop at -1.
            if down:
                rows += _NUMBERS[row + down + 1 : row + down * (count + 1) + 1 : down]
                row += down * count
            else:
                rows += [row] * count
            if right:
                columns += _NUMBERS[column + right + 1 : column + right * (count + 1) + 1 : right]
                column += right * count
            else:
                columns += [column] * count
        return list(zip(columns, rows) if xy else zip(rows, columns))  # noqa: B905 (it is slow)

    def elbow(self, spot: int, other: int) -> list[Run]:
        """The beeline as at most two runs, whatever is in its way."""
        stride = self.stride
        down, right = other // stride - spot // stride, other % stride - spot % stride
        vertical, horizontal = stride if down > 0 else -stride, 1 if right > 0 else -1
        down, right = abs(down), abs(right)
        if not (down and right):
            return [(vertical, down)] if down else [(horizontal, right)] if right else []
        if self.moves == 4:
            return [(vertical, down), (horizontal, right)]
        if down > right:
            return [(vertical + horizontal, right), (vertical, down - right)]
        if right > down:
            return [(vertical + horizontal, down), (horizontal, right - down)]
        return [(vertical + horizontal, down)]


@contextmanager
def zeroed(*arrays: tuple[bytearray, Collection[int], Sequence[int]]) -> Iterator[None]:
    """In each array, some places, moved back by each of some shifts, are 0 for a moment."""
    kept: list[tuple[bytearray, slice, bytearray]] = []
    try:
        for values, places, shifts in arrays:
            if len(values) < _BYTES_PER_PLACE * len(places) * len(shifts):
                kept.append((values, slice(None), values.copy()))
            else:
                for at in starmap(sub, product(places, shifts)):
                    kept.append((values, slice(at, at + 1), values[at : at + 1]))
            for shift in shifts:
                for place in places:
                    values[place - shift] = 0
        yield
    finally:
        for values, part, before in kept:
            values[part] = before


def _for_large_units(costs: bytearray, stride: int, size: int) -> bytearray:
    """Each spot gets the highest cost under the unit, or a wall if there is one under it."""
    ranks = costs.translate(bytes([255, *range(255)]))  # A wall ranks highest.
    for step in (1, stride):
        for _ in range(size - 1):
            ranks[:-step] = map(max, ranks, ranks[step:])
    return ranks.translate(bytes([*range(1, 256), WALL]))
