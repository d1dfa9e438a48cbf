"""What a strategy is given, and what it gives back."""

import math
from dataclasses import KW_ONLY, dataclass

from pycore.dice import Dice
from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.language import tr
from pycore.mastermind.codes.symmetry import Symmetry
from pycore.mastermind.deduction.census import Census, count_job
from pycore.mastermind.deduction.diagnosis import diagnose
from pycore.mastermind.limits import Limits
from pycore.mastermind.notation import Notation
from pycore.mastermind.rules import Code, History, Rules


@dataclass(frozen=True)
class Position:
    """A game so far. A strategy is only asked if the census holds a code."""

    rules: Rules
    history: History
    census: Census
    dice: Dice
    limits: Limits
    possible_only: bool = False

    @property
    def tries_left(self) -> float:
        """Infinite if there is no limit, or if the game goes on past it."""
        left = (self.rules.tries or math.inf) - len(self.history)
        return left if left > 0 else math.inf

    @property
    def symmetry(self) -> Symmetry:
        return Symmetry.of(self.rules, (row.guess for row in self.history))


@dataclass(frozen=True)
class Choice:
    """`expected` is the mean number of guesses to go, this one included, or NaN."""

    guess: Code
    _: KW_ONLY
    proven: bool = False
    expected: float = math.nan


def position_job(
    rules: Rules, history: History, dice: Dice, limits: Limits, notation: Notation | None = None
) -> Job[Position]:
    """The position after checked rows. Raises InputError if the feedback cannot all be true."""
    census = yield from count_job(rules, history, dice, limits)
    if census.exact and not census.codes:
        diagnosis = yield from diagnose(rules, history, notation=notation, limits=limits)
        raise InputError(diagnosis.message if diagnosis else tr("No code fits all rows."))
    return Position(rules, history, census, dice, limits)


def decided_position_job(rules: Rules, history: History, limits: Limits) -> Job[Position]:
    """A position with a code that fits. Raises InputError if none is found."""
    position = yield from position_job(rules, history, Dice(0), limits)
    if position.census.undecided:
        raise bad_input("Undecided: the search ran out of budget at row {n}.", n=len(history))
    return position
