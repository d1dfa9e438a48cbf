"""The first half of the constraint search: which colours a code can hold, and how many of each.

Blacks plus whites do not depend on the order of the pegs. So each colour's count adds a known
number of hits to every row, and the counts have to add up to each row's hits exactly.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import comb

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.budget import Budget
from pycore.mastermind.rules import Code, History, Rules

# A vector of small numbers is one integer with a field for each, the number of pegs first.
# Subtracting too much from a field borrows its top bit, which is set beforehand as a guard.
_FIELD_BITS = 6
_GUARD = 1 << _FIELD_BITS - 1
_PEGS = _GUARD - 1


def pack(numbers: Iterable[int]) -> int:
    return sum(number << _FIELD_BITS * field for field, number in enumerate(numbers))


def guards(fields: int) -> int:
    return pack([_GUARD] * fields)


@dataclass(frozen=True)
class Palettes:
    """The palettes (codes with their pegs sorted) that give each row its number of hits.

    `adds[colour][count]` is the vector that so many pegs of a colour add. `ways[colour][need]`
    is the number of codes in which this colour and the later ones add up to `need`.
    """

    adds: Sequence[Sequence[int]]
    ways: Sequence[dict[int, int]]
    target: int

    @property
    def codes(self) -> int:
        """How many codes have one of these palettes."""
        return self.ways[0].get(self.target, 0)

    def __iter__(self) -> Iterator[Code]:
        unfinished: list[tuple[Code, int, int]] = [((), 0, self.target)]
        while unfinished:
            palette, colour, need = unfinished.pop()
            if need:
                for count, rest in self._choices(colour, need):
                    unfinished.append((palette + (colour,) * count, colour + 1, rest))
            else:
                yield palette

    def draw(self, dice: Dice) -> Code:
        """The palette of a random one of the codes."""
        palette: Code = ()
        need = self.target
        for colour, ways in enumerate(self.ways[:-1]):
            ticket = int(dice.random() * ways[need])
            for count, rest in self._choices(colour, need):
                ticket -= comb(need & _PEGS, count) * self.ways[colour + 1][rest]
                if ticket < 0:
                    break
            palette, need = palette + (colour,) * count, rest
        return palette

    def counts(self) -> list[set[int]]:
        """For each colour, the numbers of pegs that it has in some palette."""
        counts, needs = [], {self.target}
        for colour in range(len(self.adds)):
            choices = {choice for need in needs for choice in self._choices(colour, need)}
            counts.append({count for count, _ in choices})
            needs = {rest for _, rest in choices}
        return counts

    def _choices(self, colour: int, need: int) -> list[tuple[int, int]]:
        later = self.ways[colour + 1]
        adds = self.adds[colour][: (need & _PEGS) + 1]
        return [(count, need - add) for count, add in enumerate(adds) if need - add in later]


def find_palettes(rules: Rules, history: History, budget: Budget) -> Job[Palettes]:
    """Meets in the middle: what the first colours leave to do, against what the last can add."""
    adds = [_adds(rules, history, colour) for colour in range(rules.colours)]
    target = pack([rules.pegs, *(sum(row.feedback) for row in history)])
    guard = guards(len(history) + 1)
    left_over = yield from remainders(adds[: rules.colours // 2], target, guard, budget)
    ways = [{0: 1}]
    for colour in reversed(range(rules.colours)):
        wanted = left_over[colour] if colour < len(left_over) else None
        layer: dict[int, int] = {}
        for rest, codes in ways[0].items():
            for count, add in enumerate(adds[colour]):
                need = rest + add
                if (target + guard - need) & guard != guard:
                    break
                if wanted is None or need in wanted:
                    layer[need] = layer.get(need, 0) + codes * comb(need & _PEGS, count)
            if budget.spend(1 + count // 2):
                yield budget.progress
        ways.insert(0, layer)
    return Palettes(adds, ways, target)


def remainders(
    choices: Sequence[Sequence[int]], target: int, guard: int, budget: Budget
) -> Job[list[set[int]]]:
    """Item k holds what can remain of `target` after taking one vector from each of k choices."""
    layers = [{target}]
    for vectors in choices:
        layer: set[int] = set()
        for need in layers[-1]:
            guarded = need + guard
            layer.update([need - add for add in vectors if (guarded - add) & guard == guard])
            if budget.spend(1 + len(vectors) // 8):
                yield budget.progress
        layers.append(layer)
    return layers


def _adds(rules: Rules, history: History, colour: int) -> list[int]:
    guessed = [row.guess.count(colour) for row in history]
    return [
        pack([count, *(rules.hits(count, in_guess) for in_guess in guessed)])
        for count in range(rules.pegs + 1 if rules.repeats else 2)
    ]
