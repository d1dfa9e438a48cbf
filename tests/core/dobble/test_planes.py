from itertools import combinations, product

import pytest

from pycore import InputError
from pycore.dobble import affine_plane, dual, incidence_matrix, parallel_classes, projective_plane
from pycore.dobble.field import finite_field, is_prime_power

ORDERS = [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32]


def test_the_prime_powers():
    assert [n for n in range(33) if is_prime_power(n)] == ORDERS


@pytest.mark.parametrize("size", ORDERS)
def test_fields_obey_the_laws_of_arithmetic(size):
    field, elements = finite_field(size), list(range(size))
    add, mul = field.add, field.mul
    assert list(add[0]) == list(mul[1]) == elements
    assert all(sorted(row) == elements for row in (*add, *mul[1:]))
    for a, b, c in product(elements, repeat=3):
        assert (add[a][b], mul[a][b]) == (add[b][a], mul[b][a])
        assert add[add[a][b]][c] == add[a][add[b][c]]
        assert mul[mul[a][b]][c] == mul[a][mul[b][c]]
        assert mul[a][add[b][c]] == add[mul[a][b]][mul[a][c]]


@pytest.mark.parametrize("order", ORDERS)
def test_any_two_lines_of_a_projective_plane_meet_once(order):
    lines = [set(line) for line in projective_plane(order)]
    size = order**2 + order + 1
    assert len(lines) == size
    assert dual(projective_plane(order)) == projective_plane(order)
    assert set().union(*lines) == set(range(size))
    assert {len(line) for line in lines} == {order + 1}
    assert all(len(a & b) == 1 for a, b in combinations(lines, 2))


@pytest.mark.parametrize("order", [2, 3, 4, 9])
def test_an_affine_plane_joins_any_two_points_once_and_falls_into_parallel_classes(order):
    joined = sorted(pair for line in affine_plane(order) for pair in combinations(line, 2))
    assert joined == list(combinations(range(order**2), 2))
    for parallels in parallel_classes(order):
        assert sorted(point for line in parallels for point in line) == list(range(order**2))


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (6, "No plane of order 6 exists"),
        (10, "No plane of order 10 exists"),
        (12, "Nobody knows"),
        (1, "from 2 to 32"),
        (37, "from 2 to 32"),
    ],
)
def test_an_order_without_a_plane_is_explained(order, reason):
    with pytest.raises(InputError, match=reason):
        projective_plane(order)


def test_the_dual_transposes_the_matrix():
    plane = affine_plane(3)
    assert incidence_matrix(dual(plane)) == [
        list(column) for column in zip(*incidence_matrix(plane), strict=True)
    ]
    assert dual(dual(plane)) == plane
