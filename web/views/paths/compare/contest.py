"""Which algorithms take part, and having each one answer the query at hand."""

from functools import partial

from pycore.language import tr
from pycore.markup import Element
from web.views.host import Host
from web.views.paths.compare.race import Run, racing
from web.views.paths.compare.replay import Replay
from web.views.paths.pilot import ALGORITHM_NAMES, Pilot
from web.views.paths.scene import Scene
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button

# Beyond this, Dijkstra's algorithm can take a minute and 300 MB, so it waits to be asked.
_MOST_CELLS_FLOODED = 1024 * 1024


class Contest:
    def __init__(self, host: Host, world: World, pilot: Pilot, replay: Replay) -> None:
        self._world, self._pilot, self._replay = world, pilot, replay
        self._task = Task(host)
        self._switched: dict[str, bool] = {}
        self._scene: Scene | None = None
        self._latest: dict[str, Run] = {}
        self._current: dict[str, Run] = {}

    def begin(self) -> None:
        self._scene = None
        self._world.watch(self._refresh)

    def end(self) -> None:
        self._task.cancel()
        self._pilot.release()

    @property
    def runs(self) -> dict[str, Run]:
        """Those for earlier ends stand in for a moment, but not during a long search."""
        return self._current if self._task.view() else self._latest

    @property
    def offered(self) -> list[str]:
        terrain = self._world.scene.grid.has_terrain
        return [name for name in ALGORITHM_NAMES if not (terrain and name == "corners")]

    @property
    def chosen(self) -> list[str]:
        scene = self._world.scene
        usual = {"astar", "jps", scene.algorithm}
        if len(scene.grid.costs) <= _MOST_CELLS_FLOODED:
            usual.add("dijkstra")
        return [name for name in self.offered if self._switched.get(name, name in usual)]

    @property
    def length(self) -> float | None:
        return next((run.length for run in self.runs.values()), None)

    def switch(self, name: str, on: bool) -> None:
        self._switched[name] = on
        self._refresh()

    def progress(self) -> Element | None:
        if self._due and not self._task.running:
            return button(tr("Go on searching"), self._refresh)
        return self._task.view() or self._pilot.view()

    @property
    def _due(self) -> list[str]:
        ready = self._pilot.finders
        return [name for name in self.chosen if name in ready and name not in self._current]

    def _refresh(self) -> None:
        scene = self._world.scene
        self._pilot.follow(scene, self._on_prepared, self.chosen)
        if not scene.same_map(self._scene):
            self._latest = {}
            self._replay.cue()
        if scene != self._scene:
            self._scene, self._current = scene, {}
        # On a large map the searches go one by one, the quickest first.
        names = self._due if scene.modest else self._due[-1:]
        finders = {name: self._pilot.finders[name] for name in names}
        job = partial(racing, finders, scene, self._of_chosen(self._current))
        label = tr("Searching: {names}", names=", ".join(tr(ALGORITHM_NAMES[n]) for n in names))
        self._task.start(label, job, self._take, cancelled=self._stop, here=True)

    def _on_prepared(self) -> None:
        if not self._task.running:
            self._refresh()

    def _take(self, runs: dict[str, Run]) -> None:
        self._latest = self._current = self._of_chosen(runs)
        if self._due:
            self._refresh()
        elif len(self._latest) == len(self.chosen):
            self._replay.on_ready()

    def _stop(self) -> None:
        self._latest = self._current

    def _of_chosen(self, runs: dict[str, Run]) -> dict[str, Run]:
        return {name: runs[name] for name in self.chosen if name in runs}
