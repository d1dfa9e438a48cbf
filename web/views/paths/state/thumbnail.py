"""A map as a small picture, with its ends."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from pycore.drawing import Bitmap, Drawing, Figure, Shape, Size, circle, rectangle
from pycore.pathfinding import picture
from pycore.pathfinding.grid import MAX_COST, WALL
from pycore.pathfinding.picture import Placement
from web.views.paths.state.ends import open_part
from web.views.paths.state.scene import Scene

_PIXELS = 96
_RADIUS = 5
# Which costs get which colour. Both colours stand out on a light floor and on a dark one.
_LAYERS = ((range(2, MAX_COST + 1), "#c98f45"), ((WALL,), "#738f60"))


@lru_cache(24)
def thumbnail(scene: Scene, room: Size) -> Drawing:
    part = open_part(scene.grid)
    grid = scene.grid.crop(part)
    side = min(room.width / grid.width, room.height / grid.height)
    size = Size(room.width, min(room.height, max(grid.height * side, 3 * _RADIUS)))
    x, y = (size.width - grid.width * side) / 2, (size.height - grid.height * side) / 2
    # Walls and ways often take turns, and only an even block averages that out.
    longest = max(grid.height, grid.width)
    block = 1 if longest <= _PIXELS else 2 * ceil(longest / (4 * _PIXELS))
    shapes: list[Shape] = [Figure(picture.area(picture.whole(grid)), fill="--paths-floor")]
    for costs, colour in _LAYERS:
        mask = bytes(cost in costs for cost in range(256))
        counts = b"".join(_counts([row.translate(mask) for row in grid.rows()], block))
        palette = tuple(f"{colour}{255 * n // block**2:02x}" for n in range(block**2 + 1))
        shapes.append(Bitmap(0, 0, block, ceil(grid.width / block), counts, palette))
    place = Placement(x - part.left * side, y - part.top * side, side)
    return Drawing(size, [Placement(x, y, side).of(shapes), *_ends(scene, place, size)])


def _counts(rows: list[bytes], block: int) -> Iterator[bytes]:
    """The ones in each square of `block` × `block`. Rows are added as numbers, a byte to a cell."""
    columns = ceil(len(rows[0]) / block)
    for top in range(0, len(rows), block):
        band = sum(int.from_bytes(row, "little") for row in rows[top : top + block])
        sums = band.to_bytes(columns * block, "little")
        total = sum(int.from_bytes(sums[first::block], "little") for first in range(block))
        yield total.to_bytes(columns, "little")


def _ends(scene: Scene, place: Placement, size: Size) -> Iterator[Figure]:
    for end, colour in enumerate((picture.START, picture.TARGET)):
        x, y = (
            max(_RADIUS, min(at, edge - _RADIUS))
            for at, edge in zip(place.middle(scene.ends[end]), size, strict=True)
        )
        square = rectangle(x - _RADIUS, y - _RADIUS, 2 * _RADIUS, 2 * _RADIUS, 2)
        outline = square if end else circle(x, y, _RADIUS)
        yield Figure(outline, fill=colour, stroke="--surface", width=1.5)
