"""A game looked at afterwards: what each move gave away, and what its feedback gave for free."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from pycore.jobs import Job, stage
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.deduction.census import Census
from pycore.mastermind.limits import DEFAULT_LIMITS, Limits
from pycore.mastermind.rules import Code, History, Row, Rules, checked_history
from pycore.mastermind.strategies.estimate import expected_guesses
from pycore.mastermind.strategies.optimal import optimal_job
from pycore.mastermind.strategies.position import Choice, Position, decided_position_job

if TYPE_CHECKING:
    from pycore.mastermind.analysis.reasons import Weakness

# The least losses of an inaccurate move and of a mistake, in guesses.
_INACCURATE, _MISTAKE = 0.1, 0.3


@dataclass(frozen=True)
class MoveReview:
    """`before` and `after` are numbers of codes, which are estimates unless `counted`.

    `expected` is the mean number of guesses from this one on, with the best play after it, and
    `best_expected` is the same for the `best` guess. Both are estimates unless `proven`. `luck` is
    the number of guesses that the feedback saved, against the average feedback for this guess.

    A won game's length is the first `best_expected`, plus every `loss`, minus all `luck`.
    Only an inaccurate move or a mistake has a `weakness`.
    """

    row: Row
    before: int
    after: int
    counted: bool
    expected: float
    best: Code
    best_expected: float
    proven: bool
    luck: float
    weakness: "Weakness | None" = None

    @property
    def loss(self) -> float:
        """The guesses that this move gives away on average."""
        return self.expected - self.best_expected

    @property
    def grade(self) -> Literal["best", "good", "inaccurate", "mistake"]:
        if self.best == self.row.guess:
            return "best"
        if self.loss < _INACCURATE:
            return "good"
        return "inaccurate" if self.loss < _MISTAKE else "mistake"


def review_job(
    rules: Rules, history: History, limits: Limits = DEFAULT_LIMITS
) -> Job[list[MoveReview]]:
    """Each move against the best one, as if there were no limit on the tries."""
    history = checked_history(rules, history)
    rules = replace(rules, tries=None)
    positions = []
    for played in range(len(history) + 1):
        job = decided_position_job(rules, history[:played], limits)
        positions.append((yield from stage(job, 0, 0)))
        yield 0
    last = yield from stage(optimal_job(positions[-1]), 0, 0)
    to_go = last.expected
    reviews: list[MoveReview] = []
    for index, row in reversed(list(enumerate(history))):
        start, end = len(reviews) / len(history), (len(reviews) + 1) / len(history)
        played_choice, best = yield from stage(_compare(positions[index], row.guess), start, end)
        before, after = positions[index].census, positions[index + 1].census
        reviews.append(
            MoveReview(
                row=row,
                before=before.count,
                after=after.count if after.exact else min(after.count, before.count),
                counted=before.exact and after.exact,
                expected=played_choice.expected,
                best=best.guess,
                best_expected=best.expected,
                proven=played_choice.proven and best.proven,
                luck=played_choice.expected - 1 - (0 if row.feedback == rules.win else to_go),
                weakness=_weakness(positions[index], played_choice, best),
            )
        )
        to_go = best.expected
        yield end
    return reviews[::-1]


def _weakness(position: Position, played: Choice, best: Choice) -> "Weakness | None":
    if played.expected - best.expected < _INACCURATE:
        return None
    # The puzzles' reasoning is too large to load with the solver.
    from pycore.mastermind.analysis.reasons import weakness

    return weakness(position, played.guess, best.guess)


def _compare(position: Position, guess: Code) -> Job[tuple[Choice, Choice]]:
    """The played guess and the best one, valued by the same measure."""
    best = yield from optimal_job(position)
    if best.proven:
        played = yield from _played_out(position, guess)
    else:
        played, best = _estimated(position, guess), _estimated(position, best.guess)
    if played.expected < best.expected + 1e-9:
        return played, played
    return played, best


def _played_out(position: Position, guess: Code) -> Job[Choice]:
    """A guess valued by the best play after each feedback that it can get."""
    secrets = CodeSet(position.rules, position.census.codes)
    total, proven = 0.0, True
    for feedback, part in secrets.split(guess).items():
        if feedback != position.rules.win:
            codes = secrets.listed(part)
            rows = [*position.history, Row(guess, feedback)]
            census = Census(len(codes), exact=True, codes=codes)
            reply = yield from optimal_job(replace(position, history=rows, census=census))
            total += len(codes) * reply.expected
            proven &= reply.proven
    return Choice(guess, proven=proven, expected=1 + total / len(secrets.codes))


def _estimated(position: Position, guess: Code) -> Choice:
    sizes = CodeSet(position.rules, position.census.codes).sizes(guess)
    return Choice(guess, expected=expected_guesses(position.rules, position.census, sizes))
