"""What the user did, as handlers receive it."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from pycore.drawing import Point, Size

# "click" follows an "up" close to its "down". "leave" also ends a press that was taken away,
# by scrolling or by a second finger.
Phase: TypeAlias = Literal["down", "move", "up", "click", "leave"]

_DOUBLE_TAP_SECONDS = 0.45
_DOUBLE_TAP_PIXELS = 16


@dataclass(frozen=True)
class Press:
    """When something was pressed, and where, if that matters. By default, never."""

    seconds: float = -math.inf
    place: Point | None = None

    def repeats(self, earlier: "Press") -> bool:
        """Whether this is the second half of a double tap."""
        apart = math.dist(self.place, earlier.place) if self.place and earlier.place else 0
        return apart < _DOUBLE_TAP_PIXELS and self.seconds - earlier.seconds < _DOUBLE_TAP_SECONDS


@dataclass(frozen=True)
class Pointer:
    """Mouse, pen or finger on a canvas, in the coordinates of the drawing made for `room`."""

    phase: Phase
    x: float
    y: float
    room: Size
    target: Hashable = None  # of the topmost spot under the pointer
    pressed: bool = False
    secondary: bool = False  # the middle or right button
    touch: bool = False


@dataclass(frozen=True)
class Zoom:
    """Wheel or pinch: magnify by `factor` about (x, y), then shift by (dx, dy)."""

    x: float
    y: float
    room: Size
    factor: float
    dx: float = 0
    dy: float = 0


@dataclass(frozen=True)
class Key:
    """A key, named as in `KeyboardEvent.key`: "a", "Enter", "ArrowLeft"."""

    name: str
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac

    @property
    def direction(self) -> tuple[int, int] | None:
        """The step of an arrow key, in rows and columns."""
        return _ARROWS.get(self.name)

    @property
    def travel(self) -> Literal["back", "forward"] | None:
        """The way through the history that the keys for undo and redo ask for."""
        if not (self.command and self.name.lower() in ("z", "y")):
            return None
        return "forward" if self.shift or self.name.lower() == "y" else "back"


_ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


class Upload(Protocol):
    """A file that was opened, dropped or pasted. Pasted text arrives as a file too."""

    name: str

    async def read(self, limit: int) -> bytes:
        """Its bytes; an `InputError` if there are more than `limit`."""
