from itertools import combinations
from math import dist

import pytest

from pycore.dobble import make_deck
from pycore.dobble.play import GAMES
from pycore.drawing import Size
from tests.dobble_adapter import document, inside
from web.views.dobble.play.table import AGAIN, GO_ON, Tap, arranged, label, slots
from web.views.inputs import Pointer
from web.views.work.tokens import pack

TITLES = [game.title for game in GAMES.values()]
SETUP = {"game": "tower", "mode": "solo", "pace": 7, "cards": 4, "seed": 1}


@pytest.fixture
def user(user_at):
    return user_at("dobble/play")


def session(user):
    return inside(user, "session")


def right_tap(user, seat=0):
    game = session(user).game
    move = game.moves(seat)[-1]
    return Tap(seat, game.answer(move), game.top(move.near))


def tap(user, target, after=0.5):
    user.host.settle(after)
    user.tap("play", user.spot("play", target))


def finish(user):
    while not session(user).game.is_over:
        tap(user, right_tap(user))


def tap_wrongly(user, seat=0, after=0.5):
    right = right_tap(user, seat)
    wrong = next(s for s in session(user).pack.cards[right.card] if s != right.symbol)
    tap(user, right._replace(symbol=wrong), after)


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize(
    ("mode", "seat", "result"),
    [("Solo", 0, "Done in"), ("Computer", 0, "You win!"), ("Two players", 1, "Player 2 wins!")],
)
def test_every_game_can_be_won_in_every_mode(user, title, mode, seat, result):
    user.enter("Deck", "4 symbols a card (order 3)")
    user.click(mode)
    user.enter("Game", title)
    while not session(user).game.is_over:
        tap(user, right_tap(user, seat))
    tap(user, AGAIN)
    assert result in user.text
    user.host.settle(1)
    tap(user, AGAIN)
    assert not session(user).game.is_over


@pytest.mark.parametrize("title", TITLES)
def test_the_computer_waits_for_the_first_tap_and_then_beats_a_sleeper(user, title):
    user.click("Computer")
    user.enter("Game", title)
    user.host.settle(100)
    assert session(user).turns == []
    tap(user, right_tap(user))
    user.host.settle(200)
    assert "The computer wins." in user.text


def test_the_clock_pauses_and_the_best_time_is_kept(user):
    user.enter("Cards in a game", 4)
    tap(user, right_tap(user))
    user.host.settle(2)
    user.go("dobble/geometry")
    user.host.settle(100)
    user.go("dobble/play")
    tap(user, GO_ON)
    tap(user, right_tap(user), after=1)
    tap(user, right_tap(user), after=2)
    assert "Done in 5.0 seconds!" in user.text
    assert "Your best time: 5.0 seconds." in user.reloaded().text


def test_a_wrong_tap_costs_a_moment(user):
    tap_wrongly(user)
    assert "is not the match" in user.text
    tap(user, right_tap(user))
    assert session(user).game.score(0) == 1
    user.host.settle(2)
    tap(user, right_tap(user))
    assert session(user).game.score(0) == 2


def test_being_a_moment_too_late_is_not_punished(user):
    user.click("Two players")
    tap(user, right_tap(user, 0))
    tap_wrongly(user, 1, after=0.2)
    assert not session(user).waiting


def test_two_can_play_by_keyboard(user):
    user.click("Two players")
    for seat, step, name in [(0, "d", "s"), (1, "ArrowLeft", "Enter")]:
        for _ in range(9):
            if session(user).cursors.get(seat) != right_tap(user, seat).symbol:
                user.press("play", step)
        user.press("play", name)
        assert session(user).game.score(seat) == 2


def test_a_game_by_keyboard_ends_with_the_focus_on_the_table(user):
    user.enter("Cards in a game", 3)
    while not session(user).game.is_over:
        user.click(session(user).pack.symbols[right_tap(user).symbol].name)
    assert user.host.focused == "play"


def test_a_reload_keeps_the_game(user):
    user.click("New game")
    user.click(session(user).pack.symbols[right_tap(user).symbol].name)
    assert session(user).game.score(0) == 2
    reloaded = user.reloaded()
    tap(reloaded, GO_ON)
    assert reloaded.drawing("play").shapes == user.drawing("play").shapes


@pytest.mark.parametrize(
    "damage",
    [
        {"setup": SETUP | {"game": "chess"}},
        {"setup": SETUP | {"cards": 2.5}},
        {"turns": [[0, "first"]]},
        {"seconds": -1},
        {"deck": 99},
        {"deck": [[0, 1, 2], [0, 1, 3], [2, 3, 4]]},
    ],
)
def test_a_damaged_game_is_refused(user, damage):
    play = document(user, "play")
    with pytest.raises(ValueError, match=r"damaged|no "):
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


