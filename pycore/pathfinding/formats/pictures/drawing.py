"""A maze that was drawn: what is dark is a wall, except for coloured marks."""

from colorsys import rgb_to_hsv

from pycore.language import Message
from pycore.pathfinding.formats.mapfile import OPEN, Choices, Doubt, MapFile, recost_label
from pycore.pathfinding.formats.pictures.occupancy import FREE_GREY, UNKNOWN, UNKNOWN_GREY
from pycore.pathfinding.formats.pictures.pixels import Kind, Pixels, grey, on_white, with_legend
from pycore.pathfinding.grid import WALL

_MIN_COLOUR = 80  # between the strongest and the weakest of red, green and blue

# A shade is one of these four, or the place of a hue, which is raised by `_PALE` if it is light.
_HUES = {
    "red": Message("Red"),
    "yellow": Message("Yellow"),
    "green": Message("Green"),
    "cyan": Message("Cyan"),
    "blue": Message("Blue"),
    "magenta": Message("Magenta"),
}
_PALE = len(_HUES)
_DARK, _LIGHT, _FREE, _UNKNOWN = range(2 * _PALE, 2 * _PALE + 4)
_OF_ROS = {(FREE_GREY,) * 3: _FREE, (UNKNOWN_GREY,) * 3: _UNKNOWN}


def shade(red: int, green: int, blue: int, alpha: int) -> int:
    colour = on_white(red, alpha), on_white(green, alpha), on_white(blue, alpha)
    is_light = grey(*colour) >= 128
    if max(colour) - min(colour) >= _MIN_COLOUR:
        return round(rgb_to_hsv(*colour)[0] * len(_HUES)) % len(_HUES) + _PALE * is_light
    return _OF_ROS.get(colour, _LIGHT if is_light else _DARK)


def map_of(picture: Pixels, choices: Choices) -> MapFile:
    count, light = picture.shades.count, Kind("light", Message("Light"), OPEN)
    kinds = {_DARK: Kind("dark", Message("Dark"), WALL), _LIGHT: light, _FREE: light}
    # Only ROS paints with just these two greys.
    is_ros = count(_FREE) > count(_LIGHT)
    kinds[_UNKNOWN] = UNKNOWN if is_ros else light
    doubts = [UNKNOWN] if is_ros and count(_UNKNOWN) else []
    most = max(count(_DARK), *map(count, range(_PALE)))
    for hue, (key, label) in enumerate(_HUES.items()):
        # The commonest dark colour is that of the walls.
        kinds[hue] = Kind(key, label, WALL if count(hue) == most > count(_DARK) else OPEN)
        kinds[hue + _PALE] = Kind(f"light {key}", Message("{hue}, light", hue=label), OPEN)
        if count(hue) and (count(_DARK) or kinds[hue].cost):
            doubts.append(kinds[hue])
    return with_legend(
        picture, kinds, choices, choices.notes_on(map(_doubt, doubts), choices.legend)
    )


def _doubt(kind: Kind) -> Doubt:
    if kind.cost == WALL:
        message, other = Message("“{name}” was taken as a wall.", name=kind.label), OPEN
    else:
        message = Message("“{name}” was taken as a mark on an open cell.", name=kind.label)
        other = WALL
    return Doubt(message, recost_label(kind.label, other), {kind.key: other})
