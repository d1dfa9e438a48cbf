"""The lines of a text map, and the notes on what became of them."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from pycore.errors import bad_input
from pycore.files import MEGABYTE
from pycore.language import Message
from pycore.pathfinding.formats.mapfile import Choices
from pycore.pathfinding.grid import MAX_SIDE
from pycore.reading import Note, Override, about_lines, excerpt, left_out, listed, ranges

T = TypeVar("T")

# Bounds that refuse a huge file before its rows are looked at.
MAX_TITLE_LINES = 100
MAX_LINES = 16 * MAX_SIDE
MAX_LINE_LENGTH = 32 * MAX_SIDE
MAX_COLLECTION_LENGTH = 2 * MEGABYTE  # of a file that has more lines than one map can have

EMPTY = "\U000f0000"  # the first character for private use; those for words follow it
BLANK = " " + EMPTY
NUMBER = re.compile(r"[-+]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?)(?:[eE][-+]?[0-9]{1,2})?")

GLANCE = 200  # so many lines, and characters of each, show how a map is written
_CELL_WORDS = ("infinity", "nan", "none", "null", "true", "false", "wall", "open")

_WORD = re.compile(r"""(?:^\W?|(?<=[\s,;|"'(\[]))([^\W\d_]{3,}+)(?![#%]|\.\S)""")
_LIST_OF_LISTS = re.compile(r"\s*+\[\s*+\[")
_COMMENT = re.compile(r"""\s*(?:;[^;]*\w[^;]*$|;\s*$|//\s*\w|```|\"\"\"|''')""")


class MapLine(NamedTuple):
    """Once it is split, `text` has one character for each cell."""

    number: int
    text: str

    @property
    def width(self) -> int:
        return len(self.text.rstrip(BLANK))

    @property
    def is_blank(self) -> bool:
        return not self.text.strip(BLANK)


class MapText:
    """A file that is being read. `lines` are those that are neither empty nor skipped."""

    def __init__(self, text: str, choices: Choices) -> None:
        if text.count("\n") >= MAX_LINES and _LIST_OF_LISTS.match(text):
            # Indented JSON has a line for each cell.
            text = text.replace("\n", " ").replace("], ", "],\n")
        check_limit(text.count("\n") + 1, MAX_LINES)
        # This selector only says that an emoji is coloured.
        numbered = enumerate(text.replace("\ufe0f", "").split("\n"), 1)
        self.written = {at: line for at, line in numbered if line and at not in choices.skip}
        self.lines = [MapLine(*each) for each in self.written.items()]
        self.choices = choices
        self.notes: list[Note] = []
        self.levels: tuple[str, ...] = ()
        self.level: int | None = None

    def check_bounds(self) -> None:
        lengths = [len(line.text) for line in self.lines if not line.text.isspace()]
        check_limit(max(lengths, default=0), MAX_LINE_LENGTH)
        if len(lengths) > MAX_SIDE + MAX_TITLE_LINES:
            check_limit(sum(lengths), MAX_COLLECTION_LENGTH)

    def in_capitals(self, padding: str | None = None) -> list[MapLine]:
        """The lines that are not blank, for a format in which blanks and case mean nothing."""
        self.check_bounds()
        return [
            MapLine(at, bare.upper()) for at, text in self.lines if (bare := text.strip(padding))
        ]

    def is_prose(self, line: MapLine) -> bool:
        return is_prose(self.written[line.number])

    def note(self, message: Message, *overrides: Override) -> None:
        self.notes.append(Note(message, overrides))

    def leave_out(self, numbers: Collection[int], *, could_be_rows: bool = True) -> None:
        if not numbers:
            return
        message = about_lines(
            "Line {lines} was left out as no row of the map: “{text}”",
            "Lines {lines} were left out as no rows of the map. The first is “{text}”",
            numbers,
            text=excerpt(self.written[min(numbers)]),
        )
        note = left_out(message, sorted(numbers), self.choices.keep)
        self.notes.append(note if could_be_rows else Note(message, lines=note.lines))


def named(numbers: Collection[int]) -> str:
    return listed(ranges(numbers))


def sample(items: Sequence[T]) -> Sequence[T]:
    return items[:: len(items) // GLANCE + 1]


def is_prose(line: str) -> bool:
    """Whether a line is a comment or has a word, which repeats its letters less than a row does.

    >>> is_prose("Level 1"), is_prose("SOOOOX"), is_prose("inf,1")
    (True, False, False)
    """
    line = line[:GLANCE].lower()
    words = {word for word in set(_WORD.findall(line)) if not _is_cell_word(word)}
    return bool(_COMMENT.match(line)) or any(
        len(set(word)) >= max(3, min(6, 0.6 * len(word))) for word in words
    )


def _is_cell_word(word: str) -> bool:
    """The beginning of one counts too, since a long line is cut short."""
    return any(each.startswith(word) for each in _CELL_WORDS)


def check_limit(size: int, limit: int) -> None:
    """All these limits follow from that on a map's side, so the message names that one."""
    if size > limit:
        raise bad_input("The map is larger than the limit of {limit}×{limit}.", limit=MAX_SIDE)
