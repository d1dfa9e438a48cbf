"""What the stops of the tour have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pycore.dobble.printing.pack import Pack
from pycore.drawing import Drawing, Size
from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.dobble.cards import draw_card
from web.views.host import Host
from web.views.inputs import Pointer
from web.views.task import Task
from web.views.widgets import canvas, choice


class Stop(ABC):
    """The texts are `marked`: a name, one line that says what to do, and what it is about."""

    title: str
    task: str
    story: str
    order: int  # at first

    def __init__(self, host: Host, work: Task) -> None:
        self.host, self.work = host, work
        self.choose_order(self.order)

    def choose_order(self, order: int) -> None:
        self.order = order

    @abstractmethod
    def draw(self, room: Size) -> Drawing: ...

    @abstractmethod
    def finding(self) -> Node:
        """What the picture shows now, in words."""

    def controls(self) -> Node:
        return None

    def progress(self) -> Node:
        """Of work that has to end before there is a new finding."""
        return None

    def tap(self, target: Any) -> None:  # noqa: B027
        """A spot of the drawing was clicked."""

    def stand_in(self) -> Node:
        """HTML that does what the picture does."""
        return None

    def leave(self) -> None:  # noqa: B027
        """Stop whatever is running."""

    def stage(self) -> Node:
        picture = canvas("geometry", tr(self.title), self.draw, on_pointer=self._point)
        return picture, self.stand_in()

    def _point(self, pointer: Pointer) -> bool:
        if clicked := pointer.phase == "click" and pointer.target is not None:
            self.tap(pointer.target)
        return clicked


def order_choice(orders: Sequence[int], chosen: int, on_choose: Callable[[int], object]) -> Element:
    """Long rows name the order only once, so that they fit a phone."""
    names = {order: tr("Order {order}", order=order) for order in orders}
    if len(orders) > 3:
        names |= {order: str(order) for order in orders[1:]}
    return choice(tr("Order"), names, chosen, on_choose)


def close_up(words: Node, pack: Pack, cards: Sequence[int], marked: Sequence[int] = ()) -> Element:
    """A finding with its one or two cards, large enough to read."""
    label = "; ".join(", ".join(pack.symbols[s].name for s in pack.cards[card]) for card in cards)
    picture = canvas("close-up", label, partial(_draw_close_up, pack, cards, tuple(marked)))
    return h(f"div.close-up.of-{len(cards)}", words, picture)


def _draw_close_up(
    pack: Pack, cards: Sequence[int], marked: tuple[int, ...], room: Size
) -> Drawing:
    across = min(room.width / len(cards), room.height)
    shapes = [
        draw_card(pack, card, across * (place + 0.5), across / 2, across / 2 - 4, marked=marked)
        for place, card in enumerate(cards)
    ]
    return Drawing(Size(across * len(cards), across), shapes)
