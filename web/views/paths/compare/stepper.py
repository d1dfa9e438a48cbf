"""One search, enlarged: step through it, forwards and back."""

from collections.abc import Mapping, Sequence
from functools import partial

from pycore.drawing import Colour, Drawing, Shape, Size
from pycore.jobs import Job
from pycore.language import marked, number, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.trace import QueuedCell, Trace, trace_job
from web.views.inputs import Key
from web.views.paths.compare import trace_shapes
from web.views.paths.compare.race import Contender, TimedSearch
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.state.camera import CloseCamera
from web.views.paths.state.places import SEARCH_STEPS, ComparePlace
from web.views.paths.state.scene import Scene, cell_name, length_name
from web.views.paths.state.world import MAP_ID
from web.views.queries import Answers, Query
from web.views.widgets import button, canvas, card, hint, slider, status, table

_HEAD = 5  # rows of the queue
_SECONDS_A_STEP = 0.25
_MAX_PLAYED = 240  # A longer search plays several steps at a time.
_END = SEARCH_STEPS[-1]
_STEPS_BY_KEY = {
    "ArrowRight": 1,
    "ArrowLeft": -1,
    "PageDown": 1,
    "PageUp": -1,
    "End": _END,
    "Home": -_END,
}
_RULES = {
    "bfs": marked("The cell that has waited longest comes first."),
    "dijkstra": marked("The cell with the least g comes first."),
    "astar": marked("The cell with the least f comes first."),
    "jps": marked("Only cells where a way may turn enter the queue. The least f comes first."),
}


def _steps_job(scene: Scene, contender: Contender, search: TimedSearch) -> Job[Trace]:
    cells = (divmod(at, scene.grid.width) for at in search.touched[:_END])
    return trace_job(scene.grid, scene.moves, scene.ends, cells, *contender)


