"""Which codes are still possible: all of them, or their number and an even sample.

A small board's codes are listed and filtered. On a large one they are found by constraint search.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from pycore.budget import Budget, OutOfBudgetError
from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import CodeSet, all_codes
from pycore.mastermind.deduction import constraints, countup, marked
from pycore.mastermind.deduction.constraints import fitting_blacks_job, fitting_hits_job
from pycore.mastermind.deduction.orders import Block, blocks_of, fitting_orders_job, random_block
from pycore.mastermind.deduction.sampler import Sampler
from pycore.mastermind.deduction.sums import Sums
from pycore.mastermind.feedback import Feedback, Marks
from pycore.mastermind.limits import DEFAULT_LIMITS, Limits
from pycore.mastermind.rules import Code, History, Row, Rules, checked_history


@dataclass(frozen=True)
class Census:
    """`count` codes remain, which is an estimate unless `exact`. `codes` is in rising order."""

    count: int
    exact: bool
    codes: Sequence[Code]

    @property
    def complete(self) -> bool:
        """Whether `codes` holds every remaining code, and not just a sample."""
        return self.exact and self.count == len(self.codes)

    @property
    def undecided(self) -> bool:
        """Whether the budget ran out before a code or a contradiction was found."""
        return not self.exact and not self.codes


UNDECIDED = Census(0, exact=False, codes=[])

_NO_COLOUR = -1


def take_census(
    rules: Rules, history: History = (), *, limits: Limits = DEFAULT_LIMITS
) -> Job[Census]:
    """The codes that fit all rows of a history."""
    return count_job(rules, checked_history(rules, history), Dice(0), limits)


def count_job(
    rules: Rules, history: History, dice: Dice, limits: Limits, budget: Budget | None = None
) -> Job[Census]:
    """Like `take_census`, for a history that was checked. Small boards are never sampled.

    For a sample of one, the search ends at the first code, and the count is a rough one.
    """
    budget = budget or limits.census_budget(rules)
    if not all(rules.can_give(feedback) for _, feedback in history):
        return Census(0, exact=True, codes=[])
    # A row with many blacks rules out the most codes, so it goes first.
    rows = sorted(dict.fromkeys(history), key=lambda row: -row.feedback.black)
    with suppress(OutOfBudgetError):
        if rules.size <= limits.max_listed:
            return (yield from _list_codes(all_codes(rules), rows, budget))
        if rows:
            return (yield from search_for(rules).census_job(rules, rows, dice, budget, limits))
        codes = sorted({rules.random_code(dice) for _ in range(limits.sample_size)})
        return Census(rules.size, exact=True, codes=codes)
    return UNDECIDED


def _list_codes(board: CodeSet, rows: History, budget: Budget) -> Job[Census]:
    subset = board.everything
    for guess, feedback in rows:
        if subset:
            subset &= board.giving(guess, feedback)
            if budget.spend(board.row_steps):
                yield budget.progress
    return Census(subset.bit_count(), exact=True, codes=board.listed(subset))


class _ConstraintSearch:
    """The colours first, from the hits; then their order, from the blacks."""

    def __init__(
        self, rules: Rules, rows: History, dice: Dice, budget: Budget, limits: Limits
    ) -> None:
        self.rules, self.rows, self.dice, self.budget = rules, rows, dice, budget
        self.sampler, self.max_blocks = Sampler(limits.sample_size, dice), limits.max_blocks
        # No leading zero is like a guess of only that peg, which got no black.
        zero = Row((0, *[_NO_COLOUR] * (rules.pegs - 1)), Feedback(0, 0))
        self.black_rows = rows if rules.leading_zero else [*rows, zero]

    def run(self) -> Job[Census]:
        palettes = yield from fitting_hits_job(self.rules, self.rows, self.budget)
        blocks = list(islice(chain.from_iterable(map(blocks_of, palettes)), self.max_blocks + 1))
        if len(blocks) <= self.max_blocks:
            return (yield from self._count_blocks(blocks))
        census = yield from self._draw_blocks(palettes)
        return census if census.codes else (yield from self._blacks_first(palettes))

    def _count_blocks(self, blocks: Sequence[Block]) -> Job[Census]:
        count = done = 0
        with suppress(OutOfBudgetError):
            for block in self.dice.shuffled(blocks):
                batches = yield from fitting_orders_job(block, self.black_rows, self.budget)
                self.sampler.add(batches, 1)
                count, done = count + sum(map(len, batches)), done + 1
                if count and self.sampler.size == 1:
                    break
        codes = yield from self.sampler.codes_job()
        return Census(count * len(blocks) // max(done, 1), done == len(blocks), codes)

    def _draw_blocks(self, palettes: Sums) -> Job[Census]:
        """Draws blocks by their size. The share of each that fits tells the share of all."""
        budget, sampler = self.budget, self.sampler
        draws = fitting = 0
        reserve = budget.left / 2
        while budget.left > reserve and min(draws, fitting) < sampler.size / 4:
            if budget.spend(3 * self.rules.colours):
                yield budget.progress
            block = random_block(palettes.draw(self.dice), self.dice)
            batches = yield from fitting_orders_job(block, self.black_rows, budget)
            if batches:
                sampler.add(batches, batches[0].share)
            draws, fitting = draws + 1, fitting + sum(map(len, batches))
        codes = yield from sampler.codes_job()
        share = sampler.weight / max(draws, 1)
        count = round(share * palettes.weight * math.factorial(self.rules.pegs))
        return Census(max(count, len(codes)), exact=False, codes=codes)

    def _blacks_first(self, palettes: Sums) -> Job[Census]:
        """The other way round, for rows whose blacks tell more than their hits."""
        rules, rows, budget = self.rules, self.rows, self.budget
        counts = yield from palettes.values_job(budget)
        colours = [colour for colour in range(rules.colours) if max(counts[colour])]
        candidates = yield from fitting_blacks_job(rules, rows, colours, budget)
        codes, done = [], 0
        with suppress(OutOfBudgetError):
            for code in candidates:
                if rules.allows(code) and all(
                    rules.score_unchecked(code, guess) == given for guess, given in rows
                ):
                    codes.append(code)
                done += 1
                if budget.spend(2 * rules.pegs):
                    yield budget.progress
        count = len(codes) * int(candidates.weight) // max(done, 1)
        return Census(count, done == candidates.weight, sorted(codes))


def _marked_job(
    rules: Rules, rows: History, dice: Dice, budget: Budget, limits: Limits
) -> Job[Census]:
    fitting = marked.MarkedCodes(rules, rows)
    codes = yield from fitting.sample_job(limits.sample_size, dice, budget)
    return Census(fitting.count, exact=True, codes=codes)


class CodeSearch(NamedTuple):
    """What can be found out, under one kind of feedback, without listing the codes."""

    census_job: Callable[[Rules, History, Dice, Budget, Limits], Job[Census]]
    # The first code that fits from this one on, wrapping round after the last.
    count_up_job: Callable[[Rules, History, Code, Limits], Job[Code | None]]
    # For each colour, bounds on its number of pegs.
    ranges_job: Callable[[Rules, History], Job[list[tuple[int, int]]]]
    can_be_filled: Callable[[Rules, Row, Sequence[int | None]], bool]
    # Codes that nearly fit a row, where feedbacks are so many that a sample would miss them.
    near_codes_job: Callable[[Rules, History, Row], Job[list[Code]]] | None = None


_SEARCHES = {
    Feedback: CodeSearch(
        lambda *position: _ConstraintSearch(*position).run(),
        countup.count_up_job,
        constraints.ranges_job,
        constraints.can_be_filled,
    ),
    Marks: CodeSearch(
        _marked_job,
        marked.count_up_job,
        marked.ranges_job,
        marked.can_be_filled,
        marked.near_codes_job,
    ),
}


def search_for(rules: Rules) -> CodeSearch:
    return _SEARCHES[rules.feedback_type]
