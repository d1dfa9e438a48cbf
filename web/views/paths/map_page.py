"""The first page: ask for a path, and draw on the map."""

from pycore.drawing import Drawing, Shape, Size
from pycore.language import tr
from pycore.markup import Element
from pycore.pathfinding import picture
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.route import Route
from web.views.host import Host
from web.views.inputs import Pointer
from web.views.paths import report
from web.views.paths.editor import Editor
from web.views.paths.pilot import Pilot
from web.views.paths.stage import Stage, measured_legs
from web.views.paths.world import World
from web.views.widgets import canvas, card, status, workbench


class MapPage:
    def __init__(self, host: Host, world: World, pilot: Pilot) -> None:
        self._world, self._pilot = world, pilot
        self._stage = Stage(world, self._pick)
        self._editor = Editor(world)
        self._next_end = 0
        self.route: Route | None = None

    def refresh(self) -> None:
        scene = self._world.scene
        self._pilot.follow(scene, self.refresh)
        self.route = self._pilot.finder.route(*scene.ends)

    def leave(self) -> None:
        self._editor.abandon()

    def _pick(self, cell: Cell) -> None:
        if self._editor.drawing:
            self._editor.press(cell)
        else:
            self._world.put(self._next_end, cell)
            self._next_end = 1 - self._next_end

    def _on_pointer(self, pointer: Pointer) -> bool:
        editor, cell = self._editor, self._stage.cell_under(pointer)
        if not editor.drawing or pointer.secondary:
            return self._stage.on_pointer(pointer)
        match pointer.phase:
            case "down" if pointer.target is None and self._world.scene.grid.holds(cell):
                editor.begin(cell)
            case "move" if editor.stroke:
                editor.extend(cell)
            case "up" if editor.stroke:
                editor.finish()
            case "leave" if editor.stroke:
                editor.abandon()
            case "click":
                return False
            case _:
                return self._stage.on_pointer(pointer)
        return True

    def _draw(self, room: Size) -> Drawing:
        place = self._world.camera.placement(room)
        shapes: list[Shape] = [picture.seams(self._world.scene.grid, place)]
        if self.route:
            shapes += measured_legs(self.route, place)
        return self._stage.drawing(room, shapes)

    def view(self) -> Element:
        stage = self._stage
        board = canvas(
            "map",
            tr("Map"),
            self._draw,
            on_pointer=self._on_pointer,
            on_key=stage.on_key,
            on_zoom=stage.on_zoom,
        )
        result = (
            report.sum_of_legs([leg.length for leg in self.route.legs])
            if self.route
            else tr("There is no way.")
        )
        return workbench(
            tr("Click a start and a target, or drag either one."),
            [board, stage.caption()],
            [card(tr("Shortest path"), status(result)), self._editor.view()],
        )
