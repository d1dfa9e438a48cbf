"""Rules of movement, edits and cells to avoid, against a plain search written out here."""

import copy
import pickle
import tracemalloc
from heapq import heappop, heappush
from itertools import pairwise, product
from math import inf, sqrt

import numpy as np
import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import ALGORITHMS, Finder, Grid, generate, prepare, read_map, write_map
from pycore.pathfinding.finder import explore_job, path_job, unprepared

RULES = [
    {"moves": 4},
    {"moves": 4, "size": 2},
    {"moves": 8, "size": 3},
    {"moves": 8, "size": 2, "cut_corners": "always"},
    *(
        {"moves": 8, "cut_corners": cut, "diagonal_cost": cost}
        for cut in ("never", "one", "always")
        for cost in (sqrt(2), 1)
    ),
]
every_rule = pytest.mark.parametrize("rules", RULES, ids=lambda rules: str([*rules.values()]))
ROOMS = generate("rooms", 40, 40, seed=1)
FLOOR = [divmod(place, 40) for place, cost in enumerate(ROOMS.costs) if cost]


class Plain:
    def __init__(self, costs, moves, cut_corners="never", diagonal_cost=2**0.5, size=1):
        self.moves, self.diagonal_cost, self.size = moves, diagonal_cost, size
        self.sides_needed = {"never": 2, "one": 1, "always": 0}[cut_corners]
        under = {cell: [costs.get(each, 0) for each in self.under(cell)] for cell in costs}
        self.costs = {cell: max(each) for cell, each in under.items() if all(each)}

    def under(self, cell):
        return product(*(range(at, at + self.size) for at in cell))

    def step(self, cell, other):
        down, right = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        cost = self.costs.get(other, inf) if max(down, right) == 1 else inf
        if not (down and right):
            return cost
        sides = ((cell[0], other[1]) in self.costs) + ((other[0], cell[1]) in self.costs)
        return cost * self.diagonal_cost if self.moves == 8 and sides >= self.sides_needed else inf

    def distances(self, start):
        settled, frontier = {}, [(0, start)] * (start in self.costs)
        while frontier:
            length, cell = heappop(frontier)
            if cell not in settled:
                settled[cell] = length
                for other in product(*(range(at - 1, at + 2) for at in cell)):
                    if other not in settled and (cost := self.step(cell, other)) < inf:
                        heappush(frontier, (length + cost, other))
        return settled

    def check(self, finder, start, targets, **more):
        expected = self.distances(start)
        for target in targets:
            route, length = (
                finder.route(start, target, **more),
                finder.length(start, target, **more),
            )
            if target not in expected:
                assert route is length is None
                continue
            assert (route.cells[0], route.cells[-1]) == (start, target)
            walked = sum(self.step(*pair) for pair in pairwise(route.cells))
            assert [walked, length, route.length] == pytest.approx([expected[target]] * 3)


def play(oracle, rules, algorithm, seed, rounds=5):
    """Edit, ask, ask with cells to avoid, and ask about a tower."""
    dice, has_terrain = Dice(seed), seed % 2 and algorithm != "corners"
    grid = oracle.random_grid(seed, 13, 16, terrain=has_terrain)
    finder = prepare(grid, algorithm=algorithm, **rules)
    cells = oracle.cells(grid)
    costs = {cell: grid[cell] for cell in cells}
    for turn in range(rounds):
        plain = Plain(costs, **rules)
        start, *targets = (dice.choice([*plain.costs] or cells) for _ in range(12))
        plain.check(finder, start, [*targets, dice.choice(cells)])
        avoid, target = {dice.choice(cells) for _ in range(turn * 5)}, targets[0]
        closed = (avoid := avoid | {target}) - {*plain.under(start), *plain.under(target)}
        walled = Plain(costs | dict.fromkeys(closed, 0), **rules)
        walled.check(finder, start, [target], avoid=avoid)
        is_cut = target not in walled.distances(start)
        assert finder.would_cut(start, target, closed) == is_cut
        assert finder.connected(start, target) == (target in plain.distances(start))
        choices = (0, 0, 1, 1, 2, 40, 255) if seed % 3 else (0, 1)
        edit = {dice.choice(cells): dice.choice(choices) for _ in range(1 + dice.below(6))}
        finder.change(edit)
        costs |= edit
    assert finder.grid.costs == bytes(costs.values())


