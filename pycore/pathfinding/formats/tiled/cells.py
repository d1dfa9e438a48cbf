"""The tiles of a tile layer."""

import base64
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from pycore.errors import bad_input
from pycore.pathfinding.formats.layers.level import Bounds, Node, Run, miscounted, text_of
from pycore.pathfinding.grid import check_shape

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_CSV_FIELD = re.compile(r"[^,\s]+")


def pieces(layer: Node) -> Iterator[tuple[Bounds, Node]]:
    """Each chunk of an infinite map's layer, or the whole of a plain one."""
    for piece in layer.get("chunks", [layer] if layer.get("data") else []):
        height, width = int(piece["height"]), int(piece["width"])
        check_shape(height, width)
        yield Bounds(int(piece.get("y", 0)), int(piece.get("x", 0)), height, width), piece


def around(boxes: Sequence[Bounds]) -> Bounds:
    top, left = min(box.top for box in boxes), min(box.left for box in boxes)
    height = max(box.top + box.height for box in boxes) - top
    width = max(box.left + box.width for box in boxes) - left
    check_shape(height, width)
    return Bounds(top, left, height, width)


def rows(layer: Node, down: int, right: int) -> Iterator[Run]:
    """Shifted by this many cells."""
    boxes = [box for box, _ in pieces(layer)]
    whole = around(boxes or [Bounds(0, 0, 1, 1)])
    if sum(box.height * box.width for box in boxes) > whole.height * whole.width:
        raise ValueError("chunks overlap")
    for (top, left, height, width), piece in pieces(layer):
        ids = _ids(layer, piece["data"], height * width)
        for row in range(height):
            if len(line := list(islice(ids, width))) < width:
                raise miscounted(text_of(layer.get("name")))
            yield top + down + row, left + right, line
        if next(ids, None) is not None:
            raise miscounted(text_of(layer.get("name")))


def _ids(layer: Node, data: str | list[int], count: int) -> Iterator[int]:
    if isinstance(data, list):
        return map(int, data)
    if layer.get("encoding") != "base64":
        return map(int, map(itemgetter(0), _CSV_FIELD.finditer(data)))
    compression = layer.get("compression")
    if compression not in (None, "", "zlib", "gzip"):
        raise bad_input("Save the map with its tile layer format set to CSV, zlib or gzip.")
    packed = base64.b64decode(data)
    if compression:
        packed = zlib.decompressobj(_GZIP_OR_ZLIB).decompress(packed, 4 * count + 4)
    # The file is little-endian, like every platform that we support.
    return iter(memoryview(packed).cast("I"))
