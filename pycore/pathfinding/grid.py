"""The map: what each cell costs, and where the map is cut into tiles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, product
from math import inf
from typing import Any, NamedTuple, Self, TypeAlias

from pycore import arguments
from pycore.errors import InputError, bad_input
from pycore.language import tr

Cell: TypeAlias = tuple[int, int]
Cuts: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]

WALL = 0
MAX_COST = 255
MAX_DIGIT = 9  # the highest cost that one character can show
MAX_SIDE = 2048
TILE_SIDE = 16

# It finds 3 for 3.0 and for numpy's 3.
_COSTS = {inf: WALL} | {cost: cost for cost in range(MAX_COST + 1)}


class Tile(NamedTuple):
    """A rectangle of cells. All four bounds belong to it, and its neighbours share them."""

    top: int
    left: int
    bottom: int
    right: int

    def holds(self, cell: Cell) -> bool:
        return self.top <= cell[0] <= self.bottom and self.left <= cell[1] <= self.right

    def borders(self, cell: Cell) -> bool:
        """Whether a cell of this tile lies on its edge."""
        return cell[0] in (self.top, self.bottom) or cell[1] in (self.left, self.right)

    def cells(self) -> Iterator[Cell]:
        return product(range(self.top, self.bottom + 1), range(self.left, self.right + 1))


@dataclass(frozen=True)
class Grid:
    """A map that never changes. `costs` has a byte for each cell, row by row: 0 is a wall.

    `cuts` are the rows and the columns that neighbouring tiles share. None means regular tiles.

    >>> grid = Grid.from_rows([[1, 0, 1], [1, 5, 1]])
    >>> grid[1, 1], grid.changed({(1, 1): 2})[1, 1]
    (5, 2)
    """

    height: int
    width: int
    costs: bytes = field(repr=False)
    cuts: Cuts | None = None

    def __post_init__(self) -> None:
        for name, value in (
            ("height", arguments.integer("height", self.height)),
            ("width", arguments.integer("width", self.width)),
            ("cuts", None if self.cuts is None else _plain_cuts(self.cuts)),
        ):
            object.__setattr__(self, name, value)
        check_shape(self.height, self.width)
        if type(self.costs) is not bytes:
            object.__setattr__(self, "costs", _packed(_listed("costs", self.costs), self.width))
        if len(self.costs) != self.height * self.width:
            raise bad_input("The map does not have one cost for each cell.")
        for cuts, size in zip(self.cuts or (), (self.height, self.width), strict=False):
            if cuts and not all(low < high for low, high in pairwise((0, *cuts, size - 1))):
                raise bad_input(
                    "The cut lines {cuts} must ascend and lie between 1 and {last}.",
                    cuts=", ".join(map(str, cuts[:20])),
                    last=size - 2,
                )

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]], cuts: Cuts | None = None) -> Self:
        """A map from rows of costs: lists, bytes or the rows of an array."""
        table = [_listed("row", row) for row in arguments.sequence("rows", rows)]
        width = len(table[0]) if table else 0
        for number, row in enumerate(table):
            if len(row) != width:
                raise bad_input("Row {row} is not as long as row 0.", row=number)
        costs = b"".join(_packed(row, width, number) for number, row in enumerate(table))
        return cls(len(table), width, costs, cuts)

    def __getitem__(self, cell: Cell) -> int:
        return self.costs[self._place(cell)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def check(self, cell: Cell) -> Cell:
        """A caller's cell as two plain integers, if it is on the map."""
        return checked_cell(cell, self.height, self.width)

    @cached_property
    def has_terrain(self) -> bool:
        return bool(self.costs.translate(None, b"\0\1"))

    @property
    def __array_interface__(self) -> dict[str, object]:
        """For `numpy.asarray(grid)`."""
        shape = self.height, self.width
        return {"version": 3, "shape": shape, "typestr": "|u1", "data": self.costs}

    def rows(self) -> list[bytes]:
        return [self.costs[at : at + self.width] for at in range(0, len(self.costs), self.width)]

    def changed(self, costs: Mapping[Cell, int]) -> Self:
        """The same map with new costs for some cells."""
        arguments.require("costs", costs, Mapping)
        edited = bytearray(self.costs)
        for cell, cost in costs.items():
            edited[self._place(cell)] = plain_cost(cell, cost)
        return replace(self, costs=bytes(edited))

    def tiled(self, side: int) -> Self:
        """The same map, cut at every `side`-th row and column."""
        if (side := arguments.integer("side", side)) < 1:
            raise bad_input("A tile's side must be 1 or more.")
        return replace(self, cuts=self._regular_cuts(side))

    def lines(self) -> Cuts:
        """The rows and the columns on which tiles end, the map's outer edge included."""
        rows, columns = self.cuts or self._regular_cuts(TILE_SIDE)
        return (0, *rows, self.height - 1), (0, *columns, self.width - 1)

    def tiles(self) -> list[Tile]:
        """The tiles in reading order."""
        rows, columns = self.lines()
        return [
            Tile(top, left, bottom, right)
            for top, bottom in pairwise(rows)
            for left, right in pairwise(columns)
        ]

    def crop(self, tile: Tile) -> Self:
        """One rectangle as a map of its own."""
        width = tile.right - tile.left + 1
        starts = range(
            self._place((tile.top, tile.left)),
            self._place((tile.bottom, tile.right)) + 1,
            self.width,
        )
        return type(self)(
            len(starts), width, b"".join(self.costs[at : at + width] for at in starts)
        )

    def _regular_cuts(self, side: int) -> Cuts:
        return tuple(range(side, self.height - 1, side)), tuple(range(side, self.width - 1, side))

    def _place(self, cell: Cell) -> int:
        row, column = self.check(cell)
        return row * self.width + column


