"""Undo, stored work and “My work”, shown on maps. test_nothing_is_lost.py has all tools."""

import io
import zipfile

import pytest

from tests.paths_adapter import drawn_on_garden, garden
from web.views.headless import HeadlessHost
from web.views.work.tokens import pack

GARDEN = "Garden, 13 × 19"


class Storage(dict):
    """Holds so many characters, as a browser's does."""

    room = 10**9

    def __setitem__(self, key, value):
        if sum(map(len, {**self, key: value}.values())) > self.room:
            raise OSError("quota")
        super().__setitem__(key, value)

    def update(self, values):
        for key, value in values.items():
            self[key] = value


def drawn(*cells):
    return garden().grid.changed(dict.fromkeys(cells, 0))


def draw(user, cell):
    """Build a wall as an input does."""
    world = user.tool.document("map")
    user.act(lambda: world.show(type(world.scene)(grid_of(user).changed({cell: 0}), 4, ENDS)))


def grid_of(user):
    return user.tool.document("map").scene.grid


def link_to(*cells):
    state = drawn_on_garden(drawn(*cells))
    return f"paths/map/{pack({'map': state})}"


ENDS = garden().ends
A, B, C = (1, 1), (1, 2), (1, 3)


@pytest.fixture
def user(user_at):
    host = HeadlessHost()
    host.shared_storage = Storage()
    return user_at("paths/map", host)


def test_the_list_leads_to_the_other_tools_that_have_work(user):
    draw(user, A)
    user.go("dobble/work")
    assert [link.text for link in user.elements(href="#paths/work")] == ["My work in Paths"]
    assert not user.elements(href="#mastermind/work")


def test_an_untouched_example_has_no_entry_and_asks_for_no_storage(user):
    user.click("Rooms")
    assert (user.my_work, user.host.storage_lasts) == ([], False)
    assert grid_of(user.new_tab()) == grid_of(user)


def test_a_map_that_an_example_replaced_comes_back_after_a_reload_by_undo(user):
    draw(user, A)
    assert user.host.storage_lasts
    user.click("Rooms")
    rooms, user = grid_of(user), user.reloaded()
    user.undo()
    assert grid_of(user) == drawn(A)
    user = user.reloaded()
    user.click("Redo")
    assert grid_of(user) == rooms


def test_it_is_in_my_work_in_any_tab_and_opening_it_can_be_undone(user):
    draw(user, A)
    user.click("Rooms")
    rooms, user = grid_of(user), user.new_tab("paths/work")
    user.click(GARDEN)
    assert (grid_of(user), user.host.address) == (drawn(A), "paths/map")
    user.undo()
    assert (grid_of(user), user.my_work) == (rooms, [GARDEN])


def test_a_stroke_made_while_an_example_loads_is_a_step_of_its_own(user):
    user.patient = False
    user.click("Rooms")
    draw(user, A)
    user.host.settle()
    user.undo()
    assert grid_of(user) == drawn(A)


def test_undo_leads_to_the_page_of_its_step(user):
    draw(user, A)
    user.go("paths/work")
    user.undo()
    assert (grid_of(user), user.host.address) == (drawn(), "paths/map")


def test_viewed_links_are_kept_once_each_and_push_nothing_out(user):
    draw(user, A)
    for column in [*range(1, 13), 1, 2]:
        user.go(link_to((5, column)))
    assert "My work" in user.notice
    assert len(user.app.saved.entries("paths")) == 13


def test_a_link_to_a_map_shows_that_map_even_if_it_was_changed_since(user):
    user.go(link_to(A))
    draw(user, B)
    user.go(link_to(A))
    assert (grid_of(user), len(user.my_work)) == (drawn(A), 2)


def test_two_tabs_never_write_over_each_other(user):
    draw(user, A)
    other = user.new_tab()
    draw(other, B)
    for cell in (C, (1, 4), (1, 5)):
        draw(user, cell)
    user.undo()
    assert len(user.my_work) == 2
    assert (grid_of(user.reloaded()), grid_of(other.reloaded())) == (
        drawn(A, C, (1, 4)),
        drawn(A, B),
    )


def test_a_name_is_text_and_outlasts_further_work(user):
    draw(user, A)
    user.go("paths/work")
    user.click(f"Rename {GARDEN}")
    user.act(user.elements(id="work-name")[0].attributes["on_input"], " <b>Level 1 ")
    user.click("Save the name")
    user.go("paths/map")
    draw(user, B)
    assert user.new_tab().my_work == ["<b>Level 1"]


def test_deleting_asks_first_and_then_leaves_no_trace(user):
    draw(user, A)
    draw(user, B)
    user.go("paths/work")
    user.click(f"Delete {GARDEN}")
    user.click("Keep")
    assert user.my_work == [GARDEN]
    user.click(f"Delete {GARDEN}")
    user.click("Delete")
    user = user.reloaded()
    user.undo()
    assert (user.my_work, grid_of(user)) == ([], drawn())


