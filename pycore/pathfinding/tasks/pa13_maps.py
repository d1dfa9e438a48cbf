"""The maps on which the exercise's functions are judged, with the right result of each step."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from pycore.dice import Dice
from pycore.pathfinding import pa13
from pycore.pathfinding.formats.exercise import CUTS, HEIGHT, TILES, WIDTH
from pycore.pathfinding.grid import Cell

CELLS = list(product(range(HEIGHT), range(WIDTH)))
CENTRE = CUTS[0][0], CUTS[1][0]
RIM = frozenset(cell for cell in CELLS if cell[0] in (0, HEIGHT - 1) or cell[1] in (0, WIDTH - 1))
INSIDES = [[cell for cell in tile.cells() if not tile.borders(cell)] for tile in TILES]

_SHARED_BORDERS = [
    [cell for cell in CELLS if first.holds(cell) and second.holds(cell) and cell not in RIM]
    for first, second in product((TILES[0], TILES[3]), TILES[1:3])
]


@dataclass(frozen=True)
class SheetMap:
    passable: frozenset[Cell]

    @cached_property
    def letters(self) -> pa13.PartialMap:
        return [["UP"[(r, c) in self.passable] for c in range(WIDTH)] for r in range(HEIGHT)]

    @cached_property
    def tiles(self) -> list[pa13.PartialMap]:
        return [
            [row[tile.left : tile.right + 1] for row in self.letters[tile.top : tile.bottom + 1]]
            for tile in TILES
        ]

    @property
    def files(self) -> dict[str, str]:
        tiles = ("".join("".join(row) + "\n" for row in tile) for tile in self.tiles)
        return {"students.in": "\n".join(tiles)}

    @cached_property
    def vertices(self) -> list[list[Cell]]:
        return pa13.verticesFromMaps(self.tiles)

    @cached_property
    def edges(self) -> list[list[pa13.Edge]]:
        return pa13.edgesFromMaps(self.tiles, self.vertices)

    @cached_property
    def top_vertices(self) -> list[Cell]:
        return pa13.generateTopVertices(self.vertices)

    @cached_property
    def top_edges(self) -> list[pa13.Edge]:
        return pa13.generateTopEdges(self.edges)

    @cached_property
    def matrix(self) -> pa13.Matrix:
        return pa13.generateTopMatrix(self.top_vertices, self.top_edges)

    @cached_property
    def all_pairs(self) -> pa13.Matrix:
        return pa13.allPairsShortestPath(self.matrix)

    def adjoining(self, cell: Cell) -> list[pa13.Edge]:
        return pa13.generateAdjoiningEdges(cell, self.tiles, self.vertices)

    def smaller(self, kept: tuple[Cell, ...]) -> Iterator["SheetMap"]:
        """With more walls: a whole tile, then one border cell, then a row or a column."""
        free = self.passable.difference(kept)
        walls = [
            *INSIDES,
            *([cell] for cell in sorted(free) if pa13.mapKey(cell) is None),
            *([cell for cell in free if cell[0] == row] for row in range(HEIGHT)),
            *([cell for cell in free if cell[1] == column] for column in range(WIDTH)),
        ]
        for cells in filter(None, map(free.intersection, walls)):
            yield SheetMap(self.passable - cells)


def _random_map(seed: int, doors: int, walls: float, *more: Cell) -> SheetMap:
    """`doors` cells are open on each shared border, and the share `walls` of the rest is not."""
    dice = Dice(f"pa13 task/{seed}")
    cells = [cell for inside in INSIDES for cell in inside if dice.random() >= walls]
    for border in _SHARED_BORDERS:
        cells += dice.sample([cell for cell in border if cell != CENTRE], doors)
    return SheetMap(frozenset([*cells, *more]))


# The way between these two cells of one tile is shorter through the tile below.
DETOUR_ENDS = (5, 3), (5, 5)
DETOUR = SheetMap(
    _random_map(0, 0, 0, (6, 3), (6, 5)).passable - {(row, 4) for row in range(2, CENTRE[0])}
)
# In tile 0, the last row and column join cells of the first, if index -1 is let through.
SHORT_CUTS = SheetMap(
    _random_map(8, 0, 0.5, (0, 3), (0, 5), (2, 0), (4, 0)).passable.difference(INSIDES[0])
    | {(6, 3), (6, 4), (6, 5), (2, 9), (3, 9), (4, 9), (1, 3), (2, 1)}
)
MAPS = [
    _random_map(1, 1, 0.1),
    _random_map(2, 2, 0.2),
    _random_map(3, 2, 0.4),
    _random_map(4, 3, 0.25),
    DETOUR,
    SHORT_CUTS,
    _random_map(5, 2, 0.15, CENTRE, (5, 9), (6, 8)),
    _random_map(6, 1, 0.15, (0, 0), (0, 1), (0, 9), (0, 14), (3, 18), (6, 0), (9, 0), (12, 4)),
    _random_map(7, 1, 0.1, (2, 0), (4, 0), (0, 18), (6, 18), (12, 9), (12, 17), (12, 18)),
]
