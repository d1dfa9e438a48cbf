"""The deck that is browsed and played with: a built-in one, or the user's own."""

from typing import TYPE_CHECKING

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.pack import Pack
from pycore.language import tr
from pycore.markup import Element
from web.views.dobble.pictures import RETAIL_ORDER, built_in_pack
from web.views.tool import Document, State
from web.views.validate import whole
from web.views.widgets import menu

if TYPE_CHECKING:
    from web.views.dobble.maker.workroom import Workroom

OWN = 0  # in place of an order: the deck from the maker
_ORDERS = [per_card - 1 for per_card in PRINTABLE_PER_CARD]


class Shelf(Document):
    def __init__(self) -> None:
        self.order = RETAIL_ORDER
        self.workroom: Workroom | None = None  # It comes with the maker, which is imported late.

    @property
    def own(self) -> Pack | None:
        return self.workroom.made.pack if self.workroom else None

    @property
    def shows_own(self) -> bool:
        return self.order == OWN and self.own is not None

    @property
    def pack(self) -> Pack:
        return (self.order == OWN and self.own) or built_in_pack(self.order or RETAIL_ORDER)

    def choose(self, order: int) -> None:
        self.order = order

    def snapshot(self) -> State:
        return {"order": self.order}

    def restore(self, state: State) -> None:
        self.order = whole(state["order"], (OWN, *_ORDERS))

    def shared(self) -> dict[str, State]:
        """For a link to a page that shows the chosen deck."""
        if self.workroom and self.shows_own:
            return {"design": self.workroom.shared(), "deck": self.snapshot()}
        return {"deck": {"order": self.order or RETAIL_ORDER}}

    def menu(self) -> Element:
        options = {OWN: tr("Your own deck")} if self.own else {}
        for order in _ORDERS:
            options[order] = tr(
                "{count} symbols a card (order {order})", count=order + 1, order=order
            )
        chosen = self.order if self.order in options else RETAIL_ORDER
        return menu(tr("Deck"), options, chosen, self.choose)
