import re
from functools import partial
from pathlib import Path

import pytest

from pycore.cli.path_svg import FILE_COLOURS
from pycore.drawing import Figure, Group
from tests import paths_adapter as adapter
from tests.paths_adapter import scene
from web.views.app import App
from web.views.headless import HeadlessHost
from web.views.inputs import Pointer, Zoom


@pytest.fixture
def user(user_at):
    return user_at("")


def figures(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from figures(shape.shapes)
        elif isinstance(shape, Figure):
            yield shape


def changed_cells(before, after):
    cells = ((row, column) for row in range(before.height) for column in range(before.width))
    return {cell: after[cell] for cell in cells if after[cell] != before[cell]}


def generate(user, kind, rows, columns, seed=1):
    [kinds] = user.elements(aria_label="Kind of map")
    user.act(
        next(option for option in kinds.children if option.text == kind).attributes["on_click"]
    )
    for label, value in (("Rows", rows), ("Columns", columns), ("Seed", seed)):
        user.enter(label, value)
    user.click("Generate")


def test_the_first_look_has_a_path_over_four_tiles_before_any_job_has_run(user):
    app = App(HeadlessHost(), "")
    assert "9 start leg + 11 table + 7 target leg = 27 length" in app.view().text
    tiles = scene(user).grid.tiles()
    assert [(t.bottom - t.top + 1, t.right - t.left + 1) for t in tiles] == [(7, 10)] * 4


def test_the_legs_differ_in_more_than_colour_and_the_seams_are_drawn(user):
    strokes = {figure.stroke: figure for figure in figures(user.drawing("map").shapes[:5])}
    assert strokes["--paths-stitch"].outline == "M.5 6.5H18.5M9.5 .5V12.5"
    legs = [f for f in figures(user.drawing("map").shapes) if f.stroke and "L" in f.outline]
    assert len({leg.dash for leg in legs if leg.stroke != "--surface"}) == 3


def test_clicks_set_the_start_and_then_the_target(user, at):
    user.tap("map", at(user, (11, 1)))
    assert "Now click a target" in user.text
    user.tap("map", at(user, (1, 17)))
    assert scene(user).ends == ((11, 1), (1, 17))


@pytest.mark.parametrize("diagonals", [False, True])
def test_the_legs_add_up_to_the_true_length_wherever_the_target_is_dragged(
    user, at, said, distances, diagonals
):
    user.enter("Diagonal moves", diagonals)
    for cell, length in list(distances(scene(user), (2, 2)).items())[1::5]:
        user.drag("map", user.spot("map", 1), at(user, cell))
        *legs, total = map(float, re.findall(r"[\d.]+", said(user)))
        assert sum(legs) == pytest.approx(total) == round(length, 2)


def test_a_dragged_end_stays_out_of_walls(user, at):
    user.point("map", "down", user.spot("map", 0), pressed=True)
    for cell in (1, 1), (0, 1), (-3, 1):
        user.point("map", "move", at(user, cell), pressed=True)
    assert scene(user).ends[0] == (1, 1)


def test_a_click_on_a_wall_is_explained_and_changes_nothing(user, at):
    before = scene(user)
    user.tap("map", at(user, (4, 4)))
    assert "Cell (4, 4) is a wall" in user.notice
    assert scene(user) == before
    assert "Click a start" in user.text


def test_a_target_that_is_cut_off_is_explained(user, at, said):
    user.drag("map", user.spot("map", 1), at(user, (9, 3)))
    assert "walls cut the target off" in said(user)
    assert "ends at (7, 3)" in said(user)


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        ("Brush", {(7, 4), (7, 5), (7, 6), (8, 6)}),
        ("Line", {(7, 4), (7, 5), (8, 6)}),
        ("Rectangle", {(7, 4), (7, 5), (7, 6), (8, 5), (8, 6)}),
    ],
)
@pytest.mark.parametrize(("tool", "cost"), [("Wall", 0), ("Terrain", 5)])
def test_each_shape_paints_its_cells_as_one_step_to_undo(user, at, shape, cells, tool, cost):
    before = scene(user)
    user.click(tool)
    user.click(shape)
    user.point("map", "down", at(user, (7, 4)), pressed=True)
    user.point("map", "move", at(user, (7, 6)), pressed=True)
    user.point("map", "move", at(user, (8, 6)), pressed=True)
    user.point("map", "up", at(user, (8, 6)))
    after = scene(user)
    assert changed_cells(before.grid, after.grid) == dict.fromkeys(cells, cost)
    user.click("Undo")
    assert scene(user) == before
    user.click("Redo")
    assert scene(user) == after


