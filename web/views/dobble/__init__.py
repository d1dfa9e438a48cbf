"""Dobble: browse a deck, make and print one, find missing cards, see the geometry, play."""

from functools import partial
from importlib import import_module

from pycore.errors import InputError
from pycore.language import marked, tr
from pycore.markup import Element
from web.views.dobble.part import Part
from web.views.dobble.shelf import OWN, Shelf
from web.views.host import Host
from web.views.tool import Document, Page, State, Tool

# Slug: title and `Part`, whose module has its name in lower case and is imported when first needed.
PARTS = {
    "cards": (marked("Cards"), "Browse"),
    "make": (marked("Make"), "Maker"),
    "detective": (marked("Detective"), "Detective"),
    "geometry": (marked("Geometry"), "Geometry"),
    "play": (marked("Play"), "Play"),
}
_SHOW_THE_DECK = ("cards", "make", "play")


class Dobble(Tool, Document):
    DOCUMENTS = ("all",)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.shelf = Shelf(host)
        self.pages = [
            Page(slug, title, partial(self._view, slug), partial(self._enter, slug), self._leave)
            for slug, (title, _) in PARTS.items()
        ]
        self.parts: dict[str, Part] = {}
        self._untouched: dict[str, str] = {}
        self._entered = next(iter(PARTS))
        self.add("all", self)

    def part(self, slug: str) -> Part:
        if slug not in self.parts:
            _, name = PARTS[slug]
            kind = getattr(import_module(f"{__name__}.{name.lower()}"), name)
            self.parts[slug] = kind(self.host, self.shelf)
            self._untouched[slug] = repr(self.parts[slug].snapshot())
        return self.parts[slug]

    def snapshot(self) -> State:
        """An untouched page is left out, so that a reload need not import it."""
        state = self.shelf.snapshot()
        pages = {slug: part.snapshot() for slug, part in self.parts.items()}
        return state | {s: page for s, page in pages.items() if repr(page) != self._untouched[s]}

    def shared(self) -> State:
        """A link holds the open page alone, and the user's own deck only if that page shows it."""
        wanted = {"order", self._entered}
        if self.shelf.order == OWN and self._entered in _SHOW_THE_DECK:
            wanted.add("design")
            if self.shelf.workroom and self.shelf.workroom.design.photos:
                raise InputError(
                    tr("A link cannot hold your own pictures. Under Make, save the deck as a file.")
                )
        return {"all": {name: value for name, value in self.snapshot().items() if name in wanted}}

    def upgraded(self, state: State, version: int) -> dict[str, State]:
        return {"all": state}

    def restore(self, state: State) -> None:
        self.shelf.restore(state)
        for slug in PARTS:
            if state.get(slug):
                self.part(slug).restore(state[slug])

    def _view(self, slug: str) -> Element:
        return self.part(slug).view()

    def _enter(self, slug: str) -> None:
        self._entered = slug
        if self.shelf.workroom:
            self.shelf.workroom.load()
        self.part(slug).enter()

    def _leave(self) -> None:
        self.part(self._entered).leave()


def open_tool(host: Host) -> Dobble:
    return Dobble(host)
