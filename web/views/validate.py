"""For `Document.restore`: each gives back a part of a state, or raises `DamagedStateError`."""

from collections.abc import Container
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")


class DamagedStateError(ValueError):
    pass


class _Fields(dict[str, Any]):
    def __missing__(self, key: str) -> NoReturn:
        raise DamagedStateError(f"no field {key}")


def fields(value: Any) -> dict[str, Any]:
    """An object of JSON, in which a missing key is damage."""
    require(isinstance(value, dict))
    return _Fields(value)


def require(holds: object) -> None:
    if not holds:
        raise DamagedStateError("a damaged state")


def checked(value: Any, kind: type[T], allowed: Container[object] | None = None) -> T:
    """A value of this very type, so that neither `True` nor `1.0` passes for `1`."""
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise DamagedStateError(f"no fitting {kind.__name__}")
    return value


def whole(value: Any, allowed: Container[object] | None = None) -> int:
    return checked(value, int, allowed)


def text(value: Any, lengths: range) -> str:
    require(len(checked(value, str)) in lengths)
    return str(value.encode().decode())  # Half a surrogate pair could not be written anywhere.


def items(value: Any, most: int) -> list[Any]:
    require(isinstance(value, list | tuple) and len(value) <= most)
    return list(value)
