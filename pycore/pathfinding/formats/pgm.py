"""PGM pictures as occupancy maps, and the YAML file in which ROS keeps their thresholds."""

import re
from itertools import islice
from typing import NamedTuple

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.grid import Grid, check_shape

_GAP = rb"(?:\s++|#[^\r\n]*+)++"
SIGNATURE = re.compile(rb"P[25]" + _GAP + rb"[0-9]")

_HEADER = re.compile(rb"P([25])" + (_GAP + rb"([0-9]{1,9})") * 3 + rb"\s")
_WORD = re.compile(_GAP + rb"|([0-9]+|\S)")
_UNKNOWN = 205


class Thresholds(NamedTuple):
    """A pixel is free if its darkness, from 0 to 1, is below `free`; `negate` turns that round."""

    free: float = 0.196
    negate: bool = False

    def costs(self) -> bytes:
        """The cost for each grey from 0 to 255."""
        return bytes((grey if self.negate else 255 - grey) / 255 < self.free for grey in range(256))


def yaml_setting(text: str, name: str) -> str | None:
    found = re.search(rf"^[ \t]*{name}[ \t]*:([^#\n]*)", text, re.MULTILINE)
    return found[1].strip(" \t\"'") if found else None


def read_thresholds(text: str) -> Thresholds | None:
    """None if the text does not describe an occupancy map."""
    if (free := yaml_setting(text, "free_thresh")) is None:
        return None
    if not re.fullmatch(r"0?\.[0-9]+|[01](\.0*)?", free):
        raise InputError(tr("free_thresh must be a number from 0 to 1."))
    return Thresholds(float(free), (yaml_setting(text, "negate") or "").lower() in ("1", "true"))


def read_pgm(data: bytes, thresholds: Thresholds) -> Grid:
    header = _HEADER.match(data)
    if not header or not 0 < int(header[4]) < 1 << 16:
        raise InputError(tr("This PGM picture has a damaged header."))
    width, height, white = map(int, header.groups()[1:])
    check_shape(height, width)
    body = data[header.end() :]
    greys = (_typed if header[1] == b"2" else _binary)(body, white, height * width)
    if len(greys) < height * width:
        raise InputError(tr("This PGM picture ends too soon."))
    costs = bytearray(thresholds.costs())
    costs[_UNKNOWN] = 0
    return Grid(height, width, greys.translate(costs))


def _greys(white: int) -> bytes:
    return bytes(min(255, value * 255 // white) for value in range(256 if white < 256 else 1 << 16))


def _binary(body: bytes, white: int, count: int) -> bytes:
    greys = _greys(white)
    if white < 256:
        return body[:count].translate(greys)
    pairs = zip(body[: 2 * count : 2], body[1::2], strict=False)
    return bytes(greys[high << 8 | low] for high, low in pairs)


def _typed(body: bytes, white: int, count: int) -> bytes:
    greys = _greys(white)
    numbers = filter(None, (found[1] for found in _WORD.finditer(body)))
    try:
        return bytes(greys[int(number)] for number in islice(numbers, count))
    except (ValueError, IndexError) as error:
        raise InputError(tr("This PGM picture has a pixel that is no grey.")) from error
