"""A caller's cards and lines as plain Python values."""

from collections.abc import Iterable, Mapping
from operator import index
from typing import Any, SupportsIndex

from pycore.errors import InputError
from pycore.reading import excerpt


def members_of(values: Any, name: str) -> tuple[Any, ...]:
    """The symbols of a card, or the points of a line."""
    try:
        found = tuple(map(_plain, values))
        hash(found)
    except TypeError:
        shown = excerpt(repr(values))
        raise InputError(f"{name} must be a list of numbers or names, not {shown}.") from None
    return found


def _plain(value: Any) -> object:
    is_integer = not isinstance(value, int | str) and isinstance(value, SupportsIndex)
    return index(value) if is_integer else value


def lists_of(lists: Any, name: str, *, ordered: bool = False) -> list[tuple[Any, ...]]:
    """Cards or lines. With `ordered`, it must be possible to sort their members."""
    is_list = isinstance(lists, Iterable) and getattr(lists, "ndim", None) != 0
    if not is_list or isinstance(lists, str | bytes | Mapping):
        raise InputError(f"{name} must be a list of lists, not {excerpt(repr(lists))}.")
    found = [members_of(each, f"Each of the {name}") for each in lists]
    try:
        sorted(set().union(*found) if ordered else ())
    except TypeError:
        raise InputError(f"The {name} must hold only numbers or only names.") from None
    return found
