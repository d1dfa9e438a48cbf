"""The list of words as it was read: a table in which the user ticks columns and lines."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, islice

from pycore.dobble.printing.wordlist import WordList
from pycore.dobble.printing.wordlist.columns import filled_columns
from pycore.dobble.printing.wordlist.formats import FORMATS
from pycore.dobble.printing.wordlist.table import MAX_RECORDS, Record
from pycore.errors import bad_input
from pycore.language import tr
from pycore.markup import Element, h
from pycore.reading import excerpt
from web.views.notes import Choices
from web.views.widgets import button, menu

_FIRST_LINES = 30


class WordTable:
    """It is drawn only while it is open, and a long one only on request: frames must stay quick."""

    def __init__(self, read_with: Callable[[Choices], object]) -> None:
        self._read_with = read_with
        self._open: bool | None = None  # None leaves it to the list
        self._length = _FIRST_LINES

    def view(self, words: WordList, choices: Choices) -> Element | None:
        if not words.records:
            return None
        columns = filled_columns(words.records)
        shown = len(columns) > 2 if self._open is None else self._open
        toggle = button(
            tr("Choose columns and lines"),
            partial(setattr, self, "_open", not shown),
            kind="quiet",
            icon="table",
            aria_expanded=shown,
        )
        if not shown:
            return h("div.dobble-table", toggle)
        formats: dict[str | None, str] = {None: tr("Automatic")}
        formats |= {name: tr(form.title) for name, form in FORMATS.items()}
        split = menu(tr("Read as"), formats, choices.get("split"), partial(self._split, choices))
        return h("div.dobble-table", toggle, split, self._table(words, columns, choices))

    def _table(self, words: WordList, columns: Sequence[int], choices: Choices) -> Element:
        headings, used = dict(enumerate(words.headings, 1)), {record.line for record in words.used}
        # A tick shows at once, though the list is read again only a moment later.
        used = used.union(choices.get("keep", ())).difference(choices.get("skip", ()))
        taken = choices.get("columns") or words.columns
        head = (
            h(
                "th",
                _tick(
                    excerpt(headings.get(column, "")) or tr("Column {column}", column=column),
                    column in taken,
                    partial(self._tick_column, taken, choices, column),
                ),
                scope="col",
            )
            for column in columns
        )
        lines = [
            (line, list(records)) for line, records in groupby(words.records, lambda r: r.line)
        ]
        body = (
            h(
                "tr" if line in used else "tr.is-out",
                h(
                    "th",
                    _tick(
                        str(line),
                        line in used,
                        partial(self._tick_line, choices, line),
                        aria_label=tr("Line {line}", line=line),
                    ),
                    scope="row",
                ),
                _cells(records, columns, taken),
            )
            for line, records in islice(lines, self._length)
        )
        more = self._length < min(len(lines), MAX_RECORDS) and button(
            tr("Show all lines"), partial(setattr, self, "_length", MAX_RECORDS), kind="quiet"
        )
        table = h("table", h("thead", h("tr", h("td"), head)), h("tbody", body))
        return h("div.scroller", table, more, role="group", aria_label=tr("The list of words"))

    def _split(self, choices: Choices, split: str | None) -> None:
        others = {
            name: value for name, value in choices.items() if name not in ("split", "columns")
        }
        self._open = True
        self._read_with(others | ({"split": split} if split else {}))

    def _tick_column(self, taken: Sequence[int], choices: Choices, column: int, on: bool) -> None:
        if not (columns := _with(taken, column, on)):
            raise bad_input("Keep at least one column.")
        self._read_with({**choices, "columns": columns})

    def _tick_line(self, choices: Choices, line: int, on: bool) -> None:
        keep, skip = choices.get("keep", ()), choices.get("skip", ())
        self._read_with(
            {**choices, "keep": _with(keep, line, on), "skip": _with(skip, line, not on)}
        )


def _with(numbers: Sequence[int], number: int, present: bool) -> tuple[int, ...]:
    return tuple(sorted({*numbers, number} if present else {*numbers} - {number}))


def _tick(label: str, on: bool, on_change: Callable[[bool], object], **more: object) -> Element:
    return h("label", h("input", type="checkbox", checked=on, on_change=on_change, **more), label)


def _cells(records: Sequence[Record], columns: Sequence[int], used: Sequence[int]) -> list[Element]:
    if len(records) > 1:
        symbols = " · ".join(" = ".join(record.filled) for record in records)
        return [h("td.is-long", symbols, colspan=len(columns))]
    return [h("td" if c in used else "td.is-out", excerpt(records[0].cell(c))) for c in columns]
