"""Maps as text: drawn with characters, as a table, or as a matrix in source code.

The lines are split into cells, the rows are told from the other lines, and each symbol gets a cost.
"""

from dataclasses import replace

from pycore.jobs import Job
from pycore.pathfinding.formats.exercise import CUTS, HEIGHT, WIDTH, exercise_rows
from pycore.pathfinding.formats.lines import MapText
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.formats.symbols import Symbols, map_of
from pycore.pathfinding.formats.text.alphabets import guess
from pycore.pathfinding.formats.text.cells import Cells
from pycore.pathfinding.formats.text.code import matrices
from pycore.pathfinding.formats.text.labels import without_labels
from pycore.pathfinding.formats.text.levels import chosen_level, levels
from pycore.pathfinding.formats.text.rows import rows_among
from pycore.pathfinding.formats.text.shape import rectangle


def read_job(source: Source, choices: Choices) -> Job[MapFile]:
    draft = MapText(source.text, choices)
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
    sheet = Symbols(rectangle(draft, rows, cells), cells.words)
    file = map_of(draft, sheet, guess(sheet, choices, is_csv=cells.is_csv and not in_code))
    if (file.grid.height, file.grid.width) == (HEIGHT, WIDTH):
        return replace(file, grid=replace(file.grid, cuts=CUTS))
    return file
