"""Which cells can reach each other.

Regions are found on stretches of open cells in a row, of which there are far fewer than cells.
Diagonals join more than four moves do only if they may go between two walls.
"""

import re
from array import array
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass

from pycore.jobs import Job
from pycore.pathfinding.board import Board
from pycore.pathfinding.live import LiveMap

_OPEN = re.compile(rb"[^\0]+")
_PAUSE_EVERY = 8192
_NEAR_SPOTS = 4096
_BINARY = b"0" + b"1" * 255
_SPOTS_PER_EDIT = 256  # An edit pays for looking at so many spots again.


@dataclass(frozen=True)
class Regions:
    """The stretches in reading order: first spot, the spot after the last, and region."""

    starts: "array[int]"
    ends: "array[int]"
    regions: "array[int]"

    def of(self, spot: int) -> int:
        """The region of an open spot."""
        return self.regions[bisect_right(self.starts, spot) - 1]

    def largest(self) -> int:
        """The region with the most cells; there must be one."""
        sizes = Counter[int]()
        for start, end, region in zip(self.starts, self.ends, self.regions, strict=True):
            sizes[region] += end - start
        return max(sizes, key=sizes.__getitem__)

    def nearest(self, board: Board, start: int, target: int) -> int:
        return self.all_nearest(board, start, target)[0]

    def all_nearest(self, board: Board, start: int, target: int) -> list[int]:
        """The spots in the region of `start` with the least straight-line distance to `target`.

        Those that would be closest to `start` on an empty map come first.
        """
        stride, region = board.stride, self.of(start)
        if board.costs[target] and self.of(target) == region:
            return [target]
        least, spots = len(board.costs) ** 2, {start}
        for distance in range(len(board.costs) // stride):
            if distance**2 > least:
                break
            for level in (target - distance * stride, target + distance * stride):
                row = level - level % stride
                for at in range(
                    bisect_right(self.starts, row), bisect_right(self.starts, row + stride)
                ):
                    if self.regions[at] == region:
                        spot = min(max(level, self.starts[at]), self.ends[at] - 1)
                        square = distance**2 + (spot - level) ** 2
                        if square < least:
                            least, spots = square, set()
                        if square == least:
                            spots.add(spot)
        return sorted(spots, key=lambda spot: (board.beeline(start, spot), spot))


def find_regions(board: Board) -> Job[Regions]:
    """Union-find, in which a stretch always points to an earlier one or to itself."""
    starts, ends, parents = array("i"), array("i"), array("i")
    above, slant = 0, board.movement.walls_beside == 2
    for stretch, found in enumerate(_OPEN.finditer(board.costs)):
        start, end = found.span()
        starts.append(start)
        ends.append(end)
        parents.append(root := stretch)
        while ends[above] <= start - board.stride - slant:
            above += 1
        touching = above
        while starts[touching] < end - board.stride + slant:
            other = touching
            while parents[other] != other:
                parents[other] = other = parents[parents[other]]
            if other < root:
                root, other = other, root
            parents[other] = root
            touching += 1
        if not (stretch + 1) % _PAUSE_EVERY:
            yield start / len(board.costs)
    for stretch, parent in enumerate(parents):
        parents[stretch] = parents[parent]
    return Regions(starts, ends, parents)


def is_shut_in(board: Board, spot: int, other: int) -> bool:
    """Whether the rows near a spot are enough to show that it cannot reach the other.

    A search would have to look at all of the other's region. Here a wave of bits spreads instead.
    """
    stride, costs = board.stride, board.costs
    rows = max(_NEAR_SPOTS // stride, 4)
    first = max(spot // stride - rows, 0) * stride
    near = costs[first : (spot // stride + rows + 1) * stride]
    free, edge = int(near.translate(_BINARY)[::-1], 2), (1 << stride) - 1
    ways_out = edge | edge << len(near) - stride
    if 0 <= other - first < len(near):
        ways_out |= 1 << other - first
    reached, slant = 1 << spot - first, board.movement.walls_beside == 2
    while not reached & ways_out:
        # A carry runs to the end of each stretch that has been reached.
        wide = reached | (free + reached) ^ free | reached << 1 | reached >> 1
        if not slant:
            wide &= free
        if (grown := (wide | wide << stride | wide >> stride) & free) == reached:
            return True
        reached = grown
    return False


class LiveRegions:
    """The regions of a map that is edited. They are found anew only if that is likely to pay."""

    def __init__(self, live: LiveMap, known: Regions | None) -> None:
        self._board, self._edits, self._known = live.board, live.watch(), known
        self._doubts = 0  # walls that were built or removed since then

    def if_current(self) -> Regions | None:
        if self._edits.before:
            costs = self._board.costs
            self._doubts += sum(not (was and costs[at]) for at, was in self._edits.take().items())
        return None if self._doubts else self._known

    def current_job(self) -> Job[Regions]:
        while not (regions := self.if_current()):
            self._known, self._doubts = None, 0
            self._known = yield from find_regions(self._board)
        return regions

    def may_be_apart(self, spot: int, other: int) -> bool:
        """A guess from the last regions, which says whether to ask the current ones."""
        known = self.if_current() or self._known
        if not (known and known.starts) or self._doubts * _SPOTS_PER_EDIT > len(self._board.costs):
            return True
        return known.of(spot) != known.of(other)
