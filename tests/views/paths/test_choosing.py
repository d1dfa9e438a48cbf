"""Notes, the choice of walls, scenarios, and files that do not become the map."""

import pytest

from tests import paths_adapter as adapter
from tests.paths_adapter import garden, scene
from web.views.work.tokens import unpack

POND = b"#######\n#..~..#\n#..~..#\n#.....#\n#######\n"
LEVELS = b"; one\n#####\n#@$.#\n#####\n\n; two\n######\n#@ . #\n#    #\n######\n"
MAP = b"type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n"
SCENARIO = b"version 1\n0\ta.map\t4\t3\t0\t0\t1\t0\t1\n0\ta.map\t4\t3\t0\t1\t3\t1\t5\n"
PASTED = "pasted text"


@pytest.fixture
def user(user_at):
    return user_at("paths/map")


@pytest.fixture
def pond(user):
    user.drop({"pond.txt": POND})
    return user


def paint(user, tool, cell):
    user.click(tool)
    user.tap("map", adapter.middle(user, cell))
    user.click("Route")


@pytest.mark.parametrize("page", ["map", "how", "compare", "crowd"])
def test_every_page_shows_the_notes_with_their_buttons(user_at, page):
    user = user_at(f"paths/{page}")
    user.drop({"dashes.txt": b"####\n#.-#\n####\n"})
    [notes], before = user.elements(aria_label="How it was read"), scene(user).grid[1, 2]
    assert "'-' was taken as" in notes.text
    user.click(next(e.text for e in notes.walk() if e.name == "button"))
    assert scene(user).grid[1, 2] == 1 - before


def test_a_clean_file_has_no_notes_and_a_closed_legend_with_counts(user):
    user.drop({"a.map": MAP})
    [legend] = (e for e in user.elements(open=False) if e.text.startswith("Choose the walls"))
    assert [e.text for e in legend.walk() if e.name == "small"] == ["10 cells", "2 cells"]
    assert not user.elements(aria_label="How it was read")


def test_the_legend_s_fold_stays_while_an_undo_reads_the_file_again(pond):
    pond.enter("~", "Cost 5")
    user = pond.reloaded()
    user.patient = False
    user.undo()
    assert "Choose the walls" in user.text
    assert "Cost 5" not in user.text


def test_a_choice_keeps_strokes_and_ends_through_reloads_and_can_be_undone(pond):
    pond.enter("~", "Open cell")
    paint(pond, "Wall", (1, 3))
    pond.enter("Start row", 3)
    ends, user = scene(pond).ends, pond
    for meaning, cost in ("Wall", 0), ("Cost 7", 7), ("Open cell", 1):
        user = user.reloaded()
        user.enter("~", meaning)
        assert (scene(user).grid[1, 3], scene(user).grid[2, 3], scene(user).ends) == (0, cost, ends)
        assert user.host.brought_into_view == "map"
    user.undo()
    assert scene(user).grid[2, 3] == 7
    assert user.my_work == ["pond.txt, 5 × 7"]


def test_an_end_that_a_choice_walls_in_moves_next_door(pond):
    pond.enter("~", "Open cell")
    pond.tap("map", adapter.middle(pond, (1, 3)))
    pond.enter("~", "Wall")
    assert scene(pond).ends[0] == (1, 2)
    assert "Cell (1, 3) is a wall now" in pond.notice


def test_quick_choices_and_a_stroke_during_the_reading_all_count(pond):
    pond.patient = False
    pond.enter("~", "Cost 3")
    pond.enter("#", "Cost 9")
    paint(pond, "Wall", (3, 3))
    pond.host.settle()
    assert [scene(pond).grid[cell] for cell in ((1, 3), (0, 0), (3, 3))] == [3, 9, 0]


def test_undo_drops_a_map_that_is_still_on_its_way(user):
    paint(user, "Wall", (1, 1))
    user.patient = False
    user.click("Rooms")
    user.undo()
    user.host.settle()
    assert scene(user) == garden()


def test_another_level_clears_the_legend_and_leaves_a_painted_one_in_my_work(user):
    user.drop({"set.txt": LEVELS})
    user.enter("$", "Cost 4")
    user.enter("Level", "two")
    assert (scene(user).grid.width, user.my_work) == (6, ["set.txt (two), 4 × 6"])
    paint(user, "Wall", (2, 2))
    user.enter("Level", "one")
    assert not scene(user).grid.has_terrain
    assert sorted(user.my_work) == ["set.txt (one), 3 × 5", "set.txt (two), 4 × 6"]


