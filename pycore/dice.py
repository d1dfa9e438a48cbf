"""Seeded randomness that is the same on every machine and in every Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_BITS = 53


def fresh_seed() -> int:
    """A seed that nobody chose, short enough to read out."""
    return random.SystemRandom().randrange(1_000_000_000)


class Dice:
    """A random generator built on `random.Random.random` alone.

    That is the only method whose sequence Python promises never to change, and saved games and
    links depend on it. A text seed derives independent streams: `Dice(f"{seed}/card/3")`.

    >>> Dice(1).shuffled(range(5))
    [2, 1, 4, 3, 0]
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = random.Random(seed).random

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1, each equally likely, however large `bound` is."""
        if bound < 1:
            raise ValueError("nothing to choose from")
        while True:
            value, span = 0, 1
            while span < bound:
                value = value << _BITS | int(self.random() * (1 << _BITS))
                span <<= _BITS
            if value < span - span % bound:
                return value % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` items from different places, in time that does not grow with `items`."""
        moved: dict[int, int] = {}
        picked = []
        for front in range(count):
            place = front + self.below(len(items) - front)
            picked.append(items[moved.get(place, place)])
            moved[place] = moved.get(front, front)
        return picked

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        return self.sample(pile, len(pile))
