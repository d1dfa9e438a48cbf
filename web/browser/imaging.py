"""The imaging in a browser, which decodes pictures and draws words on canvases."""

import asyncio
import base64
import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from js import URL, Blob, OffscreenCanvas, Path2D, Promise, createImageBitmap, document, fetch
from js import Image as ImageElement
from pyodide.ffi import JsException, to_js

from pycore.drawing import Drawing, Figure, Group, Picture, Shape, Text
from pycore.imaging import (
    MAX_PIXELS,
    MAX_SIDE,
    SVG,
    Box,
    Image,
    TooLargeError,
    UnreadableError,
    fitted,
)
from pycore.jobs import Job
from web.browser.dom import js_object
from web.browser.painter import FONT
from web.browser.slices import awaited

_JPEG_QUALITY = 0.92


class CanvasImage:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._canvas = OffscreenCanvas.new(width, height)
        self.context = self._canvas.getContext("2d", js_object(willReadFrequently=True))
        self.context.imageSmoothingQuality = "high"

    def __del__(self) -> None:
        # Safari limits the memory of all canvases together, and counts those not collected yet.
        self._canvas.width = 0

    def resized(self, width: int, height: int, part: Box | None = None) -> "CanvasImage":
        part = part or Box(0, 0, self.width, self.height)
        # Firefox and WebKit look at every pixel only down to half the size, and would lose lines.
        step = _halved(part.width, width), _halved(part.height, height)
        copy = CanvasImage(*step)
        source = part.left, part.top, part.width, part.height
        copy.context.drawImage(self._canvas, *source, 0, 0, *step)
        return copy if step == (width, height) else copy.resized(width, height)

    def rgba(self) -> bytes:
        return bytes(self.context.getImageData(0, 0, self.width, self.height).data.to_bytes())

    def on_white(self) -> "CanvasImage":
        paper = CanvasImage(self.width, self.height)
        paper.context.fillStyle = "#fff"
        paper.context.fillRect(0, 0, self.width, self.height)
        paper.context.drawImage(self._canvas, 0, 0)
        return paper

    def saved(self, media_type: str) -> Job[bytes]:
        options = js_object(type=media_type, quality=_JPEG_QUALITY)
        return (yield from _content((yield from awaited(self._canvas.convertToBlob(options)))))


class BrowserImaging:
    def __init__(self) -> None:
        # The page's security policy does not let it fetch a blob's address.
        self._held: dict[str, Any] = {}
        self._referred: dict[str, Callable[[], Job[bytes]]] = {}

    def hold(self, data: bytes) -> str:
        blob = Blob.new(to_js([data]))
        address = str(URL.createObjectURL(blob))
        self._held[address] = blob
        return address

    def release(self, address: str) -> None:
        URL.revokeObjectURL(address)
        del self._held[address]

    def refer(self, fetch: Callable[[], Job[bytes]]) -> str:
        address = f"referred/{len(self._referred)}"
        self._referred[address] = fetch
        return address

    def read(self, address: str) -> Job[bytes]:
        if address in self._referred:
            return (yield from self._referred[address]())
        try:
            file = self._held.get(address) or (yield from awaited(fetch(address)))
            return (yield from _content(file))
        except JsException:
            return b""

    def open(self, data: bytes, media_type: str, longest: int) -> Job[Image]:
        blob = Blob.new(to_js([data]), js_object(type=media_type))
        opening = asyncio.ensure_future(_opened(blob, min(longest, MAX_SIDE)))
        opening.add_done_callback(asyncio.Future.exception)  # After a cancel, nobody else asks.
        return awaited(opening)

    def draw(self, drawing: Drawing, longest: int) -> Job[Image]:
        """Not by way of an SVG, which Safari may draw before the pictures in it have loaded."""
        image = CanvasImage(*fitted(*drawing.size, longest))
        context = image.context
        context.scale(image.width / drawing.size.width, image.height / drawing.size.height)
        context.lineCap = context.lineJoin = "round"
        yield from _painted(context, drawing.shapes)
        return image

    def letter(self, text: Text) -> Job[tuple[Image, Box]]:
        font = f"{text.weight} {text.size:g}px {FONT}"
        if not document.fonts.check(font, text.text):
            # If it does not arrive, the painter falls back on the same font as this does.
            yield from awaited(Promise.allSettled(to_js([document.fonts.load(font, text.text)])))
        ink = _pen(CanvasImage(1, 1), font, text).measureText(text.text)
        left, top = -math.ceil(ink.actualBoundingBoxLeft), -math.ceil(ink.actualBoundingBoxAscent)
        width = max(1, math.ceil(ink.actualBoundingBoxRight) - left)
        height = max(1, math.ceil(ink.actualBoundingBoxDescent) - top)
        image = CanvasImage(width, height)
        _pen(image, font, text).fillText(text.text, -left, -top)
        return image, Box(left, top, left + width, top + height)