def test_a_long_legend_is_folded(user):
    tiles = ",".join(map(str, range(1, 21)))
    layer = f'<layer name="all" width="20" height="1"><data encoding="csv">{tiles}</data></layer>'
    user.drop({"a.tmx": f'<map><tileset firstgid="1" name="set"/>{layer}</map>'.encode()})
    user.click("13 more")
    user.enter("set 19", "Wall")
    assert scene(user).grid.costs == b"\1" * 19 + b"\0"


def test_a_link_has_no_file_and_the_file_of_all_work_has(pond, user_at):
    pond.click("Copy a link to this")
    state, _ = unpack(pond.host.links[0].split("/")[-1])
    assert state["map"]["origin"]["files"] is None
    pond.go("paths/work")
    pond.click("Save all work as a file")
    pond.host.file_storage.files.clear()
    other = user_at("paths/work")
    other.drop(pond.host.downloads)
    other.click("pond.txt, 5 × 7")
    other.enter("~", "Cost 2")
    assert scene(other).grid[1, 3] == 2


def test_without_room_for_the_file_the_choice_lasts_until_a_reload(user):
    user.host.file_storage.full = True
    user.drop({"pond.txt": POND})
    assert "no room for this map’s file" in user.notice
    user.enter("~", "Cost 2")
    user = user.reloaded()
    assert scene(user).grid[1, 3] == 2
    assert "pond.txt is not stored in this browser" in user.text


def test_a_scenario_outlasts_strokes_and_reloads_and_names_its_length_only_where_it_holds(user):
    user.drop({"a.map": MAP, "a.scen": SCENARIO})
    user.enter("Query", 0)
    for change in (
        lambda user: user.enter("Diagonal moves", False),
        lambda user: paint(user, "Wall", (2, 2)),
        lambda user: user.enter("@", "Open cell"),
    ):
        change(user)
        user = user.reloaded()
        assert "Query 1 of 2" in user.text
        assert "The file gives" not in user.text
        user.undo()
        assert "The file gives the length 1." in user.text


def test_a_query_that_ends_on_a_wall_is_explained(user):
    user.drop({"a.map": MAP, "a.scen": SCENARIO + b"0\ta.map\t4\t3\t1\t1\t0\t0\t0\n"})
    assert "The query on line 4 has an end on a wall" in user.text
    assert "so it is not shown" in user.text


def test_a_scenario_joins_a_map_that_has_no_file(user):
    user.drop({"g.scen": b"version 1\n0\tg.map\t19\t13\t1\t1\t3\t1\t2\n"})
    assert (scene(user).grid, scene(user).ends) == (garden().grid, ((1, 1), (1, 3)))
    assert "The file gives the length 2." in user.reloaded().text


@pytest.mark.parametrize(
    ("first", "then", "shown"),
    [
        ({"a.scen": SCENARIO}, {"a.map": MAP}, "Query 2 of 2"),
        (
            {"a.yaml": b"image: a.pgm\nfree_thresh: 0.5"},
            {"a.pgm": b"P2 3 1 255 254 150 0"},
            "Length 1",
        ),
    ],
)
def test_a_file_that_came_too_early_waits_for_its_map(user, first, then, shown):
    user.drop(first)
    assert user.host.notice.problem
    user.drop(then)
    assert shown in user.text
    assert not user.notice


@pytest.mark.parametrize(
    "text", [b"1011", b"...", b"2026\n2027", b"12.5\n13.7\n14.1", b"2026-01-02\n2026-01-03\n"]
)
def test_stray_pasted_text_becomes_the_map_only_on_request(user, text):
    user.drop({PASTED: text})
    assert scene(user) == garden()
    user.click("Open it")
    assert scene(user).grid.height == len(text.split())
    assert "Open it" not in user.text


def test_a_pasted_map_opens_at_once(user):
    user.drop({PASTED: POND})
    assert scene(user).grid.width == 7


def test_a_refused_text_can_be_corrected_on_the_page(user):
    user.drop({"bad.txt": b"..#\n.\n"})
    assert "Line 2 has a width of 1" in user.text
    user.enter("You can correct it here", "..#\n.#.\n")
    user.click("Read it again")
    assert list(scene(user).grid.costs) == [1, 1, 0, 1, 0, 1]
    assert "has a width of" not in user.text
