"""The solver and the helper, and the faults that users of other solvers meet."""

import pytest

from pycore.mastermind import STRATEGIES, Rules
from web.views.mastermind.board.scene import Hole, LinePins
from web.views.mastermind.options import STRATEGY_TITLES


def answer_truly(player, secret):
    while not player.game.over:
        player.submit("", *player.rules.score(secret, player.draft.code))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_breaks_a_code_from_feedback(player_at, strategy):
    player = player_at("solver")
    player.enter("Limit the tries", False)
    player.enter("Strategy", STRATEGY_TITLES[strategy])
    answer_truly(player, (5, 2, 2, 0))
    assert player.rows[-1][0] == (5, 2, 2, 0)
    assert f"The solver broke your code in {len(player.rows)} guess" in player.text


def test_the_solvers_pegs_cannot_be_changed(player_at):
    player = player_at("solver")
    player.enter("Strategy", "Knuth")
    player.press("board", "6", "ArrowUp", "Delete", "Backspace", "Escape", "Enter")
    assert player.rows == [((0, 0, 1, 1), (0, 0))]


def test_watching_goes_move_by_move_and_stops_on_leaving(player_at):
    player = player_at("solver")
    player.click("Watch")
    player.submit("5220")
    player.host.settle(1.5)
    assert len(player.rows) == 1
    player.go("mastermind/play")
    player.host.settle(20)
    player.go("mastermind/solver")
    assert len(player.rows) == 1
    player.host.settle(20)
    assert "The solver broke your code" in player.text
    assert "Review" in player.text


def test_a_strategy_that_does_not_fit_gives_way_to_the_default(player_at):
    player = player_at("solver")
    player.enter("Strategy", "Knuth")
    player.set_board(6, 9)
    assert "Knuth" not in player.text
    assert player.draft.code


def test_the_helper_gives_the_guess_the_codes_and_the_grid(player_at):
    player = player_at("helper")
    player.submit("0011", 0, 0)
    player.submit("2233", 0, 4)
    assert "1 code remains." in player.text
    assert "Place 1: Blue 100%." in player.text
    assert "This is the code." in player.text
    player.touch((3, 3, 2, 2), canvas="codes")
    player.submit("", 4)
    assert "Broken in 3 guesses." in player.text


def test_all_remaining_codes_can_be_paged_through(player_at):
    player = player_at("helper")
    player.submit("0012", 0, 0)
    seen = []
    for page in range(1, 5):
        player.enter("Page", page)
        seen += [spot.target for spot in player.drawing("codes").spots]
    assert seen == [code for code in Rules().codes() if min(code) > 2]


def test_the_helpers_suggestion_counts_until_a_peg_is_placed(player_at):
    player = player_at("helper")
    player.submit("", 1, 0)
    assert player.rows == [((0, 0, 1, 2), (1, 0))]
    player.submit("5")
    assert "every hole" in player.notice


def test_a_peg_counts_once(player_at):
    player = player_at("play")
    player.hide("0123")
    player.submit("0011")
    assert "1 black, 1 white" in player.text


@pytest.mark.parametrize("page", ["solver", "helper"])
def test_three_black_and_one_white_is_impossible_in_itself(player_at, page):
    player = player_at(page)
    player.type("", 3, 1)
    assert "impossible in itself" in player.text
    player.submit()
    assert (player.rows, player.draft.feedback) == ([], (3, 1))


@pytest.mark.parametrize(("line", "keys"), [(0, ["b"]), (1, ["Backspace"])])
def test_either_of_two_contradicting_rows_can_be_edited(player_at, line, keys):
    player = player_at("helper")
    player.submit("0011", 0, 0)
    player.submit("0000", 1, 0)
    assert "Rows 1 and 2 contradict each other." in player.text
    assert player.scene.flagged == (0, 1)
    player.touch(LinePins(line))
    player.press("board", *keys, "Enter")
    assert "contradict" not in player.text
    assert len(player.rows) == 2
    assert "Best next guess" in player.text


def test_a_contradiction_is_said_before_its_rows_are_found(player_at, monkeypatch):
    player = player_at("helper")
    player.submit("0011", 0, 0)
    shown = []
    player.before_each_diagnosis(monkeypatch, lambda: shown.append(player.text))
    player.submit("0000", 1, 0)
    [meanwhile] = shown
    assert "No code fits all rows." in meanwhile
    assert "Best next guess" not in meanwhile
    assert "Row 2 might have been" in player.text


