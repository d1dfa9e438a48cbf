"""Hub labels: the table that gives the distance between any two corners without a search.

A corner's label lists the more important corners, its *hubs*, that its shortest ways climb to. Any
two labels share a hub on a shortest way between them (Abraham, Delling, Goldberg and Werneck,
2011). Labels are kept as `Spokes`, so a query reads only the few entries that are taut for it.

Labels grow faster than the map does. On a large one only the more important corners get one, and
a query climbs to those link by link.
"""

from array import array
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import NamedTuple

from pycore.budget import Budget
from pycore.jobs import Job, stage
from pycore.pathfinding import ways
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import WALL
from pycore.pathfinding.methods.corners.contraction import Graph, Link, contract_job
from pycore.pathfinding.methods.corners.sight import Sight, Survey
from pycore.pathfinding.methods.corners.turns import (
    HEADINGS,
    REVERSE,
    Bundle,
    Spokes,
    Turns,
    onward,
)

_PAUSE_EVERY = 20_000


class LabelLimits(NamedTuple):
    """In steps of about one turn of an inner loop."""

    # All the work, after which the map does without labels.
    steps: int = 1_000_000
    steps_per_open_cell: int = 64
    # The work on the labels themselves, after which the remaining corners get none.
    label_steps: int = 1_000_000
    label_steps_per_corner: int = 30
    # The least that it usually takes. This shows early that scattered walls are too much.
    expected_per_corner: int = 350
    expected_per_pair_of_links: int = 20


@dataclass(frozen=True)
class Trails:
    """The shortcuts, from 1: where each ends, and its runs from `bounds[n]` to `bounds[n + 1]`."""

    ends: "array[int]" = field(default_factory=lambda: array("i", [0]))
    bounds: "array[int]" = field(default_factory=lambda: array("i", [0, 0]))
    steps: "array[int]" = field(default_factory=lambda: array("h"))
    counts: "array[int]" = field(default_factory=lambda: array("h"))

    def add(self, end: int, runs: list[Run]) -> int:
        steps, counts = zip(*runs, strict=True)
        self.steps.extend(steps)
        self.counts.extend(counts)
        self.bounds.append(len(self.steps))
        self.ends.append(end)
        return len(self.ends) - 1

    def runs(self, trail: int) -> list[Run]:
        start, end = self.bounds[trail], self.bounds[trail + 1]
        return list(zip(self.steps[start:end], self.counts[start:end]))  # noqa: B905


@dataclass(frozen=True)
class Labelled:
    """Whether each corner has a label. The others have their links upwards in its place."""

    corners: "array[int]"


class Tables(NamedTuple):
    """A spoke's tag is its first link times `HEADINGS`, plus the heading in which that arrives.

    A link is a corner in sight, minus the number of a trail, or 0 for the spoke's own end.
    """

    labels: Spokes
    spurs: Spokes
    trails: Trails
    labelled: Labelled


def label_job(board: Board, survey: Survey, limits: LabelLimits) -> Job[Tables]:
    """Raises `OutOfBudgetError` if the map would take too long."""
    open_cells = len(board.costs) - board.costs.count(WALL)
    steps = limits.steps + limits.steps_per_open_cell * open_cells
    budget = Budget(steps, pause_every=_PAUSE_EVERY)
    size = len(survey.spots)
    budget.expect(limits.expected_per_corner * size)
    turns = [onward(board.moves, kind) for kind in survey.kinds]
    tables = Tables(
        Spokes.of_size(size), Spokes.of_size(size), Trails(), Labelled(array("B", bytes(size)))
    )
    graph = yield from stage(_links_job(board, survey, turns, tables.spurs, budget), 0, 0.25)
    budget.expect(limits.expected_per_pair_of_links * sum(len(links) ** 2 for links in graph))
    order = yield from stage(contract_job(graph, turns, budget), 0.25, 0.5)
    unpacking = _unpack_job(board, survey, graph, order, tables.trails, budget)
    shortcuts = yield from stage(unpacking, 0.5, 0.6)
    merger = _Merger(tables.labels)
    allowance = limits.label_steps + limits.label_steps_per_corner * size
    for done, corner in enumerate(reversed(order)):
        links = graph[corner]
        bundles: list[Bundle] = [
            (leaving, shortcuts[corner].get(end, end) * HEADINGS + arriving, {end: weight})
            for end, (weight, leaving, arriving, _) in links.items()
        ]
        work = 0
        if allowance > 0:
            tables.labelled.corners[corner] = True
            work = merger.fill(corner, links, bundles)
            allowance -= work
        bundles = [bundle for bundle in bundles if bundle[2]]
        tables.labels.put(corner, board.moves, survey.kinds[corner], bundles)
        if budget.spend(50 + work):
            yield 0.6 + 0.4 * done / size
    return tables


