"""Strategies that look one guess ahead. Each scores the sizes of the parts into which a guess
splits the remaining codes, largest first. The lowest score wins."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from pycore.budget import Budget
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import CodeSet, all_codes
from pycore.mastermind.codes.symmetry import Symmetry
from pycore.mastermind.exact.tally import MAX_SIZES, Tally, fits_memory
from pycore.mastermind.rules import Code
from pycore.mastermind.strategies.position import Choice, Position

Sizes: TypeAlias = tuple[int, ...]
Scoring: TypeAlias = Callable[[Sizes], float]


def simple(sizes: Sizes) -> float:
    """Every guess is as good as any other, so the lowest possible code is played."""
    return 0


def knuth(sizes: Sizes) -> float:
    return max(sizes)


def expected_size(sizes: Sizes) -> float:
    return sum(size * size for size in sizes)


def entropy(sizes: Sizes) -> float:
    # Rounding lets equal entropies tie, whatever a machine's logarithm does in its last digit.
    return round(math.fsum(size * math.log2(size) for size in sizes), 6)


def most_parts(sizes: Sizes) -> float:
    return -len(sizes)


class Partition(NamedTuple):
    """What a guess does to the remaining codes. If it is possible, one part of size 1 is a win."""

    sizes: Sizes
    possible: bool


def best_by_job(scoring: Scoring, position: Position) -> Job[Choice]:
    """The best score; among equals a code that is still possible; among those the lowest."""
    if position.census.count == 1:
        return Choice(position.census.codes[0])
    found = yield from partitions_job(position, Budget())
    return Choice(found[min(found, key=lambda p: (scoring(p.sizes), not p.possible, found[p]))])


def partitions_job(position: Position, budget: Budget) -> Job[dict[Partition, Code]]:
    """Each partition that tells anything, with the lowest guess that makes it."""
    secrets = CodeSet(position.rules, position.census.codes)
    guesses = secrets if position.possible_only else all_codes(position.rules)
    if len(secrets.codes) <= MAX_SIZES and fits_memory(position.rules, len(secrets.codes)):
        by_sizes = yield from _all_at_once(secrets, guesses, budget)
    else:
        by_sizes = yield from _one_by_one(secrets, guesses, position.symmetry, budget)
    found: dict[Partition, Code] = {}
    for sizes, guess in by_sizes.items():
        # Only a possible code leaves a secret out of the sizes: the one that it wins against.
        won = [1] * (len(secrets.codes) - sum(sizes))
        ordered = (*sorted(filter(None, sizes), reverse=True), *won)
        found.setdefault(Partition(ordered, bool(won)), guess)
        if budget.spend(2 + len(sizes) // 8):
            yield budget.progress
    found.pop(Partition((len(secrets.codes),), possible=False), None)
    return found


def _all_at_once(secrets: CodeSet, guesses: CodeSet, budget: Budget) -> Job[dict[Sizes, Code]]:
    tally = Tally(secrets, guesses)
    yield from tally.prepare_job(budget)
    by_sizes: dict[Sizes, Code] = {}
    for sizes, guess in zip(tally.sizes(), guesses.codes, strict=True):
        by_sizes.setdefault(sizes, guess)
        if budget.spend(1 + len(sizes) // 100):
            yield budget.progress
    return by_sizes


def _one_by_one(
    secrets: CodeSet, guesses: CodeSet, symmetry: Symmetry, budget: Budget
) -> Job[dict[Sizes, Code]]:
    by_sizes: dict[Sizes, Code] = {}
    for guess in guesses.codes:
        steps = symmetry.steps
        if symmetry.is_lowest(guess):
            by_sizes.setdefault(tuple(secrets.sizes(guess)), guess)
            steps += secrets.steps
        if budget.spend(steps):
            yield budget.progress
    return by_sizes
