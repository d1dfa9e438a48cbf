"""Keeps finders for the map at hand: plain search at once, prepared ones as soon as it can."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from pycore.language import marked, tr
from pycore.markup import Element
from pycore.pathfinding.finder import Finder, prepare, prepare_job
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
_HIERARCHIES = ("tiles", "corners")
_MOST_REPAIRS = 2000


class Pilot:
    """`finders` are those that are ready, by algorithm."""

    _scene: Scene

    def __init__(self, host: Host) -> None:
        self._task = Task(host)
        self.finders: dict[str, Finder] = {}
        self._wanted: Sequence[str] = ()
        self._on_prepared: Callable[[], object] = lambda: None
        self._attempted: str | None = None

    @property
    def prepared(self) -> bool:
        return self._scene.algorithm in self.finders

    @property
    def finder(self) -> Finder:
        """The best one that is ready."""
        return self.finders[self._scene.algorithm if self.prepared else "jps"]

    def follow(
        self, scene: Scene, on_prepared: Callable[[], object], algorithms: Sequence[str] = ()
    ) -> None:
        """Get finders for `scene`: the best, and `algorithms`. `on_prepared` hears of late ones."""
        self._on_prepared = on_prepared
        if not (self.finders and scene.same_map(self._scene)):
            self._task.cancel()
            self.finders = self._repaired(scene)
            self._scene, self._attempted = scene, None
        stand_in = [] if scene.small or self.prepared else ["jps"]
        self._wanted = [scene.algorithm, *stand_in, *algorithms]
        for name in self._wanted:
            if name not in self.finders and (scene.small or name not in _HIERARCHIES):
                self.finders[name] = prepare(scene.grid, scene.moves, name)
        if self._due != self._attempted:
            self._prepare()

    def release(self) -> None:
        """Go on preparing, but tell nobody."""
        self._on_prepared = lambda: None

    def view(self) -> Element | None:
        if self._due and not self._task.running:
            return button(tr("Prepare the table"), self._prepare)
        return self._task.view()

    @property
    def _due(self) -> str | None:
        return next((name for name in self._wanted if name not in self.finders), None)

    def _prepare(self) -> None:
        """One table at a time. That of a modest map is ready sooner than the worker."""
        self._task.cancel()
        self._attempted, scene = self._due, self._scene
        if self._attempted:
            job = partial(prepare_job, scene.grid, scene.moves, self._attempted)
            take = partial(self._take, self._attempted)
            self._task.start(tr("Preparing the table"), job, take, here=scene.modest)

    def _take(self, name: str, finder: Finder) -> None:
        self.finders[name] = finder
        self._prepare()
        self._on_prepared()

    def _repaired(self, scene: Scene) -> dict[str, Finder]:
        """What outlasts a change of the map: the tiles, if only a few cells differ."""
        tiles, new = self.finders.get("tiles"), scene.grid
        if not tiles or scene.algorithm != "tiles":
            return {}
        old = tiles.grid
        if (old.lines(), tiles.moves) != (new.lines(), scene.moves):
            return {}
        edits = (
            ((row, column), cost)
            for row, (before, after) in enumerate(zip(old.rows(), new.rows(), strict=True))
            if before != after
            for column, cost in enumerate(after)
            if cost != before[column]
        )
        few = dict(islice(edits, _MOST_REPAIRS + 1))
        if not 0 < len(few) <= _MOST_REPAIRS:
            return {}
        tiles.change(few)
        return {"tiles": tiles}
