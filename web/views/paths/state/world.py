"""The document that the pages share: a scene, where it came from, and the camera."""

from collections.abc import Callable
from dataclasses import replace

from pycore.drawing import Drawing, Size
from pycore.language import tr
from pycore.pathfinding.grid import Cell, Grid
from web.views.paths.state.camera import Camera
from web.views.paths.state.origin import Origin
from web.views.paths.state.scene import Scene, garden
from web.views.tool import Document, State, Tool
from web.views.validate import checked, fields, whole

MAP_ID = "map"

_PLACES = range(10**7)


class World(Document):
    """`query` is the place in a scenario.

    `loading` is the one task for all that brings a map, so that the latest request wins.
    """

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.scene = self._settled = garden()
        self.origin, self.query = Origin("garden"), 0
        self.camera = Camera.for_map(self.scene.grid)
        self.loading = self.new_task()
        self._example: Grid | None = self.scene.grid
        self.finish_stroke: Callable[[], object] = lambda: None
        self.unwatch()

    def watch(self, watcher: Callable[[], object]) -> None:
        """The open page hears of the scene now and after every change."""
        self._watcher = watcher
        watcher()

    def unwatch(self) -> None:
        self._watcher = lambda: None

    def show(self, scene: Scene) -> None:
        self._settled = scene
        self.sketch(scene)

    def sketch(self, scene: Scene) -> None:
        """Show a stroke that may still be given up. It is neither stored nor a step."""
        if scene == self.scene:
            return
        self.scene = scene
        if (scene.grid.height, scene.grid.width) != (self.camera.height, self.camera.width):
            self.camera = Camera.for_map(scene.grid)
        self._watcher()

    def put(self, end: int, cell: Cell) -> None:
        self.show(self.scene.with_end(end, cell))

    def replace(self, scene: Scene, origin: Origin) -> None:
        """Put another map in this one's place. One that can be made again is no work yet."""
        self.finish_stroke()  # The other map may arrive while the user draws.
        self.start_new()
        self._example = None if origin.files else scene.grid
        self.origin, self.query, self.camera = origin, 0, Camera.for_map(scene.grid)
        self.show(scene)

    def revise(self, scene: Scene, origin: Origin) -> None:
        """The same work, read in another way or with more files."""
        self._example, self.origin = None, origin
        self.show(scene)

    def bring_into_view(self) -> None:
        """On a phone, the controls lie far below the map."""
        self.host.bring_into_view(MAP_ID)

    @property
    def is_work(self) -> bool:
        return self._settled.grid != self._example

    def snapshot(self) -> State:
        more = {"example": not self.is_work, "origin": self.origin.snapshot(), "query": self.query}
        return self._settled.snapshot() | more

    def shared(self) -> State:
        """A link has the map as it is now, and nothing of its files but the name."""
        origin = replace(self.origin, files=None, strokes="")
        return self.snapshot() | {"origin": origin.snapshot(), "query": 0}

    def restore(self, state: State) -> None:
        self._become(Scene.restored(state), state)
        self.camera = Camera.for_map(self.scene.grid)

    def undoable(self, state: State) -> object:
        return state | {"ends": None, "query": None}

    def revisit(self, state: State) -> None:
        """The ends stay where they are, unless a wall comes back there."""
        scene = Scene.restored(state)
        if scene.same_size(self.scene):
            start, target = (
                now if scene.grid[now] else then
                for now, then in zip(self.scene.ends, scene.ends, strict=True)
            )
            scene = replace(scene, ends=(start, target))
        self._become(scene, state | {"query": self.query})

    def _become(self, scene: Scene, state: State) -> None:
        self.loading.cancel()
        self._example = scene.grid if checked(state["example"], bool) else None
        self.origin, self.query = (
            Origin.restored(fields(state["origin"])),
            whole(state["query"], _PLACES),
        )
        self.show(scene)

    def title(self) -> str:
        grid = self.scene.grid
        return tr(
            "{name}, {rows} × {columns}", name=self.origin, rows=grid.height, columns=grid.width
        )

    def thumbnail(self, room: Size) -> Drawing:
        from web.views.paths.state.thumbnail import (
            thumbnail,  # which a first view need not wait for
        )

        return thumbnail(self.scene, room)

    def reveal(self) -> str:
        return "map"
