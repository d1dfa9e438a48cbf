"""Where to put things on a map that is new, so that they can reach each other."""

from collections import Counter

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.regions import find_regions
from web.views.paths.scene import Scene

_SAMPLES = 4000


def furnishing(grid: Grid, moves: int) -> Job[Scene]:
    """A scene whose ends lie far apart in the map's largest region."""
    if not any(cost in grid.costs for cost in range(1, 10)):
        raise InputError(tr("Every cell of this map is a wall."))
    board = Board(grid, 4)
    found = yield from find_regions(board)
    sampled = range(0, len(found.starts), len(found.starts) // _SAMPLES + 1)
    sizes: Counter[int] = Counter()
    for stretch in sampled:
        sizes[found.regions[stretch]] += found.ends[stretch] - found.starts[stretch]
    [(largest, _)] = sizes.most_common(1)
    cells = [
        board.cell(spot)
        for stretch in sampled
        if found.regions[stretch] == largest
        for spot in (found.starts[stretch], found.ends[stretch] - 1)
    ]
    return Scene(grid, moves, (min(cells, key=sum), max(cells, key=sum)))
