"""Many units, each on its own shortest path to one target."""

from array import array
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate, compress
from math import ceil

from pycore.dice import Dice
from pycore.drawing import Point
from pycore.jobs import Job
from pycore.pathfinding.board import Board
from pycore.pathfinding.finder import Finder, path_job
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.regions import find_regions
from web.views.paths.stopwatch import timed_job

_MAX_BITMAP_SIDE = 640
_MAX_WEAR = 63


@dataclass(slots=True)
class Unit:
    """`offset` is its place within a cell. `way` has the cells of its path, each as one number."""

    home: Cell
    offset: Point
    speed: float
    way: "array[int]" = field(default_factory=lambda: array("i"))
    started: float = 0


class Crowd:
    """One order to all units. Those that have arrived, or were never sent, are at home."""

    def __init__(self, finder: Finder, units: list[Unit], now: Callable[[], float]) -> None:
        self.finder, self.units, self._now = finder, units, now
        grid = self.grid = finder.grid
        self._pace = (grid.height + grid.width) / 6  # cells in a second, so any map takes as long
        self.asked = self.stranded = 0
        self.seconds = 0.0
        # How many paths lead over each block of cells.
        self.block = ceil(max(grid.height, grid.width) / _MAX_BITMAP_SIDE)
        self.columns = ceil(grid.width / self.block)
        self.wear = b""
        for unit in units:
            if self._steps(unit) >= len(unit.way) - 1:
                del unit.way[:]

    def send_job(self, target: Cell) -> Job[None]:
        width, block = self.grid.width, self.block
        wear = bytearray(self.columns * ceil(self.grid.height / block))
        for unit in self.units:
            start = self._cell_of(unit)
            path, seconds = yield from timed_job(path_job(self.finder, start, target))
            self.asked, self.seconds = self.asked + 1, self.seconds + seconds
            self.stranded += path is None
            unit.way = array("i", [row * width + column for row, column in path or ()])
            unit.started = self._now()
            for row, column in (path or [])[::block]:
                at = row // block * self.columns + column // block
                wear[at] += wear[at] < _MAX_WEAR
            yield self.asked / len(self.units)
        self.wear = bytes(wear)

    def places(self) -> tuple[list[Point], int]:
        """Where the units are, in cells, and how many are walking. When none is, all are home."""
        now, width, pace = self._now(), self.grid.width, self._pace
        walking = []
        for unit in self.units:
            steps, (across, down) = (now - unit.started) * pace * unit.speed, unit.offset
            if steps < len(unit.way) - 1:
                step = int(steps)
                y, x = divmod(unit.way[step], width)
                to_y, to_x = divmod(unit.way[step + 1], width)
                part = steps - step
                walking.append((x + (to_x - x) * part + across, y + (to_y - y) * part + down))
        resting = [
            (unit.home[1] + unit.offset[0], unit.home[0] + unit.offset[1])
            for unit in self.units
            if not (walking and unit.way)
        ]
        return walking + resting, len(walking)

    def _steps(self, unit: Unit) -> int:
        return int((self._now() - unit.started) * self._pace * unit.speed)

    def _cell_of(self, unit: Unit) -> Cell:
        step = self._steps(unit)
        return divmod(unit.way[step], self.grid.width) if step < len(unit.way) - 1 else unit.home


def place_units_job(grid: Grid, near: Cell, count: int) -> Job[list[Unit]]:
    """Units at random on the cells that can be reached from `near`."""
    board, dice = Board(grid, 4), Dice(1)
    found = yield from find_regions(board)
    region = found.of(board.spot(near))
    stretches = list(compress(range(len(found.starts)), map(region.__eq__, found.regions)))
    yield None
    passed = list(accumulate(found.ends[at] - found.starts[at] for at in stretches))
    units = []
    for _ in range(count):
        lot = dice.below(passed[-1])
        place = bisect_right(passed, lot)
        home = board.cell(found.ends[stretches[place]] - (passed[place] - lot))
        offset = dice.uniform(0.15, 0.85), dice.uniform(0.15, 0.85)
        units.append(Unit(home, offset, speed=dice.uniform(0.8, 1.2)))
    return units
