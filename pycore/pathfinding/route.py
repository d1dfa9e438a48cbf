"""A path with its length and its three legs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Cell, Grid


class Leg(NamedTuple):
    """Part of a route. It begins on the cell on which the leg before it ends."""

    cells: list[Cell]
    length: float


@dataclass(frozen=True)
class Route:
    """A shortest path, in three legs: to the table's first cell, through the table, to the target.

    A path that needs no table is all start leg; its other two legs have one cell and length 0.
    """

    cells: list[Cell]
    length: float
    legs: tuple[Leg, Leg, Leg]


def route_along(
    board: Board, cells: list[Cell], in_table: Callable[[Cell], bool], xy: bool
) -> Route:
    given = [(column, row) for row, column in cells] if xy else cells
    places = range(len(cells))
    first = next((place for place in places if in_table(cells[place])), places[-1])
    last = next((place for place in reversed(places) if in_table(cells[place])), places[-1])
    start, table, target = (
        Leg(given[part], length_on(board, cells[part]))
        for part in (slice(first + 1), slice(first, last + 1), slice(last, None))
    )
    return Route(given, start.length + table.length + target.length, (start, table, target))


def path_length(grid: Grid, cells: list[Cell], root_two: float = sqrt(2)) -> float:
    return _length(cells, grid.__getitem__, root_two)


def length_on(board: Board, cells: list[Cell]) -> float:
    return _length(cells, lambda cell: board.costs[board.spot(cell)], board.movement.diagonal_cost)


def _length(cells: list[Cell], cost_of: Callable[[Cell], int], diagonal_cost: float) -> float:
    """A step costs what the entered cell costs, times `diagonal_cost` on a diagonal."""
    straight = diagonal = 0
    for before, cell in pairwise(cells):
        if cell[0] == before[0] or cell[1] == before[1]:
            straight += cost_of(cell)
        else:
            diagonal += cost_of(cell)
    return straight + diagonal * diagonal_cost if diagonal else straight


def turns(cells: Sequence[Cell]) -> list[Cell]:
    """The ends of a path, and the cells at which it changes direction.

    >>> turns([(0, 0), (0, 1), (0, 2), (1, 2)])
    [(0, 0), (0, 2), (1, 2)]
    """
    bends = [
        cell
        for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False)
        if before[0] + after[0] != 2 * cell[0] or before[1] + after[1] != 2 * cell[1]
    ]
    return [cells[0], *bends, cells[-1]]
