"""The fold with the rules of a scene, and its ends as numbers."""

from dataclasses import replace
from functools import partial

from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.grid import Cell
from web.views.paths.state.scene import Scene, cell_name
from web.views.paths.state.world import World
from web.views.widgets import fold, menu, number_field, row, switch

_TILE_SIDES = 4, 6, 8, 12, 16
_LABELS = (
    (marked("Start row"), marked("Start column")),
    (marked("Target row"), marked("Target column")),
)


class MapSettings:
    def __init__(self, world: World) -> None:
        self._world = world
        # Row and column are typed one by one, so a wall may be half-way to an open cell.
        self._typed: dict[int, tuple[Scene, Cell]] = {}

    def view(self, *more: Node) -> Element:
        scene = self._world.scene
        return fold(
            tr("Moves, tiles and ends"),
            switch(tr("Diagonal moves"), scene.moves == 8, self._switch_moves),
            scene.modest and self._tiling(),
            map(self._end, (0, 1)),
            more,
        )

    def _switch_moves(self, diagonal: bool) -> None:
        self._world.show(replace(self._world.scene, moves=8 if diagonal else 4))

    def _cell(self, end: int) -> Cell:
        """What the fields show: the end, or a wall that was typed since it last moved."""
        scene = self._world.scene
        then, cell = self._typed.get(end, (scene, scene.ends[end]))
        if (then.grid, then.ends[end]) == (scene.grid, scene.ends[end]):
            return cell
        return scene.ends[end]

    def _end(self, end: int) -> Node:
        scene, cell = self._world.scene, self._cell(end)
        sizes = scene.grid.height, scene.grid.width
        fields = (
            number_field(tr(label), cell[axis], range(sizes[axis]), partial(self._type, end, axis))
            for axis, label in enumerate(_LABELS[end])
        )
        wall = not scene.grid[cell] and tr(
            "Cell {cell} is a wall. This end stays at {end} until both numbers name an open cell.",
            cell=cell_name(cell),
            end=cell_name(scene.ends[end]),
        )
        return row(fields), h("div.status.bad", wall, aria_live="polite")

    def _type(self, end: int, axis: int, value: int) -> None:
        scene, (down, across) = self._world.scene, self._cell(end)
        cell = (down, value) if axis else (value, across)
        self._typed[end] = scene, cell
        if scene.grid[cell]:
            del self._typed[end]
            self._world.put(end, cell)

    def _tiling(self) -> Element:
        world, grid = self._world, self._world.scene.grid
        options = {grid: tr("As they are")}
        options |= {
            grid.tiled(side): tr("{side} × {side} cells", side=side + 1) for side in _TILE_SIDES
        }
        return menu(
            tr("Tiles"), options, grid, lambda tiled: world.show(replace(world.scene, grid=tiled))
        )
