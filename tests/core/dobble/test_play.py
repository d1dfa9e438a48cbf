from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore.dice import Dice
from pycore.dobble import make_deck
from pycore.dobble.play import CENTRE, GAMES, HotPotato, Tower, hand

DECK = make_deck(6)


@given(st.sampled_from(list(GAMES)), st.integers(1, 4), st.integers(5, 31), st.integers(0, 999))
def test_every_game_ends_with_no_card_lost_and_every_answer_on_both_cards(
    name, players, cards, seed
):
    game, dice = GAMES[name](DECK, cards, players, seed), Dice(seed)
    dealt = sorted(chain(*game.piles.values()))
    assert len(set(dealt)) == cards
    assert not game.is_over
    for _ in range(cards):
        if not game.is_over:
            move = dice.choice([move for seat in game.seats for move in game.moves(seat)])
            assert {game.answer(move)} == set(DECK[game.top(move.near)]) & set(
                DECK[game.top(move.far)]
            )
            game.play(move)
    assert game.is_over
    assert sorted(chain(*game.piles.values())) == dealt


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("tower", [10, 1]),
        ("well", [0, 5]),
        ("potato", [0, 10]),
        ("catch", [10, 0]),
        ("gift", [1, 10]),
    ],
)
def test_the_only_one_who_finds_matches_wins(name, scores):
    game = GAMES[name](DECK, 11, 2, 0)
    while not game.is_over:
        game.play(game.moves(0)[0])
    assert [game.score(0), game.score(1)] == scores
    assert game.leaders() == [0]


@pytest.mark.parametrize("name", GAMES)
def test_three_cards_are_enough_for_two(name):
    assert GAMES[name](make_deck(3, 3), 3, 2, 0).moves(1)


def test_a_card_taken_from_the_tower_is_the_next_to_match():
    game = Tower(DECK, 10, 2, 0)
    centre = game.top(CENTRE)
    game.play(game.moves(1)[0])
    assert game.top(hand(1)) == centre != game.top(CENTRE)


def test_the_whole_stack_of_potatoes_is_passed_on():
    game = HotPotato(DECK, 6, 3, 0)
    game.play(game.moves(0)[0])
    assert (game.moves(0), game.score(1)) == ([], 2)
    game.play(game.moves(1)[0])
    assert [game.score(seat) for seat in game.seats] == [1, 1, 4]


def test_a_seed_fixes_the_deal():
    assert Tower(DECK, 9, 2, 5).piles == Tower(DECK, 9, 2, 5).piles != Tower(DECK, 9, 2, 6).piles
