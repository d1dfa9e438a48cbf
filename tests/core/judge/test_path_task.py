import pytest

ESTIMATE = "(total + {} * (abs(r - target[0]) + abs(c - target[1])), total,"
RELAXING = """
def find_path(grid, start, target):
    cells = {(r, c): cost for r, row in enumerate(grid) for c, cost in enumerate(row) if cost}
    best = {start: (0, [start])}
    def visit(cell):
        cost, path = best[cell]
        for r, c in (0, 1), (1, 0), (0, -1), (-1, 0):
            near = cell[0] + r, cell[1] + c
            if near in cells and cost + cells[near] < best.get(near, [1e9])[0]:
                best[near] = cost + cells[near], [*path, near]
                yield near
    todo = [start]
    for cell in todo:
        todo += visit(cell)
    return best.get(target, [0, None])[1]
"""


@pytest.mark.parametrize(
    "changes",
    [
        ("(total, total,", ESTIMATE.format(1)),
        ("return path", "return (list(cell) for cell in path)"),
    ],
)
def test_right_in_any_style(judge, sample, changes):
    outcome = judge("path", sample("path", *changes)).outcomes["find_path"]
    assert (outcome.verdict, outcome.remarks) == ("right", ())


def test_another_search_with_other_ties_is_right(judge):
    assert judge("path", RELAXING).outcomes["find_path"].verdict == "right"


def test_marking_cells_in_the_map_earns_a_remark(judge, sample):
    source = sample("path", "done.add(cell)", "done.add(cell); grid[row][column] = 0")
    outcome = judge("path", source).outcomes["find_path"]
    assert (outcome.verdict, *map(str, outcome.remarks)) == ("right", "It changes its arguments.")


@pytest.mark.parametrize(
    ("old", "new", "words", "cells"),
    [
        ("cost + grid[r][c]", "cost + 1", "but the cheapest costs", 6),
        ("(total, total,", ESTIMATE.format(2), "but the cheapest costs", 12),
        ("0 <= c <", "-2 < c <", "leaves the map at (0, -1)", 9),
        ("    return None", "    return []", "must be None", 3),
        ("if cell == target:", "if cell == target != start:", "there is a way", 1),
        ("return path", "return path[1:]", "begin with the start", 2),
        ("return path", "return path[::-1]", "begin with the start", 2),
        ("return path", "return cost", "list of cells", 2),
        (" and grid[r][c]:", ":", "through the wall at (0, 1)", 3),
        ("(row + 1, column),", "(row + 1, column), (row - 1, column - 1),", "not one cell", 4),
        ("len(grid[0])", "len(grid)", "there is a way", 2),
    ],
)
def test_a_mistake_is_shown_on_a_small_map(judge, sample, old, new, words, cells):
    outcome = judge("path", sample("path", old, new)).outcomes["find_path"]
    assert outcome.verdict == "wrong"
    assert words in str(outcome.message)
    assert sum(map(len, outcome.mistake.picture["grid"])) <= cells


def test_both_paths_can_be_drawn(judge, sample):
    source = sample("path", "cost + grid[r][c]", "cost + 1")
    mistake = judge("path", source).outcomes["find_path"].mistake
    assert mistake.call == "find_path([[1, 9, 1], [1, 1, 1]], (0, 0), (0, 2))"
    assert mistake.gave == "[(0, 0), (0, 1), (0, 2)]"
    assert mistake.picture["gave"] == [[0, 0], [0, 1], [0, 2]]
    assert mistake.picture["right"] == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]


def test_a_fault_that_needs_earlier_calls_is_named_as_such(judge, sample):
    source = sample("path", "target):", "target, kept=set()):", ", set()\n", ", kept\n")
    outcome = judge("path", source).outcomes["find_path"]
    assert outcome.verdict == "wrong"
    assert "earlier calls" in str(outcome.remarks[0])
