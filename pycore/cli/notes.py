"""A reader's notes on the command line, and the flags that overrule them."""

import re
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Mapping
from typing import Any

from pycore.reading import Note, Override, ranges

_RANGE = re.compile(r"\s*([1-9][0-9]{0,5})(?:-([1-9][0-9]{0,5}))?\s*")


def add_line_options(parser: ArgumentParser) -> None:
    for flag, meaning in (("--keep", "are data"), ("--skip", "are no data")):
        explanation = f"lines of the file that {meaning}, such as 1 or 1-3,7"
        parser.add_argument(
            flag, type=numbers, action="extend", default=[], metavar="LINES", help=explanation
        )


def numbers(text: str) -> list[int]:
    """
    >>> numbers("1-3,7")
    [1, 2, 3, 7]
    """
    found: list[int] = []
    for part in text.split(","):
        ends = _RANGE.fullmatch(part)
        if not (ends and (span := range(int(ends[1]), int(ends[2] or ends[1]) + 1))):
            raise ArgumentTypeError(f"{text!r} is no list of numbers from 1, such as 1-3,7")
        found += span
    return found


def print_notes(notes: Iterable[Note]) -> list[str]:
    """Print each note on stderr, and return their texts."""
    texts = [" ".join([str(note), *map(_advice, note.overrides)]) for note in notes]
    for text in texts:
        print("spielraum: note:", *text.splitlines(), file=sys.stderr)
    return texts


def _advice(override: Override) -> str:
    return f"[{override.label}: {shlex.join(_flags(override.argument, override.value))}]"


def _flags(argument: str, value: object) -> list[str]:
    """A reader's argument as it is typed.

    >>> _flags("keep", (1, 2)), _flags("layer", ("a", "b")), _flags("cell", {"x": 3})
    (['--keep', '1-2'], ['--layer', 'a', '--layer', 'b'], ['--cell', 'x=3'])
    """
    flag = "--" + argument.replace("_", "-")
    if value is True:
        return [flag]
    if isinstance(value, Mapping):
        value = [f"{name}={meaning}" for name, meaning in value.items()]
    values: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    if all(isinstance(each, int) for each in values):
        values = [",".join(ranges(values))]
    # Alone, a value that begins with a dash would be taken for a flag.
    return [
        word
        for text in map(str, values)
        for word in ([f"{flag}={text}"] if text.startswith("-") else [flag, text])
    ]
