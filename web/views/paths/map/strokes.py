"""What a brush, a line or a rectangle does to a map."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, TypeAlias

from pycore.pathfinding.grid import WALL, Cell, Tile
from pycore.pathfinding.picture import area
from web.views.paths.state.scene import Scene

Form: TypeAlias = Literal["brush", "line", "rectangle"]


class Stroke:
    """One press of a drawing tool on the scene `before`. `outline` is what it covers."""

    def __init__(self, before: Scene, form: Form, cost: int, thickness: int, anchor: Cell) -> None:
        self.before, self.cost, self.outline = before, cost, ""
        self._form, self._thickness, self._anchor = form, thickness, anchor
        # A brush paints as it goes. A line or a rectangle is only held in place until it is done.
        self._painted = bytearray(before.grid.costs)
        self._held: list[Tile] = []

    def reach(self, cell: Cell) -> None:
        patches = [_box(self._anchor, cell)] if self._form == "rectangle" else self._dabs(cell)
        outline = "".join(map(area, patches))
        if self._form == "brush":
            self._paint(self._painted, patches)
            self._anchor, self.outline = cell, self.outline + outline
        else:
            self._held, self.outline = patches, outline

    def after(self) -> Scene:
        grid, costs = self.before.grid, self._painted.copy()
        self._paint(costs, self._held)
        if self.cost == WALL:  # the start and the target are never built over
            for row, column in self.before.ends:
                costs[row * grid.width + column] = grid[row, column]
        return replace(self.before, grid=replace(grid, costs=bytes(costs)))

    def _paint(self, costs: bytearray, patches: list[Tile]) -> None:
        width = self.before.grid.width
        # What becomes of each cost: terrain spreads round walls, not over them.
        paint = bytes([WALL if self.cost > 1 else self.cost, *[self.cost] * 255])
        for top, left, bottom, right in patches:
            for first in range(top * width + left, (bottom + 1) * width, width):
                run = slice(first, first + right - left + 1)
                costs[run] = costs[run].translate(paint)

    def _dabs(self, end: Cell) -> list[Tile]:
        grid, back, on = self.before.grid, (self._thickness - 1) // 2, self._thickness // 2
        return [
            Tile(
                max(0, row - back),
                max(0, column - back),
                min(grid.height - 1, row + on),
                min(grid.width - 1, column + on),
            )
            for row, column in _cells_between(self._anchor, end)
        ]


def _box(corner: Cell, opposite: Cell) -> Tile:
    (top, bottom), (left, right) = map(sorted, zip(corner, opposite, strict=True))
    return Tile(top, left, bottom, right)


def _cells_between(start: Cell, end: Cell) -> Iterator[Cell]:
    """A line of cells. No path slips through it, since no diagonal step cuts a corner."""
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right), 1)
    for step in range(steps + 1):
        yield start[0] + round(down * step / steps), start[1] + round(right * step / steps)
