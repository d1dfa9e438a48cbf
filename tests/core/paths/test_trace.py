from math import inf

import pytest

from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import Finder, prepare
from pycore.pathfinding.board import Board
from pycore.pathfinding.finder import explore_job
from pycore.pathfinding.trace import WeightedAStar, trace_job

SEARCHES = ("bfs", 1), ("dijkstra", 1), ("astar", 1), ("jps", 1), ("astar", 1.3), ("astar", 4)


@pytest.mark.parametrize(("algorithm", "weight"), SEARCHES)
@pytest.mark.parametrize("moves", [4, 8])
def test_each_step_closes_the_head_of_the_queue(oracle, algorithm, weight, moves):
    for seed in range(12):
        grid, dice = oracle.random_grid(seed, 9, 12, terrain=seed % 2), Dice(seed)
        floor = [cell for cell in oracle.cells(grid) if grid[cell]]
        start, target = ends = dice.choice(floor), dice.choice(floor)
        finder = prepare(grid, moves, algorithm)
        if weight != 1:
            finder = Finder(grid, WeightedAStar(grid, Board(grid, moves), weight))
        route, touched = finish(explore_job(finder, *ends))
        touched, true = list(touched), oracle.distances(grid, start, moves)
        trace = finish(trace_job(grid, moves, ends, touched, algorithm, weight))

        assert [entry.cell for entry in trace.closed] == touched
        for step, entry in enumerate(trace.closed):
            queue = trace.queue(step)
            assert queue[0] is entry
            assert len({each.cell for each in queue}) == len(queue)
            if algorithm != "jps":
                assert oracle.walk(grid, entry.way()[::-1], moves) == pytest.approx(entry.g)
            if algorithm in ("dijkstra", "astar") and weight == 1:
                assert entry.g == pytest.approx(true[entry.cell])
        if route:
            assert oracle.walk(grid, route.cells, moves) == pytest.approx(route.length)
            assert true[target] - 1e-9 <= route.length <= weight * true[target] + 1e-9
        else:
            assert true.get(target, inf) == inf
            assert trace.queue(len(touched)) == []
