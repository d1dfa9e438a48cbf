"""Leads through the steps, and works out what they show."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import dist

from pycore.drawing import Drawing, Size
from pycore.jobs import Job
from pycore.language import marked, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.exercise.steps import (
    MAX_VERTICES,
    Lesson,
    lesson_job,
    query_job,
)
from pycore.pathfinding.finder import Finder, prepare, prepare_job
from pycore.pathfinding.grid import Cell, Grid, Tile
from web.views.paths.lesson import graph
from web.views.paths.lesson.functions import functions_view
from web.views.paths.lesson.preparation import (
    BorderCells,
    LessonStep,
    Powers,
    TileCuts,
    TileEdges,
    TopGraph,
)
from web.views.paths.lesson.query import Adjoining, Answer, Reducing
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.page import PathsPage
from web.views.paths.state.origin import Origin
from web.views.paths.state.places import LessonPlace
from web.views.paths.state.scene import MAX_MODEST_SIDE, Scene, garden
from web.views.paths.state.world import World
from web.views.queries import Answers, Query
from web.views.tool import State, Tool
from web.views.widgets import button, canvas, card, hint, row, status

_ONCE = TileCuts, BorderCells, TileEdges, TopGraph, Powers
_EACH_TIME = Adjoining, Reducing, Answer
_STEPS: tuple[type[LessonStep], ...] = (*_ONCE, *_EACH_TIME)


@dataclass(frozen=True, eq=False)
class Study:
    """A map's table, and the steps that lead to it."""

    lesson: Lesson
    finder: Finder
    steps: list[LessonStep]


def _study_job(grid: Grid, moves: int) -> Job[Study]:
    lesson = yield from lesson_job(grid, moves)
    finder = yield from prepare_job(grid, moves, "tiles")
    return Study(lesson, finder, [step(lesson) for step in _ONCE])


def _query_steps_job(study: Study, start: Cell, target: Cell) -> Job[list[LessonStep]]:
    lesson, table = study.lesson, study.lesson.powers[-1]
    query = yield from query_job(lesson.grid, lesson.vertices, table, start, target, lesson.moves)
    return [step(lesson, query, study.finder) for step in _EACH_TIME]


