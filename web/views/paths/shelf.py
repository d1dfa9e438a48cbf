"""New maps: the examples, and the generators that they come from."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pycore.jobs import Job, stage
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.generators import MIN_SIDE, generating
from pycore.pathfinding.grid import MAX_SIDE, Grid
from web.views.paths.places import furnishing
from web.views.paths.scene import Scene, garden
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, card, choice, fold, hint, number_field, row

_KINDS = {
    "rooms": marked("Rooms"),
    "caves": marked("Caves"),
    "maze": marked("Maze"),
    "empty": marked("Empty"),
}
_SIDES = range(MIN_SIDE, MAX_SIDE + 1)
_SEEDS = range(1_000_000)
# Up to this many cells, a map is made sooner than the worker starts.
_MADE_HERE = 100_000


@dataclass(frozen=True)
class Recipe:
    kind: str
    height: int
    width: int
    seed: int


EXAMPLES = {
    marked("Rooms"): Recipe("rooms", 128, 192, 1),
    marked("Maze"): Recipe("maze", 171, 255, 1),
    marked("Caves"): Recipe("caves", 384, 576, 1),
    marked("Vast"): Recipe("caves", 1024, 1024, 2),
}


class Shelf:
    """`task` is shared with all else that brings a map, so that the latest wish wins."""

    def __init__(self, world: World, task: Task) -> None:
        self._world = world
        self._task = task
        self._recipe = Recipe("caves", 64, 96, 1)
        self._last_made: tuple[Recipe, Grid] | None = None

    def view(self, advice: str, *more: Node) -> Element:
        examples = (
            button(
                tr(name),
                partial(self._make, recipe, 8),
                title=tr("{rows} × {columns} cells", rows=recipe.height, columns=recipe.width),
            )
            for name, recipe in EXAMPLES.items()
        )
        starter = button(tr("Garden"), self._return_to_garden)
        chips = h(
            "div.row.paths-fill.paths-examples",
            starter,
            examples,
            role="group",
            aria_label=tr("Examples"),
        )
        return card(tr("Maps"), chips, more, self._task.view() or hint(advice))

    def generator(self) -> Element:
        recipe, kinds = self._recipe, {kind: tr(name) for kind, name in _KINDS.items()}
        return fold(
            tr("Generate a map"),
            choice(tr("Kind of map"), kinds, recipe.kind, partial(self._set, "kind")),
            row(
                number_field(tr("Rows"), recipe.height, _SIDES, partial(self._set, "height")),
                number_field(tr("Columns"), recipe.width, _SIDES, partial(self._set, "width")),
                number_field(tr("Seed"), recipe.seed, _SEEDS, partial(self._set, "seed")),
            ),
            button(tr("Generate"), self._generate, icon="dices"),
        )

    def _set(self, name: str, value: Any) -> None:
        self._recipe = replace(self._recipe, **{name: value})

    def _generate(self) -> None:
        """Pressed again, it goes on to the next seed."""
        if self._last_made == (self._recipe, self._world.scene.grid):
            self._set("seed", (self._recipe.seed + 1) % len(_SEEDS))
        self._make(self._recipe, self._world.scene.moves)

    def _return_to_garden(self) -> None:
        self._task.cancel()
        self._world.replace(garden(), example=True)

    def _make(self, recipe: Recipe, moves: int) -> None:
        def take(scene: Scene) -> None:
            self._last_made = recipe, scene.grid
            self._world.replace(scene, example=recipe in EXAMPLES.values())

        job, here = partial(making, recipe, moves), recipe.height * recipe.width <= _MADE_HERE
        self._task.start(tr("Making the map"), job, take, here=here)


def making(recipe: Recipe, moves: int) -> Job[Scene]:
    kind, height, width, seed = recipe.kind, recipe.height, recipe.width, recipe.seed
    if kind == "empty":
        grid = Grid(height, width, b"\1" * (height * width))
    else:
        grid = yield from stage(generating(kind, height, width, seed), 0, 0.9)
    return (yield from stage(furnishing(grid, moves), 0.9, 1))
