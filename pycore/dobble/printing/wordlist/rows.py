"""Which records become symbols, and notes on the others."""

from collections.abc import Sequence

from pycore.dobble.printing.wordlist.headings import find_heading, find_titles
from pycore.dobble.printing.wordlist.nested import JSON
from pycore.dobble.printing.wordlist.table import (
    Record,
    RecordTable,
    Row,
    WordChoices,
    lines_in,
    named,
)
from pycore.language import Message, plural
from pycore.reading import Note, Override, excerpt, left_out, taken_in


def body_of(
    table: RecordTable, has_columns: bool, choices: WordChoices
) -> tuple[list[Record], tuple[str, ...], list[Note]]:
    """The records that hold words, the headings, and notes on the other lines."""
    heading = None if table.headings else find_heading(table, has_columns, choices)
    records = [record for record in table.records if record.line not in choices.skip]
    above = []
    if heading:
        above = [r for r in records if r.line < heading.line or r.cells == heading.cells]
    titles, doubtful = find_titles([r for r in records if r not in above], has_columns)
    dropped = [record for record in above + titles if record.line not in choices.keep]
    comments = [record for record in table.comments if record.line not in choices.skip]
    doubtful = [record for record in doubtful if record.line not in choices.keep]
    notes = []
    if lines := lines_in(dropped):
        message = plural(
            "Line {lines} is taken as a heading: “{text}”",
            "Lines {lines} are taken as headings: “{text}”, …",
            len(lines),
            **_about(dropped),
        )
        notes.append(left_out(message, lines, choices.keep))
    if lines := lines_in(comments):
        message = plural(
            "Line {lines} is taken as a comment: “{text}”",
            "Lines {lines} are taken as comments: “{text}”, …",
            len(lines),
            **_about(comments),
        )
        fixed = table.split == JSON
        notes.append(Note(message, (), lines) if fixed else left_out(message, lines, choices.keep))
    if lines := lines_in(doubtful):
        message = plural(
            "Line {lines} is used, though it could be a heading: “{text}”",
            "Lines {lines} are used, though they could be headings: “{text}”, …",
            len(lines),
            **_about(doubtful),
        )
        notes.append(taken_in(message, lines, choices.skip))
    unwanted = set(dropped)
    body = [record for record in records if record not in unwanted]
    return body, heading.cells if heading else table.headings, notes


def _about(records: Sequence[Record]) -> dict[str, str]:
    return {"lines": named(lines_in(records)), "text": excerpt(", ".join(records[0].filled))}


def without_repeats(
    rows: Sequence[tuple[Record, Row]], choices: WordChoices
) -> tuple[list[tuple[Record, Row]], list[Note]]:
    """A word in two symbols would give some cards two matches."""
    kept, notes = [], []
    seen: dict[str, list[tuple[str, Record, Row]]] = {}
    for record, row in rows:
        # Their translations tell "gift" and "Gift" apart.
        repeats = (
            (word, first, word == earlier)
            for word in row
            for earlier, first, faces in seen.get(word.casefold(), [])
            if word == earlier or (1 in (len(row), len(faces)) and record.line not in choices.keep)
        )
        if repeat := next(repeats, None):
            notes.append(_repeat_note(record, row, *repeat, choices))
            continue
        kept.append((record, row))
        for word in row:
            seen.setdefault(word.casefold(), []).append((word, record, row))
    return kept, notes


def _repeat_note(
    record: Record, row: Row, word: str, first: Record, exact: bool, choices: WordChoices
) -> Note:
    message = Message(
        "Line {line}: “{row}” is left out, because line {first} has “{word}” too.",
        line=record.line,
        row=excerpt(" = ".join(row)),
        first=first.line,
        word=excerpt(word),
    )
    if not exact:
        return left_out(message, record.lines, choices.keep)
    label = Message("Leave out line {line} instead", line=first.line)
    other = Override(label, "skip", tuple(sorted({*choices.skip, first.line})))
    differs = first.line != record.line and first.cells != record.cells
    return Note(message, (other,) if differs else (), tuple(record.lines))
