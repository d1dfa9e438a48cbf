"""Turns mouse, pen and fingers on a canvas into `Pointer` and `Zoom` inputs."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pycore.drawing import Drawing, Point, Size
from web.browser.dom import Dom, listen
from web.views.host import Host
from web.views.inputs import Phase, Pointer, Zoom

_CLICK_SLACK = 8
_PIXELS_PER_WHEEL_LINE = 33
_WHEEL_PIXELS_PER_DOUBLING = 300
# Trackpads report a pinch as the wheel with Ctrl, in much smaller steps.
_PINCH_PIXELS_PER_DOUBLING = 80


@dataclass
class Canvas:
    """A canvas, and what it shows."""

    element: Any
    room: Size
    drawing: Drawing
    ratio: float

    def place(self, event: Any) -> Point:
        box = self.element.getBoundingClientRect()
        return event.clientX - box.left, event.clientY - box.top


@dataclass
class _HeldPointer:
    start: Point
    latest: Point
    secondary: bool
    dragged: bool = False


class Gestures:
    def __init__(self, host: Host, dom: Dom, canvases: Mapping[str, Canvas]) -> None:
        self._host = host
        self._dom = dom
        self._canvases = canvases
        self._presses: dict[int, _HeldPointer] = {}
        self._pinching = False
        listeners = {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointerout": self._leave,
            "wheel": self._wheel,
            "touchstart": self._touch,
            "contextmenu": self._menu,
        }
        for kind, listener in listeners.items():
            listen(dom.root, kind, partial(self._on_canvas, listener), passive=False)

    def _on_canvas(self, listener: Any, event: Any) -> None:
        if canvas := self._canvases.get(event.target.id):
            listener(canvas, event)

    def _down(self, canvas: Canvas, event: Any) -> None:
        if event.isPrimary:
            self._presses.clear()
            self._pinching = False
        canvas.element.setPointerCapture(event.pointerId)
        place = canvas.place(event)
        press = self._presses[event.pointerId] = _HeldPointer(place, place, event.button != 0)
        if len(self._presses) > 1 and self._dom.handler(canvas.element, "zoom"):
            self._pinching = True
        self._send(canvas, event, "leave" if self._pinching else "down", press)

    def _move(self, canvas: Canvas, event: Any) -> None:
        press, place = self._presses.get(event.pointerId), canvas.place(event)
        if press and self._pinching:
            self._pinch(canvas, press, place)
            return
        if press:
            press.latest = place
            press.dragged |= math.dist(press.start, place) > _CLICK_SLACK
        else:
            spot = canvas.drawing.spot_at(*place)
            canvas.element.style.cursor = spot.cursor if spot else ""
        self._send(canvas, event, "move", press)

    def _up(self, canvas: Canvas, event: Any) -> None:
        press = self._presses.pop(event.pointerId, None)
        if press and not self._pinching:
            self._send(canvas, event, "up", press)
            if not press.dragged:
                self._send(canvas, event, "click", press)

    def _leave(self, canvas: Canvas, event: Any) -> None:
        self._send(canvas, event, "leave", self._presses.pop(event.pointerId, None))

    def click(self, canvas_id: str, room: Size, across: float, down: float) -> None:
        """Click as if by hand, at fractions of the drawing that a canvas would have in `room`."""
        canvas = self._canvases[canvas_id]
        if draw := self._dom.handler(canvas.element, "draw"):
            canvas = replace(canvas, room=room, drawing=draw(room))
        place = across * canvas.drawing.size.width, down * canvas.drawing.size.height
        self._host.begin_input()
        phases: tuple[Phase, ...] = ("down", "up", "click")
        for phase in phases:
            self._point(canvas, phase, place, pressed=phase == "down")

    def _send(self, canvas: Canvas, event: Any, phase: Phase, press: _HeldPointer | None) -> None:
        self._point(
            canvas,
            phase,
            canvas.place(event),
            pressed=bool(press) and phase in ("down", "move"),
            secondary=bool(press and press.secondary),
            touch=event.pointerType == "touch",
        )

    def _point(self, canvas: Canvas, phase: Phase, place: Point, **how: bool) -> None:
        if handler := self._dom.handler(canvas.element, "pointer"):
            spot = canvas.drawing.spot_at(*place)
            pointer = Pointer(phase, *place, canvas.room, spot and spot.target, **how)
            call = self._host.attempt if phase in ("move", "leave") else self._host.handle
            call(handler, pointer)

    def _pinch(self, canvas: Canvas, press: _HeldPointer, place: Point) -> None:
        was, press.latest = press.latest, place
        anchor = next(
            (other.latest for other in self._presses.values() if other is not press), None
        )
        if anchor and math.dist(anchor, was) and math.dist(anchor, place):
            middle = (anchor[0] + was[0]) / 2, (anchor[1] + was[1]) / 2
            shift = (place[0] - was[0]) / 2, (place[1] - was[1]) / 2
            factor = math.dist(anchor, place) / math.dist(anchor, was)
            self._zoom(canvas, Zoom(*middle, canvas.room, factor, *shift))

    def _wheel(self, canvas: Canvas, event: Any) -> None:
        pixels = event.deltaY * (_PIXELS_PER_WHEEL_LINE if event.deltaMode else 1)
        doubling = _PINCH_PIXELS_PER_DOUBLING if event.ctrlKey else _WHEEL_PIXELS_PER_DOUBLING
        factor = 2 ** max(-1, min(1, -pixels / doubling))
        if self._zoom(canvas, Zoom(*canvas.place(event), canvas.room, factor)):
            event.preventDefault()

    def _zoom(self, canvas: Canvas, zoom: Zoom) -> bool:
        handler = self._dom.handler(canvas.element, "zoom")
        return handler is not None and self._host.attempt(handler, zoom)

    def _touch(self, canvas: Canvas, event: Any) -> None:
        spot = canvas.drawing.spot_at(*canvas.place(event.changedTouches.item(0)))
        if spot and spot.cursor == "grab" and event.cancelable:
            event.preventDefault()

    def _menu(self, canvas: Canvas, event: Any) -> None:
        if self._dom.handler(canvas.element, "pointer"):
            event.preventDefault()
