"""The exercise's map: four tiles of P and U that share their borders, one below the other."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pycore.errors import bad_input
from pycore.pathfinding.formats.lines import BLANK, MAX_TITLE_LINES, MapLine, MapText
from pycore.pathfinding.formats.symbols import check_widths, unknown_symbol
from pycore.pathfinding.grid import Cell, Grid, Tile

HEIGHT, WIDTH = 13, 19
TILE_HEIGHT, TILE_WIDTH = 7, 10
CUTS = (6,), (9,)
TILES = Tile(0, 0, 6, 9), Tile(0, 9, 6, 18), Tile(6, 0, 12, 9), Tile(6, 9, 12, 18)
_ROW = re.compile(f"[PU]{{{TILE_WIDTH}}}")
_ROWS = len(TILES) * TILE_HEIGHT


def stitch(tiles: Sequence[Sequence[Sequence[str]]]) -> Grid:
    if [[len(row) for row in rows] for rows in tiles] != [[TILE_WIDTH] * TILE_HEIGHT] * len(TILES):
        raise bad_input("There must be four tiles of 7 rows and 10 columns.")
    seen: dict[Cell, tuple[str, int]] = {}
    for number, (tile, rows) in enumerate(zip(TILES, tiles, strict=True)):
        for cell in tile.cells():
            letter = rows[cell[0] - tile.top][cell[1] - tile.left]
            earlier, other = seen.setdefault(cell, (letter, number))
            if earlier != letter:
                raise bad_input(
                    "Tiles {first} and {second} disagree about the cell {row},{column}.",
                    first=other,
                    second=number,
                    row=cell[0],
                    column=cell[1],
                )
    return Grid(HEIGHT, WIDTH, bytes(seen[cell][0] == "P" for cell in sorted(seen)), CUTS)


def split(grid: Grid) -> list[list[str]]:
    return [
        ["".join("P" if cost else "U" for cost in row) for row in grid.crop(tile).rows()]
        for tile in TILES
    ]


def exercise_rows(draft: MapText, split: Sequence[MapLine]) -> list[MapLine]:
    """The rows of the stitched map, or none if these lines are not tiles."""
    if len(split) > _ROWS + MAX_TITLE_LINES or draft.choices.level or draft.choices.keep:
        return []
    filled = [
        MapLine(number, cells) for number, text in split if (cells := text.strip(BLANK).upper())
    ]
    lines = [line for line in filled if not draft.is_prose(line)]
    if not (rows := [line for line in lines if _ROW.fullmatch(line.text)]):
        return []
    first, last = lines[0].number, lines[-1].number
    between = range(first + TILE_HEIGHT, last, TILE_HEIGHT + 1)
    if (last - first + 2) % (TILE_HEIGHT + 1) == 0 and _are_separators(rows, between):
        rows, lines = ([row for row in each if row.number not in between] for each in (rows, lines))
    if len(rows) != _ROWS:
        _check_no_tiles(lines, len(rows))
        return []
    texts = [row.text for row in rows]
    grid = stitch([texts[at : at + TILE_HEIGHT] for at in range(0, _ROWS, TILE_HEIGHT)])
    others = {line.number for line in filled} - {row.number for row in rows}
    draft.leave_out(others, could_be_rows=all(_ROW.fullmatch(line.text) for line in filled))
    return [MapLine(first, "".join("UP"[cost] for cost in row)) for row in grid.rows()]


def _are_separators(rows: Sequence[MapLine], between: range) -> bool:
    texts = {row.text for row in rows if row.number in between}
    return not texts or (len(between) in (2, 3) and texts == {"U" * TILE_WIDTH})


def _check_no_tiles(lines: Sequence[MapLine], rows: int) -> None:
    """Refuse what was meant as tiles, which would else be read as one narrow map."""
    blocks = 1 + sum(high.number > low.number + 1 for low, high in pairwise(lines))
    if blocks == len(TILES) and rows > _ROWS - TILE_HEIGHT:
        for line in lines:
            if stray := re.search("[^PU]", line.text):
                raise unknown_symbol(line.number, stray.start(), stray[0])
        check_widths(lines)
        raise bad_input(
            "There are {rows} rows, but four tiles have 7 rows of {width} each.",
            rows=len(lines),
            width=TILE_WIDTH,
        )
    if 1 < blocks < len(TILES) and len(lines) == rows == blocks * TILE_HEIGHT:
        raise bad_input("A tile is missing: there are {n}, but the map needs four.", n=blocks)
