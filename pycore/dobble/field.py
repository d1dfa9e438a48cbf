"""Finite fields: the arithmetic that planes are built from.

The numbers modulo 4, 8 or 9 are no field (2 × 2 = 0 modulo 4), and give broken decks. The field
of p**k elements is made of polynomials with k coefficients modulo p. An element is stored as the
number whose digits in base p are those coefficients.
"""

from dataclasses import dataclass
from functools import cache

Table = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class FiniteField:
    """Addition and multiplication of the elements 0 to size - 1: `add[a][b]`, `mul[a][b]`."""

    add: Table
    mul: Table


def is_prime_power(number: int) -> bool:
    """Whether a field of this size exists.

    >>> [n for n in range(14) if is_prime_power(n)]
    [2, 3, 4, 5, 7, 8, 9, 11, 13]
    """
    return number > 1 and pow(_least_factor(number), number, number) == 0


@cache
def finite_field(size: int) -> FiniteField:
    """The field with `size` elements.

    >>> finite_field(4).mul[2]
    (0, 2, 3, 1)
    """
    if not is_prime_power(size):
        raise ValueError(f"no field has {size} elements")
    prime, elements = _least_factor(size), range(size)
    add = tuple(tuple(_digit_sum(a, b, prime) for b in elements) for a in elements)
    # What x**k stands for fixes all products. It gives a field if none of them is 0.
    products = (_products(add, prime, overflow) for overflow in elements)
    return FiniteField(add, next(mul for mul in products if all(all(row[1:]) for row in mul[1:])))


def _least_factor(number: int) -> int:
    return next(factor for factor in range(2, number + 1) if number % factor == 0)


def _digit_sum(a: int, b: int, prime: int) -> int:
    """Addition in base `prime` without carries."""
    if not a or not b:
        return a + b
    return (a + b) % prime + prime * _digit_sum(a // prime, b // prime, prime)


def _products(add: Table, prime: int, overflow: int) -> Table:
    """The multiplication table of the polynomials, if x**k is replaced by `overflow`."""
    size = len(add)
    rows = [(0,) * size]

    def times_x(element: int) -> int:
        top, rest = divmod(element * prime, size)
        return add[rest][rows[top][overflow]]

    for a in range(1, size):
        if a % prime:  # a·b = (a - 1)·b + b
            rows.append(tuple(add[product][b] for b, product in enumerate(rows[a - 1])))
        else:  # a·b = x·(a / x)·b
            rows.append(tuple(map(times_x, rows[a // prime])))
    return tuple(rows)
