"""The search for the cards that make a deck a whole plane, whichever plane that is.

It uses two facts only: any two symbols are together on one card, and any two cards share one
symbol. Sets of symbols are integers, with a bit for each symbol. A search gives None between its
finds, when it is time for the job to yield.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pycore.budget import Budget
from pycore.dobble.plane import plane_size


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@dataclass(frozen=True)
class Partial:
    """Part of a plane. The symbols outside `named` were on none of the given cards."""

    per_card: int
    named: int
    cards: tuple[int, ...]
    strangers: tuple[int, ...]  # For each symbol, those that it has yet to share a card with.

    @classmethod
    def empty(cls, per_card: int, named_symbols: int) -> "Partial":
        size = plane_size(per_card - 1)
        strangers = tuple((1 << size) - 1 ^ 1 << symbol for symbol in range(size))
        return cls(per_card, (1 << named_symbols) - 1, (), strangers)

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == len(self.strangers)

    def plus(self, card: int) -> "Partial":
        strangers = list(self.strangers)
        for symbol in members(card):
            strangers[symbol] &= ~card
        return Partial(self.per_card, self.named, (*self.cards, card), tuple(strangers))

    def named_parts(self) -> set[int]:
        return {card & self.named for card in self.cards}

    def shape(self) -> tuple[set[int], set[frozenset[int]]]:
        """What stays the same however the nameless symbols are numbered."""
        nameless = range(self.named.bit_length(), len(self.strangers))
        return self.named_parts(), {
            frozenset(card & self.named for card in self.cards if card >> symbol & 1)
            for symbol in nameless
        }

    def tight_pairs(self) -> Iterator[tuple[int, int]]:
        """Pairs of symbols that lack their card, those with the least choice first."""
        strangers = self.strangers
        short = [symbol for symbol, others in enumerate(strangers) if others]
        for first in sorted(short, key=lambda symbol: strangers[symbol].bit_count()):
            others = strangers[first]
            yield first, min(members(others), key=lambda s: (strangers[s] & others).bit_count())

    def fitting_cards(self, first: int, second: int, budget: Budget) -> Iterator[int | None]:
        """Each card with these two symbols that has one match with every card so far."""
        pair = 1 << first | 1 << second
        stack = [(pair, self.strangers[first] & self.strangers[second], list(self.cards))]
        while stack:
            card, allowed, unmet = stack.pop()
            if budget.spend(len(unmet) + 20):
                yield None
            room = self.per_card - card.bit_count()
            unmet = [other for other in unmet if not other & card]
            if allowed.bit_count() < room or (unmet and not room):
                continue
            if not unmet:  # Only symbols that are on no card yet are still allowed.
                yield card | sum(1 << symbol for symbol in islice(members(allowed), room))
                continue
            matches = min(map(allowed.__and__, unmet), key=int.bit_count)
            stack += [
                (card | 1 << symbol, allowed & self.strangers[symbol], unmet)
                for symbol in self._distinct(matches)
            ]

    def next_cards(self, budget: Budget) -> Iterator[int | None]:
        """Cards of which every whole plane with these cards has exactly one."""
        if budget.spend(4 * len(self.strangers)):
            yield None
        yield from self.fitting_cards(*next(self.tight_pairs()), budget)

    def _distinct(self, symbols: int) -> list[int]:
        """Of nameless symbols that are on the same cards, any one stands for the others."""
        nameless = {self.strangers[s]: s for s in members(symbols & ~self.named)}
        return [*members(symbols & self.named), *nameless.values()]
