"""From the kinds of pixel in a picture to a map with its legend."""

from collections.abc import Mapping
from typing import NamedTuple

from pycore.language import Message
from pycore.pathfinding.formats.mapfile import Choices, Entry, MapFile
from pycore.pathfinding.formats.pictures.picture import Picture
from pycore.pathfinding.grid import Grid


class Kind(NamedTuple):
    key: str
    label: Message
    cost: int


def with_legend(picture: Picture, kinds: Mapping[int, Kind], choices: Choices) -> MapFile:
    """`kinds` are by shade. Several shades may share a kind."""
    costs, entries = bytearray(256), dict[str, Entry]()
    for shade, (key, label, cost) in kinds.items():
        costs[shade] = choices.legend.get(key, cost)
        if count := picture.shades.count(shade):
            earlier = entries[key].count if key in entries else 0
            entries[key] = Entry(key, label, earlier + count, costs[shade])
    choices.check_legend(entries)
    grid = Grid(picture.height, picture.width, picture.shades.translate(costs))
    return MapFile(grid, legend=tuple(entries.values()))
