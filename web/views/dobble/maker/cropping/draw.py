"""What lies over the large photo: its circles, the shade around the chosen one, and a handle."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pycore.dobble.printing.crop import Circle, Crop
from pycore.dobble.printing.photos import Photo
from pycore.drawing import Drawing, Figure, Group, Point, Shape, Size, Spot, circle, line, rectangle
from pycore.imaging import Box

CIRCLE, HANDLE = "circle", "handle"

_PADDING = 8  # as in cropping.css
_HANDLE_RADIUS = 10
_FINGER_RADIUS = 24
_ARROWS = "M-4-4L4 4M-4 0V-4H0M4 0V4H0"
_DARK, _LIGHT = "#000", "#fff"


class Frame(NamedTuple):
    """Where the style sheet puts a photo: as large as fits, in the middle."""

    left: float
    top: float
    size: Size

    @classmethod
    def of(cls, photo: Photo, room: Size) -> "Frame":
        scale = min((r - 2 * _PADDING) / side for r, side in zip(room, photo.size, strict=True))
        width, height = photo.width * scale, photo.height * scale
        return cls((room.width - width) / 2, (room.height - height) / 2, Size(width, height))

    def circle(self, crop: Crop) -> Circle:
        """On the canvas."""
        x, y, radius = crop.circle(self.size)
        return Circle(self.left + x, self.top + y, radius)

    def on_photo(self, x: float, y: float) -> Point:
        return x - self.left, y - self.top


def draw_crop(photo: Photo, others: Mapping[int, Crop], room: Size) -> Drawing:
    """`others` are further circles in this photo. A whole photo gets a dashed one to start from."""
    frame = Frame.of(photo, room)
    x, y, radius = frame.circle(photo.crop or Crop())
    ring, beside = circle(x, y, radius), {n: frame.circle(crop) for n, crop in others.items()}
    # An outline that runs the other way round leaves a hole.
    edge = Box(0, 0, *frame.size).moved(frame.left, frame.top).corners
    backwards = line(reversed(edge), closed=True)
    shapes: list[Shape] = [Figure(rectangle(0, 0, *room) + backwards, fill="--sunken")]
    if photo.crop:
        shapes.append(Figure(backwards + ring, fill=_DARK, opacity=0.5))
    if beside:
        shapes += _outlined("".join(circle(*other) for other in beside.values()), 1)
    shapes += _outlined(ring, 2, () if photo.crop else (8, 8))
    # On a small circle, the handle moves outwards so as not to hide the face.
    shift = (radius + _HANDLE_RADIUS * min(1, _FINGER_RADIUS / radius)) / math.sqrt(2)
    knob = Figure(circle(0, 0, _HANDLE_RADIUS), fill="--brick", stroke=_LIGHT, width=2, lift=2)
    shapes.append(
        Group([knob, Figure(_ARROWS, stroke=_LIGHT, width=1.5)], x=x + shift, y=y + shift)
    )
    spots = [
        Spot.around(CIRCLE, x, y, radius, "move"),
        *(Spot.around(place, *other) for place, other in beside.items() if other.radius <= radius),
        Spot.around(HANDLE, x + shift, y + shift, _FINGER_RADIUS, "nwse-resize"),
        Spot.around(CIRCLE, x, y, min(radius, _FINGER_RADIUS), "move"),
    ]
    larger = [
        Spot.around(place, *other) for place, other in beside.items() if other.radius > radius
    ]
    return Drawing(room, shapes, larger + spots)


def _outlined(outline: str, width: float, dash: tuple[float, ...] = ()) -> list[Shape]:
    """Light on dark, to show on any photo."""
    return [
        Figure(outline, stroke=_DARK, width=width + 2, dash=dash, opacity=0.4),
        Figure(outline, stroke=_LIGHT, width=width, dash=dash),
    ]
