"""The functions of exercise PA13 (Computerorientierte Mathematik I, TU Berlin, 2019/20).

Names, arguments and data shapes are the exercise's, so that each step of a solution can be
checked against them. Unlike the exercise's template they are exact for every pair of cells.
"""

import os
from collections.abc import Collection, Iterable, Sequence
from math import inf
from typing import Any, Literal, TypeAlias, TypeVar

from pycore.errors import InputError
from pycore.jobs import finish
from pycore.language import tr
from pycore.pathfinding import lesson, minplus
from pycore.pathfinding.formats import load_map
from pycore.pathfinding.formats.exercise import HEIGHT, TILES, WIDTH, split, stitch
from pycore.pathfinding.grid import Cell, Grid, Tile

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
Edge: TypeAlias = list[Any]  # [v, w, length]
Length: TypeAlias = float | Literal["inf"]
Matrix: TypeAlias = list[list[Length]]


def extractPartialMaps(path: str | os.PathLike[str] = "students.in") -> list[PartialMap]:
    """The four tiles, from a file that has them one after another or ready-stitched."""
    grid = load_map(path).grid
    if (grid.height, grid.width) != (HEIGHT, WIDTH) or grid.has_terrain:
        raise InputError(
            tr("{name} does not hold four tiles of 7 rows and 10 columns of P and U.", name=path)
        )
    return [[list(row) for row in tile] for tile in split(grid)]


def verticesFromMaps(partialMaps: list[PartialMap]) -> list[list[Cell]]:
    """For each tile, the passable cells on its borders, in its own coordinates."""
    return [lesson.border_cells(*_alone(partialMap)) for partialMap in partialMaps]


def edgesFromMaps(partialMaps: list[PartialMap], allVertices: list[list[Cell]]) -> list[list[Edge]]:
    """For each tile, `[v, w, length]` for every `v < w` that a path inside it joins."""
    return [
        _in_order(
            [v, w, length]
            for start in vertices
            for v, w, length, _ in lesson.edges_inside(*_alone(partialMap), start, vertices)
            if v < w
        )
        for partialMap, vertices in zip(partialMaps, allVertices, strict=True)
    ]


def generateTopVertices(partialMapsVertices: list[list[Cell]]) -> list[Cell]:
    return sorted(
        {
            vertexShiftUp(vertex, number)
            for number, vertices in enumerate(partialMapsVertices)
            for vertex in vertices
        }
    )


def generateTopEdges(partialMapsEdges: list[list[Edge]]) -> list[Edge]:
    """All tiles' edges in map coordinates. A pair on a shared border may appear twice."""
    return _in_order(
        [*sorted((vertexShiftUp(v, number), vertexShiftUp(w, number))), weight]
        for number, edges in enumerate(partialMapsEdges)
        for v, w, weight in edges
    )


def generateTopMatrix(topVertices: list[Cell], topEdges: list[Edge]) -> Matrix:
    edges = [(topVertices.index(v), topVertices.index(w), weight) for v, w, weight in topEdges]
    return _worded(minplus.adjacency(len(topVertices), _both_ways(edges)))


def allPairsShortestPath(adjacencyMatrix: Matrix) -> Matrix:
    """Min-plus powers, until one equals the next.

    >>> allPairsShortestPath([[0, 1, "inf"], [1, 0, 2], ["inf", 2, 0]])
    [[0, 1, 3], [1, 0, 2], [3, 2, 0]]
    """
    return _worded(finish(minplus.powers(_numeric(adjacencyMatrix)))[-1])


def generateAdjoiningEdges(
    vertex: Cell, allPartialMaps: list[PartialMap], allVertices: list[list[Cell]]
) -> list[Edge]:
    """`[vertex, topVertex, length]` for each border cell that `vertex` reaches inside its tile.

    A border cell belongs to every tile that shares it, and reaches itself at length 0.
    """
    grid = stitch(allPartialMaps)
    grid.check(vertex)
    edges = lesson.adjoining_edges(grid, vertex, generateTopVertices(allVertices))
    return [[v, w, length] for v, w, length, _ in edges]


def adjoinEdgesToMatrix(
    sEdges: list[Edge], tEdges: list[Edge], adjMatrix: Matrix, topVertices: list[Cell]
) -> Matrix:
    """A new matrix with s at index n and t at index n + 1."""
    edges = [
        (index, topVertices.index(topVertex), length)
        for index, adjoining in enumerate((sEdges, tEdges), len(adjMatrix))
        for _, topVertex, length in adjoining
    ]
    return _worded(minplus.extended(_numeric(adjMatrix), 2, _both_ways(edges)))


def extractSubmatrix(matrix: Matrix, indices: Collection[int]) -> Matrix:
    """The matrix without the rows and columns in `indices`."""
    return minplus.without(matrix, indices)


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
    query = finish(lesson.answering(stitch(partMaps), topVertices, _numeric(allPairsMatrix), s, t))
    return _worded(query.solved)[-1][-2]


def vertexShiftUp(vertex: Cell, mapNumber: int) -> Cell:
    """From a tile's coordinates to the map's."""
    return vertex[0] + TILES[mapNumber].top, vertex[1] + TILES[mapNumber].left


def vertexShiftDown(vertex: Cell) -> Cell:
    """From the map's coordinates to those of the first tile that holds the cell."""
    tile = next((tile for tile in TILES if tile.holds(vertex)), TILES[0])
    return vertex[0] - tile.top, vertex[1] - tile.left


def mapKey(vertex: Cell) -> int | None:
    """The number of a cell's tile, or None on a border."""
    inside = (
        number
        for number, tile in enumerate(TILES)
        if tile.holds(vertex) and not tile.borders(vertex)
    )
    return next(inside, None)


def elemIndex(elem: T, elems: Sequence[T]) -> int | None:
    return elems.index(elem) if elem in elems else None


def infMatrix(n: int) -> Matrix:
    return [["inf"] * n for _ in range(n)]


def distance(start: Cell, end: Cell, partialMap: PartialMap) -> float:
    """The length of a shortest path inside one tile, or -1 if there is none."""
    grid, tile = _alone(partialMap)
    grid.check(end)
    return next((edge.length for edge in lesson.edges_inside(grid, tile, start, [end])), -1)


def _alone(partialMap: PartialMap) -> tuple[Grid, Tile]:
    grid = Grid.from_rows([cell == "P" for cell in row] for row in partialMap)
    return grid, Tile(0, 0, grid.height - 1, grid.width - 1)


def _in_order(edges: Iterable[Edge]) -> list[Edge]:
    return sorted(edges, key=lambda edge: (edge[0], edge[1], -edge[2]))


def _both_ways(edges: list[tuple[int, int, float]]) -> list[tuple[int, int, float]]:
    return edges + [(w, v, weight) for v, w, weight in edges]


def _numeric(matrix: Matrix) -> minplus.Matrix:
    return [[inf if entry == "inf" else entry for entry in row] for row in matrix]


def _worded(matrix: minplus.Matrix) -> Matrix:
    return [["inf" if entry == inf else entry for entry in row] for row in matrix]
