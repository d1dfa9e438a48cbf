"""Round cards, as in the shop's box."""

import math

from pycore.dobble.printing.cardshapes.base import CardShape
from pycore.dobble.printing.outline import STEPS, ring
from pycore.language import marked

# The walls are a polygon, whose corners must not stick out of the circle.
_INSCRIBED = 0.9978


class RoundCard(CardShape):
    title = marked("Round")
    has_corners = False
    diagonal = 1

    @property
    def area(self) -> float:
        return math.pi * self.radius * self.radius

    @property
    def walls(self) -> dict[int, float]:
        return dict.fromkeys(range(STEPS), self.radius * _INSCRIBED)

    @property
    def path(self) -> str:
        return ring(0, 0, self.radius)

    def covers(self, across: float, down: float) -> bool:
        return across * across + down * down < 1
