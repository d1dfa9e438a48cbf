"""Affine and projective planes. A plane is its lines, and a line is its points, numbered from 0."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cache
from typing import TypeAlias, TypeVar

from pycore.arguments import integer
from pycore.dobble.arguments import lists_of
from pycore.dobble.field import finite_field, is_prime_power
from pycore.errors import InputError
from pycore.language import tr

Point = TypeVar("Point", bound=Hashable)
Line: TypeAlias = tuple[int, ...]
Plane: TypeAlias = tuple[Line, ...]

MAX_ORDER = 32


def plane_size(order: int) -> int:
    """How many points a projective plane has, and how many lines."""
    return order * order + order + 1


def is_impossible(order: int) -> bool:
    """Whether it is proved that no plane has this order.

    Bruck and Ryser (1949): an order that leaves 1 or 2 when divided by 4 is a sum of two squares.
    Lam, Thiel and Swiercz (1989) ruled out 10 by computer.

    >>> [order for order in range(2, 33) if is_impossible(order)]
    [6, 10, 14, 21, 22, 30]
    """
    squares = {root * root for root in range(order + 1)}
    return order == 10 or (order % 4 in (1, 2) and all(order - s not in squares for s in squares))


def why_no_plane(order: int) -> str | None:
    """A sentence on why this order cannot be built, or None if it can."""
    if not 2 <= order <= MAX_ORDER:
        return tr("The order must be from 2 to {most}, not {order}.", most=MAX_ORDER, order=order)
    if is_prime_power(order):
        return None
    if is_impossible(order):
        return tr("No plane of order {order} exists.", order=order)
    return tr("Nobody knows whether a plane of order {order} exists.", order=order)


def parallel_classes(order: int) -> tuple[Plane, ...]:
    """The lines of the affine plane by direction: first x = b, then y + b = mx for each slope m.

    The point (x, y) has the number x * order + y.

    >>> parallel_classes(2)
    (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2)))
    """
    order = integer("order", order)
    if reason := why_no_plane(order):
        raise InputError(reason)
    field, elements = finite_field(order), range(order)

    def sloped(m: int, b: int) -> Line:
        return tuple(x * order + field.add[b].index(field.mul[m][x]) for x in elements)

    upright = tuple(tuple(x * order + y for y in elements) for x in elements)
    return (upright, *(tuple(sloped(m, b) for b in elements) for m in elements))


def affine_plane(order: int) -> Plane:
    """The affine plane over the field with `order` elements."""
    return tuple(line for parallels in parallel_classes(order) for line in parallels)


def projective_plane(order: int) -> Plane:
    """The affine plane with a point at infinity for each direction, and a line through those.

    The points at infinity are 0 to `order`, and their line comes first. The plane is its own dual:
    point i is on line j exactly if point j is on line i.

    >>> projective_plane(2)
    ((0, 1, 2), (0, 3, 4), (0, 5, 6), (1, 3, 5), (1, 4, 6), (2, 3, 6), (2, 4, 5))
    """
    return _projective_plane(integer("order", order))


@cache
def _projective_plane(order: int) -> Plane:
    extended = [
        (direction, *(order + 1 + point for point in line))
        for direction, parallels in enumerate(parallel_classes(order))
        for line in parallels
    ]
    return (tuple(range(order + 1)), *extended)


def lines_through(lines: Iterable[Iterable[Point]]) -> dict[Point, list[int]]:
    """For each point the numbers of its lines: for each symbol, the cards that carry it."""
    through: dict[Point, list[int]] = {}
    for number, line in enumerate(lines):
        for point in dict.fromkeys(line):
            through.setdefault(point, []).append(number)
    return through


def dual(lines: Iterable[Iterable[int]]) -> Plane:
    """Points and lines with their roles exchanged.

    >>> dual([(0, 1), (1, 2)])
    ((0,), (0, 1), (1,))
    """
    through = lines_through(lists_of(lines, "lines", ordered=True))
    return tuple(tuple(numbers) for _, numbers in sorted(through.items()))


def incidence_matrix(lines: Sequence[Collection[int]]) -> list[list[int]]:
    """A row for each line and a column for each point, with 1 where the point is on the line.

    >>> incidence_matrix([(0, 1), (1, 2)])
    [[1, 1, 0], [0, 1, 1]]
    """
    lines = lists_of(lines, "lines", ordered=True)
    points = sorted(lines_through(lines))
    return [[int(point in line) for point in points] for line in map(set, lines)]
