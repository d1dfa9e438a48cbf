"""The same query by several algorithms side by side, with a replay."""

from functools import partial

from pycore.drawing import Drawing, Shape, Size
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.finder import Finder, prepare, preparing
from web.views.host import Host
from web.views.paths.files import Files
from web.views.paths.pilot import ALGORITHM_NAMES, HIERARCHIES, Pilot
from web.views.paths.race import MOMENTS, Run, racing
from web.views.paths.scene import Scene, length_name
from web.views.paths.shelf import Shelf
from web.views.paths.stage import Stage
from web.views.paths.stopwatch import milliseconds
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, card, hint, slider, status, switch, table, workbench

_REPLAY_SECONDS = 4


class ComparePage:
    def __init__(self, host: Host, world: World, pilot: Pilot, shelf: Shelf, files: Files) -> None:
        self._host, self._world, self._pilot = host, world, pilot
        self._shelf, self._files = shelf, files
        self._stage = Stage(host, world, partial(world.put, 1))
        self._preparation, self._race = Task(host), Task(host)
        self._switched: dict[str, bool] = {}
        self._scene: Scene | None = None
        self._finders: dict[str, Finder] = {}
        # What is shown may be a moment older than the runs for the current ends.
        self.runs: dict[str, Run] = {}
        self._current: dict[str, Run] = {}
        self._replay_due = False
        self._paused_at = MOMENTS
        self._began: float | None = None

    def enter(self) -> None:
        # The pilot may have repaired a finder that it lent, to fit another map.
        grid = self._world.scene.grid
        self._finders = {name: one for name, one in self._finders.items() if one.grid == grid}
        self.runs, self._current = {}, {}
        self._replay_due = not self._host.reduced_motion
        self._world.watch(self._refresh)

    def leave(self) -> None:
        self._preparation.cancel()
        self._race.cancel()

    @property
    def _offered(self) -> list[str]:
        terrain = self._world.scene.grid.has_terrain
        return [name for name in ALGORITHM_NAMES if not (terrain and name == "corners")]

    @property
    def _chosen(self) -> list[str]:
        usual = "dijkstra", "astar", "jps", "tiles" if self._world.scene.tiled else "corners"
        return [name for name in self._offered if self._switched.get(name, name in usual)]

    def _switch(self, name: str, on: bool) -> None:
        self._switched[name] = on
        self._preparation.cancel()
        self._refresh()

    def _refresh(self) -> None:
        scene = self._world.scene
        if not scene.same_map(self._scene):
            self._preparation.cancel()
            self._finders, self.runs = self._pilot.finders_for(scene), {}
            self._scrub(MOMENTS)
            self._replay_due = not self._host.reduced_motion
        if scene != self._scene:
            self._scene, self._current = scene, {}
        for name in self._chosen:
            self._provide(name, scene)
        due = [name for name in self._chosen if name in self._finders and name not in self._current]
        # On a large map the searches go one by one, the quickest first.
        finders = {name: self._finders[name] for name in (due if scene.modest else due[-1:])}
        job = partial(racing, finders, scene, self._of_chosen(self._current))
        self._race.start(tr("Searching"), job, self._take_runs, cancelled=self._stop, here=True)

    def _of_chosen(self, runs: dict[str, Run]) -> dict[str, Run]:
        return {name: runs[name] for name in self._chosen if name in runs}

    def _provide(self, name: str, scene: Scene) -> None:
        def take(finder: Finder) -> None:
            self._finders[name] = finder
            self._refresh()

        if name in self._finders:
            return
        if scene.small or name not in HIERARCHIES:
            self._finders[name] = prepare(scene.grid, scene.moves, name)
        elif not self._preparation.running:
            label = tr("Preparing: {algorithm}", algorithm=tr(ALGORITHM_NAMES[name]))
            job = partial(preparing, scene.grid, scene.moves, name)
            self._preparation.start(label, job, take, cancelled=partial(self._switch, name, False))

    def _take_runs(self, runs: dict[str, Run]) -> None:
        self.runs = self._current = self._of_chosen(runs)
        missing = set(self._chosen) - runs.keys()
        if missing & self._finders.keys():
            self._refresh()
        elif self._replay_due and not missing:
            self._replay_due = False
            self._play()

    def _stop(self) -> None:
        self.runs = self._current

    @property
    def moment(self) -> int:
        if self._began is None:
            return self._paused_at
        return min(MOMENTS, int((self._host.now() - self._began) / _REPLAY_SECONDS * MOMENTS))

    def _scrub(self, moment: int) -> None:
        self._paused_at, self._began, self._replay_due = moment, None, False

    def _play(self) -> None:
        self._began = self._host.now() - self.moment % MOMENTS / MOMENTS * _REPLAY_SECONDS

    def view(self) -> Element:
        moment, chosen = self.moment, self._chosen
        switches = (
            switch(tr(ALGORITHM_NAMES[name]), name in chosen, partial(self._switch, name))
            for name in self._offered
        )
        return workbench(
            tr("Watch each algorithm search for the same path. Drag an end to ask again."),
            [
                h("div.paths-panes", (self._pane(name, moment) for name in chosen)),
                self._controls(moment),
            ],
            [
                card(None, self._results(), self._progress()),
                card(
                    None,
                    h("div.paths-switches", switches, role="group", aria_label=tr("Algorithms")),
                ),
                self._shelf.view(tr("The larger the map, the more a table pays.")),
            ],
            on_files=self._files.take,
        )

    def _pane(self, name: str, moment: int) -> Element:
        run = self.runs.get(name)
        touched = trn("{n} cell", "{n} cells", run.counts[moment]) if run else None
        return h(
            "figure",
            h("figcaption", h("strong", tr(ALGORITHM_NAMES[name])), " ", h("span", touched)),
            self._stage.board(partial(self._draw, run, moment), element_id=name),
        )

    def _draw(self, run: Run | None, moment: int, room: Size) -> Drawing:
        place = self._world.camera.placement(room)
        shapes: list[Shape] = []
        if run and run.search.route and run.is_over(moment):
            shapes.append(picture.trail(run.search.route.cells, place))
        return self._stage.drawing(room, shapes, run.marks(moment, place.side) if run else ())

    def _controls(self, moment: int) -> Element:
        if self._began is not None and moment < MOMENTS:
            self._host.redraw()
            toggle = button(tr("Pause"), partial(self._scrub, moment), icon="pause", kind="primary")
        else:
            toggle = button(tr("Run"), self._play, icon="play", kind="primary")
        scrubber = slider(tr("Replay"), moment, range(MOMENTS + 1), self._scrub)
        return h("div.paths-replay", toggle, scrubber, self._world.buttons())

    def _progress(self) -> Element | None:
        if self._race.running or self._preparation.running or len(self.runs) == len(self._chosen):
            return self._race.view() or self._preparation.view()
        return button(tr("Go on searching"), self._refresh)

    def _results(self) -> Node:
        if not self._chosen:
            return status(tr("Switch on an algorithm."))
        if not self.runs:
            return status(hint(tr("No search has ended yet.")))
        rows = [
            [
                tr(ALGORITHM_NAMES[name]),
                number(run.counts[-1]),
                milliseconds(run.seconds),
                length_name(run.length, 1),
            ]
            for name, run in self.runs.items()
        ]
        header = [tr("Algorithm"), tr("Cells"), tr("Time"), tr("Length")]
        verdict = (
            tr(
                "The cells that each search touches, and its time for one query in this browser,"
                " without preparation."
            )
            if any(run.search.route for run in self.runs.values())
            else tr("There is no way: walls cut the target off from the start.")
        )
        return table(tr("Results"), header, rows), status(hint(verdict))
