"""A sorted list of codes, indexed so that a guess is scored against all of them at once."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import accumulate, chain
from operator import getitem, or_

from pycore.mastermind.codes.bitsets import by_count, members, where
from pycore.mastermind.rules import Code, Feedback, Rules

# Boards with more codes than this are never listed.
MAX_LISTED = 100_000


class CodeSet:
    """Subsets of `codes` are bit sets. Blacks are counted over the sets `at[place][colour]`, and
    hits (blacks plus whites) over the sets `more_than[colour][count]`."""

    def __init__(self, rules: Rules, codes: Sequence[Code]) -> None:
        self.rules = rules
        self.codes = codes
        self.everything = (1 << len(codes)) - 1
        self.steps = 3 + rules.pegs**2 * (1300 + len(codes)) // 8000  # for one split
        pegs = bytes(chain.from_iterable(codes))
        columns = [pegs[place :: rules.pegs] for place in range(rules.pegs)]
        self.at = [[where(column, colour) for colour in range(rules.colours)] for column in columns]
        self.more_than = [self._more_than(places) for places in zip(*self.at, strict=True)]

    def index(self, code: Code) -> int:
        return bisect_left(self.codes, code)

    def listed(self, subset: int) -> list[Code]:
        return [self.codes[index] for index in members(subset)]

    def split(self, guess: Code) -> dict[Feedback, int]:
        """The codes, as secrets, by the feedback that they give to `guess`."""
        hits = self._hits(guess, self.rules.generous)
        return {
            Feedback(black, white): part
            for black, with_blacks in enumerate(self._blacks(guess))
            for white, with_hits in enumerate(hits[black:])
            if (part := with_blacks & with_hits)
        }

    def losing_parts(self, guess: Code) -> list[int]:
        """The parts of `split` but the winning one, in less time."""
        hits = self._hits(guess, self.rules.generous)
        return [
            part
            for black, with_blacks in enumerate(self._blacks(guess)[: self.rules.pegs])
            for with_hits in hits[black:]
            if (part := with_blacks & with_hits)
        ]

    def sizes(self, guess: Code) -> list[int]:
        """The sizes of the losing parts."""
        return list(map(int.bit_count, self.losing_parts(guess)))

    def answers(self, secret: Code) -> dict[tuple[int, int], int]:
        """The codes, as guesses, by the feedback that `secret` gives them."""
        if self.rules.generous:
            present = [reduce(or_, (at[colour] for colour in secret)) for at in self.at]
            hits = by_count(present, self.everything)
        else:
            hits = self._hits(secret, generous=False)
        return {
            (black, white): with_blacks & with_hits
            for black, with_blacks in enumerate(self._blacks(secret))
            for white, with_hits in enumerate(hits[black:])
        }

    def _blacks(self, code: Code) -> list[int]:
        return by_count(map(getitem, self.at, code), self.everything)

    def _hits(self, code: Code, generous: bool) -> list[int]:
        # A colour's third peg in the guess is a hit if the secret has more than two of them.
        earned = [
            self.more_than[colour][0 if generous else code[:place].count(colour)]
            for place, colour in enumerate(code)
        ]
        return by_count(earned, self.everything)

    def _more_than(self, places: Sequence[int]) -> list[int]:
        exactly = by_count(places, self.everything)[1:]
        exactly += [0] * (self.rules.pegs - len(exactly))
        return list(accumulate(reversed(exactly), or_))[::-1]


@lru_cache(maxsize=2)
def all_codes(rules: Rules) -> CodeSet:
    """The whole of a board with at most MAX_LISTED codes."""
    return CodeSet(rules, list(rules.codes()))
