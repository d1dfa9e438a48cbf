import pytest

from pycore.pathfinding import ALGORITHMS, prepare


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("seed", range(2))
def test_all_pairs(oracle, algorithm, moves, seed):
    grid = oracle.random_grid(seed, 6, 8, terrain=seed % 2 and algorithm != "corners")
    finder = prepare(grid, moves, algorithm)
    for start in oracle.cells(grid):
        oracle.check(finder, start, oracle.cells(grid))
