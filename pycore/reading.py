"""What every reader returns: what it read, and a note for each thing it left out or assumed.

A clean file has no notes, and neither has a choice that the user made. A reader's choices are
keyword arguments, and the command has a flag of the same name for each. All readers of lines
share two: `keep` and `skip` list the lines, counted from 1, that are data and that are not.
"""

import csv
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Generic, TypeVar

from pycore.language import Message, plural

T = TypeVar("T")

_MAX_NAMED = 8
_MAX_QUOTED = 40  # characters


@dataclass(frozen=True)
class Override:
    """Another way to read the file: with `argument` set to `value`. `label` is a button's text."""

    label: Message
    argument: str
    value: object


@dataclass(frozen=True)
class Note:
    """`lines` are those that it is about, counted from 1."""

    message: Message
    overrides: tuple[Override, ...] = ()
    lines: tuple[int, ...] = ()

    def __str__(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class Reading(Generic[T]):
    value: T
    notes: tuple[Note, ...] = ()


def about_lines(one: str, many: str, lines: Collection[int], /, **values: object) -> Message:
    """The `plural` message in which `{lines}` names these lines."""
    return plural(one, many, len(lines), lines=listed(ranges(lines)), **values)


def extended(label: Message, argument: str, chosen: Iterable[int], more: Iterable[int]) -> Override:
    """Offers to add lines or columns to those that were chosen so far."""
    return Override(label, argument, tuple(sorted({*chosen, *more})))


def left_out(message: Message, lines: Collection[int], keep: Collection[int]) -> Note:
    """The note on lines that were taken for no data. `keep` is the choice made so far."""
    label = plural("Use this line", "Use these lines", len(lines))
    return Note(message, (extended(label, "keep", keep, lines),), tuple(lines))


def taken_in(message: Message, lines: Collection[int], skip: Collection[int]) -> Note:
    """The note on lines that were taken for data, though they might be something else."""
    label = plural("Leave this line out", "Leave these lines out", len(lines))
    return Note(message, (extended(label, "skip", skip, lines),), tuple(lines))


def csv_cells(line: str, delimiter: str) -> list[str]:
    """There are none in a line with a cell that is too long for the csv module."""
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """Rising numbers, cut at each gap."""
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return [[number for _, number in group] for _, group in groups]


def ranges(numbers: Iterable[int]) -> list[str]:
    """
    >>> ranges([1, 2, 3, 7])
    ['1-3', '7']
    """
    return [
        f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in runs(sorted(numbers))
    ]


def listed(names: Iterable[str], shown: int = _MAX_NAMED) -> str:
    """Names or ranges for a message, which has room for only a few.

    >>> listed(ranges(range(1, 100, 2)))
    '1, 3, 5, 7, 9, 11, 13, 15, …'
    """
    first = list(islice(names, shown + 1))
    return ", ".join(first if len(first) <= shown else [*first[:-1], "…"])


def excerpt(text: str) -> str:
    """A user's text as it was written, cut to fit into a message."""
    line = " ".join(text[: 10 * _MAX_QUOTED].split())
    return line if len(line) <= _MAX_QUOTED else f"{line[: _MAX_QUOTED - 1]}…"
