from itertools import chain, combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycore.dice import Dice
from pycore.dobble import check_deck, is_deck, make_deck, match
from pycore.dobble.detective import describe_completion, describe_fault, describe_step
from pycore.dobble.faults import Repair
from pycore.dobble.missing import SearchOutcome, complete_job
from pycore.jobs import finish


def named(cards):
    return [tuple(f"s{symbol}" for symbol in card) for card in cards]


def check(cards):
    return check_deck("\n".join(map(",".join, cards)))


def sets(cards):
    return {frozenset(card) for card in cards}


def hall_plane():
    """A plane of order 9 over the near-field, in which a(b + c) need not be ab + ac."""
    elements = [(a, b) for a in range(3) for b in range(3)]

    def times(x, y):
        return (x[0] * y[0] - x[1] * y[1]) % 3, (x[0] * y[1] + x[1] * y[0]) % 3

    squares = {times(x, x) for x in elements}

    def height(x, m, b):
        product = times(x if m in squares else (x[0], -x[1]), m)
        return (product[0] + b[0]) % 3, (product[1] + b[1]) % 3

    lines = [[m, *((x, height(x, m, b)) for x in elements)] for m in elements for b in elements]
    lines += [["up", *((x, y) for y in elements)] for x in elements] + [["up", *elements]]
    numbers = {point: number for number, point in enumerate(dict.fromkeys(chain(*lines)))}
    return named([[numbers[point] for point in line] for line in lines])


def has_fano_subplane(cards):
    """Whether some four cards have their three diagonals through one symbol."""
    card_with = {frozenset(pair): card for card in cards for pair in combinations(card, 2)}
    dice = Dice(0)
    for a, b, c, d in (dice.sample(cards, 4) for _ in range(300)):
        sides = [(a, b, c, d), (a, c, b, d), (a, d, b, c)]
        pairs = [frozenset({match(p, q), match(r, s)}) for p, q, r, s in sides]
        if len(frozenset.union(*pairs)) == 6 and set.intersection(
            *(set(card_with[p]) for p in pairs)
        ):
            return True
    return False


def all_completions(cards, symbols):
    """Plain search over every possible card, for orders 2 and 3."""
    if len(cards) == len(symbols):
        return [set()]
    apart = next(set(p) for p in combinations(symbols, 2) if not any(set(p) <= c for c in cards))
    size = len(next(iter(cards)))
    return [
        {card, *rest}
        for card in map(frozenset, combinations(symbols, size))
        if apart <= card and all(len(card & other) == 1 for other in cards)
        for rest in all_completions({*cards, card}, symbols)
    ]


def test_the_retail_case_is_settled_by_crossing_out():
    cards = named(make_deck(8))
    findings = check(cards[:20] + cards[21:56])
    assert sets(findings.missing) == sets([cards[20], cards[56]])
    first = findings.completion.steps[0]
    assert set(first.clues + first.left) == set(first.card)
    assert "is on only 7 cards" in describe_step(first, findings.sound)


@pytest.mark.parametrize(("per_card", "kept"), [(5, 15), (8, 30), (9, 45), (17, 110), (33, 1000)])
def test_many_missing_cards_are_rebuilt(per_card, kept):
    cards = Dice(2).shuffled(named(make_deck(per_card)))
    assert sets(check(cards[:kept]).missing) == sets(cards[kept:])


def test_a_plane_that_comes_from_no_field_is_rebuilt():
    cards = Dice(0).shuffled(hall_plane())
    assert is_deck(cards)
    assert has_fano_subplane(cards)
    assert not has_fano_subplane(make_deck(10))
    assert sets(check(cards[:45]).missing) == sets(cards[45:])


@given(st.sampled_from([3, 4]), st.integers(0, 10**6), st.integers(3, 9))
def test_certain_cards_are_those_in_every_completion(per_card, seed, kept):
    whole = named(make_deck(per_card))
    cards = Dice(seed).shuffled(whole)[:kept]
    symbols = sorted(set(chain(*whole)))
    if len(unseen := set(symbols) - set(chain(*cards))) < 2:
        ways = all_completions(sets(cards), symbols)
        found = finish(complete_job(cards))
        renamed = [[min(unseen) if s == "?1" else s for s in card] for card in found.missing]
        assert sets(renamed) == set.intersection(*ways)
        assert (found.outcome == SearchOutcome.OPEN) == (len(ways) > 1)


def test_two_symbols_that_could_change_places_leave_their_cards_open():
    whole = named(make_deck(8))
    cards = [whole[0], *(card for card in whole[1:-1] if not {"s0", "s1"} & set(card))]
    findings = check(cards)
    found = findings.completion
    assert (found.outcome, found.open, sets(found.missing)) == (
        SearchOutcome.OPEN,
        14,
        sets(whole[-1:]),
    )
    assert found.short[0] == (7, ("s0", "s1"))
    assert is_deck([*cards, *found.missing, *found.example])
    assert "15 cards are missing: 1 certain, 14 open" in describe_completion(findings, found)


def test_symbols_that_are_on_no_card_get_stand_ins():
    cards = named(make_deck(8, 36))
    found = check(cards).completion
    assert (found.outcome, found.unnamed) == (SearchOutcome.SETTLED, ("?1", "?2", "?3"))
    assert len(found.missing) == 21
    assert is_deck(cards + found.missing)


