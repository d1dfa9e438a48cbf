"""The exercise's data shapes as plain Python values, from lists or from numpy's arrays."""

from collections.abc import Sequence, Set, Sized
from math import inf, isnan
from numbers import Integral, Real
from typing import Any

from pycore import arguments
from pycore.errors import bad_input
from pycore.pathfinding.exercise.minplus import Matrix
from pycore.pathfinding.grid import Cell, plain_cell


def tiles(values: Any) -> tuple[Any, ...]:
    """One value for each tile."""
    return arguments.sequence("partialMaps", values)


def letters(partial_map: Any) -> list[list[str]]:
    rows = arguments.sequence("partialMap", partial_map)
    table = [row if isinstance(row, str) else arguments.sequence("row", row) for row in rows]
    if not all(isinstance(letter, str) for row in table for letter in row):
        raise arguments.wrong_type("partialMap", partial_map, "list[list[str]]")
    return [list(map(str, row)) for row in table]


def cells(values: Any) -> list[Cell]:
    return [plain_cell(cell) for cell in _members("vertices", values)]


def edges(values: Any) -> list[tuple[Cell, Cell, float]]:
    found = [arguments.sequence("edge", edge) for edge in _members("edges", values)]
    if any(len(edge) != 3 for edge in found):
        raise arguments.wrong_type("edges", values, "list[[v, w, length]]")
    return [(plain_cell(v), plain_cell(w), _length(length)) for v, w, length in found]


def index(cell: Cell, top: Sequence[Cell]) -> int:
    if cell not in top:
        raise bad_input("{cell} is not among the top vertices.", cell=cell)
    return top.index(cell)


def square(matrix: Any, top: Sized | None = None) -> list[tuple[Any, ...]]:
    """With `top`, the matrix must have a row for each of these vertices."""
    rows = [
        arguments.sequence("row", row) for row in arguments.sequence("matrix", comparable(matrix))
    ]
    side = len(rows if top is None else top)
    if {len(rows), *map(len, rows)} != {side}:
        raise bad_input("The matrix must have {n} rows and {n} columns.", n=side)
    return rows


def lengths(matrix: Any, top: Sized | None = None) -> Matrix:
    return [list(map(_length, row)) for row in square(matrix, top)]


def comparable(value: Any) -> Any:
    """A cell is the same as a tuple, a list or an array."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return tuple(map(comparable, value)) if isinstance(value, list | tuple) else value


def _members(name: str, values: Any) -> tuple[Any, ...]:
    return tuple(values) if isinstance(values, Set) else arguments.sequence(name, values)


def _length(value: Any) -> float:
    if type(value) is int:
        return value
    if isinstance(value, str) and value == "inf":
        return inf
    if not isinstance(value, Real) or isnan(value):
        raise arguments.wrong_type("length", value, 'float | "inf"')
    return int(value) if isinstance(value, Integral) else float(value)
