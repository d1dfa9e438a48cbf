"""How a result of the exercise is checked and drawn, and where the sheet allows another one."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from pycore.judge.exam import Probe
from pycore.judge.values import is_sequence, shown
from pycore.language import Message
from pycore.pathfinding import pa13
from pycore.pathfinding.formats.exercise import TILES
from pycore.pathfinding.grid import Cell
from pycore.pathfinding.tasks.pa13_compare import Difference, as_tuples, differences
from pycore.pathfinding.tasks.pa13_maps import SheetMap
from pycore.pathfinding.tasks.path import is_cell

_MAX_DRAWN, _MAX_ENTRY = 40, 8

# How deep the lists of vertices or edges lie in a result.
_LISTINGS = {
    "verticesFromMaps": 1,
    "edgesFromMaps": 1,
    "generateTopVertices": 0,
    "generateTopEdges": 0,
    "generateAdjoiningEdges": 0,
}
_MATRICES = ("generateTopMatrix", "allPairsShortestPath", "adjoinEdgesToMatrix", "extractSubmatrix")
# The argument that the sheet says must stay as it is.
_UNCHANGED = {"allPairsShortestPath": 0, "adjoinEdgesToMatrix": 2}


class SheetProbe(Probe):
    """A call of one of the exercise's functions. Ours gives the right result."""

    def __init__(self, name: str, *arguments: Any) -> None:
        self.name, self._arguments = name, arguments

    def arguments(self) -> tuple[Any, ...]:
        return self._arguments

    @cached_property
    def result(self) -> Any:
        return getattr(pa13, self.name)(*self.arguments())

    def right(self) -> str:
        return shown(self.result)

    def allowed(self) -> Iterator[tuple[Any, Message]]:
        """Other results that obey the sheet or its template, each with its remark."""
        return _ALLOWED[self.name](self) if self.name in _ALLOWED else iter(())

    def read(self, value: Any) -> Any:
        if self.name == "infMatrix" and is_sequence(value) and value[1:] and value[0] is value[1]:
            self.reject(Message("Its rows are one and the same list, so they change together."))
        return super().read(value)

    def check(self, gave: Any, arguments: tuple[Any, ...]) -> list[Message]:
        result, remarks = min(
            [(self.result, []), *((result, [remark]) for result, remark in self.allowed())],
            key=lambda each: len(list(differences(gave, each[0], None))),
        )
        if as_tuples(gave) != as_tuples(result):
            # A list is explained by ours. A matrix is by the closer one, to spare its diagonal.
            right = result if self.name in _MATRICES else self.result
            difference = next(differences(gave, right, _LISTINGS.get(self.name)))
            self.reject(difference.message, **self.drawn(gave, difference))
        if gave != result:
            remarks.append(Message("The exercise has tuples for cells, and lists for all else."))
        changed = [
            after != before for after, before in zip(arguments, self.arguments(), strict=True)
        ]
        if self.name in _UNCHANGED and changed[_UNCHANGED[self.name]]:
            self.reject(
                Message("It changes the matrix that it is given, which must stay as it is.")
            )
        if any(changed) and self.name != "extractSubmatrix":
            remarks.append(Message("It changes its arguments."))
        return remarks

    def picture(self) -> dict[str, Any]:
        if self.name in _MATRICES:
            return {"kind": "matrix", "right": self.result, "gave": None, "at": None}
        if self.name == "distance":
            *ends, letters = self.arguments()
            return _tiles(letters, ends)
        return {}

    def drawn(self, gave: Any, difference: Difference) -> dict[str, Any]:
        if self.name not in _MATRICES or not (is_sequence(gave) and all(map(is_sequence, gave))):
            return {}
        rows = [[_entry(entry) for entry in row[:_MAX_DRAWN]] for row in gave[:_MAX_DRAWN]]
        return {"gave": rows, "at": difference.place if len(difference.place) == 2 else None}

    def smaller(self) -> Iterator[Probe]:
        if self.name == "allPairsShortestPath" and len(matrix := self.arguments()[0]) > 1:
            for index in range(len(matrix)):
                yield SheetProbe(self.name, pa13.extractSubmatrix(matrix, [index]))
        if self.name == "distance":
            *ends, tile = self.arguments()
            yield from (SheetProbe(self.name, *ends, each) for each in _with_a_wall(tile, ends))


