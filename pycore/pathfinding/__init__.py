r"""Exact shortest paths on grids: prepare a map once, then ask it many times.

>>> finder = prepare(read_map("..#\n#..").grid)
>>> finder.path((0, 0), (1, 2))
[(0, 0), (0, 1), (1, 1), (1, 2)]
"""

from pycore.pathfinding.finder import ALGORITHMS, Finder, prepare
from pycore.pathfinding.formats import MapFile, load_map, read_map, write_map
from pycore.pathfinding.generators import generate
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.route import Leg, Route

__all__ = [
    "ALGORITHMS",
    "Cell",
    "Finder",
    "Grid",
    "Leg",
    "MapFile",
    "Route",
    "generate",
    "load_map",
    "prepare",
    "read_map",
    "write_map",
]
