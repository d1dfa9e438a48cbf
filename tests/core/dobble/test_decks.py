from collections import Counter
from itertools import chain, combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.dobble import best_decks, is_deck, make_deck, match, next_deck
from pycore.dobble.deck import deck_sizes


def plainly_a_deck(cards):
    sizes = {len(card) for card in cards} | {len(set(card)) for card in cards}
    return len(sizes) <= 1 and all(len(set(a) & set(b)) == 1 for a, b in combinations(cards, 2))


def uses(cards):
    return Counter(chain(*cards))


@pytest.mark.parametrize("per_card", range(3, 19))
def test_every_count_per_card_gives_a_deck(per_card):
    cards = make_deck(per_card)
    assert plainly_a_deck(cards)
    assert len(cards[0]) == per_card


@pytest.mark.parametrize(
    ("per_card", "cards", "symbols"), [(7, 31, 62), (8, 57, 57), (11, 91, 182), (13, 133, 266)]
)
def test_the_size_of_the_largest_deck(per_card, cards, symbols):
    deck = make_deck(per_card)
    assert (len(deck), len(uses(deck))) == (cards, symbols)


@pytest.mark.parametrize("per_card", range(3, 12))
def test_every_smaller_deck_is_as_announced_and_has_no_symbol_on_all_cards(per_card):
    sizes = deck_sizes(per_card)
    assert [size.cards for size in sizes] == list(range(3, len(make_deck(per_card)) + 1))
    for size in sizes:
        cards = make_deck(per_card, size.cards)
        assert plainly_a_deck(cards)
        assert (len(cards), len(cards[0])) == (size.cards, per_card)
        assert sorted(uses(cards)) == list(range(size.symbols))
        assert max(uses(cards).values()) < size.cards


@pytest.mark.parametrize("cards", range(3, 58))
def test_fewer_cards_spread_their_symbols_evenly(cards):
    counts = uses(make_deck(8, cards)).values()
    assert max(counts) - min(counts) <= 3


def test_the_cards_that_so_many_pictures_allow():
    least = {7: 7, 12: 9, 13: 13, 20: 16, 21: 21, 30: 25, 31: 31, 40: 31, 54: 36, 55: 42, 56: 49}
    least |= {57: 57, 72: 64, 73: 73, 90: 81, 91: 91}
    assert {symbols: best_decks(symbols)[0].cards for symbols in least} == least


@pytest.mark.parametrize("order", [5, 7, 8, 9, 11, 16, 17])
def test_each_symbol_given_up_costs_one_card_fewer(order):
    full = order**2 + order + 1
    for dropped in range(order + 2):
        left = full - dropped * (order + 1) + dropped * (dropped - 1) // 2
        assert best_decks(full - dropped, order + 1)[0].cards >= left


@given(st.integers(0, 306))
def test_the_next_deck_is_the_first_that_is_larger(symbols):
    def most(count):
        return max((size.cards for size in best_decks(count)), default=0)

    larger = next_deck(symbols)
    assert most(symbols) == most(larger.symbols - 1) < most(larger.symbols) == larger.cards


def test_too_few_symbols_and_the_end_of_the_range():
    assert best_decks(5) == []
    assert next_deck(57, per_card=8) is None


@pytest.mark.parametrize("arguments", [(2,), (34,), (8, 2), (8, 58), (7, 32)])
def test_sizes_out_of_range_are_refused(arguments):
    with pytest.raises(InputError, match=f"not {arguments[-1]}"):
        make_deck(*arguments)


@given(st.lists(st.lists(st.integers(0, 4), min_size=2, max_size=3), max_size=4))
def test_verification_agrees_with_the_definition(cards):
    assert is_deck(cards) == plainly_a_deck(cards)


def test_verification_catches_arithmetic_modulo_four():
    lines = [[(x, (m * x + b) % 4) for x in range(4)] + [m] for m in range(4) for b in range(4)]
    assert not is_deck(lines)


def test_the_match():
    assert match(["sun", "cat"], ["dog", "sun"]) == "sun"
    with pytest.raises(InputError, match="share 0 symbols"):
        match(["sun"], ["dog"])
