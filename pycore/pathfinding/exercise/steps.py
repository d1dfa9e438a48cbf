"""The exercise's method step by step, on any map: what `pa13` and "How it works" are made of."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import inf
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.jobs import Job, finish
from pycore.pathfinding.board import Board
from pycore.pathfinding.exercise import minplus
from pycore.pathfinding.exercise.minplus import Matrix
from pycore.pathfinding.grid import Cell, Grid, Tile
from pycore.pathfinding.methods.plain import SearchTree, best_first, steps_from
from pycore.pathfinding.route import path_length

MAX_VERTICES = 250

# Rounded so that sums of lengths are exact: equal ways then tie, and the powers come to rest.
_ROOT_TWO = round(2**0.5 * 2**32) / 2**32


class Edge(NamedTuple):
    """A shortest way inside one tile. With terrain, the way back may differ."""

    start: Cell
    end: Cell
    length: float
    cells: list[Cell]


def border_cells(grid: Grid, tile: Tile) -> list[Cell]:
    return [cell for cell in tile.cells() if tile.borders(cell) and grid[cell]]


def edges_inside(
    grid: Grid, tile: Tile, start: Cell, ends: Iterable[Cell], moves: int = 4
) -> Iterator[Edge]:
    """An edge to each of `ends` that `start` reaches without leaving the tile."""
    if not grid[start]:
        return
    board = Board(grid.crop(tile), moves)
    shift = board.spot((tile.top, tile.left)) - board.spot((0, 0))
    origin = board.spot(start) - shift
    tree = finish(best_first(SearchTree(), partial(steps_from, board), origin))
    for end in ends:
        if tile.holds(end) and (spot := board.spot(end) - shift) in tree.cost_so_far:
            cells = board.cells(start, tree.finding(board, spot).runs())
            yield Edge(start, end, path_length(grid, cells, _ROOT_TWO), cells)


@dataclass(frozen=True)
class LessonQuery:
    """The last steps. In both matrices the start and then the target come last."""

    start_edges: list[Edge]
    target_edges: list[Edge]
    direct: Edge | None
    adjoined: Matrix
    kept: list[Cell]
    reduced: Matrix
    solved: Matrix

    @property
    def length(self) -> float:
        return self.solved[-2][-1]


@dataclass(frozen=True)
class Lesson:
    """All that is prepared once. `borders` and `edges` have an entry for each of `tiles`."""

    grid: Grid
    moves: int
    tiles: list[Tile]
    borders: list[list[Cell]]
    edges: list[list[Edge]]
    vertices: list[Cell]
    powers: list[Matrix]

    def path_behind(self, exponent: int, row: int, column: int) -> list[Cell] | None:
        """The cells behind an entry of the matrix to the power of `exponent`, from 1."""
        if self.powers[exponent - 1][row][column] == inf:
            return None
        cells = [self.vertices[row]]
        way = [self.vertices[hop] for hop in minplus.hops(self.powers, exponent, row, column)]
        for ends in pairwise(way):
            joining = (edge for edges in self.edges for edge in edges if edge[:2] == ends)
            cells += min(joining, key=lambda edge: edge.length).cells[1:]
        return cells


def lesson_job(grid: Grid, moves: int = 4) -> Job[Lesson]:
    tiles = grid.tiles()
    borders: list[list[Cell]] = []
    for tile in tiles:
        borders.append(border_cells(grid, tile))
        if len(set().union(*borders)) > MAX_VERTICES:
            raise bad_input(
                "This map has more than {limit} border cells, too many to follow by hand.",
                limit=MAX_VERTICES,
            )
    edges: list[list[Edge]] = [[] for _ in tiles]
    for tile, border, inside in zip(tiles, borders, edges, strict=True):
        for cell in border:
            inside += (
                edge for edge in edges_inside(grid, tile, cell, border, moves) if edge.end != cell
            )
            yield None
    vertices = sorted(set().union(*borders))
    index = {vertex: number for number, vertex in enumerate(vertices)}
    matrix = minplus.adjacency(
        len(vertices),
        ((index[v], index[w], length) for inside in edges for v, w, length, _ in inside),
    )
    powers = yield from minplus.powers(matrix)
    return Lesson(grid, moves, tiles, borders, edges, vertices, powers)


def adjoining_edges(
    grid: Grid, cell: Cell, ends: list[Cell], moves: int = 4, *, inward: bool = False
) -> list[Edge]:
    """The best edge from a cell to each of `ends` inside one tile; the way back if `inward`."""
    tiles = [tile for tile in grid.tiles() if tile.holds(cell)]
    if inward:
        found = [
            edge
            for tile in tiles
            for end in filter(tile.holds, ends)
            for edge in edges_inside(grid, tile, end, [cell], moves)
        ]
    else:
        found = [edge for tile in tiles for edge in edges_inside(grid, tile, cell, ends, moves)]
    best = {edge[:2]: edge for edge in sorted(found, key=lambda edge: -edge.length)}
    return sorted(best.values())


def query_job(
    grid: Grid, vertices: list[Cell], all_pairs: Matrix, start: Cell, target: Cell, moves: int = 4
) -> Job[LessonQuery]:
    """Adjoin both ends, drop the vertices joined to neither, and solve what is left.

    A way inside one tile is only one more edge, since a way round through others may be shorter.
    """
    grid.check(start)
    grid.check(target)
    start_edges = adjoining_edges(grid, start, vertices, moves)
    target_edges = adjoining_edges(grid, target, vertices, moves, inward=True)
    direct = adjoining_edges(grid, start, [target], moves)
    size = len(vertices)
    arrows = [(size, size + 1, edge.length) for edge in direct]
    arrows += [(size, vertices.index(edge.end), edge.length) for edge in start_edges]
    arrows += [(vertices.index(edge.start), size + 1, edge.length) for edge in target_edges]
    if not grid.has_terrain:
        arrows += [(column, row, length) for row, column, length in arrows]
    adjoined = minplus.extended(all_pairs, 2, arrows)
    strangers = {
        index for index in range(size) if adjoined[size][index] == adjoined[index][size + 1] == inf
    }
    reduced = minplus.without(adjoined, strangers)
    kept = [vertex for index, vertex in enumerate(vertices) if index not in strangers]
    solved = (yield from minplus.powers(reduced))[-1]
    return LessonQuery(
        start_edges,
        target_edges,
        direct[0] if direct else None,
        adjoined,
        [*kept, start, target],
        reduced,
        solved,
    )
