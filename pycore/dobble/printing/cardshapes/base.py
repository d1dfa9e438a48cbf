"""What packing, cut lines, bleed, backs and sheets need to know of a card's shape."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from pycore.dobble.printing.outline import DIRECTIONS
from pycore.imaging import Box


@dataclass(frozen=True)
class CardShape(ABC):
    """A convex card around (0, 0), `size` across where it is narrowest.

    Its edge lies `offset` further out on every side: a bleed, or less than 0 for a margin.
    """

    size: float
    offset: float = 0

    title: ClassVar[str]
    has_corners: ClassVar[bool] = True
    diagonal: ClassVar[float]  # the longest line on it, as a multiple of its size

    def grown(self, by: float) -> Self:
        return replace(self, offset=self.offset + by)

    @property
    def radius(self) -> float:
        """From the centre to the nearest edge."""
        return self.size / 2 + self.offset

    @property
    def box(self) -> Box:
        """A shape that is not as wide as it is high gives its own."""
        return Box(0, 0, 0, 0).grown(self.radius)

    @property
    @abstractmethod
    def area(self) -> float: ...

    @property
    @abstractmethod
    def walls(self) -> dict[int, float]:
        """The straight sides that hold symbols in: their distances, by place in `DIRECTIONS`."""

    @property
    @abstractmethod
    def path(self) -> str:
        """The edge to cut along. It has only lines and Bézier curves, as PDF needs."""

    @property
    def screen_path(self) -> str:
        return self.path

    def covers(self, across: float, down: float) -> bool:
        """Whether a point of its box is on it. Both numbers run from -1 to 1."""
        x, y = across * self.box.right, down * self.box.bottom
        sides = ((DIRECTIONS[direction], wall) for direction, wall in self.walls.items())
        return all(x * dx + y * dy <= wall for (dx, dy), wall in sides)
