"""Files, links and reloads."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore.pathfinding import Grid
from tests import paths_adapter as adapter
from tests.paths_adapter import Scene, garden
from web.views.app import App
from web.views.headless import HeadlessHost
from web.views.work.tokens import pack

MOVING_AI = b"type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n"
SCENARIO = b"version 1\n0\ta.map\t4\t3\t0\t0\t1\t0\t1\n0\ta.map\t4\t3\t0\t1\t3\t1\t5\n"


@pytest.fixture
def user(user_at):
    return user_at("paths/map")


@pytest.fixture
def worked(user, at):
    user.click("Terrain")
    user.drag("map", at(user, (1, 1)), at(user, (5, 8)))
    user.drag("map", user.spot("map", 1), at(user, (11, 1)))
    user.enter("Diagonal moves", True)
    return adapter.scene(user)


def test_a_saved_map_opens_again(user, worked):
    user.click("Save")
    user.click("Garden")
    user.drop(user.host.downloads)
    assert adapter.scene(user) == worked


def test_high_costs_are_drawn_saved_and_kept(user):
    user.drop({"marsh.csv": b"1,20,1,1\n1,130,0,1\n1,2,255,1"})
    scene = adapter.scene(user)
    assert [*scene.grid.costs] == [1, 20, 1, 1, 1, 130, 0, 1, 1, 2, 255, 1]
    assert adapter.scene(user.reloaded()) == scene
    user.click("Save")
    user.click("Garden")
    user.drop(user.host.downloads)
    assert adapter.scene(user) == scene


def test_the_garden_is_saved_as_the_exercise_wants_it(user):
    user.click("Save in the exercise’s format")
    tiles = user.host.downloads["tiles.txt"].decode().strip().split("\n\n")
    assert [[len(row) for row in tile.split()] for tile in tiles] == [[10] * 7] * 4


def test_a_reload_and_a_link_keep_map_moves_and_ends(user, user_at, worked):
    user.click("Copy a link to this")
    assert adapter.scene(user_at(user.host.links[0])) == worked
    assert adapter.scene(user.reloaded()) == worked != garden()


def test_a_stroke_is_kept_when_another_map_arrives_in_the_middle_of_it(user, at):
    user.click("Wall")
    user.patient = False
    user.click("Maze")
    user.point("map", "down", at(user, (1, 1)), pressed=True)
    user.patient = True
    user.pause()
    assert adapter.scene(user).grid.height == 171
    assert user.my_work == ["Garden, 13 × 19"]


def test_undo_brings_back_the_map_that_a_file_replaced(user, worked):
    user.drop({"a.map": MOVING_AI})
    assert adapter.route(user).length == 5
    user.click("Undo")
    assert adapter.scene(user) == worked


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"bad.txt": b"..#\n.\n"}, "bad.txt: Line 2"),
        ({"pasted text": b"2026"}, "This is not a map"),
        ({"empty.txt": b""}, "empty.txt: "),
        ({"walls.txt": b"##\n##\n"}, "Every cell of this map is a wall"),
        ({"wide.txt": b"." * 3000}, "2048"),
        ({"a": MOVING_AI, "b": b"..\n.."}, "one map at a time"),
        ({"a.scen": SCENARIO}, "a.scen: "),
        ({"a.yaml": b"image: a.pgm\nfree_thresh: 0.2"}, "open the picture that it names"),
        ({f"{n}.txt": b"." for n in range(65)}, "at most 64 files"),
        (dict.fromkeys("ab", bytes(17_000_000)), "selection is larger than the limit of 32 MB"),
        ({"a.tsx": b"<tileset/>"}, "a.tsx: This is a tileset"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(user, files, message):
    user.drop(files)
    assert message in user.notice
    assert user.host.notice.problem
    assert adapter.scene(user) == garden()


def test_the_user_says_which_digit_is_the_wall(user):
    user.drop({"bits.txt": b"001\n011\n"})
    assert list(adapter.scene(user).grid.costs) == [1, 1, 0, 1, 0, 0]
    user.enter("0", "Wall")
    assert list(adapter.scene(user).grid.costs) == [0, 0, 1, 0, 1, 1]


def test_the_marks_of_a_maze_are_its_ends(user):
    user.drop({"maze.txt": b"..E.\n.##.\n.S.."})
    assert adapter.scene(user).ends == ((2, 1), (0, 2))


def test_the_user_picks_the_layer_of_a_tiled_map(user):
    layer = '<layer name="{}" width="3" height="1"><data encoding="csv">{}</data></layer>'
    layers = layer.format("trees", "1,0,0") + layer.format("water", "0,0,1")
    user.drop(
        {"a.tmx": f'<map orientation="orthogonal" width="3" height="1">{layers}</map>'.encode()}
    )
    assert list(adapter.scene(user).grid.costs) == [1, 1, 0]
    user.click("Take “trees” instead")
    assert list(adapter.scene(user).grid.costs) == [0, 1, 1]
    user.enter("Layer water", "Cost 3")
    assert list(adapter.scene(user).grid.costs) == [0, 1, 3]


TILED = b"""<map><tileset firstgid="1" source="../sets/set"/>
<layer name="all" width="3" height="1"><data encoding="csv">0,1,2</data></layer></map>"""


@pytest.mark.parametrize(
    "tileset",
    [
        b"""<tileset><tile id="1"><properties>
        <property name="collides" value="true"/></properties></tile></tileset>""",
        b'{"tiles": [{"id": 1, "properties": [{"name": "collides", "value": true}]}]}',
    ],
    ids=["XML", "JSON"],
)
def test_a_tileset_comes_with_its_map_or_after_it(user, tileset):
    user.drop({"map": TILED})
    assert list(adapter.scene(user).grid.costs) == [1, 0, 0]
    assert "../sets/set" in user.text
    for files in (
        {"set": tileset},
        {"tiles.png": b"\x89PNG\r\n\x1a\n", "set": tileset, "map": TILED},
    ):
        user.drop(files)
        assert list(adapter.scene(user).grid.costs) == [1, 1, 0]
        assert "../sets/set" not in user.text
        user.click("Garden")


def test_an_occupancy_map_takes_its_thresholds_from_the_file_beside_it(user):
    picture = {"a.pgm": b"P2 3 1 255 254 150 0"}
    for beside, costs in ({}, [1, 0, 0]), ({"a.yaml": b"free_thresh: 0.5"}, [1, 1, 0]):
        user.drop(picture | beside)
        assert list(adapter.scene(user).grid.costs) == costs


@pytest.mark.parametrize("together", [True, False])
def test_a_scenario_file_steps_through_its_queries(user, together):
    files = {"a.map": MOVING_AI, "a.scen": SCENARIO}
    for drop in [files] if together else [{name: data} for name, data in files.items()]:
        user.drop(drop)
    assert "The file gives the length 5." in user.text
    assert adapter.route(user).length == 5
    user.enter("Query", 0)
    assert adapter.scene(user).ends == ((0, 0), (0, 1))


def test_a_link_of_version_1_opens(user_at):
    link = (
        "paths/map/1.eJyrVirOrEpVsoo21jGO1VFKzi8uKVayUkp1M82KcnfKjnIPy47yD3R1dH"
        "TydnQKtVUCKikFqYiONozViY4FasnNL0sFCljoKKXmpYBlDHQMgHIGOkaxsbUAhFocrw"
    )
    scene = adapter.scene(user_at(link))
    grid = Grid.from_rows([[1, 0, 1], [1, 5, 1], [1, 1, 9]], ((1,), ()))
    assert scene == Scene(grid, 8, ((0, 0), (0, 2)))


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("labyrinth.dat", "4 × 10"),
        ("arena.map", "49 × 49"),
        ("tuxemon-town.json", "40 × 40"),
        ("tuxemon-town.tmx", "40 × 40"),
        ("map.pgm", "384 × 384"),
    ],
)
def test_public_files_open_with_a_path(user, public_data, said, name, size):
    user.drop({name: (public_data / "paths" / name).read_bytes()})
    assert f"{size} cells" in user.text
    assert said(user).endswith("length")


numbers = st.integers(-2, 20) | st.sampled_from([10**30, 1.5, True, None, "4"])
values = st.recursive(numbers | st.text(max_size=8), lambda inner: st.lists(inner, max_size=3))


@given(st.sampled_from(list(adapter.drawn_on_garden(garden().grid))), values, st.booleans())
def test_a_forged_link_opens_or_is_refused(field, value, is_old):
    state = adapter.drawn_on_garden(garden().grid) | {field: value}
    token = pack(state, 1) if is_old else pack({"map": state})
    app = App(HeadlessHost(), f"paths/map/{token}")
    app.host.settle()
    assert "Shortest path" in app.view().text
    if app.host.notice:
        assert "This link is damaged" in app.host.notice.text
        assert adapter.scene(app.session) == garden()