def test_a_suggested_repair_takes_one_click(player_at):
    player = player_at("solver")
    player.enter("Strategy", "Simple")
    player.submit("", 3, 0)
    player.submit("", 0, 0)
    assert "Rows 1 and 2 contradict each other." in player.text
    assert player.draft is None
    player.click("Change row 1 to 0 black, 0 white")
    assert player.draft.code == (2, 2, 2, 2)


def test_a_win_that_contradicts_earlier_rows_is_no_win(player_at):
    player = player_at("helper")
    player.submit("0011", 0, 0)
    player.submit("0000", 4, 0)
    assert "contradict" in player.text
    assert "broken" not in player.text.lower()
    assert "Review" not in player.text


def test_a_row_can_be_retyped_left_alone_or_removed(player_at):
    player = player_at("helper")
    player.submit("0011", 1, 0)
    player.submit("2233", 0, 1)
    player.touch(Hole(0, 0))
    player.submit("4")
    player.click("Correct row 2")
    player.press("board", "5", "Escape")
    assert player.rows == [((4, 0, 1, 1), (1, 0)), ((2, 2, 3, 3), (0, 1))]
    player.click("Correct row 1")
    player.click("Remove this row")
    assert player.rows == [((2, 2, 3, 3), (0, 1))]


def test_the_generous_rule_is_offered_when_only_it_explains_the_rows(player_at):
    player = player_at("helper")
    player.submit("0011", 1, 3)
    assert "All rows fit under the generous rule" in player.text
    player.click("Use the generous rule")
    assert player.rules.generous
    assert player.rows == [((0, 0, 1, 1), (1, 3))]
    assert "Best next guess" in player.text


def test_a_guess_that_cannot_be_the_code_is_explained_and_can_be_switched_off(player_at):
    player = player_at("helper")
    player.enter("Strategy", "Knuth")
    player.submit("0011", 1, 0)
    player.submit("0233", 0, 1)
    player.submit("2415", 1, 2)
    assert "cannot be the code" in player.text
    assert "rules it out" in player.text
    player.enter("The solver plays possible codes only", True)
    guess = player.draft.code
    assert all(Rules().score(guess, earlier) == pins for earlier, pins in player.rows)
    assert "cannot be the code" not in player.text


@pytest.mark.parametrize("page", ["play", "helper", "duel"])
def test_a_repeat_is_refused_with_the_reason(player_at, page):
    player = player_at(page)
    player.enter("Colours may repeat", False)
    player.type("0012")
    assert "Pegs 1 and 2 have the same colour, but repeats are off." in player.text
    player.submit()
    assert player.draft.pegs == (0, 0, 1, 2)


@pytest.mark.parametrize(
    ("secret", "guess", "pins"),
    [("01", "10", (0, 2)), ("0", "1", (0, 0)), ("00110", "01011", (2, 2))],
)
def test_tiny_boards_and_more_pegs_than_colours(player_at, secret, guess, pins):
    player = player_at("play")
    player.set_board(len(secret), 2)
    player.hide(secret)
    player.submit(guess)
    player.submit(secret)
    assert player.rows[0][1] == pins
    assert "Review" in player.text


def test_more_pegs_than_colours_is_refused_without_repeats(player_at):
    player = player_at("play")
    player.set_board(5, 2)
    player.enter("Colours may repeat", False)
    assert "5 pegs need 5 colours" in player.notice
    assert player.rules == Rules(5, 2)


def test_rules_that_the_rows_do_not_fit_lose_nothing(player_at):
    player = player_at("helper")
    player.submit("0015", 1, 0)
    player.enter("Colours", 8)
    player.enter("Colours", 5)
    assert "Row 1 does not fit these rules" in player.notice
    assert (player.rules.colours, len(player.rows)) == (8, 1)


def test_a_search_that_ran_out_of_budget_is_called_undecided(player_at, monkeypatch):
    player = player_at("helper")
    player.take_away_the_budget(monkeypatch)
    player.submit("0011", 1, 0)
    assert "Undecided" in player.text
    assert "contradict each other" not in player.text
