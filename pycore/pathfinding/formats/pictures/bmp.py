"""BMP pictures that are not compressed."""

import struct

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.pathfinding.formats.pictures.pixels import Decoding, Pixels, indexed, interleaved

_HEADER = struct.Struct("<10xIIiixxHI")
_PLAIN, _MASKED = 0, 3
_MASKS_AT = 54
_RGB_MASKS, _ALPHA_MASK = struct.pack("<3I", 0xFF0000, 0xFF00, 0xFF), b"\0\0\0\xff"


def decode_job(data: bytes, decoding: Decoding) -> Job[Pixels]:
    start, header, width, height, depth, packing = _HEADER.unpack_from(data.ljust(_HEADER.size))
    masked = packing == _MASKED and depth == 32 and data.startswith(_RGB_MASKS, _MASKS_AT)
    if header < 40 or depth not in (1, 4, 8, 24, 32) or not (packing == _PLAIN or masked):
        raise bad_input("This kind of BMP picture cannot be read; save it as PNG.")
    decoding.check(abs(height), width)
    stride = (width * depth + 31) // 32 * 4
    if len(data) < start + stride * abs(height):
        raise bad_input("This BMP picture ends too soon.")

    def shade(blue: int, green: int, red: int, alpha: int = 255) -> int:
        return decoding.shade(red, green, blue, alpha)

    if depth <= 8:
        palette = data[14 + header : start][:1024]
        convert = indexed(bytes(map(shade, palette[::4], palette[1::4], palette[2::4])), depth)
    else:
        has_alpha = masked and header > 52 and data.startswith(_ALPHA_MASK, _MASKS_AT + 12)
        convert = interleaved(shade, range(3 + has_alpha), depth // 8)
    shades = bytearray()
    # The rows go from the bottom up, unless the height is negative.
    for done, row in enumerate(range(-height) if height < 0 else reversed(range(height))):
        shades += convert(data[start + row * stride : start + (row + 1) * stride])[:width]
        yield done / abs(height)
    return Pixels(abs(height), width, bytes(shades))
