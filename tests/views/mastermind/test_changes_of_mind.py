"""Other rules, a second press or a reload in the middle of a game lose nothing."""

import pytest

from web.views.mastermind.board.scene import Hole

WAYS = {"Fair code": "play", "Adversary": "play", "Duel": "duel", "Watch": "solver"}


def three_rows_in(player_at, way):
    player = player_at(WAYS[way])
    if way != "Duel":
        player.click(way)
    if way == "Watch":
        player.enter("Strategy", "Simple")
        player.submit("5555")
        player.host.settle(3.5)
        return player
    if way == "Duel":
        player.submit("5432")
    if way != "Adversary":
        player.hide("5555")
    for _ in range(3):
        player.submit("0011")
    return player


@pytest.mark.parametrize("way", WAYS)
def test_tries_never_end_a_game_and_a_lost_one_goes_on_with_more(player_at, way):
    player = three_rows_in(player_at, way)
    player.enter("Tries", 3)
    assert "at least 4 tries" in player.notice
    assert "Tries used: 3 of 10" in player.text
    player.enter("Tries", 4)
    assert player.notice is None
    player.host.settle(2) if way == "Watch" else player.submit("0011")
    assert player.game.over
    for tries in (2, 6):
        player.enter("Tries", tries)
    assert "Tries used: 4 of 6" in player.after_reload().text
    assert way == "Watch" or player.scene.secret is None


def test_a_challenge_keeps_all_of_its_code_that_fits(player_at):
    player = player_at("play")
    player.click("Challenge")
    player.enter("A blank", True)
    player.type("0156")
    player = player.after_reload()
    player.enter("Colours", 8)
    assert player.look.names(player.draft.pegs) == "Red, Yellow, Orange, Blank"
    player.submit()
    player.enter("Generous", True)
    player.set_board(5, 4)
    assert player.look.names(player.draft.pegs) == "Red, Yellow, Empty, Blank, Empty"


def test_a_friend_is_told_the_rules(player_at):
    maker = player_at("play")
    maker.click("Challenge")
    maker.enter("Colours may repeat", False)
    maker.enter("Generous", True)
    maker.enter("Tries", 7)
    maker.submit("0123")
    told = "for you. 4 pegs, 6 colours, no repeats, 7 tries, generous white pins."
    assert told in player_at(maker.host.links[0]).text


@pytest.mark.parametrize("page", ["helper", "solver"])
def test_the_open_row_outlasts_a_correction_a_reload_and_other_rules(player_at, page):
    player = player_at(page)
    player.submit("", 1, 0)
    player.type("", 1, 2)
    entered = player.draft.finished()
    player.click("Correct row 1")
    player.type("", white=1)
    assert player.scene.pegs_on(1) == entered.guess
    player = player.after_reload()
    assert player.draft.feedback == (1, 1)
    player.click("Leave it as it was")
    player.enter("Tries", 12)
    assert player.after_reload().draft.finished() == entered


def test_pins_stay_with_the_guess_that_got_them(player_at):
    helper, solver = player_at("helper"), player_at("solver")
    for player in (helper, solver):
        player.type("", 1, 1)
        player.enter("Strategy", "Simple")
    assert helper.draft.finished() == ((0, 0, 1, 2), (1, 1))
    assert solver.draft.finished() == ((0, 0, 0, 0), (0, 0))


def test_blanks_stay_blanks_and_nothing_else_becomes_one(player_at):
    player = player_at("helper")
    player.enter("A blank", True)
    player.submit("5660", 1, 0)
    player.type("6")
    player.enter("Colours", 8)
    assert "Row 1: Orange, Blank, Blank, Red." in player.text
    assert "Open row: Blank, Empty" in player.text
    for label, value in (("Colours", 5), ("A blank", False), ("Pegs", 2)):
        player.enter(label, value)
        assert "Row 1 does not fit" in player.notice
    player.touch(Hole(1, 1))
    assert player.notice is None


@pytest.mark.parametrize("page", ["helper", "solver"])
def test_enter_pressed_twice_confirms_one_row(player_at, page):
    player = player_at(page)
    player.submit("", 1, 0)
    player.host.settle(0.3)
    player.press("board", "Enter")
    player.click("Correct row 1")
    player.press("board", "w", "Enter", "Enter")
    assert [pins for _, pins in player.rows] == [(1, 1)]
    player.submit()
    assert [pins for _, pins in player.rows] == [(1, 1), (0, 0)]


def test_a_setting_that_changes_a_result_is_named_beside_it(player_at):
    player = player_at("play")
    player.set_board(3, 3)
    player.enter("The solver plays possible codes only", True)
    player.go("mastermind/lab")
    assert "repeats allowed, 10 tries. The solver plays possible codes only." in player.text
    player.go("mastermind/helper")
    player.enter("Strategy", "Simple")
    assert "Strategy: Simple. The solver plays possible codes only." in player.text
    assert "Best next guess" not in player.text


def test_two_changes_of_rules_within_one_frame_both_count(player_at):
    player = player_at("play")
    pegs, colours, _ = player.elements(type="number")
    player.act(colours.attributes["on_change"], "4")
    player.act(pegs.attributes["on_change"], "3")
    assert "3 pegs, 4 colours" in player.text
