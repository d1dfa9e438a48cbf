"""Where the open cells of a map are, and where its ends go."""

from functools import partial
from math import dist

from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Cell, Grid, Tile
from pycore.pathfinding.regions import find_regions
from web.views.paths.state.scene import Scene


def place_ends_job(grid: Grid, moves: int) -> Job[Scene]:
    """A scene whose ends lie in the largest region, towards opposite corners of the map."""
    board = Board(grid, moves)
    found = yield from find_regions(board)
    if not found.starts:
        raise _all_walls()
    inside = found.starts[found.regions.index(found.largest())]
    row, column = grid.height // 10, grid.width // 10
    corners = (row, column), (grid.height - 1 - row, grid.width - 1 - column)
    start, target = (board.cell(found.nearest(board, inside, board.spot(at))) for at in corners)
    return Scene(grid, moves, (start, target))


def nearest_open(grid: Grid, cell: Cell) -> Cell:
    if grid[cell]:
        return cell
    found = []
    for number, row in enumerate(grid.rows()):
        left, right = row[: cell[1]].rstrip(b"\0"), row[cell[1] :].lstrip(b"\0")
        found += [(number, len(left) - 1)] if left else []
        found += [(number, grid.width - len(right))] if right else []
    if not found:
        raise _all_walls()
    return min(found, key=partial(dist, cell))


def open_part(grid: Grid) -> Tile:
    """The open cells and the walls around them. In a robot's map they are a mere speck."""
    rows = grid.rows()
    used = [number for number, row in enumerate(rows) if row.strip(b"\0")]
    left = grid.width - max(len(row.lstrip(b"\0")) for row in rows)
    right = max(len(row.rstrip(b"\0")) for row in rows) - 1
    bottom, right = min(used[-1] + 1, grid.height - 1), min(right + 1, grid.width - 1)
    return Tile(max(0, used[0] - 1), max(0, left - 1), bottom, right)


def _all_walls() -> InputError:
    return bad_input("Every cell of this map is a wall.")
