"""The first page: ask for a path, and draw on the map."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from pycore.drawing import Drawing, Figure, Group, Shape, Size, line
from pycore.jobs import Job, finish
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.finder import Finder, route_job
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.picture import Placement
from pycore.pathfinding.route import Route
from web.views.inputs import Pointer, Press
from web.views.paths import report
from web.views.paths.map.editor import MapEditor
from web.views.paths.map.settings import MapSettings
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.state.scene import Scene, cell_name
from web.views.queries import Query
from web.views.tool import Tool
from web.views.widgets import card, hint, spoken, status

# A larger map takes a noticeable time to set up for searching. So it is drawn first, and a run of
# undos sets up only the last one.
_MAX_CELLS_AT_ONCE = 1024 * 1024
_PAUSE_SECONDS = 0.3


class FoundRoute(NamedTuple):
    """It leads to the target or, if that is cut off, as near as one can get."""

    scene: Scene
    route: Route
    by_table: bool

    @property
    def arrives(self) -> bool:
        return self.route.cells[-1] == self.scene.ends[1]


def _find_job(finder: Finder, scene: Scene) -> Job[FoundRoute | None]:
    job = route_job(finder, *scene.ends, nearest=True)
    route = finish(job) if scene.small else (yield from job)
    by_table = finder.algorithm == scene.algorithm
    return FoundRoute(scene, route, by_table) if route else None


class MapPage(PathsPage):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._canvas = MapCanvas(self.host, self.world, self._pick, picks_ends=True)
        self._editor, self._settings = MapEditor(self._canvas), MapSettings(self.world)
        self._pause = self.new_task()
        self._next_end, self._camera = 0, self.world.camera
        self._picked: tuple[Cell | None, Press] = None, Press()
        self._controls: tuple[Node, Node] | None = None  # as they were when a drag began

    def leave(self) -> None:
        super().leave()
        self._editor.abandon()

    def refresh(self) -> None:
        scene = self.world.scene
        if self._camera is not self.world.camera:  # Another map begins with its start.
            self._camera, self._next_end = self.world.camera, 0
        if len(scene.grid.costs) > _MAX_CELLS_AT_ONCE and not scene.same_map(self.finders.scene):
            self.answers.clear()
            self._pause.later(_PAUSE_SECONDS, self._ask)
        else:
            self._ask()

    def _ask(self) -> None:
        self._pause.cancel()
        arguments = self.finders.follow(self.world.scene, self.refresh), self.world.scene
        self.answers.ask([Query(marked("Searching"), _find_job, arguments, at_once=True)])

    @property
    def found(self) -> FoundRoute | None:
        """While a search runs, this is the route for earlier ends on the same map."""
        found = self.answers.latest(_find_job)
        fits = found and found.scene.same_map(self.world.scene) and not self.answers.why_stopped
        return found if fits else None

    def _pick(self, cell: Cell) -> None:
        press = Press(self.host.now())
        if self._editor.drawing:
            self._editor.press(cell)
        elif cell != self._picked[0] or not press.repeats(self._picked[1]):
            self.world.put(self._next_end, cell)
            self._next_end, self._picked = 1 - self._next_end, (cell, press)

    def _on_pointer(self, pointer: Pointer) -> bool:
        if pointer.phase == "down":  # Each frame of a drag is spent on the path alone.
            self._controls = self._make_controls()
        return self._editor.on_pointer(pointer)

    def _draw(self, room: Size) -> Drawing:
        return self._canvas.drawing(room, self._shapes(self.world.camera.placement(room)))

    def _shapes(self, place: Placement) -> Iterator[Shape]:
        scene, found, cursor = self.world.scene, self.found, self._canvas.cursor
        if scene.algorithm == "tiles":
            yield picture.seams(scene.grid, place)
        yield from self._editor.preview(place)
        if found and not found.arrives:
            gap = line(map(place.middle, (found.route.cells[-1], scene.ends[1])))
            yield picture.trail(found.route.cells, place, "--edge")
            yield Figure(gap, stroke="--bad", width=3, dash=(1, 6))
        elif found:
            shapes = (
                report.measured_legs(found.route, place)
                if found.by_table
                else [picture.trail(found.route.cells, place)]
            )
            yield Group(list(shapes), opacity=0.4 if self.task.running else 1)
        if cursor and scene.grid[cursor] and not self._editor.drawing:
            yield picture.token(self._next_end, cursor, place, opacity=0.35)

    def view(self) -> Element:
        canvas, progress = self._canvas, self.task.view()
        found = None if progress else self.found  # An old length must not outlast a long search.
        length = found and (found.route.length if found.arrives else inf)
        tools, controls = (canvas.dragging and self._controls) or self._make_controls()
        result = self._result(found), progress or self.finders.view(), self.files.remarks()
        board = canvas.board(self._draw, on_pointer=self._on_pointer, on_key=self._editor.on_key)
        return self.layout(
            self._lead(),
            [board, canvas.caption(report.in_brief(length))],
            [tools, card(tr("Shortest path"), result), controls],
            on_key=self._editor.on_key,
        )

    def _make_controls(self) -> tuple[Node, Node]:
        """Those above the result, and those below it."""
        return self._editor.view(tr("Route")), [
            self.files.controls(),
            self.examples.view(tr("You can also drop or paste a map file."), self.files.buttons()),
            self.examples.generator(),
            self._settings.view(self.files.exercise_button()),
        ]

    def _lead(self) -> str:
        if self._editor.drawing:
            return tr("Drag on the map to draw. The path finds its way round.")
        if self._next_end:
            return tr("Now click a target.")
        return tr("Click a start and a target, or drag either one.")

    def _result(self, found: FoundRoute | None) -> Node:
        if self.answers.why_stopped:
            return status(self.answers.view(tr("Find the path")))
        if not found:
            return status(hint(tr("Looking for the path…")))
        route = found.route
        if not found.arrives:
            why = tr(
                "There is no way: walls cut the target off from the start. The grey path ends at"
                " {cell}, as near as one can get.",
                cell=cell_name(route.cells[-1]),
            )
            return status(h("p", why), tone="bad")
        figures = report.sum_of_legs(route) if found.by_table else report.length_alone(route)
        directions = not self._canvas.dragging and spoken(report.directions(route))
        return status(figures), hint(self._method(found)), directions

    def _method(self, found: FoundRoute) -> str:
        if not found.by_table:
            return tr("Found by plain search, with no table.")
        if len(found.route.legs[0].cells) == len(found.route.cells):
            return tr("This path is found without the table.")
        if self.world.scene.algorithm == "tiles":
            return tr(
                "Only the end legs are searched. A table knows the ways between tile borders."
            )
        return tr("Only the end legs are searched. A table knows the ways between wall corners.")
