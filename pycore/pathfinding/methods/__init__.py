"""The algorithms that find a path. A new one is a subclass of `Method` and a line in `METHODS`."""

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.methods.base import Method
from pycore.pathfinding.methods.corners import LabelledCorners, SearchedCorners
from pycore.pathfinding.methods.jump import JumpSearch
from pycore.pathfinding.methods.plain import AStar, BreadthFirst, Dijkstra
from pycore.pathfinding.methods.tiles import Tiles

# By their names in prepared files. Users choose by `Method.NAME`, which the first two share.
METHODS: dict[str, type[Method]] = {
    "labelled corners": LabelledCorners,
    "searched corners": SearchedCorners,
    "tiles": Tiles,
    "jps": JumpSearch,
    "astar": AStar,
    "dijkstra": Dijkstra,
    "bfs": BreadthFirst,
}
ALGORITHMS = ("auto", *dict.fromkeys(method.NAME for method in METHODS.values()))


def choose_algorithm(grid: Grid, *, one_query: bool = False, show_tiles: bool = False) -> str:
    """What "auto" means. Preparing does not pay for one query, and corners know no terrain.

    `show_tiles` is for a caller that draws the tiles, and a route's legs between them.
    """
    if show_tiles:
        return Tiles.NAME
    if one_query:
        return JumpSearch.NAME
    return Tiles.NAME if grid.has_terrain else LabelledCorners.NAME


def method_for(grid: Grid, algorithm: str = "auto") -> type[Method]:
    name = choose_algorithm(grid) if algorithm == "auto" else algorithm
    for method in METHODS.values():
        if name == method.NAME:
            return method
    raise InputError(
        tr(
            "There is no algorithm {name}; choose from {names}.",
            name=algorithm,
            names=", ".join(ALGORITHMS),
        )
    )
