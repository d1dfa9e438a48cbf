"""Fits outlines onto one card, as large as they will go.

The symbols swell like balloons in a jar. Where two touch, or one touches the rim, they are pushed
apart, turned and squeezed a little. The swelling dies down, and last each symbol takes exactly the
room that is left to it, so that nothing overlaps however the pushing went.

Pushing magnifies any difference in the last digit. So that a seed gives the same card everywhere,
only operations with exactly defined results are used: + - * /, `sqrt` and `fsum`.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from pycore.dice import Dice
from pycore.dobble.printing.outline import DIRECTIONS, STEPS, Outline, area, turned
from pycore.drawing import Point

_HALF_TURN = STEPS // 2
# The rim of a round card is a polygon, whose corners must not stick out of the circle.
_INSCRIBED = 0.9978

# Found by trial. Sizes are relative to the wanted ones, which would fill `_FILL` of the room.
_FILL = 0.72
_START = 0.6
_LARGEST = 1.1
_LONGEST = 0.9  # of the room's radius
_LONG = 0.95  # the reach of a shape with an area of 1; a square has 0.71
_STUNTED = 0.7
_SQUEEZED_OUT = 0.3
_SPARSE = 0.94
_BARE = 0.55  # of the room
_SWELLING = 0.11
_SQUEEZE = 0.2
_TWIST_TO_TURN = 0.004
_ROUNDS = 48
_ROUNDS_BETWEEN_SURVEYS = 8
_STARTING_POINTS = 6
_RETRIES = 2
_SYMBOLS_TO_RETRY = 24


class Place(NamedTuple):
    """Where an outline goes, in the card's units and from its centre. `turn` counts steps."""

    x: float
    y: float
    scale: float
    turn: int


@dataclass(frozen=True)
class Room:
    """The circle or square that symbols may fill, and the gap to keep between them."""

    radius: float
    square: bool
    gap: float
    upright: bool

    @property
    def area(self) -> float:
        return (4 if self.square else math.pi) * self.radius * self.radius

    @property
    def wall(self) -> float:
        return self.radius if self.square else self.radius * _INSCRIBED

    @property
    def wall_step(self) -> int:
        """A wall faces every so many directions."""
        return STEPS // 4 if self.square else 1


