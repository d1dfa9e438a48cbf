"""The deck browser: two cards in hand, the others on the table, and the incidence matrix."""

from functools import partial

from pycore.dice import Dice
from pycore.dobble.deck import match, plane_order
from pycore.dobble.plane import lines_through, why_no_plane
from pycore.dobble.printing.pack import Pack
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.cards import OnCard, symbol_image
from web.views.dobble.part import Part
from web.views.dobble.shelf import Shelf
from web.views.dobble.spread import PAGE, draw_matrix, draw_table, matrix_cell, pager
from web.views.host import Host
from web.views.inputs import Key, Pointer
from web.views.tool import State
from web.views.widgets import button, canvas, card, hint, row, spoken, status, workbench


class Picks:
    """Two cards in hand, of which a third replaces the older one, and perhaps a symbol."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._pile = Dice(0).shuffled(range(len(pack.cards)))
        self.hand = self._pile[:2]
        self.newer = 1
        self.symbol: int | None = None
        self.page = 0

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
    def on_table(self) -> list[int]:
        return self.listed[self.page * PAGE :][:PAGE]

    def pick_card(self, number: int) -> None:
        if number not in self.hand:
            self.hand[1 - self.newer] = number
        self.newer = self.hand.index(number)
        if self.symbol is not None and self.symbol not in self.pack.cards[number]:
            self.pick_symbol(None)
        if number in self.listed:
            self.page = self.listed.index(number) // PAGE

    def pick_symbol(self, symbol: int | None) -> None:
        self.symbol, self.page = None if symbol == self.symbol else symbol, 0

    def pick_cell(self, number: int, symbol: int) -> None:
        """A filled cell picks its symbol as well as its card."""
        self.symbol, self.page = symbol, 0
        self.pick_card(number)

    def turn_to(self, page: int) -> None:
        self.page = page


class Browse(Part):
    def __init__(self, host: Host, shelf: Shelf) -> None:
        super().__init__(host, shelf)
        self._picks: Picks | None = None
        self._cursor: tuple[int, int] | None = None

    @property
    def picks(self) -> Picks:
        pack = self.shelf.pack
        if not self._picks or self._picks.pack.cards != pack.cards:
            self._picks, self._cursor = Picks(pack), None
        self._picks.pack = pack
        return self._picks

    def snapshot(self) -> State:
        return {"hand": self.picks.hand, "symbol": self.picks.symbol}

    def restore(self, state: State) -> None:
        picks = self.picks
        first, second = state["hand"]
        numbers, symbols = range(len(picks.pack.cards)), range(len(picks.pack.symbols))
        if first != second:
            picks.hand = [numbers[first], numbers[second]]
        if state["symbol"] is not None:
            picks.symbol = symbols[state["symbol"]]

    def view(self) -> Element:
        picks = self.picks
        pack, by_symbol = picks.pack, picks.symbol is not None
        table = canvas(
            "dobble-cards",
            tr("Two cards in hand, and others on the table"),
            partial(draw_table, pack, picks.hand, picks.on_table, picks.marked, by_symbol),
            on_pointer=self._point_at_table,
        )
        matrix = canvas(
            "dobble-matrix",
            tr("The incidence matrix. Move with the arrow keys, and pick with Enter."),
            partial(draw_matrix, pack, picks.hand, picks.marked, self._cursor),
            on_pointer=self._point_at_matrix,
            on_key=self._key_on_matrix,
        )
        return workbench(
            tr("Any two cards share exactly one symbol. Pick a card, or a symbol on a large one."),
            [table, pager(len(picks.listed), PAGE, picks.page, picks.turn_to), self._buttons()],
            [
                card(None, self._finding(), self.shelf.menu(), self._about_deck()),
                card(None, matrix, h("p.hint.dobble-cell", self._about_cell(), aria_live="polite")),
            ],
        )

    def _finding(self) -> Element:
        picks = self.picks
        symbol = picks.pack.symbols[picks.marked]
        if picks.symbol is None:
            first, second = (number + 1 for number in picks.hand)
            about = tr("The match of cards {first} and {second}", first=first, second=second)
        else:
            numbers = ", ".join(str(number + 1) for number in picks.listed)
            about = trn(
                "On {n} card: {numbers}",
                "On {n} cards: {numbers}",
                len(picks.listed),
                numbers=numbers,
            )
        back = picks.symbol is not None and button(
            tr("Show all cards"), partial(picks.pick_symbol, None), kind="icon", icon="x"
        )
        words = status(h("h2", symbol.name), hint(about))
        return h("div.dobble-finding", symbol_image(symbol), words, back)

    def _about_deck(self) -> Node:
        pack = self.picks.pack
        if self.shelf.shows_own or not (why := why_no_plane(len(pack.cards[0]) - 1)):
            return None
        instead = tr(
            "These {cards} cards come from the plane of order {order}, filled up with symbols that"
            " match nothing.",
            cards=len(pack.cards),
            order=plane_order(len(pack.cards[0])),
        )
        return hint(h("strong", why), " ", instead)

    def _about_cell(self) -> str:
        pack = self.picks.pack
        if not self._cursor:
            return tr(
                "A row for each of the {cards} cards, a column for each of the {symbols} symbols.",
                cards=len(pack.cards),
                symbols=len(pack.symbols),
            )
        number, symbol = self._cursor
        names = {"card": number + 1, "symbol": pack.symbols[symbol].name}
        if symbol in pack.cards[number]:
            return tr("Card {card} has “{symbol}”.", **names)
        return tr("Card {card} does not have “{symbol}”.", **names)

    def _buttons(self) -> Element:
        """The canvas again, for keyboards and screen readers."""
        picks = self.picks
        in_hand = (
            h(
                "div.row",
                (
                    button(
                        picks.pack.symbols[symbol].name,
                        partial(picks.pick_symbol, symbol),
                        aria_pressed=symbol == picks.symbol,
                    )
                    for symbol in picks.pack.cards[number]
                ),
                role="group",
                aria_label=tr("Symbols on card {card}", card=number + 1),
            )
            for number in picks.hand
        )
        on_table = (
            button(
                tr("Card {card}", card=number + 1),
                partial(picks.pick_card, number),
                aria_pressed=number in picks.hand,
            )
            for number in picks.on_table
        )
        return spoken(row(on_table), in_hand)

    def _point_at_table(self, pointer: Pointer) -> bool:
        match pointer.phase, pointer.target:
            case "click", OnCard(_, symbol):
                self.picks.pick_symbol(symbol)
            case "click", int(number):
                self.picks.pick_card(number)
            case _:
                return False
        return True

    def _point_at_matrix(self, pointer: Pointer) -> bool:
        cell = matrix_cell(self.picks.pack, pointer.room, pointer.x, pointer.y)
        before, self._cursor = self._cursor, None if pointer.phase == "leave" else cell
        if cell and pointer.phase == "click":
            self.picks.pick_cell(*cell)
            return True
        return self._cursor != before

    def _key_on_matrix(self, key: Key) -> bool:
        picks = self.picks
        number, symbol = self._cursor or (picks.hand[picks.newer], picks.marked)
        if key.direction:
            down, across = key.direction
            rows, columns = len(picks.pack.cards), len(picks.pack.symbols)
            self._cursor = (number + down) % rows, (symbol + across) % columns
        elif key.name in ("Enter", " ") and self._cursor:
            picks.pick_cell(number, symbol)
        else:
            return False
        return True
