"""The user and the solver each break the other's code, move for move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pycore.language import marked, tr
from pycore.markup import Node, h
from pycore.mastermind import Move, Row, Rules
from pycore.mastermind.opponents import LEVELS
from web.views.host import Host
from web.views.mastermind import advice, questions, words
from web.views.mastermind.activity import Setup
from web.views.mastermind.draft import SECRET, Draft
from web.views.mastermind.game import Game
from web.views.mastermind.pegs import chips
from web.views.mastermind.play import Guessing, with_random_secret
from web.views.mastermind.questions import Question
from web.views.mastermind.saves import SEEDS, read_game, write_game
from web.views.mastermind.table import Table
from web.views.tool import State
from web.views.validate import checked, require, whole
from web.views.widgets import card, choice, row, spoken, status


class Duel(Guessing):
    """`game` is the user's, and `rival` the solver's."""

    LABEL = marked("Duel")

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup)
        self.level = list(LEVELS.values())[1]
        self._rivals_table = Table(host, "rival", self.refresh)

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self.game, self.rival = with_random_secret(rules), Game(rules)
        self._proven = False  # of the solver's latest guess

    def limit_tries(self, rules: Rules) -> None:
        super().limit_tries(rules)
        self.rival = replace(self.rival, rules=rules)

    @property
    def fewest_tries(self) -> int:
        return max(super().fewest_tries, 1 if self.rival.over else len(self.rival.rows) + 1)

    @property
    def is_work(self) -> bool:
        return self.rival.secret is not None

    @property
    def finished(self) -> bool:
        return self.game.over and self.rival.over

    @property
    def _rivals_turn(self) -> bool:
        behind = self.game.over or len(self.rival.rows) < len(self.game.rows)
        return self.is_work and behind and not self.rival.over

    def _rivals_move(self) -> Question[Move]:
        return questions.move(self.rival, self.level, self.seed)

    def next_draft(self) -> Draft | None:
        return super().next_draft() if self.is_work else Draft.empty(self.rules, SECRET)

    def accept(self, line: int, filled: Row) -> None:
        if line == SECRET:
            self.rival = Game(self.rules, secret=filled.guess)
        else:
            self.game = self.game.guessed(filled.guess)

    def urgent_questions(self) -> Iterator[Question[Any]]:
        if self._rivals_turn:
            yield self._rivals_move()

    def questions(self) -> Iterator[Question[Any]]:
        yield from super().questions()
        shown = self._rivals_table.in_view(self.rival)
        yield from (questions.count(self.rival, line + 1) for line in shown)

    def advance(self) -> None:
        while self._rivals_turn and (move := self.advisor.answer(self._rivals_move())):
            self.rival, self._proven = self.rival.guessed(move.guess), move.proven

    def _choose_level(self, level: str) -> None:
        self.level = level
        self.refresh()

    def lead(self) -> str:
        if not self.is_work:
            return tr("Set a code for the solver. It hides one for you, and fewer guesses wins.")
        if self.finished:
            return _verdict(self.game, self.rival)
        if self.game.over:
            return tr("The solver is finishing its game.")
        if self.rival.won:
            return tr("The solver has broken your code. Can you still break its code?")
        if not (rows := self.rival.rows):
            return tr("You guess first, and the solver follows.")
        # On a phone its board is out of sight.
        pins = words.feedback(rows[-1].feedback)
        return tr("The solver’s guess {n} got {feedback}.", n=len(rows), feedback=pins)

    def standing(self) -> str:
        return _verdict(self.game, self.rival) if self.finished else super().standing()

    def stage(self) -> Node:
        if not self.is_work:
            return super().stage()
        scene = replace(self.scene_of(self.rival, self._rivals_table), secret=self.rival.secret)
        rivals = self._rivals_table.view(scene, tr("The solver's board"))
        return h("div.mm-pair", super().stage(), h("div.mm-mat", h("h2", tr("The solver")), rivals))

    def cards(self) -> Node:
        levels = {strategy: tr(label) for label, strategy in LEVELS.items()}
        chooser = choice(tr("Level"), levels, self.level, self._choose_level)
        return card(tr("Your opponent"), chooser, status(self._rivals_latest()))

    def _rivals_latest(self) -> Node:
        if not (rows := self.rival.rows):
            return None
        return [
            h("h3", tr("Its latest guess")),
            row(chips(self.look, rows[-1].guess), advice.certainty(self._proven)),
            spoken(words.feedback(rows[-1].feedback)),
        ]

    def snapshot(self) -> State:
        return super().snapshot() | {
            "rival": write_game(self.rival, self.seed + 1),
            "level": self.level,
            "proven": self._proven,
        }

    def undoable(self, state: State) -> object:
        """The solver's moves are no steps."""
        return state | {"rival": state["rival"]["sealed"], "proven": None}

    def revisit(self, state: State) -> None:
        self.rival = read_game(state["rival"], whole(state["seed"], SEEDS) + 1)
        self.level = checked(state["level"], str, LEVELS.values())
        self._proven = checked(state["proven"], bool)
        super().revisit(state)
        in_order = self.is_work or not (self.game.over or self.game.rows or self.rival.rows)
        require(self.game.secret and in_order and self.rival.rules == self.rules)


def _verdict(yours: Game, rivals: Game) -> str:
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
