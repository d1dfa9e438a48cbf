"""Which presses on the table count. Each changes what lies under the finger."""

import math

from pycore.drawing import Point
from web.views.dobble.play.table import Tap
from web.views.inputs import Pointer

_SECOND_TAP_SECONDS = 0.45
_SECOND_TAP_PIXELS = 16


class Taps:
    """A press counts once, for what it landed on, and a double tap is one tap."""

    def __init__(self) -> None:
        self._latest: tuple[Point | None, float] = None, -math.inf
        self._pressed: object = None

    def counted(self, pointer: Pointer, now: float, *, at_once: bool) -> object:
        """The target, if it counts now. Unless `at_once`, a finger may be about to scroll."""
        place = pointer.x, pointer.y
        if pointer.phase == "down":
            where, when = self._latest
            near = not where or math.dist(place, where) < _SECOND_TAP_PIXELS
            self._pressed = None if near and now - when < _SECOND_TAP_SECONDS else pointer.target
            if pointer.touch and not at_once:
                return None
        elif pointer.phase != "click":
            return None
        target, self._pressed = self._pressed, None
        if target is not None:
            # A button may move the table, so that a second tap lands anywhere on it.
            self._latest = place if isinstance(target, Tap) else None, now
        return target
