r"""Exact shortest paths on grids: prepare a map once, then ask it many times.

>>> from pycore.pathfinding import prepare, read_map
>>> finder = prepare(read_map("..#\n#..").grid)
>>> finder.path((0, 0), (1, 2))
[(0, 0), (0, 1), (1, 1), (1, 2)]
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pycore.pathfinding.finder import ALGORITHMS, Finder, prepare
from pycore.pathfinding.generators import generate
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.route import Leg, Route

if TYPE_CHECKING:
    from pycore.pathfinding.formats import MapFile, load_map, read_map, write_map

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


def __getattr__(name: str) -> object:
    """The file formats are imported on first use, which the page's start does without."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.formats"), name)
