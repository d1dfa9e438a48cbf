"""Projects of the LDtk editor, and levels that it saved in files of their own.

Auto-layers are left out: they only draw an IntGrid's values.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import floor
from pathlib import Path

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.language import Message
from pycore.pathfinding.formats.layers import level_job, names
from pycore.pathfinding.formats.layers.level import (
    Bounds,
    Layer,
    Level,
    Node,
    Run,
    TileKind,
    check_layers,
    miscounted,
    parse_node,
    refusing,
    text_of,
)
from pycore.pathfinding.formats.layers.shapes import Shapes, Thing, middle, rectangle
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.grid import check_shape
from pycore.reading import Note, Override, excerpt

MAX_VALUES = 6_000_000

_MAX_OVERRIDES = 100
_parse = partial(parse_node, max_values=MAX_VALUES)
# From the bottom up, so that a guess takes an IntGrid before any tiles.
_TYPES = ("Tiles", "IntGrid", "Entities")


def read_job(source: Source, choices: Choices) -> Job[MapFile]:
    with refusing(Message("This LDtk file is damaged.")):
        document = _parse(source.text)
        if "defs" in document:
            worlds = [document, *(document.get("worlds") or ())]
            project, levels = document, [level for world in worlds for level in world["levels"]]
        else:
            project, levels = _project_of(source), [document]
        names = [text_of(level["identifier"]) for level in levels]
        if not names:
            raise bad_input("The map has no cells.")
        chosen = choices.level_among(names)
        level = _level_of(
            _whole(levels[chosen - 1], source), project.get("defs", {}), choices.layer
        )
        file = yield from level_job(level, choices)
    if len(levels) > 1:
        file = replace(file, levels=tuple(names), level=chosen)
    if len(levels) == 1 or choices.level is not None:
        return file
    message = Message(
        "The first of {count} levels was taken: “{name}”.", count=len(names), name=excerpt(names[0])
    )
    others = tuple(
        Override(Message("Level {name}", name=excerpt(name)), "level", number)
        for number, name in enumerate(names[1:_MAX_OVERRIDES], 2)
    )
    return replace(file, notes=(Note(message, others), *file.notes))


def _project_of(level: Source) -> Node:
    """It has the names of the values. The levels of `a.ldtk` are kept in the folder `a`."""
    if isinstance(level.folder, Path):
        paths = [f"../{level.folder.resolve().name}.ldtk"]
    else:
        paths = level.names_beside(".ldtk")
    return next(filter(None, (level.parse_beside(path, _parse) for path in paths)), {})


def _whole(level: Node, source: Source) -> Node:
    if level.get("layerInstances") is not None:
        return level
    path = text_of(level["externalRelPath"])
    if (found := source.parse_beside(path, _parse)) is None:
        raise bad_input("This level is kept in {name}; open that file too.", name=path)
    return found


def _level_of(level: Node, definitions: Node, chosen: Collection[str]) -> Level:
    instances = level["layerInstances"][::-1]
    nodes = [node for kind in _TYPES for node in instances if node["__type"] == kind]
    check_layers(sum(node["__type"] != "Entities" for node in nodes), len(nodes))
    if not nodes:
        raise bad_input("This level has no IntGrid, tiles or entities.")
    main = min(nodes, key=partial(_rank, [name.casefold() for name in chosen]))
    box, size = Bounds(0, 0, *_shape(main)), main["__gridSize"]
    shapes, layers = Shapes(box), []
    for node in nodes:
        path = (_name(node),)
        if node["__type"] == "Entities":
            if things := [_thing(each, node, size) for each in node["entityInstances"]]:
                layers.append(shapes.layer(path, things))
            continue
        tile = (_values if node["__type"] == "IntGrid" else _tiles)(node, definitions)
        notes = []
        if node["__gridSize"] % size or any(shift % size for shift in _offset(node)):
            message = Message(
                "Layer “{name}” has a grid of its own; each cell took the value at its centre.",
                name=path[0],
            )
            notes.append(Note(message))
        layers.append(Layer(path, partial(_runs, node, box, size), tile, notes=tuple(notes)))
    return Level(box, layers, start=shapes.start, target=shapes.target)


def _rank(chosen: Collection[str], node: Node) -> tuple[object, ...]:
    """The map gets the grid of the layer that is most likely to hold the walls."""
    name = _name(node)
    return (
        name.casefold() not in chosen,
        names.role(name) not in names.BLOCKING,
        node["__type"] != "IntGrid",
        node["__gridSize"],
    )


def _name(node: Node) -> str:
    return text_of(node["__identifier"])


def _shape(node: Node) -> tuple[int, int]:
    check_shape(node["__cHei"], node["__cWid"])
    return int(node["__cHei"]), int(node["__cWid"])


def _offset(node: Node) -> tuple[float, float]:
    return node.get("__pxTotalOffsetX", 0), node.get("__pxTotalOffsetY", 0)


def _runs(node: Node, box: Bounds, size: float) -> Iterator[Run]:
    (height, width), (x, y), ids = _shape(node), _offset(node), _ids(node)
    if len(ids) != height * width:
        raise miscounted(_name(node))

    def under(count: int, shift: float) -> list[int]:
        return [floor(((at + 0.5) * size - shift) / node["__gridSize"]) for at in range(count)]

    columns = under(box.width, x)
    for row, its_row in enumerate(under(box.height, y)):
        if 0 <= its_row < height:
            first = its_row * width
            yield row, 0, [ids[first + at] if 0 <= at < width else 0 for at in columns]


def _ids(node: Node) -> Sequence[int]:
    if node["__type"] == "IntGrid" and "intGridCsv" in node:
        return list(node["intGridCsv"])
    height, width = _shape(node)
    ids = [0] * (height * width)
    for value in node.get("intGrid") or ():  # before version 0.8
        ids[value["coordId"]] = value["v"] + 1
    for tile in node.get("gridTiles") or ():
        column, row = (int(place // node["__gridSize"]) for place in tile["px"])
        if 0 <= row < height and 0 <= column < width:
            ids[row * width + column] = tile.get("t", 0) + 1
    return ids


def _values(node: Node, definitions: Node) -> Callable[[int], TileKind]:
    layer = _find(definitions.get("layers", ()), "identifier", node["__identifier"])
    values = enumerate(layer.get("intGridValues", ()), 1)
    called = {value.get("value", place): value["identifier"] for place, value in values}
    name = _name(node)
    return lambda value: TileKind(f"{name}:{value}", text_of(called.get(value)))


def _tiles(node: Node, definitions: Node) -> Callable[[int], TileKind]:
    tileset = _find(definitions.get("tilesets", ()), "uid", node.get("__tilesetDefUid"))
    tags: dict[int, list[str]] = {}
    for tag in tileset.get("enumTags", ()):
        for tile in tag["tileIds"]:
            tags.setdefault(tile, []).append(text_of(tag["enumValueId"]))
    name = text_of(tileset.get("identifier") or node["__identifier"])
    return lambda each: TileKind(f"{name}:{each - 1}", ", ".join(tags.get(each - 1, ())))


def _find(nodes: Sequence[Node], field: str, value: object) -> Node:
    return next((node for node in nodes if node.get(field) == value), {})


def _thing(entity: Node, node: Node, size: float) -> Thing:
    name, (x, y), (dx, dy) = _name(entity), entity["px"], _offset(node)
    width, height = entity.get("width", size), entity.get("height", size)
    across, down = entity.get("__pivot", (0, 0))
    left, top = x + dx - across * width, y + dy - down * height
    outline = [((left + x) / size, (top + y) / size) for x, y in rectangle(width, height)]
    fields = {each["__identifier"]: each["__value"] for each in entity.get("fieldInstances", ())}
    tagged = any(map(names.blocks_by_name, entity.get("__tags", ())))
    tile = TileKind(
        f"object:{name}", name, tagged or names.blocks_by(fields), names.cost_by(fields)
    )
    return Thing(tile, [outline], middle(outline), [name])
