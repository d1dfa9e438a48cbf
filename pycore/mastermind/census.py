"""Which codes are still possible: all of them, or their number and an even sample."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.budget import Budget, OutOfBudgetError
from pycore.mastermind.codeset import MAX_LISTED, all_codes
from pycore.mastermind.notation import checked_history
from pycore.mastermind.orders import Batch, blacks_add_up, blocks_of, fitting_orders, random_block
from pycore.mastermind.palettes import Palettes, find_palettes
from pycore.mastermind.rules import Code, History, Rules

SAMPLE_SIZE = 2000

_STEPS = 550_000
_STEPS_FOR_MANY_COLOURS = 4_000_000
_STEPS_FOR_BLACKS = 20_000
_MOST_BLOCKS_COUNTED = 3000
_BLOCKS_DRAWN = 600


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
_UNDECIDED = Census(0, False, [])


def take_census(rules: Rules, history: History = ()) -> Job[Census]:
    """The codes that fit all rows of a history."""
    return count_codes(rules, checked_history(rules, history), Dice(0), census_budget(rules))


def census_budget(rules: Rules) -> Budget:
    return Budget(_STEPS if rules.colours <= 12 else _STEPS_FOR_MANY_COLOURS)


def count_codes(
    rules: Rules, history: History, dice: Dice, budget: Budget, sample_size: int = SAMPLE_SIZE
) -> Job[Census]:
    if rules.size <= MAX_LISTED:
        board = all_codes(rules)
        codes = board.listed(board.fitting(history))
        return Census(len(codes), True, codes)
    if not history:
        return Census(
            rules.size, True, sorted({rules.random_code(dice) for _ in range(sample_size)})
        )
    if any(min(feedback) < 0 or sum(feedback) > rules.pegs for _, feedback in history):
        return _NONE_LEFT
    # A row with many blacks rules out the most orders, so it goes first.
    rows = sorted(dict.fromkeys(history), key=lambda row: -row.feedback.black)
    try:
        palettes = yield from find_palettes(rules, rows, budget)
    except OutOfBudgetError:
        return _UNDECIDED
    if not palettes.codes:
        return _NONE_LEFT
    blocks = list(islice(chain.from_iterable(map(blocks_of, palettes)), _MOST_BLOCKS_COUNTED + 1))
    if len(blocks) > _MOST_BLOCKS_COUNTED:
        return (yield from _estimate(rules, rows, palettes, dice, budget, sample_size))
    found: list[Batch] = []
    done = 0
    with suppress(OutOfBudgetError):
        for block in dice.shuffled(blocks):
            found += yield from fitting_orders(block, rows, budget)
            done += 1
    count = sum(map(len, found)) * len(blocks) // max(done, 1)
    return Census(count, done == len(blocks), _sample(found, [1] * len(found), sample_size, dice))


def _estimate(
    rules: Rules, rows: History, palettes: Palettes, dice: Dice, budget: Budget, sample_size: int
) -> Job[Census]:
    """Draws blocks by their size. The share of each that fits tells the share of all."""
    with suppress(OutOfBudgetError):
        if not (yield from blacks_add_up(rules, rows, Budget(_STEPS_FOR_BLACKS))):
            return _NONE_LEFT
    draws = Counter()  # type: ignore[var-annotated]
    found = {}
    fitting = 0
    with suppress(OutOfBudgetError):
        while draws.total() < min(_BLOCKS_DRAWN, 20 * sample_size) or not fitting:
            if budget.spend(3 * rules.colours):
                yield budget.progress
            block = random_block(palettes.draw(dice), dice)
            if block not in found:
                found[block] = yield from fitting_orders(block, rows, budget)
                fitting += len(found[block])
            draws[block] += 1
    batches = [batch for block in found for batch in found[block]]
    weights = [batch.share * draws[block] for block in found for batch in found[block]]
    share = sum(len(b) * w for b, w in zip(batches, weights, strict=True)) / max(draws.total(), 1)
    count = max(round(palettes.codes * share), sum(map(len, batches)))
    return Census(count, False, _sample(batches, weights, sample_size, dice))


def _sample(
    batches: Sequence[Batch], weights: Sequence[float], size: int, dice: Dice
) -> list[Code]:
    """Codes at even distances along the batches, where a code is as long as its batch's weight."""
    if sum(map(len, batches)) <= size:
        return sorted(chain.from_iterable(batches))
    weighted = list(zip(batches, weights, strict=True))
    stride = sum(len(batch) * weight for batch, weight in weighted) / size
    codes, position = set(), dice.random() * stride
    for batch, weight in weighted:
        length = len(batch)
        while (rank := int(position / weight)) < length:
            codes.add(batch[rank])
            position += stride
        position -= length * weight
    return sorted(codes)
