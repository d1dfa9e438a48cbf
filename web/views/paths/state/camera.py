"""Which part of a grid is in view."""

from functools import partial
from math import log, pow
from typing import Self

from pycore.drawing import Point, Size
from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding.grid import Cell, Grid, Tile
from pycore.pathfinding.picture import Placement
from web.views.inputs import Key, Zoom
from web.views.paths.state.ends import open_part
from web.views.widgets import button

_MIN_CELLS_IN_VIEW = 8
_MAX_CELL_SIDE = 64
_MIN_SIDE_FOR_FIGURES = 38
_ZOOM_STEP = 1.6
# What is drawn grows in steps of this many cells, so that most frames of a pan reuse it.
_CHUNK = 8


class Camera:
    """At zoom 1 the whole grid fits the room, whatever that is. `x` and `y` are in cells."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.zoom = 1.0
        self.x, self.y = width / 2, height / 2
        self._closest = max(1, max(height, width) / _MIN_CELLS_IN_VIEW)

    @classmethod
    def for_map(cls, grid: Grid) -> Self:
        camera = cls(grid.height, grid.width)
        camera._frame(open_part(grid))
        return camera

    def size(self, room: Size) -> Size:
        """All of the room's width, and as much of its height as the grid needs."""
        needed = max(self.height * self._fitting_side(room), room.width / 2)
        return Size(room.width, round(min(room.height, needed)))

    def placement(self, room: Size) -> Placement:
        side, size = self._side(room), self.size(room)
        return Placement(
            _edge(size.width, self.width * side, self.x * side),
            _edge(size.height, self.height * side, self.y * side),
            side,
        )

    def in_view(self, room: Size) -> Tile:
        """A little more than can be seen."""
        place = self.placement(room)
        top, left = (max(0, at - at % _CHUNK) for at in place.cell_at(0, 0))
        bottom, right = (at - at % _CHUNK + _CHUNK for at in place.cell_at(*self.size(room)))
        return Tile(top, left, min(bottom, self.height - 1), min(right, self.width - 1))

    @property
    def stride(self) -> int:
        """The fewest cells that make a visible step."""
        return max(1, int(max(self.height, self.width) / self.zoom / 64))

    def on_zoom(self, zoom: Zoom) -> bool:
        before, place, size = (
            (self.zoom, self.x, self.y),
            self.placement(zoom.room),
            self.size(zoom.room),
        )
        self.magnify(zoom.factor)
        side = self._side(zoom.room)
        self._look_at(
            (zoom.x - place.x) / place.side + (size.width / 2 - zoom.x - zoom.dx) / side,
            (zoom.y - place.y) / place.side + (size.height / 2 - zoom.y - zoom.dy) / side,
        )
        return (self.zoom, self.x, self.y) != before

    def drag(self, start: Point, end: Point, room: Size) -> bool:
        return self.on_zoom(Zoom(*start, room, 1, end[0] - start[0], end[1] - start[1]))

    def on_key(self, key: Key) -> bool:
        factors = {"+": _ZOOM_STEP, "=": _ZOOM_STEP, "-": 1 / _ZOOM_STEP, "0": 0}
        if key.direction:
            down, right = key.direction
            step = max(self.height, self.width) / self.zoom / 8
            self._look_at(self.x + right * step, self.y + down * step)
        elif key.name in factors and not key.command:
            self.magnify(factors[key.name])
        else:
            return False
        return True

    def magnify(self, factor: float) -> None:
        self.zoom = _between(1, self.zoom * factor, self._closest)
        self._look_at(self.x, self.y)

    def _frame(self, part: Tile) -> None:
        """Close in on a part, if that makes it much larger."""
        top, left, bottom, right = part
        gain = min(self.height / (bottom - top + 1), self.width / (right - left + 1))
        if gain >= 2:
            self.magnify(gain)
            self._look_at((left + right + 1) / 2, (top + bottom + 1) / 2)

    def reveal(self, cell: Cell) -> None:
        """Move no further than it takes to have a cell in view."""
        across, down = self._reach()
        self._look_at(
            _between(cell[1] + 1 - across, self.x, cell[1] + across),
            _between(cell[0] + 1 - down, self.y, cell[0] + down),
        )

    def buttons(self) -> Element:
        far, close = self.zoom == 1, self.zoom == self._closest
        return h(
            "div.paths-buttons",
            (
                button(label, partial(self.magnify, factor), kind="icon", icon=icon, disabled=spent)
                for label, icon, factor, spent in (
                    (tr("Zoom out"), "zoom-out", 1 / _ZOOM_STEP, far),
                    (tr("Zoom in"), "zoom-in", _ZOOM_STEP, close),
                    (tr("Show all"), "maximize", 0, far),
                )
            ),
        )

    def _side(self, room: Size) -> float:
        return self._fitting_side(room) * self.zoom

    def _fitting_side(self, room: Size) -> float:
        return min(room.width / self.width, room.height / self.height, _MAX_CELL_SIDE)

    def _reach(self) -> Point:
        """How many cells are surely in view on either side of the middle."""
        return self.width / self.zoom / 2, self.height / self.zoom / 2

    def _look_at(self, x: float, y: float) -> None:
        across, down = self._reach()
        self.x = _between(across, x, self.width - across)
        self.y = _between(down, y, self.height - down)


class CloseCamera(Camera):
    """It starts at its closest. There, a cell is just large enough for figures, in any room."""

    def __init__(self, height: int, width: int) -> None:
        super().__init__(height, width)
        self.zoom = self._closest

    def size(self, room: Size) -> Size:
        needed = max(super().size(room).height, self.height * _MIN_SIDE_FOR_FIGURES)
        return Size(room.width, round(min(room.height, needed)))

    def _side(self, room: Size) -> float:
        fitting = self._fitting_side(room)
        closeness = log(self.zoom, self._closest) if self.zoom > 1 else 0
        return fitting * pow(max(1, _MIN_SIDE_FOR_FIGURES / fitting), closeness)


def _edge(window: float, extent: float, middle: float) -> float:
    """Where the grid begins: centred if it fits the window, else leaving no gap."""
    if extent <= window:
        return (window - extent) / 2
    return _between(window - extent, window / 2 - middle, 0)


def _between(low: float, value: float, high: float) -> float:
    return max(low, min(value, high))
