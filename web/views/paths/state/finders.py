"""Finders for the map on the page: plain search at once, prepared ones as soon as possible."""

from collections.abc import Callable, Sequence
from itertools import islice

from pycore.language import marked, tr
from pycore.markup import Node
from pycore.pathfinding.finder import Finder, prepare, prepare_job, unprepared
from web.views.paths.state.scene import Scene
from web.views.queries import Answers, Query
from web.views.tool import Part, Tool

ALGORITHM_NAMES = {
    "bfs": marked("Breadth-first"),
    "dijkstra": marked("Dijkstra"),
    "astar": marked("A*"),
    "jps": marked("Jump points"),
    "tiles": marked("Tiles"),
    "corners": marked("Corners"),
}
_HIERARCHIES = ("tiles", "corners")
_MAX_REPAIRS = 2000


class Finders(Part):
    """They outlast a change of page, and so does the work on a table."""

    scene: Scene | None = None  # whose map they are for
    _on_prepared: Callable[[], object]

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._tables = Answers(self.new_task(), lambda: self._on_prepared())
        self._instant: dict[str, Finder] = {}  # those that needed no job
        self.release()

    def get(self, name: str) -> Finder | None:
        """The finder of an algorithm, if it is ready."""
        if name in self._instant or not self.scene:
            return self._instant.get(name)
        return self._tables.get(_table(self.scene, name))

    def follow(
        self, scene: Scene, on_prepared: Callable[[], object], algorithms: Sequence[str] = ()
    ) -> Finder:
        """Get finders for a scene's own algorithm and `algorithms`; return the best one so far.

        `on_prepared` hears of each late one, and calls this again to have the next one prepared.
        """
        self._on_prepared = on_prepared
        if not scene.same_map(self.scene):
            self._instant, self.scene = self._repaired(scene), scene
            self._tables.clear()
        tables = []
        for name in scene.algorithm, *algorithms:
            if scene.small or name not in _HIERARCHIES:
                self._at_once(scene, name)
            elif name not in self._instant:
                tables.append(_table(scene, name))
        self._tables.ask(tables)
        return self.get(scene.algorithm) or self._at_once(scene, "jps")

    def release(self) -> None:
        """Go on preparing, but tell nobody."""
        self._on_prepared = lambda: None

    def view(self) -> Node:
        return self._tables.view(tr("Prepare the table"))

    def _at_once(self, scene: Scene, name: str) -> Finder:
        if name not in self._instant:
            make = prepare if name in _HIERARCHIES else unprepared
            self._instant[name] = make(scene.grid, scene.moves, name)
        return self._instant[name]

    def _repaired(self, scene: Scene) -> dict[str, Finder]:
        """What outlasts a change of the map: the tiles, if only a few cells differ."""
        tiles, new = self.get("tiles"), scene.grid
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
        few = dict(islice(edits, _MAX_REPAIRS + 1))
        if not 0 < len(few) <= _MAX_REPAIRS:
            return {}
        tiles.change(few)
        return {"tiles": tiles}


def _table(scene: Scene, name: str) -> Query[Finder]:
    """That of a modest map is ready sooner than the worker."""
    label = marked("Preparing the table")
    return Query(label, prepare_job, (scene.grid, scene.moves, name), here=scene.modest)
