"""The algorithms that find a path. A new one is a subclass of `Method` and a line in `METHODS`."""

from pycore.errors import bad_input
from pycore.pathfinding.board import ByteLayer
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.methods.base import Method
from pycore.pathfinding.methods.corners import LabelledCorners, SearchedCorners
from pycore.pathfinding.methods.dijkstra import Dijkstra
from pycore.pathfinding.methods.jump import JumpSearch
from pycore.pathfinding.methods.plain import AStar, BreadthFirst
from pycore.pathfinding.methods.tiles import Tiles
from pycore.pathfinding.movement import Movement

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

_CELLS_PER_CHANGE = 30  # from here on, jumps are quicker than a search of every cell


def choose_algorithm(has_terrain: bool, movement: Movement) -> str:
    """What "auto" means. Corners know no terrain, and no diagonal that cuts a corner."""
    if has_terrain:
        return Tiles.NAME
    return JumpSearch.NAME if movement.walls_beside else LabelledCorners.NAME


def choose_for_one_query(grid: Grid) -> str:
    """Preparing does not pay for one query, nor do jumps where the cost changes often."""
    costs, free = ByteLayer.of(grid.costs), ByteLayer.nonzero(grid.costs)
    changes = 0
    for step in (1, grid.width) if grid.has_terrain else ():
        differing = (costs.bits ^ costs.at(step)) & (free.bits & free.at(step)) * 0xFF
        changes += len(grid.costs) - differing.to_bytes(len(grid.costs), "little").count(0)
    return Dijkstra.NAME if changes * _CELLS_PER_CHANGE > free.bits.bit_count() else JumpSearch.NAME


def method_for(name: str) -> type[Method]:
    for method in METHODS.values():
        if name == method.NAME:
            return method
    raise bad_input(
        "There is no algorithm {name}; choose from {names}.", name=name, names=", ".join(ALGORITHMS)
    )
