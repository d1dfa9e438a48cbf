"""What a lesson has worked out, in the shapes that the exercise's functions return.

On a map of the exercise these are the results of `pa13`. With terrain, a cell may be a cost, and
each edge is there in both directions.
"""

from collections.abc import Callable, Iterable
from math import inf
from typing import Any, Literal, TypeAlias

from pycore.pathfinding.exercise import minplus
from pycore.pathfinding.exercise.steps import Lesson, LessonQuery
from pycore.pathfinding.grid import Cell, Tile

ListedEdge: TypeAlias = list[Any]  # [v, w, length]
Length: TypeAlias = float | Literal["inf"]
WordedMatrix: TypeAlias = list[list[Length]]


def in_order(edges: Iterable[ListedEdge]) -> list[ListedEdge]:
    return sorted(edges, key=lambda edge: (edge[0], edge[1], -edge[2]))


def worded(matrix: minplus.Matrix) -> WordedMatrix:
    return [["inf" if entry == inf else entry for entry in row] for row in matrix]


def as_python(result: object) -> str:
    """A list has a line for each item.

    >>> print(as_python([[0, "inf"], ["inf", 0]]))
    [
        [0, 'inf'],
        ['inf', 0],
    ]
    """
    if not isinstance(result, list):
        return repr(result)
    return "[\n" + "".join(f"    {item!r},\n" for item in result) + "]"


def _partial_maps(lesson: Lesson) -> object:
    return [
        [[cost if cost > 1 else "UP"[cost] for cost in row] for row in part.rows()]
        for part in map(lesson.grid.crop, lesson.tiles)
    ]


def _vertices(lesson: Lesson) -> object:
    pairs = zip(lesson.tiles, lesson.borders, strict=True)
    return [[_within(tile, cell) for cell in border] for tile, border in pairs]


def _edges(lesson: Lesson) -> list[list[ListedEdge]]:
    """For each tile, in the map's coordinates."""
    return [
        [[v, w, length] for v, w, length, _ in edges if v < w or lesson.grid.has_terrain]
        for edges in lesson.edges
    ]


def _tile_edges(lesson: Lesson) -> object:
    return [
        in_order([_within(tile, v), _within(tile, w), length] for v, w, length in edges)
        for tile, edges in zip(lesson.tiles, _edges(lesson), strict=True)
    ]


def _within(tile: Tile, cell: Cell) -> Cell:
    return cell[0] - tile.top, cell[1] - tile.left


def _without_direct_edge(matrix: minplus.Matrix) -> WordedMatrix:
    """The exercise's matrices never join the start to the target."""
    rows = worded(matrix)
    rows[-2][-1] = rows[-1][-2] = "inf"
    return rows


OF_THE_MAP: dict[str, Callable[[Lesson], object]] = {
    "extractPartialMaps": _partial_maps,
    "verticesFromMaps": _vertices,
    "edgesFromMaps": _tile_edges,
    "generateTopVertices": lambda lesson: lesson.vertices,
    "generateTopEdges": lambda lesson: in_order(edge for tile in _edges(lesson) for edge in tile),
    "generateTopMatrix": lambda lesson: worded(lesson.powers[0]),
    "allPairsShortestPath": lambda lesson: worded(lesson.powers[-1]),
}
OF_THE_QUERY: dict[str, Callable[[LessonQuery], object]] = {
    "generateAdjoiningEdges(s)": lambda query: [[s, v, n] for s, v, n, _ in query.start_edges],
    "generateAdjoiningEdges(t)": lambda query: [[t, v, n] for v, t, n, _ in query.target_edges],
    "adjoinEdgesToMatrix": lambda query: _without_direct_edge(query.adjoined),
    "extractSubmatrix": lambda query: _without_direct_edge(query.reduced),
    "synthPath": lambda query: worded(query.solved)[-2][-1],
}
