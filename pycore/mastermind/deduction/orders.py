"""The orders of a palette that give every row its blacks. A palette is a code's pegs, sorted.

A code is cut into a tail, its last eight pegs, and a head. A block is a choice of the pegs for the
head. All orders of its head, and all of its tail, are then tested at once as two bit sets.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from pycore.budget import Budget
from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.codes.bitsets import by_count, members, nth_member, where
from pycore.mastermind.rules import Code, History

_TAIL = 8


class Block(NamedTuple):
    """The codes made of an order of the sorted pegs `head`, then one of the sorted pegs `tail`."""

    head: Code
    tail: Code


class _Permutations:
    """The different orders of some pegs, by number. Pegs with like counts share their tables."""

    def __init__(self, pegs: Code) -> None:
        self._colours = sorted(set(pegs), key=lambda colour: (-pegs.count(colour), colour))
        counts = tuple(map(pegs.count, self._colours))
        self._columns = _columns(counts)
        self._at = dict(zip(self._colours, _places(counts), strict=True))
        self.size = len(self._columns[0]) if pegs else 1
        self.everything = (1 << self.size) - 1

    def __getitem__(self, index: int) -> Code:
        return tuple([self._colours[column[index]] for column in self._columns])

    def by_blacks(self, guess: Code, most: int) -> list[int]:
        """Item k is the set of the orders that give the guess k blacks, up to `most`."""
        blacks = [self._at[peg][place] for place, peg in enumerate(guess) if peg in self._at]
        return by_count(blacks, self.everything, most)


class Batch:
    """Each of some heads with each of some tails. One code is `share` of its block."""

    def __init__(self, heads: _Permutations, tails: _Permutations, chosen: tuple[int, int]) -> None:
        self._heads, self._tails, self._chosen = heads, tails, chosen
        self._length = chosen[0].bit_count() * chosen[1].bit_count()
        self.share = 1 / (heads.size * tails.size)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Code]:
        pairs = product(*map(members, self._chosen))
        return (self._heads[head] + self._tails[tail] for head, tail in pairs)

    def __getitem__(self, rank: int) -> Code:
        heads, tails = self._chosen
        tail, head = divmod(rank, heads.bit_count())
        return self._heads[nth_member(heads, head)] + self._tails[nth_member(tails, tail)]


def blocks_of(counts: Sequence[int]) -> list[Block]:
    """The blocks of the palette with so many pegs of each colour."""
    palette = palette_of(counts)
    heads = dict.fromkeys(combinations(palette, max(0, len(palette) - _TAIL)))
    return [_block(palette, head) for head in heads]


def random_block(counts: Sequence[int], dice: Dice) -> Block:
    """The block of a random order of the palette."""
    palette = palette_of(counts)
    return _block(palette, tuple(sorted(dice.sample(palette, max(0, len(palette) - _TAIL)))))


def fitting_orders_job(block: Block, history: History, budget: Budget) -> Job[list[Batch]]:
    """The codes of a block that give every row its number of blacks."""
    heads, tails, cut = _Permutations(block.head), _Permutations(block.tail), len(block.head)
    # Heads that have had the same blacks in every row so far go with the same tails.
    pairs, steps = [(heads.everything, tails.everything)], 20
    for guess, feedback in history:
        black = feedback.black
        steps += 6 + len(pairs) // 2 + tails.size // 2000
        in_head = heads.by_blacks(guess[:cut], black)
        in_tail = tails.by_blacks(guess[cut:], black)
        pairs = [
            (fitting_heads, fitting_tails)
            for blacks, with_blacks in enumerate(in_head)
            if black - blacks < len(in_tail)
            for some_heads, some_tails in pairs
            if (fitting_heads := some_heads & with_blacks)
            and (fitting_tails := some_tails & in_tail[black - blacks])
        ]
        if not pairs:
            break
    if budget.spend(steps):
        yield budget.progress
    return [Batch(heads, tails, chosen) for chosen in pairs]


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
