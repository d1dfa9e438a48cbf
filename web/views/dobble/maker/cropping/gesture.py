"""Moves and resizes a photo's circle, by pointer, wheel, pinch and keys."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pycore.dobble.printing.crop import Circle, Crop, nearest_crop
from pycore.dobble.printing.photos import Photo
from pycore.drawing import Point, Size
from web.views.dobble.maker.cropping.draw import HANDLE, Frame
from web.views.host import Host
from web.views.inputs import Key, Pointer, Zoom
from web.views.task import Task

_PAUSE_IN_DRAGGING, _PAUSE_IN_ZOOMING = 0.1, 0.3
_SLACK = 3  # pixels, by which a finger moves when it only taps
_KEY_STEP, _LONG_KEY_STEP = 0.1, 1  # of the radius
_KEY_FACTORS = {"+": 1.1, "=": 1.1, "-": 1 / 1.1}


class _CircleDrag(NamedTuple):
    """Where a drag began, and the circle at that time."""

    point: Point
    circle: Circle
    resizes: bool

    def dragged_to(self, x: float, y: float) -> Circle:
        circle = self.circle
        if self.resizes:
            growth = circle.distance(x, y) - circle.distance(*self.point)
            return circle._replace(radius=circle.radius + growth)
        return circle._replace(x=circle.x + x - self.point[0], y=circle.y + y - self.point[1])


class CropGesture:
    """The circle is a draft until the gesture ends, since each change makes the deck anew.

    While it is `moving`, frames paint only the canvas, and the HTML follows in pauses.
    A drag may begin anywhere, so that a finger need not hide a small circle.
    """

    def __init__(self, host: Host, commit: Callable[[Photo, Crop], object]) -> None:
        self._host, self._commit = host, commit
        self._draft: tuple[Photo, Crop] | None = None
        self._grip: _CircleDrag | None = None
        self._pinching = False
        self._pause = Task(host)

    @property
    def moving(self) -> bool:
        return self._draft is not None

    def shown(self, photo: Photo) -> Photo:
        if self._draft and self._draft[0] is photo:
            return replace(photo, crop=self._draft[1])
        return photo

    def point(self, photo: Photo, pointer: Pointer) -> bool:
        frame = Frame.of(photo, pointer.room)
        point, grip = frame.on_photo(pointer.x, pointer.y), self._grip
        circle = self._circle(photo, frame.size)
        match pointer.phase:
            case "down" if not pointer.secondary:
                self._grip = _CircleDrag(point, circle, pointer.target == HANDLE)
            case "move" if grip and pointer.pressed:
                if self.moving or math.dist(grip.point, point) > _SLACK:
                    self._pause.later(_PAUSE_IN_DRAGGING, self._host.redraw)
                    return self._move(photo, grip.dragged_to(*point), frame.size)
            case "leave" if grip:  # A second finger has come.
                self._grip, self._pinching = None, True
                self._pause.later(_PAUSE_IN_ZOOMING, self._end)
            case "up" | "leave":
                self._grip, self._pinching = None, False
                return self._end()
            case "click" if pointer.target is None and not pointer.secondary:
                self._move(photo, Circle(*point, circle.radius), frame.size)
                return self._end()
        return False

    def zoom(self, photo: Photo, zoom: Zoom) -> bool:
        if not (self._draft or self._pinching):
            self._host.begin_input()  # A wheel has no press that would begin a step for undo.
        size = Frame.of(photo, zoom.room).size
        x, y, radius = self._circle(photo, size)
        circle = Circle(x + zoom.dx, y + zoom.dy, radius * zoom.factor)
        self._pause.later(_PAUSE_IN_ZOOMING, self._end)
        return self._move(photo, circle, size) or not self._pinching  # or the page would scroll

    def press(self, photo: Photo, key: Key) -> bool:
        if key.command or not (key.direction or key.name in _KEY_FACTORS):
            return False
        x, y, radius = self._circle(photo, photo.size)
        down, across = key.direction or (0, 0)
        step = radius * (_LONG_KEY_STEP if key.shift else _KEY_STEP)
        circle = Circle(x + across * step, y + down * step, radius * _KEY_FACTORS.get(key.name, 1))
        self._move(photo, circle, photo.size)
        return self._end()

    def _circle(self, photo: Photo, size: Size) -> Circle:
        return (self.shown(photo).crop or Crop()).circle(size)

    def _move(self, photo: Photo, circle: Circle, size: Size) -> bool:
        """Say whether a motion begins."""
        begins, self._draft = not self.moving, (photo, nearest_crop(circle, size))
        return begins

    def _end(self) -> bool:
        self._pause.cancel()
        draft, self._draft = self._draft, None
        if draft:
            self._commit(*draft)
        return bool(draft)
