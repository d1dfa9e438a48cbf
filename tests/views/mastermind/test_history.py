"""The Helper takes a history."""

import pytest


def helper_with(player_at, text):
    player = player_at("helper")
    player.drop({"game.txt": text.encode()})
    return player


def names(player):
    return [player.look.names(guess) for guess, _ in player.rows]


def test_names_find_the_boards_paints_and_a_missing_one_is_painted(player_at):
    player = helper_with(player_at, "red,red,green,green;0;1\nblue,yellow,pink,orange;0;3")
    assert names(player) == ["Red, Red, Green, Green", "Blue, Yellow, Pink, Orange"]
    assert "44 codes" in player.text
    assert "Peg 5 was repainted" in player.text
    assert names(player.after_reload()) == names(player)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Blau Grün Gelb Lila 1 0", "Blue, Green, Yellow, Purple"),
        ("BGYP BW", "Blue, Green, Yellow, Purple"),
        ("WKRR 1A0B", "White, Black, Red, Red"),
        ("ABCF 1 0", "Red, Yellow, Green, Orange"),
        ("0125 1 0", "Red, Yellow, Green, Orange"),
        ("1236 1 0", "Red, Yellow, Green, Orange"),
        ("1235 1 0", "Red, Yellow, Green, Purple"),
    ],
)
def test_each_notation_lands_on_the_pegs_that_it_means(player_at, text, shown):
    assert names(helper_with(player_at, text)) == [shown]


def test_the_digits_of_bulls_and_cows_are_the_digits_on_the_pegs(player_at):
    player = player_at("helper")
    player.set_board(4, 10)
    player.drop({"game.txt": b"1230 1A1B"})
    assert player.rows == [((0, 1, 2, 9), (1, 1))]


def test_the_advice_is_also_written_as_in_the_file(player_at):
    player = helper_with(player_at, "RRGG;0;1\nBYPO;0;3")
    initials = "".join(player.look.name(peg)[0] for peg in player.advice.guess)
    assert f"In your notation: {initials}" in player.text
    assert not player.elements(aria_label="How it was read")


def test_a_note_is_overruled_and_the_rows_played_since_stay(player_at):
    player = helper_with(player_at, "guess,foo,bar\n0011,0,1")
    player.submit("1233", white=2)
    player.click("Swap black and white")
    assert player.rows == [((0, 0, 1, 1), (1, 0)), ((1, 2, 3, 3), (0, 2))]
    player.click("New game")
    assert not player.elements(aria_label="How it was read")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2026", "“2026”: Write a row as"),
        ("See you later", "“See you later”: Write a row as"),
        (" ", "no rows"),
        ("0011 4 4", "impossible"),
        ("0011 1 0\n" * 1001, "holds 1,000 rows"),
    ],
    ids=range(5),
)
def test_stray_text_changes_nothing_and_says_why(player_at, text, why):
    player = helper_with(player_at, "0011:1,0")
    player.drop({"pasted text": text.encode()})
    assert why in player.notice
    assert player.rows == [((0, 0, 1, 1), (1, 0))]
