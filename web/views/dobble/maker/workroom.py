"""The user's own deck while the page is open: its design, and where its photos are."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pycore.darkroom import PNG
from pycore.dobble.printing.pack import Pack
from pycore.dobble.printing.photos import media_type
from pycore.dobble.printing.sheets import Setup
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import language, tr
from web.views.dobble.maker.design import Design, Made, make
from web.views.dobble.maker.saving import design_state, read_design
from web.views.host import Host
from web.views.task import Task
from web.views.tool import Document, State

# The screen shows small copies. Sixty full pictures would stall it, and fill a phone's memory.
_PREVIEW_PIXELS = 480
_PREVIEW = "/preview"


class Workroom(Document):
    """`files` and `previews` give the addresses of the loaded photos, by their keys."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.design = Design()
        self.files: dict[str, str] = {}
        self.previews: dict[str, str] = {}
        self.loading = Task(host)
        self._made: tuple[object, Made] | None = None

    @property
    def made(self) -> Made:
        loaded = [photo.key in self.files for photo in self.design.photos]
        grounds = replace(self.design, text="", setup=Setup()), loaded, language()
        if not self._made or self._made[0] != grounds:
            self._made = grounds, make(self.design, self.previews)
        return self._made[1]

    @property
    def pack_to_print(self) -> Pack | None:
        return make(self.design, self.files).pack

    @property
    def absent(self) -> list[str]:
        return [photo.key for photo in self.design.photos if photo.key not in self.files]

    def snapshot(self) -> State:
        return design_state(self.design)

    def restore(self, state: State) -> None:
        self.design = read_design(state)
        self.loading.cancel()

    def shared(self) -> State:
        if self.design.photos:
            raise InputError(
                tr("A link cannot hold your own pictures. Under Make, save the deck as a file.")
            )
        return self.snapshot()

    def change(self, **changes: Any) -> None:
        self.design = replace(self.design, **changes)

    def keep(self, key: str, data: bytes) -> Job[bool]:
        """Take a photo's file, and say whether it will last beyond a reload."""
        kind = media_type(data) or PNG
        small = yield from self._host.darkroom.open(data, kind, _PREVIEW_PIXELS)
        preview = yield from small.saved(kind)
        self._hold({key: (data, preview)})
        try:
            yield from self._host.album.keep(key + _PREVIEW, preview)
            yield from self._host.album.keep(key, data)
        except OSError:
            return False
        return True

    def load(self) -> None:
        """Fetch the photos of an earlier visit."""
        if self.absent and not self.loading.running:
            self.loading.start(tr("Loading your pictures"), self._fetching, self._hold, here=True)

    def _fetching(self) -> Job[dict[str, tuple[bytes, bytes]]]:
        album, keys, found = self._host.album, self.absent, {}
        with suppress(OSError):  # The maker names what is still absent.
            for done, key in enumerate(keys):
                if data := (yield from album.fetch(key)):
                    found[key] = data, (yield from album.fetch(key + _PREVIEW)) or data
                yield done / len(keys)
        return found

    def _hold(self, photos: dict[str, tuple[bytes, bytes]]) -> None:
        for key, files in photos.items():
            self.files[key], self.previews[key] = map(self._host.darkroom.hold, files)
