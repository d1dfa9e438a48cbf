"""A sorted list of codes, indexed so that a guess is scored against all of them at once."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from operator import or_

from pycore.mastermind.codes.bitsets import by_count, members, where
from pycore.mastermind.codes.splitters import SPLITTERS
from pycore.mastermind.rules import Code, Rules

# Boards with more codes than this are never listed.
MAX_LISTED = 100_000


class CodeSet:
    """Subsets of `codes` are bit sets. See `splitters` for `at`, `more_than` and the scoring."""

    def __init__(self, rules: Rules, codes: Sequence[Code]) -> None:
        self.rules = rules
        self.codes = codes
        self.everything = (1 << len(codes)) - 1
        pegs = bytes(chain.from_iterable(codes))
        columns = [pegs[place :: rules.pegs] for place in range(rules.pegs)]
        self.at = [[where(column, colour) for colour in range(rules.colours)] for column in columns]
        self.more_than = [self._more_than(places) for places in zip(*self.at, strict=True)]
        splitter = SPLITTERS[rules.feedback_type](rules, self.everything, self.at, self.more_than)
        self.split, self.losing_parts = splitter.split, splitter.losing_parts
        self.giving, self.answers = splitter.giving, splitter.answers
        self.steps = 3 + splitter.operations * (1300 + len(codes)) // 8000  # for one split
        self.row_steps = 3 + rules.pegs**2 * (1300 + len(codes)) // 8000  # for `giving`

    def index(self, code: Code) -> int:
        return bisect_left(self.codes, code)

    def listed(self, subset: int) -> list[Code]:
        return [self.codes[index] for index in members(subset)]

    def sizes(self, guess: Code) -> list[int]:
        """The sizes of the losing parts."""
        return list(map(int.bit_count, self.losing_parts(guess)))

    def _more_than(self, places: Sequence[int]) -> list[int]:
        exactly = by_count(places, self.everything)[1:]
        exactly += [0] * (self.rules.pegs - len(exactly))
        return list(accumulate(reversed(exactly), or_))[::-1]


@lru_cache(maxsize=2)
def all_codes(rules: Rules) -> CodeSet:
    """The whole of a board with at most MAX_LISTED codes."""
    return CodeSet(rules, list(rules.codes()))
