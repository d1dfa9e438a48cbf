"""Takes the metadata out of a JPEG file, without decoding it.

Such a file is a row of segments: 0xFF, a byte for the kind, two for the length, and the content.
The pixels follow the segments of one kind, and hold nothing that looks like the start of another.
"""

import re
import struct
from contextlib import suppress
from typing import NamedTuple

_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive, which all browsers read
_TABLES_AND_SCANS = {0xC4, 0xDA, 0xDB, 0xDD}
_ABOUT_COLOURS = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_EXIF, _EXIF_HEADER = 0xE1, b"Exif\0\0"
_ORIENTATION = 0x0112
_SIDEWAYS = range(5, 9)


class BareJpeg(NamedTuple):
    """A file with only pixels, colour profile and orientation; and its size when it is upright."""

    file: bytes
    width: int
    height: int


def bare_jpeg(data: bytes) -> BareJpeg | None:
    """None for a file that is cut short, or of a rare kind."""
    parts, size, orientation = [], None, 0
    marker = _MARKER.search(data, len(_START))
    while marker and marker[0] != _END:
        kind, start = marker[0][1], marker.end()
        end = start + int.from_bytes(data[start : start + 2])
        content, marker = data[start + 2 : end], _MARKER.search(data, end)
        if kind in _FRAMES:
            size = int.from_bytes(content[3:5]), int.from_bytes(content[1:3])
        elif kind == _EXIF and content.startswith(_EXIF_HEADER):
            orientation = orientation or _orientation(content.removeprefix(_EXIF_HEADER))
        if marker and _is_needed(kind, content):
            parts.append(memoryview(data)[start - 2 : marker.start()])
    if not (marker and size and all(size)):
        return None
    width, height = size[::-1] if orientation in _SIDEWAYS else size
    return BareJpeg(b"".join([_START, _exif(orientation), *parts, _END]), width, height)


def _is_needed(kind: int, content: bytes) -> bool:
    return kind in _FRAMES | _TABLES_AND_SCANS or content.startswith(_ABOUT_COLOURS.get(kind, ()))


def _orientation(tiff: bytes) -> int:
    """0 if the first directory of tags has none."""
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        [directory] = struct.unpack_from(f"{order}I", tiff, 4)
        [count] = struct.unpack_from(f"{order}H", tiff, directory)
        for entry in range(count):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, directory + 2 + 12 * entry)
            if tag == _ORIENTATION:
                return int(value)
    return 0


def _exif(orientation: int) -> bytes:
    """A segment whose only directory has one tag, with one short number."""
    if orientation <= 1:
        return b""
    tiff = struct.pack(">2sHI H HHIH2x 4x", b"MM", 42, 8, 1, _ORIENTATION, 3, 1, orientation)
    content = _EXIF_HEADER + tiff
    return struct.pack(">BBH", 0xFF, _EXIF, len(content) + 2) + content
