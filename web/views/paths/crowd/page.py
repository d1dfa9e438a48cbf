"""Five hundred units stream to the target, while the user moves it and draws among them."""

from functools import partial

from pycore.drawing import Drawing, Shape, Size
from pycore.jobs import finish
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding.grid import Cell
from web.views.inputs import Pointer
from web.views.paths.crowd import shapes
from web.views.paths.crowd.flow import Flow, flow_job, is_live
from web.views.paths.crowd.units import Crowd
from web.views.paths.map.editor import MapEditor
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.stopwatch import milliseconds
from web.views.tool import Tool
from web.views.widgets import button, card, choice, hint, status

# After a longer gap, as in a hidden tab, the units go on from where they were.
_MAX_FRAME_SECONDS = 0.05
_SECONDS_BETWEEN_COUNTS = 0.5
_MAX_ARROWS_ACROSS = 28


class CrowdPage(PathsPage):
    count = 500  # of units

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._canvas = MapCanvas(self.host, self.world, self._pick, ends=(1,))
        self._editor = MapEditor(self._canvas, is_live)
        self._editor.tool = "wall"
        self.crowd: Crowd | None = None
        self._camera = self.world.camera
        self._paused, self._look = self.host.reduced_motion, "heat"
        self._advanced = self._counted = 0.0  # when
        self._arrows: tuple[object, Shape] | None = None  # with what they were drawn for

    def leave(self) -> None:
        """The units stay, because an undo leaves the page and enters it again."""
        super().leave()
        self._editor.abandon()
        if self.crowd and not is_live(self.crowd.flow.scene):  # Its field is large.
            self.crowd = self._arrows = None

    def refresh(self) -> None:
        scene = self.world.scene
        if self._camera is not self.world.camera:  # Another map gets new units.
            self._camera, self.crowd = self.world.camera, None
            self.task.cancel()
        if self.crowd:
            self.crowd.rebuild(scene.grid)
        job = partial(flow_job, scene, self.crowd.flow if self.crowd else None)
        if self._is_current:
            self.task.cancel()
        elif scene.small:
            self._follow(finish(job()))
        # A search on a live map runs to its end, or else none would end during a drag.
        elif not (self.task.running and is_live(scene)):
            self.task.start(tr("Working out the field"), job, self._follow, here=True)

    @property
    def _is_current(self) -> bool:
        return self.crowd is not None and self.crowd.flow.scene == self.world.scene

    @property
    def _is_moving(self) -> bool:
        """Then each frame paints the canvas anyway, and the rest can wait for the next count."""
        return self.crowd is not None and not self._paused

    def _follow(self, flow: Flow) -> bool:
        was_moving = self._is_moving
        self.crowd = self.crowd or Crowd(flow, self.count)
        self.crowd.follow(flow)
        self.refresh()
        return not was_moving

    def advance(self) -> bool:
        if self._camera is not self.world.camera:  # The same example was opened again.
            self.refresh()
        if self._paused or not self.crowd:
            return False
        now, before = self.host.now(), self._advanced
        self._advanced = now
        self.crowd.advance(max(0, min(now - before, _MAX_FRAME_SECONDS)))
        if abs(now - self._counted) >= _SECONDS_BETWEEN_COUNTS:
            self._counted = now
            self.host.redraw()
        return True

    def _pick(self, cell: Cell) -> None:
        if self._editor.drawing:
            self._editor.press(cell)
        else:
            self.world.put(1, cell)

    def _on_pointer(self, pointer: Pointer) -> bool:
        dragged = pointer.phase == "move" and pointer.pressed
        return self._editor.on_pointer(pointer) and not (dragged and self._is_moving)

    def _draw(self, room: Size) -> Drawing:
        crowd, place = self.crowd, self.world.camera.placement(room)
        over = [*self._editor.preview(place)]
        if not crowd:
            return self._canvas.drawing(room, over)
        over.append(place.of([shapes.dots(crowd, place.side)]))
        return self._canvas.drawing(room, over, [self._field(crowd.flow, room)])

    def _field(self, flow: Flow, room: Size) -> Shape:
        if self._look == "heat":
            return shapes.heat(flow)
        camera, gap = self.world.camera, max(16, room.width / _MAX_ARROWS_ACROSS)
        wanted = flow, camera.in_view(room), camera.placement(room).side, gap
        if not (self._arrows and self._arrows[0] == wanted):
            self._arrows = wanted, shapes.arrows(*wanted)
        return self._arrows[1]

    def view(self) -> Element:
        canvas, editor = self._canvas, self._editor
        lead = (
            tr(
                "Drag the target T, or draw among the {count} units. They find their way round.",
                count=self.count,
            )
            if editor.drawing
            else tr("Click or drag the target T, and {count} units follow.", count=self.count)
        )
        label, icon = (tr("Run"), "play") if self._paused else (tr("Pause"), "pause")
        pause = button(label, partial(setattr, self, "_paused", not self._paused), icon=icon)
        board = canvas.board(self._draw, on_pointer=self._on_pointer, on_key=editor.on_key)
        return self.layout(
            lead,
            [board, canvas.caption(pause)],
            [
                editor.view(tr("Target")),
                card(tr("One field for all units"), self._report()),
                self.files.controls(),
                self.examples.view(tr("A crowd is at its best on a large map.")),
            ],
            on_key=editor.on_key,
        )

    def _report(self) -> Node:
        crowd, looks = self.crowd, {"heat": tr("Heat map"), "arrows": tr("Arrows")}
        key = (
            h("p.hint.crowd-scale", h("span", tr("Near the target")), h("span", tr("Far")))
            if self._look == "heat"
            else hint(tr("Each arrow is the next step from its cell."))
        )
        figures = (
            (tr("Arrived"), number(crowd.arrivals) if crowd else "…"),
            (tr("Last search"), milliseconds(crowd.flow.seconds) if crowd else "…"),
        )
        cut_off = crowd.cut_off if crowd else 0
        stopped = not (self._is_current or self.task.running)
        return [
            choice(tr("Show the field as"), looks, self._look, partial(setattr, self, "_look")),
            key,
            h("dl.crowd-figures", (h("div", h("dt", name), h("dd", n)) for name, n in figures)),
            status(
                cut_off > 0
                and trn(
                    "Walls cut {n} unit off from the target.",
                    "Walls cut {n} units off from the target.",
                    cut_off,
                )
            ),
            stopped and button(tr("Work out the field"), self.refresh),
            self.task.view(),
            self.files.remarks(),
        ]
