"""The circle of a picture that a symbol shows."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from pycore.drawing import Size

MAX_ZOOM = 4000

_SMALL_ENOUGH_FOR_TWO = 250  # zoom


class Circle(NamedTuple):
    x: float
    y: float
    radius: float

    def distance(self, x: float, y: float) -> float:
        """From the centre."""
        return math.hypot(x - self.x, y - self.y)


class Crop(NamedTuple):
    """A circle in a picture, in per cent: how far across and down it is slid, and its zoom.

    At a zoom of 100 it is as wide as the picture's shorter side.
    """

    across: float = 50
    down: float = 50
    zoom: float = 100

    def circle(self, picture: Size) -> Circle:
        """From the picture's top left corner.

        >>> Crop(0, 100, 200).circle(Size(40, 20))
        Circle(x=5.0, y=15.0, radius=5.0)
        """
        radius = min(picture) * 50 / self.zoom
        x = radius + (picture.width - 2 * radius) * self.across / 100
        y = radius + (picture.height - 2 * radius) * self.down / 100
        return Circle(x, y, radius)

    def is_like(self, other: "Crop", picture: Size) -> bool:
        one, two = self.circle(picture), other.circle(picture)
        return one.distance(two.x, two.y) + abs(one.radius - two.radius) < one.radius / 3


def nearest_crop(circle: Circle, picture: Size) -> Crop:
    """The circle, made smaller and moved as far as is needed to lie in the picture."""
    widest = min(picture) / 2
    radius = min(widest, max(circle.radius, widest * 100 / MAX_ZOOM))

    def slid(centre: float, length: float) -> float:
        play = length - 2 * radius
        return round(100 * min(1, max(0, (centre - radius) / play)), 2) if play else 50

    zoom = round(100 * widest / radius, 2)
    return Crop(slid(circle.x, picture.width), slid(circle.y, picture.height), zoom)


def crop_beside(crop: Crop, taken: Sequence[Crop], picture: Size) -> Crop:
    """Where the next face of a group may be: as large, close by, and if possible on free room."""
    x, y, radius = crop._replace(zoom=max(crop.zoom, _SMALL_ENOUGH_FOR_TWO)).circle(picture)
    circles = [other.circle(picture) for other in (crop, *taken)]

    def room(candidate: Crop) -> float:
        x, y, _ = candidate.circle(picture)
        return min(2 * radius, *(circle.distance(x, y) for circle in circles))

    steps = (
        cmath.rect(length * radius, math.radians(turn))
        for length in (2.2, 4.4, 6.6)
        for turn in (0, 180, 90, 270, 45, 135, 225, 315)
    )
    candidates = (nearest_crop(Circle(x + s.real, y + s.imag, radius), picture) for s in steps)
    return max(candidates, key=room)