def play_own_deck(user):
    user.go("dobble/make")
    user.click(next(b.text for b in user.elements(type="button") if b.text.startswith("Words")))
    user.enter("One to a line", "eins\nzwei\ndrei\nvier\nfünf\nsechs\nsieben")
    user.host.settle(2)
    user.go("dobble/play")
    user.enter("Deck", "Your own deck")


def test_the_users_own_deck_can_be_played(user):
    play_own_deck(user)
    finish(user)
    assert session(user).game.score(0) == 7
    assert "fünf" in [symbol.name for symbol in session(user).pack.symbols]


def test_once_the_clock_runs_a_finger_counts_as_it_lands(user):
    def touch(phase):
        user.host.settle(0.5)
        pointer = Pointer(phase, 0, 0, user.room, right_tap(user), touch=True)
        user.act(user.canvas("play")["on_pointer"], pointer)
        return len(session(user).turns)

    assert [touch(phase) for phase in ("down", "click", "down", "click")] == [0, 1, 2, 2]
    assert {spot.cursor for spot in user.drawing("play").spots} == {"grab"}


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_of_two_taps_where_the_words_say_wins(user, title, seat):
    user.click("Two players")
    user.enter("Game", title)
    on_the_rivals = "on your rival’s card, tap" in user.text
    name = f"Player {2 - seat if on_the_rivals else seat + 1}"
    game = session(user).game
    while not game.is_over:
        shown = slots(session(user))
        [named] = (slot for slot in shown if label(session(user), slot).startswith(name))
        others = [slot for slot in shown if slot.seat is None] or set(shown) - {named}
        other = next(slot for slot in others if game.piles[slot.place])
        card = game.top(named.place)
        [symbol] = set(game.deck[card]) & set(game.deck[game.top(other.place)])
        # In Catch them all both have the same card, so the end of the table decides.
        spots = [s for s in user.drawing("play").spots if s.target[1:] == (symbol, card)]
        tap(user, spots[0 if name == "Player 1" else -1].target)
        if named.place.kind == "hand":
            assert name == f"Player {named.place.seat + 1}"
    assert f"Player {seat + 1} wins!" in user.text


@pytest.mark.parametrize("title", TITLES)
def test_the_computers_cards_fly_too(user, title):
    user.host.reduced_motion = False
    user.click("Computer")
    user.enter("Game", title)
    tap(user, right_tap(user))
    while len(session(user).turns) < 2:
        user.host.settle(0.1)
    flying = user.drawing("play").shapes
    user.host.settle(0.4)
    assert len(flying) == len(user.drawing("play").shapes) + 1


def test_a_pause_hides_the_cards_and_stops_the_clock_and_the_computer(user):
    user.click("Computer")
    tap(user, right_tap(user))
    name = session(user).pack.symbols[right_tap(user).symbol].name
    user.click("Pause 0:00")
    user.host.settle(100)
    drawing = user.drawing("play")
    assert ("Paused" in repr(drawing), "web/pictures" in repr(drawing)) == (True, False)
    assert [spot.target for spot in drawing.spots] == [GO_ON]
    assert not [e for e in user.elements(type="button") if e.text == name]
    user.click("Go on 0:00")
    assert (len(session(user).turns), session(user).running) == (1, True)
    user.press("play", "p")
    assert session(user).paused
    user.press("play", "Enter")
    assert session(user).running


def test_a_pause_does_not_sit_out_a_wrong_tap(user):
    tap_wrongly(user)
    user.press("play", "p")
    tap(user, GO_ON, after=10)
    tap(user, right_tap(user))
    assert session(user).turns == []


def test_a_reload_never_rewinds_the_clock(user):
    tap(user, right_tap(user))
    user.host.settle(20.4)
    reloaded = session(user.reloaded())
    assert (reloaded.paused, 20.4 <= reloaded.seconds <= 21) == (True, True)


def test_a_double_tap_is_one_tap(user):
    place = user.spot("play", right_tap(user))
    for _ in range(2):
        user.tap("play", place)
        user.host.settle(0.3)
    assert (len(session(user).turns), session(user).waiting) == (1, set())


@pytest.mark.parametrize("phases", [("click",), ("down", "click")])
def test_neither_the_winning_finger_nor_its_second_tap_starts_a_new_game(user, phases):
    finish(user)
    for phase in phases:
        user.host.settle(0.6 if len(phases) > 1 else 2)
        pointer = Pointer(phase, 0, 0, user.room, AGAIN, touch=True)
        user.act(user.canvas("play")["on_pointer"], pointer)
    assert "Done in" in user.text


