"""The maker's list of words: typed or added from files, read with the user's choices, measured."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pycore.dobble.printing.wordlist import (
    MAX_LIST_BYTES,
    Row,
    WordList,
    read_table,
    read_words,
    write_words,
)
from pycore.dobble.printing.wordlist.workbook import one_sheet, sheet_note, sheets_job
from pycore.dobble.printing.words import Measures, measure_job
from pycore.errors import InputError
from pycore.files import check_size
from pycore.language import Message, tr
from pycore.reading import Note, Override, Reading
from web.views.dobble.maker.design import Design
from web.views.dobble.maker.workroom import Workroom
from web.views.dobble.pasting import alike_at_ends, is_pasted, replaces
from web.views.host import Host
from web.views.notes import Choices
from web.views.task import Task

_PAUSE_IN_TYPING = 0.3
_SHORTEST_PASTE = 3  # lines or symbols


class Added(NamedTuple):
    """Notes on the file that was added last, and how to add it in another way."""

    notes: Sequence[Note]
    add_with: Callable[[Choices], object]


class WordInput:
    """`changed` hears of each edit, `measured` of new rows, and `complain` of a file's problem."""

    def __init__(
        self,
        host: Host,
        workroom: Workroom,
        changed: Callable[[str], object],
        measured: Callable[[], object],
        complain: Callable[[str], object],
    ) -> None:
        self._host = host
        self._workroom = workroom
        self._changed = changed
        self._measured = measured
        self._complain = complain
        self.reading: Reading[WordList] | None = None
        self.problem = ""
        self.opening = Task(host)
        self._files: deque[tuple[str, bytes]] = deque()
        self._added: tuple[str, Added] | None = None
        self._measuring = Task(host)

    @property
    def added(self) -> Added | None:
        """Only while the text is as that file left it."""
        text = self._workroom.design.text
        return self._added[1] if self._added and self._added[0] == text else None

    @property
    def waiting(self) -> list[str]:
        return [name for name, _ in self._files]

    def cancel(self) -> None:
        self.opening.cancel()
        self._measuring.cancel()
        self._files.clear()
        self.reading, self.problem, self._added = None, "", None

    def type(self, text: str) -> None:
        check_size(tr("The list of words"), len(text), MAX_LIST_BYTES)
        design = self._workroom.design
        if replaces(design.text, text):
            self._workroom.start_new()
        self._workroom.change(text=text, choices=_moved(design.choices or {}, design.text, text))
        self._changed("")
        self._measuring.later(_PAUSE_IN_TYPING, self.read)

    def read_with(self, choices: Choices) -> None:
        self._workroom.change(choices={name: value for name, value in choices.items() if value})
        self._changed("")
        self.read()

    def read(self, then: Callable[[], object] | None = None) -> None:
        """Bring the design's rows up to date. `then` follows, unless the list has an error."""
        design = self._workroom.design
        self._measuring.cancel()
        self.reading, self.problem = None, ""
        try:
            self.reading = read_table(design.text, **design.choices or {})
            self.reading.value.check()
        except InputError as error:
            self.problem = str(error)
            return
        rows = self.reading.value.rows
        if design.choices is not None and rows != design.rows:
            words = [word for row in rows for word in row]
            job = partial(measure_job, words, self._host.imaging, design.measures)
            self._measuring.start("", job, partial(self._take_rows, rows, then), here=True)
            return
        if then:
            then()

    def add_rows(self, rows: Sequence[Row]) -> None:
        self._put(_with_rows(self._workroom.design, rows))

    def add_file(self, name: str, data: bytes) -> None:
        self._files.append((name, data))
        if not self.opening.running:
            self._open_next()

    def _take_rows(
        self, rows: tuple[Row, ...], then: Callable[[], object] | None, measures: Measures
    ) -> None:
        self._workroom.change(rows=rows, measures=measures)
        self._measured()
        if then:
            then()

    def _open_next(self) -> None:
        """In the worker, which alone can decode text and read workbooks."""
        if self._files:
            name, data = self._files[0]
            self.opening.start(
                tr("Reading your files"),
                partial(sheets_job, data),
                partial(self._opened, name),
                refused=partial(self._refused, name),
                cancelled=self._files.clear,
            )

    def _refused(self, name: str, error: InputError) -> None:
        self._files.popleft()
        self._complain(f"{name}: {error}")
        self._open_next()

    def _opened(self, name: str, sheets: Mapping[str, str]) -> None:
        self._files.popleft()
        if not any(map(str.strip, sheets.values())):
            self._complain(tr("{name} holds no words.", name=name))
        elif is_pasted(name) and _is_stray(one_sheet(sheets, None)):
            self._complain(
                tr("The pasted text is not a list. To add it, paste it into the box under Words.")
            )
        else:
            self._add(name, sheets, self._workroom.design, {})
        self._open_next()

    def _add(self, name: str, sheets: Mapping[str, str], before: Design, choices: Choices) -> None:
        """A first list comes in as it is, with all its columns. A further one adds its symbols."""
        text = one_sheet(sheets, choices.get("sheet"))
        notes = [note for note in [sheet_note(sheets, choices.get("sheet"))] if note]
        design = replace(self._workroom.design, text=before.text, choices=before.choices)
        alone = Override(Message("Use only this file"), "alone", True)
        try:
            check_size(tr("The list of words"), len(text), MAX_LIST_BYTES)
            if choices.get("alone") or not before.text.strip():
                design = replace(design, text=text, choices={})
            else:
                reading = read_words(text)
                design = _with_rows(design, reading.value.rows)
                notes += [Note(_about(name, note), (alone,)) for note in reading.notes]
        except InputError as error:
            notes.append(Note(_about(name, error), (alone,) if "alone" not in choices else ()))

        def add_with(more: Choices) -> None:
            self._add(name, sheets, before, {**choices, **more})

        self._added = design.text, Added(notes, add_with)
        self._put(design)

    def _put(self, design: Design) -> None:
        if not design.text.startswith(self._workroom.design.text.strip()):
            self._workroom.start_new()
        self._workroom.design = design
        self._changed("words")
        self.read()


