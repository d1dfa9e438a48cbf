"""Files that come into the maker: photos, lists of words and saved decks."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from pycore.dobble.printing.originals import Original, read_original_job
from pycore.dobble.printing.photos import MAX_PICTURE_BYTES, Photo, check_new, key_among, media_type
from pycore.dobble.printing.wordlist import MAX_SYMBOLS
from pycore.dobble.printing.wordlist.workbook import MAX_WORKBOOK, sheets_job
from pycore.errors import InputError, bad_input
from pycore.files import check_size
from pycore.jobs import Job, stage
from pycore.language import tr
from pycore.markup import Element
from pycore.reading import Note
from web.views.dobble.maker.deck_file import MAX_DECK_BYTES, read_deck_job
from web.views.dobble.maker.design import make
from web.views.dobble.maker.word_list import WordFile, about
from web.views.inputs import Upload

if TYPE_CHECKING:
    from web.views.dobble.maker.own_deck import OwnDeck

PREVIEWED = 8  # cards to a page

_FIRST_DECK = 7
_AT_ONCE = 2  # The browser decodes one photo beside the page's thread, which stores the other.
_WORD_LIST = re.compile(r"[^.]*|.*\.(txt|csv|tsv|json|xls[xmb]?|ods|numbers)", re.IGNORECASE)


class Loading:
    """One job reads all files. It hands lists of words to the worker, which alone decodes them."""

    def __init__(self, deck: "OwnDeck") -> None:
        self._deck, self._host = deck, deck.host
        self._task, self._lists_task = deck.new_task(), deck.new_task()
        self.arrived: list[Photo] = []  # They join the design in batches.
        self.unread: list[str] = []  # files that a reload or an undo has interrupted
        self.cancel()

    def cancel(self) -> None:
        self._task.cancel()
        self._lists_task.cancel()
        self._queue: deque[Upload] = deque()
        self._lists: deque[tuple[str, bytes]] = deque()
        self.waiting: list[str] = []  # the names of all files that are not read yet
        self.complaints: list[object] = []
        self.added: tuple[str, WordFile, list[Note]] | None = None  # after the text that it left

    def view(self) -> Element | None:
        return self._task.view() or self._lists_task.view()

    def drop_complaints(self) -> None:
        if not self.waiting:
            self.complaints = []

    def take(self, uploads: Sequence[Upload]) -> None:
        """Files that come while others are being read wait their turn."""
        if len(uploads) > MAX_SYMBOLS:
            raise bad_input("Add {most} files at most.", most=MAX_SYMBOLS)
        names = [upload.name for upload in uploads]
        self.unread = [name for name in self.unread if name not in names]
        self._queue += uploads
        self.waiting += names
        if not self._task.running:
            self.complaints, label = [], tr("Reading your files")
            self._task.start(label, self._job, self._stop, cancelled=self._stop, here=True)

    def _job(self) -> Job[None]:
        begun: deque[tuple[str, Job[None]]] = deque()
        done = 0
        while left := len(begun) + len(self._queue):
            try:
                if self._queue and len(begun) < _AT_ONCE:
                    name = self._queue[0].name
                    begun.append((name, (yield from self._begin_job(self._queue.popleft()))))
                    continue
                name, rest = begun.popleft()
                yield from stage(rest, done / (done + left), (done + 1) / (done + left))
            except InputError as error:
                self.complaints.append(error)
            self.waiting.remove(name)
            done += 1
            # Laying out cards after every photo would take longer than reading them.
            if len(self.arrived) == done == _FIRST_DECK or (self.arrived and left == 1):
                if pack := make(self._deck.with_arrived, {}).pack:  # or else in one long frame
                    yield from (None for _ in islice(pack.layout_job(), PREVIEWED))
                self._add_arrived()

    def _begin_job(self, upload: Upload) -> Job[Job[None]]:
        """Fetch a file, and return the rest of the work on it."""
        if upload.name.lower().endswith(".zip"):
            return self._deck_job(upload)
        data = yield from self._host.awaited(upload.read(MAX_PICTURE_BYTES))
        if not media_type(data) and _WORD_LIST.fullmatch(upload.name):
            return self._list_job(upload.name, data)
        return self._photo_job(read_original_job(upload.name, data, self._host.imaging))

    def _photo_job(self, taking: Job[Original]) -> Job[None]:
        store = self._deck.photos
        known = [photo for photo in self._deck.with_arrived.photos if photo.key in store.files]
        if len(known) >= MAX_SYMBOLS:
            self._queue.clear()
            raise bad_input("A deck may have {most} pictures at most.", most=MAX_SYMBOLS)
        photo, file, preview = yield from taking
        lost = [old for old in self._deck.design.photos if old.key in store.lost]
        photo = replace(photo, key=key_among(photo, lost))
        check_new(photo, known)
        yield from store.keep_job(photo.key, file, preview)
        self.arrived.append(photo)

    def _deck_job(self, upload: Upload) -> Job[None]:
        data = yield from self._host.awaited(upload.read(MAX_DECK_BYTES))
        design, files = yield from read_deck_job(upload.name, data, self._host.imaging)
        for key, file in files.items():
            yield from self._deck.photos.keep_job(key, file)
        self._deck.start_over(design)

    def _list_job(self, name: str, data: bytes) -> Job[None]:
        check_size(name, len(data), MAX_WORKBOOK)
        yield None
        self._lists.append((name, data))
        self.waiting.append(name)  # It waits once more, for the worker.
        if not self._lists_task.running:
            self._open_list()

    def _open_list(self) -> None:
        if self._lists:
            job, label = partial(sheets_job, self._lists[0][1]), tr("Reading your files")
            self._lists_task.start(
                label, job, self._opened, refused=self._opened, cancelled=self._drop_lists
            )

    def _opened(self, sheets: Mapping[str, str] | InputError) -> None:
        name, _ = self._lists.popleft()
        self.waiting.remove(name)
        self._open_list()
        if isinstance(sheets, InputError):
            self.complaints.append(about(name, sheets))
        elif refusal := (file := WordFile(name, sheets, self._deck.design, {})).refusal():
            self.complaints.append(refusal)
        else:
            self.add_words(file)

    def add_words(self, file: WordFile) -> None:
        design, notes = file.added_to(self._deck.design)
        self.added = design.text, file, notes
        self._deck.put_words(design)

    def _drop_lists(self) -> None:
        while self._lists:
            self.waiting.remove(self._lists.pop()[0])

    def _stop(self, _result: None = None) -> None:
        self._queue.clear()
        self.waiting = [name for name, _ in self._lists]
        self._add_arrived()

    def _add_arrived(self) -> None:
        if self.arrived:
            design, self.arrived = self._deck.with_arrived, []
            self._deck.apply(design, "pictures")