@every_rule
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_exact_under_every_rule(oracle, algorithm, rules):
    if algorithm == "corners" and rules.get("cut_corners", "never") != "never":
        with pytest.raises(InputError, match="choose jps or tiles"):
            prepare(ROOMS, algorithm=algorithm, **rules)
        return
    for seed in range(3) if algorithm in ("auto", "jps") else [RULES.index(rules)]:
        play(oracle, rules, algorithm, seed, rounds=3)


@pytest.mark.parametrize("algorithm", ["auto", "tiles", "jps"])
def test_rules_outlast_saving_and_sending(oracle, tmp_path, algorithm):
    rules = {"moves": 8, "cut_corners": "one", "diagonal_cost": 1, "size": 2}
    grid = oracle.random_grid(5, 14, 14).changed({(3, 3): 200})
    finder = prepare(grid, algorithm=algorithm, **rules)
    finder.save(tmp_path / "map")
    plain = Plain({cell: grid[cell] for cell in oracle.cells(grid)}, **rules)
    for again in Finder.load(tmp_path / "map", grid), pickle.loads(pickle.dumps(finder)):
        plain.check(again, min(plain.costs), oracle.cells(grid)[::5])


@pytest.mark.parametrize("algorithm", ["auto", "jps"])
def test_an_edit_and_a_short_query_copy_no_map(algorithm):
    finder = prepare(Grid(700, 700, bytes([1]) * 490_000), 4, algorithm)
    for row in (10, 300):  # The first time may set up a search.
        tracemalloc.start()
        finder.change({(row, 301): 0})
        assert finder.length((row, 300), (row, 302)) == 4
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 50_000


def test_a_grid_that_was_handed_out_never_changes():
    finder = prepare([[1, 1, 1]])
    before = finder.grid
    finder.change({(0, 1): inf})
    with pytest.raises(InputError):
        finder.change({(0, 0): 5, (0, 3): 1})
    assert (before.costs, finder.grid.costs) == (b"\1\1\1", b"\1\0\1")


def test_a_wall_elsewhere_leaves_the_prepared_answer():
    finder = prepare(ROOMS, 8)
    route, touched = finish(explore_job(finder, FLOOR[0], FLOOR[-1]))
    touched = list(touched)
    finder.change({next(cell for cell in FLOOR[300:] if cell not in route.cells): 0})
    assert list(finish(explore_job(finder, FLOOR[0], FLOOR[-1])).touched) == touched


@pytest.mark.parametrize("queries", [0, 90])
def test_removing_the_last_mud_brings_the_corners_back_at_once(queries):
    finder = prepare(ROOMS, 8)
    length = finder.length(FLOOR[0], FLOOR[-1])
    finder.change(dict.fromkeys(FLOOR[::3], 5))
    for _ in range(queries):
        finder.length(FLOOR[0], FLOOR[-1])
    assert finder.algorithm == ("tiles" if queries else "jps")
    finder.change(dict.fromkeys(FLOOR[::3], 1))
    assert (finder.length(FLOOR[0], FLOOR[-1]), finder.algorithm) == (length, "corners")


@pytest.mark.parametrize("cut", ["never", "always"])
def test_a_map_that_began_with_mud_leaves_the_tiles(oracle, cut):
    finder = prepare(ROOMS.changed({FLOOR[50]: 9}), 8, cut_corners=cut)
    finder.change({FLOOR[50]: 1})
    for turn in range(60):
        finder.length(FLOOR[0], FLOOR[-1])
        if turn == 20:  # while it prepares
            finder.change({finder.path(FLOOR[0], FLOOR[-1])[9]: 0})
    assert finder.algorithm != "tiles"
    costs = {cell: finder.grid[cell] for cell in oracle.cells(ROOMS)}
    Plain(costs, 8, cut).check(finder, FLOOR[0], FLOOR[::-50])


def test_mud_on_which_a_large_unit_cannot_stand_is_no_terrain():
    finder = prepare([[1, 1, 1, 0, 5], [1, 1, 1, 0, 1]], size=2)
    finder.change({(0, 2): 0})
    assert pickle.loads(pickle.dumps(finder)).algorithm == "corners"


