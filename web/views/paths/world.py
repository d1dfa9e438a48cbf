"""What the pages share: the scene, its history and the camera."""

from collections.abc import Callable

from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding.grid import Cell, Grid, Tile
from web.views.inputs import Key
from web.views.paths.camera import Camera
from web.views.paths.scene import Scene
from web.views.widgets import button

_MOST_UNDOS = 200
_MOST_CELLS_KEPT = 64_000_000


class World:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.camera = _camera_for(scene.grid)
        self.past: list[Scene] = []
        self.future: list[Scene] = []
        self._watcher: Callable[[], object] = lambda: None

    def watch(self, watcher: Callable[[], object]) -> None:
        """The open page hears of the scene now and after every change."""
        self._watcher = watcher
        watcher()

    def show(self, scene: Scene) -> None:
        """Change the scene without a step in its history."""
        if scene == self.scene:
            return
        self.scene = scene
        if (scene.grid.height, scene.grid.width) != (self.camera.height, self.camera.width):
            self.camera = _camera_for(scene.grid)
        self._watcher()

    def put(self, end: int, cell: Cell) -> None:
        self.show(self.scene.with_end(end, cell))

    def commit(self, scene: Scene, before: Scene | None = None) -> None:
        """Change the scene so that undo leads to `before`, by default the present one."""
        before = before or self.scene
        if scene != before:
            kept = min(_MOST_UNDOS, _MOST_CELLS_KEPT // len(before.grid.costs))
            self.past = [*self.past, before][-kept:]
            self.future = []
        self.show(scene)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def on_key(self, key: Key) -> bool:
        letter = key.name.lower()
        if not (key.command and letter in ("z", "y")):
            return self.camera.on_key(key)
        (self.redo if key.shift or letter == "y" else self.undo)()
        return True

    def buttons(self) -> Element:
        return h(
            "div.paths-buttons",
            button(tr("Undo"), self.undo, kind="icon", icon="undo-2", disabled=not self.past),
            button(tr("Redo"), self.redo, kind="icon", icon="redo-2", disabled=not self.future),
            self.camera.buttons(),
        )

    def _travel(self, source: list[Scene], behind: list[Scene]) -> None:
        if source:
            behind.append(self.scene)
            self.show(source.pop())


def _camera_for(grid: Grid) -> Camera:
    """It looks at the open cells, which in a robot's map are a speck in the unknown."""
    rows, camera = grid.rows(), Camera(grid.height, grid.width)
    used = [number for number, row in enumerate(rows) if row.strip(b"\0")]
    left = grid.width - max(len(row.lstrip(b"\0")) for row in rows)
    right = max(len(row.rstrip(b"\0")) for row in rows) - 1
    camera.frame(Tile(used[0], left, used[-1], right))
    return camera
