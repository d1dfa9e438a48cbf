r"""Exact shortest paths on grids: prepare a map once, then ask it many times.

>>> from pycore.pathfinding import prepare, read_map
>>> finder = prepare(read_map("..#\n#..").grid)
>>> finder.path((0, 0), (1, 2))
[(0, 0), (0, 1), (1, 1), (1, 2)]
"""

from typing import TYPE_CHECKING

from pycore.lazy import lazy_names
from pycore.pathfinding.fields import Field
from pycore.pathfinding.finder import Finder, prepare
from pycore.pathfinding.generators import generate
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.methods import ALGORITHMS
from pycore.pathfinding.route import Leg, Route

if TYPE_CHECKING:
    from pycore.pathfinding.formats import MapFile, load_map, read_map, write_map

__all__ = [
    "ALGORITHMS",
    "Cell",
    "Field",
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

__getattr__ = lazy_names(__name__, {"formats": ("MapFile", "load_map", "read_map", "write_map")})
