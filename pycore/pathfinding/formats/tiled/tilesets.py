"""What a Tiled map takes from its tilesets, its templates and its project."""

import posixpath
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import Node, TileKind, text_of
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.formats.tiled.document import parsed
from pycore.pathfinding.formats.tiled.objects import collision_outlines

MAX_TILESETS = 256
MAX_FOLDERS_UP = 3  # to the project's file
MAX_FILES = 512  # tilesets and templates

ID = 0x0FFFFFFF  # the bits above say how a tile is flipped


class Tileset(NamedTuple):
    name: str
    node: Node
    tiles: Mapping[int, Node]


class TileRef(NamedTuple):
    tileset: Tileset
    number: int

    @property
    def node(self) -> Node:
        return self.tileset.tiles.get(self.number, {})

    def size(self) -> tuple[float, float]:
        """In pixels, or 0 if that is not known."""
        width, height = (
            float(tile.get(side) or tile.get(f"image{side}") or tileset.get(f"tile{side}") or 0)
            for tile, tileset in [(self.node, self.tileset.node)]
            for side in ("width", "height")
        )
        return width, height


def class_of(node: Node) -> str:
    """Of a tile or an object. Only Tiled 1.9 wrote `class`."""
    return text_of(node.get("class") or node.get("type"))


class Assets:
    def __init__(self, document: Node, source: Source) -> None:
        self.missing: list[str] = []
        self.one_sided: set[str] = set()  # the keys of such tiles, as far as they were asked for
        self._source = source
        self._files: dict[str, Node] = {}
        self._external: dict[str, Tileset] = {}
        self._names: set[str] = set()
        self._classes = {
            each["name"]: _table(each.get("members", ()))
            for each in _project(source).get("propertyTypes", ())
        }
        entries = document.get("tilesets", ())
        if len(entries) > MAX_TILESETS:
            raise bad_input("This map has more than {limit} tilesets.", limit=MAX_TILESETS)
        self._tilesets = {0: Tileset("tile", {}, {})}
        self._tilesets |= {int(entry["firstgid"]): self._tileset(entry) for entry in entries}
        self._firsts = sorted(self._tilesets)

    def find(self, gid: int) -> TileRef:
        first = self._firsts[bisect_right(self._firsts, gid & ID) - 1]
        return TileRef(self._tilesets[first], (gid & ID) - first)

    def tile(self, found: TileRef) -> TileKind:
        properties = self.properties(found.tileset.node, found.tileset.node.get("class"))
        properties |= self.properties(found.node, class_of(found.node))
        blocks = names.blocks_by(properties)
        if blocks is None and any(collision_outlines(found.node)):
            blocks = True
        name = class_of(found.node) or text_of(names.name_in(properties))
        key = f"{found.tileset.name}:{found.number}"
        if names.blocks_one_side(properties):
            self.one_sided.add(key)
        return TileKind(key, name, blocks, names.cost_by(properties))

    def marks_walls(self) -> bool:
        return any(
            names.blocks_by(_table(tile.get("properties", ())))
            for tileset in self._tilesets.values()
            for tile in tileset.tiles.values()
        )

    def properties(self, node: Node, its_class: str | None) -> Node:
        return self._classes.get(its_class, {}) | _table(node.get("properties", ()))

    def completed(self, shape: Node) -> tuple[Node, TileRef | None]:
        """An object with what its template adds, and the tile that it shows."""
        path = text_of(shape.get("template"))
        template = self._file(path) if path else {}
        base = template.get("object", {})
        properties = _table(base.get("properties", ())) | _table(shape.get("properties", ()))
        whole = base | shape | {"properties": properties}
        if gid := int(shape.get("gid", 0)):
            return whole, self.find(gid)
        if gid := int(base.get("gid", 0)):
            entry = template["tileset"]
            source = posixpath.normpath(posixpath.join(posixpath.dirname(path), entry["source"]))
            return whole, TileRef(
                self._tileset({"source": source}), (gid & ID) - int(entry["firstgid"])
            )
        return whole, None

    def _tileset(self, entry: Node) -> Tileset:
        source = text_of(entry.get("source"))
        if source in self._external:
            return self._external[source]
        node = self._file(source) if source else entry
        name = text_of(node.get("name")) or PureWindowsPath(source).stem or "tiles"
        while name in self._names:
            name += "'"
        self._names.add(name)
        tileset = Tileset(name, node, dict(_tiles(node)))
        if source:
            self._external[source] = tileset
        return tileset

    def _file(self, path: str) -> Node:
        if path not in self._files:
            if len(self._files) == MAX_FILES:
                raise bad_input("This map needs more than {limit} files.", limit=MAX_FILES)
            found = self._source.parse_beside(path, parsed)
            self._files[path] = found or {}
            if found is None:
                self.missing.append(path)
        return self._files[path]


def _project(source: Source) -> Node:
    """A map does not name its project, so the nearest is taken."""
    above = source.folder.resolve().parents if isinstance(source.folder, Path) else ()
    for folder in (source.folder, *above[:MAX_FOLDERS_UP]):
        place = replace(source, folder=folder)
        for name in place.names_beside(".tiled-project"):
            return place.parse_beside(name, lambda text: parsed(text or "{}")) or {}
    return {}


def _tiles(tileset: Node) -> Iterator[tuple[int, Node]]:
    tiles = tileset.get("tiles", {})
    if isinstance(tiles, list):
        yield from ((int(tile["id"]), tile) for tile in tiles)
    else:
        # Before version 1.2, JSON had tables by the tile's number.
        properties = tileset.get("tileproperties", {})
        for key in tiles | properties:
            yield int(key), tiles.get(key, {}) | {"properties": properties.get(key, {})}


def _table(properties: list[Node] | Node) -> Node:
    """The members of a property that is a class count as properties too."""
    if not isinstance(properties, dict):
        properties = {each.get("name", ""): each.get("value") for each in properties}
    table: Node = {}
    for name, value in properties.items():
        table |= _table(value) if isinstance(value, dict) else {name: value}
    return table
