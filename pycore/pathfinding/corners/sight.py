"""The corners of obstacles, and which of them a spot can see.

Without terrain a shortest way only ever has to bend at a corner: an open cell diagonally off a
wall, with both cells between them open. A spot *sees* a corner if every ordering of the beeline's
steps is free of walls and of other corners. (Uras, Koenig and Hernández, "Subgoal Graphs for
Optimal Pathfinding in Eight-Neighbor Grids", 2013.)
"""

import re
from array import array
from dataclasses import dataclass
from typing import TypeAlias

from pycore.jobs import Job
from pycore.pathfinding.board import COMPASS, STRAIGHT, Board, Layer
from pycore.pathfinding.corners.turns import HEADINGS, wall_bit
from pycore.pathfinding.grid import MAX_SIDE

Sighting: TypeAlias = tuple[int, float, int]  # a corner's number, the weight and the heading

_STRETCH = re.compile(b"\1+")


@dataclass(frozen=True)
class Survey:
    """Corners are numbered from 1; `numbers` has each spot's number or 0, `spots` the reverse.

    `reach` says for each step and spot how often it can be taken short of a wall or a corner.
    """

    numbers: "array[int]"
    spots: "array[int]"
    kinds: "array[int]"
    reach: "array[int]"


def surveying(board: Board) -> Job[Survey]:
    size = len(board.costs)
    free = Layer.of(board.costs)
    corners = kinds = 0
    for down, right in COMPASS[1::2]:
        side = down * board.stride
        found = free.bits & free.at(side) & free.at(right) & ~free.at(side + right)
        corners |= found
        kinds |= found * wall_bit((down, right))
    kind_at = kinds.to_bytes(size, "little")
    spots = array("i", [0, *(found.start() for found in re.finditer(b"[^\0]", kind_at))])
    plain = Layer(free.bits & ~corners)
    reach = array("H")
    for number, (step, (_, side, other_side)) in enumerate(board.steps.items()):
        yield number / board.moves
        allowed = free.bits & plain.at(step) & free.at(side) & free.at(other_side)
        reach += _count_down(allowed.to_bytes(size, "little"), step)
    return Survey(
        board.numbering(spots), spots, array("B", b"\0" + kind_at.replace(b"\0", b"")), reach
    )


def _count_down(allowed: bytes, step: int) -> "array[int]":
    """For each spot, the number of 1s in a row from there on, in the direction of `step`."""
    counts = array("H", [0]) * len(allowed)
    ramp = array("H", range(MAX_SIDE, 0, -1))
    for line in range(abs(step)):
        origin = line if step > 0 else len(allowed) - 1 - line
        for stretch in _STRETCH.finditer(allowed[origin::step]):
            start, end = stretch.span()
            counts[origin + start * step : origin + end * step : step] = ramp[start - end :]
    return counts


class Sight:
    """A sweep walks along one step, and from a slanting one looks out along the two beside it.

    With four moves, the vertical steps take the part of the slanting ones.
    """

    def __init__(self, board: Board, survey: Survey) -> None:
        self._costs, self._numbers = board.costs, survey.numbers
        size, view, steps = len(board.costs), memoryview(survey.reach), list(board.steps)
        reach = [view[at : at + size] for at in range(0, len(view), size)]
        sector = HEADINGS // board.moves
        self._sweeps = []
        for at, step in enumerate(steps):
            beside = {
                (at + turn) % board.moves: at * sector + turn * sector // 2
                for turn in (-1, 1)
                if at % 2
            }
            rays = [(steps[ray], reach[ray], heading) for ray, heading in beside.items()]
            self._sweeps.append((step, reach[at], *board.steps[step], at * sector, rays))

    def corners_from(self, spot: int) -> list[Sighting]:
        costs, numbers = self._costs, self._numbers
        seen = []
        for step, reach, weight, side, other_side, heading, rays in self._sweeps:
            count = reach[spot]
            end = spot + count * step
            if (corner := numbers[end + step]) and costs[end + side] and costs[end + other_side]:
                seen.append((corner, (count + 1) * weight, heading))
            if not count:
                continue
            for ray, ray_reach, mixed in rays:
                # Whatever stops a ray also hides all that lies as far out on later rays.
                lengths = ray_reach[spot : end + step : step].tolist()
                limit, walked = lengths[0], 0
                for length in lengths:
                    if length < limit:
                        limit, walked = length, lengths.index(length, walked)
                        if corner := numbers[spot + walked * step + (length + 1) * ray]:
                            seen.append((corner, walked * weight + (length + 1) * STRAIGHT, mixed))
        return seen
