"""A path with its length and its three legs."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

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


def route_along(grid: Grid, cells: list[Cell], in_table: Callable[[Cell], bool]) -> Route:
    places = range(len(cells))
    first = next((place for place in places if in_table(cells[place])), places[-1])
    last = next((place for place in reversed(places) if in_table(cells[place])), places[-1])
    start, table, target = (
        Leg(part, path_length(grid, part))
        for part in (cells[: first + 1], cells[first : last + 1], cells[last:])
    )
    return Route(cells, start.length + table.length + target.length, (start, table, target))


def path_length(grid: Grid, cells: list[Cell], root_two: float = sqrt(2)) -> float:
    """A step costs what the entered cell costs, times √2 on a diagonal."""
    straight = diagonal = 0
    for (row_before, column_before), (row, column) in pairwise(cells):
        cost = grid.costs[row * grid.width + column]
        if row == row_before or column == column_before:
            straight += cost
        else:
            diagonal += cost
    return straight + diagonal * root_two if diagonal else straight
