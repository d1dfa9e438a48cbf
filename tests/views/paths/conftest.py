from heapq import heappop, heappush
from itertools import product
from math import hypot

import pytest

from tests import paths_adapter as adapter


@pytest.fixture
def at():
    """Where the middle of a cell is on the map's canvas."""
    return adapter.middle


@pytest.fixture
def said():
    """The text of the page's status lines."""
    return lambda user: " ".join(element.text for element in user.elements(role="status")).strip()


@pytest.fixture
def distances():
    """Dijkstra's algorithm, written apart from the engine: the length from a cell to each other."""

    def search(scene, start):
        grid, found, frontier = scene.grid, {}, [(0, start)]
        while frontier:
            length, (row, column) = heappop(frontier)
            if (row, column) in found:
                continue
            found[row, column] = length
            for down, right in product((-1, 0, 1), repeat=2):
                cell = row + down, column + right
                brushed = cell, (row, cell[1]), (cell[0], column)
                allowed = grid.holds(cell) and (scene.moves == 8 or not (down and right))
                if allowed and all(grid[each] for each in brushed):
                    heappush(frontier, (length + grid[cell] * hypot(down, right), cell))
        return found

    return search
