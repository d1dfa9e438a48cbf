"""Lists of words in JSON: of words, of rows or of objects, or an object of translations."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pycore.dobble.printing.wordlist.table import (
    MAX_COLUMNS,
    MAX_FACES,
    MAX_RECORDS,
    Record,
    RecordTable,
    check_count,
    lines_in,
    tidy,
)
from pycore.errors import bad_input
from pycore.files import parse_json

JSON = "json"

_START = re.compile(r'\s*+(?:[\[{]\s*+)++"')
_SCALAR = re.compile(r'"((?:[^"\\]|\\.)*+)"|[-\d][-+.\deE]*|true|false|null')


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def split_json(text: str) -> RecordTable:
    try:
        parse_json(text, 20 * MAX_RECORDS, parse_int=str)
    except json.JSONDecodeError as error:
        raise bad_input(
            "Line {line}: this JSON is broken ({why}).", line=error.lineno, why=error.msg
        ) from error
    lines = text.split("\n")
    # Each key and value becomes a string that begins with the number of its line.
    entries = _entries(json.loads("".join(map(_numbered, lines, range(1, len(lines) + 1)))))
    check_count(len(entries))
    keys = (_text(key) for entry in entries if isinstance(entry, dict) for key in entry)
    headings = tuple(dict.fromkeys(keys))[: MAX_COLUMNS + 1]
    records = [record for entry in entries if (record := _record(entry, headings))]
    used = set(lines_in(records))
    comments = [
        Record(range(place, place + 1), (tidy(line),))
        for place, line in enumerate(lines, 1)
        if place not in used and _SCALAR.search(line)
    ]
    return RecordTable(JSON, records, comments=comments, headings=headings)


def _numbered(line: str, place: int) -> str:
    def string(scalar: re.Match[str]) -> str:
        return f'"{place} {scalar[0].replace("null", "") if scalar[1] is None else scalar[1]}"'

    return _SCALAR.sub(string, line)


def _entries(value: Any) -> list[Any]:
    """An object holds lists of entries, as in {"animals": […]}, or is itself a list of pairs."""
    if isinstance(value, list):
        return value
    lists = [inner for inner in value.values() if isinstance(inner, list)]
    if any(
        len(inner) >= MAX_FACES or not all(isinstance(i, str) for i in inner) for inner in lists
    ):
        return [entry for inner in lists for entry in inner]
    return [list(pair) for pair in value.items()]


def _record(entry: Any, headings: tuple[str, ...]) -> Record | None:
    if not (places := [int(scalar.partition(" ")[0]) for scalar in _scalars(entry)]):
        return None
    if isinstance(entry, dict):
        fields = {_text(key): ", ".join(map(_text, _scalars(entry[key]))) for key in entry}
        cells = tuple(fields.get(heading, "") for heading in headings)
    else:
        cells = tuple(map(_text, _scalars(entry)))
    return Record(range(min(places), max(places) + 1), cells)


def _scalars(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _scalars(inner)


def _text(scalar: str) -> str:
    return tidy(scalar.partition(" ")[2])
