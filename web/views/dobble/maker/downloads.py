"""The user's deck as a file, to print or to keep. Each is made from the design at the click."""

from functools import partial

from pycore.dobble.printing.pack import Pack
from pycore.jobs import Job, stage
from pycore.language import tr
from web.views.dobble.maker.deck_file import write_deck_job
from web.views.dobble.maker.design import Design, make
from web.views.dobble.maker.photo_store import PhotoStore
from web.views.dobble.maker.word_list import words_job
from web.views.dobble.printer import Printer
from web.views.host import Host
from web.views.task import Task


class Downloads:
    def __init__(self, host: Host, photos: PhotoStore) -> None:
        self._host, self._photos = host, photos
        self.printer, self.saving = Printer(host), Task(host)

    def print(self, design: Design, kind: str) -> None:
        name = tr("cards") + ("" if kind == "pdf" else f"-{kind}")
        self.printer.print(partial(self._pack_job, design), design.setup, kind, name)

    def save(self, design: Design) -> None:
        deliver = partial(self._host.download, tr("my-deck") + ".zip", media_type="application/zip")
        self.saving.start(
            tr("Saving the deck"), partial(self._file_job, design), deliver, here=True
        )

    def _pack_job(self, design: Design) -> Job[Pack | None]:
        """What was typed a moment ago is read first. The page shows a problem with it."""
        yield from self._photos.require_job(design)
        words = yield from words_job(design, self._host)
        return None if words.problem else make(words.put_into(design), self._photos.files).pack

    def _file_job(self, design: Design) -> Job[bytes]:
        yield from stage(self._photos.require_job(design), 0, 0)
        design, files = yield from stage(self._photos.to_save_job(design), 0, 0.8)
        return (yield from stage(write_deck_job(design, files, self._host.imaging), 0.8, 1))
