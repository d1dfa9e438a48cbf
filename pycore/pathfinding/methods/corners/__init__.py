"""Corners: the quickest method on a map without terrain.

The start leg and the target leg go to corners in sight. Hub labels join the two, or, on a map
whose labels would take too long to prepare, a search of the graph of corners.
"""

from abc import abstractmethod
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

from pycore.budget import OutOfBudgetError
from pycore.errors import bad_input
from pycore.jobs import Job, stage
from pycore.pathfinding import ways
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.corners.hubs import Labelled, LabelLimits, Tables, Trails, label_job
from pycore.pathfinding.methods.corners.query import HubQuery
from pycore.pathfinding.methods.corners.sight import Sight, Survey, survey_job
from pycore.pathfinding.methods.corners.turns import Spokes
from pycore.pathfinding.methods.landmarks import Network, NetworkSearch

_USUAL_LIMITS = LabelLimits()
_LANDMARKS = 4


class Corners(Method):
    NAME = "corners"

    def __init__(self, grid: Grid, board: Board, survey: Survey, *tables: object) -> None:
        super().__init__(grid, board, survey, *tables)
        self._survey, self._sight = survey, Sight(board, survey)

    @classmethod
    def prepare_job(
        cls, grid: Grid, board: Board, limits: LabelLimits = _USUAL_LIMITS
    ) -> Job[Method]:
        if board.count_terrain():
            raise bad_input("Corners work only on a map without terrain costs; choose tiles.")
        if board.movement.walls_beside:
            raise bad_input("Corners work only if diagonals cut no corner; choose jps or tiles.")
        survey = yield from stage(survey_job(board), 0, 0.1)
        with suppress(OutOfBudgetError):
            tables = yield from stage(label_job(board, survey, limits), 0.1, 1)
            return LabelledCorners(grid, board, survey, *tables)
        network = yield from stage(_link_job(board, survey), 0.1, 0.5)
        yield from stage(network.place_landmarks_job(_LANDMARKS), 0.5, 1)
        return SearchedCorners(grid, board, survey, network)

    def in_table(self, cell: Cell) -> bool:
        return bool(self._survey.numbers[self.board.spot(cell)])

    def search_job(self, start: int, target: int) -> Job[Finding]:
        """Try the beeline with its one bend either way round, which settles many short queries."""
        elbow = self.board.elbow(start, target)
        for _ in elbow:
            if self.board.is_clear(start, elbow):
                return Finding(self.board.beeline(start, target), elbow.copy, (start, target))
            elbow = elbow[::-1]
        return (yield from self._round_corners_job(start, target))

    @abstractmethod
    def _round_corners_job(self, start: int, target: int) -> Job[Finding]: ...


class LabelledCorners(Corners):
    PARTS = Survey, Spokes, Spokes, Trails, Labelled

    def __init__(self, grid: Grid, board: Board, survey: Survey, *tables: Any) -> None:
        super().__init__(grid, board, survey, *tables)
        self._query = HubQuery(board, survey, self._sight, Tables(*tables))

    def _round_corners_job(self, start: int, target: int) -> Job[Finding]:
        yield from ()
        return self._query.find(start, target)


class SearchedCorners(Corners):
    PARTS = Survey, Network

    def __init__(self, grid: Grid, board: Board, survey: Survey, network: Network) -> None:
        super().__init__(grid, board, survey, network)
        self._search = NetworkSearch(network, board, survey.spots)

    def _round_corners_job(self, start: int, target: int) -> Job[Finding]:
        spots = self._survey.spots
        exits, entries = (
            {corner: weight for corner, weight, _ in self._sight.corners_from(spot)}
            for spot in (start, target)
        )
        weight, corners, touched = yield from self._search.crossing_job(exits, entries, target)
        way = [*map(spots.__getitem__, corners), target]
        return Finding(weight, partial(self._along, start, way), map(spots.__getitem__, touched))

    def _along(self, start: int, spots: list[int]) -> list[Run]:
        """The way from a start along spots of which each sees the next."""
        way = self.board.elbow(start, spots[0])
        for spot, following in pairwise(spots):
            ways.join(self.board, way, spot, self.board.elbow(spot, following))
        return way


def _link_job(board: Board, survey: Survey) -> Job[Network]:
    sight, network = Sight(board, survey), Network.of_size(len(survey.spots))
    for corner in range(1, len(survey.spots)):
        seen = sight.corners_from(survey.spots[corner])
        network.set_edges(corner, 0, [each[0] for each in seen], [each[1] for each in seen])
        if not corner % 512:
            yield corner / len(survey.spots)
    return network
