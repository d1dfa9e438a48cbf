"""The same query by several algorithms side by side, with a replay."""

from functools import partial

from pycore.drawing import Drawing, Shape, Size
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from web.views.host import Host
from web.views.paths import report
from web.views.paths.arrival import MAP_ID
from web.views.paths.compare.contest import Contest
from web.views.paths.compare.race import Run
from web.views.paths.compare.replay import Replay
from web.views.paths.files import Files
from web.views.paths.pilot import ALGORITHM_NAMES, Pilot
from web.views.paths.shelf import Shelf
from web.views.paths.stage import Stage
from web.views.paths.stopwatch import milliseconds
from web.views.paths.world import World
from web.views.widgets import card, hint, status, switch, table, workbench


class ComparePage:
    def __init__(self, host: Host, world: World, pilot: Pilot, shelf: Shelf, files: Files) -> None:
        self._world, self._shelf, self._files = world, shelf, files
        self._stage = Stage(host, world, partial(world.put, 1))
        self.replay = Replay(host)
        self.contest = Contest(host, world, pilot, self.replay)

    def enter(self) -> None:
        self.contest.begin()

    def leave(self) -> None:
        self.contest.end()

    def view(self) -> Element:
        moment, chosen = self.replay.moment, self.contest.chosen
        switches = (
            switch(tr(ALGORITHM_NAMES[name]), name in chosen, partial(self.contest.switch, name))
            for name in self.contest.offered
        )
        return workbench(
            tr("Watch each algorithm search for the same path. Drag an end to ask again."),
            [
                h("div.paths-panes", (self._pane(name, moment) for name in chosen), id=MAP_ID),
                h(
                    "div.paths-replay",
                    self.replay.view(moment),
                    report.in_brief(self.contest.length),
                    h("div.paths-buttons", self._world.camera.buttons()),
                ),
                self._files.progress(),
            ],
            [
                self._files.offer(),
                card(None, self._results(), self.contest.progress(), self._files.remarks()),
                self._files.controls(),
                card(
                    None,
                    h("div.paths-switches", switches, role="group", aria_label=tr("Algorithms")),
                ),
                self._shelf.view(tr("The larger the map, the more a table pays.")),
            ],
            on_files=self._files.take,
        )

    def _pane(self, name: str, moment: int) -> Element:
        run = self.contest.runs.get(name)
        touched = trn("{n} cell", "{n} cells", run.counts[moment]) if run else "…"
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

    def _results(self) -> Node:
        runs = self.contest.runs
        if not self.contest.chosen:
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
