"""The exercise's file: four tiles of P and U, one below the other."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.formats.exercise import TILE_HEIGHT, TILE_WIDTH, TILES, stitch
from pycore.pathfinding.formats.text.cells import BLANK
from pycore.pathfinding.formats.text.legend import check_widths, unknown_symbol
from pycore.pathfinding.formats.text.lines import MAX_TITLE_LINES, Draft, Line, is_prose

_ROW = re.compile(f"[PU]{{{TILE_WIDTH}}}")
_ROWS = len(TILES) * TILE_HEIGHT


def exercise_rows(draft: Draft, split: Sequence[Line]) -> list[Line]:
    """The rows of the stitched map, or none if these lines are not tiles."""
    if len(split) > _ROWS + MAX_TITLE_LINES or draft.choices.level or draft.choices.keep:
        return []
    filled = [Line(number, cells) for number, text in split if (cells := text.strip(BLANK).upper())]
    lines = [line for line in filled if not is_prose(draft.written[line.number])]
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
    return [Line(first, "".join("UP"[cost] for cost in row)) for row in grid.rows()]


def _are_separators(rows: Sequence[Line], between: range) -> bool:
    texts = {row.text for row in rows if row.number in between}
    return not texts or (len(between) in (2, 3) and texts == {"U" * TILE_WIDTH})


def _check_no_tiles(lines: Sequence[Line], rows: int) -> None:
    """Refuse what was meant as tiles, which would else be read as one narrow map."""
    blocks = 1 + sum(high.number > low.number + 1 for low, high in pairwise(lines))
    if blocks == len(TILES) and rows > _ROWS - TILE_HEIGHT:
        for line in lines:
            if stray := re.search("[^PU]", line.text):
                raise unknown_symbol(line.number, stray.start(), stray[0])
        check_widths(lines)
        raise InputError(
            tr(
                "There are {rows} rows, but four tiles have 7 rows of {width} each.",
                rows=len(lines),
                width=TILE_WIDTH,
            )
        )
    if 1 < blocks < len(TILES) and len(lines) == rows == blocks * TILE_HEIGHT:
        raise InputError(tr("A tile is missing: there are {n}, but the map needs four.", n=blocks))
