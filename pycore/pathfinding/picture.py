"""A map and a route as shapes, for the page and for SVG files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from pycore.drawing import (
    Bitmap,
    Colour,
    Figure,
    Group,
    Point,
    Shape,
    Text,
    circle,
    rectangle,
)
from pycore.pathfinding.grid import MAX_COST, Cell, Grid, Tile
from pycore.pathfinding.route import Route, turns

START, TABLE, TARGET = LEG_COLOURS = "--blue", "--accent", "--plum"
# By cost. They are translucent, so that they suit a light floor and a dark one.
_ALPHAS = (min(4 + 22 * cost, 216 + cost // 8) for cost in range(2, MAX_COST + 1))
TERRAIN = (None, None, *(f"#b9772a{alpha:02x}" for alpha in _ALPHAS))
# From this many pixels to a cell, walls are blocks and cells are ruled.
CLOSE_UP = 12

# From this many, terrain shows its cost in digits.
_LEGIBLE = 26
# Digits as strokes in a box of 4×6, since a map has too many to paint each as a text.
_DIGITS = {
    0: "m2 0a2 3 0 0 0 0 6a2 3 0 0 0 0-6",
    1: "m.8 1.4l1.8-1.4v6",
    2: "m0 1.5a2 1.6 0 1 1 3.4 1.2l-3.4 3.3h4",
    3: "m.2 .7a1.8 1.45 0 1 1 1.6 2.2a2 1.55 0 1 1-1.8 2.3",
    4: "m3 6v-6l-3.2 4.2h4.4",
    5: "m3.6 0h-3l-.4 2.9a2.1 1.85 0 1 1 0 2.4",
    6: "m3 0q-3 1.2-3 4a2 2 0 0 0 4 0a2 2 0 0 0-4 0",
    7: "m0 0h4l-2.6 6",
    8: "m2 2.7a1.7 1.35 0 0 0 0-2.7a1.7 1.35 0 0 0 0 2.7a2 1.65 0 0 0 0 3.3a2 1.65 0 0 0 0-3.3",
    9: "m1 6q3-1.2 3-4a2 2 0 0 0-4 0a2 2 0 0 0 4 0",
}
_WALLS = re.compile(rb"\0+")


class Placement(NamedTuple):
    """Where a map lies in a picture: its top left corner, and the side of a cell."""

    x: float
    y: float
    side: float

    def middle(self, cell: Cell) -> Point:
        return self.x + (cell[1] + 0.5) * self.side, self.y + (cell[0] + 0.5) * self.side

    def cell_at(self, x: float, y: float) -> Cell:
        return floor((y - self.y) / self.side), floor((x - self.x) / self.side)

    def of(self, shapes: Iterable[Shape]) -> Group:
        """Places shapes that are measured in cells."""
        return Group(list(shapes), x=self.x, y=self.y, scale=self.side)

    @property
    def pen(self) -> float:
        """The width of a path, in cells."""
        return max(3, min(9, self.side / 5)) / self.side

    @property
    def token(self) -> float:
        """The radius of the start and the target."""
        return max(10, min(20, self.side * 0.42))


def whole(grid: Grid) -> Tile:
    return Tile(0, 0, grid.height - 1, grid.width - 1)


def area(tile: Tile, radius: float = 0) -> str:
    top, left, bottom, right = tile
    return rectangle(left, top, right - left + 1, bottom - top + 1, radius)


def ground(grid: Grid, place: Placement, part: Tile, marks: Sequence[Shape] = ()) -> Group:
    """Floor and walls of at least `part`, and between the two any `marks`, measured in cells."""
    rim = Figure(area(whole(grid), 0.25), stroke="--paths-rule", width=3 / place.side)
    if place.side >= CLOSE_UP:
        below, above = _close_up(grid, part, place.side >= _LEGIBLE)
        return place.of([*below, rim, *marks, *above])
    cells = Bitmap(0, 0, 1, grid.width, grid.costs, ("--paths-wall", *TERRAIN[1:]))
    return place.of([Figure(area(whole(grid)), fill="--paths-floor"), rim, cells, *marks])


@lru_cache(8)
def _close_up(grid: Grid, part: Tile, legible: bool) -> tuple[list[Shape], list[Shape]]:
    top, left, bottom, right = part
    piece = grid.crop(part)
    rules = [f"M{left} {row}H{right + 1}" for row in range(top + 1, bottom + 1)]
    rules += (f"M{column} {top}V{bottom + 1}" for column in range(left + 1, right + 1))
    below: list[Shape] = [Figure(area(part, 0.25), fill="--paths-floor")]
    if piece.has_terrain:
        below.append(Bitmap(left, top, 1, piece.width, piece.costs, TERRAIN))
    below.append(Figure("".join(rules), stroke="--paths-rule", width=0.03))
    if piece.has_terrain and legible:
        below.append(Group([_costs(piece)], x=left, y=top, scale=1 / 26))
    sides, tops = _blocks(piece)
    walls = [Figure(sides, fill="--paths-wall-side"), Figure(tops, fill="--paths-wall")]
    return below, [Group(walls, x=left, y=top)]


def _costs(grid: Grid) -> Figure:
    """The cost in the corner of each cell that has terrain, 26 units to a cell."""
    outline = "".join(
        f"M{26 * column + 3 + 6 * place} {26 * row + 3}{_DIGITS[int(digit)]}"
        for row, costs in enumerate(grid.rows())
        for column, cost in enumerate(costs)
        if cost > 1
        for place, digit in enumerate(str(cost))
    )
    return Figure(outline, stroke="--ink", opacity=0.75)


def _blocks(grid: Grid) -> tuple[str, str]:
    """Walls and their lit tops. Rounded bars along both axes join into rounded blocks."""
    bars = [
        (run.start(), row, len(run[0]), 1)
        for row, costs in enumerate(grid.rows())
        for run in _WALLS.finditer(costs)
    ]
    bars += (
        (column, run.start(), 1, len(run[0]))
        for column in range(grid.width)
        for run in _WALLS.finditer(grid.costs[column :: grid.width])
        if len(run[0]) > 1
    )
    sides, tops = (
        "".join(f"M{x} {y}{_bar(width, height - front)}" for x, y, width, height in bars)
        for front in (0, 0.14)
    )
    return sides, tops


@lru_cache(512)
def _bar(width: float, height: float) -> str:
    return "m" + rectangle(0, 0, width, height, 0.22)[1:]


def seams(grid: Grid, place: Placement) -> Group:
    """Stitches along the rows and the columns that tiles share."""
    rows, columns = grid.lines()
    return stitches(grid, rows[1:-1], columns[1:-1], place)


def stitches(grid: Grid, rows: Iterable[int], columns: Iterable[int], place: Placement) -> Group:
    outline = "".join(f"M.5 {row}.5H{grid.width - 0.5}" for row in rows)
    outline += "".join(f"M{column}.5 .5V{grid.height - 0.5}" for column in columns)
    pixel = 1 / place.side
    if place.side < CLOSE_UP:
        return place.of([Figure(outline, stroke="--paths-stitch", width=pixel, opacity=0.25)])
    band = Figure(outline, stroke="--gold", width=0.5, opacity=0.22)
    thread = Figure(outline, stroke="--paths-stitch", width=1.5 * pixel, dash=(0.2, 0.2))
    return place.of([band, thread])


@lru_cache(16)
def through(cells: tuple[Cell, ...]) -> str:
    """A path's outline, measured in cells."""
    return "M" + "L".join(f"{column}.5 {row}.5" for row, column in turns(cells))


