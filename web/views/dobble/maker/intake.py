"""What comes into the maker: files of any kind."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from pycore.dobble.printing.photos import LARGEST_FILE, Photo, check_new, media_type, take_in
from pycore.dobble.printing.wordlist import MOST_SYMBOLS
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
    ) -> None:
        self._host = host
        self._workroom = workroom
        self._changed = changed
        self._opened = opened
        self.reading = Task(host)
        self.problems: list[str] = []
        self.words = WordInput(host, workroom, changed, opened, self._complain)
        self._queue: deque[Upload] = deque()
        self._fresh: list[Photo] = []

    def take(self, uploads: Sequence[Upload]) -> None:
        """Files that come while others are being read wait their turn."""
        if len(uploads) > MOST_SYMBOLS:
            raise InputError(tr("Add {most} files at most.", most=MOST_SYMBOLS))
        self._queue += uploads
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
        begun: deque[Job[None]] = deque()
        done = 0
        while left := len(begun) + len(self._queue):
            try:
                if self._queue and len(begun) < _AT_ONCE:
                    begun.append((yield from self._begin(self._queue.popleft())))
                    continue
                yield from stage(begun.popleft(), done / (done + left), (done + 1) / (done + left))
            except InputError as error:
                self._complain(str(error))
            done += 1
            # Laying out cards after every photo would take longer than reading them.
            if len(self._fresh) == done == _FIRST_DECK or (self._fresh and left == 1):
                yield from self._laying_out()
                self._add_fresh()

    def _begin(self, upload: Upload) -> Job[Job[None]]:
        """Fetch a file, and return the rest of the work on it."""
        if upload.name.lower().endswith(".zip"):
            return self._read_deck(upload)
        data = yield from self._host.awaited(upload.read(LARGEST_FILE))
        if not media_type(data) and _WORD_LIST.fullmatch(upload.name):
            return self._read_words(upload.name, data)
        return self._read_photo(take_in(upload.name, data, self._host.darkroom, _STORED_PIXELS))

    def _read_photo(self, taking: Job[tuple[Photo, bytes]]) -> Job[None]:
        design, loaded = self._workroom.design, self._workroom.files
        known = [photo for photo in (*design.photos, *self._fresh) if photo.key in loaded]
        if len(known) >= MOST_SYMBOLS:
            self._queue.clear()
            raise InputError(tr("A deck may have {most} pictures at most.", most=MOST_SYMBOLS))
        photo, file = yield from taking
        check_new(photo, known)
        yield from self._keep(photo.key, file)
        self._fresh.append(photo)

    def _read_words(self, name: str, data: bytes) -> Job[None]:
        check_size(name, len(data), MAX_WORKBOOK)
        yield None
        self.words.add_file(name, data)

    def _read_deck(self, upload: Upload) -> Job[None]:
        data = yield from self._host.awaited(upload.read(LARGEST_DECK))
        design, files = yield from read_deck(upload.name, data, self._host.darkroom)
        for key, file in files.items():
            if key not in self._workroom.files:
                yield from self._keep(key, file)
        self._opened(design)

    def _keep(self, key: str, file: bytes) -> Job[None]:
        unkept = tr(
            "The browser’s storage is full or blocked, so these pictures will be gone after a"
            " reload. Save the deck as a file to keep them."
        )
        if not (yield from self._workroom.keep(key, file)):
            self._complain(unkept)

    def _complain(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def _stop(self) -> None:
        self._queue.clear()
        self._add_fresh()

    def _laying_out(self) -> Job[None]:
        """The first cards with the fresh photos, which would else be laid out in one long frame."""
        if pack := make(self._with_fresh(), {}).pack:
            yield from (None for _ in islice(pack.laying_out(), PREVIEWED))

    def _add_fresh(self) -> None:
        if self._fresh:
            self._workroom.design, self._fresh = self._with_fresh(), []
            self._changed("pictures")

    def _with_fresh(self) -> Design:
        """A photo that was lost and is added again keeps its place, name and crop."""
        design = self._workroom.design
        keys = {photo.key for photo in design.photos}
        return replace(
            design, photos=(*design.photos, *(p for p in self._fresh if p.key not in keys))
        )
