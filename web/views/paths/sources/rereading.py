"""Carries what the user did to a map over to another reading of its file."""

from contextlib import suppress
from dataclasses import replace

from pycore.pathfinding.grid import Grid
from web.views.paths.state.ends import nearest_open
from web.views.paths.state.scene import Scene, packed, unpacked

_ALL_OR_NOTHING = b"\0" + b"\xff" * 255


def painted(grid: Grid, as_read: Grid, earlier: str) -> bytes:
    """255 for each cell that the user has painted, and 0 for the others.

    `earlier` is this at the last choice, packed. Without it, a painted wall would be forgotten
    once a reading has a wall there too.
    """
    cells = _number(grid.costs) ^ _number(as_read.costs)
    with suppress(ValueError):
        cells |= _number(unpacked(earlier, len(grid.costs)) if earlier else b"")
    return cells.to_bytes(len(grid.costs), "little").translate(_ALL_OR_NOTHING)


def carried_over(now: Scene, old: Scene, new: Scene, strokes: bytes) -> tuple[Scene, str]:
    """`new`, with all in which `now` differs from `old`, and the strokes, packed."""
    mask = _number(strokes)
    costs = _number(now.grid.costs) & mask | _number(new.grid.costs) & ~mask
    cuts = new.grid.cuts if now.grid.cuts == old.grid.cuts else now.grid.cuts
    grid = replace(new.grid, costs=costs.to_bytes(len(strokes), "little"), cuts=cuts)
    ends = new.ends if now.ends == old.ends else now.ends
    start, target = (nearest_open(grid, end) for end in ends)
    return Scene(grid, now.moves, (start, target)), packed(strokes) if mask else ""


def _number(cells: bytes) -> int:
    """All cells as one number, so that an operation on millions of them is quick."""
    return int.from_bytes(cells, "little")
