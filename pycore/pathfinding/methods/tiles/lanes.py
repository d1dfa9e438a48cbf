"""The shortest ways inside one tile to all of its gates at once.

Each cell has one big integer with a 32-bit lane for each gate, so a handful of integer operations
relax a step for every gate together: a min-plus product, done by the machine's adder. From its
top, a lane holds a guard bit, the weight, a bit for "meets no other gate", and the first step.
Taking the minimum thus prefers a way past another gate, and such a way needs no edge of its own.
"""

from functools import lru_cache
from itertools import compress
from struct import Struct
from typing import NamedTuple

from pycore.pathfinding.board import DIAGONAL, STRAIGHT, Board, ByteLayer
from pycore.pathfinding.grid import Grid

_BITS = 32
_GUARD, _FAR, _WEIGHT, DIRECT = 1 << 31, 1 << 30, 1 << 4, 1 << 3
# A convergent of √2 that fits into a lane and is exact for any way inside the largest tile.
_STRAIGHT, _DIAGONAL = 2378, 3363
_PER_DIAGONAL = pow(_DIAGONAL, -1, _STRAIGHT)
_STEP_BITS = bytes(byte % _WEIGHT for byte in range(256))
_DIRECT_BIT = bytes(byte & DIRECT for byte in range(256))


class Crossings(NamedTuple):
    """`edges[i]` says for each gate whether gate i needs an edge to it, and lists their weights.

    `arrows[place * len(gates) + i]` is the number of the first step from a place to gate i, plus
    `DIRECT` if there is a way and no best one meets another gate.
    """

    edges: list[tuple[bytearray, list[float]]]
    arrows: bytes


@lru_cache(maxsize=16)
def crossings(tile: Grid, gates: tuple[int, ...], moves: int) -> Crossings:
    """`gates` are places in `tile.costs`. Tiles of open ground repeat, hence the cache."""
    board = Board(tile, moves)
    rows = (board.spot((row, 0)) for row in range(tile.height))
    spots = [spot for first in rows for spot in range(first, first + tile.width)]
    lanes = _relax(board, [spots[place] for place in gates])
    layout = Struct(f"<{len(gates)}I")
    packed = [lanes[spot].to_bytes(layout.size, "little") for spot in spots]
    arrows = b"".join(packed)[:: _BITS // 8].translate(_STEP_BITS)
    edges = []
    for gate, place in enumerate(gates):
        needed = bytearray(arrows[place * len(gates) : (place + 1) * len(gates)]).translate(
            _DIRECT_BIT
        )
        needed[gate] = False
        edges.append((needed, [*map(_weight, compress(layout.unpack(packed[place]), needed))]))
    return Crossings(edges, arrows)


@lru_cache(maxsize=16_384)
def _weight(lane: int) -> float:
    """A lane's weight as the board's. Its remainder tells how many diagonals went into it."""
    narrow = lane // _WEIGHT
    diagonals = narrow * _PER_DIAGONAL % _STRAIGHT
    return (narrow - diagonals * _DIAGONAL) // _STRAIGHT * STRAIGHT + diagonals * DIAGONAL


def _relax(board: Board, gates: list[int]) -> list[int]:
    """Sweep down and up the tile in turn, passing on whatever has changed, until nothing does."""
    costs = board.costs
    ones = sum(1 << _BITS * lane for lane in range(len(gates)))
    guards = ones * _GUARD
    lanes = [ones * _FAR] * len(costs)
    passes_on = [ones * (_GUARD - DIRECT)] * len(costs)
    for lane, gate in enumerate(gates):
        lanes[gate] -= (_FAR - DIRECT) << _BITS * lane
        passes_on[gate] = ones * (_GUARD - _WEIGHT) + (DIRECT << _BITS * lane)
    sweeps = [(_visits(board, sign, ones), [ones * _FAR] * len(costs)) for sign in (1, -1)]
    changed = True
    while changed:
        changed = False
        for visits, passed in sweeps:
            for spot, steps in visits:
                if (known := lanes[spot] & passes_on[spot]) == passed[spot]:
                    continue
                passed[spot], changed = known, True
                for back, weight in steps:
                    # The guard survives where the new way is better; those lanes take it.
                    gain = lanes[spot + back] + weight - known
                    if better := gain & guards:
                        lanes[spot + back] -= gain & (better - (better >> (_BITS - 1)))
    return lanes


def _visits(board: Board, sign: int, ones: int) -> list[tuple[int, list[tuple[int, int]]]]:
    """A sweep's spots, each with the steps that it undoes there and the guard less their weight."""
    free = ByteLayer.nonzero(board.costs)
    # A spot's kind has its cost in the upper four bits, and a bit for each open step in the lower.
    kind_bits = ByteLayer.of(board.costs).bits << 4
    steps: list[tuple[int, int, int]] = []
    for number, (step, (weight, side, other_side)) in enumerate(board.steps.items()):
        if step * sign < 0:
            allowed = free.bits & free.at(-step) & free.at(-side) & free.at(-other_side)
            kind_bits |= allowed << len(steps)
            narrow = _WEIGHT * (_STRAIGHT if weight == STRAIGHT else _DIAGONAL)
            steps.append((-step, narrow, number))
    kinds = kind_bits.to_bytes(len(board.costs), "little")
    steps_of = {
        kind: [
            (back, ones * (_GUARD - (kind >> 4) * narrow - number))
            for bit, (back, narrow, number) in enumerate(steps)
            if kind >> bit & 1
        ]
        for kind in set(kinds)
    }
    return [(spot, steps_of[kind]) for spot, kind in enumerate(kinds) if kind & 15][::sign]
