"""The cells that a shape blocks. A point is (x, y), measured in cells."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, floor, pi, sin
from typing import NamedTuple, TypeAlias

from pycore.errors import bad_input
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import Bounds, Layer, Run, TileKind
from pycore.pathfinding.grid import Cell

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = Sequence[Point]

MAX_STEPS = 20_000_000  # cells covered, and tests of an edge against a row or a column

_STEPS_FOR_A_CORNER = 20
_CORNERS_IN_A_QUARTER = 16


def rectangle(width: float, height: float) -> Outline:
    return (0, 0), (width, 0), (width, height), (0, height)


def rounded(width: float, height: float, across: float, down: float) -> Outline:
    """A rectangle whose corners are quarters of an ellipse with these radii."""
    centres = rectangle(width - 2 * across, height - 2 * down)
    return [
        (x + across * (1 - cos(angle)), y + down * (1 - sin(angle)))
        for quarter, (x, y) in enumerate(centres)
        for step in range(_CORNERS_IN_A_QUARTER + 1)
        for angle in [(quarter + step / _CORNERS_IN_A_QUARTER) * pi / 2]
    ]


def middle(outline: Outline) -> Cell:
    """The cell in the middle of its bounds."""
    xs, ys = zip(*outline, strict=True)
    return floor((min(ys) + max(ys)) / 2), floor((min(xs) + max(xs)) / 2)


class Thing(NamedTuple):
    """An object on a map. One of its `labels` may say that it is the start or the target."""

    tile: TileKind
    outlines: Sequence[Outline]
    cell: Cell
    labels: Sequence[str]


class Shapes:
    """Those of one map, which share a limit on the work that they make."""

    def __init__(self, box: Bounds) -> None:
        self.box = box
        self.start: Cell | None = None
        self.target: Cell | None = None
        self._rows = range(box.top, box.top + box.height)
        self._columns = range(box.left, box.left + box.width)
        self._steps = 0

    def layer(self, path: tuple[str, ...], things: Sequence[Thing]) -> Layer:
        starts = [each.cell for each in things if any(map(names.is_start, each.labels))]
        targets = [each.cell for each in things if any(map(names.is_target, each.labels))]
        self.start = self.start or next(iter(starts), None)
        self.target = self.target or next(iter(targets), None)
        tiles = dict(enumerate(dict.fromkeys(thing.tile for thing in things), 1))
        ids = {tile: number for number, tile in tiles.items()}
        drawn = [(self.admit(one), ids[each.tile]) for each in things for one in each.outlines]

        def runs() -> Iterator[Run]:
            for outline, tile in drawn:
                yield from self.runs(outline, tile)

        return Layer(path, runs, tiles.__getitem__, has_objects=True, has_start=bool(starts))

    def admit(self, outline: Outline) -> Outline:
        xs, ys = zip(*outline, strict=True)
        height = len(_centres(min(ys), max(ys), self._rows))
        width = len(_centres(min(xs), max(xs), self._columns))
        self._steps += height * width + len(outline) * (height + width + _STEPS_FOR_A_CORNER)
        if self._steps > MAX_STEPS:
            raise bad_input("This map has too many objects, or too large ones.")
        return outline

    def runs(self, outline: Outline, tile: int) -> Iterator[Run]:
        """The cells whose centre it covers.

        Where it passes between two centres it takes one of them, so that a thin wall has no gap.
        """
        covered = False
        for row, first, last in _crossings(outline, self._rows):
            columns = _centres(first, last, self._columns)
            if columns:
                covered = True
                yield row, columns.start, [tile] * len(columns)
        thin = {
            *_between(outline, self._rows),
            *(cell[::-1] for cell in _between([point[::-1] for point in outline], self._columns)),
        }
        for row, column in thin if thin or covered else [middle(outline)]:
            if row in self._rows and column in self._columns:
                yield row, column, [tile]


def _centres(first: float, last: float, within: range) -> range:
    return range(max(ceil(first - 0.5), within.start), min(ceil(last - 0.5), within.stop))


def _crossings(outline: Outline, rows: range) -> Iterator[tuple[int, float, float]]:
    """Where the line through each row's centres enters the shape, and where it leaves."""
    edges = list(pairwise([*outline, outline[0]]))
    ys = [y for _, y in outline]
    for row in _centres(min(ys), max(ys), rows):
        y = row + 0.5
        xs = sorted(
            x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y) != (y1 <= y)
        )
        for first, last in zip(xs[::2], xs[1::2], strict=True):
            yield row, first, last


def _between(outline: Outline, rows: range) -> Iterator[Cell]:
    for row, first, last in _crossings(outline, rows):
        if first < last and ceil(first - 0.5) == ceil(last - 0.5):
            yield row, floor((first + last) / 2)
