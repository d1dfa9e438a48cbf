"""Putting ways together with as few turns as comes cheaply, and never any longer."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from pycore.pathfinding.board import Board, Run


def through(board: Board, spots: Sequence[int]) -> list[Run]:
    """The way along spots of which each lies in a line with the next."""
    lines: list[Run] = []
    for pair in pairwise(spots):
        [(step, count)] = board.elbow(*pair)
        if lines and lines[-1][0] == step:
            count += lines.pop()[1]
        lines.append((step, count))
    way: list[Run] = []
    spot = spots[0]
    for step, count in lines:
        _add_run(board, way, spot, step, count)
        spot += step * count
    return way


def join(board: Board, way: list[Run], spot: int, more: list[Run]) -> None:
    """Append `more` to a way that ends at `spot`. Only the runs at the joint are rearranged."""
    for step, count in more[:2]:
        _add_run(board, way, spot, step, count)
        spot += step * count
    rest = more[2:]
    if rest and rest[0][0] == way[-1][0]:
        rest[0] = rest[0][0], rest[0][1] + way.pop()[1]
    way += rest


def backwards(way: list[Run]) -> list[Run]:
    return [(-step, count) for step, count in reversed(way)]


def _add_run(board: Board, way: list[Run], spot: int, step: int, count: int) -> None:
    """In a zigzag, the middle run changes places with one of the others if that costs nothing."""
    if way and way[-1][0] == step:
        way[-1] = step, way[-1][1] + count
        return
    if len(way) > 1 and way[-2][0] == step:
        first, bend = way[-2:]
        middle = spot - bend[0] * bend[1]
        if _may_swap(board, middle, bend, (step, count)):
            way[-2] = step, first[1] + count
            return
        if _may_swap(board, origin := middle - step * first[1], first, bend):
            del way[-2:]
            _add_run(board, way, origin, *bend)
            _add_run(board, way, origin + bend[0] * bend[1], step, first[1] + count)
            return
    way.append((step, count))


def _may_swap(board: Board, spot: int, first: Run, second: Run) -> bool:
    swapped = board.weigh(spot, (second, first))
    return swapped < inf and swapped == board.weigh(spot, (first, second))
