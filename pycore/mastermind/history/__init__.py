"""Reading a game's rows as people and programs write them.

`lines` cuts the text, `columns` follows a header, `rows` and `pins` find each guess and its
feedback, and `colours` settles what the signs of all guesses mean.
"""

from collections.abc import Collection, Iterable, Sequence, Set
from dataclasses import dataclass, replace

from pycore import arguments
from pycore.errors import InputError
from pycore.files import decode
from pycore.language import number, tr
from pycore.mastermind.history.colours import Colours
from pycore.mastermind.history.rows import scan_guess
from pycore.mastermind.history.table import Table
from pycore.mastermind.notation import PLAIN_FEEDBACK, Notation
from pycore.mastermind.rules import Code, Feedback, Row, Rules
from pycore.reading import Note, Reading, excerpt

MAX_TEXT = 20_000


@dataclass(frozen=True)
class Transcript:
    """The rows, with colours from 0, and the notation in which they were written."""

    rows: list[Row]
    notation: Notation


def read_history(
    data: bytes | str,
    rules: Rules,
    *,
    notation: str | Sequence[str] | None = None,
    columns: str | Sequence[str] | None = None,
    keep: Collection[int] = (),
    skip: Collection[int] = (),
) -> Reading[Transcript]:
    """`notation` lists the signs of the colours, and `columns` stands in for a header.

    >>> found = read_history("1122 0A1B", Rules(), notation="1-6").value
    >>> found.rows, found.notation.write((2, 3, 4, 5))
    ([Row(guess=(0, 0, 1, 1), feedback=Feedback(black=0, white=1))], '3456')
    """
    arguments.require("rules", rules, Rules)
    table = Table(rules, _text(data), columns, _numbers("keep", keep), _numbers("skip", skip))
    colours = Colours(rules, [entry.signs for entry in table.entries], notation)
    rows = []
    for entry in table.entries:
        with arguments.naming(entry.place):
            rows.append(
                Row(colours.code(entry.signs), Feedback(entry.pins.black, entry.pins.white))
            )
            # Other impossible feedback gets a diagnosis, which offers corrections.
            if sum(rows[-1].feedback) > rules.pegs:
                rules.check_feedback(rows[-1].feedback)
    forms = (entry.pins.form for entry in table.entries)
    whole = (form for form in forms if form and form.count("{") != 1)
    written = replace(
        colours.notation,
        separator=_separator(table.entries[0].separator) if rows else "",
        feedback=max(whole, key=len, default=PLAIN_FEEDBACK),
    )
    return Reading(Transcript(rows, written), (*table.notes, *colours.notes))


def read_code(
    text: str, rules: Rules, notation: str | Sequence[str] | None = None
) -> tuple[Code, Notation]:
    """One code, and the notation in which it was written."""
    text = _text(text).strip()
    with arguments.naming(tr("Code “{text}”", text=excerpt(text))):
        guess = scan_guess(rules, text)
        colours = Colours(rules, [guess.signs], notation)
        written = replace(colours.notation, separator=_separator(guess.separator))
        return colours.code(guess.signs), written


def without_colours(notes: Iterable[Note]) -> list[Note]:
    """All notes but the one on the colours that were assumed."""
    return [note for note in notes if all(it.argument != "notation" for it in note.overrides)]


def _text(data: bytes | str) -> str:
    if not isinstance(data, bytes | str):
        raise arguments.wrong_type("data", data, "bytes | str")
    if len(data) > MAX_TEXT:
        raise InputError(
            tr("The text is longer than the limit of {n} characters.", n=number(MAX_TEXT))
        )
    return decode(data)


def _numbers(name: str, lines: Collection[int]) -> frozenset[int]:
    return frozenset(arguments.integers(name, list(lines) if isinstance(lines, Set) else lines))


def _separator(written: str) -> str:
    """Those of tables are not written back."""
    return written if written in ("", ",", "-") else " "
