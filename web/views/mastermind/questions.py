"""What the pages ask of the solver."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TypeVar

from pycore.dice import Dice
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import marked, tr
from pycore.mastermind import (
    AnyFeedback,
    Census,
    Code,
    Diagnosis,
    Move,
    Rules,
    diagnose,
    next_move,
    take_census,
)
from pycore.mastermind.analysis.review import MoveReview, review_job
from pycore.mastermind.deduction.facts import Knowledge, survey_job
from pycore.mastermind.opponents import evasive_feedback_job
from pycore.mastermind.rules import History
from web.views.mastermind.game import CodeGame
from web.views.mastermind.options import Options
from web.views.queries import Answers, Query

T = TypeVar("T")

MAX_CODES_LISTED = 2400

# Up to the classic board, an answer takes less time than starting the worker would.
_MAX_CODES_WITHOUT_WORKER = Rules().size


@dataclass(frozen=True)
class Analysis:
    """What the solver has found out about a game so far."""

    game: CodeGame
    seed: int
    options: Options
    answers: Answers

    @property
    def census(self) -> Census | None:
        if not self.game.rows:
            return Census(self.game.rules.size, True, ())
        return self.answers.get(count(self.game))

    @property
    def contradictory(self) -> bool:
        """Known from the count, long before the diagnosis of a large board is there."""
        census = self.census
        return census is not None and census.exact and not census.count

    @property
    def move_query(self) -> Query[Move]:
        strategy = self.options.strategy_on(self.game.rules)
        return move(self.game, strategy, self.seed, possible_only=self.options.possible_only)

    @property
    def move(self) -> Move | None:
        return None if self.game.over else self.answers.get(self.move_query)

    @property
    def placeholder(self) -> str:
        """Stands in for an answer that is not there."""
        return tr("Not worked out.") if self.answers.why_stopped else tr("Thinking…")


def _query(label: str, job: Callable[..., Job[T]], rules: Rules, *details: Hashable) -> Query[T]:
    return Query(label, job, (rules, *details), here=rules.size <= _MAX_CODES_WITHOUT_WORKER)


def count(game: CodeGame, rows: int | None = None) -> Query[Census]:
    """How many codes the first rows leave, or all rows, with one such code."""
    return _query(marked("Counting the codes"), _count, game.rules, game.rows[:rows])


def knowledge(game: CodeGame) -> Query[Knowledge]:
    return _query(marked("Working out what is certain"), _survey, game.rules, game.rows)


def diagnosis(game: CodeGame) -> Query[Diagnosis | None]:
    return _query(marked("Looking for the rows at fault"), diagnose, game.rules, game.rows)


def move(game: CodeGame, strategy: str, seed: int, *, possible_only: bool = False) -> Query[Move]:
    details = game.rows, strategy, seed, possible_only
    return _query(marked("Looking for a guess"), _move, game.rules, *details)


def dodge(game: CodeGame, guess: Code) -> Query[AnyFeedback]:
    label = marked("The code maker is thinking")
    return _query(label, evasive_feedback_job, game.rules, game.rows, guess)


def verdicts(game: CodeGame) -> Query[list[MoveReview]]:
    return _query(marked("Reviewing the game"), review_job, game.rules, game.rows)


def late_verdicts(game: CodeGame) -> Query[list[MoveReview]]:
    """For a game that is no longer on the board. There are none if it cannot be reviewed."""
    return _query(marked("Reviewing an earlier game"), _review_quietly, game.rules, game.rows)


def _review_quietly(rules: Rules, history: History) -> Job[list[MoveReview]]:
    try:
        return (yield from review_job(rules, history))
    except InputError:
        return []


def _count(rules: Rules, history: History) -> Job[Census]:
    return _cut((yield from take_census(rules, history)), 1)


def _move(rules: Rules, rows: History, strategy: str, seed: int, possible_only: bool) -> Job[Move]:
    return next_move(rules, rows, strategy, seed, possible_only=possible_only)


def _survey(rules: Rules, history: History) -> Job[Knowledge]:
    known = yield from survey_job(rules, history)
    return replace(known, census=_cut(known.census, MAX_CODES_LISTED))


def _cut(census: Census, most: int) -> Census:
    codes = Dice(0).sample(census.codes, min(most, len(census.codes)))
    return replace(census, codes=tuple(sorted(codes)))
