"""Leads through the steps, and works out what they show."""

from dataclasses import replace
from functools import partial
from math import dist

from pycore.drawing import Drawing, Size
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.exercise.steps import (
    MAX_VERTICES,
    Lesson,
    LessonQuery,
    lesson_job,
    query_job,
)
from pycore.pathfinding.finder import Finder, prepare, prepare_job
from pycore.pathfinding.grid import Cell, Tile
from web.views.host import Host
from web.views.paths.files import Files
from web.views.paths.lesson import graph
from web.views.paths.lesson.preparation import BorderCells, Powers, Step, TileEdges, Tiles, TopGraph
from web.views.paths.lesson.query import Adjoining, Answer, Reducing
from web.views.paths.scene import MODEST_SIDE, Scene, garden
from web.views.paths.stage import Stage
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, canvas, card, hint, row, status, workbench

_ONCE = Tiles, BorderCells, TileEdges, TopGraph, Powers
_EACH_TIME = Adjoining, Reducing, Answer
_STEPS: tuple[type[Step], ...] = (*_ONCE, *_EACH_TIME)


class LessonPage:
    """Studies the user's map or, if that is too large, a stand-in that leaves it untouched."""

    def __init__(self, host: Host, world: World, files: Files) -> None:
        self._own, self._files = world, files
        self._stage = Stage(host, world, self._pick, ends=())
        self._task = Task(host)
        self._place = 0
        self._studied: Scene | None = None
        self._known: tuple[Lesson, Finder] | None = None
        self._steps: list[Step] = []
        self._too_large = False

    def enter(self) -> None:
        self._own.watch(partial(self._take_up, self._own))

    def leave(self) -> None:
        self._task.cancel()

    @property
    def step(self) -> Step | None:
        return self._steps[self._place] if self._place < len(self._steps) else None

    def _stand_in(self, scene: Scene) -> None:
        world = World(scene)
        world.watch(partial(self._take_up, world))

    def _take_up(self, world: World) -> None:
        self._stage.world = world
        self._refresh()

    def _refresh(self) -> None:
        scene = self._stage.world.scene
        if self._known and scene.same_map(self._studied):
            self._ask(*self._known)
            return
        self._studied, self._known, self._steps = scene, None, []
        self._too_large = not scene.modest
        if not self._too_large:
            label, job = tr("Working out the table"), partial(_studying, scene)
            self._task.start(label, job, self._take_lesson, refused=self._refuse, here=True)

    def _refuse(self, _error: InputError) -> None:
        self._too_large = True

    def _take_lesson(self, known: tuple[Lesson, Finder]) -> None:
        self._known = known
        self._steps = [step(known[0]) for step in _ONCE]
        self._ask(*known)

    def _ask(self, lesson: Lesson, finder: Finder) -> None:
        def take(query: LessonQuery | None = None) -> None:
            steps = [step(lesson, query, finder) for step in _EACH_TIME] if query else []
            self._steps[len(_ONCE) :] = steps

        ends, table = self._stage.world.scene.ends, lesson.powers[-1]
        job = partial(query_job, lesson.grid, lesson.vertices, table, *ends, lesson.moves)
        self._task.start(tr("Answering the query"), job, take, cancelled=take, here=True)

    def _pick(self, cell: Cell) -> None:
        if self._stage.ends:
            self._stage.world.put(1, cell)
        elif self.step:
            self.step.pick(cell)

    def _turn_to(self, place: int) -> None:
        self._place = place
        self._stage.ends = (0, 1) if place >= len(_ONCE) else ()

    def _go_on(self) -> None:
        if not (self.step and self.step.advance()):
            self._turn_to((self._place + 1) % len(_STEPS))

    def view(self) -> Element:
        if self._too_large:
            return self._refusal()
        kind, step = _STEPS[self._place], self.step
        words = card(tr(kind.title), h("p", tr(kind.text)), self._facts())
        return workbench(
            tr(kind.lead),
            [
                self._numbers(),
                h(
                    "div.paths-lesson",
                    self._map(),
                    step.board.view() if step and step.board else None,
                ),
                self._files.progress(),
            ],
            [
                self._files.offer(),
                self._turning(),
                words,
                self._files.remarks(),
                self._stage.world is not self._own
                and hint(tr("This is a stand-in. Your own map is unchanged.")),
            ],
            on_files=self._files.take,
        )

    def _facts(self) -> Node:
        progress: Node = self._task.view()
        if not (self._task.running or len(self._steps) == len(_STEPS)) and self._studied:
            progress = button(tr("Work it out"), self._refresh)
        if self._place == 0:
            count = len(self._stage.world.scene.grid.tiles())
            return status(trn("This map is {n} tile.", "This map has {n} tiles.", count)), progress
        return self.step.facts() if self.step else status(), progress

    def _map(self) -> Element:
        if self._place == 0:
            draw = partial(graph.tiles_apart, self._stage.world.scene.grid)
            return canvas("tiles", tr("The map’s tiles, pulled apart"), draw)
        return h("div.stage", self._stage.board(self._draw), self._stage.caption())

    def _draw(self, room: Size) -> Drawing:
        stage = self._stage
        place = stage.world.camera.placement(room)
        shapes = self.step.shapes(place, stage.cursor) if self.step else ()
        return stage.drawing(room, [picture.seams(stage.world.scene.grid, place), *shapes])

    def _numbers(self) -> Element:
        numbers = (
            h(
                "button",
                place + 1,
                type="button",
                title=tr(step.title),
                aria_label=tr("Step {number}: {title}", number=place + 1, title=tr(step.title)),
                aria_current=place == self._place and "step",
                on_click=partial(self._turn_to, place),
            )
            for place, step in enumerate(_STEPS)
        )
        return h("nav.paths-steps", numbers, aria_label=tr("Steps"))

    def _turning(self) -> Element:
        place, last = self._place, self._place == len(_STEPS) - 1
        return h(
            "div.paths-turning",
            button(tr("Back"), partial(self._turn_to, place - 1), disabled=place == 0),
            button(tr("From the top") if last else tr("Next"), self._go_on, kind="primary"),
        )

    def _refusal(self) -> Element:
        why = tr(
            "The matrix has a row and a column for every border cell, and each power takes the cube"
            " of their number in steps. This page shows maps of up to {side} × {side} cells with up"
            " to {count} border cells. The other pages have no such limit: they prepare a map by"
            " quicker means.",
            side=MODEST_SIDE,
            count=MAX_VERTICES,
        )
        part = button(tr("Use the part around the start"), self._study_part, kind="primary")
        starter = button(tr("Use the garden"), partial(self._stand_in, garden()))
        unchanged = hint(tr("Either way, your own map stays as it is."))
        return workbench(
            tr("This map is too large to show its matrix."),
            [
                h("div.paths-refusal", card(None, h("p", why), row(part, starter), unchanged)),
                self._files.offer(),
                self._files.progress(),
            ],
            on_files=self._files.take,
        )

    def _study_part(self) -> None:
        self._stand_in(_part_around_start(self._own.scene))


def _studying(scene: Scene) -> Job[tuple[Lesson, Finder]]:
    lesson = yield from lesson_job(scene.grid, scene.moves)
    return lesson, (yield from prepare_job(scene.grid, scene.moves, "tiles"))


def _part_around_start(scene: Scene) -> Scene:
    """Four tiles of the exercise's size, or as much of them as the map has."""
    grid, (row, column) = scene.grid, scene.ends[0]
    top, left = max(0, min(row - 3, grid.height - 13)), max(0, min(column - 4, grid.width - 19))
    part = grid.crop(Tile(top, left, *scene.within((top + 12, left + 18))))
    part = replace(part, cuts=((6,) * (part.height > 7), (9,) * (part.width > 10)))
    start = row - top, column - left
    reached = partial(prepare(part, scene.moves, "bfs").connected, start)
    target = max(filter(reached, picture.whole(part).cells()), key=partial(dist, start))
    return Scene(part, scene.moves, (start, target))
