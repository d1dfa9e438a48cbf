"""The board, its codes, and how a guess is scored."""

import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from pycore import arguments
from pycore.dice import Dice
from pycore.errors import bad_input
from pycore.language import marked, tr
from pycore.mastermind.feedback import AnyFeedback, Feedback, Marks

MAX_PEGS = 12
MAX_COLOURS = 20
SWITCHES = ("repeats", "blank", "generous", "by_place", "leading_zero")
# What the formats of version 1 take for granted.
RULES_SINCE_VERSION_2 = {"by_place": False, "leading_zero": True}

Code: TypeAlias = tuple[int, ...]


class Row(NamedTuple):
    guess: Code
    feedback: AnyFeedback


History: TypeAlias = Sequence[Row]


@dataclass(frozen=True)
class Rules:
    """A board. `tries` is None for no limit. With `blank`, the last colour is an empty hole.

    `generous` is the rule of games that give a white to every other peg whose colour is in the
    code, however often it occurs there. With `by_place`, each pin belongs to a peg. Without
    `leading_zero`, neither a code nor a guess begins with colour 0.

    >>> Rules().score(secret=(0, 1, 2, 3), guess=(0, 0, 1, 1))
    Feedback(black=1, white=1)
    >>> Rules(generous=True).score(secret=(0, 1, 2, 3), guess=(0, 0, 1, 1))
    Feedback(black=1, white=3)
    >>> Rules(by_place=True).score(secret=(3, 2, 1, 0), guess=(0, 0, 1, 1))
    'w.b.'
    """

    pegs: int = 4
    colours: int = 6
    tries: int | None = 10
    _: KW_ONLY
    repeats: bool = True
    blank: bool = False
    generous: bool = False
    by_place: bool = False
    leading_zero: bool = True

    def __post_init__(self) -> None:
        for name in ("pegs", "colours") if self.tries is None else ("pegs", "colours", "tries"):
            object.__setattr__(self, name, arguments.integer(name, getattr(self, name)))
        for name in SWITCHES:
            object.__setattr__(self, name, arguments.boolean(name, getattr(self, name)))
        if not 1 <= self.pegs <= MAX_PEGS:
            raise bad_input(
                "A code has 1 to {most} pegs, not {pegs}.", most=MAX_PEGS, pegs=self.pegs
            )
        if not 2 <= self.colours <= MAX_COLOURS:
            raise bad_input(
                "A board has 2 to {most} colours, not {n}.", most=MAX_COLOURS, n=self.colours
            )
        if self.tries is not None and self.tries < 1:
            raise bad_input("The number of tries must be 1 or more, not {n}.", n=self.tries)
        if not self.repeats and self.pegs > self.colours:
            raise bad_input(
                "Without repeats, {pegs} pegs need {pegs} colours, but there are only {n}.",
                pegs=self.pegs,
                n=self.colours,
            )

    @property
    def first_colours(self) -> range:
        """Those with which a code may begin."""
        return range(0 if self.leading_zero else 1, self.colours)

    @property
    def size(self) -> int:
        """The number of codes."""
        rest = self.pegs - 1
        endings = int(self.colours**rest) if self.repeats else math.perm(self.colours - 1, rest)
        return len(self.first_colours) * endings

    @property
    def feedback_type(self) -> type[AnyFeedback]:
        return Marks if self.by_place else Feedback

    @property
    def win(self) -> AnyFeedback:
        return self.feedback_type.of_blacks(self.pegs, self.pegs)

    @property
    def no_pins(self) -> AnyFeedback:
        return self.feedback_type.of_blacks(0, self.pegs)

    @property
    def variety(self) -> int:
        """The length of `feedbacks`, which can be too long to make."""
        return self.feedback_type.variety(self.pegs, lone_white=self._has_lone_whites)

    def codes(self) -> Iterator[Code]:
        """Every code, from the lowest."""
        colours = range(self.colours)
        codes = (
            product(colours, repeat=self.pegs) if self.repeats else permutations(colours, self.pegs)
        )
        return codes if self.leading_zero else filter(self.allows, codes)

    def allows(self, code: Code) -> bool:
        """Whether so many pegs of the board's colours make a code."""
        return code[0] in self.first_colours and (self.repeats or len(set(code)) == self.pegs)

    def feedbacks(self) -> list[AnyFeedback]:
        """All feedback that is not impossible in itself."""
        return list(filter(self.can_give, self.feedback_type.every(self.pegs)))

    def can_give(self, feedback: AnyFeedback) -> bool:
        """Whether feedback is among `feedbacks`."""
        black, white = feedback.black, feedback.white
        if (black, white) == (self.pegs - 1, 1):
            return self._has_lone_whites
        return black >= 0 and 0 <= white <= self.pegs - black

    def random_code(self, dice: Dice) -> Code:
        if self.repeats:
            code = tuple(dice.below(self.colours) for _ in range(self.pegs))
        else:
            code = tuple(dice.sample(range(self.colours), self.pegs))
        return code if self.leading_zero or code[0] else self.random_code(dice)

    def hits(self, in_secret: int, in_guess: int) -> int:
        """Blacks plus whites for one colour, from how often it is in the secret and the guess."""
        return in_guess if self.generous and in_secret else min(in_secret, in_guess)

    def score(self, secret: Code, guess: Code) -> AnyFeedback:
        secret, guess = arguments.integers("secret", secret), arguments.integers("guess", guess)
        self.check_length(len(secret))
        self.check_length(len(guess))
        return self.score_unchecked(secret, guess)

    def score_unchecked(self, secret: Code, guess: Code) -> AnyFeedback:
        if self.by_place:
            return Marks.scored(secret, guess, generous=self.generous)
        black = sum(map(operator.eq, secret, guess))
        hits = sum(self.hits(secret.count(colour), guess.count(colour)) for colour in set(guess))
        return Feedback(black, hits - black)

    def check_length(self, pegs: int) -> None:
        if pegs != self.pegs:
            raise bad_input("The number of pegs must be {pegs}, not {n}.", pegs=self.pegs, n=pegs)

    def check_code(self, code: Code) -> None:
        self.check_length(len(code))
        for place, colour in enumerate(code):
            if colour not in range(self.colours):
                raise bad_input(
                    "Peg {place} has colour {colour}, but the colours are 0 to {last}.",
                    place=place + 1,
                    colour=colour,
                    last=self.colours - 1,
                )
            if not self.repeats and colour in code[:place]:
                raise bad_input(
                    "Pegs {first} and {second} have the same colour, but repeats are off.",
                    first=code.index(colour) + 1,
                    second=place + 1,
                )
        if not self.allows(code):
            raise bad_input("A code or a guess must not begin with 0.")

    def check_feedback(self, feedback: AnyFeedback, guess: Code = ()) -> None:
        """Refuse feedback that no guess can get, and whites in the wrong order for this one."""
        black, white = feedback.black, feedback.white
        if min(black, white) < 0 or black + white > self.pegs:
            raise bad_input(
                "{black} black and {white} white is impossible: together they must be 0 to {pegs}.",
                black=black,
                white=white,
                pegs=self.pegs,
            )
        if not self.can_give(feedback):
            raise bad_input(
                "{black} black and 1 white is impossible in itself: "
                "the one misplaced peg has no other place to go.",
                black=black,
            )
        feedback.check_order(guess)

    @property
    def _has_lone_whites(self) -> bool:
        """Whether one peg can be white while all others are black."""
        return self.generous and self.repeats and self.pegs > 1


def checked_history(rules: Rules, history: History) -> list[Row]:
    """A caller's rows, which may be lists or arrays, as rows whose guesses fit the board."""
    arguments.require("rules", rules, Rules)
    rows = []
    for place, row in enumerate(arguments.sequence("history", history), 1):
        with arguments.naming(tr("Row {row}", row=place)):
            guess, feedback = arguments.pair("row", arguments.sequence("row", row))
            feedback = rules.feedback_type.checked(feedback, rules.pegs)
            rows.append(Row(arguments.integers("guess", guess), feedback))
            rules.check_code(rows[-1].guess)
    return rows


PRESETS = {
    marked("Classic"): Rules(),
    marked("Classic with blanks"): Rules(colours=7, blank=True),
    marked("Classic by place"): Rules(by_place=True),
    marked("Junior"): Rules(pegs=3),
    marked("Eight colours"): Rules(colours=8, tries=12),
    marked("Super"): Rules(pegs=5, colours=8, tries=12),
    marked("Bulls and Cows"): Rules(colours=10, repeats=False),
    marked("Bulls and Cows, 1 to 9"): Rules(colours=9, repeats=False),
    marked("Bulls and Cows, no 0 first"): Rules(colours=10, repeats=False, leading_zero=False),
}
