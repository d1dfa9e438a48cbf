"""Paints a drawing on a canvas."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from js import Image, ImageData, OffscreenCanvas, Path2D, document, window
from pyodide.ffi import to_js

from pycore.drawing import Bitmap, Colour, Drawing, Figure, Group, Picture, Shape, Text

FONT = '"Nunito Variable", sans-serif'
_ALIGNMENT = {"start": "left", "middle": "center", "end": "right"}
_SHADOW = "#0004"
_RASTER_SIZES = (32, 64, 128, 256, 512, 1024)


class Painter:
    def __init__(self, on_loaded: Callable[[], object]) -> None:
        """`on_loaded` is called when a picture or a font arrives that a drawing has lacked."""
        self._on_loaded = on_loaded
        self._context: Any = None
        self._letters: set[str] = set()
        # Crossing into JavaScript is what a frame costs, so what was made there is kept.
        self._colour = lru_cache(None)(_css_colour)
        self._path = lru_cache(2048)(Path2D.new)
        self._pixels = lru_cache(16)(self._coloured_pixels)
        self._image = lru_cache(1024)(self._load)
        self._raster = lru_cache(1024)(self._rasterise)

    def forget_colours(self) -> None:
        self._colour.cache_clear()
        self._pixels.cache_clear()

    def paint(self, canvas: Any, drawing: Drawing, ratio: float) -> None:
        context = self._context = canvas.getContext("2d")
        context.resetTransform()
        context.clearRect(0, 0, canvas.width, canvas.height)
        context.scale(ratio, ratio)
        context.lineCap = context.lineJoin = "round"
        context.textBaseline = "middle"
        self._shapes(drawing.shapes, ratio, 1)

    def _shapes(self, shapes: Sequence[Shape], scale: float, opacity: float) -> None:
        for shape in shapes:
            match shape:
                case Figure():
                    self._figure(shape, scale, opacity)
                case Group():
                    self._group(shape, scale, opacity)
                case Picture():
                    self._picture(shape, scale)
                case Text():
                    self._text(shape)
                case Bitmap():
                    self._bitmap(shape, scale)

    def _group(self, group: Group, scale: float, opacity: float) -> None:
        context = self._context
        cos = group.scale * math.cos(math.radians(group.turn))
        sin = group.scale * math.sin(math.radians(group.turn))
        context.save()
        context.transform(cos, sin, -sin, cos, group.x, group.y)
        if group.opacity != 1:
            context.globalAlpha = opacity = opacity * group.opacity
        if group.clip:
            context.clip(self._path(group.clip))
        self._shapes(group.shapes, scale * group.scale, opacity)
        context.restore()

    def _figure(self, figure: Figure, scale: float, opacity: float) -> None:
        context, path = self._context, self._path(figure.outline)
        special = figure.dash or figure.lift or figure.opacity != 1
        if special:
            context.save()
            context.globalAlpha = opacity * figure.opacity
        if figure.dash:
            context.setLineDash(to_js(figure.dash))
        if figure.lift:
            context.shadowColor = _SHADOW
            context.shadowBlur = figure.lift * scale
            context.shadowOffsetY = figure.lift * scale / 2
        if figure.fill:
            context.fillStyle = self._colour(figure.fill)
            context.fill(path)
            if figure.lift:
                context.shadowColor = "transparent"
        if figure.stroke:
            context.strokeStyle = self._colour(figure.stroke)
            context.lineWidth = figure.width
            context.stroke(path)
        if special:
            context.restore()

    def _text(self, text: Text) -> None:
        context = self._context
        context.font = font = f"{text.weight} {text.size:g}px {FONT}"
        if not self._letters.issuperset(text.text):
            # Each script has its own font file, and Safari never reports that one has loaded.
            self._letters.update(text.text)
            if not document.fonts.check(font, text.text):
                self._when_loaded(document.fonts.load(font, text.text))
        context.textAlign = _ALIGNMENT[text.anchor]
        if text.halo:
            context.strokeStyle = self._colour(text.halo)
            context.lineWidth = text.size / 4
            context.strokeText(text.text, text.x, text.y)
        context.fillStyle = self._colour(text.fill)
        context.fillText(text.text, text.x, text.y)

    def _bitmap(self, bitmap: Bitmap, scale: float) -> None:
        context, cell = self._context, bitmap.cell
        pixels = self._pixels(bitmap.pixels, bitmap.columns, bitmap.palette)
        # Smoothing blurs large cells, but without it thin walls vanish among small ones.
        context.imageSmoothingEnabled = cell * scale < 2
        context.drawImage(pixels, bitmap.x, bitmap.y, pixels.width * cell, pixels.height * cell)
        context.imageSmoothingEnabled = True

    def _coloured_pixels(
        self, pixels: bytes, columns: int, palette: tuple[Colour | None, ...]
    ) -> Any:
        colours = b"".join(_rgba(self._colour(colour or "transparent")) for colour in palette)
        rgba = bytearray(4 * len(pixels))
        for channel in range(4):
            rgba[channel::4] = pixels.translate(colours[channel::4].ljust(256, b"\0"))
        image = ImageData.new(columns, len(pixels) // columns)
        image.data.assign(rgba)
        sheet = OffscreenCanvas.new(image.width, image.height)
        sheet.getContext("2d").putImageData(image, 0, 0)
        return sheet

    def _picture(self, picture: Picture, scale: float) -> None:
        image = self._image(picture.source)
        if image.complete and image.naturalWidth:
            needed = max(picture.width, picture.height) * scale
            size = next((size for size in _RASTER_SIZES if size >= needed), _RASTER_SIZES[-1])
            raster = self._raster(picture.source, size)
            self._context.drawImage(raster, picture.x, picture.y, picture.width, picture.height)

    def _load(self, source: str) -> Any:
        image = Image.new()
        image.src = source
        self._when_loaded(image.decode())
        return image

    def _when_loaded(self, loading: Any) -> None:
        loading.then(lambda _: self._on_loaded(), lambda _: None)

    def _rasterise(self, source: str, size: int) -> Any:
        """Drawing an SVG picture is slow; drawing its pixels again is not."""
        sheet = OffscreenCanvas.new(size, size)
        context = sheet.getContext("2d")
        context.imageSmoothingQuality = "high"
        context.drawImage(self._image(source), 0, 0, size, size)
        return sheet


def _css_colour(colour: Colour) -> str:
    if not colour.startswith("--"):
        return colour
    value: str = window.getComputedStyle(document.documentElement).getPropertyValue(colour)
    if not value:
        raise LookupError(f"no style sheet defines {colour} on :root")
    return value


@lru_cache(512)
def _rgba(css_colour: str) -> bytes:
    context = OffscreenCanvas.new(1, 1).getContext("2d")
    context.fillStyle = css_colour
    context.fillRect(0, 0, 1, 1)
    return bytes(context.getImageData(0, 0, 1, 1).data.to_bytes())
