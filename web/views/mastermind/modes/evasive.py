"""The user plays against a code maker that has no secret until the game ends."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from pycore.language import tr
from pycore.mastermind import AnyFeedback, Census, Code, Row, Rules
from web.views.mastermind import questions
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.panels.hints import Hints
from web.views.mastermind.panels.progress import GiveUp, ProgressPanel
from web.views.mastermind.panels.review import Review
from web.views.mastermind.questions import Analysis
from web.views.mastermind.record.panel import RecordPanel
from web.views.queries import Query
from web.views.tool import State
from web.views.validate import checked, require


@dataclass(frozen=True)
class Evasive(Mode):
    guess: Code | None = None  # It is confirmed, and stays in the open line until it has its pins.

    TESTS_SKILL = True
    INCOMPLETE: ClassVar[State] = {"confirmed": False}

    def open_line(self, analysis: Analysis) -> LineDraft | None:
        line = super().open_line(analysis)
        return replace(line, pegs=self.guess, locked=True) if line and self.guess else line

    def played(self, line: int, row: Row) -> Self:
        return replace(self, guess=row.guess)

    def awaited(self, analysis: Analysis) -> Query[Any] | None:
        if self.game.over:
            return None if self.game.secret else questions.count(self.game)
        return questions.dodge(self.game, self.guess) if self.guess else None

    def answered(self, answer: AnyFeedback | Census) -> Self:
        if isinstance(answer, Census):
            return replace(self, game=replace(self.game, secret=next(iter(answer.codes), None)))
        assert self.guess
        game = self.game.with_row(len(self.game.rows), Row(self.guess, answer))
        return replace(self.entering(None), game=game, guess=None)

    def lead(self, analysis: Analysis) -> str:
        if self.game.rows:
            return words.to_the_guesser(self.game)
        return tr("The adversary never lies, but keeps changing its code to put off your win.")

    def under(self, rules: Rules) -> Self:
        mode = super().under(rules)
        return mode if mode.game.over else replace(mode, game=replace(mode.game, secret=None))

    def retried(self, line: int) -> Self:
        mode = super().retried(line)
        return replace(mode, game=replace(mode.game, secret=None))

    def snapshot(self) -> State:
        return super().snapshot() | {"confirmed": self.guess is not None}

    @classmethod
    def restored(cls, state: State) -> Self:
        mode = super().restored(state)
        require(mode.game.over or not mode.game.secret)
        if not checked(state["confirmed"], bool):
            return mode
        return replace(mode, guess=checked(mode.entered, LineDraft).finished().guess)

    @classmethod
    def undoable(cls, state: State) -> State:
        """The code at the end is no step."""
        return super().undoable(state) | {"game": state["game"] | {"sealed": None}}


class EvasiveDocument(GameDocument):
    MODE = Evasive
    PANELS = (ProgressPanel, GiveUp, Hints, Review, RecordPanel)