def trail(cells: Sequence[Cell], place: Placement, colour: Colour = TABLE) -> Group:
    """A path: dotted in the start's colour, dashed in the target's, else solid."""
    pen, outline = place.pen, through(tuple(cells))
    dash = {START: (0, 1.6 * pen), TARGET: (1.4 * pen, 1.8 * pen)}.get(colour, ())
    return place.of(
        [
            Figure(outline, stroke="--surface", width=1.7 * pen),
            Figure(outline, stroke=colour, width=pen, dash=dash),
        ]
    )


def legs(route: Route, place: Placement) -> Iterator[Shape]:
    """The three legs, with a stud where the table begins and one where it ends."""
    for leg, colour in zip(route.legs, LEG_COLOURS, strict=True):
        yield trail(leg.cells, place, colour)
    table, pen = route.legs[1].cells, place.pen * place.side
    studs = "".join(circle(*place.middle(cell), 1.1 * pen) for cell in {table[0], table[-1]})
    yield Figure(studs, fill="--surface", stroke=TABLE, width=0.55 * pen)


def token(end: int, cell: Cell, place: Placement, opacity: float = 1) -> Group:
    """The round start (end 0) or the square target (end 1)."""
    radius = place.token
    square = rectangle(-0.93 * radius, -0.93 * radius, 1.86 * radius, 1.86 * radius, radius / 2.5)
    outline, colour = (square, TARGET) if end else (circle(0, 0, radius), START)
    x, y = place.middle(cell)
    face = Figure(outline, fill=colour, stroke="--surface", width=2, lift=4 * (opacity == 1))
    letter = Text(0, 1, "ST"[end], size=round(1.15 * radius), fill="--surface", weight=900)
    return Group([face, letter], x=x, y=y, opacity=opacity)
