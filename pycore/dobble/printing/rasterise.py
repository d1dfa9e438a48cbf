"""Turns each picture and each line of text on some sheets into pixels, once and large enough."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from pycore.dobble.printing.lengths import DPI, INCH
from pycore.dobble.printing.photos import media_type
from pycore.drawing import Drawing, Group, Picture, Shape, Text
from pycore.errors import bad_input
from pycore.imaging import Box, Image, Imaging
from pycore.jobs import Job, stage

# Gets an image and the file that it came from (none for text), and returns its new address.
Store: TypeAlias = Callable[[Image, bytes], Job[str]]

_PIXELS_PER_MM = DPI / INCH
_MIN_EM = 80  # pixels; small print wants more than 300 dpi


def rasterise_job(sheets: Sequence[Drawing], imaging: Imaging, store: Store) -> Job[list[Drawing]]:
    """The sheets, with a stored picture in place of each picture and each text."""
    needs: dict[Picture | Text, tuple[float, str | None]] = {}
    for sheet in sheets:
        for motif, scale, clip in _motifs(sheet.shapes, 1, None):
            needs[motif] = max(scale, needs.get(motif, (0,))[0]), clip
        yield 0
    pictures = {}
    for done, (motif, (scale, clip)) in enumerate(needs.items()):
        if isinstance(motif, Text):
            job = _text_job(motif, scale, imaging, store)
        else:
            job = _picture_job(motif, scale, clip, imaging, store)
        pictures[motif] = yield from stage(job, done / len(needs), (done + 1) / len(needs))
    return [replace(sheet, shapes=_replaced(sheet.shapes, pictures)) for sheet in sheets]


def numbers(path: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?[\d.]+(?:e[-+]?\d+)?", path)]


def _motifs(
    shapes: Sequence[Shape], scale: float, clip: str | None
) -> Iterator[tuple[Picture | Text, float, str | None]]:
    """Each picture and text, with the mm to one of its units, and the clip of its group."""
    for shape in shapes:
        match shape:
            case Group():
                yield from _motifs(shape.shapes, scale * shape.scale, shape.clip)
            case Picture():
                yield shape, scale, clip
            case Text():
                yield _unit_text(shape), scale * shape.size, None


def _replaced(shapes: Sequence[Shape], pictures: dict[Picture | Text, Picture]) -> list[Shape]:
    def swap(shape: Shape) -> Shape:
        match shape:
            case Group():
                return replace(shape, shapes=_replaced(shape.shapes, pictures))
            case Picture():
                return pictures[shape]
            case Text():
                return Group([pictures[_unit_text(shape)]], x=shape.x, y=shape.y, scale=shape.size)
        return shape

    return list(map(swap, shapes))


def _unit_text(text: Text) -> Text:
    return replace(text, x=0, y=0, size=1)


def _text_job(text: Text, scale: float, imaging: Imaging, store: Store) -> Job[Picture]:
    em = max(_MIN_EM, math.ceil(scale * _PIXELS_PER_MM))
    image, box = yield from imaging.letter(replace(text, size=em))
    # Viewers fray ink that touches the edge of a turned image.
    border = em // 25
    image = image.resized(
        image.width + 2 * border,
        image.height + 2 * border,
        Box(0, 0, image.width, image.height).grown(border),
    )
    return _picture(box.grown(border).scaled(1 / em, 1 / em), (yield from store(image, b"")))


def _picture_job(
    picture: Picture, scale: float, clip: str | None, imaging: Imaging, store: Store
) -> Job[Picture]:
    """What a crop hides is left out of the file."""
    data = yield from imaging.read(picture.source)
    if not (kind := media_type(data)):
        raise bad_input("A picture could not be loaded. Check the connection and try again.")
    # The short side is rounded too, and must not end up below the resolution.
    short, long = sorted((picture.width, picture.height))
    longest = math.ceil(math.ceil(short * scale * _PIXELS_PER_MM + 1) * long / short)
    image = yield from imaging.open(data, kind, longest)
    whole = Box(picture.x, picture.y, picture.x + picture.width, picture.y + picture.height)
    shown = _visible(whole, clip) if clip else whole
    if shown != whole:
        across, down = image.width / whole.width, image.height / whole.height
        part = shown.moved(-whole.left, -whole.top).scaled(across, down)
        image = image.resized(math.ceil(part.width), math.ceil(part.height), part)
    return _picture(shown, (yield from store(image, data)))


def _visible(box: Box, clip: str) -> Box:
    values = numbers(clip)
    xs, ys = values[::2], values[1::2]
    shown = Box(
        max(box.left, min(xs)),
        max(box.top, min(ys)),
        min(box.right, max(xs)),
        min(box.bottom, max(ys)),
    )
    return shown if 0 < shown.width * shown.height < 0.99 * box.width * box.height else box


def _picture(box: Box, source: str) -> Picture:
    return Picture(box.left, box.top, box.width, box.height, source)
