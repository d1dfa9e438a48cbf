"""Advice for a game on a real board."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pycore.language import marked, tr, trn
from pycore.markup import Node
from pycore.mastermind import Rules
from web.views.host import Host
from web.views.inputs import Upload
from web.views.mastermind import advice, questions
from web.views.mastermind.activity import Setup
from web.views.mastermind.draft import NO_PINS, Draft
from web.views.mastermind.history_file import HistoryFile
from web.views.mastermind.options import BEST
from web.views.mastermind.pegs import PINS
from web.views.mastermind.possibilities import Possibilities
from web.views.mastermind.questions import Question
from web.views.mastermind.scene import Piece
from web.views.mastermind.scoring import Scoring
from web.views.tool import State
from web.views.widgets import card, status


class Helper(Scoring):
    LABEL = marked("Helper")

    def __init__(self, host: Host, setup: Setup) -> None:
        self._file = HistoryFile(host, self)
        super().__init__(host, setup)

    def leave(self) -> None:
        super().leave()
        self._file.task.cancel()

    def refresh(self) -> None:
        super().refresh()
        self._file.recall()

    def file_taker(self) -> Callable[[Sequence[Upload]], object]:
        return self._file.open

    def commands(self) -> Node:
        return [super().commands(), self._file.button()]

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self._possibilities = Possibilities()
        self._file.restore(None)

    def next_draft(self) -> Draft | None:
        if self.game.over:
            return None
        empty = Draft.empty(self.rules, len(self.game.rows), NO_PINS)
        return replace(empty, suggestion=self.move.guess if self.move else None)

    def urgent_questions(self) -> Iterator[Question[Any]]:
        yield from super().urgent_questions()
        if self.game.rows and not (self.contradictory or self.game.won):
            yield questions.knowledge(self.game)

    def tray(self) -> tuple[Piece, ...]:
        return *super().tray(), *PINS

    def submit_label(self) -> str:
        return super().submit_label() if self.correcting else tr("Add row")

    def lead(self) -> str:
        if not self.finished:
            usual = tr(
                "Play the pale pegs on your board, or enter your own guess. Then add its pins."
            )
            return self.trouble() or usual
        if self.game.won:
            return trn("Broken in {n} guess.", "Broken in {n} guesses.", len(self.game.rows))
        return tr("No tries are left. You can allow more under “Rules”.")

    def cards(self) -> Node:
        if self.contradictory or self.game.won:
            return [self._file.view(), super().cards()]
        move, known = self.move, self.advisor.answer(questions.knowledge(self.game))
        shown = advice.move(self.options, self.game, move) if move else self.advisor.excuse
        written = self._file.written(move.guess) if move else None
        is_best = self.options.strategy_on(self.rules) == BEST
        title = tr("Best next guess") if is_best else tr("Next guess")
        return [
            self._file.view(),
            not self.game.over and card(title, status(shown, written)),
            self._possibilities.view(self.look, known, self.fill) if known else None,
        ]

    def snapshot(self) -> State:
        return super().snapshot() | {"file": self._file.snapshot()}

    def revisit(self, state: State) -> None:
        super().revisit(state)
        self._file.restore(state["file"])

    def for_link(self) -> State:
        """The file may hold more than rows, so it stays in this browser."""
        return super().for_link() | {"file": None, "correction": None}
