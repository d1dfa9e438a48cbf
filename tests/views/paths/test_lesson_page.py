import re
from ast import literal_eval
from itertools import product
from math import inf

import pytest

from pycore.drawing import Size
from pycore.pathfinding import pa13
from pycore.pathfinding.route import path_length
from tests import paths_adapter as adapter
from tests.paths_adapter import garden
from tests.views.conftest import File

TITLES = [
    "Tiles",
    "Border cells",
    "A tile’s edges",
    "Top graph",
    "The matrix and its powers",
    "Start and target join in",
    "The reduced matrix",
    "The answer",
]


@pytest.fixture
def user(user_at):
    return user_at("paths/how")


def turn_to(user, number):
    user.click(f"Step {number}: {TITLES[number - 1]}")


def matrix(user):
    """The entries of the table that screen readers get, by the names of row and column."""
    [table] = (element for element in user.app.view().walk() if element.name == "table")
    head, *rows = ([cell.text for cell in row.children] for row in table.walk() if row.name == "tr")
    return {
        (row[0], name): float(entry.replace("∞", "inf"))
        for row in rows
        for name, entry in zip(head[1:], row[1:], strict=True)
    }


def draw_all(user):
    canvases = [element for element in user.app.view().walk() if element.name == "canvas"]
    for canvas, room in product(canvases, (Size(872, 584), Size(336, 400))):
        assert canvas.attributes["on_draw"](room).shapes


def test_next_leads_through_every_step_and_every_power(user):
    seen = []
    while "From the top" not in user.text:
        seen += (element.text for element in user.app.view().walk() if element.name == "h2")
        user.click("Next")
    assert seen == [*TITLES[:4], *[TITLES[4]] * 4, *TITLES[5:7]]


def test_a_click_on_a_tile_shows_its_edges(user, at, said):
    turn_to(user, 2)
    assert said(user) == "This map has 13 border cells."
    turn_to(user, 3)
    user.tap("map", at(user, (9, 16)))
    assert "of 12" in user.text
    assert said(user) == "From 8 to 12 the length is 15."


def test_the_last_power_holds_the_true_distances(user, said, distances):
    turn_to(user, 5)
    assert matrix(user)["0", "12"] == inf
    user.enter("Power", 4)
    assert "A⁵ = A⁴" in said(user)
    grid = garden().grid
    cells = [(r, c) for r, c in product(range(13), range(19)) if grid[r, c] and (r == 6 or c == 9)]
    assert matrix(user) == {
        (str(i), str(j)): distances(garden(), start)[end]
        for (i, start), (j, end) in product(enumerate(cells), repeat=2)
    }


