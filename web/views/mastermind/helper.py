"""Advice for a game on a real board."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pycore.language import tr, trn
from pycore.markup import Node
from pycore.mastermind import Rules
from web.views.host import Host
from web.views.inputs import Upload
from web.views.mastermind import advice, questions
from web.views.mastermind.activity import Setup
from web.views.mastermind.draft import NO_PINS, Draft
from web.views.mastermind.history_file import HistoryFile
from web.views.mastermind.pegs import PINS
from web.views.mastermind.possibilities import Possibilities
from web.views.mastermind.questions import Question
from web.views.mastermind.scene import Piece
from web.views.mastermind.scoring import Scoring
from web.views.widgets import card, status


class Helper(Scoring):
    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup)
        self._file = HistoryFile(self)

    def leave(self) -> None:
        super().leave()
        self._file.task.cancel()

    def file_taker(self) -> Callable[[Sequence[Upload]], object]:
        return self._file.open

    def commands(self) -> Node:
        return [super().commands(), self._file.button()]

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self._possibilities = Possibilities()

    def next_draft(self) -> Draft | None:
        return None if self.game.over else Draft.empty(self.rules, len(self.game.rows), NO_PINS)

    @property
    def draft(self) -> Draft | None:
        draft, move = super().draft, self.move
        return (
            replace(draft, suggestion=move.guess)
            if draft and move and not self.correcting
            else draft
        )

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
        shown = advice.move(self.look, self.game, move) if move else self.advisor.excuse
        written = self._file.written(move.guess) if move else None
        return [
            self._file.view(),
            not self.game.over and card(tr("Best next guess"), status(shown, written)),
            self._possibilities.view(self.look, known, self.fill) if known else None,
        ]
