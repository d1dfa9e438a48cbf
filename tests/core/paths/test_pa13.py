from copy import deepcopy
from dataclasses import replace
from math import inf

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import Grid, pa13, write_map
from pycore.pathfinding.exercise.steps import lesson_job, query_job
from pycore.pathfinding.formats.exercise import CUTS, split

OPEN = Grid.from_rows([[1] * 19] * 13, CUTS)
WALLED = OPEN.changed({(row, 4): 0 for row in range(7)})


def tiles_of(grid):
    return [[list(row) for row in tile] for tile in split(grid)]


def solver(grid):
    maps = tiles_of(grid)
    vertices = pa13.verticesFromMaps(maps)
    top = pa13.generateTopVertices(vertices)
    edges = pa13.generateTopEdges(pa13.edgesFromMaps(maps, vertices))
    all_pairs = pa13.allPairsShortestPath(pa13.generateTopMatrix(top, edges))
    return lambda s, t: pa13.synthPath(s, t, maps, vertices, top, all_pairs)


def test_tiles_come_from_students_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "students.in").write_text(write_map(WALLED))
    assert pa13.extractPartialMaps() == tiles_of(WALLED)
    (tmp_path / "small").write_text("PU\nUP")
    with pytest.raises(InputError, match="four tiles"):
        pa13.extractPartialMaps("small")


def test_each_step_on_a_map_small_enough_to_do_by_hand():
    ring = [(5, 8), (5, 9), (5, 10), (6, 8), (7, 8), (7, 9), (6, 10), (4, 9)]
    maps = tiles_of(Grid.from_rows([[0] * 19] * 13).changed(dict.fromkeys(ring, 1)))
    vertices = pa13.verticesFromMaps(maps)
    assert vertices == [
        [(4, 9), (5, 9), (6, 8)],
        [(4, 0), (5, 0), (6, 1)],
        [(0, 8), (1, 9)],
        [(0, 1), (1, 0)],
    ]
    edges = pa13.edgesFromMaps(maps, vertices)
    assert edges[0] == [[(4, 9), (5, 9), 1], [(4, 9), (6, 8), 3], [(5, 9), (6, 8), 2]]
    assert edges[3] == []
    top = pa13.generateTopVertices(vertices)
    assert top == [(4, 9), (5, 9), (6, 8), (6, 10), (7, 9)]
    top_edges = pa13.generateTopEdges(edges)
    assert top_edges[:3] == [[(4, 9), (5, 9), 1], [(4, 9), (5, 9), 1], [(4, 9), (6, 8), 3]]
    matrix = pa13.generateTopMatrix(top, top_edges)
    assert matrix[4] == ["inf", "inf", 2, "inf", 0]
    before = deepcopy(matrix)
    assert pa13.allPairsShortestPath(matrix)[4] == [5, 4, 2, 6, 0]
    s_edges = pa13.generateAdjoiningEdges((7, 8), maps, vertices)
    assert s_edges == [[(7, 8), (6, 8), 1], [(7, 8), (7, 9), 1]]
    t_edges = pa13.generateAdjoiningEdges((6, 10), maps, vertices)
    assert t_edges == [[(6, 10), (4, 9), 3], [(6, 10), (5, 9), 2], [(6, 10), (6, 10), 0]]
    adjoined = pa13.adjoinEdgesToMatrix(s_edges, t_edges, matrix, top)
    assert adjoined[5:] == [
        ["inf", "inf", 1, "inf", 1, 0, "inf"],
        [3, 2, "inf", 0, "inf", "inf", 0],
    ]
    assert adjoined == [list(column) for column in zip(*adjoined, strict=True)]
    assert pa13.extractSubmatrix(adjoined, [5, 6]) == matrix == before


def test_a_double_edge_descends_by_weight_and_the_lower_counts():
    edges = pa13.generateTopEdges([[[(1, 9), (3, 9), 4]], [[(1, 0), (3, 0), 8]], [], []])
    assert edges == [[(1, 9), (3, 9), 8], [(1, 9), (3, 9), 4]]
    assert pa13.generateTopMatrix([(1, 9), (3, 9)], edges[::-1]) == [[0, 4], [4, 0]]


def test_helpers():
    assert [pa13.vertexShiftUp((1, 2), n) for n in range(4)] == [(1, 2), (1, 11), (7, 2), (7, 11)]
    assert {pa13.vertexShiftDown(pa13.vertexShiftUp((1, 2), n)) for n in range(4)} == {(1, 2)}
    assert [pa13.mapKey(cell) for cell in [(1, 2), (1, 11), (7, 2), (7, 11)]] == [0, 1, 2, 3]
    assert {pa13.mapKey(cell) for cell in [(6, 2), (3, 9), (0, 3)]} == {None}
    assert (pa13.elemIndex("b", "ab"), pa13.elemIndex(3, [1])) == (1, None)
    assert pa13.infMatrix(2) == [["inf", "inf"], ["inf", "inf"]]
    tile = tiles_of(WALLED)[0]
    assert [pa13.distance((0, 0), end, tile) for end in [(0, 0), (6, 3), (0, 4), (0, 5)]] == [
        0,
        9,
        -1,
        -1,
    ]


def test_where_the_exercise_falls_short():
    solve = solver(WALLED)
    assert solve((5, 3), (5, 5)) == 6
    assert solve((6, 9), (0, 18)) == 15
    assert solve((2, 2), (2, 2)) == 0
    assert solve((5, 3), (5, 4)) == solve((5, 4), (5, 4)) == "inf"
    with pytest.raises(InputError, match="13,0 is outside"):
        solve((0, 0), (13, 0))


@pytest.mark.parametrize("seed", range(2))
def test_synth_path_agrees_with_a_plain_search(oracle, seed):
    grid = replace(oracle.random_grid(seed, 13, 19), cuts=CUTS)
    solve, dice = solver(grid), Dice(seed)
    for start in dice.sample(oracle.cells(grid), 3):
        expected = oracle.distances(grid, start)
        for target in dice.sample(oracle.cells(grid), 5):
            assert solve(start, target) == expected.get(target, "inf")


@pytest.mark.parametrize(("moves", "terrain"), [(4, False), (8, False), (8, True)])
def test_the_lesson_works_on_any_map(oracle, moves, terrain):
    grid = oracle.random_grid(5, 7, 8, terrain=terrain).tiled(3)
    lesson = finish(lesson_job(grid, moves))
    assert len(lesson.powers) > 2
    for exponent, power in enumerate(lesson.powers, 1):
        for row in (0, len(power) // 2):
            for column, length in enumerate(power[row]):
                cells = lesson.path_behind(exponent, row, column)
                assert (oracle.walk(grid, cells, moves) if cells else inf) == pytest.approx(length)
                assert not cells or (cells[0], cells[-1]) == (
                    lesson.vertices[row],
                    lesson.vertices[column],
                )
    start = next(cell for cell in oracle.cells(grid)[9:] if grid[cell])
    expected = oracle.distances(grid, start, moves)
    for target in oracle.cells(grid)[::3]:
        query = finish(query_job(grid, lesson.vertices, lesson.powers[-1], start, target, moves))
        if grid[target]:
            assert query.length == pytest.approx(expected.get(target, inf))


def test_the_lesson_refuses_a_large_map():
    with pytest.raises(InputError, match="250 border cells"):
        finish(lesson_job(Grid(100, 100, bytes([1]) * 10_000)))
