"""The user watches the solver break a code."""

from dataclasses import replace
from typing import Self

from pycore.language import tr
from pycore.markup import Node
from pycore.mastermind import Code, Move, Row
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import SECRET, LineDraft
from web.views.mastermind.game import CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.panels.moves import SolversGuess
from web.views.mastermind.panels.progress import ProgressPanel
from web.views.mastermind.panels.review import Review
from web.views.mastermind.questions import Analysis
from web.views.queries import Query
from web.views.tool import State
from web.views.validate import require


class Watching(Mode):
    SECONDS_PER_MOVE = 1.1

    @property
    def begun(self) -> bool:
        return self.game.secret is not None

    def open_line(self, analysis: Analysis) -> LineDraft | None:
        return None if self.begun else LineDraft.empty(self.game.rules, SECRET)

    def played(self, line: int, row: Row) -> Self:
        return replace(self.entering(None), game=CodeGame(self.game.rules, secret=row.guess))

    def awaited(self, analysis: Analysis) -> Query[Move] | None:
        return analysis.move_query if self.begun and not self.game.over else None

    def answered(self, answer: Move) -> Self:
        return replace(self, game=self.game.guessed(answer.guess))

    def lead(self, analysis: Analysis) -> str:
        if self.game.over:
            return words.solvers_outcome(self.game)
        if self.begun:
            return tr("The solver cannot see your code. It goes by the pins alone.")
        return tr("Set a code in the top row, and watch the solver break it.")

    def shown_secret(self) -> Code | None:
        return self.game.secret

    @classmethod
    def restored(cls, state: State) -> Self:
        mode = super().restored(state)
        require(mode.begun or not (mode.game.rows or mode.game.over))
        return mode

    @classmethod
    def undoable(cls, state: State) -> State:
        """The solver's moves are no steps."""
        return state | {"game": state["game"] | {"rows": None}}


class WatchedGuess(SolversGuess):
    def card(self) -> Node:
        return self.mode.begun and super().card()


class WatchingDocument(GameDocument):
    MODE = Watching
    PANELS = (ProgressPanel, WatchedGuess, Review)

    def kind(self) -> str:
        return tr("Solver, watched")
