from itertools import islice, permutations

import pytest

from bench.dobble_owner import Owner, as_sold, relabelled
from pycore.dice import Dice
from pycore.dobble import check_deck, is_deck
from pycore.dobble.piles import BOXES, SIZES, Ask, Edition, PileStep, Recheck, after, follow, takes

CLASSIC = relabelled(BOXES["classic"], Dice(1))
A, B = CLASSIC[:2]
[SHARED] = {*A} & {*B}
THROUGH_ONE_SYMBOL = [card for card in CLASSIC if SHARED in card][:3]
TRIANGLE = [A, B, next(card for card in CLASSIC if SHARED not in card)]


def sets(cards):
    return sorted(map(sorted, cards))


def owner_without(missing, deck=CLASSIC, box="classic", first=0):
    cards = [card for card in deck if card not in missing]
    return Owner(box, cards[first:] + cards[:first])


def walk(owner):
    steps = list(islice(owner.steps(), 2000))
    assert steps[-1].ask == Ask.RESULT
    return steps


def owner_with_two_in_a_pile():
    first = next(c for c in CLASSIC if SHARED in c and c not in TRIANGLE)
    return owner_without(TRIANGLE, [first, *(card for card in CLASSIC if card != first)])


@pytest.mark.parametrize("per_card", SIZES)
def test_the_missing_cards_are_found_at_every_size(per_card):
    box, dice = Edition(per_card), Dice(per_card)
    for total in box.totals if per_card <= 10 else [box.whole - 3]:
        for _ in range(4 if per_card <= 8 else 1):
            deck = relabelled(box, dice)
            end = walk(Owner(per_card, deck[:total]))[-1]
            assert sets(end.found) == sets(deck[total:])
            assert end.progress == 1


@pytest.mark.parametrize("missing", [TRIANGLE, THROUGH_ONE_SYMBOL])
def test_one_lost_card_takes_under_80_taps_whichever_card_is_first(missing):
    shapes = set()
    for first in range(54):
        owner = owner_without(missing, first=first)
        end = walk(owner)[-1]
        assert sets(end.found) == sets(missing)
        assert len(owner.answers) + 1 < 80
        assert follow(owner.answers) == end
        shapes.add((owner.sortings, len(end.short)))
    assert shapes == {(1, 3), (1, 2) if missing is TRIANGLE else (2, 3)}


def test_the_cards_that_were_never_printed_are_checked_but_not_collected():
    deck = as_sold(BOXES["classic"], Dice(5))
    for first in range(0, 54, 3):
        steps = walk(owner_without(deck[:3], deck, first=first))
        assert sets(steps[-1].found) == sets(deck[:3])
        assert sets(steps[-1].never_printed) == sets(BOXES["classic"].never_printed)
        [pile] = {step.pile for step in steps if step.ask == Ask.COLLECT}
        assert pile in deck[2]


def test_a_wrong_guess_costs_one_tap():
    guesses = []
    for seed in range(20):
        deck = relabelled(BOXES["classic"], Dice(seed))
        steps = walk(Owner("classic", deck[3:]))
        guesses.append(sum(step.is_guess for step in steps))
        assert (sets(steps[-1].found), steps[-1].never_printed) == (sets(deck[:3]), ())
    assert set(guesses) == {0, 1}


@pytest.mark.parametrize("name", ["hall9.txt", "pg27.txt", "pg25_with_header.txt"])
def test_public_planes_also_one_from_no_field(public_data, name):
    deck = check_deck((public_data / "dobble" / name).read_bytes()).sound
    for seed in range(6):
        cards = Dice(seed).shuffled(deck)
        assert sets(walk(Owner(len(deck[0]), cards[4:]))[-1].found) == sets(cards[:4])


def other_answers(step, meant):
    counts = [(place, count) for place in range(8) for count in (5, 6, 7, 8)]
    totals = range(51, 57) if step.ask == Ask.TOTAL else [False, True]
    every = [*BOXES["classic"].symbols, "not in the box", *counts, *totals]
    return [answer for answer in every if takes(step, answer) and answer != meant]