def test_a_filled_up_deck_is_completed_as_such():
    *cards, lost = named(make_deck(7))
    assert check([*cards, lost]).completion.outcome == SearchOutcome.COMPLETE
    assert sets(check(cards).missing) == sets([(*lost[:-1], "?1")])


@pytest.mark.parametrize(
    "cards",
    [make_deck(8, 9), make_deck(4, 5), make_deck(7, 8), [(0, n, -n) for n in range(1, 5)]],
    ids=["no hyperoval in order 7", "nor in order 3", "order 6", "one symbol on all"],
)
def test_a_valid_deck_may_be_part_of_no_plane(cards):
    assert finish(complete_job(named(cards))).outcome == SearchOutcome.NO_PLANE


def test_a_search_that_cannot_settle_the_deck_stops_and_says_so():
    cards = named(make_deck(13, 14))
    found = finish(complete_job(cards, max_steps=200_000))
    assert (found.outcome, found.open + len(found.steps)) == (SearchOutcome.STOPPED, 157 - 14)


SLIPS = {
    "misspelt": lambda card, other: (card[0] + "x", *card[1:]),
    "mistaken": lambda card, other: (*card[:-1], other),
    "left out": lambda card, other: card[1:],
    "too many": lambda card, other: (*card, other),
    "twice": lambda card, other: (card[1], *card[1:]),
    "two misspelt": lambda card, other: ("q", "z", *card[2:]),
}


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.lists(st.sampled_from(list(SLIPS)), min_size=1, max_size=5))
def test_each_slip_is_pinned_on_its_card_and_repaired(seed, slips):
    dice = Dice(seed)
    whole = dice.shuffled(named(make_deck(8)))
    cards, spoilt = whole[:55], dice.sample(range(55), len(slips))
    for place, slip in zip(spoilt, slips, strict=True):
        other = dice.choice(sorted(set(chain(*whole)) - set(cards[place])))
        cards[place] = SLIPS[slip](cards[place], other)
    findings = check(cards)
    assert [fault.card for fault in findings.faults] == sorted(spoilt)
    assert sets(findings.sound) == sets(whole[:55])
    assert sets(findings.missing) == sets(whole[55:])


def test_a_symbol_with_two_names():
    cards = named(make_deck(8))
    cards[:3] = [tuple("zero" if symbol == "s0" else symbol for symbol in c) for c in cards[:3]]
    findings = check(cards)
    assert [fault.repairs for fault in findings.faults] == [(Repair(("zero",), ("s0",)),)] * 3
    assert describe_fault(findings, findings.faults[0]).endswith("Replace “zero” with “s0”.")


@pytest.mark.parametrize("slip", [lambda card: card[::-1], lambda card: ("typo", *card[1:])])
def test_a_card_entered_twice(slip):
    cards = named(make_deck(8))
    findings = check([*cards, slip(cards[4])])
    assert [(fault.card, fault.copy_of) for fault in findings.faults] == [(57, 4)]
    assert describe_fault(findings, findings.faults[0]) == "It repeats card 5. Remove it."


@given(
    st.lists(st.lists(st.sampled_from("abcdefgh"), min_size=3, max_size=4), min_size=2, max_size=8)
)
def test_any_cards_have_faults_exactly_if_they_are_no_deck(cards):
    findings = check([["a", "b", "c"], ["a", "d", "e"], *cards])
    assert findings.valid == is_deck(findings.listing.cards)
    assert is_deck(findings.sound)
    assert all(describe_fault(findings, fault) for fault in findings.faults)


RETAIL = [
    "snowman,cactus,daisy,dinosaur,gingerbread man,ice cube,maple leaf,question mark",
    "snowman,dog,exclamation mark,eye,hammer,ladybug,light bulb,skull",
]


@pytest.mark.parametrize(
    ("name", "cards", "at_fault", "missing"),
    [
        ("article_matrix.csv", 55, [], 2),
        ("fr_classic_55.txt", 55, [53], 2),
        ("buddy_matrix_57.csv", 57, [], 0),
        ("pg27.txt", 57, [], 0),
        ("hall9.txt", 91, [], 0),
        ("pg25_with_header.txt", 31, [], 0),
        ("broken_order2.txt", 6, [6], 1),
    ],
)
def test_public_decks(public_data, name, cards, at_fault, missing):
    findings = check_deck((public_data / "dobble" / name).read_bytes())
    assert len(findings.listing.cards) == cards
    assert [fault.card + 1 for fault in findings.faults] == at_fault
    assert len(findings.missing) == missing


def test_the_two_cards_that_the_box_lacks(public_data):
    findings = check_deck((public_data / "dobble" / "article_matrix.csv").read_bytes())
    assert sets(findings.missing) == sets(card.split(",") for card in RETAIL)


def test_a_deck_that_was_pasted_twice_is_still_completed():
    lost, *cards = (" ".join(map(str, card)) for card in make_deck(8))
    findings = check_deck("\n".join(cards * 2))
    assert [fault.copy_of for fault in findings.faults] == list(range(56))
    assert findings.missing == [tuple(lost.split())]
