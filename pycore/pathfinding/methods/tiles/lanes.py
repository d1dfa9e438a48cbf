"""The shortest ways inside one tile to all of its gates at once.

Each cell has one big integer with a lane of 32 or 64 bits for each gate, so a few integer
operations relax a step for every gate together: a min-plus product, done by the machine's adder.
From its top, a lane holds a guard bit, the weight, a bit for "meets no other gate", and the first
step. Taking the minimum thus prefers a way past another gate, which needs no edge of its own.
"""

from functools import lru_cache
from itertools import compress
from struct import Struct
from typing import NamedTuple

from pycore.pathfinding.board import DIAGONAL, STRAIGHT, Board, ByteLayer
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.movement import Movement

_WEIGHT, DIRECT = 1 << 4, 1 << 3
# A convergent of √2 that fits into 32 bits, and is exact inside the largest tile up to this cost.
_MAX_NARROW_COST = 9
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
def crossings(tile: Grid, gates: tuple[int, ...], movement: Movement) -> Crossings:
    """`gates` are places in `tile.costs`. Tiles of open ground repeat, hence the cache."""
    board = Board(tile, movement)
    is_narrow = max(tile.costs) <= _MAX_NARROW_COST and movement.diagonal_cost != 1
    bits, code, weight = (32, "I", _narrow_weight) if is_narrow else (64, "Q", _wide_weight)
    rows = (board.spot((row, 0)) for row in range(tile.height))
    spots = [spot for first in rows for spot in range(first, first + tile.width)]
    lanes = _relax(board, [spots[place] for place in gates], bits)
    layout = Struct(f"<{len(gates)}{code}")
    packed = [lanes[spot].to_bytes(layout.size, "little") for spot in spots]
    arrows = b"".join(packed)[:: bits // 8].translate(_STEP_BITS)
    edges = []
    for gate, place in enumerate(gates):
        needed = bytearray(arrows[place * len(gates) : (place + 1) * len(gates)]).translate(
            _DIRECT_BIT
        )
        needed[gate] = False
        edges.append((needed, [*map(weight, compress(layout.unpack(packed[place]), needed))]))
    return Crossings(edges, arrows)


def _wide_weight(lane: int) -> float:
    return float(lane // _WEIGHT)


@lru_cache(maxsize=16_384)
def _narrow_weight(lane: int) -> float:
    """A lane's weight as the board's. Its remainder tells how many diagonals went into it."""
    narrow = lane // _WEIGHT
    diagonals = narrow * _PER_DIAGONAL % _STRAIGHT
    return (narrow - diagonals * _DIAGONAL) // _STRAIGHT * STRAIGHT + diagonals * DIAGONAL


def _relax(board: Board, gates: list[int], bits: int) -> list[int]:
    """Sweep down and up the tile in turn, passing on whatever has changed, until nothing does."""
    costs, guard, far = board.costs, 1 << bits - 1, 1 << bits - 2
    ones = sum(1 << bits * lane for lane in range(len(gates)))
    guards = ones * guard
    lanes = [ones * far] * len(costs)
    passes_on = [ones * (guard - DIRECT)] * len(costs)
    for lane, gate in enumerate(gates):
        lanes[gate] -= (far - DIRECT) << bits * lane
        passes_on[gate] = ones * (guard - _WEIGHT) + (DIRECT << bits * lane)
    sweeps = [(_visits(board, sign, ones, bits), [ones * far] * len(costs)) for sign in (1, -1)]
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
                        lanes[spot + back] -= gain & (better - (better >> (bits - 1)))
    return lanes


def _visits(
    board: Board, sign: int, ones: int, bits: int
) -> list[tuple[int, list[tuple[int, int]]]]:
    """A sweep's spots, each with the steps that it undoes there and the guard less their weight."""
    free, costs = ByteLayer.nonzero(board.costs), board.costs
    open_steps = 0  # a bit for each
    steps: list[tuple[int, int, int]] = []
    for number, (step, (weight, side, other_side)) in enumerate(board.steps.items()):
        if step * sign < 0:
            one, other = free.at(-side), free.at(-other_side)
            passable = (one & other, one | other, free.bits)[board.movement.walls_beside]
            open_steps |= (free.bits & free.at(-step) & passable) << len(steps)
            narrow = _STRAIGHT if weight == STRAIGHT else _DIAGONAL
            steps.append((-step, _WEIGHT * (narrow if bits == 32 else int(weight)), number))
    kinds = [*zip(costs, open_steps.to_bytes(len(costs), "little"), strict=True)]
    steps_of = {
        (cost, allowed): [
            (back, ones * ((1 << bits - 1) - cost * weight - number))
            for bit, (back, weight, number) in enumerate(steps)
            if allowed >> bit & 1
        ]
        for cost, allowed in set(kinds)
    }
    return [(spot, steps_of[kind]) for spot, kind in enumerate(kinds) if kind[1]][::sign]
