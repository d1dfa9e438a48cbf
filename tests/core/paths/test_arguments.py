"""Numpy's numbers and whole floats give the answers that Python's give. Other types are refused."""

import numpy as np
import pytest

from pycore import InputError
from pycore.pathfinding import (
    ALGORITHMS,
    Finder,
    Grid,
    generate,
    pa13,
    prepare,
    read_map,
    write_map,
)

KINDS = [np.int8, np.uint8, np.int16, np.uint16, np.int64, np.uint64, np.float32, float]
WRONG = [1.5, float("nan"), "1", b"11", None, {1, 2}, object(), (1.5, 1), ("1", "1"), (1, 1, 1),
         np.full((2, 2, 2), 0.5)]  # fmt: skip
SMALL = Grid.from_rows([[1, 1], [1, 1]])
TILES = [[["P" if 0 < row < 6 or column in (0, 9) else "U" for column in range(10)]
          for row in range(7)]] * 4  # fmt: skip


def answers(whole, array, algorithm):
    """300 cells in a row, and 36,000 in all, are too many for the narrow types."""
    rows = [[1] * 300 for _ in range(120)]
    rows[60][:110] = [0] * 110
    grid = Grid.from_rows(array(rows), (array([50]), array([100, 120])))
    finder = prepare(grid, whole(8), algorithm)
    start, target, wall = array((119, 3)), (whole(2), whole(127)), (whole(60), whole(110))
    before = finder.route(start, target)
    finder.change({wall: whole(0)})
    return [
        before,
        *(ask(start, target) for ask in (finder.length, finder.path, finder.connected)),
        finder.nearest(start, wall),
        finder.moves,
        grid[wall],
        grid.tiled(whole(100)),
        Grid(whole(120), whole(100), array([3] * 12_000)).costs,
        generate("rooms", whole(20), whole(30), whole(5)).costs,
        write_map(array(rows), whole(8), start, target),
        prepare(array(rows), whole(4), "jps").length(start, target),
        read_map("12\n34\n56", skip=array([1]), legend={"3": "wall"}).grid.costs,
    ]


@pytest.fixture(scope="module")
def plain():
    return repr(answers(int, tuple, "jps"))


@pytest.mark.parametrize("kind", KINDS)
def test_any_whole_numbers_give_the_same_plain_answers(kind, plain):
    assert repr(answers(kind, lambda values: np.array(values, kind), "jps")) == plain


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_narrow_cells_in_every_algorithm(algorithm):
    finder = prepare(np.ones((20, 30), bool), np.uint8(4), algorithm)
    assert finder.length(np.uint8([19, 29]), np.int8([0, 0])) == 48


def exercise(whole, array):
    maps = TILES if array is tuple else np.array(TILES)
    vertices = [array(each) for each in pa13.verticesFromMaps(maps)]
    top = array(pa13.generateTopVertices(vertices))
    edges = [
        [[array(v), array(w), whole(length)] for v, w, length in each]
        for each in pa13.edgesFromMaps(maps, vertices)
    ]
    matrix = pa13.generateTopMatrix(top, pa13.generateTopEdges(edges))
    table = pa13.allPairsShortestPath(matrix)
    start, target = array((1, 1)), array((11, 17))
    legs = [pa13.generateAdjoiningEdges(end, maps, vertices) for end in (start, target)]
    far = array([[0, 100, 127, 127], [100, 0, 100, 127], [127, 100, 0, 100], [127, 127, 100, 0]])
    return [
        pa13.synthPath(start, target, maps, vertices, top, array(table)),
        pa13.adjoinEdgesToMatrix(*legs, array(table), top),
        pa13.allPairsShortestPath(far),
        pa13.extractSubmatrix(far, array([0, 2])),
        pa13.vertexShiftUp(array((125, 125)), whole(3)),
        pa13.vertexShiftDown(target),
        pa13.mapKey(target),
        pa13.elemIndex(array((6, 9)), top),
        pa13.infMatrix(whole(2)),
        pa13.distance(start, array((5, 8)), maps[0]),
    ]


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.uint64, float])
def test_the_exercise_with_arrays(kind):
    found = exercise(kind, lambda values: np.array(values, kind))
    assert found == exercise(int, tuple)
    assert (found[0], found[-1]) == (26, 11)


FINDER = prepare(SMALL)
CALLS = [
    (Grid, 1, 1, b"\1"),
    (Grid.from_rows, [[1]]),
    (lambda cost: Grid.from_rows([[cost]]), 1),
    (lambda cut: Grid.from_rows([[1]] * 3, ([cut], ())), 1),
    (SMALL.__getitem__, (0, 0)),
    (SMALL.tiled, 1),
    (SMALL.changed, {}),
    (lambda cost: SMALL.changed({(0, 0): cost}), 1),
    (prepare, SMALL, 4, "auto"),
    (write_map, SMALL, 4),
    (generate, "maze", 9, 9),
    (lambda line: read_map("..\n..", skip=[line]), 1),
    *((getattr(FINDER, name), (0, 0), (1, 1))
      for name in ("length", "path", "route", "connected", "nearest")),
    (pa13.verticesFromMaps, TILES),
    (pa13.edgesFromMaps, TILES[:1], [[(0, 0)]]),
    (pa13.generateTopVertices, [[(0, 0)]]),
    (pa13.generateTopEdges, [[]]),
    (pa13.generateTopMatrix, [(0, 0), (0, 1)], [[(0, 0), (0, 1), 1]]),
    (pa13.allPairsShortestPath, [[0]]),
    (pa13.generateAdjoiningEdges, (1, 1), TILES, [[(0, 0)]]),
    (pa13.adjoinEdgesToMatrix, [], [], [[0]], [(0, 0)]),
    (pa13.vertexShiftUp, (0, 0), 1),
    (pa13.vertexShiftDown, (0, 0)),
    (pa13.mapKey, (0, 0)),
    (pa13.infMatrix, 1),
    (pa13.distance, (1, 1), (1, 2), TILES[0]),
]  # fmt: skip


@pytest.mark.parametrize("row", CALLS, ids=lambda row: row[0].__name__)
def test_a_wrong_type_is_refused_in_every_place(row):
    call, *right = row
    call(*right)
    for at in range(len(right)):
        for wrong in WRONG:
            with pytest.raises(InputError):
                call(*right[:at], wrong, *right[at + 1 :])


@pytest.mark.parametrize(
    "call",
    [
        lambda: read_map(np.ones((2, 2))),
        lambda: read_map("..", legend=["."]),
        lambda: read_map("..", layer=1),
        lambda: generate("maze", 9, 9, 1.5),
        lambda: FINDER.save(None),
        lambda: Finder.load(None, SMALL),
        lambda: pa13.extractPartialMaps(1),
        lambda: pa13.allPairsShortestPath([["1"]]),
    ],
)
def test_other_wrong_arguments(call):
    with pytest.raises(InputError):
        call()
