"""What the pages ask of the solver. A question is a value, so its answer can be kept."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.language import marked
from pycore.mastermind import (
    Census,
    Code,
    Diagnosis,
    Feedback,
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
from web.views.mastermind.game import Game

T = TypeVar("T", covariant=True)

MOST_CODES_LISTED = 2400

# Up to the classic board, an answer takes less time than starting the worker would.
_MOST_CODES_WITHOUT_WORKER = Rules().size


@dataclass(frozen=True)
class Question(Generic[T]):
    """`job(rules, *details)` answers it. `label` is untranslated."""

    label: str
    job: Callable[..., Job[T]]
    rules: Rules
    details: tuple[Hashable, ...]
    long: bool = False

    @property
    def needs_worker(self) -> bool:
        return self.long or self.rules.size > _MOST_CODES_WITHOUT_WORKER


def count(game: Game, rows: int | None = None) -> Question[Census]:
    """How many codes the first rows leave, or all rows, with one such code."""
    return Question(marked("Counting the codes"), _count, game.rules, (game.rows[:rows],))


def knowledge(game: Game) -> Question[Knowledge]:
    return Question(marked("Working out what is certain"), _survey, game.rules, (game.rows,))


def diagnosis(game: Game) -> Question[Diagnosis | None]:
    return Question(marked("Looking for the rows at fault"), diagnose, game.rules, (game.rows,))


def move(game: Game, strategy: str, seed: int, possible_only: bool = False) -> Question[Move]:
    details = game.rows, strategy, seed, possible_only
    return Question(marked("Looking for a guess"), _move, game.rules, details)


def dodge(game: Game, guess: Code) -> Question[Feedback]:
    label = marked("The code maker is thinking")
    return Question(label, evasive_feedback_job, game.rules, (game.rows, guess))


def verdicts(game: Game) -> Question[list[MoveReview]]:
    return Question(marked("Reviewing the game"), review_job, game.rules, (game.rows,))


def _count(rules: Rules, history: History) -> Job[Census]:
    return _cut((yield from take_census(rules, history)), 1)


def _move(rules: Rules, rows: History, strategy: str, seed: int, possible_only: bool) -> Job[Move]:
    return next_move(rules, rows, strategy, seed, possible_only=possible_only)


def _survey(rules: Rules, history: History) -> Job[Knowledge]:
    known = yield from survey_job(rules, history)
    return replace(known, census=_cut(known.census, MOST_CODES_LISTED))


def _cut(census: Census, most: int) -> Census:
    codes = Dice(0).sample(census.codes, min(most, len(census.codes)))
    return replace(census, codes=tuple(sorted(codes)))
