"""The exercise's map: four tiles of P and U that share their borders."""

from collections.abc import Sequence

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.grid import Cell, Grid, Tile

HEIGHT, WIDTH = 13, 19
TILE_HEIGHT, TILE_WIDTH = 7, 10
CUTS = (6,), (9,)
TILES = Tile(0, 0, 6, 9), Tile(0, 9, 6, 18), Tile(6, 0, 12, 9), Tile(6, 9, 12, 18)


def stitch(tiles: Sequence[Sequence[Sequence[str]]]) -> Grid:
    if [[len(row) for row in rows] for rows in tiles] != [[TILE_WIDTH] * TILE_HEIGHT] * len(TILES):
        raise InputError(tr("There must be four tiles of 7 rows and 10 columns."))
    seen: dict[Cell, tuple[str, int]] = {}
    for number, (tile, rows) in enumerate(zip(TILES, tiles, strict=True)):
        for cell in tile.cells():
            letter = rows[cell[0] - tile.top][cell[1] - tile.left]
            earlier, other = seen.setdefault(cell, (letter, number))
            if earlier != letter:
                raise InputError(
                    tr(
                        "Tiles {first} and {second} disagree about the cell {row},{column}.",
                        first=other,
                        second=number,
                        row=cell[0],
                        column=cell[1],
                    )
                )
    return Grid(HEIGHT, WIDTH, bytes(seen[cell][0] == "P" for cell in sorted(seen)), CUTS)


def split(grid: Grid) -> list[list[str]]:
    return [
        ["".join("P" if cost else "U" for cost in row) for row in grid.crop(tile).rows()]
        for tile in TILES
    ]
