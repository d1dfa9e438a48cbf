"""The same query by several algorithms side by side, with a replay."""

from functools import partial

from pycore.drawing import Drawing, Shape, Size
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from web.views.paths import report
from web.views.paths.compare.race import Run, race_job
from web.views.paths.compare.replay import Replay
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.state.finders import ALGORITHM_NAMES
from web.views.paths.state.world import MAP_ID
from web.views.paths.stopwatch import milliseconds
from web.views.queries import Query
from web.views.tool import Tool
from web.views.widgets import card, hint, status, switch, table

# Beyond this, Dijkstra's algorithm can take a minute and 300 MB, so it waits to be asked.
_MAX_CELLS_FLOODED = 1024 * 1024


class ComparePage(PathsPage):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._canvas = MapCanvas(self.host, self.world, partial(self.world.put, 1))
        self.replay = Replay(self.host)
        self._switched: dict[str, bool] = {}

    def enter(self) -> None:
        self.replay.cue()
        super().enter()

    def refresh(self) -> None:
        scene, chosen = self.world.scene, self._chosen
        if not scene.same_map(self.finders.scene):
            self.replay.cue()
        self.finders.follow(scene, self.refresh, chosen)
        race = self.answers.latest(race_job)
        earlier = race if race and race.scene == scene else None
        done = earlier.runs.keys() if earlier else set[str]()
        due = [finder for name in chosen if name not in done and (finder := self.finders.get(name))]
        # On a large map the searches go one by one, the quickest first.
        due = due if scene.modest else due[-1:]
        names = ", ".join(tr(ALGORITHM_NAMES[finder.algorithm]) for finder in due)
        label, arguments = tr("Searching: {names}", names=names), (scene, chosen, (*due,), earlier)
        is_open = due or done - set(chosen)
        self.answers.ask([Query(label, race_job, arguments, here=True)] if is_open else [])
        if done == set(chosen):
            self.replay.on_ready()

    answered = refresh

    @property
    def runs(self) -> dict[str, Run]:
        """Those for earlier ends are shown for a moment, but not during a long search."""
        race, scene = self.answers.latest(race_job), self.world.scene
        if race and (race.scene == scene if self.answers.view() else scene.same_map(race.scene)):
            return race.runs
        return {}

    @property
    def _offered(self) -> list[str]:
        terrain = self.world.scene.grid.has_terrain
        return [name for name in ALGORITHM_NAMES if not (terrain and name == "corners")]

    @property
    def _chosen(self) -> tuple[str, ...]:
        scene = self.world.scene
        usual = {"astar", "jps", scene.algorithm}
        if len(scene.grid.costs) <= _MAX_CELLS_FLOODED:
            usual.add("dijkstra")
        return tuple(name for name in self._offered if self._switched.get(name, name in usual))

    def _switch(self, name: str, on: bool) -> None:
        self._switched[name] = on
        self.refresh()

    def view(self) -> Element:
        moment, chosen, runs = self.replay.moment, self._chosen, self.runs
        panes = (self._pane(name, runs.get(name), moment) for name in chosen)
        brief = report.in_brief(next((run.length for run in runs.values()), None))
        zoom = h("div.paths-buttons", self.world.camera.buttons())
        progress = self.answers.view(tr("Go on searching")) or self.finders.view()
        switches = (
            switch(tr(ALGORITHM_NAMES[name]), name in chosen, partial(self._switch, name))
            for name in self._offered
        )
        group = h("div.paths-switches", switches, role="group", aria_label=tr("Algorithms"))
        return self.layout(
            tr("Watch each algorithm search for the same path. Drag an end to ask again."),
            [
                h("div.paths-panes", panes, id=MAP_ID),
                h("div.paths-replay", self.replay.view(moment), brief, zoom),
            ],
            [
                card(None, self._results(runs), progress, self.files.remarks()),
                self.files.controls(),
                card(None, group),
                self.examples.view(tr("The larger the map, the more a table pays.")),
            ],
        )

    def _pane(self, name: str, run: Run | None, moment: int) -> Element:
        touched = trn("{n} cell", "{n} cells", run.counts[moment]) if run else "…"
        return h(
            "figure",
            h("figcaption", h("strong", tr(ALGORITHM_NAMES[name])), " ", h("span", touched)),
            self._canvas.board(partial(self._draw, run, moment), element_id=name),
        )

    def _draw(self, run: Run | None, moment: int, room: Size) -> Drawing:
        place = self.world.camera.placement(room)
        shapes: list[Shape] = []
        if run and run.search.route and run.is_over(moment):
            shapes.append(picture.trail(run.search.route.cells, place))
        return self._canvas.drawing(room, shapes, run.marks(moment, place.side) if run else ())

    def _results(self, runs: dict[str, Run]) -> Node:
        if not self._chosen:
            return status(tr("Switch on an algorithm."))
        if not runs:
            return status(hint(tr("No search has ended yet.")))
        rows = [
            [
                tr(ALGORITHM_NAMES[name]),
                number(run.counts[-1]),
                milliseconds(run.search.seconds),
                report.length_figure(run.length),
            ]
            for name, run in runs.items()
        ]
        header = [tr("Algorithm"), tr("Cells"), tr("Time"), tr("Length")]
        verdict = (
            tr(
                "The cells that each search touches, and its time for one query in this browser,"
                " without preparation."
            )
            if any(run.search.route for run in runs.values())
            else tr("There is no way: walls cut the target off from the start.")
        )
        return table(tr("Results"), header, rows), status(hint(verdict))
