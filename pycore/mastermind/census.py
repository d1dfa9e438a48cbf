"""Which codes are still possible: all of them, or their number and an even sample.

A small board's codes are listed and filtered. On a large one they are found by constraint search.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.budget import Budget, OutOfBudgetError
from pycore.mastermind.codeset import MAX_LISTED, CodeSet, all_codes
from pycore.mastermind.constraints import fitting_blacks, fitting_hits
from pycore.mastermind.notation import checked_history
from pycore.mastermind.orders import Block, blocks_of, fitting_orders, random_block
from pycore.mastermind.rules import Code, History, Rules
from pycore.mastermind.sampler import Sampler
from pycore.mastermind.sums import Sums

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
    """Like `take_census`, for a history that was checked. Small boards are never sampled."""
    if not {feedback for _, feedback in history} <= set(rules.feedbacks()):
        return _NONE_LEFT
    # A row with many blacks rules out the most codes, so it goes first.
    rows = sorted(dict.fromkeys(history), key=lambda row: -row.feedback.black)
    with suppress(OutOfBudgetError):
        if rules.size <= MAX_LISTED:
            return (yield from _list_codes(all_codes(rules), rows, budget))
        if rows:
            return (yield from _search_codes(rules, rows, dice, budget, sample_size))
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


def _search_codes(
    rules: Rules, rows: History, dice: Dice, budget: Budget, sample_size: int
) -> Job[Census]:
    """The colours first, from the hits; then their order, from the blacks."""
    palettes = yield from fitting_hits(rules, rows, budget)
    blocks = list(islice(chain.from_iterable(map(blocks_of, palettes)), _MOST_BLOCKS + 1))
    if len(blocks) <= _MOST_BLOCKS:
        return (yield from _count_blocks(blocks, rows, dice, budget, sample_size))
    census = yield from _draw_blocks(rules, palettes, rows, dice, budget, sample_size)
    if census.codes:
        return census
    return (yield from _blacks_first(rules, palettes, rows, budget))


def _count_blocks(
    blocks: Sequence[Block], rows: History, dice: Dice, budget: Budget, sample_size: int
) -> Job[Census]:
    sampler = Sampler(sample_size, dice)
    count = done = 0
    with suppress(OutOfBudgetError):
        for block in dice.shuffled(blocks):
            batches = yield from fitting_orders(block, rows, budget)
            sampler.add(batches, 1)
            count, done = count + sum(map(len, batches)), done + 1
    codes = yield from sampler.codes()
    return Census(count * len(blocks) // max(done, 1), done == len(blocks), codes)


def _draw_blocks(
    rules: Rules, palettes: Sums, rows: History, dice: Dice, budget: Budget, sample_size: int
) -> Job[Census]:
    """Draws blocks by their size. The share of each that fits tells the share of all."""
    sampler = Sampler(sample_size, dice)
    draws = fitting = 0
    reserve = budget.left / 2
    while budget.left > reserve and min(draws, fitting) < sample_size / 4:
        if budget.spend(3 * rules.colours):
            yield budget.progress
        batches = yield from fitting_orders(random_block(palettes.draw(dice), dice), rows, budget)
        if batches:
            sampler.add(batches, batches[0].share)
        draws, fitting = draws + 1, fitting + sum(map(len, batches))
    codes = yield from sampler.codes()
    count = round(sampler.weight / max(draws, 1) * palettes.weight * math.factorial(rules.pegs))
    return Census(max(count, len(codes)), False, codes)


def _blacks_first(rules: Rules, palettes: Sums, rows: History, budget: Budget) -> Job[Census]:
    """The other way round, for rows whose blacks tell more than their hits."""
    counts = yield from palettes.values(budget)
    colours = [colour for colour in range(rules.colours) if max(counts[colour])]
    candidates = yield from fitting_blacks(rules, rows, colours, budget)
    codes, done = [], 0
    with suppress(OutOfBudgetError):
        for code in candidates:
            allowed = rules.repeats or len(set(code)) == rules.pegs
            if allowed and all(rules.score(code, guess) == feedback for guess, feedback in rows):
                codes.append(code)
            done += 1
            if budget.spend(2 * rules.pegs):
                yield budget.progress
    count = len(codes) * int(candidates.weight) // max(done, 1)
    return Census(count, done == candidates.weight, sorted(codes))
