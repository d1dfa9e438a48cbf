"""Maps of the Tiled editor, as JSON or as TMX, which is first put into the shape of the JSON."""

import base64
import json
import re
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, islice
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, fromstring

from pycore.errors import InputError
from pycore.files import parse_json
from pycore.jobs import Job
from pycore.language import number, tr
from pycore.pathfinding.formats.mapfile import MapFile
from pycore.pathfinding.grid import WALL, Grid, check_shape

Node: TypeAlias = dict[str, Any]
Beside: TypeAlias = Callable[[str], str | None]

MAX_LAYERS = 64
MAX_TILESETS = 256
# Parsing takes a hundred bytes of memory for each tag, bracket or quote.
MAX_MARKS = 1_000_000

_DEEPEST_XML = 64
_ID = 0x0FFFFFFF  # the bits above say how a tile is flipped
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_CSV_FIELD = re.compile(r"[^,\s]+")
_TELLING_NAME = re.compile("colli|wall|block|obstacle|solid", re.IGNORECASE)


def reading_tiled(text: str, layer: str | None, beside: Beside) -> Job[MapFile]:
    """The tiles on `layer` are walls; without one, the tiles whose `collides` is true.

    If none collides, a layer is chosen by its name, or else the topmost. `beside` gives the text
    of a tileset that is kept in a file of its own, if that can be had.
    """
    try:
        document = _parsed(text)
        layers = _tile_layers(document)
        names = tuple(_name(each.get("name", "")) for each in layers)
        tilesets, missing = _tilesets(document, beside) if layer is None else ([], ())
        colliding = {first + tile for first, each in tilesets for tile in _colliding(each)}
        if layer is not None or not colliding:
            layer = _chosen(names, layer)
        walled = [each for each, name in zip(layers, names, strict=True) if layer in (None, name)]
        grid = yield from _building(layers, walled, colliding)
        return MapFile(grid, layers=names, layer=layer, missing=missing)
    except InputError:
        raise
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        OverflowError,
        struct.error,
        zlib.error,
    ) as error:
        raise InputError(tr("This is not a Tiled map, or it is damaged.")) from error


def _parsed(text: str) -> Node:
    if "<!ENTITY" in text:
        raise InputError(tr("XML entities are not allowed in a map."))
    if sum(map(text.count, "<{[\"'")) > MAX_MARKS:
        raise InputError(
            tr(
                "This file has over {limit} tags, brackets and quotes; save its layers as CSV.",
                limit=number(MAX_MARKS),
            )
        )
    try:
        if (text := text.strip()).startswith("<"):
            return _from_xml(fromstring(text, XMLParser(target=_ShallowBuilder())))
        return dict(parse_json(text))
    except json.JSONDecodeError as error:
        raise InputError(tr("Line {line} is not valid JSON.", line=error.lineno)) from error
    except ParseError as error:
        raise InputError(tr("Line {line} is not valid XML.", line=error.position[0])) from error


class _ShallowBuilder(TreeBuilder):
    """In a browser, deep recursion ends Python instead of raising."""

    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > _DEEPEST_XML:
            raise InputError(tr("This XML is nested more than {limit} deep.", limit=_DEEPEST_XML))
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def _name(value: object) -> str:
    """JSON can hold half a surrogate pair, which could not be shown."""
    return str(value).encode(errors="replace").decode()


def _from_xml(element: Element) -> Node:
    node: Node = {
        **element.attrib,
        "layers": [_from_xml(child) for child in element if child.tag in ("layer", "group")],
        "tilesets": [_from_xml(child) for child in element.findall("tileset")],
        "tiles": [_from_xml(child) for child in element.findall("tile")],
        "properties": [child.attrib for child in element.findall("properties/property")],
    }
    if (data := element.find("data")) is not None:
        node |= {**data.attrib, "type": "tilelayer", "data": _xml_data(data)}
        if chunks := data.findall("chunk"):
            node["chunks"] = [{**chunk.attrib, "data": _xml_data(chunk)} for chunk in chunks]
    return node


def _xml_data(element: Element) -> str | list[int]:
    return [int(tile.get("gid", 0)) for tile in element.findall("tile")] or element.text or ""


def _tile_layers(document: Node) -> list[Node]:
    if document.get("orientation") in ("hexagonal", "staggered"):
        raise InputError(tr("Only Tiled maps with square or isometric cells can be read."))

    def below(group: Node) -> Iterator[Node]:
        for layer in group.get("layers", ()):
            yield from [layer] if layer.get("type") == "tilelayer" else below(layer)

    layers = list(below(document))
    if not layers:
        raise InputError(tr("This is not a Tiled map with a tile layer."))
    if len(layers) > MAX_LAYERS:
        raise InputError(tr("This map has more than {limit} tile layers.", limit=MAX_LAYERS))
    return layers


