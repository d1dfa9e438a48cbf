"""Dobble: browse a deck, make and print one, find missing cards, see the geometry, play."""

from pycore.language import marked
from web.views.dobble.browse import Browse
from web.views.dobble.geometry import Geometry
from web.views.dobble.part import ORDERS, OWN, Part, Shelf
from web.views.dobble.play import Play
from web.views.host import Host
from web.views.tool import Page, State, Tool

PARTS: list[tuple[str, str, type[Part]]] = [
    ("cards", marked("Cards"), Browse),
    ("geometry", marked("Geometry"), Geometry),
    ("play", marked("Play"), Play),
]


class Dobble(Tool):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.shelf = Shelf()
        self.parts = {slug: part(host, self.shelf) for slug, _, part in PARTS}
        self.pages = [
            Page(slug, title, part.view, part.enter, part.leave)
            for (slug, title, _), part in zip(PARTS, self.parts.values(), strict=True)
        ]

    def snapshot(self) -> State:
        return {"order": self.shelf.order} | {slug: p.snapshot() for slug, p in self.parts.items()}

    def restore(self, state: State, version: int) -> None:
        order = state["order"]
        if type(order) is not int or order not in (OWN, *ORDERS):
            raise ValueError("no such deck")
        self.shelf.choose(order)
        for slug, part in self.parts.items():
            if state.get(slug):
                part.restore(state[slug])


def open_tool(host: Host) -> Dobble:
    return Dobble(host)
