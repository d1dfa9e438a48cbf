"""What each line of a history is: rows, a header, or something that is left out with a note."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, NoReturn

from pycore.arguments import naming
from pycore.errors import InputError
from pycore.language import Message, plural, tr
from pycore.mastermind.history.columns import (
    Header,
    chosen_header,
    header_of,
    names_in,
    role,
    split,
)
from pycore.mastermind.history.lines import Line, lines_of
from pycore.mastermind.history.notes import PLAIN_COLUMNS, LeftOut, header_notes, swap
from pycore.mastermind.history.pins import Pins
from pycore.mastermind.history.rows import Scan, check_pegs, could_be_row, scan
from pycore.mastermind.rules import Rules
from pycore.reading import Note, excerpt, listed, ranges, taken_in

_MAX_TITLE_LINES = 200
_NO_PINS = Pins(0, 0, "", "pins", 0)


class Entry(NamedTuple):
    """A row whose colours are still signs. `place` names it in a message."""

    signs: tuple[str, ...]
    separator: str
    pins: Pins
    place: str
    lines: tuple[int, ...]


class Table:
    def __init__(
        self,
        rules: Rules,
        text: str,
        columns: str | Sequence[str] | None,
        keep: Collection[int],
        skip: Collection[int],
    ) -> None:
        self.entries: list[Entry] = []
        self.notes: list[Note] = []
        self._rules, self._keep, self._skip = rules, keep, skip
        self._names_lines = "\n" in text.strip()
        self._chosen = None if columns is None else chosen_header(columns)
        self._header: Header | None = None
        self._header_line = Line("")
        self._by_cells = False  # whether a row needed the header to be read
        self._pairs: list[int] = []  # the entries under this header that have two bare numbers
        self._left = LeftOut()
        self._bare: list[tuple[int, str, Line]] = []  # guesses without feedback
        lines, self._left.fields = lines_of(text, skip)
        for line, below in zip(lines, [*lines[1:], Line("")], strict=False):
            self._read(line, below)
            if len(self._left.strays) > _MAX_TITLE_LINES and self._only_strays:
                break
        if self._only_strays:
            self._refuse(self._left.strays[0].text, self._left.strays[0], 0)
        self._end_of_header()
        self.notes += self._pin_notes()
        self.notes += self._left.notes(text, keep)

    @property
    def _only_strays(self) -> bool:
        return bool(self._left.strays) and not (self.entries or self._header or self._left.comments)

    def _read(self, line: Line, below: Line) -> None:
        kept = any(number in self._keep for number in line.numbers)
        text = re.sub(r"^(?:#(?!\d\d?\b)|//)+\s*", "", line.text)
        if line.fields is not None:
            self._header = header_of(list(line.fields), self._rules.pegs)
            self._left.fields += self._header.unused if not self._chosen else []
            self._header_line = Line("", () if self._header.understood else line.numbers)
            self._add(self._scan(line, text), line)
        elif not kept and (header := self._as_header(text, below)):
            self._end_of_header()
            self._header, self._header_line = header, line
        elif text != line.text and not kept:
            if any(row.pins for row in self._scan(line, text).rows):
                self._left.comments += line.numbers
            else:
                self._left.strays.append(line)
        else:
            found = self._scan(line, text)
            # Between two rows, one word is more likely a slip than a remark.
            slip = bool(self.entries and below.text) and text.isalpha()
            if not (found.rows or kept or slip or could_be_row(self._rules, text)):
                self._left.strays.append(line)
                return
            if not (self.entries or self._header) and self._adopt_header(text):
                found = self._scan(line, text)
            self._add(found, line)

    def _as_header(self, text: str, below: Line) -> Header | None:
        """A line that names the feedback's columns, and is no row with pins in words."""
        names, delimiter = names_in(text)
        header = header_of(names, self._rules.pegs)
        if not header.understood or (delimiter == " " and header.unused):
            return None
        if pins := [row.pins for row in scan(self._rules, text).rows if row.pins]:
            above_numbers = not self.entries and re.search(r"\d\W*$", below.text)
            return header if pins[0].kind == "pins" and above_numbers else None
        if re.search(r"\b\d|\d\d", text):
            return None
        named = {"guess", "number"} & set(map(role, names)) or "code" in text.lower()
        return header if named or not could_be_row(self._rules, text) else None

    def _adopt_header(self, first_row: str) -> bool:
        """Take the line above the first row for a header that is not understood, if it may be."""
        if not self._left.strays:
            return False
        names, delimiter = names_in(self._left.strays[-1].text)
        as_wide = len(names) == len(list(filter(None, split(first_row, delimiter)))) > 2
        roles = {role(name) for name in names if not name.isdecimal()}
        if not (as_wide or (len(names) > 1 and roles & {*PLAIN_COLUMNS})):
            return False
        self._header = replace(header_of(names, self._rules.pegs), understood=False)
        self._header_line = self._left.strays.pop()
        return True

    def _scan(self, line: Line, text: str) -> Scan:
        header = self._chosen or self._header
        free = scan(self._rules, text)
        whole = not (free.rest or free.remarks) and all(row.pins for row in free.rows)
        if not header or (whole and not header.understood and line.fields is None):
            return free
        if line.fields is None:
            texts = list(header.rows(text))
        else:
            texts = list(filter(None, [header.row(list(line.fields.values()))]))
        for found in (scan(self._rules, each) for each in texts):
            if len(found.rows) == 1 and not (found.rest or found.remarks):
                self._by_cells = True
                return Scan([found.rows[0]._replace(text=text)], [], "")
        return free if free.rows and header.is_plain and not line.fields else Scan([], [], text)

    def _add(self, found: Scan, line: Line) -> None:
        header = self._chosen or self._header
        if found.rest:
            with naming(self._place(line.text, line, len(self.entries))):
                check_pegs(self._rules, line.text)
        for signs, separator, pins, text in found.rows:
            if pins is None:
                self._bare.append((len(self.entries), text, line))
            elif header and header.white_first and pins.kind == "pair":
                pins = pins.swapped()
            if header and header.unnamed and pins and pins.kind == "pair":
                self._pairs.append(len(self.entries))
            place = self._place(text, line, len(self.entries))
            self.entries.append(Entry(signs, separator, pins or _NO_PINS, place, line.numbers))
        if found.rest:
            self._refuse(found.rest, line, len(self.entries))
        self._left.remarks += (line._replace(text=remark) for remark in found.remarks)

    def _place(self, text: str, line: Line, row: int) -> str:
        values = {"row": row + 1, "text": excerpt(text)}
        if self._names_lines and line.fields is None:
            return tr("Row {row}, “{text}” (line {line})", line=line.numbers[0], **values)
        return tr("Row {row}, “{text}”", **values)

    def _refuse(self, text: str, line: Line, row: int) -> NoReturn:
        with naming(self._place(text, line, row)):
            check_pegs(self._rules, text)
            raise InputError(
                tr("Write a row as a guess and its feedback, like 0011:1,0 or RGBY 1A2B.")
            )

    def _end_of_header(self) -> None:
        """Settle whether a column holds totals, which only all its rows can show."""
        if not (header := self._chosen or self._header):
            return
        pairs, self._pairs = {at: self.entries[at] for at in self._pairs}, []
        net = {at: _without_total(entry.pins, header.unnamed) for at, entry in pairs.items()}
        wrong = [pairs[at] for at, pins in net.items() if min(pins.black, pins.white) < 0]
        if self._chosen and header.totals and wrong:
            with naming(wrong[0].place):
                raise InputError(tr("The total is less than the pins that it includes."))
        fit = bool(pairs) and not wrong
        if not self._chosen:
            too_many = any(
                it.pins.black + it.pins.white > self._rules.pegs for it in pairs.values()
            )
            header = replace(header, totals=fit and (header.totals or too_many))
            line, by_cells = self._header_line, self._by_cells
            self.notes += header_notes(header, line, by_cells=by_cells, totals_fit=fit)
        for at in pairs if header.totals else ():
            self.entries[at] = pairs[at]._replace(pins=net[at])

    def _pin_notes(self) -> Iterator[Note]:
        entries = self.entries
        forms = {entry.pins.form.lower() for entry in entries}
        # Beside 1A2B, a lone 2B is white, and beside 1B2W it is black.
        beside_a = any(re.search(r"\} ?a\b|\}a\{|\ba\W*\{", form) for form in forms)
        doubtful = [at for at, entry in enumerate(entries) if entry.pins.kind == "doubtful"]
        for at in doubtful if beside_a or (self._chosen and self._chosen.white_first) else []:
            entries[at] = entries[at]._replace(pins=entries[at].pins.swapped())
        if doubtful and not (self._chosen or any(it.pins.kind == "counts" for it in entries)):
            sign = entries[doubtful[0]].pins.form.replace("{black}", "").strip(" :=")[0]
            message = Message("In the feedback, {sign} was taken for a black pin.", sign=sign)
            lines = tuple(sorted({n for at in doubtful for n in entries[at].lines}))
            yield Note(message, (swap(PLAIN_COLUMNS),), lines)
        if self._bare and not any(len(form) == 2 for form in forms):
            row, text, line = self._bare[0]
            self._refuse(text, line, row)
        unsure = [
            (row, line) for row, _, line in self._bare if not set(line.numbers) & {*self._keep}
        ]
        if unsure:
            message = plural(
                "Row {rows} has no feedback, which was taken for no pins.",
                "Rows {rows} have no feedback, which was taken for no pins.",
                len(unsure),
                rows=listed(ranges(row + 1 for row, _ in unsure)),
            )
            numbers = [number for _, line in unsure for number in line.numbers]
            yield taken_in(message, numbers, self._skip)


def _without_total(pins: Pins, pin: str) -> Pins:
    """The feedback, if the count of this pin was black plus white."""
    if pin == "black":
        return pins._replace(black=pins.black - pins.white)
    return pins._replace(white=pins.white - pins.black)
