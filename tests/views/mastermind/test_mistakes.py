"""Reasons, retries, and the record of the guesses given away."""

import re

import pytest

from web.views.work.tokens import pack


def at_small_board(player_at, way="Fair code"):
    player = player_at("play")
    player.click(way)
    player.set_board(3, 4)
    return player


def lose_time_and_win(player, *first):
    player.hide("123")
    for guess in (*first, "000", "001", "123"):
        player.submit(guess)
    return player


@pytest.fixture
def player(player_at):
    return at_small_board(player_at)


def given_away(player):
    return re.search(r"Weaker moves gave away (\S+)", player.text)[1] + " given away"


def test_a_retry_starts_before_the_move_and_leaves_the_game_and_the_record(player):
    lose_time_and_win(player).touch(1, canvas="review")
    assert "Row 1 had ruled out red." in player.text
    finished, record = player.game, player.record
    player.click("Retry from here")
    player = player.after_reload()
    assert (player.game.rows, player.game.secret) == (finished.rows[:1], finished.secret)
    player.submit("123")
    assert player.record == record
    assert "Retry, 3 × 4: broken in 2 guesses" in player.my_work
    player.open_work("Fair code, 3 × 4: broken in 3 guesses")
    assert player.game == finished
    assert "Weaker moves gave away" in player.text


@pytest.mark.parametrize("way", ["Fair code", "Adversary", "Duel"])
def test_a_retry_of_the_first_move_outlasts_a_reload_and_is_not_counted(player_at, way):
    player = at_small_board(player_at, way)
    if way == "Duel":
        player.submit("321")
    if way != "Adversary":
        player.hide("123")
    player.submit("000")
    player.click("Give up")
    [record], secret = player.record, player.game.secret
    assert record.endswith("given up")
    player.click("Retry from here")
    player = player.after_reload()
    assert (player.rows, player.game.secret) == ([], None if way == "Adversary" else secret)
    player.submit("001")
    player.click("Give up")
    assert player.record == [record]
    player.click("Open this game")
    assert player.rows == [((0, 0, 0), (0, 0))]


def test_the_reason_by_place_names_the_place(player):
    player.enter("Feedback by place", True)
    player.hide("123")
    player.submit("231")
    player.submit("213")
    player.click("Give up")
    player.touch(1, canvas="review")
    assert "Row 1 had shown that green is not in place 1." in player.text


def test_a_game_counts_once(player):
    record = [given_away(lose_time_and_win(player))]
    assert player.record == record
    player.undo()
    other = type(player)("mastermind/play", player.new_tab().host)
    player.redo()
    assert player.after_reload().record == record
    other.submit("222")
    other.submit("123")
    assert other.record == record
    player.click("Play again")
    record.append(given_away(lose_time_and_win(player, "000")))
    assert other.after_reload().record == record


def test_a_review_that_was_cut_short_is_made_up_for(player, player_at):
    player.hide("123")
    player.submit("000")
    player.submit("001")
    player.patient = False
    player.submit("123")
    player.click("Play again")
    assert player.record == []
    expected = given_away(lose_time_and_win(at_small_board(player_at)))
    assert player.after_reload().record == [expected]


def test_a_hint_marks_its_game_even_after_a_reload(player):
    player.click("Could my guess be the code?")
    player = lose_time_and_win(player.after_reload())
    assert player.record == [f"{given_away(player)} · with hints"]
    assert "Finish a game without hints" in player.text
    player.click("Play again")
    lose_time_and_win(player)
    assert f"you gave away {given_away(player).split()[0]} guesses in your last game" in player.text


def test_the_moves_in_a_link_are_not_the_users(player, player_at):
    friend = at_small_board(player_at)
    friend.hide("123")
    friend.submit("111")
    record = lose_time_and_win(player).record
    player.go(friend.link())
    player.submit("123")
    assert player.game.won
    assert player.record == record


def test_no_link_replaces_the_record(player, player_at):
    theirs = lose_time_and_win(at_small_board(player_at), "000").state["record"]
    record = lose_time_and_win(player).record
    player.go(f"mastermind/play/{pack({'record': theirs})}")
    assert player.record == record


def test_the_record_opens_a_game_until_it_is_deleted(player):
    first = lose_time_and_win(player).game
    player.click("Play again")
    lose_time_and_win(player, "000").click("Previous game")
    player.click("Open this game")
    assert player.game == first
    player.go("mastermind/work")
    player.click("Delete Fair code, 3 × 4: broken in 4 guesses")
    player.click("Delete")
    player.go("mastermind/play")
    player.touch(player.drawing("record").spots[1].target, canvas="record")
    player.click("Open this game")
    assert player.notice == "This game is no longer under “My work”."
    assert player.game == first