class Stepper:
    """`show` gives it a search. The last step stays the last when that changes."""

    def __init__(self, page: PathsPage) -> None:
        self._world, self._place = page.world, page.tool.get(ComparePlace)
        self._canvas = MapCanvas(page.host, page.world, self._pick)
        self._traces, self._player = Answers(page.new_task(), self._follow, kept=1), page.new_task()
        self._contender = Contender("astar")
        self._search: TimedSearch | None = None
        self._playing = False

    @property
    def trace(self) -> Trace | None:
        """That for earlier ends is shown until the new one is worked out."""
        return self._traces.latest(_steps_job)

    @property
    def step(self) -> int:
        return min(self._place.step, len(self.trace.closed) if self.trace else 0)

    @property
    def is_over(self) -> bool:
        return bool(self.trace and self._search and self.step == len(self._search.touched))

    def reset(self) -> None:
        """For another map or another algorithm."""
        grid = self._world.scene.grid
        self._canvas.own_camera = CloseCamera(grid.height, grid.width)
        self._traces.clear()
        self._pause()
        self._follow()

    def show(self, contender: Contender, search: TimedSearch) -> None:
        self._contender, self._search = contender, search
        label, arguments = marked("Searching"), (self._world.scene, contender, search)
        self._traces.ask([Query(label, _steps_job, arguments, at_once=True)])

    def _go_to(self, step: int) -> None:
        self._pause()
        if self.trace:
            self._place.step = _END if step >= len(self.trace.closed) else max(0, step)
            self._follow()

    def _go_on(self, steps: int) -> None:
        self._go_to(self.step + steps)

    def _follow(self) -> None:
        """Keep the cell that was just closed in view, with its neighbours."""
        if not self._canvas.dragging:
            row, column = self._current.cell if self._current else self._world.scene.ends[0]
            for side in -1, 1, 0:
                self._canvas.camera.reveal((row + side, column + side))

    @property
    def _current(self) -> QueuedCell | None:
        return self.trace.closed[self.step - 1] if self.trace and self.step else None

    def _play(self) -> None:
        last = len(self.trace.closed) if self.trace else 0
        self._go_to(self.step + 1 + last // _MAX_PLAYED if self.step < last else 0)
        if self.step < last:
            self._playing = True
            self._player.later(_SECONDS_A_STEP, self._play)

    def _pause(self) -> None:
        self._playing = False
        self._player.cancel()

    def _pick(self, cell: Cell) -> None:
        """A click on a cell goes to the step that closes it."""
        closed = self.trace.closed if self.trace else []
        self._go_to(next((n for n, each in enumerate(closed, 1) if each.cell == cell), self.step))

    def _on_key(self, key: Key) -> bool:
        if key.name in _STEPS_BY_KEY and not (key.shift or key.command):
            self._go_on(_STEPS_BY_KEY[key.name])
        elif key.name == " ":
            self._pause() if self._playing else self._play()
        else:
            return self._canvas.camera.on_key(key)
        return True

    def stage(self, paths: Mapping[Colour, Sequence[Cell]]) -> Node:
        """The last step shows `paths`."""
        label = tr(
            "The search. The left and right arrow keys step through it."
            " Plus and minus zoom; Shift with an arrow key pans."
        )
        board = canvas(
            MAP_ID,
            label,
            partial(self._draw, paths),
            on_pointer=self._canvas.on_pointer,
            on_key=self._on_key,
            on_zoom=self._canvas.camera.on_zoom,
        )
        return board, self._controls()

    def _controls(self) -> Element:
        step, last = self.step, len(self.trace.closed) if self.trace else 0
        back, forward = (
            # Not `disabled`, which would drop the focus.
            button(
                label,
                partial(self._go_on, steps),
                kind="primary" if steps > 0 else "plain",
                aria_disabled=step + steps not in range(last + 1),
                data_steps=label,
            )
            for label, steps in ((tr("Back"), -1), (tr("Next"), 1))
        )
        toggle = (
            button(tr("Pause"), self._pause, kind="icon", icon="pause")
            if self._playing
            else button(tr("Run"), self._play, kind="icon", icon="play")
        )
        where = tr("Step {step} of {last}", step=number(step), last=number(last))
        scrubber = slider(where, step, range(last + 1), self._go_to)
        return h("div.paths-replay", back, forward, toggle, scrubber, self._canvas.camera.buttons())

    def _draw(self, paths: Mapping[Colour, Sequence[Cell]], room: Size) -> Drawing:
        trace, camera = self.trace, self._canvas.camera
        if not trace:
            return self._canvas.drawing(room)
        place, part = camera.placement(room), camera.in_view(room)
        queue = trace.queue(self.step)
        waiting = {entry.cell: entry for entry in queue if part.holds(entry.cell)}
        closed = {
            entry.cell: entry
            for entry in trace.closed[: self.step]
            if part.holds(entry.cell) and entry.cell not in waiting
        }
        shapes: list[Shape] = [trace_shapes.frames(waiting.values(), place, "--teal", 1.5)]
        if not self.is_over:
            paths = {"--accent": self._current.way()} if self._current else {}
            shapes.append(trace_shapes.frames(queue[:1], place, "--teal", 4))
        shapes += (trace_shapes.way(cells, place, colour) for colour, cells in paths.items())
        crossed = {cell for cells in paths.values() for cell in cells}
        shapes += trace_shapes.figures((closed | waiting).values(), place, crossed)
        return self._canvas.drawing(
            room, shapes, [trace_shapes.closed_cells(closed.values(), part)]
        )

    def queue_card(self) -> Element:
        queue = self.trace.queue(self.step) if self.trace else []
        algorithm, weight = self._contender
        is_informed = algorithm in ("astar", "jps")
        sum_name = "f = g + h" if weight == 1 else f"f = g + {length_name(weight, 1)}h"
        header = [tr("Cell"), "g", *(("h", sum_name) if is_informed else ())]
        rows = [
            [cell_name(entry.cell), *map(length_name, _lengths(entry, weight))]
            for entry in queue[:_HEAD]
        ]
        counts = tr("Open: {count}", count=number(len(queue))), tr("Closed")
        return card(
            tr("Head of the queue"),
            h("div.paths-queue", table(tr("Head of the queue"), header, rows)),
            status(self._report()),
            self._traces.view(tr("Go on searching")),
            h(
                "ul.paths-key",
                h("li", h("i.is-open"), counts[0]),
                h("li", h("i.is-closed"), counts[1]),
                h("li", h("b.is-g", "g"), tr("Upper figure: the way from the start")),
                is_informed and h("li", h("b.is-h", "h"), tr("Lower figure: the rest, estimated")),
            ),
            hint(tr(_RULES[algorithm])),
        )

    def _report(self) -> str:
        if self.is_over and self._search:
            if route := self._search.route:
                return tr(
                    "The path is found. Its length is {length}.", length=length_name(route.length)
                )
            return tr("The queue is empty, so there is no way.")
        if not (self.trace and (current := self._current)):
            return tr("At first only the start is open.")
        if self.step == len(self.trace.closed):
            return tr("The search goes on, but only so many steps are shown.")
        return tr(
            "Closed {cell}. New in the queue: {count}.",
            cell=cell_name(current.cell),
            count=sum(entry.before is current for entry in self.trace.entries),
        )


def _lengths(entry: QueuedCell, weight: float) -> list[float]:
    return (
        [entry.g] if entry.h is None else [entry.g, entry.h, round(entry.g + weight * entry.h, 6)]
    )
