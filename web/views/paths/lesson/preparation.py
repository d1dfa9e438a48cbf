"""The steps that are taken once for a map, and what all steps have in common."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import ClassVar

from pycore.drawing import Shape
from pycore.language import marked, number, tr, trn
from pycore.markup import Node, h
from pycore.pathfinding import picture
from pycore.pathfinding.exercise.shapes import OF_THE_MAP
from pycore.pathfinding.exercise.steps import Edge, Lesson
from pycore.pathfinding.grid import Cell, Tile
from pycore.pathfinding.picture import Placement
from web.views.paths.lesson import graph
from web.views.paths.lesson.matrix import MatrixBoard, ShownMatrix
from web.views.paths.state.scene import cell_name, length_name
from web.views.widgets import menu, slider, spoken, status

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class LessonStep:
    """`functions` are the exercise's for this step."""

    title: ClassVar[str]
    lead: ClassVar[str]
    text: ClassVar[str]
    functions: ClassVar[tuple[str, ...]]
    board: MatrixBoard | None = None

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    def shapes(self, place: Placement, cursor: Cell | None) -> Iterator[Shape]:
        """What lies on the map."""
        yield from graph.vertices(self.lesson.vertices, place, self.lesson.vertices)

    def facts(self) -> Node:
        """What the step comes to on this map, and its controls."""

    def result(self, function: str) -> object:
        return OF_THE_MAP[function](self.lesson)

    def pick(self, cell: Cell) -> None:
        """A click on the map."""

    def advance(self) -> bool:
        """Show more of this step, if it has more."""
        return False

    def edges_of(self, tile: int) -> list[tuple[Edge, Tile]]:
        """Each pair of vertices once."""
        edges = self.lesson.edges[tile]
        return [(edge, self.lesson.tiles[tile]) for edge in edges if edge.start < edge.end]


class TileCuts(LessonStep):
    """The page draws this one itself, since it needs nothing worked out."""

    title = marked("Tiles")
    functions = ("extractPartialMaps",)
    lead = marked("A map is stitched together from tiles.")
    text = marked(
        "A game asks for very many paths on one map, so it pays to do some work in advance. That"
        " work is done tile by tile. Neighbouring tiles share the stitched row or column between"
        " them, so each of those cells is shown on both sides."
    )


class BorderCells(LessonStep):
    title = marked("Border cells")
    functions = ("verticesFromMaps",)
    lead = marked("Every way out of a tile leads over a border cell.")
    text = marked(
        "The open cells on the four borders of a tile are its vertices. They are numbered in"
        " reading order, and a cell that tiles share counts once."
    )

    def facts(self) -> Node:
        cells = self.lesson.vertices
        count = trn("This map has {n} border cell.", "This map has {n} border cells.", len(cells))
        listed = h("ol", (h("li", cell_name(cell)) for cell in cells), start=0)
        return status(count), spoken(listed)


class TileEdges(LessonStep):
    title = marked("A tile’s edges")
    functions = ("edgesFromMaps",)
    lead = marked("Inside each tile, join the border cells. Click a tile to see its edges.")
    text = marked(
        "Two border cells get an edge if a path inside the tile joins them. Its weight is the"
        " length of the shortest such path."
    )

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._choose(0)

    def pick(self, cell: Cell) -> None:
        self._choose(next(n for n, tile in enumerate(self.lesson.tiles) if tile.holds(cell)))

    def shapes(self, place: Placement, cursor: Cell | None) -> Iterator[Shape]:
        lesson, edges = self.lesson, self.edges_of(self._tile)
        yield graph.veil(lesson.grid, place, lesson.tiles[self._tile])
        if edges:
            yield self._arcs.lines(place)
            yield picture.trail(edges[self._edge][0].cells, place)
            yield from graph.Arcs([edges[self._edge]]).with_lengths(place)
        yield from graph.vertices(lesson.vertices, place, lesson.borders[self._tile])

    def facts(self) -> Node:
        names = {n: tr("Tile {number}", number=n) for n in range(len(self.lesson.tiles))}
        tiles, edges = menu(tr("Tile"), names, self._tile, self._choose), self.edges_of(self._tile)
        if not edges:
            return tiles, status(tr("No path inside this tile joins two border cells."))
        edge, _ = edges[self._edge]
        label = tr("Edge {place} of {count}", place=self._edge + 1, count=len(edges))
        reading = tr(
            "From {start} to {end} the length is {length}.",
            start=self.lesson.vertices.index(edge.start),
            end=self.lesson.vertices.index(edge.end),
            length=length_name(edge.length),
        )
        choose = partial(setattr, self, "_edge")
        return tiles, slider(label, self._edge, range(len(edges)), choose), status(reading)

    def _choose(self, tile: int) -> None:
        lengths = [edge.length for edge, _ in self.edges_of(tile)]
        self._tile, self._edge = tile, lengths.index(max(lengths)) if lengths else 0
        self._arcs = graph.Arcs(self.edges_of(tile))


