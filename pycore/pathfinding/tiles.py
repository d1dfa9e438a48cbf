"""Tiles: the shortest ways inside each tile join the cells on the cut lines into a top graph."""

from functools import partial
from itertools import pairwise

from pycore.jobs import Job, finish
from pycore.pathfinding import search
from pycore.pathfinding.board import Run
from pycore.pathfinding.grid import Cell, Grid, Tile
from pycore.pathfinding.method import Method
from pycore.pathfinding.search import Edges


class Tiles(Method):
    name = "tiles"

    def prepare(self, grid: Grid) -> Job[None]:
        self.tiles = grid.tiles()
        self.rows, self.columns = (set(lines[1:-1]) for lines in grid.lines())
        self.edges: dict[Tile, dict[int, list[tuple[int, float]]]] = {}
        for number, tile in enumerate(self.tiles):
            self._join(tile)
            yield number / len(self.tiles)

    def in_table(self, cell: Cell) -> bool:
        return cell[0] in self.rows or cell[1] in self.columns

    def repair(self, grid: Grid, cells: list[Cell]) -> bool:
        for tile in {tile for cell in cells for tile in self.tiles if tile.holds(cell)}:
            self._join(tile)
        return True

    def search(self, start: int, target: int, touched: list[int]) -> Job[list[Run] | None]:
        board = self.board
        ends = [
            tile
            for tile in self.tiles
            if tile.holds(board.cell(start)) or tile.holds(board.cell(target))
        ]

        def edges(spot: int) -> Edges:
            for tile in self._around(spot):
                yield from self._steps(tile, spot) if tile in ends else self.edges[tile][spot]

        tree = yield from search.best_first(
            edges, start, target, partial(board.beeline, target), touched
        )
        if target not in tree.cost_so_far:
            return None
        runs = []
        for spot, following in pairwise(tree.way_to(target)):
            inner = finish(search.a_star(board, spot, following, []))
            runs += board.runs(inner.way_to(following))
        return board.straighten(start, runs)

    def _around(self, spot: int) -> list[Tile]:
        return [tile for tile in self.tiles if tile.holds(self.board.cell(spot))]

    def _steps(self, tile: Tile, spot: int) -> Edges:
        return (
            edge
            for edge in search.steps_from(self.board, spot)
            if tile.holds(self.board.cell(edge[0]))
        )

    def _join(self, tile: Tile) -> None:
        board = self.board
        gates = [
            board.spot(cell)
            for cell in tile.cells()
            if self.in_table(cell) and board.costs[board.spot(cell)]
        ]
        self.edges[tile] = {}
        for gate in gates:
            costs = finish(
                search.best_first(partial(self._steps, tile), gate, None, search.no_estimate, [])
            ).cost_so_far
            self.edges[tile][gate] = [(other, costs[other]) for other in gates if other in costs]
