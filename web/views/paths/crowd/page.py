"""Five hundred units go where the user clicks."""

from functools import partial

from pycore.drawing import Bitmap, Drawing, Figure, Group, Size
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding.finder import Finder
from pycore.pathfinding.picture import CLOSE_UP
from web.views.paths.crowd.units import Crowd, Unit, place_units_job
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.state.finders import ALGORITHM_NAMES
from web.views.paths.stopwatch import milliseconds
from web.views.tool import Tool
from web.views.widgets import button, card, status

# By the number of paths over a cell.
_WEAR = (None, *(f"#e0901c{round(36 + 27 * paths**0.5):02x}" for paths in range(1, 64)))


class CrowdPage(PathsPage):
    count = 500  # of units

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._canvas = MapCanvas(self.host, self.world, partial(self.world.put, 1), ends=(1,))
        self.crowd: Crowd | None = None

    def leave(self) -> None:
        super().leave()
        self.crowd = None

    def refresh(self) -> None:
        scene = self.world.scene
        order = partial(self._order, self.finders.follow(scene, self.refresh))
        if self.crowd and self.crowd.grid == scene.grid:
            order(self.crowd.units)
        else:
            self.crowd = None
            job = partial(place_units_job, scene.grid, scene.ends[0], self.count)
            self.task.start(tr("Placing the units"), job, order, here=True)

    def _order(self, finder: Finder, units: list[Unit]) -> None:
        scene = self.world.scene
        # With a clock that stands still, nobody walks, and the worn paths tell the story.
        clock = (lambda: 0) if self.host.reduced_motion else self.host.now
        self.crowd = Crowd(finder, units, clock)
        job = partial(self.crowd.send_job, scene.ends[1])
        self.task.start(tr("Finding paths"), job, lambda _: None, here=True)

    def _draw(self, room: Size) -> Drawing:
        crowd, place = self.crowd, self.world.camera.placement(room)
        if not crowd:
            return self._canvas.drawing(room)
        places, walking = crowd.places()
        if walking and not self.host.reduced_motion:
            self.host.redraw()
        dots = "".join([f"M{x:.2f} {y:.2f}h.01" for x, y in places])
        width = max(0.2, 4.5 / place.side)
        rim = Figure(dots, stroke="--surface", width=width + 2 / place.side)
        units = place.of([rim, Figure(dots, stroke="--blue", width=width)])
        wear = Bitmap(0, 0, crowd.block, crowd.columns, crowd.wear, _WEAR)
        marks = [Group([wear], opacity=1 if place.side < CLOSE_UP else 0.5)] if crowd.wear else []
        return self._canvas.drawing(room, [units], marks)

    def view(self) -> Element:
        again = button(tr("Send them again"), self.refresh, icon="footprints")
        rate = self._rate(), self.finders.view(), self.task.view(), again, self.files.remarks()
        return self.layout(
            tr(
                "Click to send {count} units there, each on its own shortest path.",
                count=self.count,
            ),
            [self._canvas.board(self._draw), self._canvas.caption()],
            [
                card(tr("Queries per second"), rate),
                self.files.controls(),
                self.examples.view(tr("A crowd is at its best on a large map.")),
            ],
        )

    def _rate(self) -> Node:
        crowd = self.crowd
        if not (crowd and crowd.seconds):
            return h("p.figure", "…"), status()
        summary = trn(
            "{n} path in {time}, by the algorithm “{algorithm}”.",
            "{n} paths in {time}, by the algorithm “{algorithm}”.",
            crowd.asked - crowd.stranded,
            time=milliseconds(crowd.seconds),
            algorithm=tr(ALGORITHM_NAMES[crowd.finder.algorithm]),
        )
        stranded = crowd.stranded > 0 and trn(
            "Walls cut {n} unit off from the target.",
            "Walls cut {n} units off from the target.",
            crowd.stranded,
        )
        rate = h("p.figure", number(crowd.asked / crowd.seconds))
        told = [h("p", summary), stranded and h("p", stranded)]
        # Screen readers hear only the final count.
        return (rate, status(), told) if self.task.running else (rate, status(told))
