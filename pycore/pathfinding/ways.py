"""Putting ways together with as few turns as comes cheaply, and never any longer."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from pycore.pathfinding.board import Board, Run

# Whether two runs from a spot are as good as the same two in the other order.
_AsGood: TypeAlias = Callable[[int, tuple[Run, Run]], bool]


def through(board: Board, spots: Sequence[int]) -> list[Run]:
    """The way along spots of which each lies in a line with the next."""
    lines: list[Run] = []
    for spot, following in pairwise(spots):
        step, count = following - spot, 1
        if step not in board.steps:
            [(step, count)] = board.elbow(spot, following)
        if lines and lines[-1][0] == step:
            count += lines.pop()[1]
        lines.append((step, count))
    way: list[Run] = []
    spot, as_good = spots[0], partial(_as_good_on_terrain, board)
    for step, count in lines:
        _add_run(as_good, way, spot, step, count)
        spot += step * count
    return way


def join(board: Board, way: list[Run], spot: int, more: list[Run]) -> None:
    """Append `more` to a way that ends at `spot`, on a map without terrain.

    Only the runs at the joint are rearranged.
    """
    for step, count in more[:2]:
        _add_run(board.is_clear, way, spot, step, count)
        spot += step * count
    rest = more[2:]
    if rest and rest[0][0] == way[-1][0]:
        rest[0] = rest[0][0], rest[0][1] + way.pop()[1]
    way += rest


def backwards(way: list[Run]) -> list[Run]:
    return [(-step, count) for step, count in reversed(way)]


def _add_run(as_good: _AsGood, way: list[Run], spot: int, step: int, count: int) -> None:
    """In a zigzag, the middle run changes places with one of the others if that costs nothing."""
    if way and way[-1][0] == step:
        way[-1] = step, way[-1][1] + count
        return
    if len(way) > 1 and way[-2][0] == step:
        first, bend = way[-2:]
        middle = spot - bend[0] * bend[1]
        if as_good(middle, ((step, count), bend)):
            way[-2] = step, first[1] + count
            return
        if as_good(origin := middle - step * first[1], (bend, first)):
            del way[-2:]
            _add_run(as_good, way, origin, *bend)
            _add_run(as_good, way, origin + bend[0] * bend[1], step, first[1] + count)
            return
    way.append((step, count))


def _as_good_on_terrain(board: Board, spot: int, runs: tuple[Run, Run]) -> bool:
    return board.is_clear(spot, runs) and board.weigh(spot, runs) == board.weigh(spot, runs[::-1])
