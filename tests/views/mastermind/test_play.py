"""The user breaks a code: settings, hints, the adversary, the duel and the review."""

import re
from collections import Counter

import pytest

from pycore.mastermind import Rules
from pycore.mastermind.rules import PRESETS


def fitting(rules, rows):
    return [c for c in rules.codes() if all(rules.score(c, guess) == pins for guess, pins in rows)]


def follow_hints(player):
    while not player.game.over:
        for offer in ("Could my guess be the code?", "Tell me one fact", "Show the best move"):
            player.click(offer)
        player.click("Put it on the board")
        player.click("Guess")


def test_a_game_counts_the_codes_and_ends_in_a_win(player_at):
    player = player_at("play")
    player.hide("3025")
    assert "1,296 codes remain." in player.text
    for guess in ("0011", "2340"):
        player.submit(guess)
        assert f"{len(fitting(Rules(), player.rows))} codes remain." in player.text
    assert "The code:" not in player.text
    player.submit("3025")
    assert "You broke the code in 3 guesses!" in player.text
    player.click("Play again")
    assert "Tries used: 0 of 10" in player.text


def test_the_last_try_and_giving_up_uncover_the_code(player_at):
    player = player_at("play")
    player.hide("0001")
    player.submit("5555")
    player.enter("Tries", 2)
    player.submit("4444")
    assert "No tries are left." in player.text
    assert "The code: Red, Red, Red, Yellow." in player.text
    player.click("Play again")
    player.hide("1000")
    player.submit("5555")
    player.click("Give up")
    assert "The code: Yellow, Red, Red, Red." in player.text


@pytest.mark.parametrize(("name", "rules"), PRESETS.items())
def test_presets(player_at, name, rules):
    player = player_at("play")
    player.enter("Box", name if "," in name else f"{name} ({rules.pegs} × {rules.colours})")
    assert player.rules == rules
    assert player.look.numbered == name.startswith("Bulls and Cows")


def test_the_rules_warn_of_too_few_tries(player_at):
    player = player_at("play")
    player.set_board(12, 20)
    assert "Few tries for this board" in player.text
    player.enter("Tries", 20)
    assert "Few tries" not in player.text


def test_a_blank_is_one_more_colour(player_at):
    player = player_at("play")
    player.enter("A blank", True)
    player.hide("6600")
    player.submit("6060")
    assert "Row 1: Blank, Red, Blank, Red. 2 black, 2 white." in player.text


def test_own_colours_swap_and_hold_on_every_page(player_at):
    player = player_at("play")
    player.enter("Colour of peg 1", "White")
    player.click("Peg 2")
    player.enter("Colour of peg 2", "Green")
    player.go("mastermind/helper")
    player.submit("0123")
    assert "Row 1: White, Green, Yellow, Blue." in player.after_reload().text


def test_rules_reach_the_other_pages_but_spoil_no_game(player_at):
    player = player_at("helper")
    player.submit("0011", 1, 0)
    player.go("mastermind/play")
    player.set_board(3, 5)
    player.go("mastermind/duel")
    assert player.rules == Rules(3, 5)
    player.go("mastermind/helper")
    assert (player.rules, len(player.rows)) == (Rules(), 1)


def test_hints_come_in_steps(player_at):
    player = player_at("play")
    player.hide("2345")
    player.submit("0011")
    player.submit("2222")
    player.click("Could my guess be the code?")
    player.type("2")
    assert "No row rules these pegs out so far." in player.text
    player.type("2")
    assert "Row 2 rules these pegs out, whatever you add." in player.text
    player.type("34")
    assert "Row 2 rules your guess out" in player.text
    assert "2 black, 0 white, not 1 black, 0 white" in player.text
    assert player.scene.flagged == (1,)
    player.type("2334")
    assert "Your guess could be the code." in player.text
    assert "exactly" not in player.text
    player.click("Tell me one fact")
    assert "Green is in the code exactly once." in player.text
    assert "Proven best" not in player.text
    player.click("Show the best move")
    assert "Proven best" in player.text
    player.click("Guess")
    assert "Could my guess be the code?" in player.text


def test_large_boards_say_that_they_estimate(player_at):
    player = player_at("play")
    player.set_board(9, 10)
    player.hide("012345678")
    player.submit("001122334")
    assert re.search(r"About [\d,]+ codes remain \(an estimate\)", player.text)
    for offer in ("Could my guess be the code?", "Tell me one fact", "Show the best move"):
        player.click(offer)
    assert "Estimate, not proven" in player.text


def test_the_adversary_never_lies_and_puts_off_the_win(player_at):
    player = player_at("play")
    player.click("Adversary")
    follow_hints(player)
    assert len(player.rows) >= 5
    assert fitting(Rules(), player.rows) == [player.game.secret]


def test_the_adversary_shows_a_fitting_code_at_a_loss(player_at):
    player = player_at("play")
    player.click("Adversary")
    player.enter("Tries", 1)
    player.submit("0011")
    assert player.scene.secret in fitting(Rules(), player.rows)


def test_the_review_tells_skill_from_luck(player_at):
    player = player_at("play")
    player.hide("0123")
    player.submit("0000")
    player.submit("0123")
    # Published totals: 6318 after the opening 0000, against 5625.
    assert "Move 1: a mistake" in player.text
    assert f"{6318 / 1296:.2f} guesses to go" in player.text
    assert f"{5625 / 1296:.2f} guesses to go" in player.text
    assert "Codes: 1,296 before, 500 after." in player.text
    sentence = r"takes (\S+) guesses on average. Weaker moves gave away (\S+) .*? saved (\S+) "
    par, loss, luck = map(float, re.search(sentence, player.text).groups())
    assert par + loss - luck == pytest.approx(2, abs=0.15)
    player.touch(1, canvas="review")
    assert "Codes: 500 before, 1 after." in player.text
    player.click("Next move")
    assert "Move 1:" in player.text


def test_a_game_played_by_the_hints_is_reviewed_as_flawless(player_at):
    player = player_at("play")
    player.hide("4452")
    follow_hints(player)
    assert "Every move was a best one." in player.text


def duel(player_at, level, secret="3344"):
    player = player_at("duel")
    player.click(level)
    player.seed_the_solver(1)
    player.submit(secret)
    player.hide("0123")
    return player


def test_the_duel_goes_move_for_move_and_fewer_guesses_wins(player_at):
    player = duel(player_at, "Hard")
    player.submit("5555")
    assert len(player.rivals_game.rows) == 1
    player.submit("0123")
    needed = len(player.rivals_game.rows)
    assert f"You win, 2 to {needed} in guesses!" in player.text
    for wasted, verdict in ((needed - 1, "A draw"), (needed, "The solver wins")):
        player = duel(player_at, "Hard")
        for guess in ["5555"] * wasted + ["0123"]:
            player.submit(guess)
        assert verdict in player.text


def test_giving_up_loses_the_duel(player_at):
    player = duel(player_at, "Medium")
    player.submit("5555")
    player.click("Give up")
    assert "The solver wins: it broke your code" in player.text


def test_the_easy_level_needs_more_guesses_than_the_hard_one(player_at):
    guesses = Counter()
    for level in ("Easy", "Hard"):
        for secret in ("3344", "5021", "4154", "2225", "1530", "0453", "5512", "3103"):
            player = duel(player_at, level, secret)
            player.submit("0123")
            guesses[level] += len(player.rivals_game.rows)
    assert guesses["Easy"] > guesses["Hard"]