def arrange(
    outlines: Sequence[Outline], sizes: Sequence[float], room: Room, dice: Dice
) -> list[Place]:
    """A place for each outline, with the roots of their areas about in proportion to `sizes`."""

    def attempt(fill: float, grain: int | None = None) -> list[_Body]:
        bodies = _scattered(outlines, sizes, fill, grain, room, dice)
        _shake(bodies, room)
        return bodies

    fill, best = _FILL, attempt(_FILL)
    # Few symbols jam more often, and cost less to try again.
    for _ in range(max(_RETRIES, _SYMBOLS_TO_RETRY // len(sizes))):
        if _merit(best) < 1:
            best = max(best, attempt(fill), key=_merit)
    # Long shapes jam where they lie across each other. Side by side they are duller, but larger.
    for _ in range(_RETRIES):
        if _covered(best) < _BARE * room.area:
            best = max(best, attempt(fill, grain=dice.below(STEPS)), key=_merit)
    # Many long shapes on a small card can squeeze one out altogether.
    while min(body.size / body.wanted for body in best) < _SQUEEZED_OUT:
        fill *= 0.8
        best = attempt(fill)
    return [Place(body.x, body.y, body.size * body.unit, body.turn) for body in best]


class _Body:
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
        self.size = min(self.size + rate * self.wanted * lag * lag, self.wanted * _LARGEST)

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

    def extents(self, step: int) -> list[float]:
        """How far it gets from the card's centre, in every so many directions."""
        x, y, size = self.x, self.y, self.size
        sides = zip(DIRECTIONS[::step], self.reach[::step], strict=True)
        return [x * dx + y * dy + size * reach for (dx, dy), reach in sides]

    def gaps(self, other: "_Body") -> list[float]:
        """The gap to another, in each direction. They are as far apart as the widest one."""
        x, y, size, other_size = other.x - self.x, other.y - self.y, self.size, other.size
        sides = zip(DIRECTIONS, self.reach, turned(other.reach, _HALF_TURN), strict=True)
        return [x * dx + y * dy - size * own - other_size * its for (dx, dy), own, its in sides]

    def is_near(self, other: "_Body", gap: float) -> bool:
        """Whether the two could touch if this one were as large as it may be."""
        x, y = other.x - self.x, other.y - self.y
        span = self.wanted * _LARGEST * self.longest + other.size * other.longest + gap
        return x * x + y * y < span * span


class _Contact:
    """Two neighbours, and the direction of their widest gap, which drifts only slowly."""

    def __init__(self, one: _Body, other: _Body) -> None:
        self.one, self.other = one, other
        gaps = one.gaps(other)
        self.direction = gaps.index(max(gaps))

    def push_apart(self, wanted_gap: float) -> None:
        one, other, last = self.one, self.other, self.direction
        x, y, widest = other.x - one.x, other.y - one.y, -math.inf
        for direction in (last, (last - 1) % STEPS, (last + 1) % STEPS):
            dx, dy = DIRECTIONS[direction]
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
) -> list[_Body]:
    """Each symbol starts at the loneliest of a few random points. Long ones keep to a `grain`."""

    def loneliness(point: Point) -> float:
        steps = ((point[0] - body.x, point[1] - body.y) for body in bodies)
        return min((x * x + y * y for x, y in steps), default=0)

    scale = math.sqrt(fill * room.area / math.fsum(size * size for size in sizes))
    bodies: list[_Body] = []
    for outline, size in zip(outlines, sizes, strict=True):
        longest = max(outline) / math.sqrt(area(outline))
        wanted = min(size * scale, _LONGEST * room.radius / longest)
        points = _random_points(room.radius - wanted / 2, room.square, dice)
        turn = 0 if room.upright else dice.below(STEPS)
        may_turn = not room.upright
        if may_turn and grain is not None and longest > _LONG:
            either_way = turn // _HALF_TURN * _HALF_TURN
            turn, may_turn = (grain - outline.index(min(outline)) + either_way) % STEPS, False
        bodies.append(_Body(outline, wanted, max(points, key=loneliness), turn, may_turn))
    return bodies


def _random_points(radius: float, square: bool, dice: Dice) -> Iterator[Point]:
    found = 0
    while found < _STARTING_POINTS:
        x, y = dice.uniform(-1, 1), dice.uniform(-1, 1)
        if square or x * x + y * y < 1:
            found += 1
            yield x * radius, y * radius


def _shake(bodies: list[_Body], room: Room) -> None:
    wall, step = room.wall, room.wall_step
    for done in range(_ROUNDS):
        if done % _ROUNDS_BETWEEN_SURVEYS == 0:
            pairs = combinations(bodies, 2)
            contacts = [
                _Contact(one, other) for one, other in pairs if one.is_near(other, room.gap)
            ]
        heat = 1 - done / _ROUNDS
        for body in bodies:
            body.swell(_SWELLING * heat * heat)
            if done < _ROUNDS - _ROUNDS_BETWEEN_SURVEYS:
                body.untwist()
        for contact in contacts:
            contact.push_apart(room.gap)
        for body in bodies:
            extents = body.extents(step)
            if (farthest := max(extents)) > wall:
                body.give_way(extents.index(farthest) * step, farthest - wall)
    for body in bodies:
        body.size = min(_size_limits(body, bodies, room))


def _size_limits(body: _Body, bodies: list[_Body], room: Room) -> Iterator[float]:
    yield body.wanted * _LARGEST
    wall, step = room.wall, room.wall_step
    for extent, reach in zip(body.extents(step), body.reach[::step], strict=True):
        yield body.size + (wall - extent) / reach
    for other in bodies:
        if other is not body and body.is_near(other, room.gap):
            sides = zip(body.gaps(other), body.reach, strict=True)
            yield body.size + max((gap - room.gap) / reach for gap, reach in sides)


def _covered(bodies: list[_Body]) -> float:
    return math.fsum(body.size * body.size for body in bodies)


def _merit(bodies: list[_Body]) -> float:
    """1 or more if the card is well filled, and no symbol has fallen far behind."""
    wanted = math.fsum(body.wanted * body.wanted for body in bodies)
    least = min(body.size / body.wanted for body in bodies)
    return min(_covered(bodies) / wanted / _SPARSE, least / _STUNTED)