def test_pointing_and_the_arrow_keys_choose_an_entry(user, said):
    turn_to(user, 5)
    side, before = user.room.height / 14, user.drawing("map")
    user.point("matrix", "move", (user.room.width / 2 - 2.5 * side, 1.5 * side))
    assert "From 0 to 3 the length is 11." in said(user)
    assert user.drawing("map") != before
    user.press("matrix", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight")
    assert "From 3 to 4 the length is 1." in said(user)


@pytest.mark.parametrize("step", [5, 6, 7, 8])
@pytest.mark.parametrize("terrain", [False, True])
def test_every_entry_has_a_path_of_its_length(user_at, at, step, terrain):
    user = user_at("paths/map")
    if terrain:
        user.click("Terrain")
        user.drag("map", at(user, (1, 1)), at(user, (11, 17)))
        user.enter("Diagonal moves", True)
    user.go("paths/how")
    turn_to(user, step)
    sheet, grid = adapter.matrix(user), adapter.scene(user).grid
    for row, column in product(range(len(sheet.names)), repeat=2):
        path = sheet.path_behind(row, column)
        length = path_length(grid, path) if path else 0 if row == column else inf
        assert length == pytest.approx(sheet.lengths[row][column])


def test_the_reduced_matrix_keeps_only_the_neighbours_of_the_ends(user):
    turn_to(user, 6)
    adjoined = matrix(user)
    neighbours = {
        name for name, _ in adjoined if min(adjoined["S", name], adjoined[name, "T"]) < inf
    }
    turn_to(user, 7)
    assert {name for name, _ in matrix(user)} == neighbours
    assert len(neighbours) == 11


def test_the_answer_follows_a_dragged_target(user, at, said, distances):
    turn_to(user, 8)
    for cell, length in list(distances(garden(), (2, 2)).items())[1::9]:
        user.drag("map", user.spot("map", 1), at(user, cell))
        assert re.fullmatch(
            f"From S to T the length is {length:.0f}.*= {length:.0f} length", said(user)
        )
    user.drag("map", user.spot("map", 1), at(user, (9, 3)))
    assert "Walls cut the target off" in said(user)


@pytest.mark.parametrize("rows", ["###\n#.#\n###", ".", "....\n", "." * 19 + f"\n{'.' * 19}" * 6])
def test_every_step_shows_on_odd_maps(user_at, rows):
    user = user_at("paths/map")
    user.drop({"odd.txt": rows.encode()})
    user.go("paths/how")
    for number in range(1, 9):
        turn_to(user, number)
        draw_all(user)


@pytest.mark.parametrize("side", [60, 100])
@pytest.mark.parametrize("way_on", ["Use the part around the start", "Use the garden"])
def test_a_map_that_is_too_large_gets_a_stand_in(user_at, at, said, side, way_on):
    user = user_at("paths/map")
    user.drop({"plain.txt": (b"." * side + b"\n") * side})
    own = adapter.scene(user)
    user.go("paths/how")
    assert "too large to show its matrix" in user.text
    user.click(way_on)
    turn_to(user, 8)
    user.drag("map", user.spot("map", 1), user.spot("map", 0))
    assert "From S to T the length is 0." in said(user)
    assert adapter.scene(user) == own


def test_a_dropped_file_takes_the_place_of_a_stand_in(user, said):
    user.drop({"wide.txt": b"." * 100})
    user.click("Use the garden")
    user.drop({"narrow.txt": b"." * 20})
    assert said(user) == "This map has 2 tiles."
    assert "stand-in" not in user.text


def copied(user):
    """What each function's button puts on the clipboard, through all steps."""
    found = {}
    for number in range(1, 9):
        turn_to(user, number)
        for name in [element.text for element in user.app.view().walk() if element.name == "code"]:
            user.click(f"Copy the result of {name} as Python")
            found[name] = literal_eval(user.host.clipboard)
    return found


@pytest.mark.parametrize("target", [(10, 17), (5, 5), (6, 3), (9, 3)])
def test_each_step_copies_what_its_function_returns(user, at, tmp_path, target):
    rows = [["UP"[cost] for cost in row] for row in garden().grid.rows()]
    rows[0][3:12] = "P" * 9
    (file := tmp_path / "students.in").write_text("\n".join(map("".join, rows)))
    [chooser] = user.elements(type="file")
    user.act(chooser.attributes["on_files"], [File(file.name, file.read_bytes())])
    turn_to(user, 8)
    for end, cell in enumerate([(2, 2), target]):
        user.drag("map", user.spot("map", end), at(user, cell))
    s, t = adapter.scene(user).ends
    assert t == target

    maps = pa13.extractPartialMaps(file)
    vertices = pa13.verticesFromMaps(maps)
    edges, top = pa13.edgesFromMaps(maps, vertices), pa13.generateTopVertices(vertices)
    matrix = pa13.generateTopMatrix(top, pa13.generateTopEdges(edges))
    table = pa13.allPairsShortestPath(matrix)
    from_s, from_t = (pa13.generateAdjoiningEdges(end, maps, vertices) for end in (s, t))
    adjoined = pa13.adjoinEdgesToMatrix(from_s, from_t, table, top)
    strangers = [n for n in range(len(top)) if adjoined[n][-2:] == ["inf", "inf"]]
    expected = {
        "extractPartialMaps": maps,
        "verticesFromMaps": vertices,
        "edgesFromMaps": edges,
        "generateTopVertices": top,
        "generateTopEdges": pa13.generateTopEdges(edges),
        "generateTopMatrix": matrix,
        "allPairsShortestPath": table,
        "generateAdjoiningEdges(s)": from_s,
        "generateAdjoiningEdges(t)": from_t,
        "adjoinEdgesToMatrix": adjoined,
        "extractSubmatrix": pa13.extractSubmatrix(adjoined, strangers),
        "synthPath": pa13.synthPath(s, t, maps, vertices, top, table),
    }
    assert repr(copied(user)) == repr(expected)


def test_a_map_beyond_the_exercise_is_copied_too(user):
    user.drop({"marsh.txt": b"191\n101\n"})
    assert "The exercise itself has only four tiles" in user.text
    assert copied(user)["extractPartialMaps"] == [[["P", 9, "P"], ["P", "U", "P"]]]


def test_a_link_and_a_reload_keep_the_step_and_undo_leaves_it(user, user_at):
    user.drop({"wide.txt": b"." * 100})
    user.click("Use the garden")
    turn_to(user, 7)
    user.click("Copy a link to this")
    linked = user_at(*user.host.links)
    linked.undo()
    for each in linked, linked.reloaded():
        assert "Vertices left: 9 of 13." in each.text
        assert each.spot("map", 1)
