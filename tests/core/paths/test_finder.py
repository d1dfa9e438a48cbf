"""The library's interface, and the faults that users of other libraries report."""

import tracemalloc
import zlib
from itertools import pairwise
from math import dist, sqrt

import pytest

from pycore import InputError
from pycore.jobs import finish
from pycore.pathfinding import (
    ALGORITHMS,
    Grid,
    generate,
    prepare,
    read_map,
)
from pycore.pathfinding.finder import explore_job, path_job, prepare_job, route_job
from pycore.pathfinding.generators import GENERATORS
from pycore.pathfinding.methods import tiles

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


def drawn(*rows):
    return read_map("\n".join(rows)).grid


def empty(height, width):
    return Grid(height, width, bytes([1]) * (height * width))


def turns(path):
    steps = [(there[0] - here[0], there[1] - here[1]) for here, there in pairwise(path)]
    return sum(step != following for step, following in pairwise(steps))


CAVE = generate("caves", 40, 40, seed=2)
FLOOR = [divmod(place, 40) for place, cost in enumerate(CAVE.costs) if cost]


@every_algorithm
def test_a_search_leaves_no_trace(algorithm):
    finder = prepare(CAVE, 8, algorithm)
    first = finder.path(FLOOR[0], FLOOR[-1])
    finder.path(FLOOR[-1], FLOOR[100]).clear()
    assert finder.path(FLOOR[0], FLOOR[-1]) == first
    assert finder.grid == generate("caves", 40, 40, seed=2)


@pytest.mark.parametrize("algorithm", ["auto", "jps", "astar", "dijkstra", "bfs"])
def test_one_step_costs_nothing_that_grows_with_the_map(algorithm):
    finder = prepare(empty(1024, 1024), 8, algorithm)
    tracemalloc.start()
    for _ in range(2):
        route, touched = finish(explore_job(finder, (500, 500), (500, 501)))
        assert (route.length, len(list(touched)) < 10) == (1, True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30_000


@every_algorithm
def test_diagonals_cut_no_corner(algorithm):
    finder = prepare(drawn(".....", ".#...", "....."), 8, algorithm)
    assert finder.length((0, 0), (2, 4)) == pytest.approx(2 + 2 * sqrt(2), abs=1e-12)
    assert prepare(drawn(".#", "#."), 8, algorithm).path((0, 0), (1, 1)) is None


@every_algorithm
@pytest.mark.parametrize("moves", [4, 8])
def test_few_turns(algorithm, moves):
    assert prepare(empty(3, 5), moves, algorithm).path((1, 0), (1, 4)) == [
        (1, at) for at in range(5)
    ]
    assert turns(prepare(empty(30, 50), moves, algorithm).path((1, 2), (27, 48))) == 1
    block = {(row, column): 0 for row in range(6, 15) for column in range(10, 22)}
    finder = prepare(empty(24, 34).changed(block), moves, algorithm)
    assert turns(finder.path((9, 2), (9, 30))) == 2


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "corners"])
def test_a_step_costs_what_the_entered_cell_costs(algorithm):
    grid = drawn("1211", "1111")
    assert prepare(grid, 4, algorithm).length((0, 0), (0, 3)) == 4
    assert prepare(grid, 4, algorithm).length((0, 1), (0, 0)) == 1
    assert prepare(grid, 8, algorithm).length((0, 0), (0, 3)) == pytest.approx(1 + 2 * sqrt(2))


@every_algorithm
def test_a_target_out_of_reach(algorithm):
    finder = prepare(drawn("..#.", "..#.", ".##."), 4, algorithm)
    for target, nearest in [((1, 2), (1, 1)), ((0, 3), (0, 1))]:
        assert finder.path((0, 0), target) is finder.length((0, 0), target) is None
        assert not finder.connected((0, 0), target)
        assert finder.nearest((0, 0), target) == nearest
        assert finish(route_job(finder, (0, 0), target, nearest=True)).cells[-1] == nearest
    assert finder.nearest((0, 2), (0, 0)) is finder.route((0, 2), (0, 2)) is None


@pytest.mark.parametrize("algorithm", ["corners", "tiles"])
def test_another_region_is_answered_without_a_search(algorithm):
    finder = prepare(empty(40, 40), 8, algorithm)
    finder.change({(row, 20): 0 for row in range(40)})
    route, touched = finish(explore_job(finder, (0, 0), (39, 39)))
    assert (route, len(list(touched))) == (None, 0)


@pytest.mark.parametrize("seed", range(6))
def test_nearest_and_connected_agree_with_brute_force(oracle, seed):
    grid = oracle.random_grid(seed, 12, 15)
    finder = prepare(grid, 4, "astar")
    for start in (cell for cell in oracle.cells(grid)[::40] if grid[cell]):
        reached = oracle.distances(grid, start)
        for target in oracle.cells(grid):
            nearest = finder.nearest(start, target)
            assert nearest in reached
            assert dist(nearest, target) == min(dist(cell, target) for cell in reached)
            ties = [cell for cell in reached if dist(cell, target) == dist(nearest, target)]
            assert reached[nearest] == min(map(reached.get, ties))
            assert finder.connected(start, target) == (target in reached)


@every_algorithm
def test_blocking_a_cell_of_the_path(algorithm):
    finder = prepare(empty(3, 5), 4, algorithm)
    finder.change({finder.path((1, 0), (1, 4))[2]: 0})
    assert finder.length((1, 0), (1, 4)) == 6


