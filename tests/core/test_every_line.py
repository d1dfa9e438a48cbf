"""The law of all readers: a line is used, or a note names it. And every override can be followed.

A line is *used* if removing or changing it changes the value, or gets the file refused. Only
these lines need be neither used nor noted:

- blank lines, which have nothing but white space and the separators `,` and `;`;
- pure syntax, which has nothing else but brackets. So is a scenario's line `version N`, and in a
  history a rule of `-` or `=`.

In the other files a rule could be data, and is no exception. Tiled, LDtk and ROS files
are trees and no lines; their notes name layers.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.dobble.printing.wordlist import read_words
from pycore.dobble.reading import DeckChoices, read_listing_job
from pycore.files import decode
from pycore.jobs import finish
from pycore.mastermind import Rules
from pycore.mastermind.history import read_history
from pycore.pathfinding import Grid, read_map
from pycore.pathfinding.formats.scenarios import read_scenarios

SAMPLES = Path(__file__).parents[1] / "samples"
VARIED_LINES = 150  # for each sample, so that long ones are varied less often
EXTRA_LINES = [
    *("My list", "Week 3 (draft)", "Übung 2: Lösung", "Name: Anna"),  # titles
    *("# checked twice", "// to do", "; by hand", "see the other side"),  # remarks
    *("Total: 7", "Sum,12,30", "7"),  # totals
    *("-----", "=====", "???", "x", "0 0", "...", "<br>"),  # junk
]


def a_map(text, **choices):
    file = read_map(text, **choices)
    return (file.grid, file.moves, file.start, file.target), file.notes


def scenarios(text):
    """For a map of the size that the file names."""
    size = re.search(r"\.map\t(\d)\t(\d)(\t\d){5}", text)
    width, height = map(int, size.group(1, 2)) if size else (3, 3)
    reading = read_scenarios(text, Grid.from_rows([[1] * width] * height))
    return reading.value, reading.notes


def a_deck(text, **choices):
    reading = finish(read_listing_job(text, DeckChoices.of(**choices)))
    return reading.value.cards, reading.notes


def words(text, **choices):
    reading = read_words(text, **choices)
    return reading.value.rows, reading.notes


def a_history(text, **choices):
    reading = read_history(text, Rules(colours=10), **choices)
    return reading.value.rows, reading.notes


class Reader(NamedTuple):
    """`accepts` is the least share of the texts that it must read."""

    read: Callable
    folder: str
    endings: str
    accepts: float
    syntax: str = ""


READERS = {
    "maps": Reader(a_map, "maps", "txt|csv|lay|in|map", 0.8),
    "scenarios": Reader(scenarios, "maps", "scen", 0.5, syntax="version [01]"),
    "decks": Reader(a_deck, "decks", ".*", 0.8),
    "words": Reader(words, "words", "txt|csv|json", 0.8),
    "histories": Reader(a_history, "histories", ".*", 0.6, syntax="-+|=+"),
}


def texts(reader):
    for path in sorted((SAMPLES / reader.folder).iterdir()):
        # What a browser stored is kept among the samples too, but is read by no reader.
        if re.fullmatch(reader.endings, path.suffix[1:]) and "stored-by" not in path.name:
            sample, dice = decode(path.read_bytes()).splitlines(), Dice(path.name)
            yield sample
            for _ in range(max(2, VARIED_LINES // (len(sample) + 5))):
                lines = list(sample)
                for extra in dice.sample(EXTRA_LINES, 1 + dice.below(2)):
                    at = dice.choice((0, len(lines), dice.below(len(lines))))
                    lines.insert(at, extra)
                yield lines


def attempt(reader, lines):
    try:
        return reader.read("\n".join(lines))
    except InputError:
        return None, ()


def is_used(reader, lines, at, value):

    line = lines[at]
    changes = "", re.sub("[0-9]", lambda digit: str(int(digit[0]) ^ 1), line), line[::-1]
    return any(
        attempt(reader, [*lines[:at], changed, *lines[at + 1 :]])[0] != value for changed in changes
    )


@pytest.mark.parametrize("name", READERS)
def test_every_line_is_used_or_noted(name):
    reader, accepted, faults = READERS[name], [], []
    for lines in texts(reader):
        value, notes = attempt(reader, lines)
        accepted.append(value is not None)
        if value is None:
            continue
        noted = {number for note in notes for number in note.lines}
        faults += [
            (f"line {at + 1} vanished", line, lines)
            for at, line in enumerate(lines)
            if not re.fullmatch(rf"[][{{}}()\s,;]*|{reader.syntax}", line)
            and at + 1 not in noted
            and not is_used(reader, lines, at, value)
        ]
        for override in (override for note in notes for override in note.overrides):
            try:
                reader.read("\n".join(lines), **{override.argument: override.value})
            except InputError as error:
                faults.append((f"{override.argument}={override.value}", str(error), lines))
    assert not faults
    assert sum(accepted) >= reader.accepts * len(accepted) > 0
