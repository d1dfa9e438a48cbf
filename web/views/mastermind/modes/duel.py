"""The user and the solver each break the other's code, move for move."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from pycore.language import tr
from pycore.markup import Node, h
from pycore.mastermind import Move, Row, Rules
from pycore.mastermind.opponents import LEVELS
from web.views.mastermind import questions
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import SECRET, LineDraft
from web.views.mastermind.board.pegs import chips
from web.views.mastermind.board.widget import BoardWidget
from web.views.mastermind.game import CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.panels.moves import certainty
from web.views.mastermind.panels.progress import GiveUp, ProgressPanel
from web.views.mastermind.panels.review import Review
from web.views.mastermind.questions import Analysis
from web.views.mastermind.record.panel import RecordPanel
from web.views.mastermind.saves import read_game, write_game
from web.views.queries import Query
from web.views.tool import State
from web.views.validate import checked, require
from web.views.widgets import card, choice, row, spoken, status


@dataclass(frozen=True)
class Duel(Mode):
    """`game` is the user's, and `rival` the solver's."""

    rival: CodeGame = field(default_factory=lambda: CodeGame(Rules()))
    level: str = LEVELS["Medium"]
    proven: bool = False  # of the solver's latest guess

    HIDES_CODE = TESTS_SKILL = True

    @classmethod
    def new(cls, rules: Rules) -> Self:
        return replace(super().new(rules), rival=CodeGame(rules))

    @property
    def begun(self) -> bool:
        return self.rival.secret is not None

    def open_line(self, analysis: Analysis) -> LineDraft | None:
        return (
            super().open_line(analysis) if self.begun else LineDraft.empty(self.game.rules, SECRET)
        )

    def played(self, line: int, row: Row) -> Self:
        if line == SECRET:
            return replace(self.entering(None), rival=CodeGame(self.game.rules, secret=row.guess))
        return super().played(line, row)

    def awaited(self, analysis: Analysis) -> Query[Move] | None:
        behind = self.game.over or len(self.rival.rows) < len(self.game.rows)
        rivals_turn = self.begun and behind and not self.rival.over
        return questions.move(self.rival, self.level, self.seed) if rivals_turn else None

    def answered(self, answer: Move) -> Self:
        return replace(self, rival=self.rival.guessed(answer.guess), proven=answer.proven)

    def lead(self, analysis: Analysis) -> str:
        if not self.begun:
            return tr("Set a code for the solver. It hides one for you, and fewer guesses wins.")
        if self.game.over:
            return self.standing() if self.rival.over else tr("The solver is finishing its game.")
        if self.rival.won:
            return tr("The solver has broken your code. Can you still break its code?")
        if not (rows := self.rival.rows):
            return tr("You guess first, and the solver follows.")
        # On a phone its board is out of sight.
        pins = words.feedback(rows[-1].feedback)
        return tr("The solver’s guess {n} got {feedback}.", n=len(rows), feedback=pins)

    def finished(self, analysis: Analysis) -> bool:
        return self.game.over and self.rival.over

    def standing(self) -> str:
        both_over = self.game.over and self.rival.over
        return _verdict(self.game, self.rival) if both_over else super().standing()

    @property
    def fewest_tries(self) -> int:
        return max(self.game.fewest_tries, self.rival.fewest_tries)

    def under(self, rules: Rules) -> Self:
        return replace(super().under(rules), rival=replace(self.rival, rules=rules))

    def restarted(self, rules: Rules) -> Self:
        return replace(self.new(rules), level=self.level)

    def retried(self, line: int) -> Self:
        rival = replace(self.rival, rows=self.rival.rows[:line])
        return replace(super().retried(line), rival=rival, proven=False)

    def snapshot(self) -> State:
        rival = write_game(self.rival, self.seed + 1)
        return super().snapshot() | {"rival": rival, "level": self.level, "proven": self.proven}

    @classmethod
    def restored(cls, state: State) -> Self:
        mode = super().restored(state)
        game, rival = mode.game, read_game(state["rival"], mode.seed + 1)
        require(rival.rules == game.rules)
        require(rival.secret or not (game.over or game.rows or rival.rows))
        level, proven = (
            checked(state["level"], str, LEVELS.values()),
            checked(state["proven"], bool),
        )
        return replace(mode, rival=rival, level=level, proven=proven)

    @classmethod
    def undoable(cls, state: State) -> State:
        """The solver's moves are no steps."""
        return state | {"rival": state["rival"]["sealed"], "proven": None}


class Opponent(Panel[Duel]):
    URGENT = False

    @cached_property
    def _board(self) -> BoardWidget:
        return BoardWidget(self.page.host, "rival", self.page.refresh)

    def queries(self) -> Iterator[Query[Any]]:
        rival = self.mode.rival
        return (questions.count(rival, line + 1) for line in self._board.in_view(rival))

    def second_board(self) -> Node:
        if not self.mode.begun:
            return None
        rival = self.mode.rival
        scene = self.page.scene_of(rival, self._board, rival.secret)
        board = self._board.view(scene, tr("The solver's board"))
        return h("div.mm-mat", h("h2", tr("The solver")), board)

    def card(self) -> Node:
        levels = {strategy: tr(label) for label, strategy in LEVELS.items()}
        chooser = choice(tr("Level"), levels, self.mode.level, self._choose_level)
        return card(tr("Your opponent"), chooser, status(self._latest_guess()))

    def _choose_level(self, level: str) -> None:
        self.document.mode = replace(self.mode, level=level)
        self.page.refresh()

    def _latest_guess(self) -> Node:
        if not (rows := self.mode.rival.rows):
            return None
        return [
            h("h3", tr("Its latest guess")),
            row(chips(self.document.look, rows[-1].guess), certainty(self.mode.proven)),
            spoken(words.feedback(rows[-1].feedback)),
        ]


class DuelDocument(GameDocument):
    MODE = Duel
    PANELS = (ProgressPanel, GiveUp, Opponent, Review, RecordPanel)


def _verdict(yours: CodeGame, rivals: CodeGame) -> str:
    you, solver = len(yours.rows), len(rivals.rows)
    if not yours.won:
        if rivals.won:
            return tr("The solver wins: it broke your code, and its own held.")
        return tr("A draw: both codes held.")
    if not rivals.won:
        return tr("You win: you broke the code, and your own held!")
    if you < solver:
        return tr("You win, {you} to {solver} in guesses!", you=you, solver=solver)
    if you > solver:
        return tr("The solver wins, {solver} to {you} in guesses.", you=you, solver=solver)
    return tr("A draw, {you} to {solver} in guesses.", you=you, solver=solver)
