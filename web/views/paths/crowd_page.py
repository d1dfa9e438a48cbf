"""Five hundred units go where the user clicks."""

from functools import partial

from pycore.drawing import Bitmap, Drawing, Figure, Group, Point, Size
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding.picture import CLOSE_UP
from web.views.host import Host
from web.views.paths.crowd import UNITS, March, Unit, mustering
from web.views.paths.files import Files
from web.views.paths.pilot import ALGORITHM_NAMES, Pilot
from web.views.paths.shelf import Shelf
from web.views.paths.stage import Stage
from web.views.paths.stopwatch import milliseconds
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, card, status, workbench

# By the number of paths over a cell.
_WEAR = (None, *(f"#e0901c{round(36 + 27 * paths**0.5):02x}" for paths in range(1, 64)))


class CrowdPage:
    def __init__(self, host: Host, world: World, pilot: Pilot, shelf: Shelf, files: Files) -> None:
        self._host, self._world, self._pilot = host, world, pilot
        self._shelf, self._files = shelf, files
        self._stage = Stage(host, world, partial(world.put, 1), ends=(1,))
        self._task = Task(host)
        self.march: March | None = None

    def enter(self) -> None:
        self.march = None
        self._world.watch(self._refresh)

    def leave(self) -> None:
        self._task.cancel()
        self._pilot.release()

    def _refresh(self) -> None:
        scene = self._world.scene
        self._pilot.follow(scene, self._refresh)
        if self.march and self.march.grid == scene.grid:
            self._order(self.march.units)
        else:
            self.march = None
            job = partial(mustering, scene.grid, scene.ends[0])
            self._task.start(tr("Placing the units"), job, self._order, here=True)

    def _order(self, units: list[Unit]) -> None:
        scene = self._world.scene
        # With a clock that stands still, nobody walks, and the worn paths tell the story.
        clock = (lambda: 0) if self._host.reduced_motion else self._host.now
        self.march = March(scene.grid, units, clock)
        job = partial(self.march.ordering, self._pilot.finder, scene.ends[1])
        self._task.start(tr("Finding paths"), job, lambda _: None, here=True)

    def _draw(self, room: Size) -> Drawing:
        march, place = self.march, self._world.camera.placement(room)
        if not march:
            return self._stage.drawing(room)
        places, walking = march.places()
        if walking and not self._host.reduced_motion:
            self._host.redraw()
        elif not (walking or self._task.running):
            march.rest()
            places, _ = march.places()
        dots, width = _dots(places), max(0.2, 4.5 / place.side)
        rim = Figure(dots, stroke="--surface", width=width + 2 / place.side)
        units = place.of([rim, Figure(dots, stroke="--blue", width=width)])
        wear = Bitmap(0, 0, march.block, march.columns, march.wear, _WEAR)
        marks = [Group([wear], opacity=1 if place.side < CLOSE_UP else 0.5)] if march.wear else []
        return self._stage.drawing(room, [units], marks)

    def view(self) -> Element:
        stage = self._stage
        return workbench(
            tr("Click to send {count} units there, each on its own shortest path.", count=UNITS),
            [stage.board(self._draw), stage.caption(), self._files.progress()],
            [
                self._files.offer(),
                card(
                    tr("Queries per second"),
                    self._rate(),
                    self._pilot.view(),
                    self._task.view(),
                    button(tr("Send them again"), self._refresh, icon="footprints"),
                    self._files.remarks(),
                ),
                self._files.controls(),
                self._shelf.view(tr("A crowd is at its best on a large map.")),
            ],
            on_files=self._files.take,
        )

    def _rate(self) -> Node:
        march = self.march
        if not (march and march.seconds):
            return h("p.figure", "…"), status()
        summary = trn(
            "{n} path in {time}, by the algorithm “{algorithm}”.",
            "{n} paths in {time}, by the algorithm “{algorithm}”.",
            march.asked - march.stranded,
            time=milliseconds(march.seconds),
            algorithm=tr(ALGORITHM_NAMES[self._pilot.finder.algorithm]),
        )
        stranded = march.stranded > 0 and trn(
            "Walls cut {n} unit off from the target.",
            "Walls cut {n} units off from the target.",
            march.stranded,
        )
        rate = h("p.figure", number(march.asked / march.seconds))
        told = [h("p", summary), stranded and h("p", stranded)]
        # Screen readers hear only the final count.
        return (rate, status(), told) if self._task.running else (rate, status(told))


def _dots(places: list[Point]) -> str:
    return "".join([f"M{x:.2f} {y:.2f}h.01" for x, y in places])