def _chosen(names: Sequence[str], wanted: str | None) -> str:
    if wanted is None:
        return next(filter(_TELLING_NAME.search, names), names[-1])
    for name in sorted(names, key=lambda name: name != wanted):
        if name.casefold() == wanted.casefold():
            return name
    raise InputError(
        tr(
            "There is no layer {name!r}; the layers are: {names}.",
            name=wanted,
            names=", ".join(names),
        )
    )


def _tilesets(document: Node, beside: Beside) -> tuple[list[tuple[int, Node]], tuple[str, ...]]:
    """Each tileset with the id of its first tile, and the names of those that are missing."""
    entries, found, missing = document.get("tilesets", ()), [], []
    if len(entries) > MAX_TILESETS:
        raise InputError(tr("This map has more than {limit} tilesets.", limit=MAX_TILESETS))
    for entry in entries:
        if "source" not in entry:
            found.append((int(entry["firstgid"]), entry))
        elif (text := beside(source := _name(entry["source"]))) is None:
            missing.append(source)
        else:
            try:
                found.append((int(entry["firstgid"]), _parsed(text)))
            except InputError as error:
                raise InputError(f"{source}: {error}") from error
    return found, tuple(missing)


def _colliding(tileset: Node) -> Iterator[int]:
    # Before version 1.2, Tiled kept the properties in one table by tile.
    properties = dict(tileset.get("tileproperties", {}))
    for tile in tileset.get("tiles", ()):
        if isinstance(tile, dict):
            listed = tile.get("properties", ())
            properties[tile["id"]] = {each["name"]: each.get("value") for each in listed}
    for tile, values in properties.items():
        if any(
            name.lower() == "collides" and str(value).lower() in ("true", "1")
            for name, value in values.items()
        ):
            yield int(tile)


def _pieces(layer: Node) -> Iterator[tuple[int, int, int, int, Node]]:
    """Top, left, height and width of each chunk of an infinite map's layer, or of a plain one."""
    for piece in layer.get("chunks", [layer] if layer.get("data") else []):
        height, width = int(piece["height"]), int(piece["width"])
        check_shape(height, width)
        yield int(piece.get("y", 0)), int(piece.get("x", 0)), height, width, piece


def _building(layers: list[Node], walled: list[Node], colliding: set[int]) -> Job[Grid]:
    boxes = [
        (y, x, y + down, x + right) for layer in layers for y, x, down, right, _ in _pieces(layer)
    ]
    tops, lefts, bottoms, rights = zip(*boxes, strict=True)
    top, left = min(tops), min(lefts)
    height, width = max(bottoms) - top, max(rights) - left
    check_shape(height, width)
    costs = bytearray([1]) * (height * width)
    for done, layer in enumerate(walled):
        pieces = list(_pieces(layer))
        if sum(down * right for _, _, down, right, _ in pieces) > height * width:
            raise ValueError("chunks overlap")
        for y, x, down, right, piece in pieces:
            ids = _ids(layer, piece["data"], down * right)
            tiles = {each: each & _ID for each in set(ids) if each & _ID}
            walls = {each for each, tile in tiles.items() if not colliding or tile in colliding}
            for row in range(down):
                first = (y - top + row) * width + x - left
                line = ids[row * right : (row + 1) * right] if walls else ()
                for place in compress(range(first, first + right), map(walls.__contains__, line)):
                    costs[place] = WALL
                yield done / len(walled)
    return Grid(height, width, bytes(costs))


def _ids(layer: Node, data: str | list[int], count: int) -> Sequence[int]:
    ids: Sequence[int]
    if isinstance(data, list):
        ids = data
    elif layer.get("encoding") != "base64":
        ids = [int(found[0]) for found in islice(_CSV_FIELD.finditer(data), count + 1)]
    elif (compression := layer.get("compression")) in (None, "", "zlib", "gzip"):
        packed = base64.b64decode(data)
        if compression:
            packed = zlib.decompressobj(_GZIP_OR_ZLIB).decompress(packed, 4 * count + 4)
        ids = struct.unpack(f"<{len(packed) // 4}I", packed)
    else:
        raise InputError(tr("Save the map with its tile layer format set to CSV, zlib or gzip."))
    if len(ids) != count:
        raise InputError(
            tr("Layer {name!r} does not have one tile for each cell.", name=layer.get("name"))
        )
    return ids