def test_the_path_gives_way_to_a_wall_and_takes_an_erased_one(user, at, said, distances):
    for tool, start, end in ("Wall", (1, 8), (3, 8)), ("Erase", (10, 16), (10, 8)):
        before = said(user)
        user.click(tool)
        user.drag("map", at(user, start), at(user, end))
        assert said(user) != before
        assert f"= {distances(scene(user), (2, 2))[10, 17]:.0f} length" in said(user)


def test_no_wall_is_built_on_an_end_and_a_stroke_may_leave_the_map(user, at):
    user.click("Wall")
    user.click("Rectangle")
    user.drag("map", at(user, (0, 0)), at(user, (40, 40)))
    assert scene(user).grid.costs.count(1) == 2


def test_a_second_finger_takes_a_stroke_back(user, at):
    before = scene(user)
    user.click("Wall")
    user.point("map", "down", at(user, (1, 1)), pressed=True)
    user.point("map", "leave", at(user, (1, 1)))
    assert scene(user) == before
    user.undo()
    assert (scene(user), user.my_work) == (before, [])


def test_the_keyboard_sets_ends_draws_and_undoes(user):
    press = partial(user.press, "map")
    press("ArrowUp", "s", "ArrowRight", "ArrowRight", "t", "ArrowDown")
    assert scene(user).ends == ((1, 2), (1, 4))
    assert "Cell (2, 4) is open" in user.text
    before = scene(user)
    user.click("Wall")
    user.click("Line")
    press("Enter", "ArrowLeft", "Escape")
    assert scene(user) == before
    press("Enter", "ArrowLeft", "Enter")
    assert changed_cells(before.grid, scene(user).grid) == {(2, 2): 0, (2, 3): 0}
    user.undo()
    assert scene(user) == before


def test_ends_can_be_typed_and_tiles_recut(user):
    user.enter("Target row", 11)
    user.enter("Start column", 6)
    assert "Cell (2, 6) is a wall" in user.text
    user.enter("Tiles", "5 × 5 cells")
    assert scene(user).ends == ((2, 2), (11, 17))
    assert len(scene(user).grid.tiles()) == 15


def test_zoom_keeps_the_cell_under_the_pointer_and_dragging_pans(user, at):
    x, y = at(user, (7, 12))
    on_zoom = user.canvas("map")["on_zoom"]
    assert not user.act(on_zoom, Zoom(x, y, user.room, 0.5)), "the wheel must scroll the page"
    user.act(on_zoom, Zoom(x, y, user.room, 2))
    assert at(user, (7, 12)) == pytest.approx((x, y), abs=1)
    user.drag("map", (x, y), (x + 50, y - 30))
    assert at(user, (7, 12)) == pytest.approx((x + 50, y - 30), abs=1)
    user.press("map", "ArrowRight", shift=True)
    assert at(user, (7, 12))[0] < x
    user.press("map", "0")
    assert at(user, (7, 12)) == (x, y)


def test_the_right_button_pans_while_a_drawing_tool_is_in_hand(user, at):
    user.click("Wall")
    user.click("Zoom in")
    before, (x, y) = scene(user), at(user, (7, 9))
    for phase, shift in ("down", 0), ("move", 40), ("up", 40):
        pointer = Pointer(phase, x + shift, y, user.room, pressed=phase != "up", secondary=True)
        user.act(user.canvas("map")["on_pointer"], pointer)
    assert at(user, (7, 9)) == pytest.approx((x + 40, y))
    assert scene(user) == before


@pytest.mark.parametrize("kind", ["Rooms", "Caves", "Maze", "Empty"])
def test_a_generated_map_comes_with_a_long_path(user, distances, kind):
    generate(user, kind, 41, 71)
    start, target = scene(user).ends
    assert (scene(user).grid.height, scene(user).grid.width) == (41, 71)
    assert adapter.route(user).length == distances(scene(user), start)[target] > 60


def test_a_seed_gives_one_map(user):
    maps = []
    for seed in 5, 6, 5:
        generate(user, "Caves", 20, 30, seed)
        maps.append(scene(user).grid)
    assert maps[0] == maps[2] != maps[1]
    user.click("Generate")
    assert scene(user).grid == maps[1], "a second press takes the next seed"


