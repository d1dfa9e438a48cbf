"""Keeps a finder for the map at hand: plain search at once, a prepared one as soon as it can."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from pycore.language import marked, tr
from pycore.markup import Element
from pycore.pathfinding.finder import Finder, prepare, preparing
from pycore.pathfinding.grid import Cell
from web.views.host import Host
from web.views.paths.scene import Scene
from web.views.task import Task
from web.views.widgets import button

ALGORITHM_NAMES = {
    "bfs": marked("Breadth-first"),
    "dijkstra": marked("Dijkstra"),
    "astar": marked("A*"),
    "jps": marked("Jump points"),
    "tiles": marked("Tiles"),
    "corners": marked("Corners"),
}
HIERARCHIES = ("tiles", "corners")
_MOST_REPAIRS = 2000


class Pilot:
    finder: Finder

    def __init__(self, host: Host) -> None:
        self._task = Task(host)
        self._scene: Scene | None = None
        self._on_prepared: Callable[[], object] = lambda: None
        self._given_up = False

    @property
    def prepared(self) -> bool:
        return self.finder.algorithm in HIERARCHIES

    def follow(self, scene: Scene, on_prepared: Callable[[], object]) -> bool:
        """Have a finder for `scene`, and say whether its map is new.

        `on_prepared` is called if a better finder comes later.
        """
        self._on_prepared = on_prepared
        if scene.same_map(self._scene):
            return False
        edits = self._edits_to(scene)
        self._scene, self._given_up = scene, False
        self._task.cancel()
        if edits:
            self.finder.change(edits)
            return True
        self.finder = prepare(scene.grid, scene.moves, "tiles" if scene.small else "jps")
        if not scene.small:
            self._prepare(scene)
        return True

    def release(self) -> None:
        """Go on preparing, but tell nobody."""
        self._on_prepared = lambda: None

    def finders_for(self, scene: Scene) -> dict[str, Finder]:
        """What need not be prepared a second time."""
        return {self.finder.algorithm: self.finder} if scene.same_map(self._scene) else {}

    def view(self) -> Element | None:
        if self._given_up and self._scene:
            return button(tr("Prepare the table"), partial(self._prepare, self._scene))
        return self._task.view()

    def _edits_to(self, scene: Scene) -> dict[Cell, int] | None:
        """The cells that differ, if the finder's tiles can be repaired for a few of them."""
        if not (self._scene and scene.tiled and self.finder.algorithm == "tiles"):
            return None
        old, new = self._scene.grid, scene.grid
        if (old.lines(), self._scene.moves) != (new.lines(), scene.moves):
            return None
        edits = (
            ((row, column), cost)
            for row, (before, after) in enumerate(zip(old.rows(), new.rows(), strict=True))
            if before != after
            for column, cost in enumerate(after)
            if cost != before[column]
        )
        few = dict(islice(edits, _MOST_REPAIRS + 1))
        return few if len(few) <= _MOST_REPAIRS else None

    def _prepare(self, scene: Scene) -> None:
        self._given_up = False
        job = partial(preparing, scene.grid, scene.moves, "tiles" if scene.modest else "auto")
        label = tr("Preparing the table")
        self._task.start(
            label, job, self._take, cancelled=partial(setattr, self, "_given_up", True)
        )

    def _take(self, finder: Finder) -> None:
        self.finder = finder
        self._on_prepared()
