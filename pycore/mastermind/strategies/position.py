"""What a strategy is given, and what it gives back."""

import math
from dataclasses import dataclass

from pycore.dice import Dice
from pycore.mastermind.codes.symmetry import Symmetry
from pycore.mastermind.deduction.census import Census
from pycore.mastermind.rules import Code, History, Rules


@dataclass(frozen=True)
class Position:
    """A game so far. A strategy is only asked if the census holds a code."""

    rules: Rules
    history: History
    census: Census
    dice: Dice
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
    proven: bool = False
    expected: float = math.nan
