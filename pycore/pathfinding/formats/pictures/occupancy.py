"""Occupancy maps, as the map server of Nav2 reads them, except that unknown is never open."""

import re
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, nan
from typing import Self

from pycore.errors import bad_input
from pycore.language import Message
from pycore.pathfinding import grid
from pycore.pathfinding.formats.mapfile import OPEN, Choices, Doubt, MapFile, recost_label
from pycore.pathfinding.formats.pictures.pixels import Kind, Pixels, grey, with_legend
from pycore.pathfinding.grid import MAX_DIGIT, WALL, check_shape
from pycore.reading import Note

MAX_SIDE = 5600  # before cropping; a PGM of this size fills the largest file

FREE_GREY, UNKNOWN_GREY = 254, 205  # as ROS saves them
UNKNOWN = Kind("unknown", Message("Unknown"), WALL)

_MODES = ("trinary", "scale", "raw")
# A shade is a cost, or one of these. Nav2 would take the second for open.
_UNKNOWN, _UNKNOWN_TO_US = MAX_DIGIT + 1, MAX_DIGIT + 2
_ALL_UNKNOWN = bytes([_UNKNOWN, _UNKNOWN_TO_US])
_KINDS = {
    OPEN: Kind("free", Message("Free"), OPEN),
    WALL: Kind("occupied", Message("Occupied"), WALL),
    **dict.fromkeys(_ALL_UNKNOWN, UNKNOWN),
    **{
        cost: Kind(str(cost), Message("Partly occupied, cost {cost}", cost=cost), cost)
        for cost in range(OPEN + 1, MAX_DIGIT + 1)
    },
}


def setting(text: str, name: str) -> str | None:
    """Of the flat YAML that ROS writes."""
    value = r"""(?:"([^"\n]*)"|'([^'\n]*)'|((?:[^#\n]|(?<=\S)#)*))"""
    found = re.search(rf"^[ \t]*{name}[ \t]*:[ \t]*{value}", text, re.MULTILINE)
    return "".join(found.groups("")).strip() if found else None


@dataclass(frozen=True)
class Thresholds:
    """The thresholds are darknesses from 0 to 1, or brightnesses if `negate`."""

    free: float = 0.196
    occupied: float = 0.65
    negate: bool = False
    mode: str = "trinary"

    @classmethod
    def of(cls, text: str) -> Self:
        mode = (setting(text, "mode") or cls.mode).lower()
        if mode not in _MODES:
            raise bad_input("mode must be trinary, scale or raw.")
        return cls(
            free=_threshold(text, "free_thresh", nan if text else cls.free),
            occupied=_threshold(text, "occupied_thresh", cls.occupied),
            negate=(setting(text, "negate") or "").lower() in ("1", "true", "yes", "on"),
            mode=mode,
        )

    def shade(self, red: int, green: int, blue: int, alpha: int) -> int:
        value = grey(red, green, blue)
        if self.mode == "raw":
            return _UNKNOWN if value > 100 else _cost(value)
        if alpha < 255:
            return _UNKNOWN
        found = self._thresholded((value if self.negate else 255 - value) / 255)
        return _UNKNOWN_TO_US if value == UNKNOWN_GREY and OPEN <= found <= MAX_DIGIT else found

    def _thresholded(self, occupancy: float) -> int:
        if occupancy <= self.free:
            return OPEN
        if occupancy >= self.occupied:
            return WALL
        if self.mode == "trinary":
            return _UNKNOWN
        return _cost(round(100 * (occupancy - self.free) / (self.occupied - self.free)))


def _threshold(text: str, name: str, default: float) -> float:
    """With `nan` as the default, the setting must be there."""
    with suppress(ValueError):
        found = setting(text, name)
        if 0 <= (value := default if found is None else float(found)) <= 1:
            return value
    raise bad_input("{name} must be a number from 0 to 1.", name=name)


def _cost(percent: int) -> int:
    return WALL if percent == 100 else OPEN + ceil(percent * (MAX_DIGIT - OPEN) / 99)


def map_of(picture: Pixels, choices: Choices) -> MapFile:
    notes = []
    if max(picture.height, picture.width) > grid.MAX_SIDE:
        top, left, picture = _known_part(picture)
        message = Message(
            "The map was cropped to what is known: cell 0,0 is row {row}, column {column} of the "
            "picture.",
            row=top,
            column=left,
        )
        notes.append(Note(message))
    if _UNKNOWN_TO_US in picture.shades:
        message = Message(
            "Grey 205 was taken as unknown, and so as a wall, though the thresholds make it open."
        )
        doubt = Doubt(message, recost_label(UNKNOWN.label, OPEN), {UNKNOWN.key: OPEN})
        notes += choices.notes_on([doubt], choices.legend)
    return with_legend(picture, _KINDS, choices, notes)


def _known_part(picture: Pixels) -> tuple[int, int, Pixels]:
    """Its top, its left and its pixels."""
    height, width, shades = picture
    known, left, right = [], width, 0
    for row in range(height):
        line = shades[row * width : (row + 1) * width]
        if line.translate(None, _ALL_UNKNOWN):
            known.append(row)
            left = min(left, width - len(line.lstrip(_ALL_UNKNOWN)))
            right = max(right, len(line.rstrip(_ALL_UNKNOWN)))
    if not known:
        raise bad_input("Nothing on this occupancy map is known.")
    rows = range(known[0], known[-1] + 1)
    check_shape(len(rows), right - left)
    part = b"".join(shades[row * width + left : row * width + right] for row in rows)
    return rows[0], left, Pixels(len(rows), right - left, part)
