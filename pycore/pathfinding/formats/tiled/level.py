"""A Tiled map as a `Level`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.language import Message, plural
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import (
    Bounds,
    Hidden,
    Layer,
    Level,
    Node,
    Run,
    TileKind,
    check_layers,
    text_of,
)
from pycore.pathfinding.formats.layers.shapes import Outline, Shapes, Thing, middle, rectangle
from pycore.pathfinding.formats.tiled import cells, objects
from pycore.pathfinding.formats.tiled.objects import pair
from pycore.pathfinding.formats.tiled.tilesets import ID, Assets, TileRef, class_of
from pycore.reading import Note


class _Inherited(NamedTuple):
    """What a layer has from itself and from the groups that it is in."""

    path: tuple[str, ...]
    offset: tuple[float, float]
    hidden: Hidden
    properties: Node


def level_of(document: Node, assets: Assets) -> Level:
    if document.get("orientation") in ("hexagonal", "staggered"):
        raise bad_input("Only Tiled maps with square or isometric cells can be read.")
    found = list(_leaves(document, _Inherited((), (0, 0), Hidden.NO, {}), assets))
    if not found:
        raise bad_input("This is not a Tiled map with tiles or objects.")
    check_layers(sum(node["type"] == "tilelayer" for node, _ in found), len(found))
    return _Map(document, assets, found).level


def _leaves(group: Node, outer: _Inherited, assets: Assets) -> Iterator[tuple[Node, _Inherited]]:
    for node in group.get("layers", ()):
        kind, its_class = node.get("type"), text_of(node.get("class"))
        x, y = pair(node, "offsetx", "offsety")
        hidden = Hidden.WITH_GROUP if kind == "group" else Hidden.ITSELF
        implied = {"collides": True} if names.blocks_by_name(its_class) else {}
        place = _Inherited(
            (*outer.path, text_of(node.get("name"))),
            (outer.offset[0] + x, outer.offset[1] + y),
            max(outer.hidden, hidden if node.get("visible") in (False, "0") else Hidden.NO),
            outer.properties | implied | assets.properties(node, its_class),
        )
        if kind == "tilelayer" or (kind == "objectgroup" and node.get("objects")):
            yield node, place
        else:
            yield from _leaves(node, place, assets)


class _Map:
    def __init__(
        self, document: Node, assets: Assets, found: list[tuple[Node, _Inherited]]
    ) -> None:
        self._assets = assets
        self._isometric = document.get("orientation") == "isometric"
        width, height = pair(document, "tilewidth", "tileheight")
        # On an isometric map, objects are measured in tile heights along both axes.
        self._cell = (height if self._isometric else width) or 1, height or 1
        infinite = any("chunks" in node for node, _ in found)
        boxes = [
            box._replace(top=box.top + down, left=box.left + right)
            for node, place in found
            for down, right in [self._shift(place) if infinite else (0, 0)]
            for box, _ in cells.pieces(node)
        ]
        box = cells.around(boxes or [Bounds(0, 0, int(document["height"]), int(document["width"]))])
        self._shapes = Shapes(box)
        layers = [self._layer(node, place) for node, place in found]
        start, target = self._shapes.start, self._shapes.target
        self.level = Level(box, layers, infinite, assets.marks_walls(), start, target)

    def _shift(self, place: _Inherited) -> tuple[int, int]:
        """In rows and columns. On an isometric map an offset shows height, and moves nothing."""
        x, y = (0, 0) if self._isometric else place.offset
        return round(y / self._cell[1]), round(x / self._cell[0])

    def _layer(self, node: Node, place: _Inherited) -> Layer:
        make = self._tile_layer if node["type"] == "tilelayer" else self._object_layer
        blocks, cost = names.blocks_by(place.properties), names.cost_by(place.properties)
        return replace(make(node, place), blocks=blocks, cost=cost, hidden=place.hidden)

    def _tile_layer(self, node: Node, place: _Inherited) -> Layer:
        down, right = self._shift(place)
        notes = []
        if place.offset != (right * self._cell[0], down * self._cell[1]):
            message = Message(
                "The offset of layer “{name}” was taken as {rows} rows and {columns} columns.",
                name=place.path[-1],
                rows=down,
                columns=right,
            )
            notes.append(Note(message))
        return Layer(
            place.path,
            partial(self._tile_runs, node, down, right),
            lambda gid: self._assets.tile(self._assets.find(gid)),
            notes=tuple(notes),
        )

    def _tile_runs(self, node: Node, down: int, right: int) -> Iterator[Run]:
        """A tile that is larger than a cell blocks the cells under its collision shapes."""
        reach, shapes = cache(self._reach), Shapes(self._shapes.box)
        for row, left, line in cells.rows(node, down, right):
            # An empty cell can carry flip flags too.
            if cleared := {gid for gid in set(line) if gid and (reach(gid) or not gid & ID)}:
                for column, gid in enumerate(line, left):
                    for outline in reach(gid):
                        moved = [(x + column, y + row) for x, y in outline]
                        yield from shapes.runs(shapes.admit(moved), gid)
                yield row, left, [0 if gid in cleared else gid for gid in line]
            else:
                yield row, left, line

    def _reach(self, gid: int) -> list[Outline]:
        """The collision shapes of a large tile, in cells from the corner of its own cell."""
        tile = self._assets.find(gid)
        (width, height), (across, down) = tile.size(), self._cell
        fits = width <= across and height <= down
        if fits or self._isometric or tile.tileset.node.get("tilerendersize") == "grid":
            return []
        x, y = pair(tile.tileset.node.get("tileoffset", {}), "x", "y")
        if gid & objects.FLIP_DIAGONALLY:
            width, height = height, width
        box = x / across, 1 + (y - height) / down, width / across, height / down
        outlines = objects.collision_outlines(tile.node)
        return [objects.fitted(outline, gid, tile.size(), box) for outline in outlines]

    def _object_layer(self, node: Node, place: _Inherited) -> Layer:
        things = [self._thing(*self._assets.completed(each), place) for each in node["objects"]]
        layer = self._shapes.layer(place.path, things)
        if lines := sum(bool(each.get("polyline")) for each in node["objects"]):
            message = plural(
                "Layer “{name}” has {n} line, which blocks nothing.",
                "Layer “{name}” has {n} lines, which block nothing.",
                lines,
                name=place.path[-1],
            )
            return replace(layer, notes=(Note(message),))
        return layer

    def _thing(self, shape: Node, shown: TileRef | None, place: _Inherited) -> Thing:
        base = self._assets.tile(shown) if shown else TileKind()
        labels = [label for label in (class_of(shape), text_of(shape.get("name"))) if label]
        telling = (label for label in labels if names.blocks_by_name(label) is not None)
        name = next(telling, labels[0] if labels else "")
        properties = self._assets.properties(shape, class_of(shape))
        blocks = names.blocks_by(properties)
        tile = TileKind(
            f"object:{name}" if name else base.key,
            name or base.name,
            base.blocks if blocks is None else blocks,
            names.cost_by(properties) or base.cost,
        )
        outlines = self._tile_outlines(shape, shown) if shown else [objects.plain_outline(shape)]
        dx, dy = (0, 0) if self._isometric else place.offset
        across, down = self._cell
        in_cells = [
            [((x + dx) / across, (y + dy) / down) for x, y in objects.placed(outline, shape)]
            for outline in [*filter(None, outlines)] or [[(0, 0)]]
        ]
        has_area = len(in_cells[0]) > 1
        return Thing(tile, in_cells if has_area else [], middle(in_cells[0]), [*labels, base.name])

    def _tile_outlines(self, shape: Node, shown: TileRef) -> list[Outline]:
        if self._isometric:
            return [rectangle(-self._cell[0], -self._cell[1])]
        size = shown.size() if all(shown.size()) else self._cell
        width, height = pair(shape, "width", "height")
        width, height = width or size[0], height or size[1]
        across, down = objects.anchor(shown.tileset.node.get("objectalignment", "unspecified"))
        x, y = pair(shown.tileset.node.get("tileoffset", {}), "x", "y")
        box = (x / size[0] - across) * width, (y / size[1] - down) * height, width, height
        outlines = list(objects.collision_outlines(shown.node)) or [rectangle(*size)]
        return [objects.fitted(outline, int(shape["gid"]), size, box) for outline in outlines]
