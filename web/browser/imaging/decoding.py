"""Picture files become images, each in the quickest way that this browser does right."""

import asyncio
import math
from contextlib import closing, suppress
from functools import cache
from typing import Any

from js import URL, Blob, OffscreenCanvas, Promise, Reflect, createImageBitmap, window
from js import Image as ImageElement
from pyodide.ffi import JsException, to_js

from pycore.imaging import (
    JPEG,
    MAX_PIXELS,
    MAX_SIDE,
    SVG,
    Image,
    TooLargeError,
    UnreadableError,
    fitted,
)
from pycore.jpeg import jpeg_size
from web.browser.dom import js_object
from web.browser.imaging.canvas_image import CanvasImage, halved

# A decoder whose frames have no `rotation` would not turn a photo upright.
_HAS_DECODER = (
    hasattr(window, "ImageDecoder")
    and hasattr(window, "VideoFrame")
    and Reflect.has(window.VideoFrame.prototype, "rotation")
)


async def opened(data: bytes, media_type: str, longest: int) -> Image:
    if _HAS_DECODER and media_type == JPEG and (image := await _decoded_small(data, longest)):
        return image
    blob = Blob.new(to_js([data]), js_object(type=media_type))
    try:
        element = await loaded(blob)
        if blob.type == SVG:
            return _drawn(element, longest)
        return await _decoded(blob, element.naturalWidth, element.naturalHeight, longest)
    except JsException as error:
        raise UnreadableError from error


async def loaded(blob: Any) -> Any:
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
        size = halved(size[0], goal[0]), halved(size[1], goal[1])
        larger, bitmap = bitmap, await _bitmap(bitmap or blob, size, "low")
        if larger:
            larger.close()
    return _taken_over(bitmap, goal)


async def _decoded_small(jpeg: bytes, longest: int) -> Image | None:
    """A JPEG can be decoded at some eighths of its size, with far less time and memory."""
    size = jpeg_size(jpeg)
    if not size or math.prod(size) > MAX_PIXELS or 2 * longest > max(size):
        return None
    width, height = (side * math.ceil(8 * longest / max(size)) // 8 + 1 for side in size)
    options = js_object(data=jpeg, type=JPEG, desiredWidth=width, desiredHeight=height)
    with suppress(JsException), closing(window.ImageDecoder.new(options)) as decoder:
        frame = (await decoder.decode()).image
        shown = frame.displayWidth, frame.displayHeight
        image = _taken_over(frame, fitted(*shown, min(max(shown), MAX_SIDE)))
        return image.resized(*fitted(*size, longest))
    return None  # The usual way may forgive some damage.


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
