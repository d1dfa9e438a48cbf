"""The deck that is browsed and played with: a built-in one, or the user's own."""

from typing import TYPE_CHECKING, cast

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.pack import Pack
from pycore.language import tr
from pycore.markup import Element
from web.views.dobble.pictures import RETAIL_ORDER, built_in_pack
from web.views.tool import Document, State
from web.views.validate import whole
from web.views.widgets import menu

if TYPE_CHECKING:
    from web.views.dobble.maker.own_deck import OwnDeck

OWN = 0  # in place of an order: the deck from the maker
ORDERS = [per_card - 1 for per_card in PRINTABLE_PER_CARD]


class ChosenDeck(Document):
    order = RETAIL_ORDER

    @property
    def _own_deck(self) -> "OwnDeck | None":
        """None until it is restored or made, so that the first view does without the maker."""
        return cast("OwnDeck | None", self.tool.documents.get("design"))

    @property
    def own(self) -> Pack | None:
        return self._own_deck.made.pack if self._own_deck else None

    @property
    def shows_own(self) -> bool:
        return self.order == OWN and self.own is not None

    @property
    def pack(self) -> Pack:
        return (self.order == OWN and self.own) or built_in_pack(self.order or RETAIL_ORDER)

    def choose(self, order: int) -> None:
        self.order = order

    def load_photos(self) -> None:
        if self._own_deck:
            self._own_deck.load_photos()

    def snapshot(self) -> State:
        return {"order": self.order}

    def restore(self, state: State) -> None:
        self.order = whole(state["order"], (OWN, *ORDERS))

    def shared(self) -> dict[str, State]:
        """For a link to a page that shows the chosen deck."""
        if self._own_deck and self.shows_own:
            return {"design": self._own_deck.shared(), "deck": self.snapshot()}
        return {"deck": {"order": self.order or RETAIL_ORDER}}

    def menu(self) -> Element:
        options = {OWN: tr("Your own deck")} if self.own else {}
        for order in ORDERS:
            options[order] = tr(
                "{count} symbols a card (order {order})", count=order + 1, order=order
            )
        chosen = self.order if self.order in options else RETAIL_ORDER
        return menu(tr("Deck"), options, chosen, self.choose)
