from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import dist
from statistics import mean

import pytest

from pycore.dice import Dice
from pycore.drawing import Bitmap
from tests import paths_adapter as adapter

TARGET, POCKET = (10, 17), (9, 3)
# Too large to follow a stroke. Walls stand on every other cell of every other row.
PILLARS = (b"#." * 300 + b"\n" + b"." * 600 + b"\n") * 210


@pytest.fixture
def user(user_at):
    user = user_at("paths/crowd")
    user.click("Run")
    return user


def play(user, seconds):
    for _ in range(round(20 * seconds)):
        user.host.settle(0.05)
        assert user.app.page.advance()


def field_shape(user):
    return user.drawing("map").shapes[0].shapes[-2]


def test_with_reduced_motion_the_units_stand_on_the_field_until_asked(user_at):
    user = user_at("paths/crowd")
    before = user.drawing("map")
    assert isinstance(field_shape(user), Bitmap)
    assert len(set(adapter.unit_cells(user))) > 100
    assert len(adapter.unit_cells(user)) == 500
    assert not user.app.page.advance()
    user.click("Run")
    play(user, 0.5)
    user.click("Pause")
    assert not user.app.page.advance()
    assert user.drawing("map") != before


@pytest.mark.parametrize("moves", [b"", b"type octile\nheight 3\nwidth 6\nmap\n"])
def test_every_step_lies_on_a_shortest_path(user, distances, moves):
    user.drop({"a.map": moves + b"..@...\n..@.@.\n....@.\n"})
    scene = adapter.scene(user)
    lengths = distances(scene, scene.ends[1])
    play(user, 3)
    steps = {(unit.origin, unit.cell) for unit in adapter.crowd(user).units}
    assert scene.moves == (8 if moves else 4)
    assert len(steps) > 8
    for origin, cell in steps:
        assert lengths[origin] == pytest.approx(lengths[cell] + dist(origin, cell))


def test_the_stream_never_ends_and_arrivals_are_counted(user):
    crowd, seen = adapter.crowd(user), 0
    for _ in range(400):
        near = [unit for unit in crowd.units if unit.origin != unit.cell == TARGET]
        play(user, 0.05)
        seen += sum(unit.entered == crowd.time for unit in near)
    assert crowd.arrivals == seen > 500
    assert f"Arrived{seen:,}" in user.text
    assert len(set(adapter.unit_cells(user))) > 50


def test_heat_and_arrows_follow_the_target(user, at, distances):
    user.drag("map", user.spot("map", 1), at(user, (1, 1)))
    lengths, heat = distances(adapter.scene(user), (1, 1)), field_shape(user).pixels
    assert {divmod(place, 19) for place, level in enumerate(heat) if level} == set(lengths)
    levels = [heat[19 * row + column] for row, column in sorted(lengths, key=lengths.get)]
    assert levels == sorted(levels)
    assert levels[0] < levels[-1]
    user.click("Arrows")
    arrows = [arrow for arrow in field_shape(user).outline.split("M") if "l" in arrow]
    assert len(arrows) == len(lengths) - 1
    [beside] = (arrow for arrow in arrows if arrow.startswith("2.5 1.5"))
    assert beside.split("l")[1].startswith("-0.40 0.00"), "it points left"


def test_units_that_are_walled_in_wait_until_the_stroke_is_undone(user, at, said, distances):
    user.drag("map", at(user, (1, 7)), at(user, (11, 7)))
    play(user, 1)
    lengths = distances(adapter.scene(user), TARGET)
    waiting = Counter(cell for cell in adapter.unit_cells(user) if cell not in lengths)
    assert said(user) == f"Walls cut {waiting.total()} units off from the target."
    play(user, 2)
    assert waiting == Counter(cell for cell in adapter.unit_cells(user) if cell not in lengths)
    assert adapter.scene(user.reloaded()) == adapter.scene(user) != adapter.garden()
    places = adapter.unit_cells(user)
    user.undo()
    assert (adapter.scene(user), said(user)) == (adapter.garden(), "")
    assert adapter.unit_cells(user) == places


def test_no_unit_is_ever_in_a_wall_even_while_the_field_is_behind(user, at):
    adapter.set_crowd_size(user, 100)
    user.drop({"hall.map": b"type octile\nheight 30\nwidth 40\nmap\n" + (b"." * 40 + b"\n") * 30})
    dice, crowd, behind = Dice(1), adapter.crowd(user), 0
    for turn in range(30):
        user.patient = turn % 3 == 0
        user.click(dice.choice(["Wall", "Wall", "Erase", "Terrain"]))
        user.drag("map", *(at(user, (dice.below(30), dice.below(40))) for _ in range(2)))
        scene = adapter.scene(user)
        behind += crowd.flow.scene != scene
        for _ in range(6):
            assert all(scene.grid[cell] for cell in adapter.unit_cells(user))
            crowd.advance(0.1)
    assert behind > 10


def test_a_stroke_counts_while_it_is_drawn_and_the_field_catches_up(user, at):
    user.click("Rooms")
    before, user.patient = adapter.scene(user), False
    user.point("map", "down", at(user, (20, 20)), pressed=True)
    for column in range(21, 40):
        user.point("map", "move", at(user, (20, column)), pressed=True)
        for _ in range(60):
            user.host.step()
    assert before != adapter.crowd(user).flow.scene, "a search ended during the stroke"
    user.host.settle()
    assert adapter.crowd(user).flow.field.distance((20, 39)) is None


def test_terrain_slows_the_units_down(user):
    walked = []
    for row in b"." * 30, b"1" + b"4" * 29:
        user.drop({"lane.txt": (row + b"\n") * 3})
        before = adapter.unit_cells(user)
        play(user, 3)
        walked.append(
            mean(
                b[1] - a[1]
                for a, b in zip(before, adapter.unit_cells(user), strict=True)
                if a[1] < 15
            )
        )
    assert walked[0] == pytest.approx(4 * walked[1], rel=0.15)
    assert walked[1] > 1


def test_a_target_that_is_shut_in_gets_no_arrivals_and_traps_nobody(user_at, at, said):
    user = user_at("paths/map")
    user.drag("map", user.spot("map", 1), at(user, POCKET))
    user.go("paths/crowd")
    user.click("Run")
    play(user, 1)
    inside = adapter.unit_cells(user).count(POCKET)
    assert inside < 10
    assert f"Walls cut {500 - inside} units off" in said(user)
    assert adapter.crowd(user).arrivals == 0


def test_the_keyboard_draws_and_moves_the_target(user):
    user.press("map", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "t")
    scene = adapter.crowd(user).flow.scene
    assert scene == replace(
        adapter.garden(), grid=adapter.garden().grid.changed({(9, 17): 0}), ends=((2, 2), (7, 15))
    )


def test_a_large_map_is_searched_in_slices_that_can_be_cancelled(user, at):
    user.drop({"pillars.txt": PILLARS})
    assert len(set(adapter.unit_cells(user))) > 490
    run, user.host.run = user.host.run, lambda *job, here: list
    user.click("Target")
    user.tap("map", at(user, (101, 101)))
    play(user, 0.5)
    user.click("Cancel")
    assert adapter.crowd(user).flow.scene != adapter.scene(user)
    user.host.run = run
    user.click("Work out the field")
    assert adapter.crowd(user).flow.scene == adapter.scene(user)
    heat = user.drawing("map").shapes[0].shapes[-1].shapes[0]
    assert 0 not in heat.pixels, "a wall in its corner does not hide a square"
    assert all(a <= b for a, b in pairwise(heat.pixels[50 * 300 + 50 : 51 * 300]))
