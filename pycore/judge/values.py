"""What a learner's function returned, as plain values that run none of their code."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import count
from typing import Any

from pycore.judge.outcome import Mistake, MistakeError
from pycore.language import Message

MAX_TEXT = 5000
_MAX_VALUES = 100_000
_MAX_DEPTH = 10


@dataclass(frozen=True, repr=False)
class Opaque:
    """A value that no task asks for."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: object) -> Any:
    """Tuples stay tuples. Whatever else has an order, such as a generator, becomes a list.

    >>> plain(zip(range(2), [{1}, None]))
    [(0, {1}), (1, None)]
    """
    return _plain(value, 0, count())


def _plain(value: Any, depth: int, counter: Iterator[int]) -> Any:
    if depth > _MAX_DEPTH or next(counter) > _MAX_VALUES:
        raise MistakeError(Mistake(Message("The result is far too large.")))
    if hasattr(value, "tolist"):  # numpy
        value = value.tolist()
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, Set | Mapping | str) or not isinstance(value, Iterable):
        return Opaque(shown(value))
    items = [_plain(item, depth + 1, counter) for item in value]
    return tuple(items) if isinstance(value, tuple) else items


def is_sequence(value: object) -> bool:
    return isinstance(value, list | tuple)


def shown(value: object, limit: int = MAX_TEXT) -> str:
    return shortened(repr(value), limit)


def shown_call(name: str, arguments: Iterable[object]) -> str:
    return f"{name}({', '.join(map(shown, arguments))})"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + "…"
