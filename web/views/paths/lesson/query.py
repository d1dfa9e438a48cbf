"""The steps that are taken for each start and target."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import inf

from pycore.drawing import Shape
from pycore.language import marked, tr
from pycore.markup import Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.exercise.shapes import OF_THE_QUERY
from pycore.pathfinding.exercise.steps import Lesson, LessonQuery
from pycore.pathfinding.finder import Finder
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.picture import Placement
from web.views.paths import report
from web.views.paths.lesson import graph
from web.views.paths.lesson.matrix import MatrixBoard, ShownMatrix
from web.views.paths.lesson.preparation import LessonStep
from web.views.widgets import status


class QueryStep(LessonStep, ABC):
    """`finder` supplies the cells of the ways whose lengths the last matrix holds."""

    board: MatrixBoard

    def __init__(self, lesson: Lesson, query: LessonQuery, finder: Finder) -> None:
        super().__init__(lesson)
        self.query, self.finder = query, finder
        self.cells = self.shown_cells()
        names = [*(str(lesson.vertices.index(cell)) for cell in self.cells[:-2]), "S", "T"]
        self.board = self.board_for(names)

    def shown_cells(self) -> list[Cell]:
        """The cell behind each row of the matrix; the start and the target come last."""
        return self.query.kept

    @abstractmethod
    def board_for(self, names: list[str]) -> MatrixBoard: ...

    def shapes(self, place: Placement, cursor: Cell | None) -> Iterator[Shape]:
        yield graph.ways(self.query.start_edges, place, picture.START)
        yield graph.ways(self.query.target_edges, place, picture.TARGET)
        if path := self.board.path:
            start, target = len(self.cells) - 2, len(self.cells) - 1
            ends = {start: picture.START, target: picture.TARGET}
            colour = next((ends[end] for end in ends if end in self.board.entry), picture.TABLE)
            yield picture.trail(path, place, colour)
        yield from graph.vertices(self.lesson.vertices, place, self.cells[:-2])

    def result(self, function: str) -> object:
        return OF_THE_QUERY[function](self.query)

    def edge_behind(self, row: int, column: int) -> list[Cell] | None:
        """Between two vertices, the table's path; else the edge of the start or the target."""
        lesson, query, ends = self.lesson, self.query, (self.cells[row], self.cells[column])
        if row == column or self.board.matrix.lengths[row][column] == inf:
            return None
        if max(row, column) < len(self.cells) - 2:
            return lesson.path_behind(len(lesson.powers), *map(lesson.vertices.index, ends))
        edges = [*query.start_edges, *query.target_edges, *filter(None, [query.direct])]
        ways = [way for edge in edges for way in (edge.cells, edge.cells[::-1])]
        return next(way for way in ways if (way[0], way[-1]) == ends)


class Adjoining(QueryStep):
    title = marked("Start and target join in")
    functions = "generateAdjoiningEdges(s)", "generateAdjoiningEdges(t)", "adjoinEdgesToMatrix"
    lead = marked("So far nothing depended on the start and the target. Drag them now.")
    text = marked(
        "Search only the start’s tile and the target’s. Each end gets an edge to every border cell"
        " that it reaches there, and with them a new row and column in the table."
    )

    def shown_cells(self) -> list[Cell]:
        return [*self.lesson.vertices, *self.query.kept[-2:]]

    def board_for(self, names: list[str]) -> MatrixBoard:
        lengths, table = self.query.adjoined, self.lesson.powers[-1]
        matrix = ShownMatrix(
            lambda: tr("The table with S and T"), names, lengths, table, self.edge_behind
        )
        return MatrixBoard(matrix, matrix.longest_in(len(names) - 2))

    def facts(self) -> Node:
        query = self.query
        counts = tr(
            "Edges from S: {start}. Edges to T: {target}.",
            start=len(query.start_edges),
            target=len(query.target_edges),
        )
        direct = tr(
            "S and T are also joined inside one tile. That is only one more edge, since a way"
            " through other tiles may be shorter. The exercise’s matrices leave it out."
        )
        reading = h("p", h("strong", self.board.reading()))
        return status(reading, h("p", counts), query.direct and h("p", direct))


class Reducing(QueryStep):
    title = marked("The reduced matrix")
    functions = ("extractSubmatrix",)
    lead = marked("Drop every vertex that is joined to neither the start nor the target.")
    text = marked(
        "The table already knows the best way between any two vertices, whatever lies between"
        " them. So only the neighbours of S and T are still needed."
    )

    def board_for(self, names: list[str]) -> MatrixBoard:
        lengths = self.query.reduced
        matrix = ShownMatrix(
            lambda: tr("The reduced matrix"), names, lengths, lengths[:-2], self.edge_behind
        )
        return MatrixBoard(matrix, matrix.longest_in(len(names) - 2))

    def facts(self) -> Node:
        left = tr(
            "Vertices left: {left} of {all}.",
            left=len(self.cells) - 2,
            all=len(self.lesson.vertices),
        )
        return status(h("p", h("strong", self.board.reading())), h("p", left))


class Answer(QueryStep):
    title = marked("The answer")
    functions = ("synthPath",)
    lead = marked("Solve the small matrix, and read the entry from S to T.")
    text = marked(
        "The powers of the reduced matrix try every way out of the start’s tile with every way"
        " into the target’s. The best one is a shortest path on the whole map."
    )

    def board_for(self, names: list[str]) -> MatrixBoard:
        query = self.query
        matrix = ShownMatrix(
            lambda: tr("The reduced matrix, solved"), names, query.solved, query.reduced, self._path
        )
        self._route = self.finder.route(*query.kept[-2:])
        return MatrixBoard(matrix, (len(names) - 2, len(names) - 1))

    def shapes(self, place: Placement, cursor: Cell | None) -> Iterator[Shape]:
        if self._route and self.board.entry == (len(self.cells) - 2, len(self.cells) - 1):
            yield from report.measured_legs(self._route, place)
        elif path := self.board.path:
            yield picture.trail(path, place)
        yield from graph.vertices(self.lesson.vertices, place, self.cells[:-2])

    def facts(self) -> Node:
        route = self._route
        return status(
            h("p", h("strong", self.board.reading())),
            report.sum_of_legs(route)
            if route
            else h("p", tr("Walls cut the target off from the start.")),
        )

    def _path(self, row: int, column: int) -> list[Cell] | None:
        if self.query.solved[row][column] == inf:
            return None
        return self.finder.path(self.cells[row], self.cells[column])
