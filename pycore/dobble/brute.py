"""Building a deck with no geometry at all: cell by cell, taking each symbol that does no harm."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pycore.arguments import integer
from pycore.dobble.deck import Deck
from pycore.dobble.plane import MAX_ORDER, plane_size, why_no_plane
from pycore.dobble.search import members
from pycore.errors import InputError
from pycore.jobs import Job, finish

_TRIES_PER_YIELD = 5_000


class Verdict(Enum):
    PLACED = auto()
    USED_UP = auto()  # The symbol is on as many cards as it can be.
    SECOND_MATCH = auto()  # It would be a second match with an earlier card.


class Attempt(NamedTuple):
    card: int
    symbol: int
    verdict: Verdict


class Filling:
    """A matrix that is being filled in. Each card is an integer with a bit for each symbol."""

    def __init__(self, order: int) -> None:
        if not 2 <= order <= MAX_ORDER:
            raise InputError(why_no_plane(order))
        self.per_card, self.size = order + 1, plane_size(order)
        self.cards = [0] * self.size
        self._uses = [0] * self.size
        self._together = [0] * self.size

    @property
    def deck(self) -> Deck:
        return tuple(tuple(members(card)) for card in self.cards)

    def is_full(self, card: int) -> bool:
        return self.cards[card].bit_count() == self.per_card

    def greedily(self) -> Iterator[Attempt]:
        """Try every cell once, in reading order, and never take anything back."""
        for card in range(self.size):
            for symbol in range(self.size):
                yield Attempt(card, symbol, self._attempt(card, symbol))
                if self.is_full(card):
                    break

    def backtracking(self, most_tries: int) -> Job[int]:
        """Take the last symbol back whenever a card cannot be filled. Returns the tries made."""
        card = symbol = tries = 0
        while 0 <= card < self.size and tries < most_tries:
            if self.is_full(card):
                card, symbol = card + 1, 0
            elif symbol < self.size:
                self._attempt(card, symbol)
                symbol, tries = symbol + 1, tries + 1
                if tries % _TRIES_PER_YIELD == 0:
                    yield tries / most_tries
            elif (card := card if self.cards[card] else card - 1) >= 0:
                symbol = self.cards[card].bit_length()
                self._toggle(card, symbol - 1, -1)
                if self.cards[card].bit_count() < 2:
                    # Some card must hold these first two symbols, so it may as well be this one.
                    symbol = self.size
        return tries

    def _attempt(self, card: int, symbol: int) -> Verdict:
        if self._uses[symbol] == self.per_card:
            return Verdict.USED_UP
        if self._together[symbol] & self.cards[card]:
            return Verdict.SECOND_MATCH
        self._toggle(card, symbol, +1)
        return Verdict.PLACED

    def _toggle(self, card: int, symbol: int, change: int) -> None:
        others = self.cards[card] & ~(1 << symbol)
        self.cards[card] ^= 1 << symbol
        self._uses[symbol] += change
        self._together[symbol] ^= others
        for other in members(others):
            self._together[other] ^= 1 << symbol


def brute_force(order: int, backtrack: int = 0) -> Deck:
    """The cards that filling in gives, short ones too; with `backtrack`, within so many tries.

    >>> sum(len(card) == 8 for card in brute_force(7))
    16
    """
    filling, backtrack = Filling(integer("order", order)), integer("backtrack", backtrack)
    if backtrack < 0:
        raise InputError(f"backtrack must be 0 or more, not {backtrack}.")
    if backtrack:
        finish(filling.backtracking(backtrack))
    else:
        for _ in filling.greedily():
            pass
    return filling.deck
