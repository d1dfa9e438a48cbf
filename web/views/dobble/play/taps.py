"""Which presses on the table count. Each changes what lies under the finger."""

from web.views.dobble.play.table import Tap
from web.views.inputs import Pointer, Press


class Taps:
    """A press counts once, for what it landed on, and a double tap is one tap."""

    def __init__(self) -> None:
        self._latest = Press()
        self._pressed: object = None

    def counted(self, pointer: Pointer, now: float, *, at_once: bool) -> object:
        """The target, if it counts now. Unless `at_once`, a finger may be about to scroll."""
        press = Press(now, (pointer.x, pointer.y))
        if pointer.phase == "down":
            self._pressed = None if press.repeats(self._latest) else pointer.target
            if pointer.touch and not at_once:
                return None
        elif pointer.phase != "click":
            return None
        target, self._pressed = self._pressed, None
        if target is not None:
            # A button may move the table, so that a second tap lands anywhere on it.
            self._latest = press if isinstance(target, Tap) else Press(now)
        return target
