import re

from pycore.drawing import Bitmap
from tests import paths_adapter as adapter
from tests.paths_adapter import MOMENTS

HALL = (b"." * 120 + b"\n") * 40 + b"#" * 100 + b"." * 20 + (b"\n" + b"." * 120) * 39


def results(user):
    """The cells and the length in the table, by algorithm."""
    rows = (row.children for row in user.app.view().walk() if row.name == "tr")
    return {name.text: (cells.text, length.text) for name, cells, *_, length in list(rows)[1:]}


def counts(user):
    captions = (e.text for e in user.app.view().walk() if e.name == "figcaption")
    return [int(re.sub(r"\D", "", caption)) for caption in captions]


def test_all_six_algorithms_agree_and_follow_a_drag(user_at, at, distances):
    user = user_at("paths/compare")
    assert list(results(user)) == ["Dijkstra", "A*", "Jump points", "Tiles"]
    user.enter("Breadth-first", True)
    user.enter("Corners", True)
    user.drag("astar", user.spot("astar", 1), at(user, (11, 1)))
    length = distances(adapter.scene(user), (2, 2))[11, 1]
    assert [shown for _, shown in results(user).values()] == [f"{length:.0f}"] * 6
    assert all(run.search.seconds > 0 for run in adapter.runs(user).values())


def test_the_scrubber_replays_each_search_from_nothing_to_its_total(user_at):
    user = user_at("paths/compare")
    seen, drawings = [], []
    for moment in 0, MOMENTS // 2, MOMENTS:
        user.enter("Replay", moment)
        seen.append(counts(user))
        drawings.append(user.drawing("dijkstra"))
    assert seen[0] == [0] * 4
    assert 0 < seen[1][0] < seen[2][0]
    assert seen[2] == [int(cells) for cells, _ in results(user).values()]
    assert drawings[0] != drawings[1] != drawings[2]


def test_the_replay_plays_pauses_and_ends(user_at):
    user = user_at("paths/compare")
    assert adapter.moment(user) == MOMENTS, "reduced motion starts no replay"
    user.click("Run")
    user.host.settle(1)
    user.click("Pause")
    user.host.settle(1)
    assert adapter.moment(user) == MOMENTS // 4
    user.click("Run")
    user.host.settle(9)
    assert adapter.moment(user) == MOMENTS


def test_on_a_large_map_the_hierarchy_touches_the_fewest_cells(user_at):
    user = user_at("paths/compare")
    assert "Time" not in user.text
    user.drop({"hall.txt": HALL})
    assert "Time" in user.text
    assert len({length for _, length in results(user).values()}) == 1
    dijkstra, *_, corners = counts(user)
    assert corners * 100 < dijkstra
    flood = user.drawing("dijkstra").shapes[0].shapes[-1]
    assert isinstance(flood, Bitmap)
    assert len(flood.pixels) - flood.pixels.count(0) == dijkstra


def test_compare_explains_no_way_and_no_algorithm(user_at, at, said):
    user = user_at("paths/compare")
    user.tap("astar", at(user, (9, 3)))
    assert "There is no way" in said(user)
    for name in list(results(user)):
        user.enter(name, False)
    assert said(user) == "Switch on an algorithm."


def test_corners_are_not_offered_on_terrain(user_at):
    user = user_at("paths/compare")
    user.enter("Corners", True)
    user.drop({"marsh.txt": b"191\n111\n"})
    assert "Corners" not in user.text
    assert {length for _, length in results(user).values()} == {"3"}


def test_on_a_large_map_quick_searches_show_first_and_the_rest_can_be_cancelled(user_at, at):
    user = user_at("paths/compare")
    user.drop({"hall.txt": HALL})
    run, allowed = user.host.run, [True, True]
    user.host.run = lambda *job, here: run(*job, here=here) if allowed and allowed.pop() else list
    user.tap("astar", at(user, (70, 10)))
    assert list(results(user)) == ["Jump points", "Corners"]
    user.host.settle(1)
    user.click("Cancel")
    user.host.run = run
    user.click("Go on searching")
    assert len(results(user)) == 4
    assert len({length for _, length in results(user).values()}) == 1


def test_each_table_is_prepared_once_for_all_pages(user_at):
    user = user_at("paths/map")
    run, sent = user.host.run, []

    def noting(job, listener, *, here):
        sent.extend([] if here or adapter.is_opening(job) else job.args[-1:])
        return run(job, listener, here=here)

    user.host.run = noting
    user.go("paths/compare")
    user.drop({"hall.txt": HALL})
    user.enter("Tiles", True)
    assert list(results(user))[-2:] == ["Tiles", "Corners"]
    for page in "map", "compare":
        user.go(f"paths/{page}")
    assert sent == ["corners", "tiles"]


def test_an_edit_that_was_undone_leaves_no_trace_in_the_comparison(user_at, at):
    user = user_at("paths/map")
    user.go("paths/compare")
    user.go("paths/map")
    user.click("Wall")
    user.drag("map", at(user, (6, 16)), at(user, (6, 17)))
    user.drop({"other.txt": b"..."})
    user.click("Undo")
    user.click("Undo")
    user.go("paths/compare")
    assert {length for _, length in results(user).values()} == {"27"}
