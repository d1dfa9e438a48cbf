"""The solver breaks a code that the user keeps in mind."""

from pycore.language import marked, tr
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.instructions import instructions
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.modes.feedback import FeedbackMode
from web.views.mastermind.panels.contradiction import WaysOut
from web.views.mastermind.panels.moves import SolversGuess
from web.views.mastermind.panels.progress import ProgressPanel
from web.views.mastermind.panels.review import Review
from web.views.mastermind.questions import Analysis


class Answering(FeedbackMode):
    TAKES_PEGS = False
    GUESS_LABEL = marked("Confirm feedback")

    def open_line(self, analysis: Analysis) -> LineDraft | None:
        if not (move := analysis.move):
            return None
        rules = self.game.rules
        return LineDraft(rules, len(self.game.rows), move.guess, rules.no_pins, locked=True)

    def lead(self, analysis: Analysis) -> str:
        if self.finished(analysis):
            return words.solvers_outcome(self.game)
        if trouble := self.trouble(analysis):
            return trouble
        texts = instructions(self.game.rules)
        return tr(texts.answer if self.game.rows else texts.first_answer)


class AnsweringDocument(GameDocument):
    MODE = Answering
    PANELS = (ProgressPanel, WaysOut, SolversGuess, Review)

    def kind(self) -> str:
        return tr("Solver")
