"""The darkroom outside the browser. It needs the extra `spielraum[print]`."""

import io
import warnings
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import PIL.Image
from PIL import ImageFont, ImageOps
from resvg_py import svg_to_bytes

from pycore.darkroom import (
    JPEG,
    MOST_PIXELS,
    SVG,
    Box,
    Image,
    TooLargeError,
    UnreadableError,
    fitted,
)
from pycore.drawing import Drawing, Size, Text
from pycore.errors import InputError
from pycore.files import decode
from pycore.jobs import Job
from pycore.language import tr
from pycore.svg import svg_file

_BUNDLED_FONT = str(files("fontpkg_nunito") / "files" / "Nunito[wght].ttf")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_WIDEST_LETTER = 1.6  # in ems


class PillowImage:
    def __init__(self, image: PIL.Image.Image) -> None:
        self._image = image
        self.width, self.height = image.size

    def resized(self, width: int, height: int, part: Box | None = None) -> Image:
        resample = PIL.Image.Resampling.HAMMING
        return PillowImage(self._image.resize((width, height), resample, part, reducing_gap=2))

    def rgba(self) -> bytes:
        return self._image.convert("RGBA").tobytes()

    def saved(self, media_type: str) -> Job[bytes]:
        yield None
        file = io.BytesIO()
        if media_type == JPEG:
            self._image.convert("RGB").save(file, "JPEG", quality=92)
        else:
            self._image.save(file, "PNG", compress_level=1)
        return file.getvalue()


class PillowDarkroom:
    """Letters come from the first of `fonts` that has them, and last from the bundled one."""

    def __init__(self, fonts: Sequence[Path] = ()) -> None:
        self.held: dict[str, bytes] = {}
        self._fonts = [*map(str, fonts), _BUNDLED_FONT]
        self._families = [_family(font) for font in self._fonts]

    def hold(self, data: bytes, media_type: str) -> str:
        address = f"held/{len(self.held)}"
        self.held[address] = data
        return address

    def read(self, address: str) -> Job[bytes]:
        yield None
        return self.held[address]

    def open(self, data: bytes, media_type: str, longest: int) -> Job[Image]:
        yield None
        try:
            if media_type == SVG:
                return PillowImage(self._drawn(decode(data), longest, longest))
            return PillowImage(_decoded(data, longest))
        except PIL.Image.DecompressionBombError as error:
            raise TooLargeError from error
        except (OSError, ValueError, SyntaxError) as error:
            raise UnreadableError from error

    def letter(self, text: Text) -> Job[tuple[Image, Box]]:
        # resvg shapes every script. Pillow does so only where a system library happens to be.
        yield None
        x, y = round(text.size * (len(text.text) * _WIDEST_LETTER / 2 + 1)), round(text.size * 1.2)
        if text.anchor != "middle":
            x *= 2
        sheet = Drawing(Size(2 * x, 2 * y), [replace(text, x=x, y=y)])
        image = self._drawn(svg_file(sheet, {}), 2 * x, 2 * y)
        ink = image.getbbox() or (x, y, x + 1, y + 1)
        return PillowImage(image.crop(ink)), Box(*ink).moved(-x, -y)

    def _drawn(self, svg: str, width: int, height: int) -> PIL.Image.Image:
        png = svg_to_bytes(
            svg,
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=True,
            font_files=self._fonts,
            serif_family=self._families[0],
            style_sheet=f"text {{ font-family: '{self._families[0]}' }}",
        )
        return PIL.Image.open(io.BytesIO(png))


def _decoded(data: bytes, longest: int) -> PIL.Image.Image:
    with warnings.catch_warnings(action="ignore"):
        image: PIL.Image.Image = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise TooLargeError
        longest = min(longest, max(image.size))
        image.draft("RGB", fitted(*image.size, longest))
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would cut off at 255
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image.resize(fitted(*image.size, longest), PIL.Image.Resampling.HAMMING)


def _family(font: str) -> str:
    try:
        with Path(font).open("rb") as file:
            return ImageFont.truetype(file).getname()[0] or ""
    except OSError as error:
        message = tr("{name} is no TrueType or OpenType font that can be read.", name=font)
        raise InputError(message) from error
