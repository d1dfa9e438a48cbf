import pytest


@pytest.mark.parametrize(
    "result",
    [
        "cards",
        "{frozenset(map(str, card)) for card in cards}",
        "([[symbol] for symbol in card] for card in cards)",
    ],
)
def test_any_symbols_and_collections_will_do(judge, sample, result):
    source = sample("dobble", "return cards", f"return {result}")
    assert judge("dobble", source).outcomes["make_deck"].verdict == "right"


def test_remainders_are_right_for_primes_only(judge, sample):
    source = sample("dobble", "FIELDS.get(order, (order, 0))", "order, 0")
    outcome = judge("dobble", source).outcomes["make_deck"]
    assert outcome.verdict == "wrong"
    assert str(outcome.message) == "Right for primes, but not for order 4."
    first, second = map(set, outcome.mistake.picture["cards"])
    assert sorted(first & second) == outcome.mistake.picture["shared"]
    assert len(first & second) != 1


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ("cards[1:]", "The number of cards is 6, not 7."),
        ("cards + cards[:1]", "Cards 0 and 7 share 3 symbols, not one."),
        ("[card[1:] for card in cards]", "The number of symbols on card 0 is 2, not 3."),
        ("[card + card[:1] for card in cards]", "Card 0 has a symbol twice."),
        ("[[k, -k, 0] for k in range(1, 8)]", "The number of different symbols is 15, not 7."),
        ("[[0, 1, 2], [3, 4, 5]]", "Cards 0 and 1 share no symbol."),
        ("None", "The result must be a list of cards, each a list of symbols."),
        ("[1, 2]", "The result must be a list of cards, each a list of symbols."),
    ],
)
def test_each_axiom_is_checked(judge, sample, result, message):
    source = sample("dobble", "return cards", f"return {result}")
    outcome = judge("dobble", source).outcomes["make_deck"]
    assert (outcome.verdict, str(outcome.message)) == ("wrong", message)
    assert outcome.mistake.call == "make_deck(2)"
