"""Which records become symbols, and notes on the others."""

from collections.abc import Iterator, Sequence

from pycore.dobble.printing.wordlist.columns import filled_columns, likely_columns, named_columns
from pycore.dobble.printing.wordlist.headings import find_heading, find_titles, heads_files
from pycore.dobble.printing.wordlist.nested import JSON
from pycore.dobble.printing.wordlist.table import Record, RecordTable, Row, WordChoices, lines_in
from pycore.language import Message
from pycore.reading import Note, about_lines, excerpt, extended, left_out, taken_in

ANY_EXTENSION = ".*"  # "scan_1.*" names a picture's file, and is no word


class Selection:
    """The symbols of a table. Each step leaves something out, and adds its `notes`."""

    def __init__(self, table: RecordTable, choices: WordChoices) -> None:
        self.table, self.choices, self.notes = table, choices, list(table.notes)
        heading = None if table.headings else find_heading(table, choices)
        self.headings = heading.cells if heading else table.headings
        body = self._body(heading)
        self.columns = self._columns(body)
        self.symbols = self._symbols(body)

    def _body(self, heading: Record | None) -> list[Record]:
        """The records that are neither titles nor headings."""
        keep, skip = self.choices.keep, self.choices.skip
        records = [record for record in self.table.records if record.line not in skip]
        above = [
            r for r in records if heading and (r.line < heading.line or r.cells == heading.cells)
        ]
        titles, doubtful = find_titles(
            [r for r in records if r not in above], self.table.has_columns
        )
        if dropped := [record for record in above + titles if record.line not in keep]:
            message = about_lines(
                "Line {lines} is taken as a heading: “{text}”",
                "Lines {lines} are taken as headings: “{text}”, …",
                lines := lines_in(dropped),
                text=_first(dropped),
            )
            self.notes.append(left_out(message, lines, keep))
        if comments := [record for record in self.table.comments if record.line not in skip]:
            message = about_lines(
                "Line {lines} is taken as a comment: “{text}”",
                "Lines {lines} are taken as comments: “{text}”, …",
                lines := lines_in(comments),
                text=_first(comments),
            )
            is_fixed = self.table.split == JSON
            self.notes.append(
                Note(message, (), lines) if is_fixed else left_out(message, lines, keep)
            )
        if doubtful := [record for record in doubtful if record.line not in keep]:
            message = about_lines(
                "Line {lines} is used, though it could be a heading: “{text}”",
                "Lines {lines} are used, though they could be headings: “{text}”, …",
                lines := lines_in(doubtful),
                text=_first(doubtful),
            )
            self.notes.append(taken_in(message, lines, skip))
        return [record for record in records if record not in dropped]

    def _columns(self, body: Sequence[Record]) -> list[int]:
        if names := self.choices.columns:
            return named_columns(names, self.headings, filled_columns(self.table.records))
        if not self.table.has_columns:
            return filled_columns(body)
        columns, notes = likely_columns(body, self.headings)
        self.notes += notes
        return columns

    def _symbols(self, body: Sequence[Record]) -> list[tuple[Record, Row]]:
        files = {column for column, text in enumerate(self.headings, 1) if heads_files(text)}

        def faces(record: Record) -> Iterator[str]:
            for column in self.columns:
                if cell := record.cell(column):
                    yield cell + ANY_EXTENSION if column in files and "." not in cell else cell

        rows = [(record, tuple(dict.fromkeys(faces(record)))) for record in body]
        if empty := lines_in(record for record, row in rows if not row):
            message = about_lines(
                "Line {lines} has no word in these columns.",
                "Lines {lines} have no word in these columns.",
                empty,
            )
            self.notes.append(Note(message, lines=empty))
        return [(record, row) for record, row in rows if row]

    def drop_repeats(self) -> None:
        """A word in two symbols would give some cards two matches."""
        symbols, self.symbols = self.symbols, []
        seen: dict[str, list[tuple[str, Record, Row]]] = {}
        for record, row in symbols:
            is_kept = record.line in self.choices.keep
            # Their translations tell "gift" and "Gift" apart.
            repeats = (
                self._repeat_note(record, row, word, first, exact=word == earlier)
                for word in row
                for earlier, first, faces in seen.get(word.casefold(), [])
                if word == earlier or (1 in (len(row), len(faces)) and not is_kept)
            )
            if note := next(repeats, None):
                self.notes.append(note)
                continue
            self.symbols.append((record, row))
            for word in row:
                seen.setdefault(word.casefold(), []).append((word, record, row))

    def _repeat_note(self, record: Record, row: Row, word: str, first: Record, exact: bool) -> Note:
        message = Message(
            "Line {line}: “{row}” is left out, because line {first} has “{word}” too.",
            line=record.line,
            row=excerpt(" = ".join(row)),
            first=first.line,
            word=excerpt(word),
        )
        if not exact:
            return left_out(message, record.lines, self.choices.keep)
        label = Message("Leave out line {line} instead", line=first.line)
        other = extended(label, "skip", self.choices.skip, [first.line])
        differs = first.line != record.line and first.cells != record.cells
        return Note(message, (other,) if differs else (), tuple(record.lines))


def _first(records: Sequence[Record]) -> str:
    return excerpt(", ".join(records[0].filled))
