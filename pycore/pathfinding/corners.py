"""Corners: the quickest method on a map without terrain.

The start leg and the target leg go to corners in sight. Hub labels join the two, or, on a map
whose labels would take too long to prepare, a search of the graph of corners.
"""

from abc import abstractmethod
from itertools import chain, pairwise
from math import inf
from typing import NamedTuple

from pycore.errors import InputError
from pycore.jobs import Job, stage
from pycore.language import tr
from pycore.pathfinding import ways
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.contraction import Budget, OverBudgetError
from pycore.pathfinding.grid import WALL, Cell, Grid
from pycore.pathfinding.hubs import Trails, labelling
from pycore.pathfinding.method import Finding, Method
from pycore.pathfinding.network import Network
from pycore.pathfinding.sight import Sight, Survey, surveying
from pycore.pathfinding.turns import HEADINGS, Spokes

# The budget for labels, in units of about one turn of an inner loop.
_WORK_PER_OPEN_CELL = 64
_WORK_FOR_ANY_MAP = 1_000_000
_LEAST_WORK_PER_CORNER = 300
_LANDMARKS = 4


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
        if work > _LEAST_WORK_PER_CORNER * len(survey.spots):
            try:
                tables = yield from stage(labelling(board, survey, Budget(work)), 0.1, 1)
                return LabelledCorners(grid, board, survey, *tables)
            except OverBudgetError:
                pass
        network = yield from stage(_linking(board, survey), 0.1, 0.5)
        yield from stage(network.place_landmarks(_LANDMARKS), 0.5, 1)
        return SearchedCorners(grid, board, survey, network)

    def repairing(self, grid: Grid, cells: set[Cell]) -> Job[None]:
        yield from ()

    def in_table(self, cell: Cell) -> bool:
        return bool(self._survey.numbers[self.board.spot(cell)])

    def search(self, start: int, target: int) -> Job[Finding]:
        elbow = self.board.elbow(start, target)
        for _ in elbow:
            if (weight := self.board.weigh(start, elbow)) < inf:
                return Finding(weight, elbow.copy, (start, target))
            elbow = elbow[::-1]
        return (yield from self._search_round_corners(start, target))

    @abstractmethod
    def _search_round_corners(self, start: int, target: int) -> Job[Finding]: ...

    def _along(self, spots: list[int]) -> list[Run]:
        """The way along spots of which each sees the next."""
        way = self.board.elbow(spots[0], spots[1])
        for spot, following in pairwise(spots[1:]):
            ways.join(self.board, way, spot, self.board.elbow(spot, following))
        return way


class _Legs(NamedTuple):
    """The corners that a spot reaches in sight or over one spur, and the labels to read there."""

    weights: dict[int, float]
    spur_from: dict[int, int]
    labels: list[tuple[int, float, int]]


class LabelledCorners(Corners):
    PARTS = Survey, Spokes, Spokes, Trails

    def __init__(
        self,
        grid: Grid,
        board: Board,
        survey: Survey,
        labels: Spokes,
        spurs: Spokes,
        trails: Trails,
    ) -> None:
        super().__init__(grid, board, survey, labels, spurs, trails)
        self._labels, self._spurs, self._trails = labels, spurs, trails

    def _search_round_corners(self, start: int, target: int) -> Job[Finding]:
        yield from ()
        labels, spots = self._labels, self._survey.spots
        first, last, hubs, weights = labels.first, labels.last, labels.ends, labels.weights
        out, back = self._legs(start), self._legs(target)
        to_hub, first_corner = out.weights, {}
        for corner, weight, key in out.labels:
            for entry in range(first[key], last[key]):
                hub = hubs[entry]
                if hub not in to_hub or weight + weights[entry] < to_hub[hub]:
                    to_hub[hub] = weight + weights[entry]
                    first_corner[hub] = corner
        best, top, last_corner = inf, 0, 0
        for hub in to_hub.keys() & back.weights.keys():
            if (total := to_hub[hub] + back.weights[hub]) < best:
                best, top, last_corner = total, hub, hub
        for corner, weight, key in back.labels:
            for entry in range(first[key], last[key]):
                hub = hubs[entry]
                if hub in to_hub and (total := to_hub[hub] + weights[entry] + weight) < best:
                    best, top, last_corner = total, hub, corner

        def runs() -> list[Run]:
            way = self._climb(start, out, first_corner.get(top, top), top)
            descent = ways.backwards(self._climb(target, back, last_corner, top))
            ways.join(self.board, way, spots[top], descent)
            return way

        return Finding(best, runs, map(spots.__getitem__, chain(to_hub, back.weights)))

    def _legs(self, spot: int) -> _Legs:
        spurs, has_labels, has_spurs = self._spurs, self._labels.last, self._spurs.last
        weights, spur_from, labels = legs = _Legs({}, {}, [])
        spurred = []
        for corner, weight, heading in self._sight.corners_from(spot):
            weights[corner] = weight
            key = corner * HEADINGS + heading
            if has_labels[key]:
                labels.append((corner, weight, key))
            if has_spurs[key]:
                spurred.append((corner, weight, key))
        for corner, weight, key in spurred:
            for spur in range(spurs.first[key], spurs.last[key]):
                end, total = spurs.ends[spur], weight + spurs.weights[spur]
                if end not in weights or total < weights[end]:
                    weights[end], spur_from[end] = total, corner
                    labels.append((end, total, end * HEADINGS + spurs.tags[spur]))
        return legs

    def _climb(self, spot: int, legs: _Legs, corner: int, hub: int) -> list[Run]:
        """The way from a spot over the leg to a corner, and by that corner's label to a hub."""
        board, spots, labels, trails = self.board, self._survey.spots, self._labels, self._trails
        if corner in legs.spur_from:
            way = self._along([spot, spots[legs.spur_from[corner]], spots[corner]])
        else:
            way = board.elbow(spot, spots[corner])
        while corner != hub:
            spot, tag = spots[corner], labels.tags[labels.ends.index(hub, labels.bounds[corner])]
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
        self._network = network

    def _search_round_corners(self, start: int, target: int) -> Job[Finding]:
        spots, beeline = self._survey.spots, self.board.beeline
        exits, entries = (
            {corner: weight for corner, weight, _ in self._sight.corners_from(spot)}
            for spot in (start, target)
        )
        weight, corners, touched = yield from self._network.search(
            exits, entries, inf, lambda corner: beeline(spots[corner], target)
        )
        way = [start, *map(spots.__getitem__, corners), target]
        return Finding(weight, lambda: self._along(way), map(spots.__getitem__, touched))


def _linking(board: Board, survey: Survey) -> Job[Network]:
    sight, network = Sight(board, survey), Network.of_size(len(survey.spots))
    for corner in range(1, len(survey.spots)):
        network.set_edges(corner, sight.corners_from(survey.spots[corner]))
        if not corner % 512:
            yield corner / len(survey.spots)
    return network
