"""The constraint search, compared with the list of all codes."""

from collections import Counter
from functools import reduce
from operator import and_
from statistics import mean

import pytest

from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import Feedback, Limits, Row, Rules, take_census
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.deduction.census import count_job
from pycore.mastermind.deduction.countup import count_up_job

BOARDS = [
    Rules(4, 6),
    Rules(5, 4, generous=True),
    Rules(4, 7, repeats=False),
    Rules(1, 5),
    Rules(10, 2),
    Rules(9, 3),
    Rules(12, 2),
]


def game(rules, rows, seed):
    dice = Dice(seed)
    secret = rules.random_code(dice)
    guesses = [rules.random_code(dice) for _ in range(rows)]
    return secret, [Row(guess, rules.score(secret, guess)) for guess in guesses]


def listed(rules, history):
    board = all_codes(rules)
    parts = [board.split(guess).get(feedback, 0) for guess, feedback in history]
    return board.listed(reduce(and_, parts, board.everything))


def searched(rules, history, steps=10**9, seed=0, **limits):
    never_listing = Limits(max_listed=0, census_steps=steps, **limits)
    return finish(count_job(rules, history, Dice(seed), never_listing))


@pytest.mark.parametrize("rules", BOARDS, ids=str)
@pytest.mark.parametrize("blacks_first", [False, True])
def test_the_search_finds_exactly_the_fitting_codes(rules, blacks_first):
    limits = {"max_blocks": 0} if blacks_first else {}
    for seed in range(20):
        _, history = game(rules, 1 + blacks_first + seed % 4, seed)
        if seed % 3 == 0:
            history[0] = Row(history[0].guess, Dice(seed).choice(rules.feedbacks()))
        found = searched(rules, history, sample_size=0 if blacks_first else 10**6, **limits)
        assert found.complete
        assert found.codes == listed(rules, history)
        first = searched(rules, history, sample_size=1, steps=50_000, **limits).codes
        assert bool(first) == bool(found.codes)
        assert set(first) <= set(found.codes)


@pytest.mark.parametrize("max_blocks", [0, 10**6], ids=["estimated", "counted"])
def test_samples_are_even_and_estimates_close(max_blocks):
    rules = Rules(10, 3)
    _, history = game(rules, 1, seed=2)
    truth = listed(rules, history)
    samples = [
        searched(rules, history, sample_size=50, seed=seed, max_blocks=max_blocks)
        for seed in range(30)
    ]
    assert {sample.exact for sample in samples} == {bool(max_blocks)}
    assert mean(sample.count for sample in samples) == pytest.approx(len(truth), rel=0.1)
    drawn = [code for sample in samples for code in sample.codes]
    assert set(drawn) <= set(truth)
    for place in (0, 8):
        seen, true = (Counter(code[place] for code in codes) for codes in (drawn, truth))
        for colour in true:
            assert seen[colour] / len(drawn) == pytest.approx(true[colour] / len(truth), abs=0.05)


@pytest.mark.parametrize("rules", [Rules(8, 12), Rules(12, 12), Rules(10, 14, repeats=False)])
def test_the_secret_is_found_among_billions(rules):
    secret, history = game(rules, rules.pegs + 6, seed=1)
    found = finish(take_census(rules, history))
    assert found.complete
    assert secret in found.codes
    assert all(rules.score(code, guess) == f for code in found.codes for guess, f in history)


def test_one_guess_with_two_answers_is_a_contradiction_on_any_board():
    guess = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
    found = finish(take_census(Rules(12, 12), [(guess, Feedback(2, 3)), (guess, Feedback(3, 2))]))
    assert (found.count, found.exact) == (0, True)


def test_a_search_out_of_budget_is_undecided():
    _, history = game(Rules(12, 12), 12, seed=1)
    assert searched(Rules(12, 12), history, steps=100).undecided


@pytest.mark.parametrize("rules", BOARDS, ids=str)
@pytest.mark.parametrize("small", [0, 10**6])
def test_counting_up_stops_at_the_first_fitting_code_and_wraps_round(rules, small):
    for seed in range(20):
        _, history = game(rules, seed % 4, seed)
        start, codes = rules.random_code(Dice(-seed - 100)), listed(rules, history)
        expected = next((code for code in codes if code >= start), codes[0])
        assert finish(count_up_job(rules, history, start, Limits(max_listed=small))) == expected
