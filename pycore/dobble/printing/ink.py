"""Finds what is picture and what is empty margin, in a small copy of an image."""

from pycore.dobble.printing.outline import SPAN, Outline, around
from pycore.imaging import Box, Image, fitted

WHOLE = Box(0, 0, 1, 1)  # the extent of a picture without margins

_VISIBLE = bytes(level > 8 for level in range(256))
_SOLID = bytes(range(250, 256))
_NOT_WHITE = bytes(level < 242 for level in range(256))


class Ink:
    """Empty is what is transparent or, in a picture without transparency, white."""

    def __init__(self, image: Image) -> None:
        self.width, self.height = fitted(image.width, image.height, SPAN)
        self.small = image.resized(self.width, self.height)
        rgba = self.small.rgba()
        self.opaque = not rgba[3::4].translate(None, _SOLID)
        on_paper = _not_white(rgba if self.opaque else self.small.on_white().rgba())
        self._mask = on_paper if self.opaque else rgba[3::4].translate(_VISIBLE)
        self.empty = 1 not in on_paper  # A white icon would not show on a card.

    def extent(self) -> Box:
        """The box round the ink, in shares of the image's width and height."""
        lefts, tops, rights, bottoms = zip(*self._rows(), strict=True)
        return Box(
            min(lefts) / self.width,
            min(tops) / self.height,
            max(rights) / self.width,
            max(bottoms) / self.height,
        )

    def outline(self) -> Outline:
        """Around the middle of the image."""
        rows = (row.moved(-self.width / 2, -self.height / 2) for row in self._rows())
        return around(corner for row in rows for corner in row.corners)

    def _rows(self) -> list[Box]:
        """From the first to the last inked pixel of each row."""
        starts = range(0, len(self._mask), self.width)
        rows = (self._mask[start : start + self.width] for start in starts)
        return [
            Box(row.find(1), y, row.rfind(1) + 1, y + 1) for y, row in enumerate(rows) if 1 in row
        ]


def _not_white(rgba: bytes) -> bytes:
    red, green, blue = (int.from_bytes(rgba[c::4].translate(_NOT_WHITE)) for c in range(3))
    return (red | green | blue).to_bytes(len(rgba) // 4)
