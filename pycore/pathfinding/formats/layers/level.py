"""A level as its editor saved it, before anything is called a wall."""

import struct
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from json import JSONDecodeError
from typing import Any, NamedTuple, TypeAlias

from pycore.errors import InputError, bad_input
from pycore.files import parse_json
from pycore.language import Message
from pycore.pathfinding.formats.layers.names import blocks_by_name
from pycore.pathfinding.grid import Cell
from pycore.reading import Note

Node: TypeAlias = dict[str, Any]
Run: TypeAlias = tuple[int, int, Sequence[int]]  # row, first column, and ids; 0 is no tile

MAX_TILE_LAYERS = 64
MAX_LAYERS = 256

_WRONG_VALUES = LookupError, TypeError, ValueError, AttributeError, ArithmeticError


class TileKind(NamedTuple):
    """What can fill a cell: a tile, a value or a kind of object. The legend lists it by `key`.

    `blocks` and `cost` are what its properties or shapes say, if anything.
    """

    key: str = ""
    name: str = ""
    blocks: bool | None = None
    cost: float | None = None

    @property
    def is_wall(self) -> bool | None:
        """Whether it blocks, wherever it lies. None if neither properties nor name tell."""
        if self.blocks or (self.cost or 0) < 0:
            return True
        return False if self.blocks is False or self.cost else blocks_by_name(self.name)


class Hidden(IntEnum):
    NO = 0
    ITSELF = 1
    WITH_GROUP = 2


@dataclass(frozen=True, eq=False)
class Layer:
    """`path` has the names of its groups, then its own. `notes` matter only if it has walls."""

    path: tuple[str, ...]
    runs: Callable[[], Iterator[Run]]
    tile: Callable[[int], TileKind]
    blocks: bool | None = None
    cost: float | None = None
    hidden: Hidden = Hidden.NO
    has_objects: bool = False
    has_start: bool = False
    notes: tuple[Note, ...] = ()


class Bounds(NamedTuple):
    top: int
    left: int
    height: int
    width: int


@dataclass(frozen=True)
class Level:
    """`layers` go from the bottom up. An `infinite` level is as large as what is drawn in `box`.

    `marks_walls` says that its tilesets tell which tiles block, even if none of those is in use.
    """

    box: Bounds
    layers: Sequence[Layer]
    infinite: bool = False
    marks_walls: bool = False
    start: Cell | None = None
    target: Cell | None = None


def check_layers(of_tiles: int, in_all: int) -> None:
    if of_tiles > MAX_TILE_LAYERS:
        raise bad_input("This map has more than {limit} tile layers.", limit=MAX_TILE_LAYERS)
    if in_all > MAX_LAYERS:
        raise bad_input("This map has more than {limit} layers.", limit=MAX_LAYERS)


def by_name(layers: Sequence[Layer]) -> dict[str, Layer]:
    """Layers of the same name are told apart by their groups, or else by a number."""
    shared = Counter(layer.path[-1] for layer in layers)
    found: dict[str, Layer] = {}
    for layer in layers:
        name = "/".join(layer.path) if shared[layer.path[-1]] > 1 else layer.path[-1]
        free = (f"{name} ({copy})" if copy > 1 else name for copy in range(1, len(layers) + 1))
        found[next(each for each in free if each not in found)] = layer
    return found


def miscounted(layer: str) -> InputError:
    return bad_input("Layer {name!r} does not have one tile for each cell.", name=layer)


def parse_node(text: str, max_values: int | None = None) -> Node:
    try:
        return dict(parse_json(text, max_values))
    except JSONDecodeError as error:
        raise bad_input("Line {line} is not valid JSON.", line=error.lineno) from error


def text_of(value: object) -> str:
    """JSON can hold half a surrogate pair, which could not be shown."""
    return str(value or "").encode(errors="replace").decode()


@contextmanager
def refusing(damage: Message) -> Iterator[None]:
    """Any value in a file may be missing or of the wrong type."""
    try:
        yield
    except InputError:
        raise
    except (*_WRONG_VALUES, struct.error, zlib.error) as error:
        raise InputError(str(damage)) from error
