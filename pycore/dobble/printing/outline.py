"""The room that a picture takes: how far it reaches from its centre in each of 48 directions.

That describes its convex hull. Turning it by one step shifts the list by one place, and two
pictures are apart if, in some direction, their reaches leave a gap.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias, TypeVar

from pycore.drawing import Point

T = TypeVar("T")

Outline: TypeAlias = tuple[int, ...]

# The length of a picture's longer side, in the units of its outline.
SPAN = 256
STEPS = 48
STEP_DEGREES = 360 / STEPS
# Rounded, because the last digit of a cosine differs between machines and a layout must not.
DIRECTIONS = tuple(
    (round(math.cos(angle), 9), round(math.sin(angle), 9))
    for angle in (math.tau * step / STEPS for step in range(STEPS))
)
_BEZIER_ARM = 0.5523


def around(points: Iterable[Point]) -> Outline:
    """The outline of some points, and of the centre.

    >>> around([(5, 2), (-4, -3)])[:: STEPS // 4]
    (5, 2, 4, 3)
    """
    points = sorted(set(points))
    points = _half_hull(points) + _half_hull(points[::-1])
    return tuple(
        max(1, math.ceil(max(x * dx + y * dy for x, y in points))) for dx, dy in DIRECTIONS
    )


def _half_hull(points: list[Point]) -> list[Point]:
    """Andrew's monotone chain. Few points are left to measure in all directions."""
    hull: list[Point] = []
    for x, y in points:
        while len(hull) > 1:
            (ax, ay), (bx, by) = hull[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            hull.pop()
        hull.append((x, y))
    return hull


def disc(radius: int) -> Outline:
    return (radius,) * STEPS


def turned(outline: tuple[T, ...], steps: int) -> tuple[T, ...]:
    return outline[-steps:] + outline[:-steps]


@lru_cache(2048)
def corners(outline: Outline) -> list[Point]:
    """The polygon that an outline stands for."""
    sides = list(zip(DIRECTIONS, outline, strict=True))
    while True:
        points = meeting_points(sides)
        # A reach that was rounded up can miss the polygon, and then its side runs backwards.
        touching = [
            ((dx, dy), reach)
            for ((dx, dy), reach), ((ax, ay), (bx, by)) in zip(
                sides, pairwise([points[-1], *points]), strict=True
            )
            if dx * (by - ay) - dy * (bx - ax) > -1e-3
        ]
        if len(touching) == len(sides):
            return points
        sides = touching


def meeting_points(sides: Sequence[tuple[Point, float]]) -> list[Point]:
    """Where each side, given by its direction and distance from the centre, meets the next."""
    return [
        ((near * by - far * ay) / (sine := ax * by - ay * bx), (far * ax - near * bx) / sine)
        for ((ax, ay), near), ((bx, by), far) in pairwise([*sides, sides[0]])
    ]


def area(outline: Outline) -> float:
    return polygon_area(corners(outline))


def polygon_area(points: Sequence[Point]) -> float:
    sides = pairwise([*points, points[0]])
    return math.fsum(ax * by - ay * bx for (ax, ay), (bx, by) in sides) / 2


def fitting_scale(points: Sequence[Point], walls: Mapping[int, float]) -> float:
    """The largest factor that keeps the points inside walls, which are distances by direction."""
    sides = ((DIRECTIONS[way], wall) for way, wall in walls.items())
    return 1 / max((x * dx + y * dy) / wall for (dx, dy), wall in sides for x, y in points)


def ring(x: float, y: float, radius: float) -> str:
    """A circle as path data. It is made of four Bézier curves, because PDF has no arcs."""
    path = f"M{x + radius:g} {y:g}"
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        quarter = (1, _BEZIER_ARM), (_BEZIER_ARM, 1), (0, 1)
        points = (
            (x + radius * (a * dx - b * dy), y + radius * (a * dy + b * dx)) for a, b in quarter
        )
        path += "C" + " ".join(f"{across:g} {down:g}" for across, down in points)
    return path + "z"
