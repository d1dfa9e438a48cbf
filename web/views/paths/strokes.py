"""What a brush, a line or a rectangle does to a map."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from pycore.pathfinding.grid import WALL, Cell, Tile
from pycore.pathfinding.picture import area
from web.views.paths.scene import Scene

Form: TypeAlias = Literal["brush", "line", "rectangle"]


@dataclass
class Stroke:
    """One press of a drawing tool on the scene `before`. It covers `patches`."""

    before: Scene
    form: Form
    cost: int
    thickness: int
    anchor: Cell
    patches: list[Tile] = field(default_factory=list)
    outline: str = ""

    def reach(self, cell: Cell) -> None:
        patches = [_box(self.anchor, cell)] if self.form == "rectangle" else self._dabs(cell)
        if self.form == "brush":
            self.anchor = cell
        else:
            self.patches, self.outline = [], ""
        self.patches += patches
        self.outline += "".join(map(area, patches))

    def after(self) -> Scene:
        grid = self.before.grid
        # What becomes of each cost: terrain spreads round walls, not over them.
        paint = bytes([WALL if self.cost > 1 else self.cost, *[self.cost] * 255])
        costs = bytearray(grid.costs)
        for top, left, bottom, right in set(self.patches):
            for first in range(top * grid.width + left, (bottom + 1) * grid.width, grid.width):
                run = slice(first, first + right - left + 1)
                costs[run] = costs[run].translate(paint)
        if self.cost == WALL:  # the start and the target are never built over
            for row, column in self.before.ends:
                costs[row * grid.width + column] = grid[row, column]
        return replace(self.before, grid=replace(grid, costs=bytes(costs)))

    def _dabs(self, end: Cell) -> list[Tile]:
        grid, back, on = self.before.grid, (self.thickness - 1) // 2, self.thickness // 2
        return [
            Tile(
                max(0, row - back),
                max(0, column - back),
                min(grid.height - 1, row + on),
                min(grid.width - 1, column + on),
            )
            for row, column in _cells_between(self.anchor, end)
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
