"""The exact search: branch and bound over sets of secrets.

The total of a set is the number of guesses that its secrets take together. With a given first
guess that is one for each secret, plus the totals of the parts. A guess is dropped as soon as
lower bounds for its parts, called floors, show that it cannot beat the best so far.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pycore.budget import Budget
from pycore.jobs import Job
from pycore.mastermind.codes.bitsets import members
from pycore.mastermind.codes.codeset import CodeSet, all_codes
from pycore.mastermind.codes.symmetry import Symmetry
from pycore.mastermind.exact.tally import Ranks, Tally
from pycore.mastermind.rules import Code, Rules

NEVER = math.inf


class Plan(NamedTuple):
    """A first guess, with the total and the longest game of the best play that follows."""

    guess: Code
    total: int
    worst: int


class ExactSearch:
    """Sets are bit sets of `secrets`. NEVER stands for no limit on the tries, and for the total
    of a set that cannot be solved within them. With `any_total`, the search only finds out
    whether the tries are enough, and settles for the first play that it finds."""

    def __init__(
        self,
        rules: Rules,
        codes: Sequence[Code],
        budget: Budget,
        *,
        possible_only: bool = False,
        any_total: bool = False,
    ) -> None:
        self.budget, self.possible_only, self.any_total = budget, possible_only, any_total
        self.secrets = CodeSet(rules, codes)
        self.guesses = self.secrets if possible_only else all_codes(rules)
        self.tally = Tally(self.secrets, self.guesses)
        self.leader: Plan | None = None
        self._alike = rules.first_colours
        self._floors: dict[float, dict[int, float]] = defaultdict(dict)
        self._best: dict[float, dict[int, Code]] = defaultdict(dict)
        self._splits: dict[Code, list[int]] = {}

    def plan_job(
        self, symmetry: Symmetry, tries: float, favourites: Sequence[Code] = ()
    ) -> Job[Plan]:
        """The best play for all secrets within the tries or, if there is none, with no limit.

        The favourites are searched first. The best plan so far is kept as `leader`.
        """
        yield from self.tally.prepare_job(self.budget)
        everything, branches = self.secrets.everything, len(self.tally.feedbacks)
        for limit in (NEVER, tries):
            cutoff = NEVER
            for guess in favourites:
                total = yield from self._total_after(
                    guess, everything, symmetry, limit, cutoff, branches
                )
                if total < cutoff:
                    cutoff = self._lead(guess, total, limit)
            total = yield from self.total_job(everything, symmetry, limit, cutoff)
            if total < cutoff:
                self._lead(self._guess(everything, limit), total, limit)
            if self.leader and self.leader.worst <= tries:
                break
        assert self.leader
        return self.leader

    def total_job(self, subset: int, symmetry: Symmetry, tries: float, cutoff: float) -> Job[float]:
        """The least total of a set if it is below `cutoff`, and otherwise a floor that is not."""
        size = subset.bit_count()
        if size <= 2:
            return 2 * size - 1 if size <= tries else NEVER
        floors, best = self._floors[tries], self._best[tries]
        if subset in best:
            return floors[subset]
        ranks, branches = self.tally.floors(subset, self.possible_only)
        if self.budget.spend(self.tally.steps(size)):
            yield self.budget.progress
        for floor, guess in self._candidates(subset, ranks):
            if floor >= cutoff or floor > tries * size:
                break
            if self.budget.spend(symmetry.steps):
                yield self.budget.progress
            if symmetry.trivial or symmetry.is_lowest(guess):
                total = yield from self._total_after(
                    guess, subset, symmetry, tries, cutoff, branches
                )
                if total < cutoff:
                    cutoff, best[subset] = total, guess
                    if self.any_total:
                        break
        floors[subset] = cutoff
        return cutoff

    def _total_after(
        self,
        guess: Code,
        subset: int,
        symmetry: Symmetry,
        tries: float,
        cutoff: float,
        branches: int,
    ) -> Job[float]:
        """`total_job` with this first guess. No guess makes more losing parts than `branches`."""
        parts = self._parts(guess, subset)
        if self.budget.spend(5 + len(parts)):
            yield self.budget.progress
        if parts == [subset]:
            return NEVER
        parts.sort(key=int.bit_count, reverse=True)
        known = self._floors[tries - 1]
        ideal = _ideal_totals(branches, tries - 1, len(self.secrets.codes))
        floors = [known.get(part) or ideal[part.bit_count()] for part in parts]
        total = subset.bit_count() + sum(floors)
        # Sharper floors for all parts come first: they usually spare the search of any of them.
        for at, part in enumerate(parts):
            if total < cutoff and part not in known and part.bit_count() > 2:
                if self.budget.spend(self.tally.steps(part.bit_count())):
                    yield self.budget.progress
                ranks, _ = self.tally.floors(part, self.possible_only)
                known[part] = floor = max(floors[at], next(ranks)[0])
                total, floors[at] = total + floor - floors[at], floor
        if total < cutoff:
            symmetry = symmetry.after(guess)
        for part, floor in zip(parts, floors, strict=True):
            if total >= cutoff:
                break
            others = total - floor
            total = others + (yield from self.total_job(part, symmetry, tries - 1, cutoff - others))
        return total

    def _parts(self, guess: Code, subset: int) -> list[int]:
        if guess not in self._splits:
            self._splits[guess] = self.secrets.losing_parts(guess)
            self.budget.spent += self.secrets.steps
        return [part for whole in self._splits[guess] if (part := whole & subset)]

    def _lead(self, guess: Code, total: float, tries: float) -> float:
        self.leader = Plan(guess, int(total), self._worst(guess, self.secrets.everything, tries))
        return total

    def _guess(self, subset: int, tries: float) -> Code:
        return self._best[tries].get(subset) or self.secrets.codes[next(members(subset))]

    def _worst(self, guess: Code, subset: int, tries: float) -> int:
        parts = self._parts(guess, subset)
        below = (self._worst(self._guess(part, tries - 1), part, tries - 1) for part in parts)
        return 1 + max(below, default=0)

    def _candidates(self, subset: int, ranks: Ranks) -> Iterator[tuple[int, Code]]:
        """Colours that no secret holds are all alike, so guesses need only one of them."""
        useful = self.guesses.everything
        if self.secrets.rules.repeats:
            held = self.secrets.more_than
            for colour in [colour for colour in self._alike if not held[colour][0] & subset][1:]:
                useful &= ~self.guesses.more_than[colour][0]
        for floor, guesses in ranks:
            for index in members(guesses & useful):
                yield floor, self.guesses.codes[index]


@lru_cache(maxsize=100)
def _ideal_totals(branches: int, tries: float, largest: int) -> list[float]:
    """Totals by size, if every guess could win and also split the rest into `branches` parts."""
    totals: list[float] = [0]
    depth, room = 1, 1
    while len(totals) <= largest:
        for _ in range(min(room, largest)):
            totals.append(totals[-1] + (depth if depth <= tries else NEVER))
        depth, room = depth + 1, room * branches
    return totals
