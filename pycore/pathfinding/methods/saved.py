"""Prepared data as bytes: a line of JSON that lists some arrays, then the arrays themselves.

Nothing in it is code, and reading it is little more than copying memory. Version 1 had no
`movement` but `moves`, and no `auto`.
"""

import json
import sys
import zlib
from array import array
from dataclasses import fields
from typing import Any

from pycore.errors import bad_input
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Grid
from pycore.pathfinding.methods import METHODS
from pycore.pathfinding.methods.base import Method
from pycore.pathfinding.movement import Movement

MAX_SAVED_BYTES = 1_500_000_000

_FORMAT, _VERSION = "spielraum prepared map", 2


def dumps(grid: Grid, method: Method, is_auto: bool = False) -> bytes:
    arrays = [array("B", grid.costs)]
    arrays += (getattr(part, field.name) for part in method.parts for field in fields(part))
    body = b"".join(map(_little_endian, arrays))
    contents = {
        "method": next(name for name, kind in METHODS.items() if type(method) is kind),
        "movement": method.board.movement._asdict(),
        "auto": is_auto,
        "lines": grid.lines(),
        "arrays": [(values.typecode, len(values) * values.itemsize) for values in arrays],
    }
    rest = json.dumps(contents).encode() + b"\n" + body
    return f"{_FORMAT} {_VERSION} {zlib.crc32(rest):08x}\n".encode() + rest


def loads(data: bytes, grid: Grid) -> tuple[Method, bool]:
    """The method, and whether "auto" chose it."""
    if not data.startswith(_FORMAT.encode()):
        raise bad_input("This is not a prepared map.")
    title, _, rest = data.partition(b"\n")
    if title.split()[3:4] not in ([b"1"], [b"%d" % _VERSION]):
        raise bad_input("This map was prepared by another version of Spielraum.")
    try:
        if int(title.split()[4], 16) != zlib.crc32(rest):
            raise ValueError("checksum")
        end = rest.index(b"\n")
        contents = json.loads(rest[:end])
        costs, *arrays = _arrays(memoryview(rest)[end + 1 :], contents["arrays"])
        if costs.tobytes() == grid.costs and tuple(map(tuple, contents["lines"])) == grid.lines():
            kind, supply = METHODS[contents["method"]], iter(arrays)
            parts = [part(*[next(supply) for _ in fields(part)]) for part in kind.PARTS]
            movement = Movement(**contents.get("movement") or {"moves": contents["moves"]})
            return kind(grid, Board(grid, movement), *parts), contents.get("auto", False)
    except (ValueError, LookupError, TypeError, StopIteration) as error:
        raise bad_input("This prepared map is damaged.") from error
    raise bad_input("This was prepared for another map.")


def _arrays(body: memoryview, listed: list[tuple[str, int]]) -> list["array[Any]"]:
    arrays = []
    for typecode, size in listed:
        values = array(typecode)
        values.frombytes(body[:size])
        arrays.append(_little_endian(values))
        body = body[size:]
    return arrays


def _little_endian(values: "array[Any]") -> "array[Any]":
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values
