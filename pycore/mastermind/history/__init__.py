"""Reading a game's rows as people and programs write them.

`lines` cuts the text, and `reader` decides what each line is. `columns` follows a header, `rows`
and `pins` find each guess and its feedback, and `colours` settles what the signs mean.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from pycore import arguments
from pycore.errors import bad_input
from pycore.files import decode
from pycore.language import number, tr
from pycore.mastermind.history.colours import Colours
from pycore.mastermind.history.columns import chosen_header
from pycore.mastermind.history.reader import HistoryReader
from pycore.mastermind.history.rows import RawRow, scan_guess
from pycore.mastermind.notation import PLAIN_FEEDBACK, Notation
from pycore.mastermind.rules import Code, Row, Rules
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
    text = _text(data)
    keep, skip = arguments.integer_set("keep", keep), arguments.integer_set("skip", skip)
    header = None if columns is None else chosen_header(columns)
    found, notes = HistoryReader(rules, text, header, keep, skip).read()
    colours = Colours(rules, [raw.signs for raw in found], notation)
    rows = []
    for raw in found:
        with arguments.naming(raw.place):
            feedback = rules.feedback_type.checked(raw.pins.marks or raw.pins.feedback, rules.pegs)
            rows.append(Row(colours.code(raw.signs), feedback))
            # Other impossible feedback gets a diagnosis, which offers corrections.
            if feedback.hits > rules.pegs:
                rules.check_feedback(feedback)
    return Reading(Transcript(rows, _written(colours, found)), (*notes, *colours.notes))


def read_code(
    text: str, rules: Rules, notation: str | Sequence[str] | None = None
) -> tuple[Code, Notation]:
    """One code, and the notation in which it was written."""
    text = _text(text).strip()
    with arguments.naming(tr("Code “{text}”", text=excerpt(text))):
        guess = scan_guess(rules, text)
        colours = Colours(rules, [guess.signs], notation)
        return colours.code(guess.signs), _written(colours, [guess])


def without_colours(notes: Iterable[Note]) -> list[Note]:
    """All notes but the one on the colours that were assumed."""
    return [note for note in notes if all(it.argument != "notation" for it in note.overrides)]


def _text(data: bytes | str) -> str:
    if not isinstance(data, bytes | str):
        raise arguments.wrong_type("data", data, "bytes | str")
    if len(data) > MAX_TEXT:
        raise bad_input("The text is longer than the limit of {n} characters.", n=number(MAX_TEXT))
    return decode(data)


def _written(colours: Colours, rows: list[RawRow]) -> Notation:
    """The first row's separator, unless it is a table's, and the fullest form of feedback."""
    separator = rows[0].separator if rows else ""
    forms = (row.pins.form for row in rows if row.pins.form.count("{") != 1)
    # Of marks, the row with the most different signs shows their manner best.
    marked = sorted((row.pins for row in rows if row.pins.marks), key=lambda p: len(set(p.marks)))
    form = marked[-1].form if marked else max(forms, key=len, default="") or PLAIN_FEEDBACK
    separator = separator if separator in ("", ",", "-") else " "
    return replace(colours.notation, separator=separator, feedback=form)
