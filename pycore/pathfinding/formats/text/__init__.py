"""Maps as text: drawn with characters, as a table, or as a matrix in source code.

The lines are split into cells, the rows are told from the other lines, and each symbol gets a cost.
"""

import re
from dataclasses import replace

from pycore.jobs import Job
from pycore.pathfinding.formats import exercise
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source
from pycore.pathfinding.formats.text.alphabets import guess
from pycore.pathfinding.formats.text.cells import Cells
from pycore.pathfinding.formats.text.code import matrices
from pycore.pathfinding.formats.text.labels import without_labels
from pycore.pathfinding.formats.text.legend import Sheet, map_of
from pycore.pathfinding.formats.text.levels import chosen_level, levels
from pycore.pathfinding.formats.text.lines import Draft
from pycore.pathfinding.formats.text.rows import rows_among
from pycore.pathfinding.formats.text.shape import rectangle
from pycore.pathfinding.formats.text.tiles import exercise_rows

_MATRIX_IN_JSON = re.compile(r':\s*+\[\s*+(?:\[\s*+[-\w"]|"[^"]*+"\s*+,)')
_EDITORS_KEYS = '"layer', '"tilewidth"', '"tileset', '"propertyTypes"', '"extensionsPath"'
_ARRAY = re.compile(r'\{\s*+(?:\{|[-0-9]|"[^"]*+"\s*+,)')


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    draft = Draft(source.text, choices)
    in_code = matrices(draft)
    lines = chosen_level(draft, in_code) if in_code else without_labels(draft)
    cells = Cells(lines, choices)
    rows = []
    for done, line in enumerate(lines):
        rows.append(cells.split(line))
        yield done / len(lines)
    if not in_code:
        rows = exercise_rows(draft, rows) or chosen_level(
            draft, levels(draft, rows_among(draft, rows, cells))
        )
    sheet = Sheet(rectangle(draft, rows, cells), cells.words)
    file = map_of(draft, sheet, guess(sheet, choices, is_csv=cells.is_csv and not in_code))
    if (file.grid.height, file.grid.width) == (exercise.HEIGHT, exercise.WIDTH):
        return replace(file, grid=replace(file.grid, cuts=exercise.CUTS))
    return file


def _is_braced(source: Source) -> bool:
    """An array of C or Java, or JSON with a matrix, which begin as the editors' files do."""
    if _ARRAY.match(source.head):
        return True
    has_matrix = source.head.startswith("{") and _MATRIX_IN_JSON.search(source.head)
    return bool(has_matrix) and not any(key in source.text for key in _EDITORS_KEYS)


FORMAT = Format(
    "text", lambda source: True, _reading, takes=("wall", "legend", "level", "keep", "skip")
)
BRACED = replace(FORMAT, matches=_is_braced)