class TopGraph(LessonStep):
    title = marked("Top graph")
    functions = "generateTopVertices", "generateTopEdges"
    lead = marked("All edges together make the top graph. Point at a vertex to see its edges.")
    text = marked(
        "The map has done its job: between border cells, every distance in this small graph is"
        " the same as on the map itself."
    )
    _picked: Cell | None = None

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._edges = [pair for tile in range(len(lesson.tiles)) for pair in self.edges_of(tile)]

    @cached_property
    def _arcs(self) -> graph.Arcs:
        return graph.Arcs(self._edges)

    def pick(self, cell: Cell) -> None:
        self._picked = cell

    def shapes(self, place: Placement, cursor: Cell | None) -> Iterator[Shape]:
        cells = self.lesson.vertices
        vertex = cursor if cursor in cells else self._picked
        own = [(edge, tile) for edge, tile in self._edges if vertex in (edge.start, edge.end)]
        yield graph.veil(self.lesson.grid, place)
        yield from (graph.Arcs(own) or self._arcs).with_lengths(place)
        lit = {cell for edge, _ in own for cell in (edge.start, edge.end)}
        yield from graph.vertices(cells, place, lit or cells)

    def facts(self) -> Node:
        costs = self.lesson.grid.costs
        return status(
            tr(
                "Vertices: {vertices}. Edges: {edges}. Open cells that they stand for: {cells}.",
                vertices=len(self.lesson.vertices),
                edges=number(len(self._edges)),
                cells=number(len(costs) - costs.count(0)),
            )
        )


class Powers(LessonStep):
    title = marked("The matrix and its powers")
    functions = "generateTopMatrix", "allPairsShortestPath"
    lead = marked("Point at an entry of the matrix to see its path on the map.")
    text = marked(
        "A lists the weights of the edges. Multiply it by itself, with min in place of plus and"
        " plus in place of times: A² has the shortest ways of at most two edges, A³ of three, and"
        " so on, until nothing changes."
    )
    _exponent = 1

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        if lesson.vertices:
            matrix = self._matrix()
            self.board = MatrixBoard(matrix, matrix.longest_in(0))

    def shapes(self, place: Placement, cursor: Cell | None) -> Iterator[Shape]:
        if self.board:
            cells, path = self.lesson.vertices, self.board.path
            if path:
                yield picture.trail(path, place)
            yield from graph.vertices(
                cells, place, {*(path or ()), *(cells[n] for n in self.board.entry)}
            )

    def facts(self) -> Node:
        if not self.board:
            return status(tr("This map has no border cells, so its matrix is empty."))
        matrix, last = self.board.matrix, len(self.lesson.powers)
        gains = len(matrix.news)
        return (
            slider(
                tr("Power: {power}", power=_power(self._exponent)),
                self._exponent,
                range(1, last + 1),
                self._raise,
            ),
            status(
                h("p", h("strong", self.board.reading())),
                gains > 0
                and h(
                    "p",
                    trn(
                        "{n} entry, in bold, got shorter.",
                        "{n} entries, in bold, got shorter.",
                        gains,
                    ),
                ),
                self._exponent == last
                and h(
                    "p",
                    tr(
                        "{next} = {last}, so this is the table of all distances.",
                        next=_power(last + 1),
                        last=_power(last),
                    ),
                ),
            ),
        )

    def advance(self) -> bool:
        if not self.board or self._exponent == len(self.lesson.powers):
            return False
        self._raise(self._exponent + 1)
        self.board.entry = self.board.matrix.news[0]
        return True

    def _raise(self, exponent: int) -> None:
        self._exponent = exponent
        if self.board:
            self.board.matrix = self._matrix()

    def _matrix(self) -> ShownMatrix:
        lesson, exponent = self.lesson, self._exponent
        return ShownMatrix(
            lambda: tr("The matrix {power}", power=_power(exponent)),
            list(map(str, range(len(lesson.vertices)))),
            lesson.powers[exponent - 1],
            lesson.powers[max(0, exponent - 2)],
            partial(lesson.path_behind, exponent),
        )


def _power(exponent: int) -> str:
    return "A" + str(exponent).translate(_SUPERSCRIPTS) * (exponent > 1)
