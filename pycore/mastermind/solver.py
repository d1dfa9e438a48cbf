"""The solver: a board and a way to play on it, and all that can be asked of them."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain
from typing import Any

from pycore import arguments
from pycore.dice import Dice
from pycore.jobs import Job, finish
from pycore.language import marked
from pycore.mastermind.analysis.evaluation import Evaluation, Tree, evaluate_job, tree_job
from pycore.mastermind.analysis.review import MoveReview, review_job
from pycore.mastermind.deduction.census import Census, take_census
from pycore.mastermind.deduction.diagnosis import Diagnosis, diagnose
from pycore.mastermind.deduction.facts import row_against
from pycore.mastermind.exact.optimise import optimise
from pycore.mastermind.exact.search import Plan
from pycore.mastermind.limits import DEFAULT_LIMITS, Limits
from pycore.mastermind.notation import Notation
from pycore.mastermind.rules import Code, History, Row, Rules, checked_history
from pycore.mastermind.strategies import Strategy, strategy_for
from pycore.mastermind.strategies.onestep import Scoring
from pycore.mastermind.strategies.position import position_job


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
    remaining: int | None = None
    estimate: int = 0
    proven: bool = False
    possible: bool = False
    expected: float | None = None
    reason: str = ""

    @property
    def undecided(self) -> bool:
        """Whether the budget ran out before any code was found. The guess is then random."""
        return not self.estimate


@dataclass(frozen=True)
class Solver:
    """It remembers no game, so the same rows always give the same answer.

    Messages about contradictions write feedback in the `notation`.

    >>> Solver(Rules(), "knuth").next_move([((0, 0, 1, 1), (1, 0))]).guess
    (0, 2, 3, 3)
    """

    rules: Rules
    strategy: str | Scoring = "optimal"
    seed: int = 0
    _: KW_ONLY
    possible_only: bool = False
    notation: Notation | None = None
    limits: Limits = DEFAULT_LIMITS

    def __post_init__(self) -> None:
        strategy_for(self.rules, self.strategy)
        object.__setattr__(self, "seed", arguments.integer("seed", self.seed))
        arguments.boolean("possible_only", self.possible_only)
        arguments.require("limits", self.limits, Limits)

    @property
    def chosen(self) -> Strategy:
        return strategy_for(self.rules, self.strategy)

    def next_move(self, history: History = ()) -> Move:
        """Raises InputError if the feedback cannot all be true."""
        return finish(self.move_job(history))

    def solve(self, secret: Code) -> list[Row]:
        """The rows of a game against this secret, until the win or the last try."""
        return [row for _, row in finish(self.game_job(secret))]

    def evaluate(self, sample: int | None = None) -> Evaluation:
        """Play every code, or `sample` random ones, to the end, even past the last try."""
        return finish(evaluate_job(self, sample))

    def tree(self) -> Tree:
        """The strategy's move in every position that it can get into."""
        return finish(tree_job(self))

    def optimise(self) -> Plan:
        """The least total that any strategy can reach within the tries."""
        return finish(optimise(self.rules, possible_only=self.possible_only))

    def census(self, history: History = ()) -> Census:
        """The codes that fit all rows."""
        return finish(take_census(self.rules, history, limits=self.limits))

    def diagnose(self, history: History) -> Diagnosis | None:
        """Why no code fits all rows, or None if one does."""
        return finish(diagnose(self.rules, history, notation=self.notation, limits=self.limits))

    def review(self, history: History) -> list[MoveReview]:
        """Each move compared with the best one."""
        return finish(review_job(self.rules, history, self.limits))

    def move_job(self, history: History) -> Job[Move]:
        rules, rows = self.rules, checked_history(self.rules, history)
        dice = Dice(f"{self.seed}/{len(rows)}")
        position = yield from position_job(rules, rows, dice, self.limits, self.notation)
        census = position.census
        if census.undecided:
            reason = marked(
                "Undecided: the search found neither a code that fits nor a contradiction, "
                "so this guess is a random one."
            )
            return Move(rules.random_code(dice), reason=reason)
        choice = yield from self.chosen.choose(replace(position, possible_only=self.possible_only))
        possible = row_against(rules, rows, choice.guess) is None
        return Move(
            guess=choice.guess,
            remaining=census.count if census.exact else None,
            estimate=census.count,
            proven=choice.proven or (possible and census.exact and census.count <= 2),
            possible=possible,
            expected=None if math.isnan(choice.expected) else choice.expected,
            reason="" if possible else _reason(choice.guess, census),
        )

    def game_job(self, secret: Code) -> Job[list[tuple[Move, Row]]]:
        """Each move of a game, with the row that it makes."""
        secret = arguments.integers("secret", secret)
        self.rules.check_code(secret)
        turns: list[tuple[Move, Row]] = []
        while len(turns) != self.rules.tries:
            move = yield from self.move_job([row for _, row in turns])
            turns.append((move, Row(move.guess, self.rules.score(secret, move.guess))))
            if move.guess == secret:
                break
        return turns


def _reason(guess: Code, census: Census) -> str:
    if census.complete and not set(guess) <= set(chain.from_iterable(census.codes)):
        return marked(
            "This guess cannot be the code. It uses a colour that is ruled out as a filler, "
            "so that the feedback speaks only of the other pegs."
        )
    return marked("This guess cannot be the code, but it is played for what its feedback tells.")


# The solver's methods as jobs. `how` and `options` are the arguments of `Solver` after the rules.


def next_move(rules: Rules, history: History = (), *how: Any, **options: Any) -> Job[Move]:
    return (yield from Solver(rules, *how, **options).move_job(history))


def solve(rules: Rules, secret: Code, *how: Any, **options: Any) -> Job[list[Row]]:
    turns = yield from Solver(rules, *how, **options).game_job(secret)
    return [row for _, row in turns]


def evaluate(
    rules: Rules,
    strategy: str | Scoring = "optimal",
    sample: int | None = None,
    *how: Any,
    **options: Any,
) -> Job[Evaluation]:
    return (yield from evaluate_job(Solver(rules, strategy, *how, **options), sample))


def strategy_tree(rules: Rules, *how: Any, **options: Any) -> Job[Tree]:
    return tree_job(Solver(rules, *how, **options))
