"""The user's photos: in the browser's storage, and at hand for drawing."""

from collections.abc import Sequence
from contextlib import suppress

from pycore.dobble.printing.photos import media_type
from pycore.imaging import PNG
from pycore.jobs import Job
from web.views.host import Host

# The screen shows small copies. Sixty full pictures would stall it, and fill a phone's memory.
_PREVIEW_PIXELS = 480
_PREVIEW = "/preview"


class PhotoStore:
    """By the photos' keys: the addresses of those that are loaded, and which are `lost`."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.files: dict[str, str] = {}
        self.previews: dict[str, str] = {}
        self.lost: set[str] = set()

    def is_unkept(self, key: str) -> bool:
        return key in self._host.unkept_pictures

    def keep(self, key: str, data: bytes) -> Job[None]:
        imaging, kind = self._host.imaging, media_type(data) or PNG
        small = yield from imaging.open(data, kind, _PREVIEW_PIXELS)
        preview = yield from small.saved(kind)
        yield from self._store(key + _PREVIEW, preview)
        yield from self._store(key, data)
        self.files[key], self.previews[key] = imaging.hold(data), imaging.hold(preview)
        self.lost.discard(key)

    def keep_again(self, keys: Sequence[str]) -> Job[None]:
        """The user may have made room."""
        for key, data in list(self._host.unkept_pictures.items()):
            if key.removesuffix(_PREVIEW) in keys:
                yield from self._store(key, data)

    def fetch(self, keys: Sequence[str], *, small: bool = False) -> Job[None]:
        """They appear together, because each change lays the cards out again."""
        files, previews = {}, {}
        for done, key in enumerate(keys):
            preview = yield from self._read(key + _PREVIEW)
            if data := (small and preview) or (yield from self._read(key)):
                files[key], previews[key] = data, preview or data
            yield done / len(keys)
        hold = self._host.imaging.hold
        self.files |= {key: hold(data) for key, data in files.items() if not small}
        self.previews |= {key: hold(data) for key, data in previews.items()}
        self.lost = (self.lost | set(keys)) - self.previews.keys()

    def _store(self, key: str, data: bytes) -> Job[None]:
        try:
            yield from self._host.picture_store.keep(key, data)
        except OSError:
            self._host.unkept_pictures[key] = data
        else:
            self._host.unkept_pictures.pop(key, None)

    def _read(self, key: str) -> Job[bytes | None]:
        with suppress(OSError):
            return self._host.unkept_pictures.get(key) or (
                yield from self._host.picture_store.fetch(key)
            )
        return None
