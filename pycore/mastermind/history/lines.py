"""A text as lines that hold whole rows, however a program has spread them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pycore.files import parse_json
from pycore.mastermind.history.columns import role
from pycore.mastermind.history.rows import is_feedback

_AS_JSON = {"'": '"', "(": "[", ")": "]", "True": "true", "False": "false", "None": "null"}
_LISTS = ("history", "rows", "guesses", "moves", "turns", "attempts")
# Brackets, the rules of a table, or the start of an assignment.
_ONLY_MARKS = r"""[\s,;|:=+*`"'()\[\]{}_–—─-╿-]*|\w+ ?= ?[\[(]+"""


class RawLine(NamedTuple):
    """`numbers` are its lines in the file. In JSON those are all, and an object has `fields`."""

    text: str
    numbers: tuple[int, ...] = ()
    fields: Mapping[str, str] = {}


def lines_of(text: str, skip: Collection[int]) -> tuple[list[RawLine], list[str]]:
    """The lines, and the names of the fields of JSON that hold no rows."""
    plain = text.replace("\ufe0f", "").translate(str.maketrans("“”„\u2018\u2019\0", '"""\'\' '))
    lines = ["" if n in skip else line.strip(" ") for n, line in enumerate(plain.split("\n"), 1)]
    unused: list[str] = []
    if "{" in text and (objects := _objects(lines)) is not None:
        numbers = tuple(n for n, line in enumerate(lines, 1) if line)
        return [line._replace(numbers=numbers) for line in _lines_in(objects, unused)], unused
    return _joined(lines), unused


def lines_with(fields: Collection[str], text: str) -> Iterator[int]:
    """The lines that these fields of JSON take."""
    depth = None
    for number, line in enumerate(text.split("\n"), 1):
        indent = len(line) - len(line.lstrip())
        if depth is None or indent <= depth:
            names = re.findall(r"""["']([^"']*)["'] ?:""", line)
            depth = indent if any(name in fields for name in names) else None
        if depth is not None:
            yield number


def _joined(lines: list[str]) -> list[RawLine]:
    joined: list[RawLine] = []
    depth = 0
    for number, line in enumerate(lines, 1):
        holds_more = not re.fullmatch(_ONLY_MARKS, line)
        after_guess = bool(joined) and not joined[-1].text.startswith("#")
        if joined and (depth > 1 or (after_guess and holds_more and is_feedback(line))):
            last = joined.pop()
            joined.append(RawLine(f"{last.text} {line}".strip(), (*last.numbers, number)))
        elif holds_more or (depth == 1 and line == "["):
            joined.append(RawLine(line, (number,)))
        depth += line.count("[") - line.count("]")
    return joined


def _objects(lines: list[str]) -> Any:
    """JSON, one object of it on each line, or the same as Python prints it."""
    filled = list(filter(None, lines))
    for text in ("\n".join(filled), f"[{','.join(filled)}]"):
        as_json = re.sub(r"['()]|True|False|None|^\w+ ?=", lambda it: _AS_JSON.get(it[0], ""), text)
        for attempt in (text, as_json):
            with suppress(ValueError):
                return parse_json(attempt)
    return None


def _lines_in(value: Any, unused: list[str]) -> Iterator[RawLine]:
    if _has_objects(value):
        for each in value:
            yield from _lines_in(each, unused)
    elif not isinstance(value, dict):
        yield from [RawLine(_text(value))] if value != [] else []
    elif lists := [key for key in value if _has_objects(value[key]) or key.lower() in _LISTS]:
        unused += (key for key in value if key not in lists and value[key] != [])
        for key in lists:
            yield from _lines_in(value[key], unused)
    else:
        is_row = any(role(key) in ("guess", "black") and not key.isdecimal() for key in value)
        yield RawLine(_text(value), fields={k: _text(value[k]) for k in value if is_row})


def _has_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
