"""Strategies that look one guess ahead. Each scores the sizes of the parts into which a guess
splits the remaining codes, largest first. The lowest score wins."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from pycore.jobs import Job
from pycore.mastermind.budget import Budget
from pycore.mastermind.codeset import CodeSet, all_codes
from pycore.mastermind.position import Choice, Position
from pycore.mastermind.rules import Code
from pycore.mastermind.tally import MAX_SIZES, Tally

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


def best_by(scoring: Scoring, position: Position) -> Job[Choice]:
    """The best score; among equals a code that is still possible; among those the lowest."""
    found = yield from partitions(position, Budget())
    best = min(found, key=lambda p: (scoring(p.sizes), not p.possible, found[p][0]))
    return Choice(found[best][0])


def partitions(position: Position, budget: Budget) -> Job[dict[Partition, list[Code]]]:
    """The guesses that tell anything, lowest first, by the partition that they make.

    Guesses that mirror a lower one may be left out.
    """
    secrets = CodeSet(position.rules, position.census.codes)
    guesses = secrets if position.possible_only else all_codes(position.rules)
    if len(secrets.codes) <= MAX_SIZES and position.history:
        by_sizes = yield from _all_at_once(secrets, guesses, budget)
    else:
        by_sizes = yield from _one_by_one(secrets, guesses.codes, position, budget)
    found: dict[Partition, list[Code]] = defaultdict(list)
    for sizes, alike in by_sizes.items():
        # Only a possible code leaves a secret out of the sizes: the one that it wins against.
        won = [1] * (len(secrets.codes) - sum(sizes))
        found[Partition((*sorted(filter(None, sizes), reverse=True), *won), bool(won))] += alike
        if budget.spend(2):
            yield budget.progress
    found.pop(Partition((len(secrets.codes),), False), None)
    return {partition: sorted(alike) for partition, alike in found.items()}


def _all_at_once(
    secrets: CodeSet, guesses: CodeSet, budget: Budget
) -> Job[dict[Sizes, list[Code]]]:
    tally = Tally(secrets, guesses)
    yield from tally.prepare(budget)
    by_sizes = defaultdict(list)
    for sizes, guess in zip(tally.sizes(), guesses.codes, strict=True):
        by_sizes[sizes].append(guess)
    return by_sizes


def _one_by_one(
    secrets: CodeSet, guesses: Iterable[Code], position: Position, budget: Budget
) -> Job[dict[Sizes, list[Code]]]:
    by_sizes = defaultdict(list)
    symmetry = position.symmetry
    for guess in guesses:
        steps = 1
        if symmetry.is_lowest(guess):
            by_sizes[tuple(secrets.sizes(guess))].append(guess)
            steps += secrets.steps
        if budget.spend(steps):
            yield budget.progress
    return by_sizes
