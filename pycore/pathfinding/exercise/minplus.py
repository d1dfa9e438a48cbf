"""Matrices of lengths, in which `inf` means no way, and their min-plus powers."""

from collections.abc import Collection, Iterable, Sequence
from math import inf
from operator import add
from typing import TypeAlias, TypeVar

from pycore.jobs import Job

T = TypeVar("T")

Matrix: TypeAlias = list[list[float]]


def adjacency(size: int, edges: Iterable[tuple[int, int, float]]) -> Matrix:
    """0 on the diagonal, and the lower weight of a double edge."""
    matrix: Matrix = [
        [0 if row == column else inf for column in range(size)] for row in range(size)
    ]
    for row, column, weight in edges:
        matrix[row][column] = min(matrix[row][column], weight)
    return matrix


def extended(matrix: Matrix, more: int, edges: Iterable[tuple[int, int, float]]) -> Matrix:
    """The matrix with `more` rows and columns at its end, which `edges` join to the others."""
    larger = adjacency(len(matrix) + more, edges)
    for row, known in zip(larger, matrix, strict=False):
        row[: len(known)] = known
    return larger


def without(matrix: Sequence[Sequence[T]], indices: Collection[int]) -> list[list[T]]:
    kept = [index for index in range(len(matrix)) if index not in indices]
    return [[matrix[row][column] for column in kept] for row in kept]


def powers(matrix: Matrix) -> Job[list[Matrix]]:
    """A, A², A³ … up to the first that equals the next. Aᵈ has the best ways of d edges at most."""
    found = [matrix]
    columns = list(zip(*matrix, strict=True))
    changing = set(range(len(matrix)))
    # A shortest way visits no vertex twice; the bound also ends the loop on negative weights.
    for _ in matrix:
        power = list(found[-1])
        for index in sorted(changing):
            power[index] = [min(map(add, power[index], column)) for column in columns]
            if power[index] == found[-1][index]:
                changing.remove(index)
            yield None
        if not changing:
            break
        found.append(power)
    return found


def hops(found: list[Matrix], exponent: int, row: int, column: int) -> list[int]:
    """The vertices of a way behind a finite entry of a power."""
    way = [column]
    for power, before in zip(found[exponent - 1 : 0 : -1], found[exponent - 2 :: -1], strict=False):
        if power[row][column] < before[row][column]:
            sums = [
                length + edges[column] for length, edges in zip(before[row], found[0], strict=True)
            ]
            column = sums.index(power[row][column])
            way.append(column)
    return [row, *reversed(way)] if column != row else way[::-1]
