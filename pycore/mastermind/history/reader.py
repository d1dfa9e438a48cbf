"""What each line of a history is: rows, a header, or something that is left out with a note."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NoReturn

from pycore.arguments import naming
from pycore.errors import bad_input
from pycore.language import Message, plural, tr
from pycore.mastermind.feedback import Feedback
from pycore.mastermind.history import columns
from pycore.mastermind.history.columns import PLAIN_COLUMNS, Header, header_of, names_in, role
from pycore.mastermind.history.lines import RawLine, lines_of, lines_with
from pycore.mastermind.history.rows import RawRow, check_pegs, could_be_row, scan
from pycore.mastermind.rules import Rules
from pycore.reading import Note, about_lines, excerpt, left_out, listed, ranges, taken_in

_MAX_TITLE_LINES = 200


@dataclass
class HistoryReader:
    """Reads one text, once. A header that the user has `chosen` overrules those in the text."""

    rules: Rules
    text: str
    chosen: Header | None
    keep: Collection[int]
    skip: Collection[int]

    def __post_init__(self) -> None:
        self._has_lines = "\n" in self.text.strip()
        self._rows: list[RawRow] = []
        self._notes: list[Note] = []
        self._header: Header | None = None
        self._header_line = RawLine("")
        self._by_cells = False  # whether a row needed the header to be read
        self._pairs: list[int] = []  # the rows under this header that may hold a total
        self._strays: list[RawLine] = []  # whole lines that are no rows
        self._remarks: list[RawLine] = []  # text beside rows
        self._comments: list[int] = []  # the lines of rows that are commented out
        self._fields: list[str] = []  # those of JSON that were not used

    def read(self) -> tuple[list[RawRow], list[Note]]:
        lines, self._fields = lines_of(self.text, self.skip)
        for line, below in zip(lines, [*lines[1:], RawLine("")], strict=False):
            self._read_line(line, below.text)
            is_last = not below.numbers or len(self._strays) > _MAX_TITLE_LINES
            if is_last and self._strays and not (self._rows or self._header or self._comments):
                self._refuse(self._strays[0].text, self._place(self._strays[0], 0))
        self._end_header()
        return self._rows, [*self._notes, *self._settle_pins(), *self._left_out()]

    def _read_line(self, line: RawLine, below: str) -> None:
        kept = any(number in self.keep for number in line.numbers)
        text = re.sub(r"^(?:#(?!\d\d?\b)|//)+\s*", "", line.text)
        if line.fields:
            self._header = header_of(list(line.fields), self.rules)
            self._fields += [] if self.chosen else self._header.unused
            self._header_line = RawLine("", () if self._header.understood else line.numbers)
        elif not kept and (header := self._as_header(text, below)):
            self._end_header()
            self._header, self._header_line = header, line
            return
        rows, remarks, rest = self._scan(line, text)
        is_comment = text != line.text and not kept
        # Between two rows, one word is more likely a slip than a remark.
        is_slip = self._rows and below and text.isalpha()
        if is_comment and any(row.pins for row in rows):
            self._comments += line.numbers
        elif is_comment or not (
            rows or kept or line.fields or is_slip or could_be_row(self.rules, text)
        ):
            self._strays.append(line)
        elif not (self._rows or self._header) and self._adopt_header(text):
            self._add(line, *self._scan(line, text))
        else:
            self._add(line, rows, remarks, rest)

    def _as_header(self, text: str, below: str) -> Header | None:
        """A line that names the feedback's columns, and is no row with pins in words."""
        names, delimiter = names_in(text)
        header = header_of(names, self.rules)
        if not header.understood or (delimiter == " " and header.unused):
            return None
        if pins := [row.pins for row in scan(self.rules, text)[0] if row.pins]:
            above_numbers = not self._rows and re.search(r"\d\W*$", below)
            return header if pins[0].kind == "pins" and above_numbers else None
        if re.search(r"\b\d|\d\d", text):
            return None
        named = {"guess", "number"} & set(map(role, names)) or "code" in text.lower()
        return header if named or not could_be_row(self.rules, text) else None

    def _adopt_header(self, first_row: str) -> Header | None:
        """Take the line above the first row for a header that is not understood, if it may be."""
        names, delimiter = names_in(self._strays[-1].text if self._strays else "")
        as_wide = len(names) == len(list(filter(None, columns.split(first_row, delimiter)))) > 2
        roles = {role(name) for name in names if not name.isdecimal()}
        if as_wide or (len(names) > 1 and roles & {*PLAIN_COLUMNS}):
            self._header = replace(header_of(names, self.rules), understood=False)
            self._header_line = self._strays.pop()
        return self._header

    def _scan(self, line: RawLine, text: str) -> tuple[list[RawRow], list[str], str]:
        header = self.chosen or self._header
        rows, remarks, rest = scan(self.rules, text)
        whole = not (rest or remarks) and all(row.pins for row in rows)
        if not header or (whole and not header.understood and not line.fields):
            return rows, remarks, rest
        for cells in [list(line.fields.values())] if line.fields else header.splits(text):
            match scan(self.rules, header.row(cells)):
                case [row], [], "":
                    self._by_cells = True
                    return [row._replace(text=text)], [], ""
        is_readable = rows and header.is_plain and not line.fields
        return (rows, remarks, rest) if is_readable else ([], [], text)

    def _add(self, line: RawLine, rows: list[RawRow], remarks: list[str], rest: str) -> None:
        if rest:
            with naming(self._place(line, len(self._rows))):
                check_pegs(self.rules, line.text)
            self._refuse(rest, self._place(line._replace(text=rest), len(self._rows) + len(rows)))
        for row in rows:
            pins, place = row.pins, self._place(line._replace(text=row.text), len(self._rows))
            if (header := self.chosen or self._header) and pins.kind == "pair":
                pins = pins.swapped() if header.white_first else pins
                self._pairs += [len(self._rows)] if header.unnamed else []
            self._rows.append(row._replace(pins=pins, lines=line.numbers, place=place))
        self._remarks += (line._replace(text=remark) for remark in remarks)

    def _place(self, line: RawLine, row: int) -> str:
        values = {"row": row + 1, "text": excerpt(line.text)}
        if self._has_lines and not line.fields:
            return tr("Row {row}, “{text}” (line {line})", line=line.numbers[0], **values)
        return tr("Row {row}, “{text}”", **values)

    def _refuse(self, text: str, place: str) -> NoReturn:
        with naming(place):
            check_pegs(self.rules, text)
            if self.rules.by_place:
                raise bad_input("Write a row as a guess and a sign for each peg, like “0012:w.b.”.")
            raise bad_input("Write a row as a guess and its feedback, like 0011:1,0 or RGBY 1A2B.")

    def _end_header(self) -> None:
        """Settle whether a column holds totals, which only all its rows can show."""
        if not (header := self.chosen or self._header):
            return
        pairs, self._pairs = {at: self._rows[at] for at in self._pairs}, []
        net = {at: _without_total(row.pins.feedback, header.unnamed) for at, row in pairs.items()}
        wrong = [pairs[at] for at in pairs if min(net[at]) < 0]
        if self.chosen and header.totals and wrong:
            with naming(wrong[0].place):
                raise bad_input("The total is less than the pins that it includes.")
        if not self.chosen:
            fit = bool(pairs) and not wrong
            too_many = any(sum(row.pins.feedback) > self.rules.pegs for row in pairs.values())
            header = replace(header, totals=fit and (header.totals or too_many))
            text, lines, _ = self._header_line
            self._notes += header.notes(text, lines, by_cells=self._by_cells, totals_fit=fit)
        for at, row in pairs.items() if header.totals else ():
            self._rows[at] = row._replace(pins=row.pins._replace(feedback=net[at]))

    def _settle_pins(self) -> Iterator[Note]:
        """Doubtful and missing feedback, which only the other rows can explain."""
        rows = self._rows
        forms = {row.pins.form.lower() for row in rows}
        # Beside 1A2B, a lone 2B is white, and beside 1B2W it is black.
        beside_a = any(re.search(r"\} ?a\b|\}a\{|\ba\W*\{", form) for form in forms)
        doubtful = [at for at, row in enumerate(rows) if row.pins.kind == "doubtful"]
        for at in doubtful if beside_a or (self.chosen and self.chosen.white_first) else []:
            rows[at] = rows[at]._replace(pins=rows[at].pins.swapped())
        if doubtful and not (self.chosen or any(row.pins.kind == "counts" for row in rows)):
            sign = rows[doubtful[0]].pins.form.replace("{black}", "").strip(" :=")[0]
            message = Message("In the feedback, {sign} was taken for a black pin.", sign=sign)
            lines = tuple(sorted({n for at in doubtful for n in rows[at].lines}))
            yield Note(message, (columns.swap(PLAIN_COLUMNS),), lines)
        bare = [at for at, row in enumerate(rows) if not row.pins]
        if bare and not any(len(form) == 2 for form in forms):
            self._refuse(rows[bare[0]].text, rows[bare[0]].place)
        if unsure := [at for at in bare if set(rows[at].lines).isdisjoint(self.keep)]:
            message = plural(
                "Row {rows} has no feedback, which was taken for no pins.",
                "Rows {rows} have no feedback, which was taken for no pins.",
                len(unsure),
                rows=listed(ranges(at + 1 for at in unsure)),
            )
            yield taken_in(message, [n for at in unsure for n in rows[at].lines], self.skip)

    def _left_out(self) -> Iterator[Note]:
        if self._comments:
            message = about_lines(
                "Line {lines} is a comment, so its row was left out.",
                "Lines {lines} are comments, so their rows were left out.",
                self._comments,
            )
            yield left_out(message, self._comments, self.keep)
        if texts := [*self._strays, *self._remarks]:
            lines = tuple(sorted({number for line in texts for number in line.numbers}))
            message = about_lines(
                "Text that is no row was left out in line {lines}: {texts}",
                "Text that is no row was left out in lines {lines}: {texts}",
                lines,
                texts=columns.quoted([line.text for line in texts], most=2),
            )
            yield Note(message, lines=lines)
        if fields := list(dict.fromkeys(self._fields)):
            message = plural(
                "The field {names} was left out.",
                "The fields {names} were left out.",
                len(fields),
                names=columns.quoted(fields),
            )
            yield Note(message, lines=tuple(lines_with(fields, self.text)))


def _without_total(feedback: Feedback, pin: str) -> Feedback:
    """The feedback, if the count of this pin was black plus white."""
    black, white = feedback
    return Feedback(black - white, white) if pin == "black" else Feedback(black, white - black)
