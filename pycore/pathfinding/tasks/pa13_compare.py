"""Compares a result with the exercise's, and says where they first differ."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pycore.judge.values import is_sequence, shown
from pycore.language import Message, marked

_MAX_SHOWN = 80


class Difference(NamedTuple):
    """`place` holds the indices that lead to it. `item` is the vertex or edge that it is about."""

    message: Message
    place: tuple[int, ...] = ()
    item: Any = None


def as_tuples(value: Any) -> Any:
    """Lists and tuples then compare equal."""
    return tuple(map(as_tuples, value)) if is_sequence(value) else value


def differences(
    gave: Any, right: Any, listing: int | None, place: tuple[int, ...] = ()
) -> Iterator[Difference]:
    """`listing` is the depth at which lists hold vertices or edges, which are compared whole."""
    if as_tuples(gave) == as_tuples(right):
        return
    where = "result" + "".join(f"[{index}]" for index in place)

    def differs(text: str, item: Any = None, /, **values: object) -> Difference:
        return Difference(Message(text, where=where, **values), place, item)

    if not (isinstance(right, list) and is_sequence(gave)) or len(place) - 1 == listing:
        text = marked("{where} is {gave}, but must be {right}.")
        if right == "inf" and gave == float("inf"):
            text = marked("{where} is the number inf, but the exercise asks for the string 'inf'.")
        yield differs(text, right, gave=shown(gave, _MAX_SHOWN), right=shown(right, _MAX_SHOWN))
        return
    if len(place) == listing:
        for text, item in _unmatched(list(gave), right):
            yield differs(text, item, item=shown(item, _MAX_SHOWN))
    if len(gave) != len(right):
        text = marked("{where} has the length {gave}, but must have {right}.")
        yield differs(text, gave=len(gave), right=len(right))
    for index, pair in enumerate(zip(gave, right, strict=False)):
        yield from differences(*pair, listing, (*place, index))


def _unmatched(gave: list[Any], right: list[Any]) -> Iterator[tuple[str, Any]]:
    left, extra = [as_tuples(item) for item in right], []
    for item in gave:
        if as_tuples(item) in left:
            left.remove(as_tuples(item))
        else:
            extra.append(item)
    if not extra and not left:
        first = next(a for a, b in zip(right, gave, strict=True) if as_tuples(a) != as_tuples(b))
        yield marked("{where} is in the wrong order: {item} must come earlier."), first
    elif len(gave) < len(right):
        lacking = next(item for item in right if as_tuples(item) in left)
        yield marked("{where} lacks {item}."), lacking
    elif len(gave) > len(right) and as_tuples(extra[0]) in as_tuples(right):
        yield marked("{where} has {item} too often."), extra[0]
    elif len(gave) > len(right):
        yield marked("{where} must not have {item}."), extra[0]