def exported(user):
    user.go(f"{user.app.name}/work")
    user.click("Save all work as a file")
    return user.host.downloads.popitem()


def test_a_file_brings_the_work_to_another_browser_and_writes_over_nothing(user, user_at):
    draw(user, A)
    early = exported(user)
    user.go("paths/map")
    draw(user, B)
    other = user_at("paths/work")
    for file in (exported(user), early, early):
        other.drop(dict([file]))
    assert "here already" in other.notice
    entries = other.app.saved.entries("paths")
    grids = {other.act(other.app.session.open_entry, entry) and grid_of(other) for entry in entries}
    assert (len(entries), grids) == (2, {drawn(A), drawn(A, B)})


def test_a_map_s_file_that_storage_had_no_room_for_is_saved_too(user):
    user.host.file_storage.full = True
    user.drop({"maze.txt": b"S..#\n.#..\n...E\n"})
    _, data = exported(user)
    assert len(zipfile.ZipFile(io.BytesIO(data)).namelist()) == 2


def zipped(text):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("work.json", text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"some text", "not a file that"),
        (zipped("[]"), "not a file that"),
        (zipped('{"format": "spielraum-work", "version": 1, "entries": {"x": {}}}'), "damaged"),
        (zipped('{"format": "spielraum-work", "version": 2}'), "newer"),
    ],
)
def test_a_wrong_file_is_named_and_changes_nothing(user, data, message):
    user.go("paths/work")
    user.drop({"wrong.zip": data})
    assert (message in user.notice, "wrong.zip" in user.notice) == (True, True)
    assert user.host.shared_storage == {}


def test_full_storage_is_said_until_there_is_room_and_the_work_can_still_be_saved(user, user_at):
    draw(user, A)
    storage = user.host.shared_storage
    storage.room = sum(map(len, storage.values())) + 20
    user.go(link_to(B))
    user = user.reloaded()
    assert (grid_of(user), "full or blocked" in user.text) == (drawn(B), True)
    other = user_at("paths/work")
    other.drop(dict([exported(user)]))
    assert len(other.my_work) == 2

    [stored] = [e for e in user.app.saved.entries() if e.key in storage]
    user.act(user.app.session.delete, stored)
    assert "full or blocked" not in user.text
    assert grid_of(user.new_tab()) == drawn(B)


def test_work_that_found_no_room_is_still_listed_and_saved_after_a_reload(user, user_at):
    user.host.shared_storage.room = 0
    draw(user, A)
    user.click("Rooms")
    user.go("mastermind/play")
    user = user.reloaded()
    assert "full or blocked" in user.text
    other = user_at("paths/work")
    other.drop(dict([exported(user)]))
    assert other.my_work == [GARDEN]

    user.go("paths/work")
    user.click(f"Delete {GARDEN}")
    user.click("Delete")
    assert user.reloaded().my_work == []


def test_the_question_before_deleting_shows_what_another_tab_has_made_of_the_work(user):
    draw(user, A)
    other = user.new_tab("paths/work")
    user.go("paths/work")
    user.click(f"Rename {GARDEN}")
    user.act(user.elements(id="work-name")[0].attributes["on_input"], "My best map")
    user.click("Save the name")
    other.click(f"Delete {GARDEN}")
    assert "My best map" in other.text


def version_1(*cells):
    return pack(type(garden())(drawn(*cells), 4, ENDS).snapshot(), 1)


@pytest.mark.parametrize("room", [10**9, 0], ids=["roomy", "full"])
def test_all_that_version_1_stored_is_listed(user_at, room):
    host = HeadlessHost()
    lines = {f"spielraum/paths/{n}": f"{1_700_000_000 + n} {version_1((5, n))}" for n in (1, 2, 3)}
    host.shared_storage = Storage(lines)
    host.shared_storage.room = room or sum(map(len, lines.values()))
    host.tab_storage["spielraum/paths"] = f"spielraum/paths/9 5 {version_1(A)}"
    user = user_at("paths/map", host)
    assert (grid_of(user), len(user.my_work)) == (drawn(A), 4)
    assert len((user := user.reloaded()).my_work) == 4
    assert len(user.new_tab().my_work) >= len(lines)


def test_damaged_work_is_listed_as_that_and_left_as_it_is(user_at):
    host = HeadlessHost()
    host.shared_storage["spielraum/paths/1"] = "5 1.damaged"
    user = user_at("paths", host)
    draw(user, A)
    assert "Work that cannot be opened" in user.my_work
    assert host.shared_storage["spielraum/paths/1"] == "5 1.damaged"


def test_a_complaint_ends_with_the_next_thing_that_the_user_does(user):
    user.drop({"notes.txt": b"\0\0\0"})
    assert user.notice
    draw(user, A)
    assert user.notice is None


def test_a_reload_of_an_untouched_tab_does_not_bring_the_work_of_another(user):
    draw(user.new_tab(), A)
    assert grid_of(user.reloaded()) == drawn()
