"""Feedback by place, the kinds of Bulls and Cows, and ways to play that fix a rule."""

import pytest

from pycore.drawing import Size
from pycore.mastermind import Marks, Rules, Solver
from web.views.mastermind.board.scene import LinePins
from web.views.mastermind.board.spots import SUBMIT


def by_place(player_at, page):
    player = player_at(page)
    player.set_board(3, 4)
    player.enter("Feedback by place", True)
    return player


def marks(player):
    return [feedback for _, feedback in player.game.rows]


def test_a_game_by_place_is_told_peg_by_peg_linked_and_reviewed(player_at):
    player = by_place(player_at, "play")
    player.hide("210")
    player.submit("011")
    assert "Row 1: Red is elsewhere, Yellow is right, Yellow gets no pin." in player.text
    friend = player_at(player.link())
    assert (friend.rules, marks(friend)) == (Rules(3, 4, by_place=True), ["wb."])
    friend.submit("210")
    assert "Perfect play takes" in friend.text


@pytest.mark.parametrize("way", ["Adversary", "Duel", "Watch"])
def test_the_computer_gives_and_takes_feedback_by_place(player_at, way):
    player = by_place(player_at, "solver" if way == "Watch" else "play")
    player.click(way)
    player.submit("012")
    if way == "Duel":
        player.submit("012")
    player.host.settle(10)
    assert {type(each) for each in marks(player)} == {Marks}
    assert marks(player.after_reload()) == marks(player)


def test_a_tap_changes_the_pin_of_one_peg(player_at):
    player = by_place(player_at, "solver")
    for place in (0, 2, 2, 1, 1, 1):
        player.touch(LinePins(0, place=place))
    assert player.draft.feedback == "b.w"
    assert player.after_reload().draft.feedback == "b.w"
    player.click("Take back")
    player.click("Change the pin of peg 2")
    assert "Pins: black, black, no pin." in player.text
    player.touch(SUBMIT)
    assert marks(player) == ["bb."]


def test_the_solver_breaks_a_code_from_typed_pins(player_at):
    player = by_place(player_at, "solver")
    while player.draft:
        player.press("board", *player.rules.score((3, 3, 1), player.draft.pegs), "Enter")
    assert player.game.uncovered == (3, 3, 1)


def test_the_helper_explains_a_wrong_white_and_repairs_a_contradiction(player_at):
    player = by_place(player_at, "helper")
    player.press("board", *"112.w.")
    assert "whites go from left to right" in player.text
    player.press(
        "board", *"w..", "Enter", *"333...", "Enter", *"444...", "Enter", *"111...", "Enter"
    )
    assert "contradict each other" in player.text
    player.click("Change row 1 to no pin, no pin, black")
    assert marks(player)[0] == "..b"
    player.enter("Feedback by place", False)
    assert "Row 1 does not fit these rules" in player.notice


def test_the_pins_of_the_widest_board_can_be_tapped_on_a_phone(player_at):
    player = player_at("helper")
    player.patient, player.room = False, Size(336, 524)
    player.enter("Feedback by place", True)
    player.set_board(12, 6)
    spots = {spot.target: spot for spot in player.drawing("board").spots}
    pins = [spots[LinePins(0, place=place)] for place in range(12)]
    assert all(min(spot.width, spot.height) >= 30 for spot in pins)


def test_the_lab_plays_by_place(player_at):
    player = by_place(player_at, "play")
    player.go("mastermind/lab")
    assert "feedback by place" in player.text
    assert (
        f"{Solver(Rules(3, 4, by_place=True)).optimise().total / 64:.3f} on average" in player.text
    )


def test_without_a_leading_zero_the_digits_stay_what_they_were(player_at):
    player = player_at("helper")
    player.patient = False
    player.enter("Box", "Bulls and Cows (4 × 10)")
    player.press("board", *"1230b", "Enter")
    player.enter("Box", "Bulls and Cows, no 0 first")
    assert player.rows == [((1, 2, 3, 0), (1, 0))]
    player.press("board", *"0456")
    assert "must not begin with 0" in player.text
    assert player.look.keys == "0123456789"


def test_the_address_of_the_duel_leads_to_play(player_at):
    player = player_at("duel")
    assert (player.app.address, player.way, player.notice) == ("mastermind/play", "duel", None)
    player.click("Adversary")
    assert player_at(player.host.address, player.reloaded().host).way == "evasive"


def test_a_fixed_rule_stays_with_its_way(player_at, monkeypatch):
    player_at("play").fix_rules(monkeypatch, "evasive", tries=5)
    player = player_at("play")
    player.enter("Tries", 12)
    player.click("Adversary")
    assert (player.rules, "Limit the tries" in player.text) == (Rules(tries=5), False)
    player.enter("Box", "Junior (3 × 6)")
    assert player.rules == Rules(3, 6, 5)
    player.click("Fair code")
    assert player.rules == Rules(3, 6, 12)
