"""Where the points and lines of a plane go in a picture. They keep the plane's numbers."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pycore.dobble.plane import Plane, projective_plane
from pycore.drawing import Colour, Figure, Point, Size, Spot, circle, line
from web.views.dobble.geometry.picks import Pick

PICK_COLOURS = ("--accent", "--teal")
FINGER = 44  # pixels across

_SAMPLES = 10


@dataclass(frozen=True)
class Diagram:
    """`step` is the distance between neighbouring points."""

    size: Size
    step: float
    points: dict[int, Point]
    curves: dict[int, Sequence[Point]]

    def stroke(
        self, lines: Iterable[int], colour: Colour, width: float, dashed: bool = False
    ) -> Figure:
        outline = "".join(line(self.curves[number]) for number in lines)
        dash = (2 * width, 2 * width) if dashed else ()
        return Figure(outline, stroke=colour, width=width, dash=dash)

    def picked(self, lines: Sequence[int], width: float = 6) -> list[Figure]:
        """One or two lines in bold, which differ in more than colour."""
        return [
            self.stroke([number], PICK_COLOURS[place], width, dashed=bool(place))
            for place, number in enumerate(lines)
        ]

    def halo(self, point: int, radius: float) -> Figure:
        return Figure(circle(*self.points[point], radius), fill="--gold")

    def line_spots(self) -> list[Spot]:
        """A string of spots along each line. Where wide ones overlap, narrow ones decide."""
        return [
            Spot.around(Pick("line", number), *place, radius)
            for radius in (FINGER / 2, max(8, self.step / _SAMPLES))
            for number, curve in self.curves.items()
            for place in curve
        ]

    def point_spots(self, radius: float) -> list[Spot]:
        return [Spot.around(Pick("point", n), *place, radius) for n, place in self.points.items()]


def finite_part(order: int) -> Plane:
    """The affine plane in the numbers of the projective one, whose line at infinity is emptied."""
    return tuple(tuple(p for p in points if p > order) for points in projective_plane(order))


@lru_cache(8)
def grid_diagram(order: int, room: Size, horizon: bool, infinity: bool) -> Diagram:
    """Points in a square. With a `horizon`, room is left around it for those at `infinity`."""
    # In halves of the grid's width:
    far, border = (2.1, 1.15) if order < 4 else (1.7, 1)
    left, right, top, bottom = (border, far, far, far / math.sqrt(2)) if horizon else (1.25,) * 4
    margin = 30 if order < 4 else 17
    half = min(
        (room.width - 2 * margin) / (left + right), (room.height - 2 * margin) / (top + bottom)
    )
    middle = margin + left * half, margin + top * half
    step = 2 * half / (order - 1)
    points = {
        order + 1 + x * order + y: (middle[0] - half + x * step, middle[1] + half - y * step)
        for x in range(order)
        for y in range(order)
    }
    angles = _directions(order) if infinity else {}
    points |= {point: _on_circle(middle, far * half, angle) for point, angle in angles.items()}
    curves: dict[int, Sequence[Point]] = {
        number: _curve([points[point] for point in (*finite, direction) if point in points])
        for number, (direction, *finite) in enumerate(projective_plane(order))
        if number
    }
    if infinity:
        lowest = round(min(angles.values()))
        curves[0] = [_on_circle(middle, far * half, angle) for angle in range(lowest, 91, 3)]
    size = Size((left + right) * half + 2 * margin, (top + bottom) * half + 2 * margin)
    return Diagram(size, step, points, curves)


@lru_cache(4)
def fano_diagram(room: Size, large_badges: bool) -> tuple[Diagram, dict[int, Point]]:
    """The triangle with its circle, and a free place on each line for a badge."""
    step = min(room.width / 4.3, room.height / 3.85)
    size = Size(4.3 * step, 3.85 * step)
    middle = size.width / 2, 2.4 * step
    corners = {
        n: _on_circle(middle, 2 * step, angle) for n, angle in {0: 90, 1: 210, 3: 330}.items()
    }
    sides = {n: _on_circle(middle, step, angle) for n, angle in {2: 150, 4: 30, 5: 270}.items()}
    points = dict(sorted({**corners, **sides, 6: middle}.items()))
    ends = {0: (0, 1), 1: (3, 0), 3: (1, 3), 2: (0, 5), 4: (1, 4), 5: (3, 2)}
    curves: dict[int, Sequence[Point]] = {
        number: [_between(points[a], points[b], part / 30) for part in range(31)]
        for number, (a, b) in ends.items()
    }
    curves[6] = [_on_circle(middle, step, angle) for angle in range(0, 361, 5)]
    on_median = 25 if large_badges else 8
    badges = {n: curves[n][9 if n in (0, 1, 3) else on_median] for n in ends} | {6: curves[6][63]}
    return Diagram(size, step, points, curves), badges


def _directions(order: int) -> dict[int, float]:
    """Upright lines meet overhead, level ones to the right, and the others fan out from there."""
    half = order // 2
    slopes = [slope if slope <= half else slope - order for slope in range(order)]
    return {
        0: 90,
        **{
            point: (45 if order < 4 else 38) * slope / half for point, slope in enumerate(slopes, 1)
        },
    }


def _on_circle(middle: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return middle[0] + radius * math.cos(angle), middle[1] - radius * math.sin(angle)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _curve(stations: list[Point]) -> list[Point]:
    """A smooth way through the stations, which turns back only at one of them."""
    xs, ys = zip(*stations, strict=True)
    return list(zip(_eased(xs), _eased(ys), strict=True))


def _eased(values: Sequence[float]) -> list[float]:
    """Samples of a monotone cubic through the values."""
    rises = [after - before for before, after in pairwise(values)]
    inner = [2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rises)]
    slopes = pairwise([rises[0], *inner, rises[-1]])
    samples = [
        start + rise * t * t * (3 - 2 * t) + t * (1 - t) * (leaving * (1 - t) - arriving * t)
        for start, rise, (leaving, arriving) in zip(values, rises, slopes, strict=False)
        for t in (sample / _SAMPLES for sample in range(_SAMPLES))
    ]
    return [*samples, values[-1]]
