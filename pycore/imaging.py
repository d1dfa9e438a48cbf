"""Work on pixels, which pure Python leaves to others: to the browser, or to Pillow and resvg."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Protocol

from pycore.drawing import Drawing, Point, Text
from pycore.jobs import Job

HEIC, JPEG, PNG, SVG = "image/heic", "image/jpeg", "image/png", "image/svg+xml"
MAX_PIXELS = 120_000_000
MAX_SIDE = 4096  # of a decoded picture; phones refuse larger canvases


class UnreadableError(Exception):
    """The data is no picture, or a damaged one."""


class TooLargeError(UnreadableError):
    """The picture has more than `MAX_PIXELS`."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def scaled(self, across: float, down: float) -> "Box":
        return Box(self.left * across, self.top * down, self.right * across, self.bottom * down)


class Image(Protocol):
    width: int
    height: int

    def resized(self, width: int, height: int, part: Box | None = None) -> "Image":
        """A part that keeps its size may stick out of the image, which adds a clear border."""

    def rgba(self) -> bytes:
        """Four bytes to a pixel, row by row."""

    def on_white(self) -> "Image": ...

    def saved(self, media_type: str) -> Job[bytes]:
        """A PNG file, or a JPEG file of an opaque image."""


class Imaging(Protocol):
    def hold(self, data: bytes) -> str:
        """An address for a PNG or JPEG file, which a `Picture` can have as its source."""

    def release(self, address: str) -> None:
        """Free the memory of a file that is held."""

    def refer(self, fetch: Callable[[], Job[bytes]]) -> str:
        """An address for a file that stays elsewhere until it is read. Screens cannot show it."""

    def read(self, address: str) -> Job[bytes]:
        """A file that is held, or one of the site's; no bytes if it cannot be had."""

    def open(self, data: bytes, media_type: str, longest: int) -> Job[Image]:
        """A picture, upright, in sRGB, and `longest` pixels long at most; an SVG, exactly.

        Decoding may start with this call, and go on while the caller does other work.
        """

    def draw(self, drawing: Drawing, longest: int) -> Job[Image]:
        """Figures and pictures, whose sources are `data:` addresses, as pixels."""

    def letter(self, text: Text) -> Job[tuple[Image, Box]]:
        """The ink of a line, with its size in pixels, and where that lies around (0, 0)."""


class ReferredFiles(ABC):
    """`refer` and `read`, which are the same in every imaging."""

    def __init__(self) -> None:
        self._referred: dict[str, Callable[[], Job[bytes]]] = {}

    def refer(self, fetch: Callable[[], Job[bytes]]) -> str:
        address = f"referred/{len(self._referred)}"
        self._referred[address] = fetch
        return address

    def read(self, address: str) -> Job[bytes]:
        fetch = self._referred.get(address)
        return (yield from fetch() if fetch else self._read_own(address))

    @abstractmethod
    def _read_own(self, address: str) -> Job[bytes]: ...


def fitted(width: float, height: float, longest: float) -> tuple[int, int]:
    """A size in the same proportions, whose longer side is `longest`.

    >>> fitted(4000, 3000, 100)
    (100, 75)
    """
    scale = longest / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))
