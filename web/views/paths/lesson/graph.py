"""Tiles, vertices and edges as shapes."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import dist

from pycore.drawing import Colour, Drawing, Figure, Point, Shape, Size, Text, circle
from pycore.pathfinding import picture
from pycore.pathfinding.exercise.steps import Edge
from pycore.pathfinding.grid import Cell, Grid, Tile
from pycore.pathfinding.picture import Placement
from web.views.paths.report import tag
from web.views.paths.state.camera import Camera
from web.views.paths.state.scene import length_name

_MAX_LENGTHS_SHOWN = 12
_MAX_BOLD_ARCS = 100
_MIN_NUMBERED = 16  # pixels to a cell
_GAP = 0.7  # cells between tiles that are pulled apart


def tiles_apart(grid: Grid, room: Size) -> Drawing:
    """Each tile by itself, with its own copy of the rows and columns that it shares."""
    down, across = (len(lines) - 1 for lines in grid.lines())
    height, width = grid.height + (down - 1) * (1 + _GAP), grid.width + (across - 1) * (1 + _GAP)
    size = Camera(grid.height, grid.width).size(room)
    side = min(size.width / width, size.height / height)
    left, top = (size.width - width * side) / 2, (size.height - height * side) / 2
    shapes: list[Shape] = []
    for number, tile in enumerate(grid.tiles()):
        row, column = divmod(number, across)
        x, y = tile.left + column * (1 + _GAP), tile.top + row * (1 + _GAP)
        place, piece = Placement(left + x * side, top + y * side, side), grid.crop(tile)
        rows = [0] * (row > 0) + [piece.height - 1] * (row < down - 1)
        columns = [0] * (column > 0) + [piece.width - 1] * (column < across - 1)
        middle = place.x + piece.width * side / 2, place.y + piece.height * side / 2
        shapes += (
            picture.ground(piece, place, picture.whole(piece)),
            picture.stitches(piece, rows, columns, place),
            Text(*middle, str(number), size=max(14, 1.2 * side), weight=900, halo="--surface"),
        )
    return Drawing(size, shapes)


def veil(grid: Grid, place: Placement, spared: Tile | None = None) -> Shape:
    """Lets the map recede, except for one tile."""
    outline = picture.area(picture.whole(grid))
    if spared:  # an outline that runs the other way round is a hole
        top, left, bottom, right = spared
        outline += f"M{left} {top}V{bottom + 1}H{right + 1}V{top}z"
    return place.of([Figure(outline, fill="--paper", opacity=0.68)])


def vertices(cells: Sequence[Cell], place: Placement, lit: Collection[Cell]) -> Iterator[Shape]:
    """Numbered discs. Those that are not `lit` recede."""
    numbered = place.side >= _MIN_NUMBERED
    radius = max(8.5, min(15, place.side * 0.36)) if numbered else place.side * 0.42
    for wanted, rim, ink in ((False, "--line", "--edge"), (True, "--accent", "--accent")):
        chosen = {n: place.middle(cell) for n, cell in enumerate(cells) if (cell in lit) == wanted}
        discs = "".join(circle(x, y, radius) for x, y in chosen.values())
        yield Figure(discs, fill="--surface", stroke=rim, width=radius / 6)
        if numbered:
            for number, (x, y) in chosen.items():
                yield Text(x, y + 0.5, str(number), size=round(radius * 1.1), fill=ink, weight=900)


class Arcs:
    """Edges as curves that bend towards the middle of their tiles."""

    def __init__(self, edges: Iterable[tuple[Edge, Tile]]) -> None:
        self._curves = [(edge.length, _curve(edge, tile)) for edge, tile in edges]
        self._outline = "".join(
            "M{:g} {:g}Q{:g} {:g} {:g} {:g}".format(*curve) for _, curve in self._curves
        )

    def __len__(self) -> int:
        return len(self._curves)

    def lines(self, place: Placement) -> Shape:
        width, opacity = (1, 0.25) if len(self) > _MAX_BOLD_ARCS else (2, 0.7)
        figure = Figure(self._outline, stroke="--teal", width=width / place.side, opacity=opacity)
        return place.of([figure])

    def with_lengths(self, place: Placement) -> Iterator[Shape]:
        yield self.lines(place)
        if len(self) > _MAX_LENGTHS_SHOWN:
            return
        for number, (length, (x0, y0, x1, y1, x2, y2)) in enumerate(self._curves):
            far = 0.58 if number % 2 else 0.42  # neighbouring curves lie close together
            a, b, c = (1 - far) ** 2, 2 * far * (1 - far), far**2
            x, y = a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2
            middle = place.x + x * place.side, place.y + y * place.side
            yield from tag(middle, length_name(length, 1), "--teal")


def ways(edges: Iterable[Edge], place: Placement, colour: Colour) -> Shape:
    """The paths behind some edges, as thin lines."""
    outline = "".join(picture.through(tuple(edge.cells)) for edge in edges)
    return place.of([Figure(outline, stroke=colour, width=place.pen / 2, opacity=0.6)])


def _curve(edge: Edge, tile: Tile) -> tuple[float, ...]:
    """Start, control point and end, in cells."""
    unit = Placement(0, 0, 1)
    (x0, y0), (x2, y2) = unit.middle(edge.start), unit.middle(edge.end)
    centre: Point = (tile.left + tile.right + 1) / 2, (tile.top + tile.bottom + 1) / 2
    bend = 0.16 + 1.6 / dist(edge.start, edge.end) ** 2
    options = (
        ((x0 + x2) / 2 + sign * bend * (y2 - y0), (y0 + y2) / 2 - sign * bend * (x2 - x0))
        for sign in (1, -1)
    )
    return x0, y0, *min(options, key=lambda point: dist(point, centre)), x2, y2
