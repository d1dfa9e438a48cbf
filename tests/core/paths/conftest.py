"""Independent answers: a plain search that shares no code with the engine."""

from contextlib import suppress
from heapq import heappop, heappush
from itertools import pairwise, product
from math import inf, sqrt

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import Finder, Grid, read_map, write_map
from pycore.pathfinding.board import Board
from pycore.pathfinding.methods.corners import Corners
from pycore.pathfinding.methods.corners.hubs import LabelLimits


def step_cost(grid, moves, cell, other):
    down, right = abs(cell[0] - other[0]), abs(cell[1] - other[1])
    if max(down, right) != 1 or not grid.holds(other) or not grid[other]:
        return inf
    if down + right == 1:
        return grid[other]
    cuts_corner = not (grid[cell[0], other[1]] and grid[other[0], cell[1]])
    return inf if moves == 4 or cuts_corner else grid[other] * sqrt(2)


class Oracle:
    @staticmethod
    def cells(grid):
        return list(product(range(grid.height), range(grid.width)))

    @staticmethod
    def distances(grid, start, moves=4):
        settled, frontier = {}, [(0, start)] if grid[start] else []
        while frontier:
            length, cell = heappop(frontier)
            if cell not in settled:
                settled[cell] = length
                for other in product(*(range(at - 1, at + 2) for at in cell)):
                    if other not in settled and (cost := step_cost(grid, moves, cell, other)) < inf:
                        heappush(frontier, (length + cost, other))
        return settled

    @staticmethod
    def walk(grid, cells, moves=4):
        """The length of a path, step by step; infinite if a step is not allowed."""
        return sum(step_cost(grid, moves, *pair) for pair in pairwise(cells))

    @classmethod
    def check(cls, finder, start, targets):
        expected = cls.distances(finder.grid, start, finder.moves)
        for target in targets:
            path = finder.path(start, target)
            if target in expected:
                assert (path[0], path[-1]) == (start, target)
                assert abs(cls.walk(finder.grid, path, finder.moves) - expected[target]) < 1e-9
            else:
                assert path is None

    @staticmethod
    def random_grid(seed, height, width, *, terrain=False):
        """Scattered blocks of wall, and of terrain if asked, cut along random lines."""
        dice = Dice(seed)
        rows = [[1] * width for _ in range(height)]
        size = 1 + dice.below(4)
        for _ in range(int(height * width * dice.uniform(0.05, 1.5) / (size + 1) ** 2)):
            top, left = dice.below(height), dice.below(width)
            cost = dice.choice((0, 2, 3, 9)) if terrain else 0
            right = min(width, left + 1 + dice.below(size))
            for row in rows[top : top + 1 + dice.below(size)]:
                row[left:right] = [cost] * (right - left)
        cuts = [
            tuple(at for at in range(1, side - 1) if not dice.below(4)) for side in (height, width)
        ]
        return Grid.from_rows(rows, tuple(cuts))


@pytest.fixture(scope="session")
def oracle():
    return Oracle


@pytest.fixture(scope="session")
def method_of():
    """The only place where tests look inside a finder."""
    return lambda finder: finder._repairer.method


@pytest.fixture(scope="session")
def corners_within():
    """Prepares corners with other limits than the usual ones."""

    def prepared(grid, moves, **limits):
        job = Corners.prepare_job(grid, Board(grid, moves), LabelLimits(**limits))
        return Finder(grid, finish(job))

    return prepared


@pytest.fixture
def damaged():
    """Reads 100 damaged copies of a map. Each is a map or is refused; gives the count of maps."""

    def accepted(sample):
        dice, count = Dice(len(sample)), 0
        for _ in range(100):
            place = dice.below(len(sample) + 1)
            filling = dice.choice([*b'019-.,e"[]{}<>\n ', dice.below(256)])
            data = sample[:place] + bytes([filling]) + sample[place + dice.below(3) :]
            with suppress(InputError):
                grid = read_map(data).grid
                assert read_map(write_map(grid)).grid == grid
                count += 1
        return count

    return accepted
