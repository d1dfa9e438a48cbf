"""Corners: the quickest method on a map without terrain.

The start leg and the target leg go to corners in sight. Hub labels join the two, or, on a map
whose labels would take too long to prepare, a search of the graph of corners.
"""

from abc import abstractmethod
from contextlib import suppress
from functools import partial
from heapq import heappop, heappush
from itertools import chain, pairwise
from math import inf
from typing import TypeAlias

from pycore.errors import InputError
from pycore.jobs import Job, stage
from pycore.language import tr
from pycore.pathfinding import ways
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.corners.contraction import Budget, OverBudgetError
from pycore.pathfinding.corners.hubs import Trails, labelling
from pycore.pathfinding.corners.sight import Sight, Survey, surveying
from pycore.pathfinding.corners.turns import HEADINGS, Spokes
from pycore.pathfinding.grid import WALL, Cell, Grid
from pycore.pathfinding.method import Finding, Method
from pycore.pathfinding.network import Network, NetworkSearch

# The budget for the hierarchy, in units of about one turn of an inner loop.
_WORK_PER_OPEN_CELL = 64
_WORK_FOR_ANY_MAP = 1_000_000
_LANDMARKS = 4

# The way from an end of a query to a corner: a lower bound on any whole way that takes it, the end
# (0 or 1), its weight, the key of the corner's label, and the tags of its links.
_Leg: TypeAlias = tuple[float, int, float, int, tuple[int, ...]]


class Corners(Method):
    NAME = "corners"

    def __init__(self, grid: Grid, board: Board, survey: Survey, *tables: object) -> None:
        super().__init__(grid, board, survey, *tables)
        self._survey, self._sight = survey, Sight(board, survey)

    @classmethod
    def preparing(cls, grid: Grid, board: Board) -> Job[Method]:
        if grid.has_terrain:
            raise InputError(tr("Corners work only on a map without terrain costs; choose tiles."))
        survey = yield from stage(surveying(board), 0, 0.1)
        work = _WORK_FOR_ANY_MAP + _WORK_PER_OPEN_CELL * (len(grid.costs) - grid.costs.count(WALL))
        with suppress(OverBudgetError):
            tables = yield from stage(labelling(board, survey, Budget(work)), 0.1, 1)
            return LabelledCorners(grid, board, survey, *tables)
        network = yield from stage(_linking(board, survey), 0.1, 0.5)
        yield from stage(network.place_landmarks(_LANDMARKS), 0.5, 1)
        return SearchedCorners(grid, board, survey, network)

    def repairing(self, grid: Grid, cells: set[Cell]) -> Job[None]:
        yield from ()

    def in_table(self, cell: Cell) -> bool:
        return bool(self._survey.numbers[self.board.spot(cell)])

    def search(self, start: int, target: int) -> Job[Finding]:
        """Try the beeline with its one bend either way round, which settles many short queries."""
        elbow = self.board.elbow(start, target)
        for _ in elbow:
            if (weight := self.board.weigh(start, elbow)) < inf:
                return Finding(weight, elbow.copy, (start, target))
            elbow = elbow[::-1]
        return (yield from self._search_round_corners(start, target))

    @abstractmethod
    def _search_round_corners(self, start: int, target: int) -> Job[Finding]: ...


