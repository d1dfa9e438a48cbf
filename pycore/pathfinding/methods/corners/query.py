"""A query by hub labels: both ends climb from the corners in sight until they share a hub.

end      the start or the target; the two are searched alike
dist     the least weight so far from one end to each corner; `other_dist` is from the other end
label    a corner's list of hubs, which are more important corners, with the weight to each
spur     a link that a way can only begin with, and which is therefore in no label
leg      a way from an end to a corner whose label and spurs have not been read yet
beeline  the weight of a way if there were no walls, so a lower bound
"""

from array import array
from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import TypeAlias

from pycore.pathfinding import ways
from pycore.pathfinding.board import STRAIGHT, Board, ByteLayer, Run
from pycore.pathfinding.grid import MAX_SIDE
from pycore.pathfinding.methods.base import Finding
from pycore.pathfinding.methods.corners.hubs import Tables
from pycore.pathfinding.methods.corners.sight import Sight, Sighting, Survey
from pycore.pathfinding.methods.corners.turns import HEADINGS, Spokes

_START, _TARGET = 0, 1

# A corner in sight, then any links that were followed from it.
_Links: TypeAlias = tuple[int, ...]
# A way from an end to a corner that leads on: a lower bound on any whole way that takes it, the
# end, its weight, the key of the corner's spokes, and its links.
_Leg: TypeAlias = tuple[float, int, float, int, _Links]


class HubQuery:
    """For each end and corner, `_dist` has the best way so far, and `_via` the leg that it
    begins with, or nothing if the corner is in sight. Lists that are wiped after each query are
    quicker than new dictionaries."""

    def __init__(self, board: Board, survey: Survey, sight: Sight, tables: Tables) -> None:
        self._board, self._spots, self._sight = board, survey.spots, sight
        self._labels, self._spurs, self._trails = tables.labels, tables.spurs, tables.trails
        self._labelled = tables.labelled.corners
        # For each key, whether it has a label or spurs.
        either = (
            ByteLayer.of(self._labels.last.tobytes()).bits
            | ByteLayer.of(self._spurs.last.tobytes()).bits
        )
        self._leads_on = array("i", either.to_bytes(4 * len(self._labels.last), "little"))
        self._dist = [[inf] * len(survey.spots) for _ in (_START, _TARGET)]
        self._via: list[list[_Links]] = [[()] * len(survey.spots) for _ in (_START, _TARGET)]
        self._reached: list[int] = []
        self._legs: list[_Leg] = []
        self._best, self._hub, self._goals = inf, 0, (0, 0)

    def find(self, start: int, target: int) -> Finding:
        """Look ahead from both ends first. Each step backwards makes a way at least two cells
        longer than the beeline, so the best way by then limits the look behind."""
        out, back = self._dist
        for corner in self._reached:
            out[corner] = back[corner] = inf
        self._best, self._goals, self._reached, self._legs = inf, (target, start), [], []
        look = self._sight.corners_from
        forwards, sideways, backwards = self._sight.facing(start, target)
        self._see(_START, look(start, forwards + sideways))
        self._see(_TARGET, look(target, backwards + sideways))
        self._climb()
        detour = self._best - self._board.beeline(start, target)
        if horizon := int(min(detour / (2 * STRAIGHT), MAX_SIDE)):
            self._see(_START, look(start, backwards, horizon))
            self._see(_TARGET, look(target, forwards, horizon))
            self._climb()
        hub = self._hub
        legs = self._via[_START][hub], self._via[_TARGET][hub]
        runs = partial(self._runs, start, target, hub, *legs)
        return Finding(self._best, runs, self._touched(self._reached))

    def _see(self, end: int, sightings: list[Sighting]) -> None:
        leads_on, reached = self._leads_on, self._reached
        dist, via, other_dist = self._dist[end], self._via[end], self._dist[1 - end]
        spots, beeline, goal = self._spots, self._board.beeline, self._goals[end]
        for corner, weight, heading in sightings:
            dist[corner] = weight
            via[corner] = ()
            reached.append(corner)
            if weight + other_dist[corner] < self._best:
                self._best, self._hub = weight + other_dist[corner], corner
            key = corner * HEADINGS + heading
            if leads_on[key] and (bound := weight + beeline(spots[corner], goal)) < self._best:
                heappush(self._legs, (bound, end, weight, key, (corner,)))

    def _climb(self) -> None:
        """Go on from the legs, the most promising first, until none can win."""
        labels, legs, reached = self._labels, self._legs, self._reached
        while legs and legs[0][0] < self._best:
            _, end, weight, key, links = heappop(legs)
            dist, via, other_dist = self._dist[end], self._via[end], self._dist[1 - end]
            if weight > dist[corner := key // HEADINGS]:
                continue
            if self._spurs.last[key]:
                self._follow(self._spurs, end, weight, key, links)
            if not self._labelled[corner]:
                self._follow(labels, end, weight, key, links)
                continue
            low, high = labels.first[key], labels.last[key]
            # A keyword argument would make this call to `zip` several times slower.
            for hub, further in zip(labels.ends[low:high], labels.weights[low:high]):  # noqa: B905
                if (total := weight + further) < dist[hub]:
                    dist[hub] = total
                    via[hub] = links
                    reached.append(hub)
                    if total + other_dist[hub] < self._best:
                        self._best, self._hub = total + other_dist[hub], hub

    def _follow(self, spokes: Spokes, end: int, weight: float, key: int, links: _Links) -> None:
        dist, via, other_dist = self._dist[end], self._via[end], self._dist[1 - end]
        for spoke in range(spokes.first[key], spokes.last[key]):
            if (total := weight + spokes.weights[spoke]) < dist[tip := spokes.ends[spoke]]:
                link, heading = divmod(spokes.tags[spoke], HEADINGS)
                dist[tip], via[tip] = total, (*links, link or tip)
                self._reached.append(tip)
                if total + other_dist[tip] < self._best:
                    self._best, self._hub = total + other_dist[tip], tip
                bound = total + self._board.beeline(self._spots[tip], self._goals[end])
                heappush(self._legs, (bound, end, total, tip * HEADINGS + heading, via[tip]))

    def _touched(self, corners: list[int]) -> Iterator[int]:
        yield from map(self._spots.__getitem__, dict.fromkeys(corners))

    def _runs(self, start: int, target: int, hub: int, out: _Links, back: _Links) -> list[Run]:
        way, descent = self._ascent(start, out, hub), self._ascent(target, back, hub)
        ways.join(self._board, way, self._spots[hub], ways.backwards(descent))
        return way

    def _ascent(self, spot: int, links: _Links, hub: int) -> list[Run]:
        """The way from a spot along the links of a leg, and on by the labels to a hub."""
        board, spots, labels, trails = self._board, self._spots, self._labels, self._trails
        corner, *waiting = links or (hub,)
        way = board.elbow(spot, spots[corner])
        while corner != hub:
            if waiting:
                link = waiting.pop(0)
            else:
                link = labels.tags[labels.ends.index(hub, labels.starts[corner])] // HEADINGS
            spot = spots[corner]
            if link > 0:
                corner, runs = link, board.elbow(spot, spots[link])
            else:
                corner, runs = trails.ends[-link], trails.runs(-link)
            ways.join(board, way, spot, runs)
        return way
