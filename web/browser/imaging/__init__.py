"""The imaging in a browser, which decodes pictures and draws words on canvases."""

import asyncio
import base64
import math
from collections.abc import Sequence
from typing import Any

from js import URL, Blob, Path2D, Promise, document, fetch
from pyodide.ffi import JsException, to_js

from pycore.drawing import Drawing, Figure, Group, Picture, Shape, Text
from pycore.imaging import MAX_SIDE, Box, Image, ReferredFiles, fitted
from pycore.jobs import Job
from web.browser.dom import js_object
from web.browser.imaging.canvas_image import CanvasImage, content
from web.browser.imaging.decoding import loaded, opened
from web.browser.painter import FONT
from web.browser.slices import awaited


class BrowserImaging(ReferredFiles):
    def __init__(self) -> None:
        super().__init__()
        # The page's security policy does not let it fetch a blob's address.
        self._held: dict[str, Any] = {}

    def hold(self, data: bytes) -> str:
        blob = Blob.new(to_js([data]))
        address = str(URL.createObjectURL(blob))
        self._held[address] = blob
        return address

    def release(self, address: str) -> None:
        URL.revokeObjectURL(address)
        del self._held[address]

    def _read_own(self, address: str) -> Job[bytes]:
        try:
            file = self._held.get(address) or (yield from awaited(fetch(address)))
            return (yield from content(file))
        except JsException:
            return b""

    def open(self, data: bytes, media_type: str, longest: int) -> Job[Image]:
        opening = asyncio.ensure_future(opened(data, media_type, min(longest, MAX_SIDE)))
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
        scrap = CanvasImage(1, 1)  # Its pen works only while it has a name.
        ink = _pen(scrap, font, text).measureText(text.text)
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
                context.drawImage((yield from awaited(loaded(blob))), x, y, width, height)
        context.restore()


def _pen(image: CanvasImage, font: str, text: Text) -> Any:
    context = image.context
    context.font, context.fillStyle, context.textBaseline = font, text.fill, "middle"
    context.textAlign = "center" if text.anchor == "middle" else text.anchor
    return context
