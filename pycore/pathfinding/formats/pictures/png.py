"""PNG pictures."""

import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.pathfinding.formats.pictures.pixels import (
    Converter,
    Decoding,
    Pixels,
    Shade,
    indexed,
    interleaved,
)
from pycore.pathfinding.formats.table import PNG

MAX_CHUNKS = 100_000

_PIECE = 4096  # bytes, which unpack to 4 MB at most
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


def decode_job(data: bytes, decoding: Decoding) -> Job[Pixels]:
    try:
        return (yield from _pixels_job(_chunks(data), decoding))
    except (struct.error, zlib.error, LookupError) as error:
        raise _damaged() from error


def _damaged() -> InputError:
    return bad_input("This PNG picture is damaged or incomplete.")


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    chunks: dict[bytes, bytearray] = {}
    at = len(PNG)
    for _ in range(MAX_CHUNKS):
        size, name = struct.unpack_from(">I4s", data, at)
        body = data[at + 8 : at + 8 + size]
        [checksum] = struct.unpack_from(">I", data, at + 8 + size)
        if zlib.crc32(body, zlib.crc32(name)) != checksum:
            raise _damaged()
        if name == b"IEND":
            return chunks
        chunks.setdefault(name, bytearray()).extend(body)
        at += size + 12
    raise _damaged()


def _pixels_job(chunks: dict[bytes, bytearray], decoding: Decoding) -> Job[Pixels]:
    width, height, depth, colour, _, _, interlace = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    decoding.check(height, width)
    if depth not in _DEPTHS.get(colour, (8, 16)):
        raise _damaged()
    bits = depth * _CHANNELS[colour]
    convert = _converter(chunks, colour, depth, decoding.shade)
    unfiltered = lru_cache(maxsize=1)(_unfiltered)  # Most rows of a large map are alike.
    pieces, raw = _unpacked(chunks[b"IDAT"]), bytearray()
    shades, done = bytearray(height * width), 0
    for top, left, down, right in _PASSES[interlace]:
        count = len(range(left, width, right))
        line = bytes(-(-count * bits // 8))
        for row in range(top, height if count else 0, down):
            while len(raw) <= len(line):
                raw += next(pieces)
            line = unfiltered(raw[0], bytes(raw[1 : 1 + len(line)]), line, max(1, bits // 8))
            del raw[: 1 + len(line)]
            shades[row * width + left : (row + 1) * width : right] = convert(line)[:count]
            done += count
            yield done / len(shades)
    return Pixels(height, width, bytes(shades))


def _unpacked(packed: bytearray) -> Iterator[bytes]:
    """A piece at a time, so that no more is unpacked than the picture can hold."""
    unpacker = zlib.decompressobj()
    for at in range(0, len(packed), _PIECE):
        if not unpacker.eof:
            yield unpacker.decompress(packed[at : at + _PIECE])
    raise _damaged()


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
            off_left, off_up = abs(guess - left), abs(guess - up)
            off_diagonal = abs(guess - diagonal)
            if off_left > off_up or off_left > off_diagonal:
                left = up if off_up <= off_diagonal else diagonal
        left, diagonal = left + byte & 255, up
        yield left


def _converter(chunks: dict[bytes, bytearray], colour: int, depth: int, shade: Shade) -> Converter:
    channels, transparent = _CHANNELS[colour], chunks.get(b"tRNS", b"")[:256]
    if colour == _PALETTE:
        palette, alphas = chunks[b"PLTE"], transparent.ljust(256, b"\xff")
        return indexed(bytes(map(shade, palette[::3], palette[1::3], palette[2::3], alphas)), depth)
    key = tuple(transparent[depth < 16 :: 2])
    top, size = 2 ** min(depth, 8) - 1, max(1, depth // 8)

    def of_pixel(*pixel: int) -> int:
        red, green, blue = pixel[:3] if channels > 2 else [pixel[0] * 255 // top] * 3
        opaque = 0 if pixel == key else 255
        return shade(red, green, blue, opaque if channels % 2 else pixel[-1])

    if channels > 1 or depth > 8:
        return interleaved(of_pixel, range(0, channels * size, size), channels * size)
    return indexed(bytes(map(of_pixel, range(top + 1))), depth)
