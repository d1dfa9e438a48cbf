"""All ways to pick one vector for each slot so that they add up to a target.

A vector of small numbers is one integer with a field for each. Subtracting too much from a field
borrows its top bit, so one test of these guard bits tells whether any field went below zero.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from pycore.budget import Budget
from pycore.dice import Dice
from pycore.jobs import Job

_FIELD_BITS = 6


def pack(numbers: Iterable[int]) -> int:
    return sum(number << _FIELD_BITS * field for field, number in enumerate(numbers))


def guards(fields: int) -> int:
    return pack([1 << _FIELD_BITS - 1] * fields)


class Option(NamedTuple):
    value: int
    vector: int
    weight: float = 1


Slots: TypeAlias = Sequence[Sequence[Option]]


@dataclass(frozen=True)
class Sums:
    """A way is the values of the picked options, and it weighs the product of their weights.

    `weights[slot][need]` is the weight of all ways for this slot and the later ones to make `need`.
    """

    slots: Slots
    target: int
    weights: Sequence[dict[int, float]]

    @property
    def weight(self) -> float:
        return self.weights[0].get(self.target, 0)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        unfinished: list[tuple[tuple[int, ...], int]] = [((), self.target)]
        while unfinished:
            way, need = unfinished.pop()
            if len(way) == len(self.slots):
                yield way
            else:
                options = self._options(len(way), need)
                unfinished += [((*way, value), need - vector) for value, vector, _ in options]

    def draw(self, dice: Dice) -> tuple[int, ...]:
        """A random way, by weight."""
        way, need = [], self.target
        for slot in range(len(self.slots)):
            ticket = dice.random() * self.weights[slot][need]
            for option in self._options(slot, need):
                ticket -= option.weight * self.weights[slot + 1][need - option.vector]
                if ticket < 0:
                    break
            way.append(option.value)
            need -= option.vector
        return tuple(way)

    def values_job(self, budget: Budget) -> Job[list[set[int]]]:
        """For each slot, the values that it has in some way."""
        values: list[set[int]] = [set() for _ in self.slots]
        needs = {self.target}
        for slot, found in enumerate(values):
            rests = set()
            for need in needs:
                for value, vector, _ in self._options(slot, need):
                    found.add(value)
                    rests.add(need - vector)
                if budget.spend(3):
                    yield budget.progress
            needs = rests
        return values

    def _options(self, slot: int, need: int) -> list[Option]:
        later = self.weights[slot + 1]
        return [option for option in self.slots[slot] if need - option.vector in later]


def sums_job(slots: Slots, numbers: Sequence[int], budget: Budget) -> Job[Sums]:
    """Meets in the middle: what the first slots leave to do, against what the last can make."""
    target, guard = pack(numbers), guards(len(numbers))
    left = [{target}]
    for options in slots[: len(slots) // 2]:
        needs: set[int] = set()
        for need in left[-1]:
            room = need + guard
            needs.update([need - add for _, add, _ in options if (room - add) & guard == guard])
            if budget.spend(1 + len(options) // 8):
                yield budget.progress
        left.append(needs)
    weights: list[dict[int, float]] = [{0: 1}]
    for slot, options in reversed(list(enumerate(slots))):
        layer: dict[int, float] = {}
        for made, later in weights[0].items():
            room = target + guard - made
            for _, add, weight in options:
                if (room - add) & guard == guard:
                    layer[made + add] = layer.get(made + add, 0) + weight * later
            if budget.spend(1 + len(options) // 6):
                yield budget.progress
        if slot < len(left):
            layer = {need: weight for need, weight in layer.items() if need in left[slot]}
        weights.insert(0, layer)
    return Sums(slots, target, weights)