def _links_job(
    board: Board, survey: Survey, turns: list[Turns], spurs: Spokes, budget: Budget
) -> Job[Graph]:
    """The links that a way between other corners can use. The others go into `spurs`.

    A spur leaves a corner in a heading that no other link leads on to, so a way can only begin
    with it. Most links are spurs at one end or both, and the hierarchy does without them.
    """
    sight = Sight(board, survey)
    graph: Graph = [{}]
    for corner in range(1, len(turns)):
        seen = sight.corners_from(survey.spots[corner])
        live = _live_headings(turns[corner], frozenset([each[2] for each in seen]))
        links: dict[int, Link] = {}
        dead: dict[int, dict[int, float]] = {}
        for other, weight, heading in seen:
            if heading not in live:
                dead.setdefault(heading, {})[other] = weight
                if other < corner:
                    graph[other].pop(corner, None)
            elif other > corner or corner in graph[other]:
                links[other] = weight, heading, heading, 0
        graph.append(links)
        if dead:
            bundles = [(heading, heading, ends) for heading, ends in dead.items()]
            spurs.put(corner, board.moves, survey.kinds[corner], bundles)
        if budget.spend(30 + 3 * len(seen)):
            yield corner / len(turns)
    return graph


@lru_cache(maxsize=4096)
def _live_headings(turns: Turns, headings: frozenset[int]) -> set[int]:
    """Where a way can go on that has come from a corner seen in one of `headings`."""
    return set[int]().union(*[turns[heading ^ REVERSE] for heading in headings])


def _unpack_job(
    board: Board, survey: Survey, graph: Graph, order: list[int], trails: Trails, budget: Budget
) -> Job[list[dict[int, int]]]:
    """Put every shortcut into `trails`, and return each corner's links to them, by far end."""
    links: list[dict[int, int]] = [{} for _ in graph]

    def runs(corner: int, higher: int) -> list[Run]:
        if higher in links[corner]:
            return trails.runs(-links[corner][higher])
        return board.elbow(survey.spots[corner], survey.spots[higher])

    for done, corner in enumerate(order):
        for higher, (_, _, _, skipped) in graph[corner].items():
            if skipped:
                way = ways.backwards(runs(skipped, corner))
                ways.join(board, way, survey.spots[skipped], runs(skipped, higher))
                links[corner][higher] = -trails.add(higher, way)
                if budget.spend(50 + len(way)):
                    yield done / len(order)
    return links


class _Merger:
    """Makes labels, from the most important corner down."""

    def __init__(self, labels: Spokes) -> None:
        self._labels = labels
        self._above: list[tuple[tuple[int, float], ...]] = [()] * len(labels.starts)
        self._best = [inf] * len(labels.starts)

    def fill(self, corner: int, links: dict[int, Link], bundles: list[Bundle]) -> int:
        """Give each link's bundle the hubs that it is the best way to. Say how much work it was."""
        labels, above, best, work = self._labels, self._above, self._best, 0
        above[corner] = tuple([(end, link[0]) for end, link in links.items()])
        owners: dict[int, dict[int, float]] = {}
        for _, tag, spokes in bundles:
            end, weight = spokes.popitem()
            if weight < best[end]:
                best[end], owners[end] = weight, spokes
            key = end * HEADINGS + tag % HEADINGS
            low, high = labels.first[key], labels.last[key]
            work += high - low
            for hub, further in zip(labels.ends[low:high], labels.weights[low:high]):  # noqa: B905
                if weight + further < best[hub]:
                    best[hub], owners[hub] = weight + further, spokes
        # A hub that is reached as well by way of a more important one is of no use.
        for hub, spokes in owners.items():
            weight = best[hub]
            for higher, down in above[hub]:
                if best[higher] + down <= weight:
                    break
            else:
                spokes[hub] = weight
        for hub in owners:
            best[hub] = inf
        return work + 3 * len(owners)
