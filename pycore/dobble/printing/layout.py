"""Fits outlines onto one card, as large as they will go.

The symbols start small and swell. Where two touch, or one touches a wall, they are pushed
apart, turned and squeezed a little. The swelling slows down, and last each symbol takes exactly the
room that is left to it, so that nothing overlaps however the pushing went.

Pushing magnifies any difference in the last digit. So that a seed gives the same card everywhere,
only operations with exactly defined results are used: + - * /, `sqrt` and `fsum`.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple, TypeAlias

from pycore.dice import Dice
from pycore.dobble.printing.outline import DIRECTIONS, STEPS, Outline, area, turned
from pycore.dobble.printing.shapes import CardShape
from pycore.drawing import Point

_Walls: TypeAlias = list[tuple[int, float, float, float]]  # direction, its x and y, and distance

_HALF_TURN = STEPS // 2
_STEPS_PER_RADIAN = STEPS / math.tau
_AROUND = [
    [(way % STEPS, *DIRECTIONS[way % STEPS]) for way in (middle, middle - 1, middle + 1)]
    for middle in range(STEPS)
]

# Found by trial. Sizes are relative to the wanted ones, which would take the shape's `fill`.
_START = 0.6
_MAX_SIZE = 1.1
_MAX_REACH = 0.9  # of the room's radius
_LONG = 0.95  # the reach of a shape with an area of 1; a square has 0.71
_TOO_SMALL = 0.7
_SQUEEZED_OUT = 0.3
_SPARSE = 0.94
_BARE = 0.55  # of the room
_SWELLING = 0.11
_SQUEEZE = 0.2
_TWIST_TO_TURN = 0.004
_ROUNDS = 48
_ROUNDS_PER_CONTACTS = 8
_STARTING_POINTS = 6
_RETRIES = 2
_SYMBOLS_TO_RETRY = 24


class Pose(NamedTuple):
    """Where an outline goes, in the card's units and from its centre. `turn` counts steps."""

    x: float
    y: float
    scale: float
    turn: int


@dataclass(frozen=True)
class Room:
    """The shape that symbols may fill, the gap to keep between them, and a disc to keep clear."""

    shape: CardShape
    gap: float
    upright: bool
    reserved: tuple[Point, float] | None = None  # its centre, near the edge, and its radius

    @cached_property
    def walls(self) -> dict[int, float]:
        walls = dict(self.shape.walls)
        if self.reserved:
            (x, y), radius = self.reserved
            distances = [x * dx + y * dy for dx, dy in DIRECTIONS]
            walls[distances.index(max(distances))] = max(distances) - radius - self.gap
        return walls

    def walls_near(self, x: float, y: float, reach: float) -> _Walls:
        """All that lie within `reach` of a point. Rounding may add some, which changes nothing."""
        distance, slack = math.hypot(x, y), self._nearest_wall - reach - 1e-6
        if distance <= slack:
            return []
        middle = math.atan2(y, x) * _STEPS_PER_RADIAN
        spread = math.acos(slack / distance) * _STEPS_PER_RADIAN if distance > -slack else STEPS
        return self._arcs(math.ceil(middle - spread), math.floor(middle + spread))

    @cached_property
    def _nearest_wall(self) -> float:
        return min(self.walls.values())

    @cached_property
    def _arcs(self) -> Callable[[int, int], _Walls]:
        walls = [(way, *DIRECTIONS[way], wall) for way, wall in self.walls.items()]
        return cache(
            lambda first, last: [w for w in walls if (w[0] - first) % STEPS <= last - first]
        )


