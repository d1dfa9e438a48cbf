"""The notes on a history's header, and on what was left out of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from pycore.language import Message, marked, plural, tr
from pycore.mastermind.history.columns import UNUSED, Header
from pycore.mastermind.history.lines import Line, lines_with
from pycore.reading import Note, Override, excerpt, left_out, listed, ranges

PLAIN_COLUMNS = (marked("guess"), marked("black"), marked("white"))

_SHOWN = (*PLAIN_COLUMNS, marked("feedback"), marked("total"))
_SWAPPED = {"black": "white", "white": "black"}


@dataclass
class LeftOut:
    """`strays` are whole lines, and `remarks` stand beside rows. `comments` hold rows."""

    strays: list[Line] = field(default_factory=list)
    remarks: list[Line] = field(default_factory=list)
    comments: list[int] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)

    def notes(self, text: str, keep: Collection[int]) -> Iterator[Note]:
        if self.comments:
            message = plural(
                "Line {lines} is a comment, so its row was left out.",
                "Lines {lines} are comments, so their rows were left out.",
                len(self.comments),
                lines=listed(ranges(self.comments)),
            )
            yield left_out(message, self.comments, keep)
        if texts := [*self.strays, *self.remarks]:
            lines = tuple(sorted({number for line in texts for number in line.numbers}))
            message = plural(
                "Text that is no row was left out in line {lines}: {texts}",
                "Text that is no row was left out in lines {lines}: {texts}",
                len(lines),
                lines=listed(ranges(lines)),
                texts=_quoted([line.text for line in texts], most=2),
            )
            yield Note(message, lines=lines)
        if fields := list(dict.fromkeys(self.fields)):
            message = plural(
                "The field {names} was left out.",
                "The fields {names} were left out.",
                len(fields),
                names=_quoted(fields),
            )
            yield Note(message, lines=tuple(lines_with(fields, text)))


def header_notes(header: Header, line: Line, *, by_cells: bool, totals_fit: bool) -> Iterator[Note]:
    """Unless the rows were read `by_cells`, the header gave only the order of black and white."""
    if not header.understood:
        roles = [UNUSED if role == "number" else role for role in header.roles]
        if not by_cells:
            roles = ["guess", "white", "black"] if header.white_first else list(PLAIN_COLUMNS)
        summed = ["total" if role == header.unnamed else role for role in roles]
        overrides = [swap(roles)]
        if header.totals:
            overrides = [Override(Message("There are no totals"), "columns", ",".join(roles))]
            roles = summed
        elif totals_fit:
            label = Message("“{pin}” is black plus white", pin=tr(header.unnamed))
            overrides.append(Override(label, "columns", ",".join(summed)))
        message = Message(
            "The header “{header}” was not understood. The columns were taken as {columns}.",
            header=excerpt(line.text or ", ".join(header.names)),
            columns=", ".join(tr(role) if role in _SHOWN else role for role in roles),
        )
        yield Note(message, tuple(overrides), line.numbers)
    elif header.unused and line.numbers:
        message = plural(
            "The column {names} was left out.",
            "The columns {names} were left out.",
            len(header.unused),
            names=_quoted(header.unused),
        )
        yield Note(message, lines=line.numbers)


def swap(roles: Sequence[str]) -> Override:
    columns = ",".join(_SWAPPED.get(role, role) for role in roles)
    return Override(Message("Swap black and white"), "columns", columns)


def _quoted(texts: Sequence[str], most: int = 8) -> str:
    quoted = [f"“{excerpt(text)}”" for text in texts[:most]]
    return ", ".join([*quoted, "…"] if len(texts) > most else quoted)
