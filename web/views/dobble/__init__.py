"""Dobble: browse a deck, make and print one, find missing cards, see the geometry, play."""

from collections.abc import Mapping
from functools import partial
from importlib import import_module

from pycore.language import marked
from pycore.markup import Element
from web.views.dobble.part import Part
from web.views.dobble.shelf import Shelf
from web.views.host import Host
from web.views.tool import Document, OldPage, OldTool, State

# Slug: title and `Part`, whose module has its name in lower case and is imported when first needed.
PARTS = {
    "cards": (marked("Cards"), "Browse"),
    "make": (marked("Make"), "Maker"),
    "detective": (marked("Detective"), "Detective"),
    "geometry": (marked("Geometry"), "Geometry"),
    "play": (marked("Play"), "Play"),
}
# The documents that do not have the name of the page that they come with.
_PAGE_OF = {"design": "make", "records": "play"}


class Dobble(OldTool):
    DOCUMENTS = ("design", "deck", "cards", "detective", "geometry", "records", "play")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.shelf = self.add("deck", Shelf())
        self.pages = [
            OldPage(slug, title, partial(self._view, slug), partial(self._enter, slug), self._leave)
            for slug, (title, _) in PARTS.items()
        ]
        self.parts: dict[str, Part] = {}
        self._entered = next(iter(PARTS))

    def part(self, slug: str) -> Part:
        if slug not in self.parts:
            part = self.parts[slug] = _kind(slug)(self.host, self.shelf)
            for name, document in part.documents(slug).items():
                self.add(name, document)
        return self.parts[slug]

    def document(self, name: str) -> Document:
        if name not in self.documents:
            self.part(_PAGE_OF.get(name, name))
        return self.documents[name]

    def shared(self) -> Mapping[str, State]:
        return self.part(self._entered).shared(self._entered)

    def upgraded(self, state: State, version: int) -> Mapping[str, State]:
        states = {"deck": {"order": state["order"]}}
        if "design" in state:
            states["design"] = state["design"]
        for slug in filter(state.get, PARTS):
            states |= _kind(slug).upgraded(slug, state)
        return states

    def _view(self, slug: str) -> Element:
        return self.part(slug).view()

    def _enter(self, slug: str) -> None:
        self._entered = slug
        if self.shelf.workroom:
            self.shelf.workroom.load()
        self.part(slug).enter()

    def _leave(self) -> None:
        self.part(self._entered).leave()


def _kind(slug: str) -> type[Part]:
    _, name = PARTS[slug]
    kind: type[Part] = getattr(import_module(f"{__name__}.{name.lower()}"), name)
    return kind


TOOL = Dobble
