"""A field that is searched to its end, so that no frame has to wait for it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress
from math import ceil, inf

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.pathfinding.fields import Field, distance_rows, search_job
from pycore.pathfinding.finder import Finder, prepare
from pycore.pathfinding.grid import Cell, Grid
from web.views.paths.state.scene import Scene
from web.views.paths.stopwatch import timed_job

LEVELS = 64

# Up to this many cells, the field keeps up with a drag or a stroke, and each cell has its level.
_MAX_LIVE_CELLS = 250_000
_MAX_BLOCKS_ACROSS = 400


def is_live(scene: Scene) -> bool:
    return len(scene.grid.costs) <= _MAX_LIVE_CELLS


@dataclass(frozen=True)
class Area:
    """Some cells of a map: a byte for each square of `block`×`block` cells, 0 if it is left out."""

    grid: Grid
    block: int
    values: bytes

    @property
    def columns(self) -> int:
        return ceil(self.grid.width / self.block)

    @property
    def cells(self) -> int:
        """About how many there are."""
        return self._passed[-1] * self.block**2

    def random_cell(self, dice: Dice) -> Cell | None:
        if not self.cells:
            return None
        row = bisect_right(self._passed, dice.below(self._passed[-1]))
        values = self.values[row * self.columns : (row + 1) * self.columns]
        column = dice.choice([*compress(range(self.columns), values)])
        return _first_open(self.grid, row * self.block, column * self.block, self.block)

    @cached_property
    def _passed(self) -> list[int]:
        """How many squares there are up to the end of each row."""
        columns, starts = self.columns, range(0, len(self.values), self.columns)
        return [*accumulate(columns - self.values.count(0, at, at + columns) for at in starts)]


@dataclass(frozen=True)
class Flow:
    """`reach` has the cells with a way to the target, by distance from level 1 to `LEVELS`."""

    scene: Scene
    finder: Finder
    field: Field
    seconds: float  # of the search
    reach: Area

    def has_way(self, cell: Cell) -> bool:
        if self.reach.block > 1:
            return self.field.distance(cell) is not None
        return self.reach.values[cell[0] * self.scene.grid.width + cell[1]] > 0


def flow_job(scene: Scene, earlier: Flow | None) -> Job[Flow]:
    """An edited map gets a new finder, because the units follow the old one's field until then."""
    grid = scene.grid
    if earlier and scene.same_map(earlier.scene):
        finder = earlier.finder
    else:
        finder = prepare(grid, scene.moves, "dijkstra")
        yield None
    field, seconds = yield from timed_job(search_job(finder.field([scene.ends[1]])))
    block = 1 if is_live(scene) else ceil(max(grid.height, grid.width) / _MAX_BLOCKS_ACROSS)
    rows, furthest = [], 1.0
    for row in _distances(field, grid, block):
        rows.append(row)
        furthest = max(furthest, max(filter(inf.__gt__, row), default=0))
        yield None
    levels, scale = bytearray(), (LEVELS - 0.5) / furthest
    for row in rows:
        levels.extend([int(distance * scale) + 1 if distance < inf else 0 for distance in row])
        yield None
    return Flow(scene, finder, field, seconds, Area(grid, block, bytes(levels)))


def _distances(field: Field, grid: Grid, block: int) -> Iterator[Sequence[float]]:
    """Row by row. The first open cell of a square stands for all of it."""
    if block == 1:
        yield from distance_rows(field)
        return
    for top in range(0, grid.height, block):
        cells = (_first_open(grid, top, left, block) for left in range(0, grid.width, block))
        found = (field.distance(cell) if cell else None for cell in cells)
        yield [inf if distance is None else distance for distance in found]


def _first_open(grid: Grid, top: int, left: int, block: int) -> Cell | None:
    right = min(left + block, grid.width)
    for row in range(top, min(top + block, grid.height)):
        if rest := grid.costs[row * grid.width + left : row * grid.width + right].lstrip(b"\0"):
            return row, right - len(rest)
    return None
