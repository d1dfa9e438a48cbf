"""A contraction hierarchy over the corners (Geisberger, Sanders, Schultes and Delling, 2008).

Corners leave the graph one by one, the least important first, and shortcuts keep the distances
among the rest. Every shortest way then climbs to its most important corner and descends again.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from pycore.budget import Budget
from pycore.jobs import Job
from pycore.pathfinding.methods.corners.turns import REVERSE, Turns

# Weight, heading on leaving, heading on arriving, and the corner that a shortcut skips or 0.
Link: TypeAlias = tuple[float, int, int, int]
Graph: TypeAlias = list[dict[int, Link]]

_CROWDING = 8  # how much a shortcut for each link counts against one level of the hierarchy
_TOLERANCE = 2.5  # by how many levels a corner may leave too early, rather than queue again


def contract_job(graph: Graph, turns: Sequence[Turns], budget: Budget) -> Job[list[int]]:
    """The corners by rising importance. Each keeps only its links to more important ones."""
    levels = [0] * len(graph)
    queue = [(0.0, corner) for corner in range(len(graph))]
    order: list[int] = []
    while queue:
        _, corner = heappop(queue)
        links = graph[corner]
        if budget.spend(8 + len(links) ** 2):
            yield len(order) / len(graph)
        shortcuts = _shortcuts(graph, corner, turns[corner])
        importance = _CROWDING * len(shortcuts) / (len(links) + 1) + levels[corner]
        if queue and importance > queue[0][0] + _TOLERANCE:
            heappush(queue, (importance, corner))
            continue
        for one, other, weight, leaving, arriving in shortcuts:
            graph[one][other] = weight, leaving, arriving, corner
            graph[other][one] = weight, arriving ^ REVERSE, leaving ^ REVERSE, corner
        for neighbour in links:
            del graph[neighbour][corner]
            levels[neighbour] = max(levels[neighbour], levels[corner] + 1)
        order.append(corner)
    return order


def _shortcuts(graph: Graph, corner: int, turns: Turns) -> list[tuple[int, int, float, int, int]]:
    """The taut ways through a corner that no other way of one or two links can replace."""
    links = list(graph[corner].items())
    needed = []
    for place, (one, (weight, leaving, arriving, _)) in enumerate(links):
        from_one, onward = graph[one], turns[leaving ^ REVERSE]
        for other, (more, going_on, ending, _) in links[:place]:
            if going_on not in onward:
                continue
            from_other, total = graph[other], weight + more
            if other in from_one and from_one[other][0] <= total:
                continue
            for witness in from_one:
                if (
                    witness in from_other
                    and from_one[witness][0] + from_other[witness][0] <= total
                    and witness != corner
                ):
                    break
            else:
                needed.append((one, other, total, arriving ^ REVERSE, ending))
    return needed
