"""The drawing tools: which one is in hand, the stroke under way, and their card."""

from collections.abc import Callable, Iterator
from functools import partial

from pycore.drawing import Figure, Shape
from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding import picture
from pycore.pathfinding.grid import MAX_DIGIT, WALL, Cell
from pycore.pathfinding.picture import Placement
from web.views.inputs import Key, Pointer
from web.views.paths.map.strokes import Form, Stroke
from web.views.paths.map_canvas import MapCanvas
from web.views.paths.state.scene import Scene
from web.views.widgets import card, choice, row, slider

_MAX_THICKNESS = 32


class MapEditor:
    """Input that is no stroke goes on to the canvas.

    A map that is `live` changes during a stroke, and any other when the stroke ends.
    """

    def __init__(
        self, canvas: MapCanvas, live: Callable[[Scene], bool] = lambda scene: scene.small
    ) -> None:
        self._canvas, self._world, self._live = canvas, canvas.world, live
        self.tool = "route"
        self.form: Form = "brush"
        self.thickness = 1
        self.cost = 5
        self._stroke: Stroke | None = None
        self._shown = self._world.scene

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
        self._world.finish_stroke = self.finish
        self.extend(cell)

    def extend(self, cell: Cell) -> None:
        if stroke := self.stroke:
            stroke.reach(stroke.before.within(cell))
            if self._live(stroke.before):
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

    def on_pointer(self, pointer: Pointer) -> bool:
        cell = self._canvas.cell_under(pointer)
        if not self.drawing or pointer.secondary:
            return self._canvas.on_pointer(pointer)
        match pointer.phase:
            case "down" if pointer.target is None and self._world.scene.grid.holds(cell):
                self.begin(cell)
            case "move" if self.stroke:
                self.extend(cell)
                self._canvas.on_pointer(pointer)
            case "up" if self.stroke:
                self.finish()
            case "leave" if self.stroke:
                self.abandon()
            case "click":
                return False
            case _:
                return self._canvas.on_pointer(pointer)
        return True

    def on_key(self, key: Key) -> bool:
        if self.stroke and key.name == "Escape":
            self.abandon()
        elif not self._canvas.on_key(key):
            return False
        elif key.direction and self._canvas.cursor:
            self.extend(self._canvas.cursor)
        return True

    def preview(self, place: Placement) -> Iterator[Shape]:
        if (stroke := self.stroke) and not self._live(stroke.before):
            colour = ("--paths-wall-side", "--paths-floor", *picture.TERRAIN[2:])[stroke.cost]
            yield place.of([Figure(stroke.outline, fill=colour)])

    def view(self, pointing: str) -> Element:
        """`pointing` is the name of the tool that draws nothing."""
        tools = {
            "route": pointing,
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
