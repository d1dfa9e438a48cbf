"""Tiled's files, as JSON or as XML, which is put into the shape of the JSON."""

from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ExpatError

from pycore.errors import bad_input
from pycore.files import check_xml_depth
from pycore.language import number
from pycore.pathfinding.formats.layers.level import Node, parse_node

# Parsing takes a hundred bytes of memory for each tag, bracket or quote.
MAX_MARKS = 1_000_000
MAX_DEPTH = 64

_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}
_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_FLAGS = ("ellipse", "capsule", "point", "text")


def parsed(text: str) -> Node:
    if "<!ENTITY" in text:
        raise bad_input("XML entities are not allowed in a map.")
    if sum(map(text.count, "<{[\"'")) > MAX_MARKS:
        raise bad_input(
            "This file has over {limit} tags, brackets and quotes; save its layers as CSV.",
            limit=number(MAX_MARKS),
        )
    if not (text := text.strip()).startswith("<"):
        return parse_node(text)
    try:
        check_xml_depth(text, MAX_DEPTH)
        return _from_xml(fromstring(text))
    except (ExpatError, ParseError) as error:
        line = error.lineno if isinstance(error, ExpatError) else error.position[0]
        raise bad_input("Line {line} is not valid XML.", line=line) from error


def _from_xml(element: Element) -> Node:
    node: Node = dict(element.attrib)
    for child in element:
        tag = child.tag
        if element.tag in ("map", "group") and tag in _LAYER_TYPES:
            node.setdefault("layers", []).append(_from_xml(child) | {"type": _LAYER_TYPES[tag]})
        elif element.tag == "template" or tag == "objectgroup":
            node[tag] = _from_xml(child)
        elif tag in _LISTS:
            node.setdefault(_LISTS[tag], []).append(_from_xml(child))
        elif tag == "properties":
            node[tag] = _properties(child)
        elif tag == "image":
            node |= {f"image{name}": value for name, value in child.attrib.items()}
        elif tag == "tileoffset":
            node[tag] = child.attrib
        elif tag in ("polygon", "polyline"):
            pairs = (point.split(",") for point in child.get("points", "").split())
            node[tag] = [{"x": x, "y": y} for x, y in pairs]
        elif tag in _FLAGS:
            node[tag] = True
        elif tag == "data":
            node |= {**child.attrib, "data": _data(child)}
            if chunks := child.findall("chunk"):
                node["chunks"] = [{**chunk.attrib, "data": _data(chunk)} for chunk in chunks]
    return node


def _properties(element: Element) -> list[Node]:
    """The value of a class is a table of its members."""
    found: list[Node] = []
    for child in element:
        members = [each for inner in child for each in _properties(inner)]
        table = {each.get("name", ""): each["value"] for each in members}
        found.append({"value": table or child.text or "", **child.attrib})
    return found


def _data(element: Element) -> str | list[int]:
    tiles = [int(tile.get("gid", 0)) for tile in element.findall("tile")]
    return tiles or (element.text or "").strip()
