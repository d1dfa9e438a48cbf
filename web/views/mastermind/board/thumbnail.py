"""A game as a small picture for “My work”."""

from collections.abc import Sequence

from pycore.drawing import Drawing, Figure, Group, Shape, Size, rectangle
from pycore.mastermind import Code
from web.views.mastermind.board.palette import Look
from web.views.mastermind.board.pegs import CELL, discs, pegs

_MARGIN = 6


def draw_thumbnail(look: Look, places: int, codes: Sequence[Code], room: Size) -> Drawing:
    """A square of holes with the latest codes in it."""
    lines = max(places, 3)
    scale = (min(room) - 2 * _MARGIN) / (lines * CELL)

    def hole(line: int, place: int) -> tuple[float, float]:
        return (place + 0.5 + (lines - places) / 2) * CELL, (line + 0.5) * CELL

    holes = (hole(line, place) for line in range(lines) for place in range(places))
    placed = (
        (hole(line, place), colour)
        for line, code in enumerate(codes[-lines:])
        for place, colour in enumerate(code)
    )
    shapes: list[Shape] = [Figure(discs(holes, 7), fill="--mm-hole"), *pegs(look, placed)]
    wood = Figure(rectangle(0, 0, *room), fill="--mm-wood")
    return Drawing(room, [wood, Group(shapes, x=_MARGIN, y=_MARGIN, scale=scale)])
