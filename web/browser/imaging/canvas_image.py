"""An image in a browser: a canvas that is not on the page."""

import math
from typing import Any

from js import OffscreenCanvas

from pycore.imaging import Box
from pycore.jobs import Job
from web.browser.dom import js_object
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
        step = halved(part.width, width), halved(part.height, height)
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
        return (yield from content((yield from awaited(self._canvas.convertToBlob(options)))))


def halved(length: float, goal: int) -> int:
    return max(goal, math.ceil(length / 2))


def content(file: Any) -> Job[bytes]:
    return bytes((yield from awaited(file.arrayBuffer())).to_bytes())
