"""The functions of exercise PA13 (Computerorientierte Mathematik I, TU Berlin, 2019/20).

Names, arguments and data shapes are the exercise's, so that each step of a solution can be
checked against them. Unlike the exercise's template they are exact for every pair of cells.
"""

import os
from collections.abc import Collection, Sequence
from typing import TypeAlias, TypeVar

from pycore import arguments
from pycore.errors import bad_input
from pycore.jobs import finish
from pycore.pathfinding import pa13_arguments as given
from pycore.pathfinding.exercise import minplus
from pycore.pathfinding.exercise import steps as lesson
from pycore.pathfinding.exercise.shapes import Length, ListedEdge, WordedMatrix, in_order, worded
from pycore.pathfinding.formats import load_map
from pycore.pathfinding.formats.exercise import HEIGHT, TILES, WIDTH, split, stitch
from pycore.pathfinding.grid import Cell, Grid, Tile, plain_cell

__all__ = [
    "adjoinEdgesToMatrix",
    "allPairsShortestPath",
    "distance",
    "edgesFromMaps",
    "elemIndex",
    "extractPartialMaps",
    "extractSubmatrix",
    "generateAdjoiningEdges",
    "generateTopEdges",
    "generateTopMatrix",
    "generateTopVertices",
    "infMatrix",
    "mapKey",
    "synthPath",
    "vertexShiftDown",
    "vertexShiftUp",
    "verticesFromMaps",
]

T = TypeVar("T")

PartialMap: TypeAlias = list[list[str]]
Edge: TypeAlias = ListedEdge
Matrix: TypeAlias = WordedMatrix


def extractPartialMaps(path: str | os.PathLike[str] = "students.in") -> list[PartialMap]:
    """The four tiles, from a file that has them one after another or ready-stitched."""
    grid = load_map(path).grid
    if (grid.height, grid.width) != (HEIGHT, WIDTH) or grid.has_terrain:
        raise bad_input(
            "{name} does not hold four tiles of 7 rows and 10 columns of P and U.", name=path
        )
    return [[list(row) for row in tile] for tile in split(grid)]


def verticesFromMaps(partialMaps: list[PartialMap]) -> list[list[Cell]]:
    """For each tile, the passable cells on its borders, in its own coordinates."""
    return [lesson.border_cells(*_alone(partialMap)) for partialMap in given.tiles(partialMaps)]


def edgesFromMaps(partialMaps: list[PartialMap], allVertices: list[list[Cell]]) -> list[list[Edge]]:
    """For each tile, `[v, w, length]` for every `v < w` that a path inside it joins."""
    maps, each = given.tiles(partialMaps), given.tiles(allVertices)
    if len(maps) != len(each):
        raise bad_input("There must be one list of vertices for each tile.")
    return [
        in_order(
            [v, w, length]
            for start in vertices
            for v, w, length, _ in lesson.edges_inside(*_alone(partialMap), start, vertices)
            if v < w
        )
        for partialMap, vertices in zip(maps, map(given.cells, each), strict=True)
    ]


def generateTopVertices(partialMapsVertices: list[list[Cell]]) -> list[Cell]:
    return sorted(
        {
            vertexShiftUp(vertex, number)
            for number, vertices in enumerate(given.tiles(partialMapsVertices))
            for vertex in given.cells(vertices)
        }
    )


def generateTopEdges(partialMapsEdges: list[list[Edge]]) -> list[Edge]:
    """All tiles' edges in map coordinates. A pair on a shared border may appear twice."""
    return in_order(
        [*sorted((vertexShiftUp(v, number), vertexShiftUp(w, number))), weight]
        for number, edges in enumerate(given.tiles(partialMapsEdges))
        for v, w, weight in given.edges(edges)
    )


def generateTopMatrix(topVertices: list[Cell], topEdges: list[Edge]) -> Matrix:
    top = given.cells(topVertices)
    edges = [
        (given.index(v, top), given.index(w, top), weight) for v, w, weight in given.edges(topEdges)
    ]
    return worded(minplus.adjacency(len(top), _both_ways(edges)))


def allPairsShortestPath(adjacencyMatrix: Matrix) -> Matrix:
    """Min-plus powers, until one equals the next.

    >>> allPairsShortestPath([[0, 1, "inf"], [1, 0, 2], ["inf", 2, 0]])
    [[0, 1, 3], [1, 0, 2], [3, 2, 0]]
    """
    return worded(finish(minplus.powers(given.lengths(adjacencyMatrix)))[-1])


