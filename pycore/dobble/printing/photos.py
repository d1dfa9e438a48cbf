"""Users' pictures: read, trimmed, cropped round, and compared with each other."""

import hashlib
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial

from pycore.dobble.printing.crop import Crop as Crop
from pycore.dobble.printing.ink import WHOLE, Ink
from pycore.dobble.printing.outline import SPAN, Outline, corners, disc, ring
from pycore.dobble.printing.pack import Face, Named, Symbol, with_articles
from pycore.drawing import Figure, Group, Picture, Shape, Size, line
from pycore.errors import InputError, bad_input
from pycore.files import MEGABYTE, check_size
from pycore.imaging import (
    HEIC,
    JPEG,
    MAX_PIXELS,
    MAX_SIDE,
    PNG,
    SVG,
    Box,
    Image,
    Imaging,
    TooLargeError,
    UnreadableError,
    fitted,
)
from pycore.jobs import Job
from pycore.language import Message, tr

MAX_PICTURE_BYTES = 60 * MEGABYTE
MAX_SVG_BYTES = 5 * MEGABYTE
EXTENSION = re.compile(r"\.(png|jpe?g|jfif|webp|gif|svg|hei[cf])$", re.IGNORECASE)

_SIGNATURES = {
    PNG: rb"\x89PNG",
    JPEG: rb"\xff\xd8\xff",
    "image/gif": rb"GIF8",
    "image/webp": rb"RIFF....WEBP",
    HEIC: rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1(?!.{0,24}avif))",
    SVG: rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*(?=<).*?<\0?s\0?v\0?g",
}
_LIKENESS_SIDE = 6
_LIKENESS_TOLERANCE = 8


@dataclass(frozen=True)
class Photo:
    """What is known of a picture besides its pixels. `key` is a hash of them.

    The faces of a group are photos with the same key, and a crop each.
    """

    name: str
    key: str
    width: int
    height: int
    outline: Outline
    likeness: bytes
    crop: Crop | None = None

    @property
    def stem(self) -> str:
        return EXTENSION.sub("", self.name)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @cached_property
    def crop_key(self) -> str:
        return f"{self.key}/{self.crop}"

    def sources(self, addresses: Mapping[str, str]) -> tuple[str | None, str | None]:
        """Those of the picture and of its close-up."""
        return addresses.get(self.key), addresses.get(self.crop_key)

    def longest_for(self, pixels: int) -> int:
        """How long the picture has to be, for its circle to be so many pixels wide."""
        circle = (self.crop or Crop()).circle(self.size)
        return math.ceil(max(self.size) * pixels / (2 * circle.radius))

    def named(self, source: str | None, close_up: str | None = None) -> Named:
        """A list of words may call it by its file's name, with or without the extension."""
        symbol = Symbol(self.stem, (self.face(source, close_up),))
        return Named(symbol, (self.stem, self.name), with_articles(self.stem))

    def face(self, source: str | None, close_up: str | None = None) -> Face:
        """A grey shape stands in until there is a `source`, or a `close_up` of just the crop."""
        density = max(self.width, self.height) / SPAN
        width, height = self.width / density, self.height / density
        if self.crop is None:
            # White margins are opaque, and would hide the neighbours that come close.
            box = -width / 2, -height / 2, width, height
            return Face(
                _clipped(box, source, line(corners(self.outline), closed=True)),
                self.outline,
                density,
            )
        radius, zoom = SPAN // 2, self.crop.zoom / 100 * SPAN / min(width, height)
        width, height = width * zoom, height * zoom
        left = -radius - (width - SPAN) * self.crop.across / 100
        top = -radius - (height - SPAN) * self.crop.down / 100
        box = (-radius, -radius, SPAN, SPAN) if close_up else (left, top, width, height)
        shapes = _clipped(box, close_up or source, ring(0, 0, radius))
        return Face(shapes, disc(radius), density / zoom)


def _clipped(box: tuple[float, float, float, float], source: str | None, clip: str) -> tuple[Shape]:
    return (Group((Picture(*box, source),), clip=clip) if source else Figure(clip, fill="#d9d9d9"),)


def media_type(data: bytes) -> str | None:
    """What kind of picture a file is, whatever its name says."""
    start = data[:4096]
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, start, re.S)), None)


def read_photo_job(
    name: str, data: bytes, imaging: Imaging, longest: int
) -> Job[tuple[Photo, bytes]]:
    """A picture file, upright, without its empty margins, and `longest` pixels long at most.

    The result is always a PNG or JPEG, so nothing in an SVG or in metadata is passed on.
    """
    image, ink = yield from trimmed_job(name, data, imaging, longest)
    file = yield from image.saved(JPEG if ink.opaque else PNG)
    return described(name, file_key(file), (image.width, image.height), ink), file


