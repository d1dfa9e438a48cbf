import re

import pytest

from pycore.drawing import Size, Text
from tests import paths_adapter as adapter

PHONE = Size(336, 288)


def enlarge(user, name):
    user.click(f"Enlarge {name}, and step through it")
    return user


def queue(user):
    rows = (row for row in user.app.view().walk() if row.name == "tr")
    return [[cell.text for cell in row.children] for row in rows][1:]


def step(user):
    return int(re.search(r"Step ([\d,]+) of", user.text)[1].replace(",", ""))


def figures(user):
    """The texts that can be seen on the map."""
    drawing = user.drawing("map")
    texts = (shape for shape in drawing.shapes if isinstance(shape, Text))
    return [t.text for t in texts if 0 < t.x < drawing.size.width and 0 < t.y < drawing.size.height]


@pytest.fixture
def user(user_at):
    return user_at("paths/compare")


def test_the_first_steps_of_a_star_by_hand(user, said):
    enlarge(user, "A*").click("Back")
    assert queue(user) == [["(2, 2)", "0", "23", "23"]]
    user.click("Next")
    assert queue(user) == [
        ["(2, 3)", "1", "22", "23"],
        ["(3, 2)", "1", "22", "23"],
        ["(1, 2)", "1", "24", "25"],
        ["(2, 1)", "1", "24", "25"],
    ]
    assert sorted(figures(user)) == ["0", *["1"] * 4, "22", "22", "23", "24", "24"]
    assert "Closed (2, 2). New in the queue: 4." in said(user)


@pytest.mark.parametrize("name", ["Breadth-first", "Dijkstra", "A*", "Jump points"])
def test_keys_step_to_the_end_and_back(user, said, name):
    user.enter("Breadth-first", True)
    [cells] = (int(row[1]) for row in queue(user) if row[0] == name)
    first = enlarge(user, name).drawing("map")
    user.press("map", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert step(user) == 2
    user.press("map", "End", "ArrowRight")
    assert step(user) == cells
    assert "Its length is 27." in said(user)
    user.press("map", "Home", "ArrowLeft", "ArrowRight")
    assert user.drawing("map") == first
    user.click("All searches")
    assert (
        user.host.focused
        == user.elements(aria_label=f"Enlarge {name}, and step through it")[0].attributes["id"]
    )


def test_it_plays_pauses_and_goes_to_a_clicked_cell(user, at, said):
    enlarge(user, "Dijkstra").click("Run")
    user.host.settle(1)
    user.click("Pause")
    user.host.settle(1)
    assert step(user) == 6
    user.tap("map", at(user, (5, 9)))
    assert "Closed (5, 9)." in said(user)


def test_a_phone_sees_the_figures_where_the_search_is(user, said):
    user.drop({"hall.txt": (b"." * 200 + b"\n") * 150})
    enlarge(user, "A*").room = PHONE
    for number in 1, 150, 300:
        user.enter("Step", number)
        [_, g, h, _], *_ = queue(user)
        assert {g, h} <= {*figures(user)}
    user.click("Show all")
    assert figures(user) == []


def test_a_weight_makes_a_star_quick_and_wrong_on_the_example(user, said, distances):
    user.enter("Weight", 30)
    table = {name: (int(cells), int(length)) for name, cells, length in queue(user)}
    (usual, shortest), (cells, length) = table["A*"], table["A*, weight 3"]
    assert shortest == distances(adapter.scene(user), (2, 2))[10, 17] < length
    assert cells < 0.7 * usual
    assert f"{usual - cells} fewer ({100 - 100 * cells / usual:.0f}%)" in said(user)
    assert f"{length - shortest} more (" in said(user)
    enlarge(user, "A*, weight 3")
    assert queue(user)[0] == ["(2, 3)", "1", "22", "67"]
    user.press("map", "End")
    assert step(user) == cells
    user.enter("Weight", 10)
    assert step(user) == usual


def test_a_link_and_a_reload_keep_the_search_and_its_step(user, user_at):
    user.enter("Weight", 15)
    enlarge(user, "A*, weight 1.5").enter("Step", 17)
    user.click("Copy a link to this")
    assert user_at(*user.host.links).text == user.reloaded().text == user.text


def test_there_is_no_way_when_the_queue_runs_out(user, at, said):
    user.tap("astar", at(user, (9, 3)))
    enlarge(user, "A*").press("map", "End")
    assert queue(user) == []
    assert "The queue is empty" in said(user)
