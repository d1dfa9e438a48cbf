"""The first page: ask for a path, and draw on the map."""

from collections.abc import Iterator
from functools import partial
from math import inf

from pycore.drawing import Drawing, Figure, Group, Shape, Size, line
from pycore.jobs import finish
from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.finder import route_job
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.picture import Placement
from pycore.pathfinding.route import Route
from web.views.host import Host
from web.views.inputs import Key, Pointer
from web.views.paths import report
from web.views.paths.editor import Editor
from web.views.paths.files import Files
from web.views.paths.pilot import Pilot
from web.views.paths.scene import Scene, cell_name
from web.views.paths.settings import Settings
from web.views.paths.shelf import Shelf
from web.views.paths.stage import Stage
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, card, hint, spoken, status, workbench

_DOUBLE_CLICK_SECONDS = 0.45
# A larger map takes a noticeable time to set up for searching. So it is drawn first, and a run of
# undos sets up only the last one.
_MAX_CELLS_AT_ONCE = 1024 * 1024
_PAUSE_SECONDS = 0.3


class MapPage:
    def __init__(self, host: Host, world: World, pilot: Pilot, shelf: Shelf, files: Files) -> None:
        self._world, self._pilot, self._shelf, self._files = world, pilot, shelf, files
        self._host = host
        self._stage = Stage(host, world, self._pick, picks_ends=True)
        self._editor, self._settings = Editor(world), Settings(world)
        self._search = Task(host)
        self._asked: Scene | None = None
        self._next_end = 0
        self._picked: tuple[Cell | None, float] = None, 0  # the last cell, and when
        self._camera = world.camera
        self._tools: Node = None
        self._controls: Node = None
        # To the target or, if that is cut off, as near as one can get. It is out of date while a
        # search runs.
        self.route: Route | None = None
        self._in_legs = self._arrives = self._pausing = False

    def enter(self) -> None:
        self.route = None
        self._world.watch(self._refresh)

    def leave(self) -> None:
        self._editor.abandon()
        self._search.cancel()
        self._pilot.release()

    def _refresh(self) -> None:
        scene = self._world.scene
        self._pausing = len(scene.grid.costs) > _MAX_CELLS_AT_ONCE and not scene.same_map(
            self._asked
        )
        if self._pausing:
            self.route = self._asked = None
            self._search.later(_PAUSE_SECONDS, self._ask)
        else:
            self._ask()

    def _ask(self) -> None:
        scene, self._pausing = self._world.scene, False
        self._pilot.follow(scene, self._refresh)
        if not scene.same_map(self._asked):
            self._take(None)
        if self._camera is not self._world.camera:  # Another map begins with its start.
            self._camera, self._next_end = self._world.camera, 0
        self._asked = scene
        self._search.cancel()
        job = route_job(self._pilot.finder, *scene.ends, nearest=True)
        if scene.small:
            self._take(finish(job))
            return
        try:
            next(job)  # most queries need no second step, and so show in this very frame
        except StopIteration as end:
            self._take(end.value)
        else:
            give_up = partial(self._take, None)
            self._search.start(
                tr("Searching"), lambda: job, self._take, cancelled=give_up, here=True
            )

    def _take(self, route: Route | None) -> None:
        self.route, self._in_legs = route, self._pilot.prepared
        self._arrives = route is not None and route.cells[-1] == self._world.scene.ends[1]

    def _pick(self, cell: Cell) -> None:
        now = self._host.now()
        if self._editor.drawing:
            self._editor.press(cell)
        elif cell != self._picked[0] or now - self._picked[1] > _DOUBLE_CLICK_SECONDS:
            self._world.put(self._next_end, cell)
            self._next_end, self._picked = 1 - self._next_end, (cell, now)

    def _on_pointer(self, pointer: Pointer) -> bool:
        editor, cell = self._editor, self._stage.cell_under(pointer)
        if not editor.drawing or pointer.secondary:
            return self._stage.on_pointer(pointer)
        match pointer.phase:
            case "down" if pointer.target is None and self._world.scene.grid.holds(cell):
                editor.begin(cell)
            case "move" if editor.stroke:
                editor.extend(cell)
                self._stage.on_pointer(pointer)
            case "up" if editor.stroke:
                editor.finish()
            case "leave" if editor.stroke:
                editor.abandon()
            case "click":
                return False
            case _:
                return self._stage.on_pointer(pointer)
        return True

    def _on_key(self, key: Key) -> bool:
        editor = self._editor
        if editor.stroke and key.name == "Escape":
            editor.abandon()
        elif not self._stage.on_key(key):
            return False
        elif key.direction and self._stage.cursor:
            editor.extend(self._stage.cursor)
        return True

    def _draw(self, room: Size) -> Drawing:
        return self._stage.drawing(room, self._shapes(self._world.camera.placement(room)))

    def _shapes(self, place: Placement) -> Iterator[Shape]:
        scene, route, cursor = self._world.scene, self.route, self._stage.cursor
        if scene.algorithm == "tiles":
            yield picture.seams(scene.grid, place)
        yield from self._editor.preview(place)
        if route and not self._arrives:
            gap = line(map(place.middle, (route.cells[-1], scene.ends[1])))
            yield picture.trail(route.cells, place, "--edge")
            yield Figure(gap, stroke="--bad", width=3, dash=(1, 6))
        elif route:
            shapes = (
                report.measured_legs(route, place)
                if self._in_legs
                else [picture.trail(route.cells, place)]
            )
            yield Group(list(shapes), opacity=0.4 if self._search.running else 1)
        if cursor and scene.grid[cursor] and not self._editor.drawing:
            yield picture.token(self._next_end, cursor, place, opacity=0.35)

    def view(self) -> Element:
        stage = self._stage
        if not stage.dragging:  # each frame of a drag is spent on the path alone
            self._tools, self._controls = self._editor.view(), list(self._make_controls())
        board = stage.board(self._draw, on_pointer=self._on_pointer, on_key=self._on_key)
        progress = self._search.view() or self._pilot.view()
        files, brief = self._files, report.in_brief(self._length())
        result = card(tr("Shortest path"), self._result(), progress, files.remarks())
        return workbench(
            self._lead(),
            [board, stage.caption(brief), files.progress()],
            [files.offer(), self._tools, result, self._controls],
            on_files=self._files.take,
            on_key=self._on_key,
        )

    def _make_controls(self) -> Iterator[Node]:
        yield self._files.controls()
        yield self._shelf.view(tr("You can also drop or paste a map file."), self._files.buttons())
        yield self._shelf.generator()
        yield self._settings.view(self._files.exercise_button())

    def _lead(self) -> str:
        if self._editor.drawing:
            return tr("Drag on the map to draw. The path finds its way round.")
        if self._next_end:
            return tr("Now click a target.")
        return tr("Click a start and a target, or drag either one.")

    @property
    def _answer(self) -> Route | None:
        """The last route stands in for a moment, but not during a long search."""
        return None if self._search.view() else self.route

    def _length(self) -> float | None:
        if not (route := self._answer):
            return None
        return route.length if self._arrives else inf

    def _result(self) -> Node:
        route = self._answer
        if not route and (self._search.running or self._pausing):
            return status(hint(tr("Looking for the path…")))
        if not route:
            return status(button(tr("Find the path"), self._refresh))
        if not self._arrives:
            why = tr(
                "There is no way: walls cut the target off from the start. The grey path ends at"
                " {cell}, as near as one can get.",
                cell=cell_name(route.cells[-1]),
            )
            return status(h("p", why), tone="bad")
        figures = report.sum_of_legs(route) if self._in_legs else report.length_alone(route)
        directions = not self._stage.dragging and spoken(report.directions(route))
        return status(figures), hint(self._method(route)), directions

    def _method(self, route: Route) -> str:
        if not self._in_legs:
            return tr("Found by plain search, with no table.")
        if len(route.legs[0].cells) == len(route.cells):
            return tr("This path is found without the table.")
        if self._world.scene.algorithm == "tiles":
            return tr(
                "Only the end legs are searched. A table knows the ways between tile borders."
            )
        return tr("Only the end legs are searched. A table knows the ways between wall corners.")
