"""The deck browser: two cards in hand, the others on the table, and the incidence matrix."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pycore.dobble.deck import plane_order
from pycore.dobble.plane import why_no_plane
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.browse.drawings import OnCard, draw_matrix, draw_table, matrix_cell
from web.views.dobble.browse.picks import Picks
from web.views.dobble.cards import symbol_image
from web.views.dobble.chosen_deck import ChosenDeck
from web.views.inputs import Key, Pointer
from web.views.tool import Document, Page, State, Tool
from web.views.validate import items, require, whole
from web.views.widgets import button, canvas, card, hint, row, spoken, status, workbench

_SECONDS_TO_TURN = 0.7
_SECONDS_OF_A_DOUBLE_TAP = 0.45


class BrowsePage(Page, Document):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._chosen = tool.get(ChosenDeck)
        self._picks = Picks.first(self._chosen.pack)
        self._turning_since: float | None = None
        self._picked_at = 0.0

    def enter(self) -> None:
        """The table starts face down, because loading its pictures would delay the first answer."""
        self._chosen.load_photos()
        if self._turning_since is None:
            self.host.later(0, lambda: setattr(self, "_turning_since", self.host.now()))

    @property
    def picks(self) -> Picks:
        """They count only for the cards among which they were made."""
        pack = self._chosen.pack
        same_cards = self._picks.pack.cards == pack.cards
        return replace(self._picks, pack=pack) if same_cards else Picks.first(pack)

    def _pick_card(self, card: int) -> None:
        self._picks = self.picks.with_card(card)

    def _pick_symbol(self, symbol: int | None) -> None:
        self._picks = self.picks.with_symbol(symbol)

    def _turn_to(self, page: int) -> None:
        self._picks = replace(self.picks, page=page)

    def snapshot(self) -> State:
        return {"hand": self.picks.hand, "symbol": self.picks.symbol}

    def restore(self, state: State) -> None:
        """Picks that were made in a larger deck are dropped."""
        first, second = map(whole, items(state["hand"], 2))
        symbol = None if state["symbol"] is None else whole(state["symbol"])
        require(first != second and min(first, second, symbol or 0) >= 0)
        pack = self._chosen.pack
        fits = max(first, second) < len(pack.cards) and (symbol or 0) < len(pack.symbols)
        self._picks = Picks(pack, [first, second], symbol) if fits else Picks.first(pack)

    def undoable(self, state: State) -> object:
        """To pick a card is only to look at it."""
        return None

    def shared(self) -> Mapping[str, State]:
        return self._chosen.shared() | {"cards": self.snapshot()}

    def view(self) -> Element:
        picks = self.picks
        since = self._turning_since
        turned_up = 0 if since is None else self.host.animated(since, _SECONDS_TO_TURN)
        table = canvas(
            "dobble-cards",
            tr("Two cards in hand, and others on the table"),
            partial(draw_table, picks, turned_up),
            on_pointer=self._point_at_table,
        )
        matrix = canvas(
            "dobble-matrix",
            tr("The incidence matrix. Move with the arrow keys, and pick with Enter."),
            partial(draw_matrix, picks),
            on_pointer=self._point_at_matrix,
            on_key=self._key_on_matrix,
        )
        caption = h("p.hint.dobble-caption", self._about_cell(), aria_live="polite")
        return workbench(
            tr("Any two cards share exactly one symbol. Pick a card, or a symbol on a large one."),
            [table, picks.table.view(self._turn_to), self._buttons()],
            [
                card(None, self._finding(), self._chosen.menu(), self._about_deck()),
                card(None, matrix, caption),
            ],
        )

    def _finding(self) -> Element:
        picks = self.picks
        symbol = picks.pack.symbols[picks.marked]
        if picks.symbol is None:
            first, second = (number + 1 for number in picks.hand)
            about = tr("The match of cards {first} and {second}", first=first, second=second)
        else:
            numbers = ", ".join(str(number + 1) for number in picks.table.cards)
            about = trn(
                "On {n} card: {numbers}",
                "On {n} cards: {numbers}",
                len(picks.table.cards),
                numbers=numbers,
            )
        back = picks.symbol is not None and button(
            tr("Show all cards"), partial(self._pick_symbol, None), kind="icon", icon="x"
        )
        words = status(h("h2", symbol.name), hint(about))
        return h("div.dobble-finding", symbol_image(symbol), words, back)

    def _about_deck(self) -> Node:
        pack = self.picks.pack
        if self._chosen.shows_own or not (why := why_no_plane(len(pack.cards[0]) - 1)):
            return None
        instead = tr(
            "These {cards} cards come from the plane of order {order}, filled up with symbols that"
            " match nothing.",
            cards=len(pack.cards),
            order=plane_order(len(pack.cards[0])),
        )
        return hint(h("strong", why), " ", instead)

    def _about_cell(self) -> str:
        pack, cursor = self._chosen.pack, self.picks.cursor
        if not cursor:
            return tr(
                "A row for each of the {cards} cards, a column for each of the {symbols} symbols.",
                cards=len(pack.cards),
                symbols=len(pack.symbols),
            )
        number, symbol = cursor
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
                        partial(self._pick_symbol, symbol),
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
                partial(self._pick_card, number),
                aria_pressed=number in picks.hand,
            )
            for number in picks.table.shown
        )
        return spoken(row(on_table), in_hand)

    def _point_at_table(self, pointer: Pointer) -> bool:
        match pointer.phase, pointer.target:
            case "click", OnCard(_, symbol):
                is_second_tap = self.host.now() - self._picked_at < _SECONDS_OF_A_DOUBLE_TAP
                if not (is_second_tap and symbol == self.picks.symbol):
                    self._pick_symbol(symbol)
                self._picked_at = self.host.now()
            case "click", int(number):
                self._pick_card(number)
            case _:
                return False
        return True

    def _point_at_matrix(self, pointer: Pointer) -> bool:
        picks = self.picks
        cell = matrix_cell(picks.pack, pointer.room, pointer.x, pointer.y)
        self._picks = replace(picks, cursor=None if pointer.phase == "leave" else cell)
        if cell and pointer.phase == "click":
            self._picks = self._picks.with_cell(*cell)
            return True
        return self._picks.cursor != picks.cursor

    def _key_on_matrix(self, key: Key) -> bool:
        picks = self.picks
        number, symbol = picks.cursor or (picks.hand[picks.newer], picks.marked)
        if key.direction:
            down, across = key.direction
            cursor = (
                (number + down) % len(picks.pack.cards),
                (symbol + across) % len(picks.pack.symbols),
            )
            self._picks = replace(picks, cursor=cursor)
        elif key.name in ("Enter", " ") and picks.cursor:
            self._picks = picks.with_cell(number, symbol)
        else:
            return False
        return True
