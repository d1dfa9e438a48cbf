"""The user's photos: in the browser's storage, and small copies of them at hand for drawing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pycore.dobble.printing.originals import PREVIEW_PIXELS, pixels_to_print
from pycore.dobble.printing.photos import file_key, media_type
from pycore.errors import bad_input
from pycore.imaging import PNG, Image
from pycore.jobs import Job, stage
from pycore.language import tr
from web.views.dobble.maker.design import Design
from web.views.host import Host
from web.views.task import Task

_PREVIEW = "/preview"
_MAX_PIXELS_TO_SAVE = 250_000_000  # twenty photos from a phone


class PhotoStore:
    """By the photos' keys: the addresses of those that are loaded, and which are `lost`.

    The screen shows `previews`. Sixty full pictures would stall it, and fill a phone's memory, so
    `files` stay in storage until they are read.
    """

    def __init__(self, host: Host, task: Task) -> None:
        self._host, self.task = host, task
        self.files: dict[str, str] = {}
        self.previews: dict[str, str] = {}
        self.lost: set[str] = set()

    def keep_job(self, key: str, data: bytes, preview: bytes | None = None) -> Job[None]:
        if not preview:
            kind = media_type(data) or PNG
            small = yield from self._host.imaging.open(data, kind, PREVIEW_PIXELS)
            preview = yield from small.saved(kind)
        yield from self._host.files.keep_job(key + _PREVIEW, preview)
        yield from self._host.files.keep_job(key, data)
        self._add(key, preview)

    def keep_again_job(self, keys: Sequence[str]) -> Job[None]:
        """The user may have made room."""
        for key, data in list(self._host.files.unsaved.items()):
            if key.removesuffix(_PREVIEW) in keys:
                yield from self._host.files.keep_job(key, data)

    def absent(self, design: Design) -> list[str]:
        return [key for key in design.photo_keys if key not in self.files]

    def load(self, keys: Sequence[str], then: Callable[[], object] = lambda: None) -> None:
        """Fetch photos of an earlier visit."""
        if keys and not self.task.running:
            job = partial(self._fetch_job, keys)
            self.task.start(tr("Loading your pictures"), job, lambda _: then(), here=True)

    def require_job(self, design: Design) -> Job[None]:
        self.task.cancel()
        # Another tab may have deleted some.
        for key in self.files.keys() - (yield from self._host.files.keys_job()):
            del self.files[key]
        yield from self._fetch_job(self.absent(design))
        if self.absent(design):
            raise bad_input("Some pictures are not loaded. Add them again, or remove them.")

    def read_job(self, key: str) -> Job[bytes]:
        if not (data := (yield from self._host.files.fetch_job(key))):
            raise bad_input("Some pictures are not loaded. Add them again, or remove them.")
        return data

    def open_job(self, key: str, longest: int) -> Job[tuple[Image, str]]:
        """A photo, and the type of its file."""
        data = yield from self.read_job(key)
        kind = media_type(data) or PNG
        return (yield from self._host.imaging.open(data, kind, longest)), kind

    def to_save_job(
        self, design: Design, max_pixels: int = _MAX_PIXELS_TO_SAVE
    ) -> Job[tuple[Design, dict[str, str]]]:
        """A design and its files. Many large photos keep only the pixels that a print can show."""
        sizes, files = {photo.key: photo.size for photo in design.photos}, dict(self.files)
        if sum(width * height for width, height in sizes.values()) <= max_pixels:
            return design, files
        photos = design.photos
        for done, (key, size) in enumerate(sizes.items()):
            needed = pixels_to_print([photo for photo in photos if photo.key == key])
            if needed < max(size):
                share = done / len(sizes)
                image, kind = yield from stage(self.open_job(key, needed), share, share)
                data = yield from stage(image.saved(kind), share, share)
                smaller = partial(
                    replace, key=file_key(data), width=image.width, height=image.height
                )
                photos = tuple(smaller(photo) if photo.key == key else photo for photo in photos)
                files[file_key(data)] = self._host.imaging.hold(data)
        return replace(design, photos=photos), files

    def _fetch_job(self, keys: Sequence[str]) -> Job[None]:
        """They appear together, because each change lays the cards out again."""
        storage, previews = self._host.files, {}
        stored = yield from storage.keys_job()
        for done, key in enumerate(keys):
            if key in stored:
                preview = yield from storage.fetch_job(key + _PREVIEW)
                previews[key] = preview or (yield from storage.fetch_job(key))
            yield done / len(keys)
        self.lost |= set(keys)
        for key, preview in previews.items():
            if preview:
                self._add(key, preview)

    def _add(self, key: str, preview: bytes) -> None:
        imaging = self._host.imaging
        self.files[key] = imaging.refer(partial(self.read_job, key))
        self.previews[key] = imaging.hold(preview)
        self.lost.discard(key)
