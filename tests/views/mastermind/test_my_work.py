"""Games as documents: undo, “My work”, their colours, and what version 1 stored."""

import json
from pathlib import Path

import pytest

from pycore.drawing import Size
from web.views.headless import HeadlessHost

# Made by running the first release. Never write it anew.
VERSION_1 = json.loads(
    (Path(__file__).parents[2] / "samples/mastermind/version-1.json").read_text("utf-8")
)
TITLES = {
    "fair": "Fair code, 3 × 5: 1 guess so far",
    "evasive": "Adversary, 3 × 5: lost after 1 guess",
    "challenge": "Challenge, 3 × 5: Blank, Yellow, White",
    "answering": "Solver, 3 × 5: 1 row",
    "watching": "Solver, watched, 3 × 5: broken in 4 guesses",
    "duel": "Duel, 3 × 5: 1 guess so far",
    "helper": "Helper, 3 × 5: 2 rows",
}
CHANGES = {
    "new game": lambda player: player.click("New game"),
    "giving up": lambda player: player.click("Give up"),
    "rules": lambda player: player.enter("Pegs", 5),
    "removal": lambda player: (player.click("Correct row 1"), player.click("Remove this row")),
    "correction": lambda player: (player.click("Correct row 1"), player.submit("5")),
    "history": lambda player: player.drop({"game.txt": b"red pink blue white 1 0"}),
    "link": lambda player: player.go(VERSION_1["links"][player.way]["address"]),
}


def playing(player_at, page):
    player = player_at(page)
    if page == "duel":
        player.submit("5432")
    if page == "helper":
        player.submit("0011", 1, 0)
    else:
        player.hide("5555")
        player.submit("0011")
    player.type("23")
    return player


@pytest.mark.parametrize(
    ("page", "change"),
    [
        *((page, each) for page in ("play", "duel") for each in ("new game", "giving up", "rules")),
        *(("helper", each) for each in ("new game", "removal", "correction", "history", "link")),
        ("duel", "link"),
    ],
)
def test_one_undo_takes_a_change_back_even_after_a_reload(player_at, page, change):
    player = playing(player_at, page)
    name = "fair" if page == "play" else page
    before = player.state[name]
    CHANGES[change](player)
    after = player.state[name]
    assert after != before
    player = player.after_reload()
    player.undo()
    assert player.state[name] == before
    player.redo()
    assert player.state[name] == after


def test_undoing_the_first_guess_keeps_the_code_but_another_tab_gets_its_own(player_at):
    player = player_at("play")
    player.set_board(12, 20)
    secret = player.game.secret
    player.type("0" * 12)
    player.patient = False
    player.press("board", "Enter")
    player.undo()
    assert (player.rows, player.game.secret) == ([], secret)
    assert player_at("play", player.new_tab().host).game.secret != secret


def test_undo_goes_back_through_the_ways_to_play_and_looking_is_no_step(player_at):
    player = playing(player_at, "play")
    player.click("Adversary")
    for page in ("solver", "helper", "lab", "work"):
        player.go(f"mastermind/{page}")
    player.undo()
    assert (player.app.address, len(player.rows)) == ("mastermind/play", 1)
    assert player.my_work == ["Fair code, 4 × 6: 1 guess so far"]


def test_the_game_after_a_deleted_one_has_another_code(player_at):
    player = player_at("play")
    secrets = set()
    for _ in range(4):
        secrets.add(player.game.secret)
        player.submit("0011")
        [title] = player.my_work
        player.go("mastermind/work")
        player.click(f"Delete {title}")
        player.click("Delete")
        player.go("mastermind/play")
    assert len(secrets) > 1


def test_a_game_opens_in_its_way_and_in_the_colours_it_was_played_with(player_at):
    player = player_at("play")
    player.click("Adversary")
    player.enter("Colour of peg 1", "White")
    player.submit("0011")
    player.click("New game")
    player.enter("Colour of peg 1", "Black")
    player.click("Fair code")
    player.open_work("Adversary, 4 × 6: 1 guess so far")
    assert "Row 1: White, White, Yellow, Yellow." in player.text
    player.click("New game")
    assert player.look.name(0) == "Black"


@pytest.mark.parametrize("way", ["fair", "helper"])
def test_a_link_leaves_the_colours_of_the_real_board_alone(player_at, way):
    player = player_at("helper")
    player.enter("Colour of peg 1", "Brown")
    player.submit("0011", 1, 0)
    player.go(VERSION_1["links"][way]["address"])
    assert "Row 1: White" in player.text
    player.click("New game")
    assert player.look.name(0) == "Brown"
    player.enter("Colour of peg 1", "Grey")
    player.open_work("Helper, 4 × 6: 1 row")
    assert "Row 1: Brown, Brown, Yellow, Yellow." in player.text


def test_a_challenge_link_goes_on_with_its_game_and_each_code_is_kept(player_at):
    maker = player_at("play")
    maker.click("Challenge")
    maker.submit("0123")
    maker.submit("5555")
    assert len(maker.my_work) == 2
    friend = player_at(maker.host.links[0])
    friend.submit("0011")
    friend.click("New game")
    for tab in (friend, friend.new_tab()):
        tab.go(maker.host.links[0])
        assert "Row 1: Red, Red, Yellow, Yellow. 1 black, 1 white." in tab.text


def test_the_notes_of_a_history_outlast_a_reload_and_stay_out_of_links(player_at):
    player = player_at("helper")
    player.drop({"game.txt": b"Private\nguess,foo,bar\n0011,0,1"})
    player.submit("1233", white=2)
    player = player.after_reload()
    player.click("Swap black and white")
    assert player.rows == [((0, 0, 1, 1), (1, 0)), ((1, 2, 3, 3), (0, 2))]
    assert "Private" in player.text
    assert "Private" not in player_at(player.link()).text
    player = player.after_reload()
    player.click("Undo my choices")
    assert player.rows == [((0, 0, 1, 1), (0, 1)), ((1, 2, 3, 3), (0, 2))]
    assert len(player.my_work) == 1


@pytest.mark.parametrize("way", TITLES)
def test_links_of_version_1_open(player_at, way):
    link = VERSION_1["links"][way]
    player = player_at(link["address"])
    assert all(row in player.text for row in link["rows"])
    friends = "A friend’s code, 3 × 5: 0 guesses so far"
    assert player.my_work == [friends if way == "challenge" else TITLES[way]]


def test_a_lab_link_of_version_1_has_its_settings_and_changes_no_others(player_at):
    player = player_at(VERSION_1["links"]["lab"]["address"])
    assert "on 3 × 5. Fewer guesses is better. The solver plays possible codes only." in player.text
    assert not player.state["settings"]["possible_only"]


@pytest.mark.parametrize("same_tab", [False, True])
def test_stored_work_of_version_1_is_whole_in_my_work(player_at, same_tab):
    host = HeadlessHost()
    host.shared_storage = dict(VERSION_1["local"])
    host.tab_storage = dict(VERSION_1["session"]) if same_tab else {}
    player = player_at("helper", host)
    assert player.draft.pegs == (2, 2, None)
    assert sorted(player.my_work) == sorted(TITLES.values())
    assert player.state["settings"]["strategy"] == "knuth"
    for way, title in TITLES.items():
        player.open_work(title)
        assert all(row in player.text for row in VERSION_1["links"][way]["rows"])
        assert "#fbf8f0" in repr(player.thumbnail(Size(96, 96)))  # the white peg
