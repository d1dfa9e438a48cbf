"""What is picked in the deck browser, and which cards that puts on the table."""

from collections.abc import Sequence

from pycore.dice import Dice
from pycore.dobble.deck import match
from pycore.dobble.plane import lines_through
from pycore.dobble.printing.pack import Pack
from web.views.dobble.spread import Pager

PAGE = 12


class Picks:
    """Two cards in hand, of which a third replaces the older one, and perhaps a symbol."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._pile = Dice(0).shuffled(range(len(pack.cards)))
        self.hand = self._pile[:2]
        self.newer = 1
        self.symbol: int | None = None
        self.pager = Pager(PAGE)

    @property
    def match(self) -> int:
        return match(*(self.pack.cards[number] for number in self.hand))

    @property
    def marked(self) -> int:
        return self.match if self.symbol is None else self.symbol

    @property
    def listed(self) -> list[int]:
        return self._pile if self.symbol is None else lines_through(self.pack.cards)[self.symbol]

    @property
    def on_table(self) -> Sequence[int]:
        return self.pager.shown(self.listed)

    def pick_card(self, number: int) -> None:
        if number not in self.hand:
            self.hand[1 - self.newer] = number
        self.newer = self.hand.index(number)
        if self.symbol is not None and self.symbol not in self.pack.cards[number]:
            self.pick_symbol(None)
        if number in self.listed:
            self.pager.page = self.listed.index(number) // PAGE

    def pick_symbol(self, symbol: int | None) -> None:
        self.symbol, self.pager.page = None if symbol == self.symbol else symbol, 0

    def pick_cell(self, number: int, symbol: int) -> None:
        """A filled cell picks its symbol as well as its card."""
        self.symbol, self.pager.page = symbol, 0
        self.pick_card(number)
