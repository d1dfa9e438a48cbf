"""What comes into the maker: files of any kind."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from pycore.dobble.printing.photos import (
    MAX_PICTURE_BYTES,
    Photo,
    check_new,
    media_type,
    read_photo_job,
)
from pycore.dobble.printing.wordlist import MAX_SYMBOLS
from pycore.dobble.printing.wordlist.workbook import MAX_WORKBOOK
from pycore.errors import InputError
from pycore.files import check_size
from pycore.jobs import Job, stage
from pycore.language import tr
from web.views.dobble.maker.deckfile import LARGEST_DECK, read_deck
from web.views.dobble.maker.design import Design, make
from web.views.dobble.maker.wordinput import WordInput
from web.views.dobble.maker.workroom import Workroom
from web.views.host import Host
from web.views.inputs import Upload
from web.views.task import Task

PREVIEWED = 8  # cards to a page

# Enough for a picture as long as the largest card is wide, at 300 dpi.
_STORED_PIXELS = 2056
_FIRST_DECK = 7
_AT_ONCE = 2  # The browser decodes one photo beside the page's thread, which stores the other.
_WORD_LIST = re.compile(r"[^.]*|.*\.(txt|csv|tsv|json|xls[xmb]?|ods|numbers)", re.IGNORECASE)


class Intake:
    """`changed` hears of each change, with the source to show; `opened` gets a saved deck."""

    def __init__(
        self,
        host: Host,
        workroom: Workroom,
        changed: Callable[[str], object],
        opened: Callable[[Design], object],
        measured: Callable[[], object],
    ) -> None:
        self._host = host
        self._workroom = workroom
        self._changed = changed
        self._opened = opened
        self.reading = Task(host)
        self.problems: list[str] = []
        self.words = WordInput(host, workroom, changed, measured, self._complain)
        self._queue: deque[Upload] = deque()
        self._names: list[str] = []  # of the files in the queue, and of those that are begun

    def waiting(self) -> list[str]:
        return self._names + self.words.waiting

    def cancel(self) -> None:
        self.reading.cancel()
        self.words.cancel()
        self._queue.clear()
        self._names, self.problems = [], []

    def take(self, uploads: Sequence[Upload]) -> None:
        """Files that come while others are being read wait their turn."""
        if len(uploads) > MAX_SYMBOLS:
            raise InputError(tr("Add {most} files at most.", most=MAX_SYMBOLS))
        names, workroom = [upload.name for upload in uploads], self._workroom
        workroom.unread = [name for name in workroom.unread if name not in names]
        self._queue += uploads
        self._names += names
        if not self.reading.running:
            self.problems = []
            self.reading.start(
                tr("Reading your files"),
                self._reading,
                lambda _: self._stop(),
                cancelled=self._stop,
                here=True,
            )

    def _reading(self) -> Job[None]:
        begun: deque[tuple[str, Job[None]]] = deque()
        done = 0
        while left := len(begun) + len(self._queue):
            try:
                if self._queue and len(begun) < _AT_ONCE:
                    name = self._queue[0].name
                    begun.append((name, (yield from self._begin(self._queue.popleft()))))
                    continue
                name, rest = begun.popleft()
                yield from stage(rest, done / (done + left), (done + 1) / (done + left))
            except InputError as error:
                self._complain(str(error))
            self._names.remove(name)
            done += 1
            # Laying out cards after every photo would take longer than reading them.
            arrived = len(self._workroom.arrived)
            if arrived == done == _FIRST_DECK or (arrived and left == 1):
                yield from self._laying_out()
                self._add_arrived()

    def _begin(self, upload: Upload) -> Job[Job[None]]:
        """Fetch a file, and return the rest of the work on it."""
        if upload.name.lower().endswith(".zip"):
            return self._read_deck(upload)
        data = yield from self._host.awaited(upload.read(MAX_PICTURE_BYTES))
        if not media_type(data) and _WORD_LIST.fullmatch(upload.name):
            return self._read_words(upload.name, data)
        return self._read_photo(
            read_photo_job(upload.name, data, self._host.imaging, _STORED_PIXELS)
        )

    def _read_photo(self, taking: Job[tuple[Photo, bytes]]) -> Job[None]:
        workroom = self._workroom
        photos = *workroom.design.photos, *workroom.arrived
        known = [photo for photo in photos if photo.key in workroom.photos.files]
        if len(known) >= MAX_SYMBOLS:
            self._queue.clear()
            raise InputError(tr("A deck may have {most} pictures at most.", most=MAX_SYMBOLS))
        photo, file = yield from taking
        check_new(photo, known)
        yield from workroom.photos.keep(photo.key, file)
        workroom.arrived.append(photo)

    def _read_words(self, name: str, data: bytes) -> Job[None]:
        check_size(name, len(data), MAX_WORKBOOK)
        yield None
        self.words.add_file(name, data)

    def _read_deck(self, upload: Upload) -> Job[None]:
        data = yield from self._host.awaited(upload.read(LARGEST_DECK))
        design, files = yield from read_deck(upload.name, data, self._host.imaging)
        for key, file in files.items():
            yield from self._workroom.photos.keep(key, file)
        self._opened(design)

    def _complain(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def _stop(self) -> None:
        self._queue.clear()
        self._names = []
        self._add_arrived()

    def _laying_out(self) -> Job[None]:
        """The first cards with the new photos, which would else be laid out in one long frame."""
        if pack := make(self._workroom.with_arrived, {}).pack:
            yield from (None for _ in islice(pack.layout_job(), PREVIEWED))

    def _add_arrived(self) -> None:
        workroom = self._workroom
        if workroom.arrived:
            workroom.design, workroom.arrived = workroom.with_arrived, []
            self._changed("pictures")