def plain_grid(grid: Grid | Iterable[Iterable[int]]) -> Grid:
    return grid if isinstance(grid, Grid) else Grid.from_rows(arguments.sequence("grid", grid))


def plain_cell(cell: Any) -> Cell:
    if type(cell) is tuple and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int:
        return cell
    if len(found := arguments.integers("cell", cell)) != 2:
        raise arguments.wrong_type("cell", cell, "(row, column)")
    return found[0], found[1]


def checked_cell(cell: Any, height: int, width: int, xy: bool = False) -> Cell:
    """The row and the column of a caller's cell, which is (x, y) with `xy`."""
    first, second = plain_cell(cell)
    row, column = (second, first) if xy else (first, second)
    if 0 <= row < height and 0 <= column < width:
        return row, column
    message = tr(
        "Cell {row},{column} is outside the map, which ends at {bottom},{right}.",
        row=first,
        column=second,
        bottom=(width if xy else height) - 1,
        right=(height if xy else width) - 1,
    )
    if 0 <= column < height and 0 <= row < width:
        order, swapped = "(x, y)" if xy else tr("(row, column)"), f"{second},{first}"
        message += " " + tr("Cells are {order}. Did you mean {cell}?", order=order, cell=swapped)
    raise InputError(message)


def check_shape(height: int, width: int) -> None:
    """Refuse an empty or oversized map; readers ask before they unpack anything."""
    if height < 1 or width < 1:
        raise bad_input("The map has no cells.")
    if height > MAX_SIDE or width > MAX_SIDE:
        raise bad_input(
            "The map has {height} rows and {width} columns; the limit is {limit}×{limit}.",
            height=height,
            width=width,
            limit=MAX_SIDE,
        )


def _plain_cuts(cuts: Any) -> Cuts:
    if len(both := arguments.sequence("cuts", cuts)) != 2:
        raise arguments.wrong_type("cuts", cuts, "(rows, columns)")
    return arguments.integers("cuts", both[0]), arguments.integers("cuts", both[1])


def _listed(name: str, costs: Any) -> Sequence[Any]:
    if hasattr(costs, "tolist"):
        costs = costs.tolist()
    return costs if isinstance(costs, bytes | bytearray) else arguments.sequence(name, costs)


def _packed(costs: Sequence[Any], width: int, top: int = 0) -> bytes:
    """Costs from the row `top` on."""
    try:
        return bytes(map(_COSTS.__getitem__, costs))
    except (KeyError, TypeError):
        return bytes(
            plain_cost(divmod(at, width), cost) for at, cost in enumerate(costs, top * width)
        )


def plain_cost(cell: Cell, cost: Any) -> int:
    try:
        return _COSTS[cost]
    except (KeyError, TypeError):
        raise _bad_cost(plain_cell(cell), repr(cost) if isinstance(cost, str) else cost) from None


def _bad_cost(cell: Cell, cost: object) -> InputError:
    return bad_input(
        "Cell {row},{column} costs {cost}; costs go from 1 to 255, and 0 or inf is a wall.",
        row=cell[0],
        column=cell[1],
        cost=cost,
    )