def described(name: str, key: str, size: tuple[int, int], ink: Ink) -> Photo:
    name = unicodedata.normalize("NFC", "".join(filter(str.isprintable, name)))
    return Photo(name, key, *size, ink.outline(), _likeness(ink.small))


def file_key(file: bytes) -> str:
    return hashlib.sha256(file).hexdigest()[:24]


def trimmed_job(name: str, data: bytes, imaging: Imaging, longest: int) -> Job[tuple[Image, Ink]]:
    """Decoding starts with this call, so one picture can be begun while another is finished."""
    if not (kind := media_type(data)):
        raise bad_input("{name} is not a PNG, JPEG, HEIC, WebP, GIF or SVG picture.", name=name)
    check_size(name, len(data), MAX_SVG_BYTES if kind == SVG else MAX_PICTURE_BYTES)
    opener = partial(imaging.open, data, kind)
    return _checked(name, kind, _trimmed(opener(longest), opener, longest))


@contextmanager
def refusing_unreadable(name: str, kind: str) -> Iterator[None]:
    try:
        yield
    except TooLargeError as error:
        raise bad_input(
            "{name} has more than {limit} megapixels.", name=name, limit=MAX_PIXELS // 10**6
        ) from error
    except UnreadableError as error:
        message = Message("{name} is damaged and cannot be read.", name=name)
        if kind == HEIC:  # A browser does not tell whether it lacks the format.
            message = Message(
                "{name} is a HEIC photo that cannot be read here. Export it as JPEG from your"
                " photo app, or use Safari.",
                name=name,
            )
        raise InputError(message) from error


def _checked(name: str, kind: str, trimming: Job[tuple[Image, Ink]]) -> Job[tuple[Image, Ink]]:
    with refusing_unreadable(name, kind):
        image, ink = yield from trimming
    if ink.empty:
        raise bad_input("{name} is blank or all white.", name=name)
    return image, ink


def _trimmed(
    opening: Job[Image], opener: Callable[[int], Job[Image]], longest: int
) -> Job[tuple[Image, Ink]]:
    image = yield from opening
    ink = Ink(image)
    if ink.empty or (extent := ink.extent()) == WHOLE:
        return image, ink
    part = _pixels(extent, image)
    share = max(part.width, part.height) / longest
    if max(image.width, image.height) == longest < MAX_SIDE and share < 0.9:
        image = yield from opener(min(round(longest / share), MAX_SIDE))
        part = _pixels(extent, image)
    size = fitted(part.width, part.height, min(longest, max(part.width, part.height)))
    image = image.resized(*size, part)
    return image, Ink(image)


def _pixels(shares: Box, image: Image) -> Box:
    left, top, right, bottom = shares.scaled(image.width, image.height)
    return Box(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))


def _likeness(image: Image) -> bytes:
    """The colours of a few large patches, on white."""
    rgba = image.resized(_LIKENESS_SIDE, _LIKENESS_SIDE).rgba()
    pixels = (rgba[start : start + 4] for start in range(0, len(rgba), 4))
    return bytes(255 - (255 - level) * pixel[3] // 255 for pixel in pixels for level in pixel[:3])


def look_alikes_job(photos: Sequence[Photo]) -> Job[list[str]]:
    """A warning for each picture that may be an earlier one again, resized or saved anew."""
    warnings = []
    for place, photo in enumerate(photos):
        if other := next((other for other in photos[:place] if _look_alike(photo, other)), None):
            warnings.append(
                tr("{name} looks the same as {other}.", name=photo.name, other=other.name)
            )
        yield None
    return warnings


def _look_alike(one: Photo, other: Photo) -> bool:
    if one.key == other.key:
        if one.crop and other.crop:
            return one.crop.is_like(other.crop, one.size)
        return one.crop == other.crop
    levels = zip(one.likeness, other.likeness, strict=False)
    return 0.9 < one.width * other.height / (one.height * other.width) < 1.1 and all(
        abs(a - b) <= _LIKENESS_TOLERANCE for a, b in levels
    )


def key_among(photo: Photo, lost: Sequence[Photo]) -> str:
    """A picture that is added again gets its old key, which another release or browser made."""
    same = [old.key for old in lost if old.name == photo.name and _look_alike(old, photo)]
    return same[0] if same and all(old.key != photo.key for old in lost) else photo.key


def check_new(photo: Photo, known: Sequence[Photo]) -> None:
    """The same picture twice would give some cards two matches."""
    if first := next((other for other in known if other.key == photo.key), None):
        raise bad_input(
            "{name} is a copy of {other} and is left out.", name=photo.name, other=first.name
        )
