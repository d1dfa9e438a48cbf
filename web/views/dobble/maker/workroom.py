"""The user's own deck as a document: its design, and the photos that it shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dobble.printing.pack import Pack
from pycore.dobble.printing.photos import Photo
from pycore.dobble.printing.sheets import PrintSetup
from pycore.dobble.printing.wordlist import MAX_SYMBOLS
from pycore.dobble.wording import abridged
from pycore.drawing import Drawing, Size
from pycore.errors import InputError
from pycore.language import language, tr, trn
from pycore.reading import excerpt
from web.views.dobble.cards import card_thumbnail
from web.views.dobble.maker.design import Design, Made, make
from web.views.dobble.maker.photostore import PhotoStore
from web.views.dobble.maker.saving import LONGEST_NAME, design_state, read_design
from web.views.dobble.shelf import OWN, Shelf
from web.views.host import Host
from web.views.task import Task
from web.views.tool import Document, State
from web.views.validate import items, text


class Workroom(Document):
    """A snapshot has the photos that have `arrived` too, and names the files that have not."""

    def __init__(self, host: Host, shelf: Shelf | None = None) -> None:
        self._shelf = shelf
        self.design = Design()
        self.photos = PhotoStore(host)
        self.arrived: list[Photo] = []  # They join the design in batches.
        self.unread: list[str] = []  # files that a reload or an undo has interrupted
        self.waiting: Callable[[], list[str]] = list
        self.restored: Callable[[Design], object] = lambda _before: None
        self.loading = Task(host)
        self._made: tuple[object, Made] | None = None

    @property
    def made(self) -> Made:
        addresses = [self.photos.previews.get(photo.key) for photo in self.design.photos]
        grounds = replace(self.design, text="", setup=PrintSetup()), addresses, language()
        if not self._made or self._made[0] != grounds:
            self._made = grounds, make(self.design, self.photos.previews)
        return self._made[1]

    @property
    def pack_to_print(self) -> Pack | None:
        return make(self.design, self.photos.files).pack

    @property
    def absent(self) -> list[str]:
        return [photo.key for photo in self.design.photos if photo.key not in self.photos.files]

    @property
    def with_arrived(self) -> Design:
        """A photo that was lost and is added again keeps its place, name and crop."""
        keys = {photo.key for photo in self.design.photos}
        new = (photo for photo in self.arrived if photo.key not in keys)
        return replace(self.design, photos=(*self.design.photos, *new))

    def change(self, **changes: Any) -> None:
        self.design = replace(self.design, **changes)

    def replace(self, design: Design) -> None:
        """Put another deck in this one's place. The files that wait are for the new one."""
        waiting, self.waiting = self.waiting, list
        self.start_new()
        self.design, self.arrived, self.unread, self.waiting = design, [], [], waiting

    def load(self, then: Callable[[], object] = lambda: None) -> None:
        """Fetch the photos of an earlier visit."""
        if self.absent:
            job = partial(self.photos.fetch, self.absent)
            self.loading.start(tr("Loading your pictures"), job, lambda _: then(), here=True)
        else:
            then()

    def snapshot(self) -> State:
        return design_state(self.with_arrived) | {"unread": self._not_read()}

    def restore(self, state: State) -> None:
        names = items(state.get("unread", []), MAX_SYMBOLS)  # Version 1 had none.
        unread = [text(name, range(LONGEST_NAME + 1)) for name in names]
        before, self.design = self.design, read_design(state)
        self.arrived, self.unread = [], unread
        self.loading.cancel()
        self.restored(before)

    def undoable(self, state: State) -> object:
        """Rows and measures follow from the text, a moment later."""
        return state | dict.fromkeys(("rows", "measures", "unread"))

    def revisit(self, state: State) -> None:
        self.restore(state | {"unread": self._not_read()})

    def shared(self) -> State:
        if self.with_arrived.photos:
            raise InputError(
                tr("A link cannot hold your own pictures. Under Make, save the deck as a file.")
            )
        return self.snapshot() | {"unread": []}

    @property
    def is_work(self) -> bool:
        design = self.design
        return bool(design.photos or self.arrived or design.icons or design.text.strip())

    def title(self) -> str:
        symbols, _, pack = self.made
        names = abridged([excerpt(symbol.name) for symbol in symbols], 3)
        if pack:
            return tr("Deck of {cards} cards: {names}", cards=len(pack.cards), names=names)
        if symbols:
            return trn("{n} symbol: {names}", "{n} symbols: {names}", len(symbols), names=names)
        return tr("Words: {names}", names=excerpt(" ".join(self.design.text.split())))

    def thumbnail(self, room: Size) -> Drawing:
        """Only the small copies of this card's photos are fetched."""
        symbols, _, pack = self.made
        if symbols and not pack:
            pack = Pack([tuple(range(min(len(symbols), 5)))], symbols, self.design.style)
        if pack and not self.loading.running:
            faces = [face for symbol in pack.cards[0] for face in pack.symbols[symbol].faces]
            shown = {photo.key for photo in self.design.photos if photo.face(None) in faces}
            if keys := list(shown - self.photos.lost - self.photos.previews.keys()):
                job = partial(self.photos.fetch, keys, small=True)
                self.loading.start("", job, lambda _: None, here=True)
        return card_thumbnail(pack, room)

    def reveal(self) -> str:
        if self._shelf:
            self._shelf.choose(OWN)
        return "make"

    def _not_read(self) -> list[str]:
        names = [*self.unread, *self.waiting()]
        return [name[:LONGEST_NAME] for name in names[:MAX_SYMBOLS]]
