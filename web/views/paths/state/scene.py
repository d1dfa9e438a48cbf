"""A map with its query: what every page shows, what undo goes back to, and what is stored."""

import base64
import zlib
from dataclasses import dataclass, replace
from typing import Self

from pycore.errors import bad_input
from pycore.language import number
from pycore.pathfinding.grid import MAX_SIDE, Cell, Grid, check_shape
from pycore.pathfinding.methods import choose_algorithm
from pycore.pathfinding.movement import Movement
from web.views.tool import State
from web.views.validate import DamagedStateError, checked, items, require, whole

# Up to this many cells, a map is prepared between two frames.
_MAX_SMALL_CELLS = 1000
MAX_MODEST_SIDE = 64
_MAX_PACKED = 4
_packed: dict[bytes, str] = {}

_GARDEN = """
###################
#.....#.....#.....#
#.....#.....#..##.#
#..#.....#.....##.#
#..####..#####....#
#.............#...#
###..#####..####..#
#......#......#...#
#.###.........#.###
#.#.#..########...#
#.###..#....#...#.#
#.........#...#...#
###################
"""


@dataclass(frozen=True)
class Scene:
    """`ends` are the start and the target."""

    grid: Grid
    moves: int
    ends: tuple[Cell, Cell]

    @property
    def small(self) -> bool:
        return len(self.grid.costs) <= _MAX_SMALL_CELLS

    @property
    def modest(self) -> bool:
        """Whether single tiles can be made out on a screen."""
        return max(self.grid.height, self.grid.width) <= MAX_MODEST_SIDE

    @property
    def fits_exercise(self) -> bool:
        """Whether it has the exercise's four tiles, its four moves, and no terrain."""
        is_plain = self.moves == 4 and not self.grid.has_terrain
        return is_plain and self.grid.lines() == ((0, 6, 12), (0, 9, 18))

    @property
    def algorithm(self) -> str:
        if self.small or self.modest:  # Here the page draws the tiles, and the legs between them.
            return "tiles"
        return choose_algorithm(self.grid.has_terrain, Movement(self.moves))

    def same_map(self, other: "Scene | None") -> bool:
        return other is not None and (self.grid, self.moves) == (other.grid, other.moves)

    def same_size(self, other: "Scene") -> bool:
        return (self.grid.height, self.grid.width) == (other.grid.height, other.grid.width)

    def within(self, cell: Cell) -> Cell:
        """The cell of the map that is nearest to one which may lie outside."""
        row, column = max(0, cell[0]), max(0, cell[1])
        return min(row, self.grid.height - 1), min(column, self.grid.width - 1)

    def with_end(self, end: int, cell: Cell) -> Self:
        if not self.grid[cell]:
            raise bad_input(
                "Cell {cell} is a wall, and no path starts or ends in one. Pick an open cell.",
                cell=cell_name(cell),
            )
        return replace(self, ends=(self.ends[0], cell) if end else (cell, self.ends[1]))

    def snapshot(self) -> State:
        grid = self.grid
        return {
            "size": [grid.height, grid.width],
            "costs": packed(grid.costs),
            "cuts": grid.cuts,
            "moves": self.moves,
            "ends": self.ends,
        }

    @classmethod
    def restored(cls, state: State) -> Self:
        height, width = _pair(state["size"])
        check_shape(height, width)
        cuts = None
        if state["cuts"] is not None:
            rows, columns = (
                tuple(map(whole, items(each, MAX_SIDE))) for each in items(state["cuts"], 2)
            )
            cuts = rows, columns
        grid = Grid(height, width, unpacked(checked(state["costs"], str), height * width), cuts)
        start, target = map(_pair, items(state["ends"], 2))
        require(grid[start] and grid[target])
        return cls(grid, whole(state["moves"], (4, 8)), (start, target))


def garden() -> Scene:
    """The map that Paths opens on: four tiles of 7×10, as in the exercise."""
    rows = ([symbol == "." for symbol in row] for row in _GARDEN.split())
    return Scene(Grid.from_rows(rows, ((6,), (9,))), 4, ((2, 2), (10, 17)))


def cell_name(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


def length_name(length: float, decimals: int = 2) -> str:
    """
    >>> length_name(12.0), length_name(2**0.5), length_name(float("inf"))
    ('12', '1.41', '∞')
    """
    if length == float("inf"):
        return "∞"
    return number(length, 0 if length == int(length) else decimals)


def packed(cells: bytes) -> str:
    """The last few are remembered, so that neither a moved end nor an undo packs a map again."""
    text = _packed.get(cells) or base64.b64encode(zlib.compress(cells, 4)).decode()
    _remember(cells, text)
    return text


def unpacked(text: str, size: int) -> bytes:
    try:
        cells = zlib.decompressobj().decompress(base64.b64decode(text), size + 1)
    except zlib.error as error:
        raise DamagedStateError("not compressed data") from error
    require(len(cells) == size)
    _remember(cells, text)
    return cells


def _remember(cells: bytes, text: str) -> None:
    _packed[cells] = _packed.pop(cells, text)
    if len(_packed) > _MAX_PACKED:
        del _packed[next(iter(_packed))]


def _pair(values: object) -> tuple[int, int]:
    first, second = map(whole, items(values, 2))
    return first, second
