"""Reads the size of a JPEG file, and takes its metadata out, without decoding it.

Such a file is a row of segments: 0xFF, a byte for the kind, two for the length, and the content.
The pixels follow the segments of one kind, and hold nothing that looks like the start of another.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress

_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive, which all browsers read
_TABLES_AND_SCANS = {0xC4, 0xDA, 0xDB, 0xDD}
_ABOUT_COLOURS = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_EXIF, _EXIF_HEADER = 0xE1, b"Exif\0\0"
_ORIENTATION = 0x0112
_SIDEWAYS = range(5, 9)


def jpeg_size(data: bytes) -> tuple[int, int] | None:
    """Width and height when it is upright. None for a file that is damaged, or of a rare kind."""
    orientation = 0
    for kind, content, _ in _segments(data):
        orientation = orientation or _orientation(kind, content)
        if kind in _FRAMES:
            size = int.from_bytes(content[3:5]), int.from_bytes(content[1:3])
            return None if 0 in size else size[::-1] if orientation in _SIDEWAYS else size
    return None


def bare_jpeg(data: bytes) -> bytes | None:
    """The file with only its pixels, colour profile and orientation. None if it is cut short."""
    parts, orientation = [], 0
    for kind, content, segment in _segments(data):
        orientation = orientation or _orientation(kind, content)
        if _is_needed(kind, content):
            parts.append(segment)
        if kind == _END[1]:
            return b"".join([_START, _exif(orientation), *parts, _END])
    return None


def _segments(data: bytes) -> Iterator[tuple[int, bytes, memoryview]]:
    """Each one's kind and content, and all its bytes with the pixels that follow."""
    marker = _MARKER.search(data, len(_START))
    while marker:
        kind, start = marker[0][1], marker.end()
        end = start + int.from_bytes(data[start : start + 2])
        marker = None if marker[0] == _END else _MARKER.search(data, end)
        stop = marker.start() if marker else end
        yield kind, data[start + 2 : end], memoryview(data)[start - 2 : stop]


def _is_needed(kind: int, content: bytes) -> bool:
    return kind in _FRAMES | _TABLES_AND_SCANS or content.startswith(_ABOUT_COLOURS.get(kind, ()))


def _orientation(kind: int, content: bytes) -> int:
    """0 unless this is EXIF, with one in its first directory of tags."""
    if kind != _EXIF or not content.startswith(_EXIF_HEADER):
        return 0
    tiff = content.removeprefix(_EXIF_HEADER)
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
