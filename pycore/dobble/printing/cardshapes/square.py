"""Square cards, which are the quickest to cut."""

from pycore.dobble.printing.cardshapes.base import CardShape
from pycore.dobble.printing.outline import STEPS
from pycore.drawing import line, rectangle
from pycore.language import marked


class SquareCard(CardShape):
    title = marked("Square")
    diagonal = 1.4

    @property
    def area(self) -> float:
        return self.box.width * self.box.height

    @property
    def walls(self) -> dict[int, float]:
        right, down = self.box.right, self.box.bottom
        return dict(zip(range(0, STEPS, STEPS // 4), (right, down, right, down), strict=True))

    @property
    def path(self) -> str:
        return line(self.box.corners, closed=True)

    @property
    def screen_path(self) -> str:
        box = self.box
        return rectangle(box.left, box.top, box.width, box.height, self.size / 16)
