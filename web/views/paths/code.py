"""The Code tab of Paths: its two tasks, and their mistakes on a map or in a matrix."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pycore.drawing import Colour, Drawing, Figure, Shape, Size, line
from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.grid import MAX_COST, Cell, Grid, Tile
from pycore.pathfinding.picture import Placement
from web.views.code.figures import figure, side_by_side
from web.views.code.page import CodePage
from web.views.code.program import OwnProgram
from web.views.paths.state.scene import garden
from web.views.tool import Document, State
from web.views.validate import checked, items, require, whole

_MAX_SIDE = 200
_MAX_CELL_PIXELS = 48
_MATRIX_WINDOW = 5  # rows and columns around the entry that differs
_EXERCISE_CUTS = (6,), (9,)


@dataclass(frozen=True)
class _MarkedMap:
    """A path may leave the map or jump. `marks` are the cells to look at."""

    grid: Grid
    ends: Sequence[Cell] = ()
    path: Sequence[Cell] = ()
    marks: Sequence[Cell] = ()
    colour: Colour = "--good"
    margin: int = 0  # cells of room around the map

    def draw(self, room: Size) -> Drawing:
        grid, spare = self.grid, 2 * self.margin + 0.2
        across, down = grid.width + spare, grid.height + spare
        side = min(room.width / across, room.height / down, _MAX_CELL_PIXELS)
        place = Placement(spare / 2 * side, spare / 2 * side, side)
        shapes: list[Shape] = [picture.ground(grid, place, picture.whole(grid))]
        if grid.cuts:
            shapes.append(picture.seams(grid, place))
        middles = [place.middle(self._in_view(cell)) for cell in self.path]
        for colour, width in (("--surface", 1.7), (self.colour, 1)):
            shapes.append(Figure(line(middles), stroke=colour, width=width * place.pen * side))
        shapes += (picture.token(end, cell, place) for end, cell in enumerate(self.ends))
        rings = "".join(picture.area(Tile(*2 * self._in_view(cell)), 0.2) for cell in self.marks)
        shapes.append(place.of([Figure(rings, stroke="--bad", width=3 / side)]))
        return Drawing(Size(across * side, down * side), shapes)

    def _in_view(self, cell: Cell) -> Cell:
        return max(-1, min(cell[0], self.grid.height)), max(-1, min(cell[1], self.grid.width))


class PathsProgram(OwnProgram):
    def reveal(self) -> str:
        self.tool.get(ChosenTask).task = self.TASK
        return super().reveal()


class PathProgram(PathsProgram):
    TASK = "path"

    def example(self) -> Node:
        grid = Grid.from_rows([[1, 1, 1, 1, 1, 1], [1, 0, 0, 5, 0, 1], [1, 9, 3, 1, 0, 1]])
        path = [(2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]
        caption = tr("A shortest path goes round the cell that costs 9.")
        return figure(caption, _MarkedMap(grid, (path[0], path[-1]), path).draw)

    def picture(self, mistake: State) -> Node:
        grid = _grid(mistake["grid"])
        ends = _cells([mistake["start"], mistake["target"]])
        gave, right = _cells(mistake["gave"] or []), _cells(mistake["right"] or [])
        marks = _cells([mistake["at"]] if mistake["at"] else [])
        require(all(map(grid.holds, [*ends, *right])))
        margin = int(not all(map(grid.holds, [*gave, *marks])))
        return side_by_side(
            figure(
                tr("Your path") if gave else tr("No path from your code"),
                _MarkedMap(grid, ends, gave, marks, "--bad", margin).draw,
            ),
            figure(
                tr("A shortest path") if right else tr("There is no way"),
                _MarkedMap(grid, ends, right, margin=margin).draw,
            ),
        )


class ExerciseProgram(PathsProgram):
    TASK = "pa13"

    def example(self) -> Node:
        caption = tr("Four tiles, which share their borders.")
        return figure(caption, _MarkedMap(garden().grid).draw)

    def picture(self, mistake: State) -> Node:
        if mistake["kind"] == "matrix":
            return _matrices(mistake)
        grid, marks = _grid(mistake["grid"]), _cells(mistake["marks"])
        if grid.height > _EXERCISE_CUTS[0][0] + 1:
            grid = Grid(grid.height, grid.width, grid.costs, _EXERCISE_CUTS)
        caption = tr("The map, with the cells to look at") if marks else tr("The map")
        margin = int(not all(map(grid.holds, marks)))
        return figure(caption, _MarkedMap(grid, marks=marks, margin=margin).draw)


class ChosenTask(Document):
    task = PathProgram.TASK

    def snapshot(self) -> State:
        return {"task": self.task}

    def restore(self, state: State) -> None:
        self.task = checked(state["task"], str, [each.TASK for each in PathsCodePage.PROGRAMS])


class PathsCodePage(CodePage):
    PROGRAMS = PathProgram, ExerciseProgram

    @property
    def program(self) -> OwnProgram:
        return self.programs[self.tool.get(ChosenTask).task]

    def shared(self) -> Mapping[str, State]:
        return {each.slug: each.snapshot() for each in (self.tool.get(ChosenTask), self.program)}


def _grid(rows: Any) -> Grid:
    costs = range(MAX_COST + 1)
    return Grid.from_rows(
        [whole(cost, costs) for cost in items(row, _MAX_SIDE)] for row in items(rows, _MAX_SIDE)
    )


def _cells(cells: Any) -> list[Cell]:
    pairs = (items(cell, 2) for cell in items(cells, _MAX_SIDE**2))
    return [(whole(row), whole(column)) for row, column in pairs]


def _matrices(mistake: State) -> Node:
    """Theirs beside the right one, both cut to the part around the entry that differs."""
    gave, right = (
        [[str(entry)[:6] for entry in items(row, _MAX_SIDE)] for row in items(rows, _MAX_SIDE)]
        for rows in (mistake["gave"] or [], mistake["right"])
    )
    entry = _cells([mistake["at"]])[0] if mistake["at"] else None
    top, left = (
        max(0, min(at - _MATRIX_WINDOW // 2, len(right) - _MATRIX_WINDOW)) for at in entry or (0, 0)
    )

    def part(matrix: list[list[str]], caption: str, kind: str) -> Element:
        rows = range(len(matrix))[top : top + _MATRIX_WINDOW]
        columns = range(max(map(len, matrix), default=0))[left : left + _MATRIX_WINDOW]

        def cells(row: int) -> Iterator[Element]:
            yield h("th", row, scope="row")
            for column, text in zip(columns, matrix[row][left:], strict=False):
                yield h("td", h("mark", text) if (row, column) == entry else text)

        head = h("tr", h("td"), (h("th", column, scope="col") for column in columns))
        table = h(f"table.code-matrix.is-{kind}", head, (h("tr", cells(row)) for row in rows))
        return h("figure.code-figure", table, h("figcaption", caption))

    return side_by_side(
        bool(gave) and part(gave, tr("Your matrix"), "wrong"),
        bool(right) and part(right, tr("The right matrix"), "right"),
    )
