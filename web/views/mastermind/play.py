"""The user breaks a code: the computer's, the adversary's, or a friend's from a link."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pycore.dice import Dice, fresh_seed
from pycore.language import marked, tr, trn
from pycore.markup import Handler, Node
from pycore.mastermind import Code, Row, Rules
from web.views.host import Host
from web.views.mastermind import questions, settings, words
from web.views.mastermind.activity import Setup
from web.views.mastermind.draft import SECRET, Draft
from web.views.mastermind.game import Game
from web.views.mastermind.hints import Hints
from web.views.mastermind.mode import Mode
from web.views.mastermind.questions import Question
from web.views.mastermind.saves import write_game
from web.views.mastermind.scene import Scene
from web.views.tool import State
from web.views.validate import checked, require
from web.views.widgets import button, hint


def with_random_secret(rules: Rules) -> Game:
    return Game(rules, secret=rules.random_code(Dice(fresh_seed())))


class Guessing(Mode):
    """The user guesses, and the page gives the feedback."""

    def commands(self) -> Node:
        playing = bool(self.game.rows) and not self.game.over
        return [super().commands(), playing and button(tr("Give up"), self._give_up)]

    def restore(self, state: State) -> None:
        super().restore(state)
        # Unless a link has brought it, the code may be known from another tab or a deleted game.
        if self.game.secret and not (self.is_work or self.kept_options):
            self.game = with_random_secret(self.rules)

    def _give_up(self) -> None:
        self.game = replace(self.game, given_up=True)
        self.carry_on()

    def lead(self) -> str:
        game = self.game
        if game.won:
            return trn(
                "You broke the code in {n} guess!",
                "You broke the code in {n} guesses!",
                len(game.rows),
            )
        if game.given_up:
            return tr("You gave up. The code is uncovered.")
        if game.over:
            return tr("No tries are left. The code is uncovered.")
        if game.rules.generous:
            return words.generous_pins()
        return tr("A black pin: right colour, right place. A white pin: right colour, wrong place.")


class _Coached(Guessing):
    def start(self, rules: Rules) -> None:
        super().start(rules)
        self.hints = Hints(self)

    def urgent_questions(self) -> Iterator[Question[Any]]:
        return self.hints.questions()

    def scene(self) -> Scene:
        line = self.hints.ruling_out()
        return replace(super().scene(), flagged=() if line is None else (line,))

    def cards(self) -> Node:
        return not self.game.over and self.hints.view()

    def further_settings(self) -> Node:
        return [super().further_settings(), settings.possible_only_switch(self)]


class Fair(_Coached):
    LABEL = marked("Fair code")

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self.game = with_random_secret(rules)
        self.from_friend = False

    @property
    def is_work(self) -> bool:
        return super().is_work or self.from_friend

    def accept(self, line: int, filled: Row) -> None:
        self.game = self.game.guessed(filled.guess)

    def lead(self) -> str:
        if self.game.rows:
            return super().lead()
        if self.from_friend:
            return tr("A friend has hidden a code for you.") + " " + words.rules(self.rules)
        return tr("Break the hidden code: click or drag pegs into the first row, and guess.")

    def kind(self) -> str:
        return tr("A friend’s code") if self.from_friend else super().kind()

    def snapshot(self) -> State:
        return super().snapshot() | {"from_friend": self.from_friend}

    def revisit(self, state: State) -> None:
        super().revisit(state)
        self.from_friend = checked(state["from_friend"], bool)
        require(self.game.secret)


class Evasive(_Coached):
    """The code maker has no secret until the game ends."""

    LABEL = marked("Adversary")

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self._confirmed = False  # the open line, which stays until its feedback is there

    @property
    def _guess(self) -> Code | None:
        return self._entered.code if self._confirmed and self._entered else None

    def accept(self, line: int, filled: Row) -> None:
        self._confirmed = True

    def close_line(self) -> None:
        """`advance` does that."""

    def _keep(self, draft: Draft) -> None:
        if not self._confirmed:
            super()._keep(draft)

    def limit_tries(self, rules: Rules) -> None:
        super().limit_tries(rules)
        if not self.game.over:
            self.game = replace(self.game, secret=None)

    def next_draft(self) -> Draft | None:
        if self._guess and not self.game.over:
            return Draft(self.rules, len(self.game.rows), self._guess, locked=True)
        return super().next_draft()

    def urgent_questions(self) -> Iterator[Question[Any]]:
        if self._guess and not self.game.over:
            yield questions.dodge(self.game, self._guess)
        yield from super().urgent_questions()

    def advance(self) -> None:
        game, guess = self.game, self._guess
        if guess and (feedback := self.advisor.answer(questions.dodge(game, guess))):
            self._confirmed = False
            self._enter(None)
            self.game = game.with_row(len(game.rows), Row(guess, feedback))
            self._show_line(len(self.game.rows))
        if self.game.over and not self.game.secret and self.census and self.census.codes:
            self.game = replace(self.game, secret=self.census.codes[0])

    def lead(self) -> str:
        if self.game.rows:
            return super().lead()
        return tr("The adversary never lies, but keeps changing its code to put off your win.")

    def snapshot(self) -> State:
        return super().snapshot() | {"confirmed": self._confirmed}

    def undoable(self, state: State) -> object:
        """A guess is a step once it has its feedback, and the code at the end is none."""
        return state | {"confirmed": False, "game": state["game"] | {"sealed": None}}

    def restore(self, state: State) -> None:
        super().restore(state)
        if checked(state["confirmed"], bool):
            require(self._entered and self._entered.code and not self._entered.fault)
            self._confirmed = True

    def revisit(self, state: State) -> None:
        super().revisit(state)
        self._confirmed = False
        require(self.game.over or not self.game.secret)


class Challenge(Mode):
    """Makes the link with which a friend plays `Fair` against the user's code."""

    LABEL = marked("Challenge")

    def __init__(self, host: Host, setup: Setup, share: Handler) -> None:
        super().__init__(host, setup)
        self._share = share

    @property
    def is_work(self) -> bool:
        return self.game.secret is not None

    def next_draft(self) -> Draft | None:
        empty = Draft.empty(self.rules, SECRET)
        return empty.with_pegs(self.game.secret or empty.pegs)

    def accept(self, line: int, filled: Row) -> None:
        if self.game.secret not in (None, filled.guess):
            self.close_line()
            self.start_new()
        self.game = Game(self.rules, secret=filled.guess)
        self.host.attempt(self._share)

    def for_link(self) -> State:
        """A new `Fair` game against the code on the board."""
        assert self.draft
        game, seed = Game(self.rules, secret=self.draft.finished().guess), fresh_seed()
        fair = {"seed": seed, "game": write_game(game, seed), "open": None, "from_friend": True}
        return super().for_link() | fair

    def revisit(self, state: State) -> None:
        super().revisit(state)
        self.game = Game(self.rules, secret=self.game.secret)

    def standing(self) -> str:
        return self.look.names(self.game.secret or ())

    def pictured(self) -> list[Code]:
        return [self.game.secret or ()]

    def further_settings(self) -> Node:
        return None

    def commands(self) -> Node:
        return None

    def submit_label(self) -> str:
        return tr("Copy the link")

    def lead(self) -> str:
        return tr("Set a code in the top row, and send a friend the link.")

    def progress(self) -> Node:
        return hint(tr("The link holds your rules, your colours and, scrambled, your code."))
