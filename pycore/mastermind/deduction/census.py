"""Which codes are still possible: all of them, or their number and an even sample.

A small board's codes are listed and filtered. On a large one they are found by constraint search.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from pycore.budget import Budget, OutOfBudgetError
from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import MAX_LISTED, CodeSet, all_codes
from pycore.mastermind.deduction.constraints import fitting_blacks, fitting_hits
from pycore.mastermind.deduction.orders import Block, blocks_of, fitting_orders, random_block
from pycore.mastermind.deduction.sampler import Sampler
from pycore.mastermind.deduction.sums import Sums
from pycore.mastermind.rules import Code, History, Rules, checked_history

_SAMPLE_SIZE = 2000

_STEPS = 550_000
_STEPS_FOR_MANY_COLOURS = 4_000_000
_MOST_BLOCKS = 3000  # With more, the codes are estimated and not counted.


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


_NONE_LEFT = Census(0, True, [])
UNDECIDED = Census(0, False, [])


def take_census(rules: Rules, history: History = ()) -> Job[Census]:
    """The codes that fit all rows of a history."""
    rows = checked_history(rules, history)
    return count_codes(rules, rows, Dice(0), census_budget(rules), _SAMPLE_SIZE)


def census_budget(rules: Rules) -> Budget:
    return Budget(_STEPS if rules.colours <= 12 else _STEPS_FOR_MANY_COLOURS)


def count_codes(
    rules: Rules, history: History, dice: Dice, budget: Budget, sample_size: int = _SAMPLE_SIZE
) -> Job[Census]:
    """Like `take_census`, for a history that was checked. Small boards are never sampled.

    For a sample of one, the search ends at the first code, and the count is a rough one.
    """
    if not {feedback for _, feedback in history} <= set(rules.feedbacks()):
        return _NONE_LEFT
    # A row with many blacks rules out the most codes, so it goes first.
    rows = sorted(dict.fromkeys(history), key=lambda row: -row.feedback.black)
    with suppress(OutOfBudgetError):
        if rules.size <= MAX_LISTED:
            return (yield from _list_codes(all_codes(rules), rows, budget))
        if rows:
            return (yield from _Search(rules, rows, dice, budget, sample_size).run())
        codes = sorted({rules.random_code(dice) for _ in range(sample_size)})
        return Census(rules.size, True, codes)
    return UNDECIDED


def _list_codes(board: CodeSet, rows: History, budget: Budget) -> Job[Census]:
    subset = board.everything
    for guess, feedback in rows:
        if subset:
            subset &= board.split(guess).get(feedback, 0)
            if budget.spend(board.steps):
                yield budget.progress
    return Census(subset.bit_count(), True, board.listed(subset))


class _Search:
    """The colours first, from the hits; then their order, from the blacks."""

    def __init__(self, rules: Rules, rows: History, dice: Dice, budget: Budget, size: int) -> None:
        self.rules, self.rows, self.dice, self.budget = rules, rows, dice, budget
        self.sampler = Sampler(size, dice)

    def run(self) -> Job[Census]:
        palettes = yield from fitting_hits(self.rules, self.rows, self.budget)
        blocks = list(islice(chain.from_iterable(map(blocks_of, palettes)), _MOST_BLOCKS + 1))
        if len(blocks) <= _MOST_BLOCKS:
            return (yield from self._count_blocks(blocks))
        census = yield from self._draw_blocks(palettes)
        return census if census.codes else (yield from self._blacks_first(palettes))

    def _count_blocks(self, blocks: Sequence[Block]) -> Job[Census]:
        count = done = 0
        with suppress(OutOfBudgetError):
            for block in self.dice.shuffled(blocks):
                batches = yield from fitting_orders(block, self.rows, self.budget)
                self.sampler.add(batches, 1)
                count, done = count + sum(map(len, batches)), done + 1
                if count and self.sampler.size == 1:
                    break
        codes = yield from self.sampler.codes()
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
            batches = yield from fitting_orders(block, self.rows, budget)
            if batches:
                sampler.add(batches, batches[0].share)
            draws, fitting = draws + 1, fitting + sum(map(len, batches))
        codes = yield from sampler.codes()
        share = sampler.weight / max(draws, 1)
        count = round(share * palettes.weight * math.factorial(self.rules.pegs))
        return Census(max(count, len(codes)), False, codes)

    def _blacks_first(self, palettes: Sums) -> Job[Census]:
        """The other way round, for rows whose blacks tell more than their hits."""
        rules, rows, budget = self.rules, self.rows, self.budget
        counts = yield from palettes.values(budget)
        colours = [colour for colour in range(rules.colours) if max(counts[colour])]
        candidates = yield from fitting_blacks(rules, rows, colours, budget)
        codes, done = [], 0
        with suppress(OutOfBudgetError):
            for code in candidates:
                allowed = rules.repeats or len(set(code)) == rules.pegs
                if allowed and all(
                    rules.score_unchecked(code, guess) == given for guess, given in rows
                ):
                    codes.append(code)
                done += 1
                if budget.spend(2 * rules.pegs):
                    yield budget.progress
        count = len(codes) * int(candidates.weight) // max(done, 1)
        return Census(count, done == candidates.weight, sorted(codes))
