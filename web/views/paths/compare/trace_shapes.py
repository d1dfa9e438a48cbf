"""One step of a search as shapes: closed cells are filled, and open ones have a frame."""

from collections.abc import Iterable, Iterator, Set

from pycore.drawing import Bitmap, Colour, Figure, Shape, Text, rectangle
from pycore.pathfinding.grid import Cell, Tile
from pycore.pathfinding.picture import START, TARGET, Placement, through
from pycore.pathfinding.trace import QueuedCell
from web.views.paths.state.scene import length_name

_MIN_LEGIBLE = 30  # pixels to a cell
_MIN_FRAME = 5  # pixels


def closed_cells(entries: Iterable[QueuedCell], part: Tile) -> Shape:
    """Measured in cells."""
    top, left, bottom, right = part
    width = right - left + 1
    pixels = bytearray(width * (bottom - top + 1))
    for row, column in (entry.cell for entry in entries):
        if top <= row <= bottom and left <= column <= right:
            pixels[(row - top) * width + column - left] = 1
    return Bitmap(left, top, 1, width, bytes(pixels), (None, "--paths-closed"))


def frames(entries: Iterable[QueuedCell], place: Placement, colour: Colour, pixels: float) -> Shape:
    side = max(0.9, _MIN_FRAME / place.side)
    frame, margin = "m" + rectangle(0, 0, side, side, side / 6)[1:], (1 - side) / 2
    cells = (entry.cell for entry in entries)
    outline = "".join(f"M{column + margin:g} {row + margin:g}{frame}" for row, column in cells)
    return place.of([Figure(outline, stroke=colour, width=min(pixels / place.side, side / 3))])


def way(cells: Iterable[Cell], place: Placement, colour: Colour) -> Shape:
    return place.of([Figure(through(tuple(cells)), stroke=colour, width=4 / place.side)])


def figures(entries: Iterable[QueuedCell], place: Placement, crossed: Set[Cell]) -> Iterator[Shape]:
    """g above h, on the right, which leaves room for the cost of terrain."""
    if place.side < _MIN_LEGIBLE:
        return
    for entry in entries:
        (x, y), halo = place.middle(entry.cell), "--surface" if entry.cell in crossed else None
        for length, down, colour in (entry.g, -0.2, START), (entry.h, 0.24, TARGET):
            if length is not None:
                text = length_name(length, int(length < 1000))
                size = round(place.side * min(0.33, 1.25 / len(text)))
                at = x + 0.38 * place.side, y + down * place.side
                yield Text(*at, text, size=size, fill=colour, weight=800, anchor="end", halo=halo)
