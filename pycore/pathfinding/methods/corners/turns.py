"""Which turns a shortest way can make at a corner.

A *heading* is one of 16 compass points, clockwise from east: an even one is a single direction,
an odd one a mix of its two neighbours. With four moves, a diagonal heading is such a mix too.
A corner's *kind* has one bit for each diagonal direction in which it has a wall.

Most ways on from a corner could be cut short, given the heading of arrival. Leaving those out
makes every later step several times cheaper.
"""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter
from typing import Self, TypeAlias

from pycore.pathfinding.movement import COMPASS

HEADINGS = 16
REVERSE = 8  # heading ^ REVERSE points the other way

Turns: TypeAlias = tuple[frozenset[int], ...]
# A heading, a tag, and the weight to the end of each spoke that shares those two.
Bundle: TypeAlias = tuple[int, int, dict[int, float]]


def wall_bit(direction: tuple[int, int]) -> int:
    return 1 << COMPASS.index(direction) // 2


@cache
def onward(moves: int, kind: int) -> Turns:
    """For each heading of arrival, the headings in which a shortest way can leave."""
    headings = range(0, HEADINGS, 8 // moves)
    return tuple(
        frozenset(
            leaving
            for leaving in headings
            if all(
                _is_taut(moves, kind, *turn)
                for turn in product(_directions(moves, arriving), _directions(moves, leaving))
            )
        )
        for arriving in range(HEADINGS)
    )


def _directions(moves: int, heading: int) -> set[tuple[int, int]]:
    sector = HEADINGS // moves
    return {
        COMPASS[whole * sector // 2 % 8] for whole in (heading // sector, -(-heading // sector))
    }


def _is_taut(moves: int, kind: int, before: tuple[int, int], after: tuple[int, int]) -> bool:
    alignment = before[0] * after[0] + before[1] * after[1]
    if alignment or moves == 4:
        return alignment >= 0
    # A right angle is worth it only round a wall, which rules out the diagonal.
    return 0 in before and bool(kind & wall_bit((after[0] - before[0], after[1] - before[1])))


@dataclass(frozen=True)
class Spokes:
    """The ways out of every corner, each with its far end, its weight and a tag.

    A corner's spokes begin at `starts[corner]`. They are sorted by heading, so those worth taking
    after an arrival are a single slice: from `first[key]` up to `last[key]`, where the key is
    `corner * HEADINGS + heading`.
    """

    starts: "array[int]"
    first: "array[int]"
    last: "array[int]"
    ends: "array[int]" = field(default_factory=lambda: array("i"))
    weights: "array[float]" = field(default_factory=lambda: array("d"))
    tags: "array[int]" = field(default_factory=lambda: array("i"))

    @classmethod
    def of_size(cls, corners: int) -> Self:
        zeros = array("i", [0]) * corners
        return cls(zeros, zeros * HEADINGS, zeros * HEADINGS)

    def put(self, corner: int, moves: int, kind: int, bundles: list[Bundle]) -> None:
        """Give a corner its spokes."""
        order, firsts, lasts = _layout(moves, kind, tuple([each[0] for each in bundles]))
        self.starts[corner] = start = len(self.ends)
        offsets = [0, start]
        ends: list[int] = []
        weights: list[float] = []
        tags: list[int] = []
        for place in order:
            _, tag, spokes = bundles[place]
            ends += spokes
            weights += spokes.values()
            tags += [tag] * len(spokes)
            offsets.append(start + len(ends))
        self.ends.fromlist(ends)
        self.weights.fromlist(weights)
        self.tags.fromlist(tags)
        keys = slice(corner * HEADINGS, (corner + 1) * HEADINGS)
        self.first[keys], self.last[keys] = array("i", firsts(offsets)), array("i", lasts(offsets))


_Picker: TypeAlias = Callable[[list[int]], Sequence[int]]


@lru_cache(maxsize=8192)
def _layout(moves: int, kind: int, headings: tuple[int, ...]) -> tuple[list[int], _Picker, _Picker]:
    # The circle is cut opposite a wall, since hardly any way leaves on both sides of that.
    cut = (4 * kind.bit_length() - 2) ^ REVERSE
    order = sorted(range(len(headings)), key=lambda at: (headings[at] - cut) % HEADINGS)
    spans = [
        [place for place, at in enumerate(order, 1) if headings[at] in leaving] or [0, -1]
        for leaving in onward(moves, kind)
    ]
    return (
        order,
        itemgetter(*(span[0] for span in spans)),
        itemgetter(*(span[-1] + 1 for span in spans)),
    )
