"""New maps: the examples, and the generators that they come from."""

from functools import partial
from typing import Any, NamedTuple

from pycore.jobs import Job, stage
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.generators import MIN_SIDE, generate_job
from pycore.pathfinding.grid import MAX_SIDE, Grid
from web.views.paths.state.ends import place_ends_job
from web.views.paths.state.origin import GENERATORS, SEEDS, Origin
from web.views.paths.state.scene import Scene, garden
from web.views.paths.state.world import World
from web.views.tool import Part, Tool
from web.views.widgets import button, card, choice, fold, hint, number_field, row

_SIDES = range(MIN_SIDE, MAX_SIDE + 1)
# Up to this many cells, a map is made sooner than the worker starts.
_MAX_CELLS_MADE_HERE = 100_000


class Recipe(NamedTuple):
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


class Examples(Part):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._world = tool.get(World)
        self._recipe = Recipe("caves", 64, 96, 1)

    def view(self, advice: str, *more: Node) -> Element:
        examples = (
            button(
                tr(name),
                partial(self._make, recipe, 8, Origin(recipe.kind)),
                title=tr("{rows} × {columns} cells", rows=recipe.height, columns=recipe.width),
            )
            for name, recipe in EXAMPLES.items()
        )
        starter = button(tr("Garden"), lambda: self._take(Origin("garden"), garden()))
        chips = h(
            "div.row.paths-fill.paths-examples",
            starter,
            examples,
            role="group",
            aria_label=tr("Examples"),
        )
        return card(tr("Maps"), chips, more, hint(advice))

    def generator(self) -> Element:
        recipe, kinds = self._recipe, {kind: tr(name) for kind, name in GENERATORS.items()}
        return fold(
            tr("Generate a map"),
            choice(tr("Kind of map"), kinds, recipe.kind, partial(self._set, "kind")),
            row(
                number_field(tr("Rows"), recipe.height, _SIDES, partial(self._set, "height")),
                number_field(tr("Columns"), recipe.width, _SIDES, partial(self._set, "width")),
                number_field(tr("Seed"), recipe.seed, SEEDS, partial(self._set, "seed")),
            ),
            button(tr("Generate"), self._generate, kind="primary", icon="dices"),
        )

    def _set(self, name: str, value: Any) -> None:
        self._recipe = self._recipe._replace(**{name: value})

    def _generate(self) -> None:
        """Pressed again, it goes on to the next seed."""
        world, grid = self._world, self._world.scene.grid
        shown = world.origin.kind, grid.height, grid.width, world.origin.seed
        if not world.is_work and shown == self._recipe:
            self._set("seed", (self._recipe.seed + 1) % len(SEEDS))
        self._make(self._recipe, world.scene.moves, Origin(self._recipe.kind, self._recipe.seed))

    def _make(self, recipe: Recipe, moves: int, origin: Origin) -> None:
        job, take = partial(make_job, recipe, moves), partial(self._take, origin)
        here = recipe.height * recipe.width <= _MAX_CELLS_MADE_HERE
        self._world.loading.start(tr("Making the map"), job, take, here=here)
        self._world.bring_into_view()

    def _take(self, origin: Origin, scene: Scene) -> None:
        self._world.loading.cancel()
        self._world.replace(scene, origin)
        self._world.bring_into_view()


def make_job(recipe: Recipe, moves: int) -> Job[Scene]:
    kind, height, width, seed = recipe
    if kind == "empty":
        grid = Grid(height, width, b"\1" * (height * width))
    else:
        grid = yield from stage(generate_job(kind, height, width, seed), 0, 0.9)
    return (yield from stage(place_ends_job(grid, moves), 0.9, 1))
