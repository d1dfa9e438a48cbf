"""The imaging outside the browser. It needs the extra `spielraum[print]`."""

import io
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from xml.parsers import expat

import PIL.Image
from PIL import ExifTags, ImageCms, ImageColor, ImageDraw, ImageFont
from PIL.Image import Transpose
from pillow_heif import register_heif_opener
from resvg_py import svg_to_bytes

from pycore.drawing import Drawing, Size, Text
from pycore.errors import InputError, bad_input
from pycore.files import check_xml_depth, decode
from pycore.imaging import (
    JPEG,
    MAX_PIXELS,
    SVG,
    Box,
    Image,
    ReferredFiles,
    TooLargeError,
    UnreadableError,
    fitted,
)
from pycore.jobs import Job
from pycore.svg import svg_file

_BUNDLED_FONT = str(files("fontpkg_nunito") / "files" / "Nunito[wght].ttf")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "HEIF")
_SRGB = ImageCms.createProfile("sRGB")
_INTENT = ImageCms.Intent.RELATIVE_COLORIMETRIC  # the nearest to what browsers show
_RESAMPLING = PIL.Image.Resampling.HAMMING
# By EXIF orientation. `exif_transpose` also rewrites the other tags, and odd ones break it.
_TO_UPRIGHT = {
    2: Transpose.FLIP_LEFT_RIGHT,
    3: Transpose.ROTATE_180,
    4: Transpose.FLIP_TOP_BOTTOM,
    5: Transpose.TRANSPOSE,
    6: Transpose.ROTATE_270,
    7: Transpose.TRANSVERSE,
    8: Transpose.ROTATE_90,
}
_MAX_SVG_DEPTH = 200
# Latin, Greek and Cyrillic, without marks that combine or characters that must not show.
_UNSHAPED = re.compile("[ -~¡-¬®-\u02ff\u0370-\u0482\u2010-\u2027]+")
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}
_EM = 100
_SLACK = 1.3  # Bold letters are wider than those that are measured.

register_heif_opener()


class PillowImage:
    def __init__(self, image: PIL.Image.Image) -> None:
        self._image = image
        self.width, self.height = image.size

    def resized(self, width: int, height: int, part: Box | None = None) -> Image:
        if part and (part.width, part.height) == (width, height):
            return PillowImage(self._image.crop(part))
        if part:  # Pillow refuses a part that sticks out, if only by a rounding error.
            right, bottom = min(part.right, self.width), min(part.bottom, self.height)
            part = Box(max(part.left, 0), max(part.top, 0), right, bottom)
        return PillowImage(self._image.resize((width, height), _RESAMPLING, part))

    def rgba(self) -> bytes:
        return self._image.convert("RGBA").tobytes()

    def on_white(self) -> Image:
        paper = PIL.Image.new("RGB", self._image.size, "white")
        paper.paste(self._image, mask=self._image if self._image.mode == "RGBA" else None)
        return PillowImage(paper)

    def saved(self, media_type: str) -> Job[bytes]:
        yield None
        file = io.BytesIO()
        if media_type == JPEG:
            self._image.convert("RGB").save(file, "JPEG", quality=92, subsampling=0)
        else:
            self._image.save(file, "PNG", compress_level=1)
        return file.getvalue()


