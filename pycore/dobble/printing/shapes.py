"""The shapes that a card can have. Packing, cut lines, bleed, backs and sheets follow from them."""

import math
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from pycore.dobble.printing.lengths import INCH
from pycore.dobble.printing.outline import (
    DIRECTIONS,
    STEP_DEGREES,
    STEPS,
    meeting_points,
    polygon_area,
    ring,
)
from pycore.drawing import Point, line
from pycore.imaging import Box
from pycore.language import marked

# A round card's walls are a polygon, whose corners must not stick out of the circle.
_INSCRIBED = 0.9978
_ROUNDING = 1 / 16  # of a card's size, at its corners on the screen


@dataclass(frozen=True)
class CardShape(ABC):
    """A convex card around (0, 0), `size` mm wide, with the usual `bleed` and `margin`.

    Its edge lies `offset` further out on every side: a bleed, or less than 0 for a margin.
    """

    title: str
    size: float
    _: KW_ONLY
    bleed: float = 3
    margin: float = 3
    fill: float = 0.8  # the share of the safe area that the symbols try to take
    offset: float = 0

    has_corners: ClassVar[bool]
    gutter: ClassVar[float]  # between the cards on a sheet

    def grown(self, by: float) -> Self:
        return replace(self, offset=self.offset + by)

    @property
    def radius(self) -> float:
        """From the centre to the nearest edge."""
        return self.size / 2 + self.offset

    @cached_property
    def box(self) -> Box:
        right, bottom = map(max, zip(*self.corners, strict=True))
        return Box(-right, -bottom, right, bottom)

    @property
    @abstractmethod
    def area(self) -> float: ...

    @property
    @abstractmethod
    def walls(self) -> dict[int, float]:
        """The straight sides that hold symbols in: their distances, by place in `DIRECTIONS`."""

    @property
    @abstractmethod
    def corners(self) -> list[Point]: ...

    @property
    @abstractmethod
    def path(self) -> str:
        """The edge to cut along. It has only lines and Bézier curves, as PDF needs."""

    @property
    def screen_path(self) -> str:
        return self.path

    @abstractmethod
    def covers(self, across: float, down: float) -> bool:
        """Whether a point of its box is on it. Both numbers run from -1 to 1."""

    @abstractmethod
    def drop(self, shift: float) -> float:
        """How far below this card another one touches it, if that lies `shift` to the side."""


class RoundCard(CardShape):
    has_corners = False
    gutter = 2

    @property
    def area(self) -> float:
        return math.pi * self.radius * self.radius

    @property
    def walls(self) -> dict[int, float]:
        return dict.fromkeys(range(STEPS), self.radius * _INSCRIBED)

    @property
    def corners(self) -> list[Point]:
        return [(dx * self.radius, dy * self.radius) for dx, dy in DIRECTIONS]

    @property
    def path(self) -> str:
        return ring(0, 0, self.radius)

    def covers(self, across: float, down: float) -> bool:
        return across * across + down * down < 1

    def drop(self, shift: float) -> float:
        return math.sqrt(max(0, 4 * self.radius * self.radius - shift * shift))


@dataclass(frozen=True)
class PolygonCard(CardShape):
    """`sides` are pairs of parallel sides: their angle, and how far apart they are, in widths."""

    sides: tuple[tuple[int, float], ...]

    has_corners = True
    gutter = 0

    @property
    def area(self) -> float:
        return polygon_area(self.corners)

    @cached_property
    def walls(self) -> dict[int, float]:
        return {
            round((angle + turn) / STEP_DEGREES): self.size / 2 * apart + self.offset
            for turn in (0, 180)
            for angle, apart in self.sides
        }

    @cached_property
    def corners(self) -> list[Point]:
        return meeting_points([(DIRECTIONS[way], wall) for way, wall in self.walls.items()])

    @property
    def path(self) -> str:
        return line(self.corners, closed=True)

    @cached_property
    def screen_path(self) -> str:
        points, curves = [complex(*corner) for corner in self.corners], []
        for place, corner in enumerate(points):
            sides = points[place - 1] - corner, points[(place + 1) % len(points)] - corner
            start, end = (corner + side / abs(side) * self.size * _ROUNDING for side in sides)
            curves.append(
                "{}Q{} {}".format(*(f"{p.real:g} {p.imag:g}" for p in (start, corner, end)))
            )
        return f"M{'L'.join(curves)}z"

    def covers(self, across: float, down: float) -> bool:
        x, y = across * self.box.right, down * self.box.bottom
        sides = ((DIRECTIONS[way], wall) for way, wall in self.walls.items())
        return all(x * dx + y * dy <= wall for (dx, dy), wall in sides)

    def drop(self, shift: float) -> float:
        sides = ((DIRECTIONS[way], wall) for way, wall in self.walls.items())
        return min((2 * wall - shift * dx) / dy for (dx, dy), wall in sides if dy > 0)


def _playing_card(title: str, width: float, height: float) -> CardShape:
    """In inches. Card printers cut off 36 pixels at 300 dpi, and ask for 1/8 in of margin."""
    sides = (0, 1), (90, height / width)
    return PolygonCard(title, width * INCH, sides, bleed=0.12 * INCH, margin=3.2)


# Any change to a shape moves the symbols in the decks that users have saved.
CARD_SHAPES = {
    "round": RoundCard(marked("Round"), 85, fill=0.72),
    "square": PolygonCard(marked("Square"), 85, ((0, 1), (90, 1)), fill=0.72),
    "hexagon": PolygonCard(marked("Hexagon"), 80, ((0, 1), (60, 1), (120, 1))),
    "poker": _playing_card(marked("Poker"), 2.5, 3.5),
    "bridge": _playing_card(marked("Bridge"), 2.25, 3.5),
}
