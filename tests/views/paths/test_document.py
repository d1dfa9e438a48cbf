"""The map as a piece of work: its title, its picture and its steps."""

import pytest

from pycore.drawing import Size
from tests import paths_adapter as adapter
from tests.paths_adapter import garden, scene


@pytest.fixture
def user(user_at):
    return user_at("paths/map")


def test_examples_and_generated_maps_are_listed_by_name_once_they_are_changed(user):
    user.click("Generate")
    user.click("Generate")
    assert user.my_work == []
    user.click("Erase")
    for example in None, "Garden":
        if example:
            user.click(example)
        user.tap("map", adapter.middle(user, (0, 0)))
    assert sorted(user.my_work) == ["Caves (seed 2), 64 × 96", "Garden, 13 × 19"]


def test_undoing_a_wall_leaves_the_ends_where_they_are(user, at):
    user.click("Wall")
    user.tap("map", at(user, (1, 8)))
    user.click("Route")
    for cell in (11, 1), (1, 17):
        user.tap("map", at(user, cell))
    user = user.reloaded()
    user.undo()
    assert (scene(user).grid, scene(user).ends) == (garden().grid, ((11, 1), (1, 17)))


def test_the_picture_of_fine_stripes_is_even_and_has_both_ends(user):
    user.drop({"stripes.txt": (b".#" * 150 + b"\n") * 200})
    ground, *ends = adapter.thumbnail(user, Size(96, 96)).shapes
    walls = ground.shapes[-1]
    assert (set(walls.pixels), walls.cell, len(ends)) == ({2}, 2, 2)


def test_the_largest_maps_are_shown_before_they_are_searched(user, said):
    user.drop({"wide.txt": (b"." * 2048 + b"\n") * 513})
    assert said(user) == "Looking for the path…"
    user.host.settle(1)
    assert said(user).endswith("length")