def test_a_few_open_cells_among_many_walls_are_shown_close_up(user, at):
    rows = [b"#" * 100] * 70 + [b"#" * 10 + b"." * 10 + b"#" * 80] * 10 + [b"#" * 100] * 20
    user.drop({"robot.txt": b"\n".join(rows)})
    (left, top), (right, bottom) = at(user, (70, 10)), at(user, (79, 19))
    assert 0 < left < right < user.room.width
    assert 0 < top < user.room.height / 4 < user.room.height * 3 / 4 < bottom < user.room.height


def test_a_large_map_answers_by_plain_search_until_it_is_prepared(user, at, said):
    generate(user, "Empty", 80, 120)
    user.click("Wall")
    run, held = user.host.run, []

    def hold_the_worker(job, listener, *, here):
        if here:
            return run(job, listener, here=True)
        held.append(partial(run, job, listener, here=False))
        return held.clear

    user.host.run = hold_the_worker
    user.drag("map", at(user, (40, 0)), at(user, (40, 100)))
    assert said(user) == "158 length"
    assert "plain search" in user.text
    user.host.settle(1)
    user.click("Cancel")
    user.click("Prepare the table")
    user.act(held.pop())
    assert said(user).endswith("= 158 length")


def test_a_click_that_just_misses_a_tiny_open_cell_counts(user, at):
    generate(user, "Maze", 201, 201)
    grid = scene(user).grid
    column = next(column for column in range(100, 200) if not grid[100, column])
    user.tap("map", at(user, (100, column)))
    assert scene(user).ends[0] == pytest.approx((100, column), abs=1)


def test_an_edit_repairs_the_tiles_of_a_large_map_with_terrain(user, at, distances):
    user.drop({"marsh.txt": (b"1213" * 20 + b"\n") * 70})
    finder = adapter.finder(user)
    user.click("Wall")
    user.drag("map", at(user, (0, 30)), at(user, (66, 50)))
    start, target = scene(user).ends
    assert adapter.finder(user) is finder
    assert adapter.route(user).length == distances(scene(user), start)[target]


def test_a_line_that_was_begun_does_not_undo_a_new_map(user):
    user.click("Wall")
    user.click("Line")
    user.press("map", "ArrowDown", "Enter")
    user.drop({"plain.txt": b".....\n" * 5})
    user.press("map", "ArrowDown", "Enter", "Enter")
    assert (scene(user).grid.width, scene(user).grid.costs.count(0)) == (5, 1)


def test_svg_files_have_the_colours_of_the_light_page():
    sheets = (Path("web/style.css"), Path("web/views/paths/paths.css"))
    light = "".join(sheet.read_text("utf-8").partition("@media")[0] for sheet in sheets)
    assert [
        name for name, colour in FILE_COLOURS.items() if f"{name}: {colour};" not in light
    ] == []


def test_a_click_on_the_present_start_counts_and_a_double_click_counts_once(user, at):
    for cell in (2, 2), (2, 2), (1, 17), (1, 17):
        user.tap("map", at(user, cell))
    assert scene(user).ends == ((2, 2), (1, 17))
    assert "Click a start" in user.text


def test_a_new_map_begins_with_its_start_and_shows_all_of_itself(user, at):
    whole = at(user, (1, 1))
    user.tap("map", whole)
    user.click("Zoom in")
    user.click("Garden")
    assert "Click a start" in user.text
    assert (at(user, (1, 1)), user.host.brought_into_view) == (whole, "map")


def test_a_typed_end_may_pass_through_a_wall(user):
    user.enter("Start row", 8)
    assert "Cell (8, 2) is a wall. This end stays at (2, 2)" in user.text
    user.enter("Start column", 7)
    assert scene(user).ends[0] == (8, 7)
    assert "is a wall" not in user.text


def test_the_complaint_about_a_wall_ends_with_the_next_click(user, at):
    for cell in (4, 4), (1, 1):
        user.tap("map", at(user, cell))
    assert not user.notice


def test_a_slow_search_does_not_leave_the_old_length_standing(user, at, said):
    generate(user, "Maze", 301, 301)
    run = user.host.run
    user.host.run = lambda job, listener, here: run(job, listener, here=True) if here else list
    user.enter("Diagonal moves", True)
    assert said(user).endswith("length")
    user.host.run = lambda *job, here: list
    user.tap("map", at(user, (1, 1)))
    user.host.settle(1)
    assert said(user) == "Looking for the path…"


def test_a_short_query_on_a_large_map_shows_before_any_job_has_run(user, at, said):
    generate(user, "Empty", 80, 120)
    user.patient = False
    user.drag("map", user.spot("map", 1), at(user, (8, 42)))
    assert said(user).endswith("= 30 length")
