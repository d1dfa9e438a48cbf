"""The corners of obstacles, and which of them a spot can see.

Without terrain a shortest way only ever has to bend at a corner: an open cell diagonally off a
wall, with both cells between them open. A spot *sees* a corner if every ordering of the beeline's
steps is free of walls and of other corners. (Uras, Koenig and Hernández, "Subgoal Graphs for
Optimal Pathfinding in Eight-Neighbor Grids", 2013.)
"""

import re
import sys
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from pycore.jobs import Job
from pycore.pathfinding.board import STRAIGHT, Board, ByteLayer
from pycore.pathfinding.grid import MAX_SIDE
from pycore.pathfinding.methods.corners.turns import HEADINGS, wall_bit
from pycore.pathfinding.movement import DIAGONALS, STRAIGHTS

Sighting: TypeAlias = tuple[int, float, int]  # a corner's number, the weight and the heading
# A step's reach, weight and heading, and each ray's step, reach and heading.
_Sweep: TypeAlias = tuple[memoryview, float, int, list[tuple[int, memoryview, int]]]


@dataclass(frozen=True)
class Survey:
    """Corners are numbered from 1; `numbers` has each spot's number or 0, `spots` the reverse.

    `reach` has for each step and spot twice the number of times that the step can be taken short of
    a wall or a corner, plus 1 if one more leads to a corner.
    """

    numbers: "array[int]"
    spots: "array[int]"
    kinds: "array[int]"
    reach: "array[int]"


def survey_job(board: Board) -> Job[Survey]:
    size = len(board.costs)
    free = ByteLayer.of(board.costs)
    corners = kinds = 0
    for down, right in DIAGONALS:
        side = down * board.stride
        found = free.bits & free.at(side) & free.at(right) & ~free.at(side + right)
        corners |= found
        kinds |= found * wall_bit((down, right))
    kind_at = kinds.to_bytes(size, "little")
    spots = array("i", [0, *(found.start() for found in re.finditer(b"[^\0]", kind_at))])
    reach = array("H")
    wide_free, wide_corners = (_widened(bits, size) for bits in (free.bits, corners))
    for number, (step, (_, side, other_side)) in enumerate(board.steps.items()):
        yield number / board.moves
        allowed = wide_free.bits & wide_free.at(2 * side) & wide_free.at(2 * other_side)
        arriving = allowed & wide_corners.at(2 * step)
        passing = allowed & wide_free.at(2 * step) & ~arriving
        reach.frombytes(
            _summed_up(2 * passing + arriving, passing, step).to_bytes(2 * size, "little")
        )
    if sys.byteorder == "big":
        reach.byteswap()
    return Survey(
        board.numbering(spots), spots, array("B", b"\0" + kind_at.replace(b"\0", b"")), reach
    )


def _widened(bits: int, size: int) -> ByteLayer:
    """A layer with two bytes for each spot, in which a step is therefore twice as long."""
    wide = bytearray(2 * size)
    wide[::2] = bits.to_bytes(size, "little")
    return ByteLayer.of(wide)


def _summed_up(values: int, passing: int, step: int) -> int:
    """Add to each spot's value those of the spots further on, up to one that is not `passing`.

    Each round doubles the stretch that has been summed.
    """
    passing *= 0xFFFF
    while passing:
        step *= 2
        values += ByteLayer(values).at(step) & passing
        passing &= ByteLayer(passing).at(step)
    return values


class Sight:
    """A sweep walks along one step, and from a slanting one looks out along the two beside it.

    With four moves, the vertical steps take the part of the slanting ones.
    """

    def __init__(self, board: Board, survey: Survey) -> None:
        self._numbers = survey.numbers
        size, view, steps = len(board.costs), memoryview(survey.reach), list(board.steps)
        reach = [view[at : at + size] for at in range(0, len(view), size)]
        sector = HEADINGS // board.moves
        self._sweeps: dict[int, _Sweep] = {}
        for at, step in enumerate(steps):
            beside = {
                (at + turn) % board.moves: at * sector + turn * sector // 2
                for turn in (-1, 1)
                if at % 2
            }
            rays = [(steps[ray], reach[ray], heading) for ray, heading in beside.items()]
            self._sweeps[step] = reach[at], board.steps[step][0], at * sector, rays
        self._stride = board.stride
        self._facing = {
            (down, right): tuple(
                [step for step, (y, x) in board.directions.items() if y * down + x * right == along]
                for along in (1, 0, -1)
            )
            for down, right in STRAIGHTS
        }

    def facing(self, spot: int, goal: int) -> tuple[list[int], ...]:
        """The steps forwards, sideways and backwards, on the axis along which a goal is further."""
        stride = self._stride
        down, right = goal // stride - spot // stride, goal % stride - spot % stride
        if abs(down) > abs(right):
            return self._facing[1 if down > 0 else -1, 0]
        return self._facing[0, 1 if right > 0 else -1]

    def corners_from(
        self, spot: int, steps: Iterable[int] = (), horizon: int = MAX_SIDE
    ) -> list[Sighting]:
        """The corners in sight: all, or those that the sweeps along `steps` find before they have
        taken more than `horizon` steps."""
        numbers, sweeps = self._numbers, self._sweeps
        seen = []
        for step in steps or sweeps:
            reach, weight, heading, rays = sweeps[step]
            count = (doubled := reach[spot]) >> 1
            if count > horizon:
                count = horizon
            elif doubled & 1:
                seen.append((numbers[spot + (count + 1) * step], (count + 1) * weight, heading))
            if not (count and rays):
                continue
            stop = spot + (count + 1) * step
            for ray, ray_reach, mixed in rays:
                # Whatever stops a ray also hides all that lies as far out on later rays.
                limit = ray_reach[spot] & ~1
                for walked, doubled in enumerate(ray_reach[spot:stop:step].tolist()):
                    if doubled < limit:
                        limit = doubled
                        if doubled & 1:
                            limit, out = doubled - 1, (doubled + 1) >> 1
                            corner = numbers[spot + walked * step + out * ray]
                            seen.append((corner, walked * weight + out * STRAIGHT, mixed))
        return seen
