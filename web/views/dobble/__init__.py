"""Dobble: browse a deck, make and print one, find missing cards, see the geometry, play."""

from functools import partial

from pycore.errors import InputError
from pycore.language import marked, tr
from web.views.dobble.browse import Browse
from web.views.dobble.design import Design
from web.views.dobble.detective import Detective
from web.views.dobble.geometry import Geometry
from web.views.dobble.maker import Maker
from web.views.dobble.part import ORDERS, OWN, Part, Shelf
from web.views.dobble.play import Play
from web.views.dobble.saving import design_state, read_design
from web.views.host import Host
from web.views.tool import Page, State, Tool

PARTS: list[tuple[str, str, type[Part]]] = [
    ("cards", marked("Cards"), Browse),
    ("make", marked("Make"), Maker),
    ("detective", marked("Detective"), Detective),
    ("geometry", marked("Geometry"), Geometry),
    ("play", marked("Play"), Play),
]
_SHOW_THE_DECK = ("cards", "make", "play")


class Dobble(Tool):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.shelf = Shelf(host)
        self.parts = {slug: part(host, self.shelf) for slug, _, part in PARTS}
        self._entered = ""
        self.pages = [
            Page(slug, title, part.view, partial(self._enter, slug), part.leave)
            for (slug, title, _), part in zip(PARTS, self.parts.values(), strict=True)
        ]

    def _enter(self, slug: str) -> None:
        self._entered = slug
        self.shelf.workroom.load()
        self.parts[slug].enter()

    def snapshot(self) -> State:
        design = self.shelf.workroom.design
        own = {} if design == Design() else {"design": design_state(design)}
        parts = {slug: part.snapshot() for slug, part in self.parts.items()}
        return {"order": self.shelf.order} | own | parts

    def shared(self) -> State:
        """A link holds the open page alone, and the user's own deck only if that page shows it."""
        wanted = {"order", self._entered}
        if self.shelf.order == OWN and self._entered in _SHOW_THE_DECK:
            wanted.add("design")
            if self.shelf.workroom.design.photos:
                raise InputError(
                    tr("A link cannot hold your own pictures. Under Make, save the deck as a file.")
                )
        return {name: value for name, value in self.snapshot().items() if name in wanted}

    def restore(self, state: State, version: int) -> None:
        order = state["order"]
        if type(order) is not int or order not in (OWN, *ORDERS):
            raise ValueError("no such deck")
        self.shelf.choose(order)
        if "design" in state:
            self.shelf.workroom.design = read_design(state["design"])
        for slug, part in self.parts.items():
            if state.get(slug):
                part.restore(state[slug])


def open_tool(host: Host) -> Dobble:
    return Dobble(host)
