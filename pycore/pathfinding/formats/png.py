"""PNG pictures as greys, with whatever is transparent laid on white.

The browser's Python has no imaging library, and reading a map should need no install.
"""

import struct
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.grid import check_shape

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_MOST_CHUNKS = 100_000
_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _PALETTE: (1, 2, 4, 8)}
# Top, left, and the steps down and right of each pass over the picture.
_PASSES = (
    [(0, 0, 1, 1)],
    [
        (0, 0, 8, 8),
        (0, 4, 8, 8),
        (4, 0, 8, 4),
        (0, 2, 4, 4),
        (2, 0, 4, 2),
        (0, 1, 2, 2),
        (1, 0, 2, 1),
    ],
)


class Picture(NamedTuple):
    height: int
    width: int
    greys: bytes


def reading_png(data: bytes) -> Job[Picture]:
    try:
        return (yield from _decoding(_chunks(data)))
    except (struct.error, zlib.error, LookupError) as error:
        raise _damaged() from error


def _damaged() -> InputError:
    return InputError(tr("This PNG picture is damaged or incomplete."))


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    chunks: dict[bytes, bytearray] = {}
    at = len(SIGNATURE)
    for _ in range(_MOST_CHUNKS):
        size, name = struct.unpack_from(">I4s", data, at)
        body, (checksum,) = (
            data[at + 8 : at + 8 + size],
            struct.unpack_from(">I", data, at + 8 + size),
        )
        if zlib.crc32(body, zlib.crc32(name)) != checksum:
            raise _damaged()
        if name == b"IEND":
            return chunks
        chunks.setdefault(name, bytearray()).extend(body)
        at += size + 12
    raise _damaged()


def _decoding(chunks: dict[bytes, bytearray]) -> Job[Picture]:
    width, height, depth, colour, _, _, interlace = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    check_shape(height, width)
    if depth not in _DEPTHS.get(colour, (8, 16)):
        raise _damaged()
    bits = depth * _CHANNELS[colour]
    to_greys = _converter(chunks, colour, depth)
    # Only as much is unpacked as the picture can hold, with a filter byte for each row of a pass.
    raw = zlib.decompressobj().decompress(chunks[b"IDAT"], height * (width * bits // 8 + 8))
    greys, at = bytearray(height * width), 0
    for top, left, down, right in _PASSES[interlace]:
        count = len(range(left, width, right))
        line = bytes(-(-count * bits // 8))
        for row in range(top, height if count else 0, down):
            filtered = raw[at + 1 : at + 1 + len(line)]
            if len(filtered) < len(line):
                raise _damaged()
            line = _unfiltered(raw[at], filtered, line, max(1, bits // 8))
            greys[row * width + left : (row + 1) * width : right] = to_greys(line)[:count]
            at += 1 + len(line)
            yield at / len(raw)
    return Picture(height, width, bytes(greys))


def _unfiltered(kind: int, filtered: bytes, above: bytes, pixel: int) -> bytes:
    if not kind:
        return filtered
    undo, line = (_left, _up, _average, _paeth)[kind - 1], bytearray(filtered)
    for channel in range(pixel):
        line[channel::pixel] = undo(filtered[channel::pixel], above[channel::pixel])
    return bytes(line)


def _left(filtered: bytes, above: bytes) -> list[int]:
    return [total & 255 for total in accumulate(filtered)]


def _up(filtered: bytes, above: bytes) -> list[int]:
    return [byte + up & 255 for byte, up in zip(filtered, above, strict=True)]


def _average(filtered: bytes, above: bytes) -> list[int]:
    left = 0
    return [left := byte + (left + up) // 2 & 255 for byte, up in zip(filtered, above, strict=True)]


def _paeth(filtered: bytes, above: bytes) -> Iterator[int]:
    left = diagonal = 0
    for byte, up in zip(filtered, above, strict=True):
        if left == diagonal:
            left = up
        elif up != diagonal:
            guess = left + up - diagonal
            off_left, off_up, off_diagonal = (
                abs(guess - left),
                abs(guess - up),
                abs(guess - diagonal),
            )
            if off_left > off_up or off_left > off_diagonal:
                left = up if off_up <= off_diagonal else diagonal
        left, diagonal = left + byte & 255, up
        yield left


def _converter(chunks: dict[bytes, bytearray], colour: int, depth: int) -> Callable[[bytes], bytes]:
    """The function from a row's bytes to its greys."""
    channels, transparent = _CHANNELS[colour], chunks.get(b"tRNS", b"")[:256]
    if colour == _PALETTE:
        palette, alphas = chunks[b"PLTE"], transparent.ljust(256, b"\xff")
        shades = bytes(map(_grey, palette[::3], palette[1::3], palette[2::3], alphas))
    else:
        key = tuple(transparent[depth < 16 :: 2])

        @lru_cache(maxsize=4096)
        def shade(*pixel: int) -> int:
            if pixel == key:
                return 255
            return (
                _grey(*pixel) if channels > 2 else _grey(*[pixel[0] * 255 // top] * 3, *pixel[1:])
            )

        top, size = 2 ** min(depth, 8) - 1, max(1, depth // 8)
        if channels > 1 or depth > 8:
            return lambda line: bytes(
                map(shade, *(line[at * size :: channels * size] for at in range(channels)))
            )
        shades = bytes(map(shade, range(top + 1)))
    shades = shades.ljust(256, b"\0")
    unpacked = [
        bytes(shades[byte >> shift & 2**depth - 1] for shift in range(8 - depth, -1, -depth))
        for byte in range(256)
    ]
    return lambda line: b"".join(map(unpacked.__getitem__, line))


def _grey(red: int, green: int, blue: int, alpha: int = 255) -> int:
    return 255 - (255 - (299 * red + 587 * green + 114 * blue) // 1000) * alpha // 255