@dataclass
class MapProbe(SheetProbe):
    """A call whose arguments `given` makes of a map and of some cells on it."""

    name: str
    given: Callable[..., tuple[Any, ...]]
    map: SheetMap
    ends: tuple[Cell, ...] = ()
    excuse: Message | None = None

    def arguments(self) -> tuple[Any, ...]:
        return self.given(self.map, *self.ends)

    @cached_property
    def result(self) -> Any:
        return self.map.tiles if self.files() else getattr(pa13, self.name)(*self.arguments())

    def files(self) -> Mapping[str, str]:
        return self.map.files if self.name == "extractPartialMaps" else {}

    def picture(self) -> dict[str, Any]:
        return super().picture() or _tiles(self.map.letters, list(self.ends))

    def drawn(self, gave: Any, difference: Difference) -> dict[str, Any]:
        place, item = difference.place, as_tuples(difference.item)
        if self.files() and len(place) == 3:
            item = place[1:]
        elif self.name not in _LISTINGS or not is_sequence(item):
            return super().drawn(gave, difference)
        # In a list for each tile, the cells have the tile's coordinates.
        tile = place[0] if place and _LISTINGS.get(self.name) != 0 else 0
        cells = [pa13.vertexShiftUp(cell, tile) for cell in (item, *item) if is_cell(cell)]
        return {"marks": cells} if cells and self.map.passable else {}

    def smaller(self) -> Iterator[Probe]:
        if not self.files():
            yield from (replace(self, map=each) for each in self.map.smaller(self.ends))


def _with_a_wall(tile: pa13.PartialMap, kept: list[Cell]) -> Iterator[pa13.PartialMap]:
    for row, column in product(range(len(tile)), range(len(tile[0]))):
        if tile[row][column] == "P" and (row, column) not in kept:
            walled = deepcopy(tile)
            walled[row][column] = "U"
            yield walled


def _on_the_rim(probe: SheetProbe) -> Iterator[tuple[Any, Message]]:
    holders = [number for number, tile in enumerate(TILES) if tile.holds(*probe.arguments())]
    if len(holders) == 1 and probe.result is None:
        yield holders[0], Message("On the map's outer edge it gives the tile. Ours gives None.")


def _from_two_tiles(probe: MapProbe) -> Iterator[tuple[Any, Message]]:
    first, _, _, last = probe.map.vertices
    cells = sorted([*first, *(pa13.vertexShiftUp(cell, 3) for cell in last)])
    remark = Message(
        "Like the template, it takes only tiles 0 and 3. That is exact only if the map's outer "
        "edge and its centre are walls."
    )
    yield from ((result, remark) for result in (cells, sorted(set(cells))))


def _without_zeros(probe: MapProbe) -> Iterator[tuple[Any, Message]]:
    matrix = [list(row) for row in probe.result]
    matrix[-1][-1] = matrix[-2][-2] = "inf"
    yield matrix, Message("It leaves 'inf' on the diagonal for s and t. Ours has 0 there.")


def _inside_one_tile(probe: MapProbe) -> Iterator[tuple[Any, Message]]:
    s, t = probe.ends
    if (tile := pa13.mapKey(s)) is not None and tile == pa13.mapKey(t):
        ends = pa13.vertexShiftDown(s), pa13.vertexShiftDown(t)
        length = pa13.distance(*ends, probe.map.tiles[tile])
        remark = Message(
            "With both ends in one tile it searches only there, as the exercise says. "
            "A way through other tiles can be shorter."
        )
        yield from ((result, remark) for result in (length, "inf" if length < 0 else length))


_ALLOWED: dict[str, Callable[[Any], Iterator[tuple[Any, Message]]]] = {
    "mapKey": _on_the_rim,
    "generateTopVertices": _from_two_tiles,
    "adjoinEdgesToMatrix": _without_zeros,
    "synthPath": _inside_one_tile,
}


def _entry(value: object) -> str:
    return "inf" if value == "inf" else "∞" if value == float("inf") else shown(value, _MAX_ENTRY)


def _tiles(letters: pa13.PartialMap, marks: list[Cell]) -> dict[str, Any]:
    grid = [[int(letter == "P") for letter in row] for row in letters]
    return {"kind": "tiles", "grid": grid, "marks": marks} if any(map(any, grid)) else {}
