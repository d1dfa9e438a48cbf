"""The user's photos: in the browser's storage, and at hand for drawing."""

from collections.abc import Sequence
from functools import partial

from pycore.dobble.printing.photos import media_type
from pycore.errors import InputError
from pycore.imaging import PNG
from pycore.jobs import Job
from pycore.language import tr
from web.views.dobble.maker.design import Design
from web.views.host import Host
from web.views.task import Task

# The screen shows small copies. Sixty full pictures would stall it, and fill a phone's memory.
_PREVIEW_PIXELS = 480
_PREVIEW = "/preview"


class PhotoStore:
    """By the photos' keys: the addresses of those that are loaded, and which are `lost`."""

    def __init__(self, host: Host, task: Task) -> None:
        self._host, self.task = host, task
        self.files: dict[str, str] = {}
        self.previews: dict[str, str] = {}
        self.lost: set[str] = set()

    def keep_job(self, key: str, data: bytes) -> Job[None]:
        imaging, kind = self._host.imaging, media_type(data) or PNG
        small = yield from imaging.open(data, kind, _PREVIEW_PIXELS)
        preview = yield from small.saved(kind)
        yield from self._host.files.keep_job(key + _PREVIEW, preview)
        yield from self._host.files.keep_job(key, data)
        self.files[key], self.previews[key] = imaging.hold(data), imaging.hold(preview)
        self.lost.discard(key)

    def keep_again_job(self, keys: Sequence[str]) -> Job[None]:
        """The user may have made room."""
        for key, data in list(self._host.files.unsaved.items()):
            if key.removesuffix(_PREVIEW) in keys:
                yield from self._host.files.keep_job(key, data)

    def absent(self, design: Design) -> list[str]:
        return [photo.key for photo in design.photos if photo.key not in self.files]

    def load(self, keys: Sequence[str], *, small: bool = False) -> None:
        """Fetch photos of an earlier visit."""
        if keys and not self.task.running:
            job = partial(self._fetch_job, keys, small=small)
            self.task.start(tr("Loading your pictures"), job, lambda _: None, here=True)

    def require_job(self, design: Design) -> Job[None]:
        self.task.cancel()
        yield from self._fetch_job(self.absent(design))
        if self.absent(design):
            raise InputError(tr("Some pictures are not loaded. Add them again, or remove them."))

    def _fetch_job(self, keys: Sequence[str], *, small: bool = False) -> Job[None]:
        """They appear together, because each change lays the cards out again."""
        files, previews = {}, {}
        for done, key in enumerate(keys):
            preview = yield from self._host.files.fetch_job(key + _PREVIEW)
            if data := (small and preview) or (yield from self._host.files.fetch_job(key)):
                files[key], previews[key] = data, preview or data
            yield done / len(keys)
        hold = self._host.imaging.hold
        self.files |= {key: hold(data) for key, data in files.items() if not small}
        self.previews |= {key: hold(data) for key, data in previews.items()}
        self.lost = (self.lost | set(keys)) - self.previews.keys()