def generateAdjoiningEdges(
    vertex: Cell, allPartialMaps: list[PartialMap], allVertices: list[list[Cell]]
) -> list[Edge]:
    """`[vertex, topVertex, length]` for each border cell that `vertex` reaches inside its tile.

    A border cell belongs to every tile that shares it, and reaches itself at length 0.
    """
    grid = _stitched(allPartialMaps)
    edges = lesson.adjoining_edges(grid, grid.check(vertex), generateTopVertices(allVertices))
    return [[v, w, length] for v, w, length, _ in edges]


def adjoinEdgesToMatrix(
    sEdges: list[Edge], tEdges: list[Edge], adjMatrix: Matrix, topVertices: list[Cell]
) -> Matrix:
    """A new matrix with s at index n and t at index n + 1."""
    top = given.cells(topVertices)
    matrix = given.lengths(adjMatrix, top)
    edges = [
        (index, given.index(topVertex, top), length)
        for index, adjoining in enumerate((sEdges, tEdges), len(matrix))
        for _, topVertex, length in given.edges(adjoining)
    ]
    return worded(minplus.extended(matrix, 2, _both_ways(edges)))


def extractSubmatrix(matrix: Matrix, indices: Collection[int]) -> Matrix:
    """The matrix without the rows and columns in `indices`."""
    return minplus.without(given.square(matrix), arguments.integer_set("indices", indices))


def synthPath(
    s: Cell,
    t: Cell,
    partMaps: list[PartialMap],
    partMapVertices: list[list[Cell]],
    topVertices: list[Cell],
    allPairsMatrix: Matrix,
) -> Length:
    """The length of a shortest path, or "inf" if there is none or an end is a wall.

    `partMapVertices` is taken as in the exercise; `topVertices` already says all that it does.
    """
    grid, top = _stitched(partMaps), given.cells(topVertices)
    s, t = grid.check(s), grid.check(t)
    query = finish(lesson.query_job(grid, top, given.lengths(allPairsMatrix, top), s, t))
    return worded(query.solved)[-1][-2]


def vertexShiftUp(vertex: Cell, mapNumber: int) -> Cell:
    """From a tile's coordinates to the map's."""
    (row, column), number = plain_cell(vertex), arguments.integer("mapNumber", mapNumber)
    if number not in range(len(TILES)):
        raise bad_input("There is no tile {number}; they go from 0 to 3.", number=number)
    return row + TILES[number].top, column + TILES[number].left


def vertexShiftDown(vertex: Cell) -> Cell:
    """From the map's coordinates to those of the first tile that holds the cell."""
    vertex = plain_cell(vertex)
    tile = next((tile for tile in TILES if tile.holds(vertex)), TILES[0])
    return vertex[0] - tile.top, vertex[1] - tile.left


def mapKey(vertex: Cell) -> int | None:
    """The number of a cell's tile, or None on a border."""
    vertex = plain_cell(vertex)
    inside = (
        number
        for number, tile in enumerate(TILES)
        if tile.holds(vertex) and not tile.borders(vertex)
    )
    return next(inside, None)


def elemIndex(elem: T, elems: Sequence[T]) -> int | None:
    wanted, among = given.comparable(elem), given.comparable(elems)
    arguments.require("elems", among, Sequence)
    return list(among).index(wanted) if wanted in list(among) else None


def infMatrix(n: int) -> Matrix:
    n = arguments.integer("n", n)
    return [["inf"] * n for _ in range(n)]


def distance(start: Cell, end: Cell, partialMap: PartialMap) -> float:
    """The length of a shortest path inside one tile, or -1 if there is none."""
    grid, tile = _alone(partialMap)
    start, end = grid.check(start), grid.check(end)
    return next((edge.length for edge in lesson.edges_inside(grid, tile, start, [end])), -1)


def _alone(partialMap: PartialMap) -> tuple[Grid, Tile]:
    grid = Grid.from_rows([cell == "P" for cell in row] for row in given.letters(partialMap))
    return grid, Tile(0, 0, grid.height - 1, grid.width - 1)


def _stitched(partialMaps: list[PartialMap]) -> Grid:
    return stitch([given.letters(partialMap) for partialMap in given.tiles(partialMaps)])


def _both_ways(edges: list[tuple[int, int, float]]) -> list[tuple[int, int, float]]:
    return edges + [(w, v, weight) for v, w, weight in edges]
