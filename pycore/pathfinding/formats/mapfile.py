"""What reading a map file gives."""

from dataclasses import dataclass

from pycore.files import MEGABYTE
from pycore.pathfinding.grid import Grid

MAX_FILE_BYTES = 32 * MEGABYTE


@dataclass(frozen=True)
class MapFile:
    """A map, and the choices that were made in reading it.

    `moves` is what is usual for the format. `wall` is the digit that was taken as the wall in a
    grid of digits. `layers` are the tile layers of a Tiled map, and `layer` is the one whose tiles
    were taken as walls, or None if the tiles' `collides` property decided. `missing` are the
    tilesets that it names and that could not be found.
    """

    grid: Grid
    moves: int = 4
    wall: str | None = None
    layers: tuple[str, ...] = ()
    layer: str | None = None
    missing: tuple[str, ...] = ()
