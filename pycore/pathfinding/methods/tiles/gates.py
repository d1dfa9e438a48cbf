"""The gates of a tiled map, which are the cells on its cut lines, and the ways to them."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, compress, pairwise, product
from math import inf
from typing import TypeAlias

from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import TILE_SIDE, Cell, Grid, Tile
from pycore.pathfinding.methods.tiles.lanes import DIRECT, crossings

# From a spot to a gate: the weight, and the spots on the way.
Walk: TypeAlias = Callable[[int, int], tuple[float, list[int]]]


@dataclass(frozen=True)
class Gates:
    """Gates are numbered from 1; `numbers` has each spot's number or 0, `spots` the reverse.

    `arrows` has the arrows of each tile's `Crossings` from `arrows_at[tile]` on.
    """

    numbers: "array[int]"
    spots: "array[int]"
    arrows: "array[int]"
    arrows_at: "array[int]"


def new_gates(grid: Grid, board: Board) -> Gates:
    rows, columns = map(_refined, grid.lines())
    cells = chain(
        product(rows[1:-1], range(grid.width)), product(range(grid.height), columns[1:-1])
    )
    spots = array("i", [0, *sorted(set(map(board.spot, cells)))])
    unsolved = array("i", [-1]) * (len(rows) - 1) * (len(columns) - 1)
    return Gates(board.numbering(spots), spots, array("B"), unsolved)


def _refined(lines: tuple[int, ...]) -> list[int]:
    """A tile's work grows with the cube of its side, so large ones are cut further."""
    refined = [0]
    for low, high in pairwise(lines):
        pieces = max(1, -((low - high) // TILE_SIDE))
        refined += (low + (high - low) * piece // pieces for piece in range(1, pieces + 1))
    return refined


class Cutting:
    """The tiles, by their numbers in reading order."""

    def __init__(self, grid: Grid, board: Board, gates: Gates) -> None:
        self._board, self._gates = board, gates
        self._walkers: dict[int, Walk] = {}
        self._rows, self._columns = map(_refined, grid.lines())

    def tiles_at(self, cell: Cell) -> list[int]:
        rows, columns = (
            range(max(bisect_left(lines, at) - 1, 0), min(bisect_right(lines, at), len(lines) - 1))
            for lines, at in zip((self._rows, self._columns), cell, strict=True)
        )
        return [row * (len(self._columns) - 1) + column for row in rows for column in columns]

    def gates_of(self, number: int) -> list[int]:
        """A tile's gates in reading order, open or not."""
        top, left, bottom, right = self._tile(number)
        board, numbers = self._board, self._gates.numbers
        rows = range(board.spot((top, left)), board.spot((bottom, right)) + 1, board.stride)
        return [gate for at in rows for gate in filter(None, numbers[at : at + right - left + 1])]

    def solve(self, number: int) -> dict[int, tuple[list[int], list[float]]]:
        """Work out a tile's arrows, and return the ends and weights of each open gate's edges."""
        tile, table = self._tile(number), self._gates
        self._walkers.pop(number, None)
        crop = self._board.crop(tile)
        if not any(crop.costs):
            return {}
        board, border = self._board, self.gates_of(number)
        gates = [gate for gate in border if board.costs[table.spots[gate]]]
        origin = board.spot((tile.top, tile.left))
        cells = (divmod(table.spots[gate] - origin, board.stride) for gate in gates)
        places = (row * crop.width + column for row, column in cells)
        edges, arrows = crossings(crop, tuple(places), board.movement._replace(size=1))
        if table.arrows_at[number] < 0:
            table.arrows_at[number] = len(table.arrows)
            table.arrows.frombytes(bytes(len(crop.costs) * len(border)))
        at = table.arrows_at[number]
        table.arrows[at : at + len(arrows)] = array("B", arrows)
        return {
            gate: ([*compress(gates, needed)], weights)
            for gate, (needed, weights) in zip(gates, edges, strict=True)
        }

    def walker(self, number: int) -> Walk:
        """Follows a tile's arrows. The weight is infinite if the way is none that is needed."""
        if number not in self._walkers:
            self._walkers[number] = self._new_walker(number)
        return self._walkers[number]

    def _new_walker(self, number: int) -> Walk:
        board, tile, table = self._board, self._tile(number), self._gates
        costs, arrows, spots = board.costs, table.arrows, table.spots
        lanes = [gate for gate in self.gates_of(number) if costs[spots[gate]]]
        width, origin = tile.right - tile.left + 1, board.spot((tile.top, tile.left))
        moves = [
            (step, board.steps[step][0], (down * width + right) * len(lanes))
            for step, (down, right) in board.directions.items()
        ]

        def walk(spot: int, gate: int) -> tuple[float, list[int]]:
            row, column = divmod(spot - origin, board.stride)
            at = table.arrows_at[number] + (row * width + column) * len(lanes) + lanes.index(gate)
            if arrows[at] < DIRECT:
                return inf, []
            total, way, end = 0.0, [], spots[gate]
            while spot != end:
                step, weight, shift = moves[arrows[at] - DIRECT]
                spot, at = spot + step, at + shift
                total += weight * costs[spot]
                way.append(spot)
            return total, way

        return walk

    def _tile(self, number: int) -> Tile:
        row, column = divmod(number, len(self._columns) - 1)
        return Tile(
            self._rows[row], self._columns[column], self._rows[row + 1], self._columns[column + 1]
        )
