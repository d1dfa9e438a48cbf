"""What the pages of the Dobble tool have in common."""

from abc import ABC, abstractmethod

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.pack import Pack
from pycore.language import tr
from pycore.markup import Element
from web.views.dobble.pictures import built_in_pack
from web.views.dobble.workroom import Workroom
from web.views.host import Host
from web.views.tool import State
from web.views.widgets import menu

OWN = 0  # in place of an order: the deck from the maker
ORDERS = [per_card - 1 for per_card in PRINTABLE_PER_CARD]
_RETAIL_ORDER = 7


class Shelf:
    """The deck that is browsed and played with."""

    def __init__(self, host: Host) -> None:
        self.order = _RETAIL_ORDER
        self.workroom = Workroom(host)

    @property
    def own(self) -> Pack | None:
        return self.workroom.made.pack

    @property
    def shows_own(self) -> bool:
        return self.order == OWN and self.own is not None

    @property
    def pack(self) -> Pack:
        return (self.order == OWN and self.own) or built_in_pack(self.order or _RETAIL_ORDER)

    def choose(self, order: int) -> None:
        self.order = order

    def menu(self) -> Element:
        options = {OWN: tr("Your own deck")} if self.own else {}
        for order in ORDERS:
            options[order] = tr(
                "{count} symbols a card (order {order})", count=order + 1, order=order
            )
        chosen = self.order if self.order in options else _RETAIL_ORDER
        return menu(tr("Deck"), options, chosen, self.choose)


class Part(ABC):
    """One page, with its share of the tool's stored work."""

    def __init__(self, host: Host, shelf: Shelf) -> None:
        self.host = host
        self.shelf = shelf

    @abstractmethod
    def view(self) -> Element: ...

    def enter(self) -> None:
        return None

    def leave(self) -> None:
        return None

    def snapshot(self) -> State:
        return {}

    def restore(self, state: State) -> None:
        return None
