"""Puts a module's variables back, which is far quicker than running its top-level code again."""

from collections import deque
from collections.abc import Callable
from operator import is_
from types import FunctionType
from typing import Any

# What is larger is a table or a cache, which does no harm and would be slow to copy.
_MAX_COPIED = 3000
_MAX_SEARCHED = 50


def remember(names: dict[str, Any]) -> Callable[[], None]:
    """Covers containers, and the module's own objects, function attributes and defaults."""
    saved: list[tuple[Any, list[Any]]] = []
    seen = {id(names["__builtins__"])}
    found: list[Any] = [names]
    for thing in found:
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        if isinstance(thing, list | set | dict | deque):
            if len(thing) <= _MAX_COPIED:
                saved.append((thing, _contents(thing)))
            if len(thing) <= _MAX_SEARCHED or thing is names:
                found += _contents(thing)
        elif isinstance(thing, FunctionType) and thing.__globals__ is names:
            found += [vars(thing), *(thing.__defaults__ or ())]
        elif type(thing).__module__ == names["__name__"] and hasattr(thing, "__dict__"):
            found.append(vars(thing))

    def restore() -> None:
        for thing, contents in saved:
            if len(thing) <= _MAX_COPIED and not _same(_contents(thing), contents):
                _fill(thing, contents)

    return restore


def _contents(thing: Any) -> list[Any]:
    return [*thing, *thing.values()] if isinstance(thing, dict) else list(thing)


def _same(first: list[Any], second: list[Any]) -> bool:
    return len(first) == len(second) and all(map(is_, first, second))


def _fill(thing: Any, contents: list[Any]) -> None:
    thing.clear()
    if isinstance(thing, dict):
        for key, value in zip(contents, contents[len(contents) // 2 :], strict=False):
            thing[key] = value
    elif isinstance(thing, set):
        thing.update(contents)
    else:
        thing.extend(contents)
