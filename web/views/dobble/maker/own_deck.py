"""The user's own deck as a document. It alone holds the design, and all edits go to `apply`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dobble.printing.pack import Pack
from pycore.dobble.printing.sheets import PrintSetup
from pycore.dobble.printing.wordlist import MAX_SYMBOLS
from pycore.drawing import Drawing, Size
from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.language import language, tr, trn
from pycore.reading import excerpt, listed
from web.views.dobble.cards import card_thumbnail
from web.views.dobble.chosen_deck import OWN, ChosenDeck
from web.views.dobble.maker.close_ups import close_ups_job
from web.views.dobble.maker.design import Design, Made, make
from web.views.dobble.maker.downloads import Downloads
from web.views.dobble.maker.loading import Loading
from web.views.dobble.maker.photo_store import PhotoStore
from web.views.dobble.maker.snapshots import MAX_NAME, design_state, read_design
from web.views.dobble.maker.word_list import Words, with_text, words_job
from web.views.pasting import replaces
from web.views.queries import Answers, Query
from web.views.tool import Document, State, Tool
from web.views.validate import items, text

SOURCES = "dobble-sources"  # the id of the element in which `source` is chosen

_PAUSE_IN_TYPING = 0.3
_PAUSE_IN_CROPPING = 0.4


class OwnDeck(Document):
    """Its tasks go on when the maker is left.

    A snapshot has the photos that have arrived too, and names the files that have not.
    """

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._design = Design()
        self._made: tuple[object, Made] | None = None
        self._words_task, self._close_ups_task = self.new_task(), self.new_task()
        self._word_answers = Answers(self._words_task, self.read_words, kept=1)
        self.words = Words()  # as they were read last
        self.source = "pictures"  # the kind of symbols that the maker shows
        self.on_change: Callable[[], object] = lambda: None
        self.photos = PhotoStore(self.host, self.new_task())
        self.loading = Loading(self)
        self.downloads = Downloads(self.host, self.photos)

    @property
    def design(self) -> Design:
        return self._design

    @property
    def made(self) -> Made:
        addresses = [photo.sources(self.photos.previews) for photo in self.design.all_photos]
        grounds = replace(self.design, text="", setup=PrintSetup()), addresses, language()
        if not self._made or self._made[0] != grounds:
            self._made = grounds, make(self.design, self.photos.previews)
        return self._made[1]

    @property
    def with_arrived(self) -> Design:
        return self.design.with_photos(self.loading.arrived)

    @property
    def absent_photos(self) -> list[str]:
        return self.photos.absent(self.design)

    def apply(self, design: Design, source: str = "") -> None:
        """Files name the `source` to show. Any other edit ends the complaints about them."""
        before, self._design = self._design, design
        if not source:
            self.loading.drop_complaints()
        self.source = source or self.source
        self.tool.get(ChosenDeck).choose(OWN)
        if (design.text, design.choices) != (before.text, before.choices):
            self.read_words()
        if design.photos != before.photos or source:
            self._close_ups_task.later(_PAUSE_IN_CROPPING, self._make_close_ups)
        self.on_change()

    def change(self, **changes: Any) -> None:
        self.apply(replace(self.design, **changes))

    def add_icons(self, icons: Iterable[str]) -> None:
        self.change(icons=tuple(dict.fromkeys([*self.design.icons, *icons])))

    def type(self, text: str) -> None:
        design = with_text(self.design, text)
        if replaces(self.design.text, text):
            self.start_new()
        self.apply(design)
        self._words_task.later(_PAUSE_IN_TYPING, self.read_words)

    def put_words(self, design: Design) -> None:
        if not design.text.startswith(self.design.text.strip()):
            self.start_new()
        self.apply(design, "words")

    def start_over(self, design: Design) -> None:
        """Put another deck in this one's place. The files that wait are for the new one."""
        if self.is_work:
            self.host.notify(tr("The deck that was here is under “My work”."))
        waiting, self.loading.waiting = self.loading.waiting, []
        self.start_new()
        self.loading.arrived, self.loading.unread, self.loading.waiting = [], [], waiting
        self._show_source_of(design)
        self.apply(design)
        self.host.focus(SOURCES)

    def read_words(self) -> None:
        """Bring `words` and the design's rows up to date with its text."""
        design = self.design
        subject = design.text, repr(design.choices), design.choices is None and design.rows
        query = Query("", self._words_job, (subject, language()), here=True)
        self._word_answers.ask([query])
        if words := self._word_answers.get(query):
            self.words, self._design = words, words.put_into(design)
            self.on_change()

    def _words_job(self, *_subject: object) -> Job[Words]:
        return words_job(self.design, self.host)

    def print(self, kind: str) -> None:
        self.read_words()
        self.downloads.print(self.design, kind)

    def save(self) -> None:
        self.downloads.save(self.with_arrived)

    def load_photos(self) -> None:
        self.photos.load(self.absent_photos, self._make_close_ups)
        self._make_close_ups()

    def _make_close_ups(self) -> None:
        if self.design.photos:
            job = partial(close_ups_job, self.design.photos, self.photos, self.host)
            self._close_ups_task.start("", job, lambda _: None, refused=lambda _: None, here=True)

    def _show_source_of(self, design: Design) -> None:
        """Open a source in which `design` differs, at best one that has something in it."""
        old, new = self.design.by_source, design.by_source
        if changed := [source for source in (self.source, *new) if old[source] != new[source]]:
            self.source = max(changed, key=lambda source: bool(new[source]))

    def snapshot(self) -> State:
        return design_state(self.with_arrived) | {"unread": self._not_read()}

    def restore(self, state: State) -> None:
        unread = [text(name, range(MAX_NAME + 1)) for name in items(state["unread"], MAX_SYMBOLS)]
        design = read_design(state)
        self.end_tasks()
        self.loading.cancel()
        self._show_source_of(design)
        self._design, self.words = design, Words()
        self.loading.arrived, self.loading.unread = [], unread

    def undoable(self, state: State) -> object:
        """Rows and measures follow from the text, a moment later."""
        return state | dict.fromkeys(("rows", "measures", "unread"))

    def revisit(self, state: State) -> None:
        self.restore(state | {"unread": self._not_read()})

    def shared(self) -> State:
        if self.with_arrived.all_photos:
            raise bad_input(
                "A link cannot hold your own pictures. Under Make, save the deck as a file."
            )
        return self.snapshot() | {"unread": []}

    @property
    def is_work(self) -> bool:
        design = self.with_arrived
        return bool(design.all_photos or design.icons or design.text.strip())

    def title(self) -> str:
        symbols, _, pack = self.made
        names = listed([excerpt(symbol.name) for symbol in symbols], 3)
        if pack:
            return tr("Deck of {cards} cards: {names}", cards=len(pack.cards), names=names)
        if symbols:
            return trn("{n} symbol: {names}", "{n} symbols: {names}", len(symbols), names=names)
        return tr("Words: {names}", names=excerpt(" ".join(self.design.text.split())))

    def thumbnail(self, room: Size) -> Drawing:
        """Only this card's photos are fetched."""
        symbols, _, pack = self.made
        if symbols and not pack:
            pack = Pack([tuple(range(min(len(symbols), 5)))], symbols, self.design.style)
        if pack and not self.photos.task.running:
            faces = [face for symbol in pack.cards[0] for face in pack.symbols[symbol].faces]
            shown = {photo.key for photo in self.design.photos if photo.face(None) in faces}
            keys = shown - self.photos.lost - self.photos.previews.keys()
            self.photos.load(list(keys))
        return card_thumbnail(pack, room)

    def reveal(self) -> str:
        self.tool.get(ChosenDeck).choose(OWN)
        return "make"

    def _not_read(self) -> list[str]:
        names = [*self.loading.unread, *self.loading.waiting]
        return [name[:MAX_NAME] for name in names[:MAX_SYMBOLS]]
