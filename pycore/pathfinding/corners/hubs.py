"""Hub labels: the table that gives the distance between any two corners without a search.

A corner's label lists the more important corners, its *hubs*, that its shortest ways climb to. Any
two labels share a hub on a shortest way between them (Abraham, Delling, Goldberg and Werneck,
2011). Labels are kept as `Spokes`, so a query reads only the few entries that are taut for it.

Labels grow faster than the map does. On a large one only the more important corners get one, and
a query climbs to those link by link.
"""

from array import array
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from pycore.jobs import Job, stage
from pycore.pathfinding import ways
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.corners.contraction import Budget, Graph, contract
from pycore.pathfinding.corners.sight import Sight, Survey
from pycore.pathfinding.corners.turns import (
    HEADINGS,
    REVERSE,
    Bundle,
    Spokes,
    Turns,
    bundle,
    onward,
)

# What labels usually cost at the least, which shows early that scattered walls will defeat them.
_WORK_PER_CORNER = 350
_WORK_PER_PAIR_OF_LINKS = 20
# How much work goes into labels before the remaining corners do without.
_LABEL_WORK = 1_000_000
_LABEL_WORK_PER_CORNER = 30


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


class Tables(NamedTuple):
    """A label entry's tag is its first link: a corner in sight, or minus the number of a trail.

    `links` are those that a query must follow by itself. Their tag is the trail, or 0, times
    `HEADINGS`, plus the heading in which they arrive.
    """

    labels: Spokes
    links: Spokes
    trails: Trails


def labelling(board: Board, survey: Survey, budget: Budget) -> Job[Tables]:
    budget.expect(_WORK_PER_CORNER * len(survey.spots))
    turns = [onward(board.moves, kind) for kind in survey.kinds]
    graph, to_follow = yield from stage(_links(board, survey, turns, budget), 0, 0.3)
    budget.expect(_WORK_PER_PAIR_OF_LINKS * sum(len(links) ** 2 for links in graph))
    order = yield from stage(contract(graph, turns, budget), 0.3, 0.5)
    trails = Trails()
    tags = yield from stage(_unpack(board, survey, graph, order, trails, budget), 0.5, 0.6)
    labels, allowance = _Labels(graph, turns), _LABEL_WORK + _LABEL_WORK_PER_CORNER * len(order)
    for done, corner in enumerate(reversed(order)):
        if allowance > 0:
            allowance -= (work := labels.add(corner, tags[corner]))
        else:
            work = 10
            for end, (weight, leaving, arriving, _) in graph[corner].items():
                tag = -tags[corner].get(end, 0) * HEADINGS + arriving
                to_follow[corner].append(bundle(leaving, tag, {end: weight}))
        if budget.spend(work):
            yield 0.6 + 0.3 * done / len(order)
    label_table, link_table = Spokes(), Spokes()
    for corner, kind in enumerate(survey.kinds):
        label_table.add_corner(board.moves, kind, labels.bundles[corner])
        link_table.add_corner(board.moves, kind, to_follow[corner])
        if budget.spend(50):
            yield 0.9 + 0.1 * corner / len(order)
    return Tables(label_table, link_table, trails)


def _links(
    board: Board, survey: Survey, turns: list[Turns], budget: Budget
) -> Job[tuple[Graph, list[list[Bundle]]]]:
    """The links that a way between other corners can use, and each corner's spurs.

    A spur leaves a corner in a heading that no other link leads on to, so a way can only begin
    with it. Most links are spurs at one end or both, and the hierarchy does without them.
    """
    sight = Sight(board, survey)
    graph: Graph = []
    spurs = []
    for spot, corner_turns in zip(survey.spots, turns, strict=True):
        corner = len(graph)
        seen = sight.corners_from(spot) if corner else []
        arrivals = {heading ^ REVERSE for _, _, heading in seen}
        live = set[int]().union(*[corner_turns[heading] for heading in arrivals])
        links, dead = {}, dict[int, dict[int, float]]()
        for other, weight, heading in seen:
            if heading not in live:
                dead.setdefault(heading, {})[other] = weight
                if other < corner:
                    graph[other].pop(corner, None)
            elif other > corner or corner in graph[other]:
                links[other] = weight, heading, heading, 0
        graph.append(links)
        spurs.append([bundle(heading, heading, ends) for heading, ends in dead.items()])
        if budget.spend(30 + 3 * len(seen)):
            yield corner / len(turns)
    return graph, spurs


def _unpack(
    board: Board, survey: Survey, graph: Graph, order: list[int], trails: Trails, budget: Budget
) -> Job[list[dict[int, int]]]:
    """Put every shortcut into `trails`, and return each corner's tags for them."""
    tags: list[dict[int, int]] = [{} for _ in graph]

    def runs(corner: int, higher: int) -> list[Run]:
        if higher in tags[corner]:
            return trails.runs(-tags[corner][higher])
        return board.elbow(survey.spots[corner], survey.spots[higher])

    for done, corner in enumerate(order):
        for higher, (_, _, _, skipped) in graph[corner].items():
            if skipped:
                way = ways.backwards(runs(skipped, corner))
                ways.join(board, way, survey.spots[skipped], runs(skipped, higher))
                tags[corner][higher] = -trails.add(higher, way)
                if budget.spend(50 + len(way)):
                    yield done / len(order)
    return tags


class _Labels:
    """Labels in the making, from the most important corner down."""

    def __init__(self, graph: Graph, turns: list[Turns]) -> None:
        self.bundles: list[list[Bundle]] = [[] for _ in graph]
        self._graph, self._turns = graph, turns
        self._above = [[(end, link[0]) for end, link in links.items()] for links in graph]
        self._best = [inf] * len(graph)

    def add(self, corner: int, tags: dict[int, int]) -> int:
        """Merge the labels behind a corner's links, and say how much work that was."""
        best, bundles, work = self._best, [], 0
        owners: dict[int, dict[int, float]] = {}
        for end, (weight, leaving, arriving, _) in self._graph[corner].items():
            spokes: dict[int, float] = {}
            bundles.append((leaving, tags.get(end, end), spokes))
            if weight < best[end]:
                best[end], owners[end] = weight, spokes
            for heading, _, hubs, weights in self.bundles[end]:
                if heading in self._turns[end][arriving]:
                    work += len(hubs)
                    for hub, further in zip(hubs, weights, strict=False):
                        if weight + further < best[hub]:
                            best[hub], owners[hub] = weight + further, spokes
        # A hub that is reached as well by way of a more important one is of no use.
        for hub, spokes in owners.items():
            weight = best[hub]
            for higher, down in self._above[hub]:
                if best[higher] + down <= weight:
                    break
            else:
                spokes[hub] = weight
        for hub in owners:
            best[hub] = inf
        self.bundles[corner] = [bundle(*each) for each in bundles if each[2]]
        return work + 3 * len(owners)
