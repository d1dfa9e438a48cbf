"""Units that walk where a field points, and come back in when they arrive."""

from dataclasses import dataclass
from math import hypot

from pycore.dice import Dice
from pycore.pathfinding.grid import Cell, Grid
from web.views.paths.crowd.flow import Area, Flow

_SECONDS_ACROSS = 9
_MAX_PACE = 60  # cells in a second
_WAITING_SECONDS = 0.2
_MAX_TRIES = 10
# A target with less of the floor around it is shut in, and the units begin outside.
_MIN_SHARE_IN_REACH = 0.1


@dataclass(slots=True)
class Unit:
    """It walks from `origin` to `cell`, and is there at the time `due`.

    At the time t it is at (x, y) + t × (across, down), so a frame need not move it.
    """

    offset: tuple[float, float]  # its place within a cell
    pace: float
    origin: Cell = (0, 0)
    cell: Cell = (0, 0)
    due: float = 0
    entered: float = -1
    cut_off: bool = False
    x: float = 0
    y: float = 0
    across: float = 0
    down: float = 0


class Crowd:
    """`grid` is the map as it is now. `flow` may still be that of a moment ago."""

    def __init__(self, flow: Flow, count: int) -> None:
        grid = self.grid = flow.scene.grid
        self.time, self.arrivals = 0.0, 0
        dice = self._dice = Dice(1)
        pace = min(_MAX_PACE, (grid.height + grid.width) / 2 / _SECONDS_ACROSS)
        self.units = [
            Unit(
                (dice.uniform(0.15, 0.85), dice.uniform(0.15, 0.85)), pace * dice.uniform(0.8, 1.2)
            )
            for _ in range(count)
        ]
        floor = self._floor = Area(grid, 1, grid.costs)
        area = floor if flow.reach.cells < _MIN_SHARE_IN_REACH * floor.cells else flow.reach
        for unit in self.units:
            cell = area.random_cell(dice) or flow.scene.ends[1]
            self._send(unit, cell, cell, 0)
        self.follow(flow)

    @property
    def cut_off(self) -> int:
        return sum(unit.cut_off for unit in self.units)

    def follow(self, flow: Flow) -> None:
        self.flow = flow
        for unit in self.units:
            unit.cut_off = not flow.has_way(unit.cell)

    def rebuild(self, grid: Grid) -> None:
        """A unit whose step is blocked goes back. One that is built over comes in elsewhere."""
        if grid == self.grid:
            return
        self.grid, self._floor = grid, Area(grid, 1, grid.costs)
        for unit in self.units:
            if not self._is_clear(unit.origin, unit.cell):
                unit.due = self.time
                if grid[unit.origin]:
                    self._send(unit, unit.origin, unit.origin, 0)
                else:
                    self._enter(unit)

    def advance(self, seconds: float) -> None:
        time = self.time = self.time + seconds
        step, costs, width = self.flow.field.step, self.grid.costs, self.grid.width
        for unit in self.units:
            while unit.due <= time:
                cell, ahead = unit.cell, step(unit.cell)
                unit.cut_off = ahead is None
                if ahead == cell:
                    self.arrivals += unit.origin != cell  # only if it has walked there
                    self._enter(unit)
                elif ahead and self._is_clear(cell, ahead):
                    length = hypot(ahead[0] - cell[0], ahead[1] - cell[1])
                    cost = costs[ahead[0] * width + ahead[1]]
                    self._send(unit, cell, ahead, length * cost / unit.pace)
                else:
                    self._send(unit, cell, cell, _WAITING_SECONDS * self._dice.uniform(0.5, 1.5))

    def _enter(self, unit: Unit) -> None:
        """The flow may not know the latest walls. If they cover most of it, any floor will do."""
        areas = [self.flow.reach] * _MAX_TRIES + [self._floor]
        cells = (area.random_cell(self._dice) for area in areas)
        cell = next(cell for cell in cells if cell and self.grid[cell])
        self._send(unit, cell, cell, _WAITING_SECONDS / 2)
        unit.entered, unit.cut_off = self.time, False

    def _is_clear(self, cell: Cell, ahead: Cell) -> bool:
        costs, width = self.grid.costs, self.grid.width
        row, other_row = cell[0] * width, ahead[0] * width
        return bool(
            costs[row + cell[1]]
            and costs[row + ahead[1]]
            and costs[other_row + cell[1]]
            and costs[other_row + ahead[1]]
        )

    def _send(self, unit: Unit, origin: Cell, cell: Cell, seconds: float) -> None:
        across = unit.across = seconds and (cell[1] - origin[1]) / seconds
        down = unit.down = seconds and (cell[0] - origin[0]) / seconds
        unit.x = origin[1] + unit.offset[0] - across * unit.due
        unit.y = origin[0] + unit.offset[1] - down * unit.due
        unit.origin, unit.cell = origin, cell
        unit.due += seconds
