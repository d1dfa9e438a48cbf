"""Keeps a finder for the map at hand: plain search at once, a prepared one as soon as it can."""

from collections.abc import Callable
from functools import partial

from pycore.language import marked, tr
from pycore.pathfinding.finder import Finder, prepare, preparing
from web.views.host import Host
from web.views.paths.scene import Scene
from web.views.task import Task

ALGORITHM_NAMES = {
    "bfs": marked("Breadth-first"),
    "dijkstra": marked("Dijkstra"),
    "astar": marked("A*"),
    "jps": marked("Jump points"),
    "tiles": marked("Tiles"),
    "corners": marked("Corners"),
}
HIERARCHIES = ("tiles", "corners")


class Pilot:
    finder: Finder

    def __init__(self, host: Host) -> None:
        self.task = Task(host)
        self._scene: Scene | None = None
        self._on_prepared: Callable[[], object] = lambda: None

    @property
    def prepared(self) -> bool:
        return self.finder.algorithm in HIERARCHIES

    def follow(self, scene: Scene, on_prepared: Callable[[], object]) -> None:
        """Have a finder for `scene`, and tell `on_prepared` if a better one comes later."""
        self._on_prepared = on_prepared
        if scene.same_map(self._scene):
            return
        self._scene = scene
        self.task.cancel()
        self.finder = prepare(scene.grid, scene.moves, "tiles" if scene.small else "astar")
        if not scene.small:
            self.prepare()

    def prepare(self) -> None:
        job = partial(preparing, self.finder.grid, self.finder.moves)
        self.task.start(tr("Preparing the map"), job, self._take)

    def release(self) -> None:
        """Go on preparing, but tell nobody."""
        self._on_prepared = lambda: None

    def _take(self, finder: Finder) -> None:
        self.finder = finder
        self._on_prepared()
