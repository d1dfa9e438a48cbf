"""The inputs for each of the exercise's functions, the small ones first."""

from collections.abc import Callable, Iterator
from itertools import combinations, pairwise, product
from typing import Any

from pycore.dice import Dice
from pycore.judge.exam import Probe
from pycore.language import Message
from pycore.pathfinding import pa13
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.tasks.pa13_checks import MapProbe, SheetProbe
from pycore.pathfinding.tasks.pa13_maps import (
    CELLS,
    DETOUR,
    DETOUR_ENDS,
    INSIDES,
    MAPS,
    RIM,
    SHORT_CUTS,
    SheetMap,
)

_BORDER = Message("It cannot start or end on a border cell. The exercise does not ask for that.")
_WALL = Message("It accepts a wall as the target, or fails on one. The exercise leaves that open.")
_OPEN_RIM = Message("It needs walls all round the map, as the template does.")

# How many cells a function takes, and its arguments for a map and those cells.
_ON_MAPS: dict[str, tuple[int, Callable[..., tuple[Any, ...]]]] = {
    "extractPartialMaps": (0, lambda _: ()),
    "verticesFromMaps": (0, lambda m: (m.tiles,)),
    "edgesFromMaps": (0, lambda m: (m.tiles, m.vertices)),
    "generateTopVertices": (0, lambda m: (m.vertices,)),
    "generateTopEdges": (0, lambda m: (m.edges,)),
    "generateTopMatrix": (0, lambda m: (m.top_vertices, m.top_edges)),
    "generateAdjoiningEdges": (1, lambda m, s: (s, m.tiles, m.vertices)),
    "adjoinEdgesToMatrix": (
        2,
        lambda m, s, t: (m.adjoining(s), m.adjoining(t), m.all_pairs, m.top_vertices),
    ),
    "synthPath": (2, lambda m, s, t: (s, t, m.tiles, m.vertices, m.top_vertices, m.all_pairs)),
}


def probes(name: str) -> list[Probe]:
    if name in _ON_MAPS:
        return list(_on_maps(name))
    found: list[Probe] = [SheetProbe(name, *arguments) for arguments in _OTHERS[name]()]
    if name == "distance":
        found.append(SheetProbe(name, (1, 1), (1, 0), DETOUR.tiles[0]))
        found[-1].excuse = _WALL
    return found


def _on_maps(name: str) -> Iterator[MapProbe]:
    count, given = _ON_MAPS[name]
    # Each new file means that the learner's top-level code runs again.
    for sheet in MAPS[-2:] if name == "extractPartialMaps" else MAPS:
        excuse = _OPEN_RIM if name == "synthPath" and sheet.passable & RIM else None
        for ends in dict.fromkeys(pair[:count] for pair in _pairs(sheet)):
            yield MapProbe(name, given, sheet, ends, excuse)
    if name in ("generateAdjoiningEdges", "synthPath"):
        yield MapProbe(name, given, DETOUR, ((6, 3), (8, 5))[:count], _BORDER)
    if name == "synthPath":
        yield MapProbe(name, given, DETOUR, ((8, 5), (3, 4)), _WALL)


def _pairs(sheet: SheetMap) -> Iterator[tuple[Cell, Cell]]:
    """Passable cells off the borders: from tile to tile, and inside one."""
    dice = Dice(len(sheet.passable))
    tiles = [[cell for cell in inside if cell in sheet.passable] for inside in INSIDES]
    for first, second in (0, 3), (1, 0), (2, 1), (3, 2), (dice.below(4),) * 2:
        yield dice.choice(tiles[first]), dice.choice(tiles[second])
    if sheet == DETOUR:
        yield from (DETOUR_ENDS, ((5, 3), (7, 3)), ((1, 1), (1, 2)), ((8, 2), (8, 2)))


def _graphs() -> Iterator[tuple[pa13.Matrix]]:
    yield from ((_matrix(size, {}),) for size in (1, 2))
    dice = Dice("pa13 task/graphs")
    for size in 2, 3, 4, 6, 9, 12, 19:
        # A chain needs every power, and its short cuts tempt to stop early.
        order = dice.shuffled(range(size))
        yield (_matrix(size, {pair: 1 + dice.below(9) for pair in pairwise(order)}),)
        if size < 10:
            pairs = [pair for pair in combinations(range(size), 2) if dice.random() < 0.6]
            yield (_matrix(size, {pair: 1 + dice.below(30) for pair in pairs}),)
            yield (_matrix(size, dict.fromkeys(combinations(order, 2), 20) | _chain(order)),)
    yield from ((sheet.matrix,) for sheet in MAPS[:3])


def _chain(order: list[int]) -> dict[tuple[int, int], int]:
    return dict.fromkeys(pairwise(order), 1)


def _matrix(size: int, weights: dict[tuple[int, int], int]) -> pa13.Matrix:
    edges = [[(0, v), (0, w), weight] for (v, w), weight in weights.items()]
    return pa13.generateTopMatrix([(0, v) for v in range(size)], edges)


def _submatrices() -> Iterator[tuple[pa13.Matrix, list[int]]]:
    for size, indices in (
        *((2, [0]), (3, [1]), (3, [2]), (2, []), (3, [0, 1]), (4, [0, 2]), (4, [3, 1])),
        *((2, [0, 1]), (6, [1, 4, 2]), (12, [0, 3, 8, 9, 11])),
    ):
        pairs = list(combinations(range(size), 2))[1:] or [(0, 1)]
        yield _matrix(size, {pair: weight for weight, pair in enumerate(pairs, 1)}), indices


def _distances() -> Iterator[tuple[Cell, Cell, pa13.PartialMap]]:
    dice = Dice("pa13 task/distances")
    for tile in (tile for sheet in MAPS for tile in sheet.tiles):
        cells = [(r, c) for r, row in enumerate(tile) for c, at in enumerate(row) if at == "P"]
        yield from ((cells[0], end, tile) for end in (cells[0], cells[-1]))
        yield dice.choice(cells), dice.choice(cells), tile
    # Index -1 would lead past a wall.
    yield from ((*ends, SHORT_CUTS.tiles[0]) for ends in (((0, 3), (0, 5)), ((2, 0), (4, 0))))
    yield (3, 0), (3, 9), [list("PPPPUPPPPP") for _ in range(7)]
    yield (0, 4), (6, 4), [list(letter * 10) for letter in "PPPUPPP"]


def _searches() -> Iterator[tuple[Cell, list[Cell]]]:
    cells = [(0, 3), (2, 9), (6, 1)]
    return ((cell, cells[:size]) for size in (3, 1, 0) for cell in (*cells, (3, 0)))


_OTHERS: dict[str, Callable[[], Iterator[tuple[Any, ...]]]] = {
    "allPairsShortestPath": _graphs,
    "extractSubmatrix": _submatrices,
    "mapKey": lambda: zip(CELLS),
    "vertexShiftUp": lambda: product([(0, 0), (2, 5), (6, 9)], range(4)),
    "vertexShiftDown": lambda: zip(cell for inside in INSIDES for cell in inside),
    "elemIndex": _searches,
    "infMatrix": lambda: zip((1, 2, 5)),
    "distance": _distances,
}
