"""The canvases on the page: gives each its room and keeps it painted."""

from typing import Any

from js import document, window

from pycore.drawing import Size
from web.browser.dom import Dom, listen
from web.browser.gestures import Canvas
from web.browser.painter import Painter
from web.views.host import Host

# Phones refuse larger canvases.
_MAX_PIXELS = 16_000_000


class Canvases:
    def __init__(self, host: Host, dom: Dom) -> None:
        self._host = host
        self._dom = dom
        self._painter = Painter(self._repaint)
        self._stale = False
        self.by_id: dict[str, Canvas] = {}
        listen(window, "resize", lambda _: host.redraw())
        listen(document, "toggle", lambda _: host.redraw(), capture=True)
        listen(window.matchMedia("(prefers-color-scheme: dark)"), "change", self._recolour)

    def paint(self) -> None:
        before = {} if self._stale else dict(self.by_id)
        self._stale = False
        self.by_id.clear()
        for element in document.querySelectorAll("canvas[data-draw]"):
            room, draw = _room(element.parentElement), self._dom.handler(element, "draw")
            if draw and room.width:
                canvas = Canvas(element, room, draw(room), window.devicePixelRatio)
                self.by_id[element.id] = canvas
                if canvas != (shown := before.get(element.id)):
                    self._paint(canvas, shown)

    def _paint(self, canvas: Canvas, shown: Canvas | None) -> None:
        element, (width, height) = canvas.element, canvas.drawing.size
        ratio = min(canvas.ratio, (_MAX_PIXELS / max(1, width * height)) ** 0.5)
        if not shown or _frame_of(shown) != _frame_of(canvas):
            element.width, element.height = round(width * ratio), round(height * ratio)
            element.style.width, element.style.height = f"{width}px", f"{height}px"
        self._painter.paint(element, canvas.drawing, ratio)

    def _repaint(self) -> None:
        self._stale = True
        self._host.redraw()

    def _recolour(self, _event: Any) -> None:
        self._painter.forget_colours()
        self._repaint()


def _frame_of(canvas: Canvas) -> object:
    return canvas.element, canvas.drawing.size, canvas.ratio


def _room(holder: Any) -> Size:
    height = window.getComputedStyle(holder).rowGap
    return Size(holder.clientWidth, int(float(height.removesuffix("px"))))
