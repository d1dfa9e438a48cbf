"""The codes that fit feedback by place, counted and numbered without being listed.

Such rows say no more than which colours each place may have, and how many pegs of a colour there
are: exactly so many, or at least so many. A code is built from the left. The number of ways to
finish it depends only on its length and on the pegs that are still due, so it is remembered.
"""

from collections.abc import Iterator, Sequence
from itertools import product, starmap

from pycore.budget import Budget
from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.feedback import ABSENT, ELSEWHERE, RIGHT, SIGNS, Marks
from pycore.mastermind.limits import Limits
from pycore.mastermind.rules import Code, History, Row, Rules


class MarkedCodes:
    """The codes that fit the rows and have the `pegs`, where those are not None."""

    def __init__(self, rules: Rules, history: History, pegs: Sequence[int | None] = ()) -> None:
        self.rules = rules
        self._colours_at = [set(range(rules.colours)) for _ in range(rules.pegs)]
        self._colours_at[0] &= set(rules.first_colours)
        self._amounts = [set(range(rules.pegs + 1)) for _ in range(rules.colours)]
        for row in history:
            self._heed(row)
        for place, peg in enumerate(pegs):
            if peg is not None:
                self._colours_at[place] &= {peg}
                self._amounts[peg].discard(0)
        fewest = (min(amounts, default=rules.pegs + 1) for amounts in self._amounts)
        self._due = tuple(colour for colour, count in enumerate(fewest) for _ in range(count))
        self._open_ended = {c for c, amounts in enumerate(self._amounts) if rules.pegs in amounts}
        self._ways: dict[tuple[int, Code], int] = {}
        fits = len(self._due) <= rules.pegs and (
            rules.repeats or len(set(self._due)) == len(self._due)
        )
        self.count = self._ways_after((), self._due) if fits else 0

    def sample_job(self, size: int, dice: Dice, budget: Budget) -> Job[list[Code]]:
        """So many at random, or all if they are no more, in rising order."""
        budget.spend(len(self._ways) * self.rules.colours)
        # No range can hold the ranks: in a browser its length must fit 32 bits.
        ranks = set(range(self.count)) if self.count <= size else set()
        while len(ranks) < min(size, self.count):
            ranks.add(dice.below(self.count))
        codes = []
        for rank in sorted(ranks):
            codes.append(self.code(rank))
            if budget.spend(self.rules.pegs * self.rules.colours // 2):
                yield budget.progress
        return codes

    def code(self, rank: int) -> Code:
        """The code that has so many below it."""
        head: Code = ()
        due = self._due
        while len(head) < self.rules.pegs:
            for longer, rest in self._continued(head, due):
                if rank < (ways := self._ways_after(longer, rest)):
                    head, due = longer, rest
                    break
                rank -= ways
        return head

    def rank_of(self, start: Code) -> int:
        """How many codes are below this one, which need not fit."""
        rank, due = 0, self._due
        for place in range(self.rules.pegs):
            head, continued = start[: place + 1], dict(self._continued(start[:place], due))
            rank += sum(self._ways_after(*each) for each in continued.items() if each[0] < head)
            if head not in continued:
                break
            due = continued[head]
        return rank

    def ranges(self) -> list[tuple[int, int]]:
        spare = self.rules.pegs - len(self._due)
        most = self.rules.pegs if self.rules.repeats else 1
        return [(min(each), min(max(each), min(each) + spare, most)) for each in self._amounts]

    def _heed(self, row: Row) -> None:
        guess, marks = row.guess, row.feedback.text
        for colours, peg, sign in zip(self._colours_at, guess, marks, strict=True):
            colours &= {peg} if sign == RIGHT else colours - {peg}
        for colour in set(guess):
            signs = "".join(sign for peg, sign in zip(guess, marks, strict=True) if peg == colour)
            others, hits = signs.replace(RIGHT, ""), len(signs) - signs.count(ABSENT)
            self._amounts[colour] = {
                amount
                for amount in self._amounts[colour]
                if self.rules.hits(amount, len(signs)) == hits and ABSENT + ELSEWHERE not in others
            }

    def _continued(self, head: Code, due: Code) -> Iterator[tuple[Code, Code]]:
        """Each way to add a peg, from the lowest, with the pegs that are due after it."""
        has_room = len(head) + len(due) < self.rules.pegs
        for colour in sorted(self._colours_at[len(head)]):
            if colour in due:
                at = due.index(colour)
                yield (*head, colour), due[:at] + due[at + 1 :]
            elif (
                has_room
                and colour in self._open_ended
                and (self.rules.repeats or colour not in head)
            ):
                yield (*head, colour), due

    def _ways_after(self, head: Code, due: Code) -> int:
        if len(head) == self.rules.pegs:
            return 1
        # Without repeats, the other pegs have unplayed colours, and it is no matter which.
        if (key := (len(head), due)) not in self._ways:
            self._ways[key] = sum(starmap(self._ways_after, self._continued(head, due)))
        return self._ways[key]


def count_up_job(rules: Rules, history: History, start: Code, limits: Limits) -> Job[Code | None]:
    yield None
    fitting = MarkedCodes(rules, history)
    return fitting.code(fitting.rank_of(start) % fitting.count) if fitting.count else None


def ranges_job(rules: Rules, history: History) -> Job[list[tuple[int, int]]]:
    yield None
    return MarkedCodes(rules, history).ranges()


def can_be_filled(rules: Rules, row: Row, code: Sequence[int | None]) -> bool:
    return MarkedCodes(rules, [row], code).count > 0


def near_codes_job(rules: Rules, others: History, row: Row) -> Job[list[Code]]:
    """A code for each change of one pin that makes a row fit the others."""
    codes, marks = [], Marks(row.feedback.text)
    for place, sign in product(range(rules.pegs), SIGNS):
        fitting = MarkedCodes(rules, [*others, Row(row.guess, marks.with_sign(place, sign))])
        codes += [fitting.code(0)] if fitting.count else []
        yield None
    return codes
