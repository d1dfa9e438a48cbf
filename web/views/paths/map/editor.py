"""The drawing tools: which one is in hand, the stroke under way, and their card."""

from collections.abc import Iterator
from functools import partial

from pycore.drawing import Figure, Shape
from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding import picture
from pycore.pathfinding.grid import MAX_DIGIT, WALL, Cell
from pycore.pathfinding.picture import Placement
from web.views.paths.map.strokes import Form, Stroke
from web.views.paths.state.world import World
from web.views.widgets import card, choice, row, slider

_MAX_THICKNESS = 32


class MapEditor:
    def __init__(self, world: World) -> None:
        self._world = world
        self.tool = "route"
        self.form: Form = "brush"
        self.thickness = 1
        self.cost = 5
        self._stroke: Stroke | None = None
        self._shown = world.scene
        world.finish_stroke = self.finish

    @property
    def stroke(self) -> Stroke | None:
        """The stroke under way. It is void once anything else has changed the scene."""
        return self._stroke if self._world.scene == self._shown else None

    @property
    def drawing(self) -> bool:
        return self.tool != "route"

    def begin(self, cell: Cell) -> None:
        cost = {"wall": WALL, "erase": 1, "terrain": self.cost}[self.tool]
        thickness = min(self.thickness, self._thicknesses()[-1])
        self._shown = self._world.scene
        self._stroke = Stroke(self._shown, self.form, cost, thickness, cell)
        self.extend(cell)

    def extend(self, cell: Cell) -> None:
        """On a small map the path gives way at once; a large one changes when the stroke ends."""
        if stroke := self.stroke:
            stroke.reach(stroke.before.within(cell))
            if stroke.before.small:
                self._shown = stroke.after()
                self._world.sketch(self._shown)

    def finish(self) -> None:
        if stroke := self.stroke:
            self._stroke = None
            self._world.show(stroke.after())

    def abandon(self) -> None:
        if stroke := self.stroke:
            self._stroke = None
            self._world.show(stroke.before)

    def press(self, cell: Cell) -> None:
        """Enter: the brush dabs once; a line or a rectangle begins, and ends at the next press."""
        begun = self.stroke is not None
        if not begun:
            self.begin(cell)
        if begun or self.form == "brush":
            self.finish()

    def preview(self, place: Placement) -> Iterator[Shape]:
        if (stroke := self.stroke) and not stroke.before.small:
            colour = ("--paths-wall-side", "--paths-floor", *picture.TERRAIN[2:])[stroke.cost]
            yield place.of([Figure(stroke.outline, fill=colour)])

    def view(self) -> Element:
        tools = {
            "route": tr("Route"),
            "wall": tr("Wall"),
            "erase": tr("Erase"),
            "terrain": tr("Terrain"),
        }
        icons = {"route": "map-pin", "wall": "brick-wall", "erase": "eraser", "terrain": "mountain"}
        return card(
            None,
            h("div.paths-tools", choice(tr("Tool"), tools, self.tool, self._take, icons=icons)),
            self.drawing and self._options(),
        )

    def _options(self) -> Iterator[Element]:
        forms: dict[Form, str] = {
            "brush": tr("Brush"),
            "line": tr("Line"),
            "rectangle": tr("Rectangle"),
        }
        yield choice(tr("Shape"), forms, self.form, partial(setattr, self, "form"))
        allowed, sliders = self._thicknesses(), []
        if self.form != "rectangle":
            thickness = min(self.thickness, allowed[-1])
            label = tr("Width: {cells}", cells=thickness)
            sliders.append(slider(label, thickness, allowed, partial(setattr, self, "thickness")))
        if self.tool == "terrain":
            label, costs = tr("Cost: {cost}", cost=self.cost), range(2, MAX_DIGIT + 1)
            sliders.append(slider(label, self.cost, costs, partial(setattr, self, "cost")))
        if sliders:
            yield row(sliders)

    def _take(self, tool: str) -> None:
        self.abandon()
        self.tool = tool

    def _thicknesses(self) -> range:
        grid = self._world.scene.grid
        return range(1, min(_MAX_THICKNESS, 3 + max(grid.height, grid.width) // 16) + 1)
