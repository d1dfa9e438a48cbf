"""A history that is dropped, pasted or opened, and the notes on how it was read."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pycore.errors import InputError
from pycore.files import MEGABYTE
from pycore.language import tr, trn
from pycore.markup import Node, h
from pycore.mastermind import Code
from web.views.host import Host
from web.views.inputs import Upload
from web.views.mastermind.mode import Mode
from web.views.mastermind.palette import Palette
from web.views.mastermind.saves import read_palette
from web.views.notes import Choices, notes_view
from web.views.task import Task
from web.views.tool import State
from web.views.validate import checked, items, require, text, whole
from web.views.widgets import file_button, hint

if TYPE_CHECKING:
    from web.views.mastermind.history_job import Opened


class _Source(NamedTuple):
    """All that it takes to read a file the same way again. `palette` is the one before it."""

    name: str
    data: bytes
    palette: Palette
    choices: Choices


class HistoryFile:
    def __init__(self, host: Host, mode: Mode) -> None:
        self.task = Task(host)
        self._mode = mode
        self._source: _Source | None = None
        self._opened: Opened | None = None
        self._recalled = False

    async def open(self, uploads: Sequence[Upload]) -> None:
        if len(uploads) != 1:
            raise InputError(tr("Open one game at a time."))
        data = await uploads[0].read(MEGABYTE)
        self._read(_Source(uploads[0].name, data, self._mode.options.palette, {}), self._replace)

    def button(self) -> Node:
        title = tr("Open, drop or paste rows such as RGBY 1A2B or 1122:0,1.")
        return h("span.mm-open", file_button(tr("Open a game"), self.open), title=title)

    def view(self) -> Node:
        opened, source = self._on_board, self._source
        if not (opened and source):
            return self.task.view()

        def read_with(choices: Choices) -> None:
            self._read(source._replace(choices=choices), self._overrule)

        return [self.task.view(), notes_view(opened.notes, source.choices, read_with)]

    def written(self, guess: Code) -> Node:
        """The guess in the file's signs, unless it has a colour for which the file has none."""
        notation = self._on_board and self._on_board.notation
        if not notation or notation.assumed & set(guess):
            return None
        return hint(tr("In your notation: {guess}", guess=notation.write(guess)))

    @property
    def _on_board(self) -> "Opened | None":
        """What was read, as long as the game on the board still begins with it."""
        opened, game = self._opened, self._mode.game
        if not opened or game.rows[: len(opened.rows)] != opened.rows:
            return None
        return opened if game.rules.colours == opened.colours else None

    def recall(self) -> None:
        """After a reload or an undo, the notes come from reading the file again."""
        if self._source and not (self._opened or self._recalled or self.task.running):
            self._read(self._source, self._take_notes, quietly=True)

    def _read(
        self, source: _Source, then: Callable[[_Source, "Opened"], None], *, quietly: bool = False
    ) -> None:
        from web.views.mastermind.history_job import open_history

        mode, rules = self._mode, self._mode.rules

        def show(opened: "Opened") -> None:
            if mode.rules == rules:
                then(source, opened)
            else:
                self._read(source, then, quietly=quietly)

        def stopped(error: InputError | None = None) -> None:
            self._recalled |= quietly
            if error and not quietly:
                mode.host.notify(f"{source.name}: {error}", problem=True)

        job = partial(open_history, source.data, rules, source.palette, dict(source.choices))
        self.task.start(tr("Reading the rows"), job, show, refused=stopped, cancelled=stopped)

    def _take_notes(self, source: _Source, opened: "Opened") -> None:
        self._source, self._opened = source, opened

    def _replace(self, source: _Source, opened: "Opened") -> None:
        mode, options = self._mode, self._mode.options
        mode.new_game(mode.rules)
        mode.kept_options = options
        self._overrule(source, opened)

    def _overrule(self, source: _Source, opened: "Opened") -> None:
        """The rows that were added since the last reading stay."""
        mode, earlier = self._mode, self._on_board
        since = mode.game.rows[len(earlier.rows) :] if earlier else ()
        mode.game = replace(mode.game, rows=(*opened.rows, *since))
        if not earlier or earlier.palette != opened.palette:
            palette = replace(mode.options.palette, order=opened.palette.order)
            mode.kept_options = replace(mode.options, palette=palette)
        self._take_notes(source, opened)
        mode.carry_on()
        read = trn("{n} row was read.", "{n} rows were read.", len(opened.rows))
        mode.host.notify(read + bool(opened.notes) * (" " + tr("Please see the notes.")))

    def snapshot(self) -> State | None:
        if not (source := self._source):
            return None
        return {
            "name": source.name,
            "bytes": source.data.decode("latin-1"),
            "paints": source.palette.order,
            "choices": dict(source.choices),
        }

    def restore(self, state: State | None) -> None:
        source = None if state is None else _read_source(state)
        self.task.cancel()
        if state is None or json.dumps(state) != json.dumps(self.snapshot()):
            self._source, self._opened, self._recalled = source, None, False


def _read_source(state: State) -> _Source:
    choices = checked(state["choices"], dict)
    for name, value in choices.items():
        require(name in ("notation", "columns", "keep", "skip"))
        if name in ("keep", "skip"):
            list(map(whole, items(value, MEGABYTE)))
        else:
            checked(value, str)
    name, data = text(state["name"], range(MEGABYTE)), checked(state["bytes"], str)
    return _Source(name, data.encode("latin-1"), read_palette(state["paints"]), choices)
