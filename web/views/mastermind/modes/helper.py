"""Advice for a game on a real board."""

from dataclasses import dataclass, replace
from typing import Self

from pycore.language import marked, tr, trn
from pycore.markup import Node
from pycore.mastermind import Move
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.instructions import instructions
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.modes.feedback import FeedbackMode
from web.views.mastermind.options import BEST
from web.views.mastermind.panels.contradiction import WaysOut
from web.views.mastermind.panels.history_file import HistoryFile, HistorySource
from web.views.mastermind.panels.moves import SolversGuess
from web.views.mastermind.panels.possibilities import Possibilities
from web.views.mastermind.panels.progress import ProgressPanel
from web.views.mastermind.panels.review import Review
from web.views.mastermind.questions import Analysis
from web.views.tool import State


@dataclass(frozen=True)
class Helper(FeedbackMode):
    file: HistorySource | None = None

    GUESS_LABEL = marked("Add row")

    def open_line(self, analysis: Analysis) -> LineDraft | None:
        line, move = super().open_line(analysis), analysis.move
        guess = move.guess if move else None
        return line and replace(line, feedback=self.game.rules.no_pins, suggestion=guess)

    def lead(self, analysis: Analysis) -> str:
        if not self.finished(analysis):
            return self.trouble(analysis) or tr(instructions(self.game.rules).helper)
        if self.game.won:
            return trn("Broken in {n} guess.", "Broken in {n} guesses.", len(self.game.rows))
        return tr("No tries are left. You can allow more under “Rules”.")

    def snapshot(self) -> State:
        return super().snapshot() | {"file": self.file and self.file.snapshot()}

    @classmethod
    def restored(cls, state: State) -> Self:
        file = None if state["file"] is None else HistorySource.restored(state["file"])
        return replace(super().restored(state), file=file)


class NextGuess(SolversGuess):
    def title(self) -> str:
        is_best = self.document.options.strategy_on(self.document.rules) == BEST
        return tr("Best next guess") if is_best else tr("Next guess")

    def described(self, move: Move) -> Node:
        return [super().described(move), self.page.panel(HistoryFile).written(move.guess)]


class HelperDocument(GameDocument):
    MODE = Helper
    PANELS = (ProgressPanel, HistoryFile, WaysOut, NextGuess, Possibilities, Review)

    def for_link(self) -> State:
        """The file may hold more than rows, so it stays in this browser."""
        return super().for_link() | {"file": None, "correction": None}
