"""Fields against a plain search that shares no code with them."""

import pickle
from copy import deepcopy
from heapq import heapify, heappop, heappush
from itertools import pairwise, product
from math import inf, sqrt

import numpy as np
import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import Grid, prepare
from pycore.pathfinding.fields import search_job

RULES = [
    {"moves": 4},
    *(
        {"moves": 8, "cut_corners": corners, "diagonal_cost": cost}
        for corners in ("never", "one", "always")
        for cost in (1, sqrt(2))
    ),
]
every_rule = pytest.mark.parametrize("rules", RULES, ids=lambda rules: str([*rules.values()]))


class Plain:
    """The rules of a step, written out, and Dijkstra's algorithm."""

    def __init__(self, grid, rules, blocked=()):
        cells = product(range(grid.height), range(grid.width))
        self.floor = {cell: grid[cell] for cell in cells if grid[cell]}
        self.free = {cell: cost for cell, cost in self.floor.items() if cell not in blocked}
        self.rules = rules

    def cost(self, cell, other):
        down, right = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        if max(down, right) != 1 or cell not in self.floor or other not in self.free:
            return inf
        if down + right == 1:
            return self.free[other]
        walls = ((cell[0], other[1]) not in self.free) + ((other[0], cell[1]) not in self.free)
        most = {None: -1, "never": 0, "one": 1, "always": 2}[self.rules.get("cut_corners")]
        return self.free[other] * self.rules["diagonal_cost"] if walls <= most else inf

    def search(self, seeds, *, outwards=False):
        found, frontier = {}, [(seeds[cell], cell) for cell in seeds if cell in self.free]
        heapify(frontier)
        while frontier:
            length, cell = heappop(frontier)
            if cell not in found:
                found[cell] = length
                for other in product(*(range(at - 1, at + 2) for at in cell)):
                    cost = self.cost(cell, other) if outwards else self.cost(other, cell)
                    if cost < inf and other not in found:
                        heappush(frontier, (length + cost, other))
        return found


def near(one, other):
    return one == other or abs(one - other) < 1e-6


def check(field, plain, targets, cells):
    expected = plain.search(dict.fromkeys(targets, 0))
    for cell in cells:
        distance, step, path = field.distance(cell), field.step(cell), field.path(cell)
        if cell in expected:
            assert near(distance, expected[cell])
            assert (path[0], path[:2][-1], path[-1] in targets) == (cell, step, True)
            assert near(sum(plain.cost(*pair) for pair in pairwise(path)), distance)
        else:
            assert distance is step is path is None
    return expected


def some(dice, cells, most):
    return [dice.choice(cells) for _ in range(1 + dice.below(most))]


def noise(seed, height, width):
    dice = Dice(seed)
    costs = dice.choice([(0, 1, 1), (0, 1, 1, 1, 1, 1), (0, 1, 1, 1, 2), (0, 3, 3, 3, 3, 1, 9)])
    return Grid(height, width, bytes(dice.choice(costs) for _ in range(height * width)))


@every_rule
def test_every_answer_is_exact(oracle, rules):
    for seed in range(16):
        dice = Dice(seed)
        shape = 1 + dice.below(20), 1 + dice.below(16)
        grid = (
            oracle.random_grid(seed, *shape, terrain=seed % 4) if seed % 2 else noise(seed, *shape)
        )
        finder, cells = prepare(grid, algorithm="astar", **rules), oracle.cells(grid)
        targets, avoid = some(dice, cells, 3), some(dice, cells, 12) if seed % 3 == 0 else []
        field, plain = finder.field(targets, avoid=avoid), Plain(grid, rules, {*avoid} - {*targets})
        expected = check(field, plain, targets, some(dice, cells, 40))
        table = field.distances()
        assert [cell for cell in cells if not near(table[cell], expected.get(cell, inf))] == []


@every_rule
def test_a_field_follows_edits(oracle, rules):
    grid, dice = oracle.random_grid(3, 19, 9), Dice(str(rules))
    finder, cells = prepare(grid, algorithm="astar", **rules), oracle.cells(grid)
    targets, avoid = [(8, 4), (17, 1)], [(7, 4), (9, 3)]
    free, crowded = finder.field(targets), finder.field(targets, avoid=avoid)
    for _ in range(15):
        finder.change({cell: dice.choice((0, 0, 1, 1, 4)) for cell in some(dice, cells, 4)})
        check(crowded, Plain(finder.grid, rules, avoid), targets, some(dice, cells, 12))
        check(free, Plain(finder.grid, rules), targets, some(dice, cells, 12))


@pytest.mark.parametrize("seed", range(8))
def test_four_moves_follow_new_walls_and_mud_that_comes_and_goes(oracle, seed):
    grid, dice = oracle.random_grid(seed, 10, 16), Dice(seed)
    finder, cells = prepare(grid, 4, "astar"), oracle.cells(grid)
    field = finder.field(targets := some(dice, cells, 4))
    for turn in range(12):
        finder.change({cell: dice.below(2) for cell in some(dice, cells, 4)})
        finder.change({(5, 5): 1 if turn % 4 else 7})
        expected = check(field, Plain(finder.grid, RULES[0]), targets, some(dice, cells, 12))
        table = field.distances()
        assert [table[cell] for cell in cells] == [expected.get(cell, inf) for cell in cells]


