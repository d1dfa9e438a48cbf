"""A finder's map, which edits change in place."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from itertools import product
from numbers import Real
from weakref import WeakSet

from pycore import arguments
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import WALL, Cell, Grid, checked_cell, plain_cost


class Edits:
    """`before` has each spot that changed since the last `take`, with the cost that it had then.

    A spot that gets its old cost back is not in it.
    """

    def __init__(self) -> None:
        self.before: dict[int, int] = {}

    def take(self) -> dict[int, int]:
        taken, self.before = self.before, {}
        return taken


class LiveMap:
    """`board` is the map as the unit sees it now, and `version` counts the changes to it.

    Data that is derived from the board keeps up with it through `watch`.
    """

    def __init__(self, grid: Grid, board: Board, *, xy: bool = False) -> None:
        self.board, self.xy, self.version = board, xy, 0
        self.height, self.width = grid.height, grid.width
        self._grid, self._is_edited = grid, False
        self._costs = bytearray(grid.costs)
        self._terrain = board.count_terrain()
        self._watchers = WeakSet[Edits]()

    @property
    def grid(self) -> Grid:
        """A copy that never changes. It is made only when someone asks."""
        if self._is_edited:
            self._grid, self._is_edited = replace(self._grid, costs=bytes(self._costs)), False
        return self._grid

    @property
    def has_terrain(self) -> bool:
        return self._terrain > 0

    def watch(self) -> Edits:
        """The edits to the board from now on. They are recorded as long as the result is kept."""
        self._watchers.add(edits := Edits())
        return edits

    def spot(self, cell: Cell) -> int:
        """The spot of a caller's cell, which is checked, and which is (x, y) with `xy`."""
        # A game asks for many cells in each frame, so the usual kind needs no further call.
        if type(cell) is tuple and len(cell) == 2:
            row, column = cell
            if self.xy:
                row, column = column, row
            if (
                type(row) is type(column) is int
                and 0 <= row < self.height
                and 0 <= column < self.width
            ):
                return (row + 1) * self.board.stride + column + 1
        row, column = checked_cell(cell, self.height, self.width, self.xy)
        return (row + 1) * self.board.stride + column + 1

    def spots(self, name: str, cells: Iterable[Cell]) -> set[int]:
        """The spots of a caller's argument: any collection of cells."""
        listed = cells if isinstance(cells, Set | Mapping) else arguments.sequence(name, cells)
        if isinstance(next(iter(listed), None), Real):
            raise arguments.wrong_type(name, cells, "list[Cell]")
        return set(map(self.spot, listed))

    def in_the_way(self, avoid: Iterable[Cell], *ends: int) -> set[int]:
        """The spots that cells to avoid close. Those under the unit at an end do not count."""
        spots = self.spots("avoid", avoid)
        size, stride = self.board.movement.size, self.board.stride
        for end, down, right in product(ends, range(size), range(size)):
            spots.discard(end + down * stride + right)
        return self.covering(spots)

    def cell(self, spot: int) -> Cell:
        """A spot as a cell for the caller."""
        row, column = self.board.cell(spot)
        return (column, row) if self.xy else (row, column)

    def cost(self, spot: int) -> int:
        """Of the cell itself, whatever the unit's size."""
        row, column = self.board.cell(spot)
        return self._costs[row * self.width + column]

    def covering(self, spots: Iterable[int]) -> set[int]:
        """The spots from which the unit covers one of `spots`."""
        size, stride = self.board.movement.size, self.board.stride
        if size == 1:
            return set(spots)
        return {
            spot - up * stride - left
            for spot in spots
            for up, left in product(
                range(min(size, spot // stride)), range(min(size, spot % stride))
            )
        }

    def change(self, costs: Mapping[Cell, int]) -> None:
        """If one cell or cost is wrong, nothing changes."""
        arguments.require("costs", costs, Mapping)
        wanted = {self.spot(cell): plain_cost(cell, cost) for cell, cost in costs.items()}
        for spot, cost in wanted.items():
            row, column = self.board.cell(spot)
            self._is_edited |= self._costs[row * self.width + column] != cost
            self._costs[row * self.width + column] = cost
        for spot in self.covering(wanted):
            before, cost = self.board.costs[spot], self._cost_under(spot)
            if cost != before:
                self.board.costs[spot] = cost
                self.version += 1
                self._terrain += (cost > 1) - (before > 1)
                for edits in self._watchers:
                    if edits.before.setdefault(spot, before) == cost:
                        del edits.before[spot]

    def _cost_under(self, spot: int) -> int:
        size, (row, column) = self.board.movement.size, self.board.cell(spot)
        if row + size > self.height or column + size > self.width:
            return WALL
        starts = range(row * self.width + column, (row + size) * self.width, self.width)
        covered = b"".join([self._costs[at : at + size] for at in starts])
        return WALL if WALL in covered else max(covered)
