"""The solver breaks the user's code, from the user's feedback or watched."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.language import marked, tr, trn
from pycore.markup import Node
from pycore.mastermind import Code, Move, Row
from web.views.host import Host
from web.views.mastermind import advice, settings, words
from web.views.mastermind.activity import Setup
from web.views.mastermind.draft import NO_PINS, SECRET, Draft
from web.views.mastermind.game import Game
from web.views.mastermind.mode import Mode
from web.views.mastermind.pegs import PINS
from web.views.mastermind.questions import Question
from web.views.mastermind.scene import Piece, Scene
from web.views.mastermind.scoring import Scoring
from web.views.task import Task
from web.views.tool import State
from web.views.validate import require
from web.views.widgets import card, status

_SECONDS_TO_READ_A_MOVE = 1.1


def _outcome(game: Game) -> str:
    if not game.won:
        return tr("The solver has no tries left. Your code held!")
    return trn(
        "The solver broke your code in {n} guess.",
        "The solver broke your code in {n} guesses.",
        len(game.rows),
    )


def _move_card(mode: Mode, move: Move | None) -> Node:
    shown = advice.move(mode.options, mode.game, move) if move else mode.advisor.excuse
    return not mode.game.over and card(tr("The solver's guess"), status(shown))


class Answering(Scoring):
    LABEL = marked("Give feedback")
    GUESSES_LOCKED = True

    def next_draft(self) -> Draft | None:
        if not (move := self.move):
            return None
        return Draft(self.rules, len(self.game.rows), move.guess, NO_PINS, locked=True)

    def tray(self) -> tuple[Piece, ...]:
        return PINS

    def lead(self) -> str:
        if self.finished:
            return _outcome(self.game)
        if self.rules.generous:
            return self.trouble() or words.generous_pins()
        if self.game.rows:
            usual = tr(
                "Add a black pin for each right peg, and a white for each in the wrong place."
            )
            return self.trouble() or usual
        return tr(
            "Think of a code. Give a black pin for each right peg, a white for each misplaced."
        )

    def cards(self) -> Node:
        return super().cards() or _move_card(self, self.move)

    def kind(self) -> str:
        return tr("Solver")


class Watching(Mode):
    LABEL = marked("Watch")

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup)
        self._pause = Task(host)

    @property
    def is_work(self) -> bool:
        return self.game.secret is not None

    @property
    def _playing(self) -> bool:
        return self.is_work and not self.game.over

    def next_draft(self) -> Draft | None:
        return None if self.is_work else Draft.empty(self.rules, SECRET)

    def accept(self, line: int, filled: Row) -> None:
        self.game = Game(self.rules, secret=filled.guess)

    def urgent_questions(self) -> Iterator[Question[Any]]:
        if self._playing:
            yield self.solvers_move()

    def advance(self) -> None:
        self._pause.cancel()
        if self._playing and (move := self.advisor.answer(self.solvers_move())):
            self._pause.later(_SECONDS_TO_READ_A_MOVE, partial(self._play, move.guess))

    def _play(self, guess: Code) -> None:
        self.game = self.game.guessed(guess)
        self.refresh()

    def leave(self) -> None:
        self._pause.cancel()
        super().leave()

    def lead(self) -> str:
        if self.game.over:
            return _outcome(self.game)
        if self.is_work:
            return tr("The solver cannot see your code. It goes by the pins alone.")
        return tr("Set a code in the top row, and watch the solver break it.")

    def scene(self) -> Scene:
        return replace(super().scene(), secret=self.game.secret)

    def cards(self) -> Node:
        return self.is_work and _move_card(self, self.advisor.answer(self.solvers_move()))

    def kind(self) -> str:
        return tr("Solver, watched")

    def undoable(self, state: State) -> object:
        """The solver's moves are no steps."""
        return state | {"game": state["game"] | {"rows": None}}

    def revisit(self, state: State) -> None:
        super().revisit(state)
        require(self.game.secret or not (self.game.rows or self.game.over))

    def further_settings(self) -> Node:
        return [
            super().further_settings(),
            settings.strategy_menu(self),
            settings.possible_only_switch(self),
        ]