@every_rule
def test_reach_counts_the_cells_that_the_unit_enters(oracle, rules):
    for seed, budget in enumerate((-1, 0, 3, 2 * sqrt(2), 7.5, 20, inf)):
        grid = noise(seed, 9, 9).changed({(4, 4): 5})
        field = prepare(grid, algorithm="astar", **rules).field([(4, 4)], avoid=[(4, 4), (4, 5)])
        found = Plain(grid, rules, [(4, 5)]).search({(4, 4): 0}, outwards=True)
        within = {cell: cost for cell, cost in found.items() if cost <= budget + 1e-9}
        assert field.reach(budget) == pytest.approx(within)


@every_rule
def test_each_step_of_a_flight_is_the_best(oracle, rules):
    for seed in range(4):
        grid, hunter = noise(seed, 10, 12).changed({(4, 4): 1}), (4, 4)
        distances = Plain(grid, rules).search({hunter: 0})
        stay = {cell: -1.2 * distance for cell, distance in distances.items()}
        best = (plain := Plain(grid, rules, [hunter])).search(stay)
        field = prepare(grid, algorithm="astar", **rules).field([hunter])
        for cell in best.keys() - {hunter}:
            step = field.flee(cell)
            value = stay[cell] if step == cell else plain.cost(cell, step) + best[step]
            assert near(value, best[cell])


def test_a_cornered_unit_runs_past_the_hunter():
    rows = [[1] * 5 + [row == 2] * 80 for row in range(5)]
    finder, unit, seen = prepare([[*map(int, row)] for row in rows]), (2, 0), []
    field = finder.field([(2, 2)])
    while unit not in seen:
        seen.append(unit)
        unit = field.flee(unit)
    assert unit == (2, 84)
    assert (2, 2) not in seen
    assert field.flee((0, 6)) is None
    finder.change({(2, 5): 0})
    assert (field.flee((0, 0)), field.flee((2, 9))) == ((0, 0), (2, 9))


def test_numpy_shares_the_distances():
    table = prepare([[1, 0, 1], [2, 1, 0]]).field(np.array([[0, 0]])).distances()
    assert np.asarray(table).tolist() == [[0, inf, inf], [1, 3, inf]]
    assert not np.asarray(table).flags.owndata


@pytest.mark.parametrize("moves", [4, 8])
def test_a_search_in_slices_stops_early_and_survives_an_edit(moves):
    first, last = (0, 0), (79, 79)
    finder = prepare([[1, 0] * 40, [1, 1] * 40] * 40, moves, "astar")
    finder.field([first]).distance(first)
    assert list(search_job(finder.field([first]), [first])) == []
    job = search_job(finder.field([first]))
    next(job)
    finder.change({first: 9})
    assert finish(job).distance(last) == finder.length(last, first)


@pytest.mark.parametrize("moves", [4, 8])
def test_a_large_unit_gets_the_answers_of_single_queries(oracle, moves):
    for seed in range(6):
        grid, dice = oracle.random_grid(seed, 9, 11, terrain=seed % 2), Dice(seed)
        finder, cells = prepare(grid, moves, "dijkstra", size=2), oracle.cells(grid)
        target, avoid = dice.choice(cells), some(dice, cells, 5)
        field = finder.field([target], avoid=avoid)
        for cell in cells:
            assert field.distance(cell) == finder.length(cell, target, avoid=avoid)


@pytest.mark.parametrize("moves", [4, 8])
def test_with_xy_every_cell_is_x_and_y(moves):
    field = prepare([[1, 255, 1], [0, 0, 1]], moves, xy=True).field([(2, 1)], avoid={(0, 0)})
    assert field.path((0, 0)) == [(0, 0), (1, 0), (2, 0), (2, 1)]
    assert (field.step((1, 0)), field.flee((2, 1))) == ((2, 0), (2, 0))
    assert field.reach(9) == {(2, 1): 0, (2, 0): 1}
    assert field.distances().tolist() == [[257, inf], [2, inf], [1, 0]]


@pytest.mark.parametrize("copied", [deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_the_field_of_a_saved_game_follows_its_own_finder(copied):
    finder = prepare([[1, 1, 1], [1, 1, 1]], xy=True)
    field = finder.field([(2, 0)], avoid=[(1, 1)])
    other_finder, other_field = copied((finder, field))
    assert other_field.distance((0, 0)) == 2
    other_finder.change({(1, 0): 0})
    assert (field.distance((0, 0)), other_field.distance((0, 0))) == (2, None)


def test_no_targets_give_no_way():
    assert prepare([[1]]).field([]).distance((0, 0)) is None


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda finder: finder.field((0, 1)), "targets"),
        (lambda finder: finder.field([(0, 1)], avoid=(0, 1)), "avoid"),
        (lambda finder: finder.field([(1, 0)]), "Did you mean 0,1"),
        (lambda finder: finder.field([(0, 0)]).step((0, -1)), "outside"),
        (lambda finder: finder.field([(0, 0)]).reach("3"), "budget"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(InputError, match=words):
        call(prepare([[1, 1]]))
