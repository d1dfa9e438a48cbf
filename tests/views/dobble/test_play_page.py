from itertools import combinations
from math import dist

import pytest

from pycore.dobble.play import GAMES
from pycore.drawing import Size
from web.views.dobble.play.table import AGAIN, Tap, arranged
from web.views.inputs import Pointer

TITLES = [game.title for game in GAMES.values()]


@pytest.fixture
def user(user_at):
    return user_at("dobble/play")


def sitting(user):
    return user.tool.parts["play"].sitting


def right_tap(user, seat=0):
    game = sitting(user).game
    move = game.moves(seat)[-1]
    return Tap(seat, game.answer(move), game.top(move.near))


def tap(user, target):
    user.tap("play", user.spot("play", target))


def tap_wrongly(user, seat=0):
    right = right_tap(user, seat)
    wrong = next(s for s in sitting(user).pack.cards[right.card] if s != right.symbol)
    tap(user, right._replace(symbol=wrong))


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize(
    ("mode", "seat", "result"),
    [("Solo", 0, "Done in"), ("Computer", 0, "You win!"), ("Two players", 1, "Player 2 wins!")],
)
def test_every_game_can_be_won_in_every_mode(user, title, mode, seat, result):
    user.enter("Deck", "4 symbols a card (order 3)")
    user.click(mode)
    user.enter("Game", title)
    while not sitting(user).game.is_over:
        tap(user, right_tap(user, seat))
    tap(user, AGAIN)
    assert result in user.text
    user.host.settle(1)
    tap(user, AGAIN)
    assert not sitting(user).game.is_over


@pytest.mark.parametrize("title", TITLES)
def test_the_computer_waits_for_the_first_tap_and_then_beats_a_sleeper(user, title):
    user.click("Computer")
    user.enter("Game", title)
    user.host.settle(100)
    assert sitting(user).turns == []
    tap(user, right_tap(user))
    user.host.settle(200)
    assert "The computer wins." in user.text


def test_the_clock_pauses_and_the_best_time_is_kept(user):
    user.enter("Cards in a game", 4)
    tap(user, right_tap(user))
    user.host.settle(3)
    user.go("dobble/geometry")
    user.host.settle(100)
    user.go("dobble/play")
    tap(user, right_tap(user))
    user.host.settle(2)
    tap(user, right_tap(user))
    assert "Done in 5.0 seconds!" in user.text
    assert "Your best time: 5.0 seconds." in user.reloaded().text


def test_a_wrong_tap_costs_a_moment(user):
    tap_wrongly(user)
    assert "is not the match" in user.text
    tap(user, right_tap(user))
    assert sitting(user).game.score(0) == 1
    user.host.settle(2)
    tap(user, right_tap(user))
    assert sitting(user).game.score(0) == 2


def test_being_a_moment_too_late_is_not_punished(user):
    user.click("Two players")
    tap(user, right_tap(user, 0))
    tap_wrongly(user, 1)
    assert not sitting(user).waiting


def test_two_can_play_by_keyboard(user):
    user.click("Two players")
    for seat, step, name in [(0, "d", "s"), (1, "ArrowLeft", "Enter")]:
        for _ in range(9):
            if sitting(user).cursors.get(seat) != right_tap(user, seat).symbol:
                user.press("play", step)
        user.press("play", name)
        assert sitting(user).game.score(seat) == 2


def test_a_game_by_keyboard_ends_with_the_focus_on_the_table(user):
    user.enter("Cards in a game", 3)
    while not sitting(user).game.is_over:
        user.click(sitting(user).pack.symbols[right_tap(user).symbol].name)
    assert user.host.focused == "play"


def test_a_reload_keeps_the_game(user):
    user.click("New game")
    user.click(sitting(user).pack.symbols[right_tap(user).symbol].name)
    assert sitting(user).game.score(0) == 2
    assert user.reloaded().drawing("play").shapes == user.drawing("play").shapes


@pytest.mark.parametrize(
    "damage", [{"setup": {"game": "chess"}}, {"setup": {"cards": 2.5}}, {"turns": [[0, 0, -1]]}]
)
def test_a_damaged_game_is_refused(user, damage):
    play = user.tool.parts["play"]
    with pytest.raises((ValueError, TypeError)):
        play.restore(play.snapshot() | damage)


def test_a_matched_card_flies_to_its_pile(user):
    user.host.reduced_motion = False
    tap(user, right_tap(user))
    start = user.drawing("play").shapes[-1].x
    user.host.settle(0.2)
    assert user.drawing("play").shapes[-1].x < start


@pytest.mark.parametrize("room", [Size(872, 528), Size(336, 470), Size(700, 296)])
@pytest.mark.parametrize("count", [2, 3, 4])
def test_piles_fit_the_room_and_never_overlap(room, count):
    middles, radius, size = arranged(count, room)
    assert (size.width <= room.width, size.height <= room.height) == (True, True)
    assert all(dist(a, b) > 2 * radius - 0.01 for a, b in combinations(middles, 2))


def test_the_users_own_deck_can_be_played(user):
    user.go("dobble/make")
    user.click(next(b.text for b in user.elements(type="button") if b.text.startswith("Words")))
    user.enter("One to a line", "eins\nzwei\ndrei\nvier\nfünf\nsechs\nsieben")
    user.host.settle(2)
    user.go("dobble/play")
    user.enter("Deck", "Your own deck")
    while not sitting(user).game.is_over:
        tap(user, right_tap(user))
    assert sitting(user).game.score(0) == 7
    assert "fünf" in [symbol.name for symbol in sitting(user).pack.symbols]


def test_once_the_clock_runs_a_finger_counts_as_it_lands(user):
    def touch(phase):
        pointer = Pointer(phase, 0, 0, user.room, right_tap(user), touch=True)
        user.act(user.canvas("play")["on_pointer"], pointer)
        return len(sitting(user).turns)

    assert [touch(phase) for phase in ("down", "click", "down", "click")] == [0, 1, 2, 2]
    assert {spot.cursor for spot in user.drawing("play").spots} == {"grab"}
