"""The field and the units as shapes, measured in cells."""

from itertools import product
from math import atan2, ceil, cos, sin

from pycore.drawing import Bitmap, Figure, Group, Shape
from pycore.pathfinding.grid import Tile
from pycore.pathfinding.movement import COMPASS
from pycore.pathfinding.picture import TERRAIN, area, whole
from web.views.paths.crowd.flow import LEVELS, Flow
from web.views.paths.crowd.units import Crowd

_ENTRY_SECONDS = 0.12  # for each of a new unit's smaller sizes
_ENTRY_SIZES = 0.4, 0.7
# Red, green, blue and alpha from near to far, as in crowd.css. They suit a light and a dark floor.
_RAMP = (255, 105, 85, 175), (205, 95, 175, 125), (110, 120, 230, 90), (60, 170, 220, 55)
_LEVELS_IN_A_BAND = 4


def _heat_colour(level: int) -> str:
    """Every other band is paler, so that lines of equal distance show."""
    stop, share = divmod(level / LEVELS * (len(_RAMP) - 1), 1)
    near, far = _RAMP[int(stop) : int(stop) + 2]
    *colour, alpha = (a + (b - a) * share for a, b in zip(near, far, strict=True))
    alpha *= 0.84 if level // _LEVELS_IN_A_BAND % 2 else 1
    return "#" + bytes(map(round, (*colour, alpha))).hex()


_HEAT = (None, *map(_heat_colour, range(LEVELS)))


def heat(flow: Flow) -> Shape:
    reach, grid = flow.reach, flow.scene.grid
    squares = Bitmap(0, 0, reach.block, reach.columns, reach.values, _HEAT)
    if reach.block > 1:  # The last squares may stick out.
        return Group([squares], clip=area(whole(grid)))
    terrain = Bitmap(0, 0, 1, grid.width, grid.costs, TERRAIN)  # which the heat would hide
    return Group([squares, terrain]) if grid.has_terrain else squares


def arrows(flow: Flow, part: Tile, side: float, gap: float) -> Shape:
    """The next step from cells in `part` that are at least `gap` pixels apart."""
    stride, grid, step_from = ceil(gap / side), flow.scene.grid, flow.field.step
    glyphs = {step: _arrow(atan2(*step), min(0.24 * stride, 9 / side)) for step in COMPASS}
    rows, columns = (
        range(first + (stride // 2 - first) % stride, last + 1, stride)
        for first, last in ((part.top, part.bottom), (part.left, part.right))
    )
    outline = "".join(
        f"M{column}.5 {row}.5{glyphs.get((ahead[0] - row, ahead[1] - column), '')}"
        for row, column in product(rows, columns)
        if grid.costs[row * grid.width + column] and (ahead := step_from((row, column)))
    )
    # Lines of under one pixel are much quicker to paint.
    return Figure(outline, stroke="--plum", width=(1.5 if side > gap else 0.99) / side)


def _arrow(angle: float, reach: float) -> str:
    x, y = reach * cos(angle), reach * sin(angle)
    barb, other = (0.6 * (x + y), 0.6 * (y - x)), (0.6 * (x - y), 0.6 * (y + x))
    return (
        f"m{-x:.2f} {-y:.2f}l{2 * x:.2f} {2 * y:.2f}m{-barb[0]:.2f} {-barb[1]:.2f}"
        f"l{barb[0]:.2f} {barb[1]:.2f}l{-other[0]:.2f} {-other[1]:.2f}"
    )


def dots(crowd: Crowd, side: float) -> Shape:
    """Units that are cut off are hollow. Places are whole numbers, which are quick to write."""
    time, scale = crowd.time, 8 * side
    grown = time - len(_ENTRY_SIZES) * _ENTRY_SECONDS
    *entering, walking, waiting = groups = [list[str]() for _ in range(len(_ENTRY_SIZES) + 2)]
    for unit in crowd.units:
        group = waiting if unit.cut_off else walking
        if unit.entered > grown:
            group = groups[int((time - unit.entered) / _ENTRY_SECONDS)]
        x, y = (unit.x + unit.across * time) * scale, (unit.y + unit.down * time) * scale
        group.append(f"M{int(x)} {int(y)}h1")
    width = 8 * min(12, 4 + side / 12, 3 + side / 3)
    strokes = [
        *((group, "--ink", size) for group, size in zip(entering, _ENTRY_SIZES, strict=True)),
        (walking, "--ink", 1),
        (waiting, "--bad", 1.3),
        (waiting, "--surface", 0.6),
    ]
    figures = [
        Figure("".join(group), stroke=colour, width=size * width)
        for group, colour, size in strokes
        if group
    ]
    return Group(figures, scale=1 / scale)