class LessonPage(PathsPage):
    """Studies the user's map or, if that is too large, a stand-in that leaves it untouched."""

    SHOWS = "map", "how"

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._canvas = MapCanvas(self.host, self.world, self._pick, ends=())
        self._studies = Answers(self.new_task(), self._ask, kept=1)
        self._place = tool.get(LessonPlace)

    def enter(self) -> None:
        self._turn_to(self._place.step)
        super().enter()

    def shared(self) -> Mapping[str, State]:
        """The map that is shown, which may be a stand-in."""
        return {**super().shared(), "map": self._canvas.world.shared()}

    def refresh(self) -> None:
        self._canvas.world = self.world
        self._ask()

    def _stand_in(self, scene: Scene) -> None:
        world = self._canvas.world = World(self.tool)
        world.replace(scene, Origin())
        world.watch(self._ask)

    def _ask(self) -> None:
        scene = self._canvas.world.scene
        self._studies.ask([self._study_query] if scene.modest else [])
        if study := self._studies.get(self._study_query):
            label = marked("Answering the query")
            self.answers.ask([Query(label, _query_steps_job, (study, *scene.ends), here=True)])
        else:
            self.answers.clear()

    @property
    def _study_query(self) -> Query[Study]:
        scene, label = self._canvas.world.scene, marked("Working out the table")
        return Query(label, _study_job, (scene.grid, scene.moves), here=True)

    @property
    def step(self) -> LessonStep | None:
        """Those for earlier ends are shown until the new ones are worked out."""
        study = self._studies.get(self._study_query)
        later = None if self.answers.why_stopped else self.answers.latest(_query_steps_job)
        steps = [*study.steps, *(later or ())] if study else []
        return steps[self._place.step] if self._place.step < len(steps) else None

    def _pick(self, cell: Cell) -> None:
        if self._canvas.ends:
            self._canvas.world.put(1, cell)
        elif self.step:
            self.step.pick(cell)

    def _turn_to(self, place: int) -> None:
        self._place.step = place
        self._canvas.ends = (0, 1) if place >= len(_ONCE) else ()

    def _go_on(self) -> None:
        if not (self.step and self.step.advance()):
            self._turn_to((self._place.step + 1) % len(_STEPS))

    def view(self) -> Element:
        if self._studies.refusal or not self._canvas.world.scene.modest:
            return self._refusal()
        kind, step = _STEPS[self._place.step], self.step
        words = card(tr(kind.title), h("p", tr(kind.text)), self._facts())
        current = None if self.task.running else step
        functions = functions_view(self.host, kind.functions, current, self._canvas.world.scene)
        matrix = step.board.view() if step and step.board else None
        unchanged = hint(tr("This is a stand-in. Your own map is unchanged."))
        is_stand_in = self._canvas.world is not self.world
        return self.layout(
            tr(kind.lead),
            [self._numbers(), h("div.paths-lesson", self._map(), matrix)],
            [
                self._turning(),
                words,
                card(None, functions, self.files.chooser(tr("Open a map"))),
                self.files.remarks(),
                self.files.controls(),
                is_stand_in and unchanged,
            ],
        )

    def _facts(self) -> Node:
        progress = self._studies.view(tr("Work it out")) or self.answers.view(tr("Work it out"))
        if self._place.step == 0:
            count = len(self._canvas.world.scene.grid.tiles())
            return status(trn("This map is {n} tile.", "This map has {n} tiles.", count)), progress
        return self.step.facts() if self.step else status(), progress

    def _map(self) -> Element:
        if self._place.step == 0:
            draw = partial(graph.tiles_apart, self._canvas.world.scene.grid)
            return canvas("tiles", tr("The map’s tiles, pulled apart"), draw)
        return h("div.stage", self._canvas.board(self._draw), self._canvas.caption())

    def _draw(self, room: Size) -> Drawing:
        place = self._canvas.world.camera.placement(room)
        shapes = self.step.shapes(place, self._canvas.cursor) if self.step else ()
        return self._canvas.drawing(
            room, [picture.seams(self._canvas.world.scene.grid, place), *shapes]
        )

    def _numbers(self) -> Element:
        numbers = (
            h(
                "button",
                place + 1,
                type="button",
                title=tr(step.title),
                aria_label=tr("Step {number}: {title}", number=place + 1, title=tr(step.title)),
                aria_current=place == self._place.step and "step",
                on_click=partial(self._turn_to, place),
            )
            for place, step in enumerate(_STEPS)
        )
        return h("nav.paths-steps", numbers, aria_label=tr("Steps"))

    def _turning(self) -> Element:
        place, last = self._place.step, self._place.step == len(_STEPS) - 1
        onward = tr("From the top") if last else tr("Next")
        return h(
            "div.paths-turning",
            button(tr("Back"), partial(self._turn_to, place - 1), disabled=place == 0),
            button(onward, self._go_on, kind="primary", data_steps=None if last else "on"),
        )

    def _refusal(self) -> Element:
        why = tr(
            "The matrix has a row and a column for every border cell, and each power takes the cube"
            " of their number in steps. This page shows maps of up to {side} × {side} cells with up"
            " to {count} border cells. The other pages have no such limit: they prepare a map by"
            " quicker means.",
            side=MAX_MODEST_SIDE,
            count=MAX_VERTICES,
        )
        part = button(tr("Use the part around the start"), self._study_part, kind="primary")
        starter = button(tr("Use the garden"), partial(self._stand_in, garden()))
        unchanged = hint(tr("A part or the garden leaves your own map as it is."))
        ways = row(part, starter, self.files.chooser(tr("Open a map")))
        refusal = h("div.paths-refusal", card(None, h("p", why), ways, unchanged))
        return self.layout(tr("This map is too large to show its matrix."), refusal)

    def _study_part(self) -> None:
        self._stand_in(_part_around_start(self.world.scene))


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
