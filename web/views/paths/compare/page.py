"""The same query by several algorithms side by side, with a replay."""

from functools import partial

from pycore.drawing import Colour, Drawing, Size
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.grid import Cell
from web.views.inputs import Key
from web.views.paths import report
from web.views.paths.compare import results
from web.views.paths.compare.race import Contender, Run, is_timed, race_job
from web.views.paths.compare.replay import Replay
from web.views.paths.compare.stepper import Stepper
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.state.finders import ALGORITHM_NAMES
from web.views.paths.state.places import QUEUE_SEARCHES, WEIGHTS, ComparePlace
from web.views.paths.state.scene import length_name
from web.views.paths.state.world import MAP_ID
from web.views.queries import Query
from web.views.tool import Tool
from web.views.widgets import button, card, hint, row, slider, status, switch

# Beyond this, Dijkstra's algorithm can take a minute and 300 MB, so it waits to be asked.
_MAX_CELLS_FLOODED = 1024 * 1024
_PLAIN = Contender("astar")


class ComparePage(PathsPage):
    SHOWS = "map", "compare"

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._place = tool.get(ComparePlace)
        self._canvas = MapCanvas(self.host, self.world, partial(self.world.put, 1))
        self.replay, self.stepper = Replay(self.host), Stepper(self)
        self._switched: dict[str, bool] = {}

    def enter(self) -> None:
        self.replay.cue()
        self.stepper.reset()
        super().enter()

    def refresh(self) -> None:
        scene, wanted = self.world.scene, self._wanted
        if not scene.same_map(self.finders.scene):
            self.replay.cue()
            self.stepper.reset()
        self.finders.follow(scene, self.refresh, [each.algorithm for each in wanted])
        race = self.answers.latest(race_job)
        earlier = race if race and race.scene == scene else None
        done = earlier.runs if earlier else {}
        missing = (each for each in wanted if each not in done)
        due = [(each, finder) for each in missing if (finder := self.finders.get(each.algorithm))]
        # On a large map the searches go one by one, the quickest first.
        due = due if scene.modest else due[-1:]
        label = tr("Searching: {names}", names=", ".join(str(each) for each, _ in due))
        query = Query(label, race_job, (scene, wanted, (*due,), earlier), here=True)
        self.answers.ask([query] if due or done.keys() - set(wanted) else [])
        if (enlarged := self._contender(self._place.enlarged)) in done:
            self.stepper.show(enlarged, done[enlarged].search)
        elif done.keys() == set(wanted):
            self.replay.on_ready()

    answered = refresh

    @property
    def runs(self) -> dict[Contender, Run]:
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
    def _chosen(self) -> list[str]:
        if self._place.enlarged:
            return [self._place.enlarged]
        scene = self.world.scene
        usual = {"astar", "jps", scene.algorithm}
        if len(scene.grid.costs) <= _MAX_CELLS_FLOODED:
            usual.add("dijkstra")
        return [name for name in self._offered if self._switched.get(name, name in usual)]

    @property
    def _wanted(self) -> tuple[Contender, ...]:
        """A* with a weight is compared with plain A*."""
        pairs = ((Contender(name), self._contender(name)) for name in self._chosen)
        return (*dict.fromkeys(each for pair in pairs for each in pair),)

    def _contender(self, name: str) -> Contender:
        return Contender(name, self._place.tenths / 10 if name == "astar" else 1)

    def _run_of(self, name: str) -> Run | None:
        """While the weight is slid, this is the run with the one before."""
        runs = self.runs
        latest = next((runs[each] for each in reversed(runs) if each.algorithm == name), None)
        return runs.get(self._contender(name), None if self.answers.view() else latest)

    def _switch(self, name: str, on: bool) -> None:
        self._switched[name] = on
        self.refresh()

    def _weigh(self, tenths: int) -> None:
        self._place.tenths = tenths
        self.refresh()

    def _enlarge(self, name: str) -> None:
        """No name goes back to all."""
        self.host.focus(MAP_ID if name else f"enlarge-{self._place.enlarged}")
        self._place.enlarged, self._place.step = name, 1
        self.stepper.reset()
        self.refresh()

    def _on_key(self, key: Key) -> bool:
        if key.name == "Escape":
            self._enlarge("")
        return key.name == "Escape"

    def view(self) -> Element:
        progress = self.answers.view(tr("Go on searching"))
        if self._place.enlarged:
            return self._one(progress)
        return self._all(progress or self.finders.view())

    def _one(self, progress: Node) -> Element:
        name = self._place.enlarged
        back = button(tr("All searches"), partial(self._enlarge, ""), kind="quiet", icon="x")
        heading = row(h("h2", str(self._contender(name))), back)
        stage = self.stepper.stage(self._paths(name))
        return self.layout(
            tr("Each step closes the first cell of the queue, and opens its neighbours."),
            h("div.stage.paths-stepper", heading, stage),
            [progress, self.stepper.queue_card(), self._weight(), self.files.remarks()],
            on_key=self._on_key,
        )

    def _all(self, progress: Node) -> Element:
        moment, chosen, runs = self.replay.moment, self._chosen, self.runs
        brief = report.in_brief(min((run.length for run in runs.values()), default=None))
        zoom = h("div.paths-buttons", self.world.camera.buttons())
        switches = (
            switch(tr(ALGORITHM_NAMES[name]), name in chosen, partial(self._switch, name))
            for name in self._offered
        )
        group = h("div.paths-switches", switches, role="group", aria_label=tr("Algorithms"))
        overview = (
            results.overview(runs, timed=is_timed(self.world.scene))
            if chosen
            else status(tr("Switch on an algorithm."))
        )
        return self.layout(
            tr("Watch each algorithm search for the same path. Enlarge one to go step by step."),
            [
                h("div.paths-panes", (self._pane(name, moment) for name in chosen), id=MAP_ID),
                h("div.paths-replay", self.replay.view(moment), brief, zoom),
            ],
            [
                self._weight(),
                card(None, overview, progress, self.files.remarks()),
                self.files.controls(),
                card(None, group),
                self.examples.view(tr("The larger the map, the more a table pays.")),
            ],
        )

    def _weight(self) -> Node:
        if "astar" not in self._chosen:
            return None
        tenths, weighted, plain = self._place.tenths, self._run_of("astar"), self.runs.get(_PLAIN)
        label = tr("Weight on A*’s heuristic: {weight}", weight=length_name(tenths / 10, 1))
        effect = (
            results.gain_and_loss(weighted, plain)
            if weighted and plain and weighted is not plain
            else hint(tr("Above 1, A* trusts its estimate too much. It gets quick, and wrong."))
        )
        return card(None, slider(label, tenths, WEIGHTS, self._weigh), status(effect))

    def _pane(self, name: str, moment: int) -> Element:
        run, title = self._run_of(name), str(self._contender(name))
        touched = trn("{n} cell", "{n} cells", run.counts[moment]) if run else "…"
        enlarge = name in QUEUE_SEARCHES and button(
            tr("Enlarge {name}, and step through it", name=title),
            partial(self._enlarge, name),
            kind="icon",
            icon="maximize-2",
            id=f"enlarge-{name}",
        )
        return h(
            "figure",
            h("figcaption", h("p", h("strong", title), " ", h("span", touched)), enlarge),
            self._canvas.board(partial(self._draw, name, moment), element_id=name),
        )

    def _draw(self, name: str, moment: int, room: Size) -> Drawing:
        run, place = self._run_of(name), self.world.camera.placement(room)
        paths = self._paths(name) if run and run.is_over(moment) else {}
        shapes = (picture.trail(cells, place, colour) for colour, cells in paths.items())
        return self._canvas.drawing(room, shapes, run.marks(moment, place.side) if run else ())

    def _paths(self, name: str) -> dict[Colour, list[Cell]]:
        """An algorithm's path, on top of the shortest if that is shorter."""
        run, plain = self._run_of(name), self.runs.get(_PLAIN)
        shorter = plain if run and plain and results.is_longer(run, plain) else None
        return {
            colour: each.search.route.cells
            for colour, each in (("--edge", shorter), ("--accent", run))
            if each and each.search.route
        }
