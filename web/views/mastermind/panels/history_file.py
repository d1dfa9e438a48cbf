"""A history that is dropped, pasted or opened, and the notes on how it was read."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pycore.errors import InputError, bad_input
from pycore.files import MEGABYTE
from pycore.language import tr, trn
from pycore.markup import Node, h
from pycore.mastermind import Code
from web.views.inputs import Upload
from web.views.mastermind.board.palette import Palette
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.saves import read_palette
from web.views.notes import Choices, notes_view
from web.views.tool import State
from web.views.validate import checked, fields, items, require, text, whole
from web.views.widgets import file_button, hint

if TYPE_CHECKING:
    from web.views.mastermind.modes.helper import Helper  # noqa: F401
    from web.views.mastermind.page import BoardPage
    from web.views.mastermind.panels.history_job import OpenedHistory


class HistorySource(NamedTuple):
    """All that it takes to read a file the same way again. `palette` is the one before it."""

    name: str
    data: bytes
    palette: Palette
    choices: Choices

    def snapshot(self) -> State:
        return {
            "name": self.name,
            "bytes": self.data.decode("latin-1"),
            "paints": self.palette.order,
            "choices": dict(self.choices),
        }

    @classmethod
    def restored(cls, value: Any) -> "HistorySource":
        state = fields(value)
        choices = checked(state["choices"], dict)
        for name, chosen in choices.items():
            require(name in ("notation", "columns", "keep", "skip"))
            if name in ("keep", "skip"):
                list(map(whole, items(chosen, MEGABYTE)))
            else:
                checked(chosen, str)
        name, data = text(state["name"], range(MEGABYTE)), checked(state["bytes"], str)
        return cls(name, data.encode("latin-1"), read_palette(state["paints"]), choices)


class HistoryFile(Panel["Helper"]):
    def __init__(self, page: "BoardPage") -> None:
        super().__init__(page)
        self._task = self.document.new_task()
        # The latest file that was read, and what came of it.
        self._source: HistorySource | None = None
        self._opened: OpenedHistory | None = None

    def file_handler(self) -> Callable[[Sequence[Upload]], object]:
        return self.open

    async def open(self, uploads: Sequence[Upload]) -> None:
        if len(uploads) != 1:
            raise bad_input("Open one game at a time.")
        data = await uploads[0].read(MEGABYTE)
        self._read(
            HistorySource(uploads[0].name, data, self.document.options.palette, {}), self._replace
        )

    def buttons(self) -> Node:
        title = tr("Open, drop or paste rows such as RGBY 1A2B or 1122:0,1.")
        return h("span.mm-open", file_button(tr("Open a game"), self.open), title=title)

    def card(self) -> Node:
        opened, source = self._on_board, self.mode.file
        if not (opened and source):
            return self._task.view()

        def read_with(choices: Choices) -> None:
            self._read(source._replace(choices=choices), self._overrule)

        return [self._task.view(), notes_view(opened.notes, source.choices, read_with)]

    def written(self, guess: Code) -> Node:
        """The guess in the file's signs, unless it has a colour for which the file has none."""
        notation = self._on_board and self._on_board.notation
        if not notation or notation.assumed & set(guess):
            return None
        return hint(tr("In your notation: {guess}", guess=notation.write(guess)))

    @property
    def _on_board(self) -> "OpenedHistory | None":
        """What was read, as long as the game on the board still begins with it."""
        opened, game = self._opened, self.mode.game
        if not (opened and self._is_current) or game.rows[: len(opened.rows)] != opened.rows:
            return None
        return opened if game.rules.colours == opened.colours else None

    @property
    def _is_current(self) -> bool:
        if self._source == self.mode.file:
            return True
        # As JSON, because undo turns the tuples among the choices into lists.
        read, stored = (json.dumps(it and it.snapshot()) for it in (self._source, self.mode.file))
        return read == stored

    def refresh(self) -> None:
        """After a reload or an undo, the notes come from reading the file again."""
        if (file := self.mode.file) and not (self._is_current or self._task.running):
            self._read(file, self._take_notes, quietly=True)

    def _read(
        self,
        source: HistorySource,
        then: Callable[[HistorySource, "OpenedHistory"], None],
        *,
        quietly: bool = False,
    ) -> None:
        from web.views.mastermind.panels.history_job import open_history

        rules = self.document.rules

        def show(opened: "OpenedHistory") -> None:
            if self.document.rules == rules:
                then(source, opened)
            else:
                self._read(source, then, quietly=quietly)

        def stopped(error: InputError | None = None) -> None:
            if quietly:
                self._source, self._opened = source, None
            elif error:
                self.page.host.notify(f"{source.name}: {error}", problem=True)

        job = partial(open_history, source.data, rules, source.palette, dict(source.choices))
        self._task.start(tr("Reading the rows"), job, show, refused=stopped, cancelled=stopped)

    def _take_notes(self, source: HistorySource, opened: "OpenedHistory") -> None:
        self._source, self._opened = source, opened

    def _replace(self, source: HistorySource, opened: "OpenedHistory") -> None:
        document, options = self.document, self.document.options
        document.new_game(document.rules)
        document.kept_options = options
        self.page.panel(HistoryFile)._overrule(source, opened)  # The new game has its own panel.

    def _overrule(self, source: HistorySource, opened: "OpenedHistory") -> None:
        """The rows that were added since the last reading stay."""
        document, game, earlier = self.document, self.mode.game, self._on_board
        since = game.rows[len(earlier.rows) :] if earlier else ()
        if not earlier or earlier.palette != opened.palette:
            palette = replace(document.options.palette, order=opened.palette.order)
            document.kept_options = replace(document.options, palette=palette)
        document.mode = replace(self.mode, file=source)
        self._take_notes(source, opened)
        self.page.continue_with(replace(game, rows=(*opened.rows, *since)))
        read = trn("{n} row was read.", "{n} rows were read.", len(opened.rows))
        self.page.host.notify(read + bool(opened.notes) * (" " + tr("Please see the notes.")))