def _about(name: str, message: object) -> Message:
    return Message("{name}: {message}", name=name, message=message)


def _is_stray(text: str) -> bool:
    with suppress(InputError):
        if len(read_words(text).value.rows) >= _SHORTEST_PASTE:
            return False
    return sum(bool(line.strip()) for line in text.split("\n")) < _SHORTEST_PASTE


def _with_rows(design: Design, rows: Sequence[Row]) -> Design:
    """The text stays as it is, unless lines of another form would change its meaning."""
    choices = design.choices or {}
    plain = write_words([*read_words(design.text, **choices).value.rows, *rows])
    wanted = read_words(plain, split="words", keep_numbers=True).value.rows
    longer = f"{design.text.rstrip()}\n" * bool(design.text.strip()) + write_words(rows)
    for text, chosen in (longer, choices), (plain, {}):
        with suppress(InputError):
            if read_words(text, **chosen).value.rows == wanted:
                return replace(design, text=text, choices=chosen)
    return replace(design, text=plain, choices={"split": "words", "keep_numbers": True})


def _moved(choices: Choices, old: str, new: str) -> Choices:
    """Ticks stay with their lines while the user types. A wholly new text has no choices."""
    before, after = old.split("\n"), new.split("\n")
    if not choices or (len(before) > 1 and {*before} & {*after} <= {""}):
        return {}
    (top, tail), shift = alike_at_ends(before, after), len(after) - len(before)
    bottom = len(before) - tail
    moved = dict(choices)
    for name in {"keep", "skip"} & choices.keys():
        moved[name] = tuple(
            line if line <= top else line + shift
            for line in choices[name]
            if line <= top or line > bottom or (not shift and bottom - top == 1)
        )
    return {name: value for name, value in moved.items() if value}
