"""For each spot and each step that leads to it, the steps that are worth taking next.

Two steps in a row are needless if a *detour* joins their ends more cheaply, or as cheaply with a
last step that comes earlier in `AROUND`. No spot loses its shortest way by this: of all its
shortest ways, the one with the earliest last step stays. On even ground, a step along a row
leaves only the same step again.

A set of neighbours, or of the steps to them, is a byte with a bit for each of `AROUND`.
"""

from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import combinations
from math import hypot
from typing import Self, TypeAlias

from pycore.jobs import Job
from pycore.pathfinding.board import Board, ByteLayer
from pycore.pathfinding.movement import Direction, Movement

# A step, its weight, its bit, and the onward steps of every spot after this step.
Move: TypeAlias = tuple[int, float, int, bytearray]

AROUND = (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)
BAND_ROWS = 8

_HERE = 0, 0
_BITS = {direction: 1 << place for place, direction in enumerate(AROUND)}


class Onward:
    """`allowed[spot]` is the set of all steps from a spot, and `moves[steps]` lists a set."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._steps = [down * board.stride + right for down, right in AROUND]
        self._bands: dict[int, bytearray] = {}
        self._use([bytearray(len(board.costs)) for _ in range(1 + board.moves)])

    def copy(self) -> Self:
        twin = copy(self)
        twin._bands = dict(self._bands)
        twin._use([layer.copy() for layer in self._layers])
        return twin

    def update_job(self, costs: bytearray) -> Job[None]:
        """Work out those bands of rows again in which, or beside which, a cost is new."""
        margin, size = self._board.stride + 1, BAND_ROWS * self._board.stride
        for start in range(margin, len(costs) - margin, size):
            band = costs[start - margin : start + size + margin]
            if band != self._bands.get(start):
                self._bands[start] = band
                for layer, values in zip(self._layers, self._layers_of(band), strict=True):
                    layer[start : start + len(band) - 2 * margin] = values[margin:-margin]
                yield start / len(costs)

    def _use(self, layers: list[bytearray]) -> None:
        self._layers, self.allowed = layers, layers[0]
        self.moves: list[tuple[Move, ...]] = [()]
        for step, layer in zip(self._steps, layers[1:], strict=False):
            move = step, self._board.steps[step][0], len(self.moves), layer
            self.moves += [(*moves, move) for moves in self.moves]

    def _layers_of(self, band: bytearray) -> Iterator[bytes]:
        """The allowed steps of each spot, and then its onward steps after each step."""

        def unpacked(bits: int) -> bytes:
            return bits.to_bytes(len(band) + self._board.stride + 2, "little")[: len(band)]

        costs, is_open = ByteLayer.of(band), ByteLayer.nonzero(band)
        opens = unlike = 0
        for place, step in enumerate(self._steps):
            opens |= is_open.at(step) << place
            if costs != is_open:
                unlike |= ByteLayer.nonzero(unpacked(costs.bits ^ costs.at(step))).bits << place
        allowing, *needing = _tables(self._board.movement)
        yield (steps := unpacked(opens).translate(allowing))
        allowed, alike = ByteLayer.of(steps).bits, unpacked(opens & ~unlike)
        for table in needing:
            yield unpacked(allowed & ByteLayer.of(alike.translate(table)).bits)


@cache
def _tables(movement: Movement) -> list[bytes]:
    """The steps that a set of open neighbours allows. Then, for each last step, the steps that
    are needed if a set of neighbours costs the same as the spot."""
    steps = AROUND[: movement.moves]
    allowed = [{_bits(step, *sides) for sides in _sides(movement, _HERE, step)} for step in steps]
    needless = [[set(_detours(movement, last, step)) for step in steps] for last in steps]
    return [
        _holding(allowed),
        *(bytes(255 - found for found in _holding(sets)) for sets in needless),
    ]


def _holding(choices: list[set[int]]) -> bytes:
    """For every set, a bit for each choice of which it holds one member whole."""
    table = bytearray(256)
    for place, parts in enumerate(choices):
        for bits in {bits | part for part in parts for bits in range(256)}:
            table[bits] |= 1 << place
    return bytes(table)


def _detours(movement: Movement, last: Direction, step: Direction) -> Iterator[int]:
    """For each detour, the neighbours that must cost the same as the spot between the steps."""
    steps, before = AROUND[: movement.moves], (-last[0], -last[1])
    if step == before:
        # The step back stays where the cost changes, so that no run goes on from there.
        yield _bits(before)
        return
    for middle in AROUND:
        first, second = _towards(before, middle), _towards(middle, step)
        if first not in steps or second not in (*steps, _HERE):
            continue
        one, two = hypot(*first), hypot(*second)
        rank = steps.index(second) if two else 0
        if (one + two, rank) < (hypot(*last) + hypot(*step), steps.index(step)):
            is_sure = one <= hypot(*last) and two <= hypot(*step)
            for sides in _sides(movement, before, middle):
                for more in _sides(movement, middle, step):
                    needs = _bits(middle, *sides, *more, _HERE if is_sure else before)
                    yield needs & ~_bits(step)


def _sides(movement: Movement, start: Direction, end: Direction) -> list[tuple[Direction, ...]]:
    """The choices of cells that must be open beside a step."""
    if not all(_towards(start, end)):
        return [()]
    return [*combinations([(start[0], end[1]), (end[0], start[1])], 2 - movement.walls_beside)]


def _towards(start: Direction, end: Direction) -> Direction:
    return end[0] - start[0], end[1] - start[1]


def _bits(*neighbours: Direction) -> int:
    return sum(_BITS.get(neighbour, 0) for neighbour in set(neighbours))
