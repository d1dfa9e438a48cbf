"""A picture as one byte for each pixel, and the map that is made of it.

The browser's Python has no imaging library, so the decoders are our own.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pycore.language import Message
from pycore.pathfinding.formats.mapfile import Choices, LegendEntry, MapFile
from pycore.pathfinding.grid import Grid, check_shape
from pycore.reading import Note

# From red, green, blue and alpha to the one byte that is kept of a pixel.
Shade: TypeAlias = Callable[[int, int, int, int], int]
Converter: TypeAlias = Callable[[bytes], bytes]


class Pixels(NamedTuple):
    height: int
    width: int
    shades: bytes


class Decoding(NamedTuple):
    """`max_side` is above the limit for maps if the picture will be cropped."""

    shade: Shade
    max_side: int = 0

    def check(self, height: int, width: int) -> None:
        if min(height, width) < 1 or max(height, width) > self.max_side:
            check_shape(height, width)


def grey(red: int, green: int, blue: int) -> int:
    return (299 * red + 587 * green + 114 * blue + 500) // 1000


def on_white(value: int, alpha: int) -> int:
    return 255 - (255 - value) * alpha // 255


def indexed(shades: bytes, depth: int) -> Converter:
    """For rows of numbers of `depth` bits, each of which stands for one of `shades`."""
    shades = shades[:256].ljust(256, b"\0")
    if depth == 8:
        return lambda line: line.translate(shades)
    unpacked = [
        bytes(shades[byte >> shift & 2**depth - 1] for shift in range(8 - depth, -1, -depth))
        for byte in range(256)
    ]
    return lambda line: b"".join(map(unpacked.__getitem__, line))


def interleaved(shade: Callable[..., int], places: range, size: int) -> Converter:
    """For rows of pixels of `size` bytes, of which `shade` gets those at `places`."""
    cached = lru_cache(maxsize=4096)(shade)

    @lru_cache(maxsize=1)  # Most rows of a large map are like the one before.
    def convert(line: bytes) -> bytes:
        return bytes(map(cached, *(line[at::size] for at in places)))

    return convert


class Kind(NamedTuple):
    key: str
    label: Message
    cost: int


def with_legend(
    picture: Pixels, kinds: Mapping[int, Kind], choices: Choices, notes: Iterable[Note]
) -> MapFile:
    """`kinds` are by shade. Several shades may share a kind."""
    costs, entries = bytearray(256), dict[str, LegendEntry]()
    for shade, (key, label, cost) in kinds.items():
        costs[shade] = choices.legend.get(key, cost)
        if count := picture.shades.count(shade):
            earlier = entries[key].count if key in entries else 0
            entries[key] = LegendEntry(key, label, earlier + count, costs[shade])
    choices.check_legend(entries)
    grid = Grid(picture.height, picture.width, picture.shades.translate(costs))
    return MapFile(grid, notes=tuple(notes), legend=tuple(entries.values()))
