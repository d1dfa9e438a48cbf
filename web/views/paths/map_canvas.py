"""The map on a canvas, as every page has it: pan, zoom, and two ends to drag."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import dist
from typing import cast

from pycore.drawing import Drawing, Figure, Point, Shape, Size, Spot, rectangle
from pycore.errors import InputError
from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.grid import Cell, Tile
from pycore.pathfinding.picture import Placement
from web.views.host import Host, Notice
from web.views.inputs import Key, Pointer
from web.views.paths.state.camera import Camera
from web.views.paths.state.scene import cell_name
from web.views.paths.state.world import MAP_ID, World
from web.views.widgets import canvas, hint

_MIN_GRIP = 20
_MIN_DRAG = 8
_MAX_PIXELS_MISSED = 5
_MAX_CELLS_MISSED = 8


class MapCanvas:
    """`on_pick` gets a cell that was clicked, or chosen with the arrow keys and Enter.

    A click on an end is a pick only with `picks_ends`.
    """

    def __init__(
        self,
        host: Host,
        world: World,
        on_pick: Callable[[Cell], object],
        ends: Sequence[int] = (0, 1),
        *,
        picks_ends: bool = False,
    ) -> None:
        self._host = host
        self.world = world
        self._on_pick = on_pick
        self.ends = ends
        self.own_camera: Camera | None = None
        self._picks_ends = picks_ends
        self._complaint: Notice | None = None
        self._cursor: Cell | None = None
        self._by_keys = False
        self._held: int | None = None
        self._grip: Point | None = None
        self._moved = False

    @property
    def camera(self) -> Camera:
        return self.own_camera or self.world.camera

    @property
    def cursor(self) -> Cell | None:
        """The cell under the pointer, or the one that the arrow keys have led to."""
        cell = self._cursor
        return cell if cell and self._held is None and self.world.scene.grid.holds(cell) else None

    @property
    def dragging(self) -> bool:
        return self._grip is not None

    def cell_under(self, pointer: Pointer) -> Cell:
        return self.camera.placement(pointer.room).cell_at(pointer.x, pointer.y)

    def on_pointer(self, pointer: Pointer) -> bool:
        cell, place = self.cell_under(pointer), (pointer.x, pointer.y)
        match pointer.phase:
            case "down":
                on_end = isinstance(pointer.target, int) and not pointer.secondary
                self._held = cast(int, pointer.target) if on_end else None
                self._grip, self._moved = place, False
                self._withdraw_complaint()
            case "move" if self._grip:
                return self._drag(self._grip, pointer)
            case "move":
                return self._point_at(cell)
            case "click" if self.world.scene.grid.holds(cell):
                if not (self._moved or pointer.secondary):
                    self._click(pointer)
            case _:
                self._held = self._grip = None
                self._point_at(None)
        return True

    def on_key(self, key: Key) -> bool:
        cell, end = None if key.command else self.cursor, {"S": 0, "T": 1}.get(key.name.upper(), -1)
        if key.direction and not key.shift:
            self._step(*key.direction)
        elif cell and key.name in ("Enter", " "):
            self._try(self._on_pick, cell)
        elif cell and end in self.ends:
            self._try(partial(self.world.put, end), cell)
        else:
            return self.camera.on_key(key)
        return True

    def drawing(
        self, room: Size, shapes: Iterable[Shape] = (), marks: Sequence[Shape] = ()
    ) -> Drawing:
        """The map with `marks` on its floor, then `shapes`, the cursor and the ends."""
        scene, camera = self.world.scene, self.camera
        place = camera.placement(room)
        layers = [picture.ground(scene.grid, place, camera.in_view(room), marks), *shapes]
        if self.cursor:
            layers.append(_ring(self.cursor, place, bold=self._by_keys))
        layers += (picture.token(end, scene.ends[end], place) for end in self.ends)
        grip = max(place.token, _MIN_GRIP if place.side < picture.CLOSE_UP else 0)
        spots = [
            Spot.around(end, *place.middle(scene.ends[end]), grip, "grab") for end in self.ends
        ]
        return Drawing(camera.size(room), layers, spots)

    def board(
        self,
        draw: Callable[[Size], Drawing],
        *,
        element_id: str = MAP_ID,
        on_pointer: Callable[[Pointer], object] | None = None,
        on_key: Callable[[Key], object] | None = None,
    ) -> Element:
        label = tr(
            "Map. Arrow keys move a cursor, and Enter acts on its cell."
            " Plus and minus zoom; Shift with an arrow key pans."
        )
        return canvas(
            element_id,
            label,
            draw,
            on_pointer=on_pointer or self.on_pointer,
            on_key=on_key or self.on_key,
            on_zoom=lambda zoom: self.camera.on_zoom(zoom),
        )

    def caption(self, result: Node = None) -> Element:
        """The line under the canvas: the map's size or the cell at the cursor, and buttons."""
        grid = self.world.scene.grid
        size = tr("{rows} × {columns} cells", rows=grid.height, columns=grid.width)
        text = self._describe(self.cursor) if self.cursor else size
        return h(
            "div.paths-caption",
            result,
            h("div", hint(text), aria_live="polite"),
            h("div.paths-buttons", self.camera.buttons()),
        )

    def _describe(self, cell: Cell) -> str:
        name, cost = cell_name(cell), self.world.scene.grid[cell]
        if cost > 1:
            return tr("Cell {cell} costs {cost}", cell=name, cost=cost)
        return (
            tr("Cell {cell} is open", cell=name) if cost else tr("Cell {cell} is a wall", cell=name)
        )

    def _click(self, pointer: Pointer) -> None:
        """An end covers many cells of a large map. A click on it means its own."""
        place, ends = self.camera.placement(pointer.room), self.world.scene.ends
        end = ends[pointer.target] if isinstance(pointer.target, int) else None
        if not end or dist(place.middle(end), (pointer.x, pointer.y)) > place.token:
            self._try(self._on_pick, self._aim(pointer))
        elif self._picks_ends:
            self._try(self._on_pick, end)

    def _try(self, action: Callable[[Cell], object], cell: Cell) -> None:
        """A click on a wall is a slip, so its explanation goes away by itself."""
        self._withdraw_complaint()
        try:
            action(cell)
        except InputError as error:
            self._host.notify(str(error))
            self._complaint = self._host.notice

    def _withdraw_complaint(self) -> None:
        if self._host.notice is self._complaint:
            self._host.dismiss()

    def _aim(self, pointer: Pointer) -> Cell:
        """The cell under the pointer or, where cells are too small to hit, an open one close by."""
        grid, place = self.world.scene.grid, self.camera.placement(pointer.room)
        row, column = aimed = place.cell_at(pointer.x, pointer.y)
        reach = min(_MAX_CELLS_MISSED, int(_MAX_PIXELS_MISSED / place.side))
        if not grid.holds(aimed) or grid[aimed]:
            return aimed
        around = Tile(row - reach, column - reach, row + reach, column + reach).cells()
        open_cells = (cell for cell in around if grid.holds(cell) and grid[cell])
        return min(open_cells, key=partial(dist, aimed), default=aimed)

    def _point_at(self, cell: Cell | None) -> bool:
        moved = cell != self._cursor
        self._cursor, self._by_keys = cell, False
        return moved

    def _drag(self, grip: Point, pointer: Pointer) -> bool:
        place, cell, scene = (pointer.x, pointer.y), self._aim(pointer), self.world.scene
        if not self._moved and dist(grip, place) <= _MIN_DRAG:
            return False
        self._grip, self._moved = place, True
        if self._held is None:
            return self.camera.drag(grip, place, pointer.room)
        if not (scene.grid.holds(cell) and scene.grid[cell]) or cell == scene.ends[self._held]:
            return False
        self.world.put(self._held, cell)
        return True

    def _step(self, down: int, right: int) -> None:
        scene, camera = self.world.scene, self.camera
        row, column = self.cursor or scene.ends[min(self.ends, default=0)]
        self._cursor = scene.within((row + down * camera.stride, column + right * camera.stride))
        self._by_keys = True
        camera.reveal(self._cursor)


def _ring(cell: Cell, place: Placement, *, bold: bool) -> Figure:
    (x, y), side = place.middle(cell), max(10, place.side - 4)
    outline = rectangle(x - side / 2, y - side / 2, side, side, side / 5)
    return Figure(outline, stroke="--ink", width=3 if bold else 1.5, opacity=1 if bold else 0.45)
