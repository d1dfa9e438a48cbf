"""New maps: the examples, and the generators that they come from."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pycore.jobs import Job, stage
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.generators import MIN_SIDE, generate_job
from pycore.pathfinding.grid import MAX_SIDE, Grid
from web.views.paths.arrival import Arrival
from web.views.paths.origin import GENERATORS, SEEDS, Origin
from web.views.paths.places import furnishing
from web.views.paths.scene import Scene, garden
from web.views.paths.world import World
from web.views.widgets import button, card, choice, fold, hint, number_field, row

_SIDES = range(MIN_SIDE, MAX_SIDE + 1)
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
    def __init__(self, world: World, arrival: Arrival) -> None:
        self._world = world
        self._arrival = arrival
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
        starter = button(tr("Garden"), self._return_to_garden)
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
        self._recipe = replace(self._recipe, **{name: value})

    def _generate(self) -> None:
        """Pressed again, it goes on to the next seed."""
        recipe, origin, grid = self._recipe, self._world.origin, self._world.scene.grid
        shown = origin.kind, grid.height, grid.width, origin.seed
        if not self._world.is_work and shown == (
            recipe.kind,
            recipe.height,
            recipe.width,
            recipe.seed,
        ):
            self._set("seed", (recipe.seed + 1) % len(SEEDS))
        self._make(self._recipe, self._world.scene.moves, Origin(recipe.kind, self._recipe.seed))

    def _return_to_garden(self) -> None:
        self._arrival.cancel()
        self._world.replace(garden(), Origin("garden"))
        self._arrival.show_map()

    def _make(self, recipe: Recipe, moves: int, origin: Origin) -> None:
        def take(scene: Scene) -> None:
            self._world.replace(scene, origin)
            self._arrival.show_map()

        job, here = partial(making, recipe, moves), recipe.height * recipe.width <= _MADE_HERE
        self._arrival.start(tr("Making the map"), job, take, here=here)
        self._arrival.show_map()


def making(recipe: Recipe, moves: int) -> Job[Scene]:
    kind, height, width, seed = recipe.kind, recipe.height, recipe.width, recipe.seed
    if kind == "empty":
        grid = Grid(height, width, b"\1" * (height * width))
    else:
        grid = yield from stage(generate_job(kind, height, width, seed), 0, 0.9)
    return (yield from stage(furnishing(grid, moves), 0.9, 1))
