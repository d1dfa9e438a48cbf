"""PGM pictures, binary or typed."""

import re
from collections.abc import Iterator
from itertools import islice

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.pathfinding.formats.pictures.pixels import Decoding, Pixels, indexed, interleaved
from pycore.pathfinding.formats.table import PGM_GAP

_HEADER = re.compile(rb"P([25])" + (PGM_GAP + rb"([0-9]{1,9})") * 3 + rb"\s")
_WORD = re.compile(PGM_GAP + rb"|([0-9]+|\S)")


def decode_job(data: bytes, decoding: Decoding) -> Job[Pixels]:
    header = _HEADER.match(data)
    if not header or not 0 < int(header[4]) < 1 << 16:
        raise bad_input("This PGM picture has a damaged header.")
    width, height, white = map(int, header.groups()[1:])
    decoding.check(height, width)
    of_grey = bytes(decoding.shade(grey, grey, grey, 255) for grey in range(256))
    values = range(256 if white < 256 else 1 << 16)
    table = bytes(of_grey[min(255, value * 255 // white)] for value in values)
    rows = (_typed if header[1] == b"2" else _binary)(data, header.end(), width, table)
    shades = bytearray()
    for done, row in enumerate(islice(rows, height)):
        shades += row
        yield done / height
    if len(shades) < height * width:
        raise bad_input("This PGM picture ends too soon.")
    return Pixels(height, width, bytes(shades))


def _binary(data: bytes, start: int, width: int, table: bytes) -> Iterator[bytes]:
    if len(table) == 256:
        convert = indexed(table, 8)
    else:
        convert = interleaved(lambda high, low: table[high << 8 | low], range(2), 2)
        width *= 2
    return (convert(data[at : at + width]) for at in range(start, len(data), width))


def _typed(data: bytes, start: int, width: int, table: bytes) -> Iterator[bytes]:
    numbers = filter(None, (found[1] for found in _WORD.finditer(data, start)))
    try:
        while row := bytes(table[int(number)] for number in islice(numbers, width)):
            yield row
    except (ValueError, IndexError) as error:
        raise bad_input("This PGM picture has a pixel that is no grey.") from error
