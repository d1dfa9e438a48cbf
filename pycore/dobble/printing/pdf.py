"""Writes sheets, measured in mm, as a PDF at true size."""

import io
import math
import re
import zlib
from collections.abc import Sequence

import pydyf

from pycore.dobble.printing.lengths import INCH
from pycore.dobble.printing.photos import media_type
from pycore.dobble.printing.rasterise import numbers, rasterise_job
from pycore.drawing import Drawing, Figure, Group, Picture, Shape
from pycore.imaging import JPEG, Box, Image, Imaging
from pycore.jobs import Job, stage

_POINTS_PER_MM = 72 / INCH
# Flat colours and letters shrink further than this without loss. Photographs do not.
_LOSSLESS_SHARE = 1 / 8
_QUICK = 3  # zlib's level


def pdf_job(
    sheets: Sequence[Drawing], imaging: Imaging, *, duplex: bool, bleed: float | None = None
) -> Job[bytes]:
    """With a `bleed`, the pages tell a print shop to cut so much off each side."""
    document = _PdfFile()
    rasterised = yield from stage(rasterise_job(sheets, imaging, document.embed), 0, 0.95)
    for sheet in rasterised:
        document.add_page(sheet, bleed)
        yield 0.95
    return document.finished(duplex)


class _PdfFile:
    def __init__(self) -> None:
        self._pdf = pydyf.PDF()
        self._images = pydyf.Dictionary()
        self._resources = self._add(pydyf.Dictionary({"XObject": self._images}))

    def embed(self, image: Image, original: bytes) -> Job[str]:
        """Add an image, for any number of pages to show by the name that is returned."""
        extra: dict[str, bytes] = {}
        lossless = None
        if media_type(original) != JPEG:
            alpha = zlib.compress(image.rgba()[3::4], _QUICK)
            extra["SMask"] = self._add_image(
                image, alpha, "/DeviceGray", "/FlateDecode", Matte=b"[1 1 1]"
            )
            # On white, as Matte says, because viewers blend transparent pixels into the edges.
            image = image.on_white()
            rgb = bytearray(image.rgba())
            del rgb[3::4]
            if len(packed := zlib.compress(rgb, _QUICK)) < len(rgb) * _LOSSLESS_SHARE:
                lossless = packed
        data = lossless or (yield from image.saved(JPEG))
        coding = "/FlateDecode" if lossless else "/DCTDecode"
        name = f"Picture{len(self._images)}"
        self._images[name] = self._add_image(image, data, "/DeviceRGB", coding, **extra)
        return name

    def add_page(self, sheet: Drawing, bleed: float | None) -> None:
        width, height = (length * _POINTS_PER_MM for length in sheet.size)
        content = pydyf.Stream(compress=True)
        content.set_matrix(_POINTS_PER_MM, 0, 0, -_POINTS_PER_MM, 0, height)
        content.set_line_join(1)
        _draw(content, sheet.shapes)
        page = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width, height]),
            "Resources": self._resources,
            "Contents": self._add(content),
        }
        if bleed is not None:
            page["BleedBox"] = page["MediaBox"]
            page["TrimBox"] = pydyf.Array(Box(0, 0, width, height).grown(-bleed * _POINTS_PER_MM))
        self._pdf.add_page(pydyf.Dictionary(page))

    def finished(self, duplex: bool) -> bytes:
        # Viewers that heed these open their print dialogue at true size.
        sides = "/DuplexFlipLongEdge" if duplex else "/Simplex"
        preferences = pydyf.Dictionary({"PrintScaling": "/None", "Duplex": sides})
        self._pdf.catalog["ViewerPreferences"] = preferences
        self._pdf.info["Creator"] = pydyf.String("Spielraum")
        file = io.BytesIO()
        self._pdf.write(file)
        return file.getvalue()

    def _add_image(
        self, image: Image, data: bytes, colours: str, coding: str, **extra: bytes
    ) -> bytes:
        about = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": image.width,
            "Height": image.height,
            "BitsPerComponent": 8,
            "ColorSpace": colours,
            "Filter": coding,
            "Interpolate": "true",
        }
        return self._add(pydyf.Stream([data], about | extra))

    def _add(self, item: pydyf.Object) -> bytes:
        self._pdf.add_object(item)
        return bytes(item.reference)


def _draw(content: pydyf.Stream, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        content.push_state()
        match shape:
            case Group():
                turn = math.radians(shape.turn)
                cos, sin = shape.scale * math.cos(turn), shape.scale * math.sin(turn)
                content.set_matrix(cos, sin, -sin, cos, shape.x, shape.y)
                if shape.clip:
                    _trace(content, shape.clip)
                    content.clip()
                    content.end()
                _draw(content, shape.shapes)
            case Picture(x, y, width, height, name):
                content.set_matrix(width, 0, 0, -height, x, y + height)
                content.draw_x_object(name)
            case Figure(fill=str(colour)):
                content.set_color_rgb(*_rgb(colour))
                _trace(content, shape.outline)
                content.fill()
            case Figure(stroke=str(colour)):
                content.set_color_rgb(*_rgb(colour), stroke=True)
                content.set_line_width(shape.width)
                _trace(content, shape.outline)
                content.stroke()
        content.pop_state()


def _trace(content: pydyf.Stream, path: str) -> None:
    """Paths on sheets are made by `line` and `ring`, which use only these commands."""
    commands = {
        "M": content.move_to,
        "L": content.line_to,
        "C": content.curve_to,
        "z": content.close,
    }
    for command, values in re.findall(r"([MLCz])([^MLCz]*)", path):
        commands[command](*numbers(values))


def _rgb(colour: str) -> list[float]:
    return [level / 255 for level in bytes.fromhex(colour[1:])]