class LabelledCorners(Corners):
    PARTS = Survey, Spokes, Spokes, Trails

    def __init__(
        self,
        grid: Grid,
        board: Board,
        survey: Survey,
        labels: Spokes,
        links: Spokes,
        trails: Trails,
    ) -> None:
        super().__init__(grid, board, survey, labels, links, trails)
        self._labels, self._links, self._trails = labels, links, trails

    def _search_round_corners(self, start: int, target: int) -> Job[Finding]:
        """Read the labels of both ends' legs, the most promising first, until none can win."""
        yield from ()
        labels, spots = self._labels, self._survey.spots
        first, last, hubs, weights = labels.first, labels.last, labels.ends, labels.weights
        legs: list[_Leg] = []
        out, out_via = self._look(0, start, target, legs)
        back, back_via = self._look(1, target, start, legs)
        best, top = inf, 0
        for hub in out.keys() & back.keys():
            if out[hub] + back[hub] < best:
                best, top = out[hub] + back[hub], hub
        sides = (out, out_via, back), (back, back_via, out)
        for bound, end, weight, key, tags in sorted(legs):
            if bound >= best:
                break
            mine, via, theirs = sides[end]
            for entry in range(first[key], last[key]):
                hub, total = hubs[entry], weight + weights[entry]
                if hub not in mine or total < mine[hub]:
                    mine[hub] = total
                    via[hub] = tags
                    if hub in theirs and total + theirs[hub] < best:
                        best, top = total + theirs[hub], hub

        def runs() -> list[Run]:
            way = self._climb(start, out_via.get(top, (top,)), top)
            descent = ways.backwards(self._climb(target, back_via.get(top, (top,)), top))
            ways.join(self.board, way, spots[top], descent)
            return way

        return Finding(best, runs, map(spots.__getitem__, chain(out, back)))

    def _look(
        self, end: int, spot: int, goal: int, legs: list[_Leg]
    ) -> tuple[dict[int, float], dict[int, tuple[int, ...]]]:
        """Add an end's legs. Return the weight to each corner that is in sight or at the end of
        links that must be followed, and for the latter the tags of the way."""
        spots, beeline, links = self._survey.spots, self.board.beeline, self._links
        has_label, has_links = self._labels.last, links.last
        weights = {}
        frontier: list[tuple[float, int, tuple[int, ...]]] = []
        for corner, weight, heading in self._sight.corners_from(spot):
            weights[corner] = weight
            key = corner * HEADINGS + heading
            if has_label[key]:
                legs.append((weight + beeline(spots[corner], goal), end, weight, key, (corner,)))
            if has_links[key]:
                heappush(frontier, (weight, key, (corner,)))
        via = {}
        while frontier:
            weight, key, tags = heappop(frontier)
            if weight > weights[corner := key // HEADINGS]:
                continue
            if corner in via and has_label[key]:
                legs.append((weight + beeline(spots[corner], goal), end, weight, key, tags))
            for link in range(links.first[key], links.last[key]):
                tip, total = links.ends[link], weight + links.weights[link]
                if tip not in weights or total < weights[tip]:
                    trail, heading = divmod(links.tags[link], HEADINGS)
                    weights[tip], via[tip] = total, (*tags, -trail or tip)
                    heappush(frontier, (total, tip * HEADINGS + heading, via[tip]))
        return weights, via

    def _climb(self, spot: int, tags: tuple[int, ...], hub: int) -> list[Run]:
        """The way from a spot along the links of a leg, and on by the labels to a hub."""
        board, spots, labels, trails = self.board, self._survey.spots, self._labels, self._trails
        corner, *waiting = tags
        way = board.elbow(spot, spots[corner])
        while corner != hub:
            if waiting:
                tag = waiting.pop(0)
            else:
                tag = labels.tags[labels.ends.index(hub, labels.bounds[corner])]
            spot = spots[corner]
            if tag > 0:
                corner, link = tag, board.elbow(spot, spots[tag])
            else:
                corner, link = trails.ends[-tag], trails.runs(-tag)
            ways.join(board, way, spot, link)
        return way


class SearchedCorners(Corners):
    PARTS = Survey, Network

    def __init__(self, grid: Grid, board: Board, survey: Survey, network: Network) -> None:
        super().__init__(grid, board, survey, network)
        self._search = NetworkSearch(network, board, survey.spots)

    def _search_round_corners(self, start: int, target: int) -> Job[Finding]:
        spots = self._survey.spots
        exits, entries = (
            {corner: weight for corner, weight, _ in self._sight.corners_from(spot)}
            for spot in (start, target)
        )
        weight, corners, touched = yield from self._search.crossing(exits, entries, target)
        way = [*map(spots.__getitem__, corners), target]
        return Finding(weight, partial(self._along, start, way), map(spots.__getitem__, touched))

    def _along(self, start: int, spots: list[int]) -> list[Run]:
        """The way from a start along spots of which each sees the next."""
        way = self.board.elbow(start, spots[0])
        for spot, following in pairwise(spots):
            ways.join(self.board, way, spot, self.board.elbow(spot, following))
        return way


def _linking(board: Board, survey: Survey) -> Job[Network]:
    sight, network = Sight(board, survey), Network.of_size(len(survey.spots))
    for corner in range(1, len(survey.spots)):
        network.set_edges(corner, sight.corners_from(survey.spots[corner]))
        if not corner % 512:
            yield corner / len(survey.spots)
    return network
