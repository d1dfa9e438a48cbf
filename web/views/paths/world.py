"""What the pages share: the scene and the camera."""

from collections.abc import Callable

from pycore.drawing import Bitmap, Drawing, Size
from pycore.language import tr
from pycore.pathfinding import picture
from pycore.pathfinding.grid import Cell, Grid, Tile
from web.views.checks import checked
from web.views.paths.camera import Camera
from web.views.paths.scene import Scene
from web.views.tool import Document, State


class World(Document):
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.camera = _camera_for(scene.grid)
        self._example: Grid | None = scene.grid
        self._watcher: Callable[[], object] = lambda: None

    def watch(self, watcher: Callable[[], object]) -> None:
        """The open page hears of the scene now and after every change."""
        self._watcher = watcher
        watcher()

    def show(self, scene: Scene) -> None:
        if scene == self.scene:
            return
        self.scene = scene
        if (scene.grid.height, scene.grid.width) != (self.camera.height, self.camera.width):
            self.camera = _camera_for(scene.grid)
        self._watcher()

    def put(self, end: int, cell: Cell) -> None:
        self.show(self.scene.with_end(end, cell))

    def replace(self, scene: Scene, *, example: bool = False) -> None:
        """Put another map in this one's place."""
        self.start_new()
        self._example = scene.grid if example else None
        self.show(scene)

    @property
    def is_work(self) -> bool:
        return self.scene.grid != self._example

    def snapshot(self) -> State:
        return self.scene.state() | {"example": not self.is_work}

    def restore(self, state: State) -> None:
        scene = Scene.from_state(state)
        self._example = scene.grid if checked(state["example"], bool) else None
        self.show(scene)

    def undoable(self, state: State) -> object:
        return state | {"ends": None}

    def revisit(self, state: State) -> None:
        """The ends stay where they are, unless a wall comes back there."""
        grid, ends = Scene.from_state(state).grid, self.scene.ends
        kept = (
            now if grid.holds(now) and grid[now] else then
            for now, then in zip(ends, state["ends"], strict=True)
        )
        self.restore(state | {"ends": list(kept)})

    def title(self) -> str:
        grid = self.scene.grid
        return tr("Map, {rows} × {columns}", rows=grid.height, columns=grid.width)

    def thumbnail(self, room: Size) -> Drawing:
        grid = self.scene.grid
        cell = min(room.width / grid.width, room.height / grid.height)
        colours = ("--paths-wall-side", "--paths-floor", *picture.TERRAIN[2:])
        cells = Bitmap(0, 0, cell, grid.width, grid.costs, colours)
        return Drawing(Size(grid.width * cell, grid.height * cell), [cells])

    def reveal(self) -> str:
        return "map"


def _camera_for(grid: Grid) -> Camera:
    """It looks at the open cells, which in a robot's map are a speck in the unknown."""
    rows, camera = grid.rows(), Camera(grid.height, grid.width)
    used = [number for number, row in enumerate(rows) if row.strip(b"\0")]
    left = grid.width - max(len(row.lstrip(b"\0")) for row in rows)
    right = max(len(row.rstrip(b"\0")) for row in rows) - 1
    camera.frame(Tile(used[0], left, used[-1], right))
    return camera
