"""Pictures that may be cropped later: with all their pixels, and with a small copy for screens."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from pycore.dobble.printing.ink import WHOLE, Ink
from pycore.dobble.printing.photos import (
    Photo,
    described,
    file_key,
    media_type,
    refusing_unreadable,
    trimmed_job,
)
from pycore.files import MEGABYTE
from pycore.imaging import JPEG, MAX_SIDE, PNG, SVG, Image, Imaging, fitted
from pycore.jobs import Job
from pycore.jpeg import bare_jpeg, jpeg_size

PREVIEW_PIXELS = 480
# At 300 dpi: a picture as long as the largest card is wide, and the largest circle on that card.
_WHOLE_PIXELS = 2056
_CIRCLE_PIXELS = 1200
_MAX_UNCHANGED_BYTES = 10 * MEGABYTE


class Original(NamedTuple):
    photo: Photo
    file: bytes
    preview: bytes


def read_original_job(name: str, data: bytes, imaging: Imaging) -> Job[Original]:
    """Like `read_photo_job`. But a camera's photo is decoded only small, and not encoded again."""
    kind = media_type(data)
    jpeg = bare_jpeg(data) if kind == JPEG and len(data) <= _MAX_UNCHANGED_BYTES else None
    if jpeg and (size := jpeg_size(jpeg)) and max(size) > _WHOLE_PIXELS:
        return _unchanged_job(name, jpeg, size, imaging.open(jpeg, JPEG, PREVIEW_PIXELS), imaging)
    longest = _WHOLE_PIXELS if kind == SVG else MAX_SIDE
    return _encoded_job(name, trimmed_job(name, data, imaging, longest))


def _unchanged_job(
    name: str, jpeg: bytes, size: tuple[int, int], opening: Job[Image], imaging: Imaging
) -> Job[Original]:
    with refusing_unreadable(name, JPEG):
        small = yield from opening
    ink = Ink(small)
    if ink.empty or ink.extent() != WHOLE:
        return (yield from _encoded_job(name, trimmed_job(name, jpeg, imaging, MAX_SIDE)))
    size = fitted(*size, min(MAX_SIDE, max(size)))
    # Hashing every byte would take longer than all else here. A checksum stands in for most.
    key = file_key(jpeg[::16] + crc32(jpeg).to_bytes(4))
    return Original(described(name, key, size, ink), jpeg, (yield from small.saved(JPEG)))


def _encoded_job(name: str, trimming: Job[tuple[Image, Ink]]) -> Job[Original]:
    image, ink = yield from trimming
    if not ink.opaque:  # It is no group photo, and would make a huge PNG file.
        image = _at_most(image, _WHOLE_PIXELS)
    kind = JPEG if ink.opaque else PNG
    file = yield from image.saved(kind)
    preview = yield from _at_most(image, PREVIEW_PIXELS).saved(kind)
    return Original(
        described(name, file_key(file), (image.width, image.height), ink), file, preview
    )


def _at_most(image: Image, longest: int) -> Image:
    fits = max(image.width, image.height) <= longest
    return image if fits else image.resized(*fitted(image.width, image.height, longest))


def pixels_to_print(photos: Sequence[Photo]) -> int:
    """How long a picture has to be, for all these symbols from it to be sharp on any card."""
    for_circles = (photo.longest_for(_CIRCLE_PIXELS) for photo in photos if photo.crop)
    return max([_WHOLE_PIXELS, *for_circles])
