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
from web.views.paths.stopwatch import timing

UNITS = 500

_WIDEST_SHEET = 640
_MOST_WEAR = 63


@dataclass(slots=True)
class Unit:
    """`quirk` is its place within a cell. `way` has the cells of its path, each as one number."""

    home: Cell
    quirk: Point
    haste: float
    way: "array[int]" = field(default_factory=lambda: array("i"))
    set_out: float = 0


class March:
    """One order to all units. Those that have arrived, or were never sent, are at home."""

    def __init__(self, grid: Grid, units: list[Unit], now: Callable[[], float]) -> None:
        self.grid, self.units, self._now = grid, units, now
        self.asked = self.stranded = 0
        self.seconds = 0.0
        # How many paths lead over each block of cells.
        self.block = ceil(max(grid.height, grid.width) / _WIDEST_SHEET)
        self.columns = ceil(grid.width / self.block)
        self.wear = b""

    def ordering(self, finder: Finder, target: Cell) -> Job[None]:
        width, block = self.grid.width, self.block
        wear = bytearray(self.columns * ceil(self.grid.height / block))
        for unit in self.units:
            start = self._cell_of(unit)
            path, seconds = yield from timing(path_job(finder, start, target))
            self.asked, self.seconds = self.asked + 1, self.seconds + seconds
            self.stranded += path is None
            unit.way = array("i", [row * width + column for row, column in path or ()])
            unit.set_out = self._now()
            for row, column in (path or [])[::block]:
                at = row // block * self.columns + column // block
                wear[at] += wear[at] < _MOST_WEAR
            yield self.asked / len(self.units)
        self.wear = bytes(wear)

    def places(self) -> tuple[list[Point], int]:
        """Where the units are, in cells, and how many of them are still walking."""
        now, width, pace = self._now(), self.grid.width, self._pace()
        walking, resting = [], []
        for unit in self.units:
            steps, (across, down) = (now - unit.set_out) * pace * unit.haste, unit.quirk
            if steps < len(unit.way) - 1:
                step = int(steps)
                (y, x), (to_y, to_x) = (
                    divmod(unit.way[step], width),
                    divmod(unit.way[step + 1], width),
                )
                part = steps - step
                walking.append((x + (to_x - x) * part + across, y + (to_y - y) * part + down))
            elif not unit.way:
                resting.append((unit.home[1] + across, unit.home[0] + down))
        return walking + resting, len(walking)

    def rest(self) -> None:
        for unit in self.units:
            del unit.way[:]

    def _cell_of(self, unit: Unit) -> Cell:
        step = int((self._now() - unit.set_out) * self._pace() * unit.haste)
        return divmod(unit.way[step], self.grid.width) if step < len(unit.way) - 1 else unit.home

    def _pace(self) -> float:
        """Cells in a second: any map is crossed in about the same time."""
        return (self.grid.height + self.grid.width) / 6


def mustering(grid: Grid, near: Cell) -> Job[list[Unit]]:
    """Units at random on the cells that can be reached from `near`."""
    board, dice = Board(grid, 4), Dice(1)
    found = yield from find_regions(board)
    region = found.of(board.spot(near))
    stretches = list(compress(range(len(found.starts)), map(region.__eq__, found.regions)))
    yield None
    passed = list(accumulate(found.ends[at] - found.starts[at] for at in stretches))
    units = []
    for _ in range(UNITS):
        lot = dice.below(passed[-1])
        place = bisect_right(passed, lot)
        home = board.cell(found.ends[stretches[place]] - (passed[place] - lot))
        quirk = dice.uniform(0.15, 0.85), dice.uniform(0.15, 0.85)
        units.append(Unit(home, quirk, haste=dice.uniform(0.8, 1.2)))
    return units
