"""Tiles: the method for terrain, and for maps that change often.

The shortest ways inside each tile join its gates into a top graph, so a changed cell concerns
only the tiles that hold it.
"""

from collections.abc import Collection
from heapq import heappop, heappush
from itertools import chain, pairwise
from math import inf

from pycore.jobs import Job, stage
from pycore.pathfinding import ways
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.landmarks import Network, NetworkSearch
from pycore.pathfinding.methods.plain import SearchTree
from pycore.pathfinding.methods.tiles.gates import Cutting, Gates, new_gates

_LANDMARKS = 8


class Tiles(Method):
    """Each edge of the network is tagged with the number of its tile."""

    NAME = "tiles"
    PARTS = Gates, Network

    def __init__(self, grid: Grid, board: Board, gates: Gates, network: Network) -> None:
        super().__init__(grid, board, gates, network)
        self._gates, self._network = gates, network
        self._cutting = Cutting(grid, board, gates)
        self._search = NetworkSearch(network, board, gates.spots)
        self._cut_rows, self._cut_columns = (set(lines[1:-1]) for lines in grid.lines())

    @classmethod
    def prepare_job(cls, grid: Grid, board: Board) -> Job[Method]:
        gates = new_gates(grid, board)
        method = cls(grid, board, gates, Network.of_size(len(gates.spots)))
        for tile in range(count := len(gates.arrows_at)):
            method._join(tile)
            yield 0.8 * tile / count
        yield from stage(method._network.place_landmarks_job(_LANDMARKS), 0.8, 1)
        return method

    def repair_job(self, spots: Collection[int]) -> Job[None]:
        network, cells = self._network, map(self.board.cell, spots)
        tiles = {tile for cell in cells for tile in self._cutting.tiles_at(cell)}
        gates = {gate for tile in tiles for gate in self._cutting.gates_of(tile)}
        new = {gate for gate in gates if network.first[gate] == network.last[gate]}
        for tile in tiles:
            self._join(tile)
            yield None
        yield from network.repair_landmarks_job(gates, new)

    def in_table(self, cell: Cell) -> bool:
        return cell[0] in self._cut_rows or cell[1] in self._cut_columns

    def search_job(self, start: int, target: int) -> Job[Finding]:
        board, numbers, spots = self.board, self._gates.numbers, self._gates.spots
        out, back = self._legs_from(start), self._legs_to(target)
        exits = {gate: weight for gate, (weight, _) in out.items()}
        entries = {numbers[at]: weight for at, weight in back.cost_so_far.items() if numbers[at]}
        inside = back.cost_so_far.get(start, inf)
        weight, gates, touched = yield from self._search.crossing_job(
            exits, entries, target, inside
        )

        def runs() -> list[Run]:
            way = [start, *out[gates[0]][1]] if gates else [start]
            for gate, following in pairwise(gates):
                walk = self._cutting.walker(self._network.tag(gate, following))
                way += walk(way[-1], following)[1]
            return ways.through(board, way + back.way_to(way[-1])[-2::-1])

        legs = chain(*(way for _, way in out.values()), back.cost_so_far)
        return Finding(weight, runs, chain(legs, map(spots.__getitem__, touched)))

    def _join(self, tile: int) -> None:
        inside = self._cutting.solve(tile)
        for gate in self._cutting.gates_of(tile):
            self._network.set_edges(gate, tile, *inside.get(gate, ([], [])))

    def _legs_from(self, start: int) -> dict[int, tuple[float, list[int]]]:
        """The weight and the spots of the way to each gate that can be the first."""
        if gate := self._gates.numbers[start]:
            return {gate: (0.0, [])}
        [tile] = self._cutting.tiles_at(self.board.cell(start))
        walk, costs = self._cutting.walker(tile), self.board.costs
        legs = {
            gate: walk(start, gate)
            for gate in self._cutting.gates_of(tile)
            if costs[self._gates.spots[gate]]
        }
        return {gate: leg for gate, leg in legs.items() if leg[0] < inf}

    def _legs_to(self, target: int) -> SearchTree:
        """Dijkstra's algorithm backwards, as far as the gates. Arrows cannot help here: with
        terrain, the best way to a cell need not be the best way back."""
        costs, numbers = self.board.costs, self._gates.numbers
        cuts, passes = self.board.movement.walls_beside, self.board.passes
        steps = [(step, *rest) for step, rest in self.board.steps.items()]
        tree = SearchTree({target: 0.0})
        cost_to_go, frontier = tree.cost_so_far, [] if numbers[target] else [(0.0, target)]
        while frontier:
            so_far, spot = heappop(frontier)
            if so_far > cost_to_go[spot]:
                continue
            cost = costs[spot]
            for step, weight, side, other_side in steps:
                before = spot + step
                if before in cost_to_go and cost_to_go[before] <= so_far + weight * cost:
                    continue
                if costs[before] and (
                    (costs[spot + side] and costs[spot + other_side])
                    or (cuts and passes(spot + side, spot + other_side))
                ):
                    cost_to_go[before] = further = so_far + weight * cost
                    tree.came_from[before] = spot
                    if not numbers[before]:
                        heappush(frontier, (further, before))
        return tree
