"""The board, its codes, and how a guess is scored."""

import itertools
import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from pycore import arguments
from pycore.dice import Dice
from pycore.errors import InputError
from pycore.language import marked, tr

MAX_PEGS = 12
MAX_COLOURS = 20

T = TypeVar("T")
Code: TypeAlias = tuple[int, ...]


class Feedback(NamedTuple):
    black: int
    white: int


class Row(NamedTuple):
    guess: Code
    feedback: Feedback


History: TypeAlias = Sequence[Row]


@dataclass(frozen=True)
class Rules:
    """A board. `tries` is None for no limit. With `blank`, the last colour is an empty hole.

    `generous` is the rule of games that give a white to every other peg whose colour is in the
    code, however often it occurs there.

    >>> Rules().score(secret=(0, 1, 2, 3), guess=(0, 0, 1, 1))
    Feedback(black=1, white=1)
    >>> Rules(generous=True).score(secret=(0, 1, 2, 3), guess=(0, 0, 1, 1))
    Feedback(black=1, white=3)
    """

    pegs: int = 4
    colours: int = 6
    tries: int | None = 10
    _: KW_ONLY
    repeats: bool = True
    blank: bool = False
    generous: bool = False

    def __post_init__(self) -> None:
        for name in ("pegs", "colours") if self.tries is None else ("pegs", "colours", "tries"):
            object.__setattr__(self, name, arguments.integer(name, getattr(self, name)))
        for name in ("repeats", "blank", "generous"):
            object.__setattr__(self, name, arguments.boolean(name, getattr(self, name)))
        if not 1 <= self.pegs <= MAX_PEGS:
            raise InputError(
                tr("A code has 1 to {most} pegs, not {pegs}.", most=MAX_PEGS, pegs=self.pegs)
            )
        if not 2 <= self.colours <= MAX_COLOURS:
            raise InputError(
                tr("A board has 2 to {most} colours, not {n}.", most=MAX_COLOURS, n=self.colours)
            )
        if self.tries is not None and self.tries < 1:
            raise InputError(tr("The number of tries must be 1 or more, not {n}.", n=self.tries))
        if not self.repeats and self.pegs > self.colours:
            raise InputError(
                tr(
                    "Without repeats, {pegs} pegs need {pegs} colours, but there are only {n}.",
                    pegs=self.pegs,
                    n=self.colours,
                )
            )

    @property
    def size(self) -> int:
        """The number of codes."""
        return int(self.colours**self.pegs) if self.repeats else math.perm(self.colours, self.pegs)

    @property
    def win(self) -> Feedback:
        return Feedback(self.pegs, 0)

    def codes(self) -> Iterator[Code]:
        """Every code, from the lowest."""
        if self.repeats:
            return itertools.product(range(self.colours), repeat=self.pegs)
        return itertools.permutations(range(self.colours), self.pegs)

    def feedbacks(self) -> list[Feedback]:
        """All feedback that is not impossible in itself."""
        counts = range(self.pegs + 1)
        pairs = (Feedback(black, white) for black in counts for white in counts)
        return [pair for pair in pairs if sum(pair) <= self.pegs and not self._lone_white(pair)]

    def random_code(self, dice: Dice) -> Code:
        if self.repeats:
            return tuple(dice.below(self.colours) for _ in range(self.pegs))
        return tuple(dice.sample(range(self.colours), self.pegs))

    def hits(self, in_secret: int, in_guess: int) -> int:
        """Blacks plus whites for one colour, from how often it is in the secret and the guess."""
        return in_guess if self.generous and in_secret else min(in_secret, in_guess)

    def score(self, secret: Code, guess: Code) -> Feedback:
        secret, guess = arguments.integers("secret", secret), arguments.integers("guess", guess)
        self.check_length(len(secret))
        self.check_length(len(guess))
        return self.score_unchecked(secret, guess)

    def score_unchecked(self, secret: Code, guess: Code) -> Feedback:
        black = sum(map(operator.eq, secret, guess))
        hits = sum(self.hits(secret.count(colour), guess.count(colour)) for colour in set(guess))
        return Feedback(black, hits - black)

    def check_length(self, pegs: int) -> None:
        if pegs != self.pegs:
            raise InputError(
                tr("The number of pegs must be {pegs}, not {n}.", pegs=self.pegs, n=pegs)
            )

    def check_code(self, code: Code) -> None:
        self.check_length(len(code))
        for place, colour in enumerate(code):
            if colour not in range(self.colours):
                raise InputError(
                    tr(
                        "Peg {place} has colour {colour}, but the colours are 0 to {last}.",
                        place=place + 1,
                        colour=colour,
                        last=self.colours - 1,
                    )
                )
            if not self.repeats and colour in code[:place]:
                raise InputError(
                    tr(
                        "Pegs {first} and {second} have the same colour, but repeats are off.",
                        first=code.index(colour) + 1,
                        second=place + 1,
                    )
                )

    def check_feedback(self, feedback: Feedback) -> None:
        """Refuse feedback that no guess can get."""
        black, white = feedback
        if min(feedback) < 0 or black + white > self.pegs:
            raise InputError(
                tr(
                    "{black} black and {white} white is impossible: "
                    "together they must be 0 to {pegs}.",
                    black=black,
                    white=white,
                    pegs=self.pegs,
                )
            )
        if self._lone_white(feedback):
            raise InputError(
                tr(
                    "{black} black and 1 white is impossible in itself: "
                    "the one misplaced peg has no other place to go.",
                    black=black,
                )
            )

    def _lone_white(self, feedback: Feedback) -> bool:
        doubles_count = self.generous and self.repeats and self.pegs > 1
        return feedback == (self.pegs - 1, 1) and not doubles_count


def checked_history(rules: Rules, history: History) -> list[Row]:
    """A caller's rows, which may be lists or arrays, as rows whose guesses fit the board."""
    arguments.require("rules", rules, Rules)
    rows = []
    for place, row in enumerate(arguments.sequence("history", history), 1):
        with arguments.naming(tr("Row {row}", row=place)):
            guess, feedback = _pair("row", arguments.sequence("row", row))
            black, white = _pair("feedback", arguments.integers("feedback", feedback))
            rows.append(Row(arguments.integers("guess", guess), Feedback(black, white)))
            rules.check_code(rows[-1].guess)
    return rows


def _pair(name: str, values: tuple[T, ...]) -> tuple[T, ...]:
    if len(values) != 2:
        raise InputError(tr("“{name}” must have two parts, not {n}.", name=name, n=len(values)))
    return values


PRESETS = {
    marked("Classic"): Rules(),
    marked("Classic with blanks"): Rules(colours=7, blank=True),
    marked("Junior"): Rules(pegs=3),
    marked("Eight colours"): Rules(colours=8, tries=12),
    marked("Super"): Rules(pegs=5, colours=8, tries=12),
    marked("Bulls and Cows"): Rules(colours=10, repeats=False),
}
