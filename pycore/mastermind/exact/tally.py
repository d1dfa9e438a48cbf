"""How every guess splits a set of secrets, found for all guesses at once.

A secret's row has a lane for each pair of a feedback and a guess, which is set if the secret gives
that feedback to that guess. Counting over the rows of some secrets gives the size of every part
of every guess. The winning feedback has no lanes.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import TypeAlias

from pycore.budget import Budget
from pycore.jobs import Job
from pycore.mastermind.codes.bitsets import members
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.exact import counters
from pycore.mastermind.exact.counters import Counters
from pycore.mastermind.rules import Code, Rules

MAX_SIZES = 255
_MAX_BITS = 170_000_000
_MAX_VARIETY = 3**7  # With more feedbacks, nearly all lanes are empty.

Ranks: TypeAlias = Iterator[tuple[int, int]]


def fits_memory(rules: Rules, secrets: int) -> bool:
    """Whether a tally of so many secrets against all guesses is small enough for the browser."""
    return rules.variety <= _MAX_VARIETY and secrets * rules.size * rules.variety <= _MAX_BITS


class Tally:
    def __init__(self, secrets: CodeSet, guesses: CodeSet) -> None:
        self.secrets, self.guesses = secrets, guesses
        self.feedbacks = secrets.rules.feedbacks()
        self.feedbacks.remove(secrets.rules.win)
        self._bytes = -(-len(guesses.codes) // 8)
        self._width = 8 * self._bytes
        self.lanes = self._width * len(self.feedbacks)
        self._all_lanes = (1 << self.lanes) - 1
        self._halves = list(self._halvings())
        self._rows: list[int] = []
        self._as_guess: list[int] = []

    def prepare_job(self, budget: Budget) -> Job[None]:
        """Make the rows that are not there yet. This comes before all else."""
        for secret in self.secrets.codes[len(self._rows) :]:
            self._rows.append(self._row(secret))
            self._as_guess.append(1 << self.guesses.index(secret))
            if budget.spend(12 + self.lanes // 5000):
                yield budget.progress

    def steps(self, size: int) -> int:
        """The work in `floors` for so many secrets."""
        passes = 20 + size if size <= 2 * len(self.feedbacks) else 60 + 5 * size
        return 10 + len(self.feedbacks) + passes * (3000 + self.lanes) // 50_000

    def sizes(self) -> Iterator[tuple[int, ...]]:
        """For each guess, its part's size for each of `feedbacks`. MAX_SIZES secrets at most."""
        sizes = counters.as_bytes(counters.count(self._rows), self.lanes)
        length = len(self.guesses.codes)
        starts = range(0, self.lanes, self._width)
        return zip(*(sizes[start : start + length] for start in starts), strict=True)

    def floors(self, subset: int, possible_only: bool) -> tuple[Ranks, int]:
        """Lower bounds on the total number of guesses, from the lowest, each with the first guesses
        that have it; and `branches`, the most losing parts that any guess makes.

        Of a part, one code takes at least 2 guesses, `branches` more take 3, and the rest 4. So a
        guess totals 3 for each secret, less 1 for each part, less 2 if it can win, plus 1 for each
        code by which a part is larger than 1 + `branches`.
        """
        indices = list(members(subset))
        rows = [self._rows[index] for index in indices]
        possible = sum(self._as_guess[index] for index in indices)
        allowed = possible if possible_only else self.guesses.everything
        empty = self._by_guess([self._all_lanes ^ reduce(or_, rows)])
        branches = len(self.feedbacks) - counters.lowest(empty, allowed)[0]
        waste = counters.add(empty, [0, allowed ^ possible])
        if len(rows) > 2 * branches:
            crowded = counters.excess(counters.count(rows), 1 + branches, self._all_lanes)
            waste = counters.add(waste, self._by_guess(crowded))
        ideal = 3 * len(rows) - len(self.feedbacks) - 2
        ranks = ((ideal + extra, guesses) for extra, guesses in counters.rising(waste, allowed))
        return ranks, branches

    def _row(self, secret: Code) -> int:
        answers = self.guesses.answers(secret)
        pieces = (answers.get(f, 0).to_bytes(self._bytes, "little") for f in self.feedbacks)
        return int.from_bytes(b"".join(pieces), "little")

    def _by_guess(self, numbers: Counters) -> Counters:
        """Sums over the feedbacks, by folding the upper half of them onto the lower."""
        for shift, lower in self._halves:
            numbers = counters.add([n & lower for n in numbers], [n >> shift for n in numbers])
        return numbers

    def _halvings(self) -> Iterator[tuple[int, int]]:
        feedbacks = len(self.feedbacks)
        while feedbacks > 1:
            feedbacks = -(-feedbacks // 2)
            yield feedbacks * self._width, (1 << feedbacks * self._width) - 1
