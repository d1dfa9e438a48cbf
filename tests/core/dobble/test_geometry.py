from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.dobble import (
    Counterexample,
    affine_plane,
    brute_force,
    check_affine,
    check_projective,
    dual,
    incidence_matrix,
    is_deck,
    projective_plane,
)


@pytest.mark.parametrize("order", [2, 3, 4, 5, 7, 9, 32])
def test_planes_keep_their_own_axioms_and_break_those_of_the_other_kind(order):
    affine, projective = affine_plane(order), projective_plane(order)
    assert check_affine(affine) == check_projective(projective) == []
    assert check_projective(dual(projective)) == []
    assert check_projective(affine) == [Counterexample("meet", (), (0, 1))]
    assert check_affine(projective) == [Counterexample("parallel", (order + 1,), (0,))]


def test_flat_figures_are_no_planes():
    assert check_affine([(0, 1, 2)]) == [Counterexample("triangle")]
    assert check_projective([(0, 1, 2), (0, 3), (1, 3), (2, 3)]) == [Counterexample("quadrangle")]


@given(st.lists(st.sets(st.integers(0, 5), min_size=1, max_size=4), max_size=7))
def test_counterexamples_are_true_and_none_is_overlooked(lines):
    points = set().union(*lines)

    def on(*some):
        return tuple(n for n, line in enumerate(lines) if set(some) <= line)

    def missing(line, point):
        return tuple(n for n in on(point) if not lines[n] & line)

    def general(count):
        return any(
            not any(on(*three) for three in combinations(chosen, 3))
            for chosen in combinations(points, count)
        )

    holds = {
        "join": all(len(on(*pair)) == 1 for pair in combinations(points, 2)),
        "meet": all(len(a & b) == 1 for a, b in combinations(lines, 2)),
        "parallel": all(len(missing(line, p)) == 1 for line in lines for p in points - line),
        "triangle": general(3),
        "quadrangle": general(4),
    }
    found = {each.axiom: each for each in check_affine(lines) + check_projective(lines)}
    assert set(found) == {axiom for axiom in holds if not holds[axiom]}
    if join := found.get("join"):
        assert join.lines == on(*join.points)
        assert len(join.lines) != 1
    if meet := found.get("meet"):
        assert set(meet.points) == lines[meet.lines[0]] & lines[meet.lines[1]]
        assert len(meet.points) != 1
    if parallel := found.get("parallel"):
        assert parallel.lines[1:] == missing(lines[parallel.lines[0]], *parallel.points)
        assert len(parallel.lines) != 2


def test_brute_force_gives_a_symmetric_fano_matrix():
    matrix = incidence_matrix(brute_force(2))
    assert matrix == [list(column) for column in zip(*matrix, strict=True)]
    assert check_projective(brute_force(2)) == []


def test_brute_force_works_for_three_orders_only():
    assert [order for order in range(2, 18) if is_deck(brute_force(order))] == [2, 4, 16]


@pytest.mark.parametrize(("order", "works"), [(2, 1), (3, 1), (4, 1), (5, 1), (7, 0), (8, 1)])
def test_backtracking_gets_further(order, works):
    assert is_deck(brute_force(order, backtrack=1_000_000)) == works


def test_brute_force_has_a_limit():
    with pytest.raises(InputError, match="from 2 to 32"):
        brute_force(1000)
