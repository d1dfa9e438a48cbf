"""The orders of a palette that give every row its blacks. A palette is a code's pegs, sorted.

All orders of the last eight pegs, the tail, are tested at once as a bit set. A longer code is cut
into blocks: a choice of the pegs for its head, with the other pegs as its tail.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations
from operator import eq
from typing import NamedTuple

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.bitsets import by_count, members, nth_member, where
from pycore.mastermind.budget import Budget
from pycore.mastermind.rules import Code, History

_TAIL = 8


class Block(NamedTuple):
    """The codes made of an order of the sorted pegs `head`, then one of the sorted pegs `tail`."""

    head: Code
    tail: Code


@dataclass(frozen=True)
class Batch:
    """Codes with one head. Their tails are the `chosen` rows of a table of indices of `colours`."""

    head: Code
    colours: Sequence[int]
    columns: Sequence[bytes]
    chosen: int
    share: float
    """The share of its block that one code makes up."""

    def __len__(self) -> int:
        return self.chosen.bit_count()

    def __iter__(self) -> Iterator[Code]:
        return map(self._code, members(self.chosen))

    def __getitem__(self, rank: int) -> Code:
        return self._code(nth_member(self.chosen, rank))

    def _code(self, index: int) -> Code:
        return self.head + tuple([self.colours[column[index]] for column in self.columns])


def blocks_of(counts: Sequence[int]) -> list[Block]:
    """The blocks of the palette with so many pegs of each colour."""
    palette = palette_of(counts)
    heads = dict.fromkeys(combinations(palette, max(0, len(palette) - _TAIL)))
    return [_block(palette, head) for head in heads]


def random_block(counts: Sequence[int], dice: Dice) -> Block:
    """The block of a random order of the palette."""
    palette = palette_of(counts)
    return _block(palette, tuple(sorted(dice.sample(palette, max(0, len(palette) - _TAIL)))))


def fitting_orders(block: Block, history: History, budget: Budget) -> Job[list[Batch]]:
    """The codes of a block that give every row its number of blacks."""
    colours = sorted(set(block.tail), key=lambda colour: (-block.tail.count(colour), colour))
    counts = tuple(map(block.tail.count, colours))
    columns, at = _columns(counts), dict(zip(colours, _places(counts), strict=True))
    orders = len(columns[0])
    everything = (1 << orders) - 1
    tails = dict.fromkeys(permutations(block.head), everything)
    share = 1 / (len(tails) * orders)
    steps = 20
    for guess, (black, _) in history:
        pegs = enumerate(guess[len(block.head) :])
        levels = by_count([at[colour][place] for place, colour in pegs if colour in at], everything)
        steps += 6 + len(tails) // 2 + orders // 2000
        tails = {
            head: fitting
            for head, chosen in tails.items()
            if 0 <= (missing := black - sum(map(eq, head, guess))) < len(levels)
            and (fitting := chosen & levels[missing])
        }
        if not tails:
            break
    if budget.spend(steps):
        yield budget.progress
    return [Batch(head, colours, columns, chosen, share) for head, chosen in tails.items()]


def palette_of(counts: Sequence[int]) -> Code:
    return tuple(colour for colour, count in enumerate(counts) for _ in range(count))


def _block(palette: Code, head: Code) -> Block:
    tail = list(palette)
    for colour in head:
        tail.remove(colour)
    return Block(head, tuple(tail))


@cache
def _columns(counts: tuple[int, ...]) -> list[bytes]:
    """Every order of counts[0] zeros, counts[1] ones, and so on, as a table's columns."""
    tables = []
    for index, count in enumerate(counts):
        if count:
            rest = _columns((*counts[:index], count - 1, *counts[index + 1 :]))
            tables.append([bytes([index]) * (len(rest[0]) if rest else 1), *rest])
    return [b"".join(pieces) for pieces in zip(*tables, strict=True)]


@cache
def _places(counts: tuple[int, ...]) -> list[list[int]]:
    """Item [index][place] is the set of the orders that have this index in this place."""
    return [[where(column, index) for column in _columns(counts)] for index in range(len(counts))]