def test_the_default_chooses_and_recovers_from_edits():
    finder = prepare(CAVE, 8)
    assert finder.algorithm == "corners"
    for cost, settled in [(0, "corners"), (5, "tiles")]:
        path = finder.path(FLOOR[0], FLOOR[-1])
        finder.change(dict.fromkeys(path[9:10] if cost == 0 else FLOOR[::5], cost))
        seen = [finder.length(FLOOR[0], FLOOR[-1]) and finder.algorithm for _ in range(200)]
        assert (seen[0], seen[-1]) == ("jps", settled)


def test_an_edit_repairs_only_the_tiles_that_hold_the_cell(monkeypatch):
    finder, solved = prepare(empty(40, 40).tiled(10), 8, "tiles"), []
    join = tiles.Tiles._join
    monkeypatch.setattr(tiles.Tiles, "_join", lambda *args: (solved.append(args[1]), join(*args)))
    for cell, expected in [((5, 5), [0]), ((10, 5), [0, 4]), ((10, 10), [0, 1, 4, 5])]:
        solved.clear()
        finder.change({cell: 0})
        finder.path((0, 0), (39, 39))
        assert sorted(solved) == expected


def test_a_query_that_is_cancelled_during_a_repair_does_no_harm(oracle):
    finder = prepare(CAVE.tiled(6), 8, "tiles")
    for cells in (oracle.cells(CAVE)[:800], FLOOR[-300:-250]):
        finder.change(dict.fromkeys(cells, 1 if len(cells) > 50 else 0))
        job = path_job(finder, FLOOR[0], FLOOR[100])
        next(job)
        job.close()
    oracle.check(finder, FLOOR[0], FLOOR[::40])


def test_the_three_legs_meet_on_tile_borders():
    walled = empty(13, 19).changed({(row, 4): 0 for row in range(7)})
    route = prepare(Grid(13, 19, walled.costs, ((6,), (9,))), 4, "tiles").route((5, 3), (5, 5))
    assert route.length == 6
    assert [(leg.cells[0], leg.cells[-1], leg.length) for leg in route.legs] == [
        ((5, 3), (6, 3), 1),
        ((6, 3), (6, 5), 4),
        ((6, 5), (5, 5), 1),
    ]


@every_algorithm
def test_exploring_records_open_cells_and_changes_nothing(algorithm):
    finder = prepare(CAVE, 8, algorithm)
    route, touched = finish(explore_job(finder, FLOOR[0], FLOOR[-1]))
    assert (
        route.cells
        == finder.path(FLOOR[0], FLOOR[-1])
        == finish(path_job(finder, FLOOR[0], FLOOR[-1]))
    )
    assert {CAVE[cell] for cell in touched} == {1}


@pytest.mark.parametrize("algorithm", ["corners", "tiles"])
def test_preparing_reports_rising_progress(algorithm):
    shares = []
    finish(prepare_job(generate("caves", 100, 100), 8, algorithm), shares.append)
    assert len(shares) > 5
    assert [0, *shares, 1] == sorted([0, *shares, 1])


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: prepare(CAVE, 6), "4 or 8 moves"),
        (lambda: prepare(CAVE, 4, "magic"), "no algorithm magic"),
        (lambda: prepare(Grid.from_rows([[1, 2]]), 4, "corners"), "choose tiles"),
        (lambda: prepare(CAVE).path((0, 0), (40, 1)), "40,1 is outside"),
        (lambda: prepare(CAVE).path((-1, 0), (1, 1)), "-1,0 is outside"),
        (lambda: prepare(CAVE).change({(1, 2): 256}), "1,2 costs 256"),
        (lambda: Grid.from_rows([[1, 1], [1]]), "Row 1"),
        (lambda: Grid.from_rows([[1, 1.5]]), "0,1 costs 1.5"),
        (lambda: Grid.from_rows([]), "no cells"),
        (lambda: Grid(1, 2, [1, -1]), "0,1 costs -1"),
        (lambda: Grid(2049, 1, b""), "2048×2048"),
        (lambda: Grid(5, 5, bytes(25), ((3, 2), ())), "must ascend"),
        (lambda: generate("swamp", 9, 9), "no generator swamp"),
        (lambda: generate("maze", 7, 9), "at least 8"),
    ],
)
def test_refusals(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


@pytest.mark.parametrize("kind", GENERATORS)
@pytest.mark.parametrize("shape", [(8, 8), (9, 31), (70, 24), (130, 140)])
def test_generated_maps_are_of_one_piece(oracle, kind, shape):
    for seed in range(1 if shape[0] > 100 else 4):
        grid = generate(kind, *shape, seed)
        floor = [cell for cell in oracle.cells(grid) if grid[cell]]
        assert (grid.height, grid.width) == shape
        assert len(oracle.distances(grid, floor[0])) == len(floor) > 8
        assert not any(grid.rows()[0] + grid.rows()[-1])


@pytest.mark.parametrize(
    ("kind", "checksum"), [("rooms", 3550744793), ("caves", 2774837854), ("maze", 3050918767)]
)
def test_a_seed_always_gives_the_same_map(kind, checksum):
    assert zlib.crc32(generate(kind, 130, 140, 7).costs) == checksum
    assert generate(kind, 40, 40, 7) != generate(kind, 40, 40, 8)