@pytest.mark.parametrize(
    "change",
    [
        lambda user: user.click("New game"),
        lambda user: user.click("Two players"),
        lambda user: user.enter("Game", "Well"),
        lambda user: user.enter("Cards in a game", 5),
    ],
)
def test_a_replaced_game_is_listed_and_comes_back_paused(user, change):
    for _ in range(2):
        tap(user, right_tap(user), after=3)
    change(user)
    assert user.my_work == ["Tower, Solo, 15 cards: 2 matches so far"]
    user = user.reloaded()
    user.undo()
    assert (session(user).paused, len(session(user).turns), session(user).seconds) == (True, 2, 3)


def test_choosing_what_is_chosen_changes_nothing(user):
    tap(user, right_tap(user))
    user.click("Solo")
    assert session(user).running


def test_neither_matches_nor_the_clock_nor_the_tour_are_steps(user):
    tap(user, right_tap(user))
    user.host.settle(5)
    user.go("dobble/geometry")
    user.click("3: The smallest deck")
    assert user.app.session.history.past == []


def test_undo_never_brings_back_an_earlier_clock(user):
    tap(user, right_tap(user))
    user.click("New game")
    user.go("dobble/work")
    user.click("Tower, Solo, 15 cards: 1 match so far")
    tap(user, GO_ON)
    tap(user, right_tap(user), after=30)
    user.undo()
    user.undo()
    assert (len(session(user).turns), session(user).seconds) == (2, 30)


def test_a_game_keeps_its_deck_whatever_is_chosen_or_edited(user):
    play_own_deck(user)
    tap(user, right_tap(user))
    cards, piles = list(session(user).pack.cards), dict(session(user).game.piles)
    user.enter("Deck", "4 symbols a card (order 3)")
    assert "the deck for the next game" in user.text
    assert "fünf" in [symbol.name for symbol in session(user.reloaded()).pack.symbols]

    user.go("dobble/make")
    user.enter("One to a line", "\n".join("abcdefghijklm"))
    user.host.settle(2)
    user.go("dobble/play")
    user = user.reloaded()
    assert "so it has built-in pictures" in user.text
    assert list(session(user).pack.cards) == cards
    assert all(session(user).game.piles[place] == pile for place, pile in piles.items())
    tap(user, GO_ON)
    finish(user)
    tap(user, AGAIN, after=2)
    assert len(session(user).pack.cards) == 13


def test_a_game_has_symbols_even_where_the_pictures_run_out(user):
    large = user.state["play"] | {"deck": make_deck(16)}
    user.go(f"dobble/play/{pack({'play': large})}")
    tap(user, GO_ON)
    finish(user)
    assert len({symbol.name for symbol in session(user).pack.symbols}) > 500


def best_time(user, cards):
    user.go("dobble/play")
    user.enter("Cards in a game", cards)
    return user.text.partition("Your best time: ")[2].partition(" ")[0]


def test_best_times_outlast_undo_and_a_second_tab(user):
    user.enter("Cards in a game", 3)
    finish(user)
    other = user.new_tab()
    for tab, cards in ((user, 4), (other, 5)):
        tab.enter("Cards in a game", cards)
        finish(tab)
        tab.undo()
        tab.undo()
    for tab in (user.reloaded(), other.reloaded(), user.new_tab()):
        assert [best_time(tab, cards) for cards in (3, 4, 5)] == ["0.5", "1.0", "1.5"]


def test_a_linked_game_goes_on_but_sets_no_best_time(user, user_at):
    tap(user, right_tap(user))
    user.click("Copy a link to this")
    friend = user_at(user.host.links[0])
    tap(friend, GO_ON)
    finish(friend)
    friend.click("New game")
    assert "Your best time" not in friend.text
    friend.go(user.host.links[0])
    assert "Done in" in friend.text


def version_1(records, turns=()):
    return pack({"order": 7, "play": {"setup": SETUP, "turns": turns, "records": records}}, 1)


def test_version_1_keeps_the_best_times_of_all_its_lines_and_no_link_beats_them(user):
    user.host.shared_storage |= {
        "spielraum/dobble/1": f"100 {version_1({'tower/4/8': 7.5, 'tower/5/8': 20})}",
        "spielraum/dobble/2": f"200 {version_1({'tower/4/8': 9, 'tower/6/8': 30}, [[0, 0, 2.5]])}",
    }
    user = user.new_tab()
    assert (len(session(user).turns), session(user).seconds) == (1, 2.5)
    user.go(f"dobble/play/{version_1({'tower/4/8': 0.1})}")
    assert [best_time(user, cards) for cards in (4, 5, 6)] == ["7.5", "20.0", "30.0"]


def test_a_hidden_tab_stops_the_clock_and_the_computer(user):
    user.click("Computer")
    tap(user, right_tap(user))
    user.act(user.app.page.tab_hidden)
    before = user.state["play"]
    user.host.settle(60)
    assert (user.state["play"], session(user).paused) == (before, True)