def test_a_tower_on_an_end_cuts_the_way_but_a_unit_there_does_not():
    finder = prepare([[1, 1, 1]])
    assert finder.would_cut((0, 0), (0, 2), [(0, 2)])
    assert finder.length((0, 0), (0, 2), avoid=np.array([[0, 0], [0, 2]])) == 2
    assert finder.length((0, 0), (0, 2), avoid=iter([(0, 1)])) is None


def test_a_cost_is_read_as_it_is_written():
    finder = prepare([[1, 2], [3, 4]], size=2, xy=True)
    finder.change({(0, 1): inf})
    assert [finder.cost(cell) for cell in [(0, 0), (1, 0), (0, 1), (1, 1)]] == [1, 2, 0, 4]


def test_edits_of_a_copy_leave_the_original_alone(oracle):
    finder = prepare(ROOMS, 4, "tiles")
    (twin := copy.copy(finder)).change(dict.fromkeys(FLOOR[100:-100:3], 9))
    for each in twin, finder:
        oracle.check(each, FLOOR[0], FLOOR[::100])


def test_x_and_y_throughout():
    finder = prepare(np.array([[1, 1, 1, 1], [1, np.inf, 1, 30]]), xy=True)
    finder.change({(2, 1): 0})
    assert np.asarray(finder.grid).tolist() == [[1, 1, 1, 1], [1, 0, 0, 30]]
    assert finder.waypoints((0, 1), (3, 1)) == [(0, 1), (0, 0), (3, 0), (3, 1)]
    assert finder.waypoints((3, 0), (3, 0)) == [(3, 0)]
    assert finder.route((3, 0), (3, 1)).legs[0] == ([(3, 0), (3, 1)], 30)
    assert finder.nearest((0, 0), (3, 1)) == (3, 1)
    assert finder.path((0, 0), (3, 0), avoid=[(2, 0)]) is None
    with pytest.raises(InputError, match=r"ends at 3,1\. Cells are \(x, y\)\. Did you mean 3,0"):
        finder.path((0, 0), (0, 3))
    with pytest.raises(InputError, match=r"Cells are \(row, column\)\. Did you mean 0,3"):
        prepare(finder.grid).path((0, 0), (3, 0))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"cut_corners": "always"}, "need 8 moves"),
        ({"moves": 8, "cut_corners": True}, "'never', 'one', 'always'"),
        ({"moves": 8, "diagonal_cost": 1.5}, "√2 or 1"),
        ({"size": 0}, "from 1 to 16"),
        ({"xy": "yes"}, "bool"),
    ],
)
def test_wrong_rules(rules, message):
    with pytest.raises(InputError, match=message):
        prepare(ROOMS, **rules)


def test_every_cost_is_saved_and_read():
    grid = Grid(16, 16, bytes(range(256)))
    assert read_map(write_map(grid, 8, (0, 1), (3, 3))).grid == grid
    assert read_map(write_map([[200], [0]])).grid.costs == bytes([200, 0])
    assert read_map("1,20,1\n1,0,130\n1,2,1").grid.costs == bytes([1, 20, 1, 1, 0, 130, 1, 2, 1])
    assert "0 was taken as the wall" in str(*read_map("2,20,2\n2,0,3\n3,2,2").notes)
    assert read_map(".~\n#.", legend={"~": 255}).grid[0, 1] == 255


def test_setting_up_jumps_pauses():
    finder = unprepared(Grid(600, 600, bytes([1]) * 360_000), 8, "jps")
    pauses = []
    assert finish(path_job(finder, (0, 0), (0, 1)), pauses.append) == [(0, 0), (0, 1)]
    assert len(pauses) >= 5


def test_a_way_too_long_for_the_usual_weights():
    """One corridor of 160,000 dear cells, with a diagonal at each bend."""
    side = 567
    rows = [[0 if row % 2 else 255] * side for row in range(side)]
    for row in range(1, side, 2):
        rows[row][-1 if row % 4 == 1 else 0] = 255
    finder = prepare(rows, 8, "jps", cut_corners="one", diagonal_cost=1)
    cells = sum(map(bool, finder.grid.costs))
    assert finder.length((0, 0), (side - 1, 0)) == 255 * (cells - 1 - (side - 1))