class PillowImaging(ReferredFiles):
    """Letters come from the first of `fonts` that has them, and last from the bundled one."""

    def __init__(self, fonts: Sequence[Path] = ()) -> None:
        super().__init__()
        self.held: dict[str, bytes] = {}
        self._font_files = [*map(str, fonts), _BUNDLED_FONT]
        self._fonts = [_font(path) for path in self._font_files]

    def hold(self, data: bytes) -> str:
        address = f"held/{len(self.held)}"
        self.held[address] = data
        return address

    def release(self, address: str) -> None:
        self.held[address] = b""

    def _read_own(self, address: str) -> Job[bytes]:
        yield None
        return self.held.get(address, b"")

    def open(self, data: bytes, media_type: str, longest: int) -> Job[Image]:
        yield None
        try:
            if media_type == SVG:
                return PillowImage(
                    self._drawn(_shallow(decode(data)), longest, longest, self._fonts[0])
                )
            return PillowImage(_decoded(data, longest))
        except PIL.Image.DecompressionBombError as error:
            raise TooLargeError from error
        except (
            OSError,
            ValueError,
            SyntaxError,
            EOFError,
            RuntimeError,
            expat.ExpatError,
        ) as error:
            raise UnreadableError from error

    def draw(self, drawing: Drawing, longest: int) -> Job[Image]:
        yield None
        svg = svg_file(drawing, {}, "mm")
        return PillowImage(self._drawn(svg, longest, longest, self._fonts[0]))

    def letter(self, text: Text) -> Job[tuple[Image, Box]]:
        yield None
        # Only running text is not centred, and its lines are broken for the bundled font.
        font = self._fonts[0 if text.anchor == "middle" else -1]
        if font is self._fonts[-1] and _UNSHAPED.fullmatch(text.text):
            return _quickly_lettered(text)
        ems = sum(max(font.getlength(letter) for font in self._fonts) for letter in text.text) / _EM
        length, y = round(text.size * ems * _SLACK), round(text.size)
        x = y + {"start": 0, "middle": length // 2, "end": length}[text.anchor]
        size = length + 2 * y, 2 * y
        image = self._drawn(
            svg_file(Drawing(Size(*size), [replace(text, x=x, y=y)]), {}), *size, font
        )
        ink = image.getbbox() or (x, y, x + 1, y + 1)
        return PillowImage(image.crop(ink)), Box(*ink).moved(-x, -y)

    def _drawn(
        self, svg: str, width: int, height: int, font: ImageFont.FreeTypeFont
    ) -> PIL.Image.Image:
        family, _ = font.getname()
        png = svg_to_bytes(
            svg,
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=True,
            font_files=self._font_files,
            serif_family=family,
            style_sheet=f"text {{ font-family: '{family}' }}",
        )
        return PIL.Image.open(io.BytesIO(png))


def _quickly_lettered(text: Text) -> tuple[Image, Box]:
    """Pillow is far quicker than resvg, but cannot shape every script or change fonts in a word."""
    font, anchor = _bundled_font(text.size, text.weight), _ANCHORS[text.anchor]
    box = Box(*font.getbbox(text.text, anchor=anchor)).grown(1)
    mask = PIL.Image.new("L", (int(box.width), int(box.height)))
    ImageDraw.Draw(mask).text((-box.left, -box.top), text.text, 255, font, anchor)
    ink = mask.getbbox() or (0, 0, 1, 1)
    mask = mask.crop(ink)
    image = PIL.Image.new("RGB", mask.size, text.fill)
    image.putalpha(mask)
    return PillowImage(image), Box(*ink).moved(box.left, box.top)


@lru_cache(8)
def _bundled_font(size: float, weight: int) -> ImageFont.FreeTypeFont:
    # Only some machines have the other engine, and a seed must give the same cards on all.
    font = ImageFont.truetype(_BUNDLED_FONT, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight])
    return font


def hex_colour(name: str) -> str:
    """
    >>> hex_colour("Navy"), hex_colour("#f80")
    ('#000080', '#ff8800')
    """
    try:
        return "#" + bytes(ImageColor.getrgb(name)[:3]).hex()
    except ValueError:
        raise InputError(f"{name} is no colour. Write it like navy or '#1565c0'.") from None


def _shallow(svg: str) -> str:
    """Deep nesting would overflow resvg's stack, which ends the process."""
    try:
        check_xml_depth(svg, _MAX_SVG_DEPTH)
    except InputError as error:
        raise UnreadableError from error
    return svg


def _decoded(data: bytes, longest: int) -> PIL.Image.Image:
    with warnings.catch_warnings(action="ignore"):
        image: PIL.Image.Image = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise TooLargeError
        longest = min(longest, max(image.size))
        image.draft("RGB", fitted(*image.size, longest))
        turn = _TO_UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would cut off at 255
        image = image.point(lambda level: level / 257).convert("L")
    grey = image.mode in ("1", "L", "LA")
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = _in_srgb(image.resize(fitted(*image.size, longest), _RESAMPLING), profile, grey)
    image.info.clear()
    return image if turn is None else image.transpose(turn)


def _in_srgb(image: PIL.Image.Image, profile: bytes | None, grey: bool) -> PIL.Image.Image:
    """A profile that is damaged or does not fit the picture is ignored, as browsers do."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            source = image.convert("L") if grey and profile[16:20] == b"GRAY" else image
            colours = ImageCms.profileToProfile(
                source, io.BytesIO(profile), _SRGB, _INTENT, outputMode="RGB"
            )
            if colours and image.mode == "RGBA":
                colours.putalpha(image.getchannel("A"))
            image = colours or image
    return image.convert("RGB") if image.mode == "CMYK" else image


def _font(path: str) -> ImageFont.FreeTypeFont:
    try:
        # Given a name, Pillow would look among the system's fonts too, which resvg does not.
        with Path(path).open("rb") as file:
            return ImageFont.truetype(file, _EM, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        raise bad_input(
            "{name} is no TrueType or OpenType font that can be read.", name=path
        ) from error
