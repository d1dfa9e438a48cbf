"""The two passes over a level's cells: counting what is there, and giving each its cost."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.language import number
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import Bounds, Layer, Level, Run, TileKind, by_name
from pycore.pathfinding.formats.layers.names import Role
from pycore.pathfinding.formats.mapfile import OPEN
from pycore.pathfinding.grid import WALL, Grid

MAX_TILES = 100_000  # different ones on each layer, added up

_USED, _BLOCKED = 1, 2  # a cell's flags
_KEPT = bytes([255] + [0] * 255)  # by a new cost: which bits of the old one stay


@dataclass(frozen=True, eq=False)
class Usage:
    """A layer's tiles by their ids, and how often each is used. `is_full` if on every cell."""

    name: str
    layer: Layer
    tiles: Mapping[int, TileKind]
    counts: Counter[TileKind]
    is_full: bool

    @property
    def key(self) -> str:
        return self.name

    @cached_property
    def role(self) -> Role | None:
        if self.layer.blocks is not None:
            return Role.COLLISION if self.layer.blocks else Role.NONBLOCKING
        return names.role(*self.layer.path)

    @property
    def is_marked(self) -> bool:
        return self.role is not Role.NONBLOCKING and any(tile.is_wall for tile in self.counts)

    @property
    def has_costs(self) -> bool:
        return bool(self.layer.cost) or any(tile.cost for tile in self.counts)

    @property
    def has_blocking_tile(self) -> bool:
        return any(tile.blocks for tile in self.counts)


def survey_job(level: Level) -> Job[tuple[Bounds, list[Usage]]]:
    """The level's bounds, and what is on each layer."""
    counted: list[Counter[int]] = []
    rows: set[int] = set()
    columns: set[int] = set()
    for done, layer in enumerate(level.layers):
        room = MAX_TILES - sum(map(len, counted))
        counted.append(ids := Counter[int]())
        for row, left, line in _within(layer, level.box):
            ids.update(line)
            if len(ids) > room:
                raise bad_input("This map uses more than {limit} tiles.", limit=number(MAX_TILES))
            if level.infinite and not layer.has_objects:
                used = bytes(map(bool, line))
                rows.add(row)
                columns |= {left + used.index(1), left + used.rindex(1)}
            yield done / len(level.layers)
    box = level.box
    if rows:
        top, left = min(rows), min(columns)
        box = Bounds(top, left, max(rows) - top + 1, max(columns) - left + 1)
    surveys = []
    for (name, layer), ids in zip(by_name(level.layers).items(), counted, strict=True):
        tiles, counts = {}, Counter[TileKind]()
        for each in filter(None, ids):
            tiles[each] = layer.tile(each)
            counts[tiles[each]] += ids[each]
            yield 1
        is_full = not layer.has_objects and counts.total() >= box.height * box.width
        surveys.append(Usage(name, layer, tiles, counts, is_full))
    return box, surveys


def paint_job(
    box: Bounds, costs: Mapping[Usage, Mapping[TileKind, int | None]], empty: int
) -> Job[tuple[Grid, int]]:
    """The map, and how many of its cells have no tile and therefore cost `empty`.

    A wall on any layer stays; of other costs the topmost does. None changes no cost.
    """
    cells, flags = bytearray(box.height * box.width), bytearray(box.height * box.width)
    for done, (survey, of_tile) in enumerate(costs.items()):
        used = 0 if survey.layer.has_objects else _USED
        stated = {each: of_tile[tile] for each, tile in survey.tiles.items()}
        flag_of = {0: 0} | {
            each: _BLOCKED if cost == WALL else _USED if cost else used
            for each, cost in stated.items()
        }
        cost_of = {0: 0} | {each: cost or 0 for each, cost in stated.items()}
        has_costs = any(cost_of.values())
        for row, left, line in _within(survey.layer, box) if any(flag_of.values()) else ():
            first = (row - box.top) * box.width + left - box.left
            place, new = slice(first, first + len(line)), bytes(map(flag_of.__getitem__, line))
            flags[place] = (int.from_bytes(flags[place]) | int.from_bytes(new)).to_bytes(len(new))
            if has_costs:
                new = bytes(map(cost_of.__getitem__, line))
                kept = int.from_bytes(cells[place]) & int.from_bytes(new.translate(_KEPT))
                cells[place] = (kept | int.from_bytes(new)).to_bytes(len(new))
            yield done / len(costs)
    painted = int.from_bytes(cells.translate(bytes([OPEN, *range(1, 256)])))
    painted &= int.from_bytes(flags.translate(bytes(255 * (flag == _USED) for flag in range(256))))
    painted |= int.from_bytes(flags.translate(bytes([empty]).ljust(256, b"\0")))
    return Grid(box.height, box.width, painted.to_bytes(len(cells))), flags.count(0)


def _within(layer: Layer, box: Bounds) -> Iterator[Run]:
    for row, left, line in layer.runs():
        first = max(left, box.left)
        inside = line[first - left : max(0, box.left + box.width - left)]
        if box.top <= row < box.top + box.height and any(inside):
            yield row, first, inside