@pytest.mark.parametrize("new_owner", [lambda: owner_without(TRIANGLE), owner_with_two_in_a_pile])
def test_no_slip_of_the_finger_leads_to_a_wrong_card(new_owner):
    dice, doubts = Dice(2), set()
    for slip in range(1, len(walk(new_owner()))):
        owner, step = new_owner(), PileStep()
        for tap in range(300):
            answer = owner.answer(step)
            step = after(step, dice.choice(other_answers(step, answer)) if tap == slip else answer)
            doubts.add(step.doubt)
            if step.ask == Ask.RESULT:
                break
        assert (step.ask, sets(step.found)) == (Ask.RESULT, sets(TRIANGLE))
    assert doubts >= {Recheck.SUM, Recheck.TAKEN_BACK, Recheck.TWICE, Recheck.NO_MATCH}


def until(owner, ask):
    return next(step for step in owner.steps() if step.ask == ask)


def go_on(owner, step):
    steps = [step]
    while steps[-1].ask != Ask.RESULT and len(steps) < 300:
        steps.append(after(steps[-1], owner.answer(steps[-1])))
    return steps


def test_a_card_on_the_wrong_pile_is_noticed_even_where_it_fills_a_short_one():
    for source, target in permutations(range(8), 2):
        owner = owner_without(TRIANGLE)
        step = until(owner, Ask.COUNT)
        owner.piles[step.piles[target]].append(owner.piles[step.piles[source]].pop())
        steps = go_on(owner, step)
        assert sets(steps[-1].found) == sets(TRIANGLE)
        assert any(step.piles[target] in each.suspects for each in steps)


def test_two_miscounts_that_add_up_are_noticed():
    owner = owner_without(TRIANGLE)
    right = until(owner, Ask.SPREAD)
    step = right.asking(Ask.COUNT)
    for pile, count in (right.short[0], 7), (right.full[0], 6):
        step = after(step, (right.piles.index(pile), count))
    steps = go_on(owner, after(step, True))
    assert sets(steps[-1].found) == sets(TRIANGLE)
    assert any(right.full[0] in each.suspects for each in steps)


def test_a_symbol_that_was_overlooked_twice_fails_the_check_with_the_second_pile():
    owner = owner_without(TRIANGLE)
    step = until(owner, Ask.VERIFY)
    meant = step.collected[0]
    [card] = (card for card in owner.piles[step.helper] if meant in card)
    for overlooked in {*card} - {meant, step.helper}:
        wrong = after(after(after(step, meant), overlooked), True)
        steps = go_on(owner, wrong)
        assert Recheck.NO_MATCH in [each.doubt for each in steps[:8]]
        assert sets(steps[-1].found) == sets(TRIANGLE)


def test_two_names_for_one_symbol_give_no_result():
    owner = owner_without(TRIANGLE)
    step = next(step for step in owner.steps() if step.found and step.ask == Ask.VERIFY)
    [shared] = {*step.found[0]} & {*step.collected}
    step = after(after(step, shared), "another name")
    assert (step.doubt, step.suspects) == (Recheck.CLASH, step.found[0])
    for answer in (True, *step.collected):
        step = after(step, answer)
    assert (step.doubt, step.found) == (Recheck.AGAIN, ())


def test_the_ends_without_a_card():
    assert walk(owner_without([]))[-1].found == ()
    assert [*owner_without(CLASSIC[:7]).steps()][-1].ask == Ask.TOO_FEW


@pytest.mark.parametrize(
    "answers",
    [
        [7],
        [True],
        [8.0],
        ["x"],
        [8, 58],
        [8, True],
        [8, 54, " "],
        [8, 54, "\ud800"],
        [8, 57, False],
    ],
)
def test_what_answers_nothing_is_refused(answers):
    with pytest.raises(ValueError, match="is no answer"):
        follow(answers)


def test_the_known_boxes_have_all_their_symbols():
    for box in BOXES.values():
        assert len(set(box.symbols)) == box.whole
    classic = BOXES["classic"]
    one, other = map(set, classic.never_printed)
    assert (len(one), len(other), one & other) == (8, 8, {"snowman"})
    assert one | other <= set(classic.symbols)
    assert is_deck(CLASSIC)
