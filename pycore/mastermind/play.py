"""The solver at play: its next move, and a whole game."""

import math
from dataclasses import dataclass, replace
from itertools import chain

from pycore import arguments
from pycore.dice import Dice
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import marked, tr
from pycore.mastermind.deduction.census import Census, census_budget, count_codes
from pycore.mastermind.deduction.diagnosis import diagnose
from pycore.mastermind.deduction.facts import row_against
from pycore.mastermind.notation import Notation
from pycore.mastermind.rules import Code, History, Row, Rules, checked_history
from pycore.mastermind.strategies import strategy_for
from pycore.mastermind.strategies.onestep import Scoring
from pycore.mastermind.strategies.position import Position


@dataclass(frozen=True)
class Move:
    """A guess, and what is known about it.

    `remaining` counts the codes that fit the history. It is None where counting would pass the
    budget; `estimate` is always given. `possible` tells whether the guess is one of them.
    `proven` tells that no guess has a lower mean among those that always win within the tries.
    Where none does, nothing is proven, unless only two codes are left.
    `expected` is the mean number of guesses to go, this one included, if the strategy knows it.
    `reason` says why a guess is played that cannot be the code, and is empty otherwise. It is
    untranslated.
    """

    guess: Code
    remaining: int | None
    estimate: int
    proven: bool
    possible: bool
    expected: float | None
    reason: str = ""

    @property
    def undecided(self) -> bool:
        """Whether the budget ran out before any code was found. The guess is then random."""
        return not self.estimate


def _position_after(
    rules: Rules, history: History, dice: Dice, notation: Notation | None = None
) -> Job[Position]:
    """Raises InputError if the feedback cannot all be true."""
    census = yield from count_codes(rules, history, dice, census_budget(rules))
    if census.exact and not census.codes:
        diagnosis = yield from diagnose(rules, history, notation=notation)
        raise InputError(diagnosis.message if diagnosis else tr("No code fits all rows."))
    return Position(rules, history, census, dice)


def decided_position(rules: Rules, history: History) -> Job[Position]:
    """A position with a code that fits. Raises InputError if none is found."""
    position = yield from _position_after(rules, checked_history(rules, history), Dice(0))
    if position.census.undecided:
        raise InputError(tr("Undecided: the search ran out of budget at row {n}.", n=len(history)))
    return position


def next_move(
    rules: Rules,
    history: History = (),
    strategy: str | Scoring = "optimal",
    seed: int = 0,
    *,
    possible_only: bool = False,
    notation: Notation | None = None,
) -> Job[Move]:
    """The strategy's next guess.

    Feedback that cannot all be true raises InputError, whose message uses the `notation`.
    """
    chosen = strategy_for(rules, strategy)
    history = checked_history(rules, history)
    possible_only = arguments.boolean("possible_only", possible_only)
    seed = arguments.integer("seed", seed)
    dice = Dice(f"{seed}/{len(history)}")
    position = yield from _position_after(rules, history, dice, notation)
    census = position.census
    if census.undecided:
        reason = marked(
            "Undecided: the search found neither a code that fits nor a contradiction, "
            "so this guess is a random one."
        )
        return Move(
            rules.random_code(dice),
            remaining=None,
            estimate=0,
            proven=False,
            possible=False,
            expected=None,
            reason=reason,
        )
    choice = yield from chosen.choose(replace(position, possible_only=possible_only))
    possible = row_against(rules, position.history, choice.guess) is None
    return Move(
        guess=choice.guess,
        remaining=census.count if census.exact else None,
        estimate=census.count,
        proven=choice.proven or (possible and census.exact and census.count <= 2),
        possible=possible,
        expected=None if math.isnan(choice.expected) else choice.expected,
        reason="" if possible else _reason(choice.guess, census),
    )


def _reason(guess: Code, census: Census) -> str:
    if census.complete and not set(guess) <= set(chain.from_iterable(census.codes)):
        return marked(
            "This guess cannot be the code. It uses a colour that is ruled out as a filler, "
            "so that the feedback speaks only of the other pegs."
        )
    return marked("This guess cannot be the code, but it is played for what its feedback tells.")


def play(
    rules: Rules,
    secret: Code,
    strategy: str | Scoring = "optimal",
    seed: int = 0,
    *,
    possible_only: bool = False,
) -> Job[list[tuple[Move, Row]]]:
    """Each move of a game with the row that it makes, until the win or the last try."""
    arguments.require("rules", rules, Rules)
    secret = arguments.integers("secret", secret)
    rules.check_code(secret)
    moves: list[Move] = []
    rows: list[Row] = []
    while len(rows) != rules.tries and not (rows and rows[-1].guess == secret):
        move = yield from next_move(rules, rows, strategy, seed, possible_only=possible_only)
        moves.append(move)
        rows.append(Row(move.guess, rules.score(secret, move.guess)))
    return list(zip(moves, rows, strict=True))


def solve(
    rules: Rules,
    secret: Code,
    strategy: str | Scoring = "optimal",
    seed: int = 0,
    *,
    possible_only: bool = False,
) -> Job[list[Row]]:
    """The rows of a game against this secret, until the win or the last try."""
    turns = yield from play(rules, secret, strategy, seed, possible_only=possible_only)
    return [row for _, row in turns]
