"""A history that is dropped, pasted or opened, and the notes on how it was read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pycore.errors import InputError
from pycore.files import MEGABYTE
from pycore.language import tr, trn
from pycore.markup import Node, h
from pycore.mastermind import Code, Row
from web.views.inputs import Upload
from web.views.mastermind.mode import Mode
from web.views.notes import Choices, notes_view
from web.views.task import Task
from web.views.widgets import file_button, hint

if TYPE_CHECKING:
    from web.views.mastermind.history_job import Opened


class HistoryFile:
    def __init__(self, mode: Mode) -> None:
        self.task = Task(mode.host)
        self._mode = mode
        self._name, self._data = "", b""
        self._choices: Choices = {}
        self._opened: Opened | None = None

    async def open(self, uploads: Sequence[Upload]) -> None:
        if len(uploads) != 1:
            raise InputError(tr("Open one game at a time."))
        self._read(uploads[0].name, await uploads[0].read(MEGABYTE), {}, again=False)

    def button(self) -> Node:
        title = tr("Open, drop or paste rows such as RGBY 1A2B or 1122:0,1.")
        return h("span.mm-open", file_button(tr("Open a game"), self.open), title=title)

    def view(self) -> Node:
        opened = self._on_board
        read_with = partial(self._read, self._name, self._data, again=True)
        return [self.task.view(), opened and notes_view(opened.notes, self._choices, read_with)]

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

    def _read(self, name: str, data: bytes, choices: Choices, *, again: bool) -> None:
        from web.views.mastermind.history_job import open_history

        mode, rules = self._mode, self._mode.rules

        def show(opened: "Opened") -> None:
            if mode.rules != rules:
                self._read(name, data, choices, again=again)
                return
            earlier = self._on_board if again else None
            since: tuple[Row, ...] = mode.game.rows[len(earlier.rows) :] if earlier else ()
            self._name, self._data, self._choices, self._opened = name, data, choices, opened
            mode.start(rules)
            mode.game = replace(mode.game, rows=(*opened.rows, *since))
            mode.setup.palette = opened.palette
            mode.carry_on()
            mode.host.notify(trn("{n} row was read.", "{n} rows were read.", len(opened.rows)))

        def refused(error: InputError) -> None:
            mode.host.notify(f"{name}: {error}", problem=True)

        job = partial(open_history, data, rules, mode.setup.palette, dict(choices))
        self.task.start(tr("Reading the rows"), job, show, refused=refused)
