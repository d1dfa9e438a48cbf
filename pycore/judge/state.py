"""Puts a module's variables back, which is far quicker than running its top-level code again."""

from collections import deque
from collections.abc import Callable
from operator import is_
from types import CellType, FunctionType, MemberDescriptorType, MethodType
from typing import Any

# What is larger is a table or a cache, which does no harm and would be slow to copy.
_MAX_COPIED = 3000
_MAX_SEARCHED = 50


def remember(names: dict[str, Any]) -> Callable[[], None]:
    """Covers containers, and what the module's own functions, classes and objects hold."""
    saved: list[tuple[Any, list[Any]]] = []
    attributes: list[tuple[Any, str, Any]] = []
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
        elif isinstance(thing, CellType) or _class_of(thing).__module__ == names["__name__"]:
            held = [(thing, name, getattr(thing, name, None)) for name in _attribute_names(thing)]
            attributes += held
            found += [type(thing), getattr(thing, "__dict__", None), *(each[2] for each in held)]
        else:
            found += _held_by_function(thing, names)

    def restore() -> None:
        for thing, contents in saved:
            if len(thing) <= _MAX_COPIED and not _same(_contents(thing), contents):
                _fill(thing, contents)
        for thing, name, value in attributes:
            if getattr(thing, name, None) is not value:
                setattr(thing, name, value)

    return restore


def _held_by_function(thing: object, names: dict[str, Any]) -> list[Any]:
    if isinstance(thing, FunctionType) and thing.__globals__ is names:
        return [vars(thing), *(thing.__defaults__ or ()), *(thing.__closure__ or ())]
    return [thing.__self__] if isinstance(thing, MethodType) else []


def _class_of(thing: object) -> type:
    return thing if isinstance(thing, type) else type(thing)


def _attribute_names(thing: object) -> list[str]:
    """Those that are in no dictionary that could be filled: of a closure, a class, or in slots."""
    if isinstance(thing, CellType):
        return ["cell_contents"] if thing != CellType() else []  # An empty one cannot be read.
    members = vars(_class_of(thing)).items()
    if isinstance(thing, type):
        return [
            name for name, value in members if name[:2] != "__" and not hasattr(value, "__get__")
        ]
    return [name for name, value in members if isinstance(value, MemberDescriptorType)]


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
