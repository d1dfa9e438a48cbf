"""What is picked in the deck browser, and which cards that puts on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pycore.dice import Dice
from pycore.dobble.deck import match
from pycore.dobble.plane import lines_through
from pycore.dobble.printing.pack import Pack
from web.views.dobble.card_grid import Pager

PAGE = 12


@dataclass(frozen=True)
class Picks:
    """Two cards in hand, of which a third replaces the older one, and perhaps a symbol.

    The `cursor` is on a cell of the matrix.
    """

    pack: Pack
    hand: Sequence[int]
    symbol: int | None = None
    newer: int = 1
    page: int = 0
    cursor: tuple[int, int] | None = None

    @classmethod
    def first(cls, pack: Pack) -> "Picks":
        return cls(pack, _shuffled(len(pack.cards))[:2])

    @property
    def marked(self) -> int:
        shared = match(*(self.pack.cards[card] for card in self.hand))
        return shared if self.symbol is None else self.symbol

    @property
    def table(self) -> Pager:
        cards, symbol = self.pack.cards, self.symbol
        listed = _shuffled(len(cards)) if symbol is None else lines_through(cards)[symbol]
        return Pager(listed, PAGE, self.page)

    def with_card(self, card: int) -> "Picks":
        hand = list(self.hand)
        if card not in hand:
            hand[1 - self.newer] = card
        symbol = self.symbol if self.symbol in self.pack.cards[card] else None
        picks = replace(self, hand=hand, newer=hand.index(card), symbol=symbol)
        return replace(picks, page=picks.table.cards.index(card) // PAGE)

    def with_symbol(self, symbol: int | None) -> "Picks":
        """To pick it again drops it."""
        return replace(self, symbol=None if symbol == self.symbol else symbol, page=0)

    def with_cell(self, card: int, symbol: int) -> "Picks":
        """A filled cell picks its symbol as well as its card."""
        return replace(self, symbol=symbol).with_card(card)


@lru_cache(1)
def _shuffled(count: int) -> Sequence[int]:
    return Dice(0).shuffled(range(count))
