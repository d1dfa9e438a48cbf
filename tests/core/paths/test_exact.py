"""Every algorithm against a plain search that shares no code with it."""

import pytest

from pycore.dice import Dice
from pycore.pathfinding import ALGORITHMS, Grid, generate, load_map, prepare
from pycore.pathfinding.formats.scenarios import read_scenarios
from pycore.pathfinding.methods.corners import LabelledCorners, SearchedCorners

both_moves = pytest.mark.parametrize("moves", [4, 8])


def check_some(oracle, finder, seed, starts=3, targets=20):
    dice, cells = Dice(seed), oracle.cells(finder.grid)
    for _ in range(starts):
        oracle.check(finder, dice.choice(cells), [dice.choice(cells) for _ in range(targets)])


@both_moves
@pytest.mark.parametrize("algorithm", ALGORITHMS[1:])
def test_all_pairs(oracle, algorithm, moves):
    for seed in range(2):
        grid = oracle.random_grid(seed, 6, 7, terrain=seed and algorithm != "corners")
        finder = prepare(grid, moves, algorithm)
        for start in oracle.cells(grid):
            oracle.check(finder, start, oracle.cells(grid))


@pytest.mark.parametrize("seed", range(2, 5))
def test_all_pairs_by_tiles_against_breadth_first_search(oracle, seed):
    grid = oracle.random_grid(seed, 7, 9)
    tiles, plain = prepare(grid, 4, "tiles"), prepare(grid, 4, "bfs")
    for start in oracle.cells(grid):
        for target in oracle.cells(grid):
            assert tiles.length(start, target) == plain.length(start, target)


@both_moves
@pytest.mark.parametrize("seed", range(10))
def test_corners(oracle, method_of, moves, seed):
    grid = generate("caves", 48, 40, seed) if seed < 3 else oracle.random_grid(seed, 30, 36)
    finder = prepare(grid, moves)
    assert isinstance(method_of(finder), LabelledCorners)
    check_some(oracle, finder, seed, targets=120)


@both_moves
@pytest.mark.parametrize("work", [0, 100, 500])
def test_corners_of_which_only_some_have_a_label(oracle, method_of, corners_within, moves, work):
    grid = generate("caves", 48, 60, work)
    all_entries = len(method_of(prepare(grid, moves)).parts[1].ends)
    finder = corners_within(grid, moves, label_steps=work, label_steps_per_corner=0)
    assert len(method_of(finder).parts[1].ends) < all_entries
    check_some(oracle, finder, work, starts=4, targets=80)


@both_moves
@pytest.mark.parametrize("usual_work", [0, 350], ids=["midway", "at once"])
def test_corners_over_budget_fall_back_on_a_search(
    oracle, method_of, corners_within, moves, usual_work
):
    grid = oracle.random_grid(usual_work, 30, 36)
    finder = corners_within(
        grid, moves, steps=5000, steps_per_open_cell=0, expected_per_corner=usual_work
    )
    assert isinstance(method_of(finder), SearchedCorners)
    check_some(oracle, finder, 1, targets=80)


@both_moves
@pytest.mark.parametrize("algorithm", ["tiles", "jps"])
@pytest.mark.parametrize("seed", range(6))
def test_terrain(oracle, algorithm, moves, seed):
    grid = oracle.random_grid(seed, 26, 35, terrain=True)
    cuts = [grid.cuts, None, ((), (33,))][seed % 3]
    check_some(oracle, prepare(Grid(26, 35, grid.costs, cuts), moves, algorithm), seed)


def test_the_longest_way_that_a_tile_can_hold(oracle):
    rows = [[9] * 18 if row % 2 else [0] * 18 for row in range(18)]
    for row in range(2, 17, 2):
        rows[row][1 if row % 4 else 15] = 9
    for row in rows[:15]:
        row[16] = 0
    finder = prepare(Grid.from_rows(rows, ((16,), (16,))), 8)
    oracle.check(finder, (1, 15), [(17, 17), (17, 0)])


@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (40, 1), (2, 2)])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_thin_maps(oracle, shape, algorithm):
    for cost in (0, 1):
        grid = Grid(*shape, bytes([cost]) * (shape[0] * shape[1]))
        oracle.check(prepare(grid, 8, algorithm), (0, 0), oracle.cells(grid))


@both_moves
@pytest.mark.parametrize(
    ("algorithm", "costs"),
    [("auto", (0, 1)), ("auto", (0, 1, 7)), ("tiles", (0, 0, 1, 1, 4)), ("jps", (0, 1, 3))],
)
def test_exact_after_every_edit(oracle, algorithm, costs, moves):
    grid = oracle.random_grid(3, 18, 22)
    finder, dice = prepare(grid, moves, algorithm), Dice(moves)
    for edit in range(12):
        finder.change({dice.choice(oracle.cells(grid)): dice.choice(costs) for _ in range(12)})
        check_some(oracle, finder, edit, starts=1, targets=edit * 3)


def test_tiles_notice_a_door_in_a_long_wall(oracle):
    wall = {(row, 20): 0 for row in range(40)}
    finder = prepare(Grid(40, 40, bytes([2]) * 1600).changed(wall).tiled(5), 8)
    for door in [{}, {(39, 20): 1}, {(3, 20): 1}, {(39, 20): 0, (3, 20): 0}, {(20, 20): 9}]:
        finder.change(door)
        oracle.check(finder, (2, 2), oracle.cells(finder.grid)[::41])


@pytest.mark.parametrize(
    "name", ["arena", "den312d", "den520d", "Berlin_0_256", "warehouse-10-20-10-2-1"]
)
def test_published_lengths(oracle, public_data, name):
    grid = load_map(public_data / "paths" / f"{name}.map").grid
    finder = prepare(grid, 8)
    for query in read_scenarios(
        (public_data / "paths" / f"{name}.map.scen").read_bytes(), grid
    ).value[::4]:
        path = finder.path(query.start, query.target)
        assert (path[0], path[-1]) == query[:2]
        assert query.agrees(oracle.walk(grid, path, 8))
