"""Where the ends go on a map that is new."""

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.regions import find_regions
from web.views.paths.scene import Scene


def furnishing(grid: Grid, moves: int) -> Job[Scene]:
    """A scene whose ends lie in the largest region, towards opposite corners of the map."""
    board = Board(grid, moves)
    found = yield from find_regions(board)
    if not found.starts:
        raise InputError(tr("Every cell of this map is a wall."))
    inside = found.starts[found.regions.index(found.largest())]
    row, column = grid.height // 10, grid.width // 10
    corners = (row, column), (grid.height - 1 - row, grid.width - 1 - column)
    start, target = (board.cell(found.nearest(board, inside, board.spot(at))) for at in corners)
    return Scene(grid, moves, (start, target))