def arrange(
    outlines: Sequence[Outline], sizes: Sequence[float], room: Room, dice: Dice
) -> list[Pose]:
    """A place for each outline, with the roots of their areas about in proportion to `sizes`."""

    def attempt(fill: float, grain: int | None = None) -> list[_Piece]:
        pieces = _scattered(outlines, sizes, fill, grain, room, dice)
        _shake(pieces, room)
        return pieces

    fill, best = room.shape.fill, attempt(room.shape.fill)
    # Few symbols jam more often, and cost less to try again.
    for _ in range(max(_RETRIES, _SYMBOLS_TO_RETRY // len(sizes))):
        if _merit(best) < 1:
            best = max(best, attempt(fill), key=_merit)
    # Long shapes jam where they lie across each other. Side by side they are duller, but larger.
    for _ in range(_RETRIES):
        if _covered(best) < _BARE * room.shape.area:
            best = max(best, attempt(fill, grain=dice.below(STEPS)), key=_merit)
    # Many long shapes on a small card can squeeze one out altogether.
    while min(piece.size / piece.wanted for piece in best) < _SQUEEZED_OUT:
        fill *= 0.8
        best = attempt(fill)
    return [Pose(piece.x, piece.y, piece.size * piece.unit, piece.turn) for piece in best]


class _Piece:
    """A symbol under way. `reach` is its turned outline, scaled by `unit` to an area of 1."""

    def __init__(
        self, outline: Outline, wanted: float, point: Point, turn: int, may_turn: bool
    ) -> None:
        self.unit = 1 / math.sqrt(area(outline))
        self.reach = turned(tuple(reach * self.unit for reach in outline), turn)
        self.longest = max(self.reach)
        self.wanted = wanted
        self.size = wanted * _START
        self.x, self.y = point
        self.turn, self.may_turn = turn, may_turn
        self.twist = 0.0

    def swell(self, rate: float) -> None:
        lag = self.wanted / self.size
        self.size = min(self.size + rate * self.wanted * lag * lag, self.wanted * _MAX_SIZE)

    def give_way(self, direction: int, depth: float) -> None:
        """Yield to something that presses so deep from this direction."""
        (dx, dy), reach = DIRECTIONS[direction], self.reach
        self.x -= dx * depth
        self.y -= dy * depth
        self.twist += depth * (reach[direction + 1 - STEPS] - reach[direction - 1]) / self.size
        self.size /= 1 + _SQUEEZE * depth / self.size

    def untwist(self) -> None:
        if self.may_turn and abs(self.twist) > _TWIST_TO_TURN:
            step = 1 if self.twist > 0 else -1
            self.turn = (self.turn + step) % STEPS
            self.reach = turned(self.reach, step)
            self.twist = 0.0

    def overshoots(self, walls: _Walls) -> list[float]:
        """How far it sticks out through each wall."""
        x, y, size, reach = self.x, self.y, self.size, self.reach
        return [x * dx + y * dy + size * reach[way] - wall for way, dx, dy, wall in walls]

    def gaps(self, other: "_Piece") -> list[float]:
        """The gap to another, in each direction. They are as far apart as the widest one."""
        x, y, size, other_size = other.x - self.x, other.y - self.y, self.size, other.size
        sides = zip(DIRECTIONS, self.reach, turned(other.reach, _HALF_TURN), strict=True)
        return [x * dx + y * dy - size * own - other_size * its for (dx, dy), own, its in sides]

    def is_near(self, other: "_Piece", gap: float) -> bool:
        """Whether the two could touch if this one were as large as it may be."""
        x, y = other.x - self.x, other.y - self.y
        span = self.wanted * _MAX_SIZE * self.longest + other.size * other.longest + gap
        return x * x + y * y < span * span


class _Contact:
    """Two neighbours, and the direction of their widest gap, which drifts only slowly."""

    def __init__(self, one: _Piece, other: _Piece) -> None:
        self.one, self.other = one, other
        gaps = one.gaps(other)
        self.direction = gaps.index(max(gaps))

    def push_apart(self, wanted_gap: float) -> None:
        one, other, last = self.one, self.other, self.direction
        x, y, widest = other.x - one.x, other.y - one.y, -math.inf
        for direction, dx, dy in _AROUND[last]:
            own, its = one.reach[direction], other.reach[direction - _HALF_TURN]
            gap = x * dx + y * dy - one.size * own - other.size * its
            if gap >= wanted_gap:
                return
            if gap > widest:
                widest, self.direction = gap, direction
        depth = (wanted_gap - widest) / 2
        one.give_way(self.direction, depth)
        other.give_way((self.direction + _HALF_TURN) % STEPS, depth)


def _scattered(
    outlines: Sequence[Outline],
    sizes: Sequence[float],
    fill: float,
    grain: int | None,
    room: Room,
    dice: Dice,
) -> list[_Piece]:
    """Each symbol starts at the loneliest of a few random points. Long ones keep to a `grain`."""

    def loneliness(point: Point) -> float:
        steps = ((point[0] - piece.x, point[1] - piece.y) for piece in pieces)
        return min((x * x + y * y for x, y in steps), default=0)

    scale = math.sqrt(fill * room.shape.area / math.fsum(size * size for size in sizes))
    pieces: list[_Piece] = []
    for outline, size in zip(outlines, sizes, strict=True):
        longest = max(outline) / math.sqrt(area(outline))
        wanted = min(size * scale, _MAX_REACH * room.shape.radius / longest)
        points = _random_points(room.shape, wanted / 2, dice)
        turn = 0 if room.upright else dice.below(STEPS)
        may_turn = not room.upright
        if may_turn and grain is not None and longest > _LONG:
            either_way = turn // _HALF_TURN * _HALF_TURN
            turn, may_turn = (grain - outline.index(min(outline)) + either_way) % STEPS, False
        pieces.append(_Piece(outline, wanted, max(points, key=loneliness), turn, may_turn))
    return pieces


def _random_points(shape: CardShape, margin: float, dice: Dice) -> Iterator[Point]:
    found, box = 0, shape.box.grown(-margin)
    while found < _STARTING_POINTS:
        x, y = dice.uniform(-1, 1), dice.uniform(-1, 1)
        if shape.covers(x, y):
            found += 1
            yield x * box.right, y * box.bottom


def _shake(pieces: list[_Piece], room: Room) -> None:
    for done in range(_ROUNDS):
        if done % _ROUNDS_PER_CONTACTS == 0:
            pairs = combinations(pieces, 2)
            contacts = [
                _Contact(one, other) for one, other in pairs if one.is_near(other, room.gap)
            ]
        heat = 1 - done / _ROUNDS
        for piece in pieces:
            piece.swell(_SWELLING * heat * heat)
            if done < _ROUNDS - _ROUNDS_PER_CONTACTS:
                piece.untwist()
        for contact in contacts:
            contact.push_apart(room.gap)
        for piece in pieces:
            walls = room.walls_near(piece.x, piece.y, piece.size * piece.longest)
            overshoots = piece.overshoots(walls)
            if overshoots and (farthest := max(overshoots)) > 0:
                piece.give_way(walls[overshoots.index(farthest)][0], farthest)
    for piece in pieces:
        walls = room.walls_near(piece.x, piece.y, piece.wanted * _MAX_SIZE * piece.longest)
        piece.size = min(_size_limits(piece, pieces, walls, room.gap))


def _size_limits(piece: _Piece, pieces: list[_Piece], walls: _Walls, gap: float) -> Iterator[float]:
    yield piece.wanted * _MAX_SIZE
    for overshoot, (way, *_) in zip(piece.overshoots(walls), walls, strict=True):
        yield piece.size - overshoot / piece.reach[way]
    for other in pieces:
        if other is not piece and piece.is_near(other, gap):
            sides = zip(piece.gaps(other), piece.reach, strict=True)
            yield piece.size + max((apart - gap) / reach for apart, reach in sides)


def _covered(pieces: list[_Piece]) -> float:
    return math.fsum(piece.size * piece.size for piece in pieces)


def _merit(pieces: list[_Piece]) -> float:
    """1 or more if the card is well filled, and no symbol has fallen far behind."""
    wanted = math.fsum(piece.wanted * piece.wanted for piece in pieces)
    least = min(piece.size / piece.wanted for piece in pieces)
    return min(_covered(pieces) / wanted / _SPARSE, least / _TOO_SMALL)