def _painted(context: Any, shapes: Sequence[Shape]) -> Job[None]:
    """The shapes of a card to print, on which words have become pictures."""
    for shape in shapes:
        context.save()
        match shape:
            case Group():
                context.translate(shape.x, shape.y)
                context.rotate(math.radians(shape.turn))
                context.scale(shape.scale, shape.scale)
                context.globalAlpha *= shape.opacity
                if shape.clip:
                    context.clip(Path2D.new(shape.clip))
                yield from _painted(context, shape.shapes)
            case Figure():
                context.globalAlpha *= shape.opacity
                if shape.fill:
                    context.fillStyle = shape.fill
                    context.fill(Path2D.new(shape.outline))
                if shape.stroke:
                    context.strokeStyle, context.lineWidth = shape.stroke, shape.width
                    context.stroke(Path2D.new(shape.outline))
            case Picture(x, y, width, height, source):
                kind, _, data = source.removeprefix("data:").partition(";base64,")
                blob = Blob.new(to_js([base64.b64decode(data)]), js_object(type=kind))
                context.drawImage((yield from awaited(_loaded(blob))), x, y, width, height)
        context.restore()


def _halved(length: float, goal: int) -> int:
    return max(goal, math.ceil(length / 2))


def _content(file: Any) -> Job[bytes]:
    return bytes((yield from awaited(file.arrayBuffer())).to_bytes())


async def _opened(blob: Any, longest: int) -> Image:
    try:
        element = await _loaded(blob)
        if blob.type == SVG:
            return _drawn(element, longest)
        return await _decoded(blob, element.naturalWidth, element.naturalHeight, longest)
    except JsException as error:
        raise UnreadableError from error


async def _loaded(blob: Any) -> Any:
    """An image element, which knows its size before it is decoded, and runs no script in an SVG."""
    element = ImageElement.new()

    def load(done: Any, _fail: Any) -> None:
        element.onload = element.onerror = done
        element.src = URL.createObjectURL(blob)

    event = await Promise.new(load)
    URL.revokeObjectURL(element.src)
    if event.type != "load":
        raise UnreadableError
    return element


def _drawn(svg: Any, longest: int) -> Image:
    image = CanvasImage(*fitted(svg.naturalWidth or 1, svg.naturalHeight or 1, longest))
    image.context.drawImage(svg, 0, 0, image.width, image.height)
    image.context.getImageData(0, 0, 1, 1)  # Some browsers refuse this for an SVG with HTML in it.
    return image


async def _decoded(blob: Any, full_width: int, full_height: int, longest: int) -> Image:
    """The browser decodes beside the page's thread, and heeds the EXIF orientation."""
    if full_width * full_height > MAX_PIXELS:
        raise TooLargeError
    goal = fitted(full_width, full_height, min(longest, max(full_width, full_height)))
    if await _averaging():
        return _taken_over(await _bitmap(blob, goal, "medium"), goal)
    bitmap, size = None, (full_width, full_height)
    # Down to half the size, every browser still looks at every pixel, even in its quickest way.
    while bitmap is None or size != goal:
        size = _halved(size[0], goal[0]), _halved(size[1], goal[1])
        larger, bitmap = bitmap, await _bitmap(bitmap or blob, size, "low")
        if larger:
            larger.close()
    return _taken_over(bitmap, goal)


@cache
def _averaging() -> asyncio.Future[bool]:
    """Whether this browser looks at every pixel when it shrinks in one step, which is quicker."""

    async def sees_the_edge() -> bool:
        pen = OffscreenCanvas.new(16, 16).getContext("2d")
        pen.fillRect(0, 0, 16, 1)
        speck = await _bitmap(await pen.canvas.convertToBlob(), (1, 1), "medium")
        return abs(_taken_over(speck, (1, 1)).rgba()[3] - 255 / 16) < 4

    return asyncio.ensure_future(sees_the_edge())


def _bitmap(source: Any, size: tuple[int, int], quality: str) -> Any:
    options = js_object(resizeWidth=size[0], resizeHeight=size[1], resizeQuality=quality)
    return createImageBitmap(source, options)


def _taken_over(bitmap: Any, size: tuple[int, int]) -> Image:
    image = CanvasImage(*size)
    image.context.drawImage(bitmap, 0, 0, *size)
    bitmap.close()
    return image


def _pen(image: CanvasImage, font: str, text: Text) -> Any:
    context = image.context
    context.font, context.fillStyle, context.textBaseline = font, text.fill, "middle"
    context.textAlign = "center" if text.anchor == "middle" else text.anchor
    return context
