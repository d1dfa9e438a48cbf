"""The outlines of Tiled's objects, in pixels."""

from collections.abc import Iterator
from math import cos, radians, sin

from pycore.pathfinding.formats.layers.level import Node
from pycore.pathfinding.formats.layers.shapes import Outline, rectangle, rounded

FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29


def pair(node: Node, first: str, second: str) -> tuple[float, float]:
    return float(node.get(first) or 0), float(node.get(second) or 0)


def plain_outline(shape: Node) -> Outline:
    """From the object's own place. Points, lines and text have none."""
    width, height = pair(shape, "width", "height")
    if corners := shape.get("polygon"):
        return [pair(corner, "x", "y") for corner in corners] if len(corners) > 2 else ()
    if not (width and height) or any(map(shape.get, ("point", "polyline", "text"))):
        return ()
    if shape.get("ellipse"):
        return rounded(width, height, width / 2, height / 2)
    if shape.get("capsule"):
        return rounded(width, height, *[min(width, height) / 2] * 2)
    return rectangle(width, height)


def placed(outline: Outline, shape: Node) -> Outline:
    left, top = pair(shape, "x", "y")
    angle = radians(float(shape.get("rotation") or 0))
    # Rounded, so that a quarter turn is exact.
    along, across = round(cos(angle), 12), round(sin(angle), 12)
    return [(left + x * along - y * across, top + x * across + y * along) for x, y in outline]


def collision_outlines(tile: Node) -> Iterator[Outline]:
    """What was drawn on a tile in the collision editor."""
    for shape in tile.get("objectgroup", {}).get("objects", ()):
        if outline := plain_outline(shape):
            yield placed(outline, shape)


def fitted(
    outline: Outline, gid: int, size: tuple[float, float], box: tuple[float, float, float, float]
) -> Outline:
    """An outline on a tile of this `size`, flipped as `gid` says and stretched to fill `box`."""
    left, top, width, height = box
    points = [(x / size[0], y / size[1]) for x, y in outline]
    if gid & FLIP_DIAGONALLY:
        points = [(y, x) for x, y in points]
    return [
        (
            left + width * (1 - x if gid & FLIP_ACROSS else x),
            top + height * (1 - y if gid & FLIP_DOWN else y),
        )
        for x, y in points
    ]


def anchor(alignment: str) -> tuple[float, float]:
    """Where a tile object's place lies in it, as parts of its width and height."""
    if alignment == "unspecified":
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
