"""The learner's task: a shortest path on a map with costs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import Any

from pycore.dice import Dice
from pycore.judge.assignments import Assignment
from pycore.judge.exam import Exam, Probe
from pycore.judge.outcome import Outcome
from pycore.judge.solution import Solution
from pycore.judge.values import is_sequence, shown
from pycore.language import Message, marked
from pycore.pathfinding.finder import prepare
from pycore.pathfinding.grid import Cell, Grid

_MAX_DRAWN_CELLS = 1000

_STARTER = '''\
def find_path(grid, start, target):
    """Return the cells of a cheapest path, such as [(0, 0), (0, 1), (1, 1)], or None."""
    # grid[row][column] is the cost of stepping onto a cell. 0 is a wall.
    ...
'''

# Rows of costs, the start and the target.
_TRAPS = [
    ("11", (0, 0), (0, 1)),
    ("1", (0, 0), (0, 0)),
    ("1 1", (1, 0), (0, 0)),
    ("11 11", (1, 1), (0, 0)),
    ("101", (0, 0), (0, 2)),  # no way, but index -1 finds one
    ("1 0 1", (0, 0), (2, 0)),
    ("101 001 101", (0, 0), (2, 0)),
    ("101 000 111", (0, 0), (0, 2)),
    ("10 01", (0, 0), (1, 1)),
    ("1111", (0, 0), (0, 3)),
    ("191 111", (0, 0), (0, 2)),  # the fewest steps cost more
    ("131 111", (0, 2), (0, 0)),
    ("141 111", (0, 2), (0, 0)),
    ("111 101 101", (2, 0), (2, 2)),  # the way first leads away
    ("11101 11101 11101", (1, 1), (1, 4)),  # no way, and room to walk in circles
    ("1991 1001 1001 1001 1001 1001 1001 1001 1111", (0, 0), (0, 3)),
    ("9" * 40, (0, 0), (0, 39)),  # more than a small number that stands for infinity
]
# How many random maps, and their height and width. Floyd and Warshall must manage the largest.
_SIZES = [(40, 3, 4), (40, 5, 4), (30, 6, 7), (12, 9, 12), (4, 12, 16)]
_COSTS = [(0, 1, 1, 1), (0, 1, 1, 1, 2, 3), (0, 1, 1, 2, 5, 9), (1, 1, 2), range(10)]


@dataclass(frozen=True)
class _PathProbe(Probe):
    grid: list[list[int]]
    start: Cell
    target: Cell

    @cached_property
    def best(self) -> list[Cell] | None:
        finder = prepare(Grid.from_rows(self.grid), moves=4, algorithm="dijkstra")
        return finder.path(self.start, self.target)

    def arguments(self) -> tuple[Any, ...]:
        return self.grid, self.start, self.target

    def right(self) -> str:
        return shown(self.best)

    def picture(self) -> dict[str, Any]:
        ends = {"start": self.start, "target": self.target}
        return dict(kind="path", grid=self.grid, **ends, gave=None, right=self.best, at=None)

    def check(self, gave: Any, arguments: tuple[Any, ...]) -> list[Message]:
        if gave is None:
            if self.best:
                self.reject(Message("It gives None, but there is a way."))
        elif is_sequence(gave) and gave and all(map(is_cell, gave)):
            self._check_cells([(row, column) for row, column in gave])
        elif self.best:
            self.reject(Message("The result must be a list of cells, each (row, column)."))
        else:
            self.reject(Message("There is no way, so the result must be None."))
        return [] if arguments[0] == self.grid else [Message("It changes its arguments.")]

    def _check_cells(self, cells: list[Cell]) -> None:
        drawn = cells[:_MAX_DRAWN_CELLS]
        for cell, text in self._bad_cells(cells):
            self.reject(Message(text, cell=str(cell)), gave=drawn, at=cell)
        assert self.best
        if (cost := self._cost(cells)) > (least := self._cost(self.best)):
            text = marked("The path costs {cost}, but the cheapest costs {least}.")
            self.reject(Message(text, cost=cost, least=least), gave=drawn)

    def _bad_cells(self, cells: list[Cell]) -> Iterator[tuple[Cell, str]]:
        for row, column in cells:
            if row not in range(len(self.grid)) or column not in range(len(self.grid[0])):
                yield (row, column), marked("The path leaves the map at {cell}.")
            elif not self.grid[row][column]:
                yield (row, column), marked("The path goes through the wall at {cell}.")
        if cells[0] != self.start:
            yield cells[0], marked("The path must begin with the start, not with {cell}.")
        if cells[-1] != self.target:
            yield cells[-1], marked("The path must end with the target, not with {cell}.")
        for before, cell in pairwise(cells):
            if abs(cell[0] - before[0]) + abs(cell[1] - before[1]) != 1:
                yield cell, marked("The step to {cell} is not one cell up, down, left or right.")

    def _cost(self, cells: list[Cell]) -> int:
        return sum(self.grid[row][column] for row, column in cells[1:])

    def smaller(self) -> Iterator["_PathProbe"]:
        rows, columns = range(len(self.grid)), range(len(self.grid[0]))
        (top, left), (bottom, right) = self.start, self.target
        for cut in set(rows) - {top, bottom}:
            grid = [self.grid[row] for row in rows if row != cut]
            yield _PathProbe(grid, (top - (top > cut), left), (bottom - (bottom > cut), right))
        for cut in set(columns) - {left, right}:
            grid = [row[:cut] + row[cut + 1 :] for row in self.grid]
            yield _PathProbe(grid, (top, left - (left > cut)), (bottom, right - (right > cut)))
        for row, column in product(rows, columns):
            if self.grid[row][column] != 1:
                grid = [list(costs) for costs in self.grid]
                grid[row][column] = 1
                yield _PathProbe(grid, self.start, self.target)


def is_cell(value: Any) -> bool:
    return is_sequence(value) and len(value) == 2 and all(type(each) is int for each in value)


def _probes() -> Iterator[_PathProbe]:
    for rows, start, target in _TRAPS:
        yield _PathProbe([list(map(int, row)) for row in rows.split()], start, target)
    dice = Dice("path task")
    for count, height, width in _SIZES:
        for number in range(count):
            costs = _COSTS[number % len(_COSTS)]
            grid = [[dice.choice(costs) for _ in range(width)] for _ in range(height)]
            ends = dice.sample(list(product(range(height), range(width))), 2)
            for row, column in ends:
                grid[row][column] = grid[row][column] or 1
            yield _PathProbe(grid, *ends)


def _judge(solution: Solution, name: str, _: object) -> Outcome:
    return Exam(solution, name, list(_probes())).outcome()


ASSIGNMENT = Assignment(
    title=marked("Find a path"),
    statement=marked(
        "Write `find_path(grid, start, target)`. `grid` is a list of rows. Each number is the cost "
        "of stepping onto that cell, and 0 is a wall. A step goes up, down, left or right. "
        "Return the cells `(row, column)` of a cheapest path, with both ends, or `None` if there "
        "is no way. The ends are never walls."
    ),
    starter=_STARTER,
    functions=("find_path",),
    judge=_judge,
)
