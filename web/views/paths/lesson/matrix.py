"""A matrix on a canvas, with one entry pointed at."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import inf

from pycore.drawing import Bitmap, Drawing, Figure, Shape, Size, Text, rectangle
from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding.exercise.minplus import Matrix
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.picture import START, TARGET, Placement
from web.views.inputs import Key, Pointer
from web.views.paths.state.camera import Camera
from web.views.paths.state.scene import length_name
from web.views.widgets import canvas, hint, spoken, table

_LEGIBLE = 17  # pixels to an entry
_FITS_A_PHONE = 18  # rows
# No way, a new way, and then ways from short to long.
_SHADES = None, "#e9a81c80", *(f"#b9772a{alpha:02x}" for alpha in range(8, 72, 4))
_NAME_COLOURS = {"S": START, "T": TARGET}


@dataclass(frozen=True)
class ShownMatrix:
    """A matrix to show. Entries that differ from `earlier`, or lie beyond it, stand out."""

    title: Callable[[], str]
    names: list[str]
    lengths: Matrix
    earlier: Matrix
    path_behind: Callable[[int, int], list[Cell] | None]

    def longest_in(self, row: int) -> Cell:
        """The entry of a row that has the most path to show."""
        lengths = self.lengths[row]
        return row, lengths.index(max(length for length in lengths if length != inf))

    def is_new(self, row: int, column: int) -> bool:
        length = self.lengths[row][column]
        beyond = max(row, column) >= len(self.earlier)
        return length != inf and (beyond or length != self.earlier[row][column])

    @cached_property
    def shades(self) -> bytes:
        longest = max(length for row in self.lengths for length in row if length != inf) or 1
        return bytes(
            0 if length == inf else 1 if self.is_new(i, j) else 2 + int(15 * length / longest)
            for i, row in enumerate(self.lengths)
            for j, length in enumerate(row)
        )

    @cached_property
    def news(self) -> list[Cell]:
        return [divmod(at, len(self.names)) for at, shade in enumerate(self.shades) if shade == 1]


class MatrixBoard:
    """The camera's first row and column hold the names."""

    def __init__(self, matrix: ShownMatrix, entry: Cell) -> None:
        self.matrix = matrix
        self.entry = entry
        self._camera = Camera(len(matrix.names) + 1, len(matrix.names) + 1)
        self._grip: Pointer | None = None

    @property
    def path(self) -> list[Cell] | None:
        return self.matrix.path_behind(*self.entry)

    def reading(self) -> str:
        row, column = self.entry
        start, end, length = (
            self.matrix.names[row],
            self.matrix.names[column],
            self.matrix.lengths[row][column],
        )
        if length == inf:
            return tr("From {start} to {end} this matrix has no way.", start=start, end=end)
        return tr(
            "From {start} to {end} the length is {length}.",
            start=start,
            end=end,
            length=length_name(length),
        )

    def view(self) -> Element:
        matrix, large = self.matrix, len(self.matrix.names) > _FITS_A_PHONE
        board = canvas(
            "matrix",
            tr("{matrix}. Arrow keys move from entry to entry.", matrix=matrix.title()),
            self._draw,
            on_pointer=self._on_pointer,
            on_key=self._on_key,
            on_zoom=self._camera.on_zoom if large else None,
        )
        caption = h("div.paths-caption", hint(matrix.title()), large and self._camera.buttons())
        return h("div.stage", board, caption, not large and spoken(self._table()))

    def _table(self) -> Element:
        matrix = self.matrix
        rows = [
            [name, *map(length_name, row)]
            for name, row in zip(matrix.names, matrix.lengths, strict=True)
        ]
        return table(matrix.title(), ["", *matrix.names], rows)

    def _on_pointer(self, pointer: Pointer) -> bool:
        grip, self._grip = self._grip, pointer if pointer.pressed else None
        if grip and pointer.phase == "move" and self._camera.zoom > 1:
            return self._camera.drag((grip.x, grip.y), (pointer.x, pointer.y), pointer.room)
        row, column = self._camera.placement(pointer.room).cell_at(pointer.x, pointer.y)
        return pointer.phase != "leave" and self._point_at(row - 1, column - 1)

    def _on_key(self, key: Key) -> bool:
        if not key.direction or key.shift:
            return self._camera.on_key(key)
        self._point_at(self.entry[0] + key.direction[0], self.entry[1] + key.direction[1])
        self._camera.reveal(self.entry)
        self._camera.reveal((self.entry[0] + 1, self.entry[1] + 1))
        return True

    def _point_at(self, row: int, column: int) -> bool:
        places = range(len(self.matrix.names))
        if row not in places or column not in places or (row, column) == self.entry:
            return False
        self.entry = row, column
        return True

    def _draw(self, room: Size) -> Drawing:
        size, outer = self._camera.size(room), self._camera.placement(room)
        side, count = outer.side, len(self.matrix.names)
        place = Placement(outer.x + side, outer.y + side, side)
        x, y = place.x + self.entry[1] * side, place.y + self.entry[0] * side
        cross = rectangle(place.x, y, count * side, side) + rectangle(
            x, place.y, side, count * side
        )
        shapes: list[Shape] = [
            Figure(rectangle(0, 0, *size), fill="--surface"),
            Bitmap(*place, count, self.matrix.shades, _SHADES),
            Figure(cross, fill="--ink", opacity=0.07),
            Figure(rectangle(x, y, side, side, side / 5), stroke="--accent", width=2.5),
        ]
        if side >= _LEGIBLE:
            shapes += self._figures(place, size)
        return Drawing(size, shapes)

    def _figures(self, place: Placement, size: Size) -> Iterator[Shape]:
        """The entries in view, and their names, which stay at the edge."""
        names, side = self.matrix.names, place.side
        (top, left), (bottom, right) = place.cell_at(side, side), place.cell_at(*size)
        rows, columns = (
            range(len(names))[max(0, top) : bottom + 1],
            range(len(names))[max(0, left) : right + 1],
        )
        for row, column in product(rows, columns):
            length, new = self.matrix.lengths[row][column], self.matrix.is_new(row, column)
            text = length_name(length, 1)
            yield Text(
                *place.middle((row, column)),
                text,
                size=round(min(16, side * 1.5 / max(3, len(text)))),
                fill="--edge" if length == inf else "--ink",
                weight=900 if new else 500,
            )
        edge_x, edge_y = max(0, place.x - side), max(0, place.y - side)
        margins = rectangle(0, edge_y, size.width, side) + rectangle(edge_x, 0, side, size.height)
        yield Figure(margins, fill="--surface")
        heads = [(edge_x + side / 2, place.middle((row, 0))[1], names[row]) for row in rows]
        heads += ((place.middle((0, at))[0], edge_y + side / 2, names[at]) for at in columns)
        for x, y, name in heads:
            colour = _NAME_COLOURS.get(name, "--accent")
            yield Text(x, y, name, size=round(min(16, side / 2)), fill=colour, weight=900)
