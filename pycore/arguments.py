"""A caller's values as plain Python ones. Numpy's integers overflow, and give wrong results."""

import operator
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager
from numbers import Real
from types import UnionType
from typing import Any, TypeVar

from pycore.errors import InputError, bad_input
from pycore.reading import excerpt

T = TypeVar("T")

# These can be iterated, but not as numbers in an order.
_NO_SEQUENCES = (str, bytes, bytearray, Set, Mapping)


def integer(name: str, value: Any) -> int:
    """Any whole number will do, 3.0 too, but no truth value."""
    try:
        return _whole(value)
    except TypeError:
        raise wrong_type(name, value, "int") from None


def integers(name: str, values: Any) -> tuple[int, ...]:
    try:
        return tuple(map(_whole, sequence(name, values)))
    except TypeError:
        raise wrong_type(name, values, "Sequence[int]") from None


def _whole(value: Any) -> int:
    if type(value) is int:
        return value
    if isinstance(value, bool):
        raise TypeError
    is_whole = isinstance(value, Real) and hasattr(value, "is_integer") and value.is_integer()
    return int(value if is_whole else operator.index(value))


def integer_set(name: str, values: Any) -> frozenset[int]:
    return frozenset(integers(name, list(values) if isinstance(values, Set) else values))


def sequence(name: str, values: Any) -> tuple[Any, ...]:
    if type(values) is tuple:
        return values
    try:
        if not isinstance(values, _NO_SEQUENCES):
            return tuple(values)
    except TypeError:
        pass
    raise wrong_type(name, values, "Sequence")


def pair(name: str, values: tuple[T, ...]) -> tuple[T, ...]:
    if len(values) != 2:
        raise bad_input("“{name}” must have two parts, not {n}.", name=name, n=len(values))
    return values


def boolean(name: str, value: Any) -> bool:
    if hasattr(value, "__len__") or value not in (True, False):
        raise wrong_type(name, value, "bool")
    return bool(value)


def require(name: str, value: object, kind: type | UnionType) -> None:
    if not isinstance(value, kind):
        raise wrong_type(name, value, getattr(kind, "__name__", str(kind)))


def wrong_type(name: str, value: object, kind: str) -> InputError:
    found = excerpt(repr(value))
    return bad_input(
        "“{name}” must be of type {kind}, not {found}.", name=name, kind=kind, found=found
    )


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Say where the bad input is."""
    try:
        yield
    except InputError as error:
        raise bad_input("{place}: {problem}", place=place, problem=str(error)) from None
