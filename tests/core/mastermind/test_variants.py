"""Feedback by place and the kinds of Bulls and Cows, against brute force that shares no code."""

import math
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import (
    STRATEGIES,
    Limits,
    Row,
    Rules,
    Solver,
    cheat_sheet,
    read_history,
    tree_as_json,
)
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.deduction.census import search_for
from pycore.mastermind.deduction.facts import row_against, survey_job
from pycore.mastermind.opponents import evasive_feedback_job

BY_PLACE = Rules(by_place=True)
BOARDS = [
    Rules(1, 3, None, by_place=True),
    Rules(2, 5, None, by_place=True),
    Rules(3, 4, None, by_place=True),
    Rules(4, 3, None, by_place=True),
    Rules(3, 3, None, by_place=True, generous=True),
    Rules(3, 5, None, by_place=True, repeats=False),
    Rules(3, 4, None, by_place=True, leading_zero=False),
    Rules(3, 5, None, by_place=True, repeats=False, leading_zero=False),
    Rules(2, 5, None, leading_zero=False),
    Rules(3, 3, None, leading_zero=False),
    Rules(2, 6, None, repeats=False, leading_zero=False),
    Rules(3, 4, None, repeats=False, leading_zero=False),
]
boards = pytest.mark.parametrize("rules", BOARDS, ids=str)


@cache
def every_code(rules):
    return tuple(
        code
        for code in product(range(rules.colours), repeat=rules.pegs)
        if (rules.repeats or len(set(code)) == len(code)) and (rules.leading_zero or code[0])
    )


@cache
def wordle(secret, guess, generous):
    signs = ["b" if s == g else "." for s, g in zip(secret, guess, strict=True)]
    left = Counter(peg for peg, sign in zip(secret, signs, strict=True) if sign != "b")
    for place, peg in enumerate(guess):
        if signs[place] != "b" and (peg in secret if generous else left[peg] > 0):
            signs[place] = "w"
            left[peg] -= 1
    return "".join(signs)


def score(rules, secret, guess):
    signs = wordle(secret, guess, rules.generous)
    return signs if rules.by_place else (signs.count("b"), signs.count("w"))


def fitting(rules, history):
    return [c for c in every_code(rules) if all(score(rules, c, g) == f for g, f in history)]


def total_after(rules, codes, guess, tries=math.inf):
    parts = defaultdict(tuple)
    for code in codes:
        if code != guess:
            parts[score(rules, code, guess)] += (code,)
    if codes in parts.values():
        return math.inf
    return len(codes) + sum(least_total(rules, part, tries - 1) for part in parts.values())


@cache
def least_total(rules, codes, tries=math.inf):
    if tries == 0 or len(codes) == 1:
        return 1 if tries else math.inf
    least = math.inf
    for guess in (*codes, *every_code(rules)):
        least = min(least, total_after(rules, codes, guess, tries))
        if least == 2 * len(codes) - 1:  # One code wins at once, and no other can.
            break
    return least


def game(rules, rows, seed):
    dice = Dice(seed)
    secret, *guesses = (rules.random_code(dice) for _ in range(rows + 1))
    return secret, [Row(guess, rules.score(secret, guess)) for guess in guesses]


@boards
def test_codes_and_every_way_of_scoring(rules):
    board = all_codes(rules)
    assert (tuple(board.codes), rules.size) == (every_code(rules), len(every_code(rules)))
    assert rules.variety == len(rules.feedbacks())
    answers = [board.answers(secret) for secret in board.codes]
    for g, guess in enumerate(board.codes):
        parts = board.split(guess)
        for s, secret in enumerate(board.codes):
            feedback = score(rules, secret, guess)
            assert rules.score_unchecked(secret, guess) == feedback
            assert parts[feedback] >> s & 1
            assert answers[s][feedback] >> g & 1
        assert sum(map(int.bit_count, parts.values())) == rules.size
        assert sum(map(int.bit_count, answers[g].values())) == rules.size
        assert all(board.giving(guess, f) == part for f, part in parts.items())
        assert board.losing_parts(guess) == [p for f, p in parts.items() if f != rules.win]


@boards
def test_optimal_totals_and_moves(rules):
    least = least_total(rules, every_code(rules))
    played = Solver(rules).evaluate()
    assert (Solver(rules).optimise().total, played.total, played.proven) == (least, least, True)
    for seed in range(8):
        _, history = game(rules, 1, seed)
        codes, move = tuple(fitting(rules, history)), Solver(rules).next_move(history)
        assert total_after(rules, codes, move.guess) == least_total(rules, codes)


@pytest.mark.parametrize("tries", [3, 4])
def test_a_limit_on_the_tries(tries):
    rules = Rules(2, 6, None, by_place=True, leading_zero=False)
    least, solver = (
        least_total(rules, every_code(rules), tries),
        Solver(replace(rules, tries=tries)),
    )
    if least == math.inf:
        with pytest.raises(InputError, match="No strategy"):
            solver.optimise()
    else:
        assert solver.optimise().total == least


@boards
def test_the_search_of_large_boards_finds_what_the_list_has(rules):
    limits = Limits(max_listed=0)
    for seed in range(15):
        _, history = game(rules, 1 + seed % 3, seed)
        if seed % 2:
            history[0] = Row(history[0].guess, Dice(seed).choice(rules.feedbacks()))
        codes = fitting(rules, history)
        census = Solver(rules, limits=limits).census(history)
        assert (census.count, census.exact, census.codes) == (len(codes), True, codes)
        start = rules.random_code(Dice(f"start {seed}"))
        first = min(codes, key=lambda code: (code < start, code), default=None)
        assert finish(search_for(rules).count_up_job(rules, history, start, limits)) == first
        begun = [None, *start[1:]] if seed % 3 else [start[0], *[None] * (rules.pegs - 1)]
        can = any(
            all(peg in (None, its) for peg, its in zip(begun, code, strict=True))
            for code in fitting(rules, history[:1])
        )
        assert (row_against(rules, history[:1], begun) is None) == can


@boards
def test_what_a_sample_calls_certain_is_so(rules):
    for seed in range(10):
        _, history = game(rules, 1, seed)
        known = finish(survey_job(rules, history, Limits(max_listed=0, sample_size=2)))
        for code in fitting(rules, history):
            assert all(known.grid[place][peg] != 0 for place, peg in enumerate(code))
            for kind, colour, _, pegs in known.facts:
                assert kind not in ("at-least", "exactly") or code.count(colour) >= pegs
                assert kind not in ("at-most", "exactly") or code.count(colour) <= pegs


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("rule", [{"by_place": True}, {"leading_zero": False}], ids=str)
def test_every_strategy_wins_with_guesses_that_are_codes(strategy, rule):
    rules = Rules(3, 5, None, **rule)
    for secret in every_code(rules)[::40]:
        rows = Solver(rules, strategy).solve(secret)
        assert rows[-1].guess == secret
        assert {row.guess for row in rows} <= set(every_code(rules))


def test_the_book_of_the_usual_pins_is_not_used():
    history = [((0, 0, 1, 2), "w.b.")]
    codes, move = tuple(fitting(BY_PLACE, history)), Solver(BY_PLACE).next_move(history)
    assert (move.remaining, move.proven) == (len(codes), True)
    assert len(Counter(score(BY_PLACE, code, move.guess) for code in codes)) > 8
    assert Solver(Rules(leading_zero=False)).next_move([((1, 1, 2, 2), (0, 0))]).remaining == 192


def test_the_largest_board_is_counted_exactly_and_a_slip_is_repaired():
    rules = Rules(12, 20, by_place=True)
    solver, guess = Solver(rules), tuple(range(12))
    assert solver.census([(guess, "b" * 2 + "." * 10)]).count == 10**10
    repairs = solver.diagnose([((0,) * 12, ".w" + "." * 10)]).suspects[0]
    assert repairs[0].distance(".w" + "." * 10) == 1


def test_the_adversary_and_the_review_work_by_place():
    rules = Rules(3, 4, None, by_place=True)
    secret, history = game(rules, 1, seed=3)
    assert fitting(rules, [(secret, finish(evasive_feedback_job(rules, [], secret)))])
    reviews = Solver(rules).review([*history, (secret, "bbb")])
    assert reviews[0].expected * 64 == pytest.approx(
        total_after(rules, every_code(rules), history[0].guess)
    )
    assert reviews[0].best_expected + sum(r.loss - r.luck for r in reviews) == pytest.approx(2)


def test_a_tree_by_place_has_version_2_and_breaks_every_code():
    rules = Rules(3, 3, by_place=True)
    tree = Solver(rules).tree()
    exported = tree_as_json(rules, tree)
    assert (exported["version"], Rules(**exported["rules"])) == (2, rules)
    for secret in every_code(rules):
        node = exported["tree"]
        while tuple(node["guess"]) != secret:
            node = node["next"][score(rules, secret, tuple(node["guess"]))]
    assert "●○– → " in cheat_sheet(rules, tree)


@pytest.mark.parametrize(
    "text",
    [
        "0012:.... 3345:w.b.",
        "0012 ---- 3345 W-B-",
        "1. 0012 -> ....\n2. 3345 -> w.b.",
        "0012 - ....\n3345-w.b.",
        "0 0 1 2  . . . .\n3 3 4 5  w . b .",
        "0012 ⬛⬛⬛⬛\n3345 🟨⬛🟩⬛",
        "0012 xxxx\n3345 yxgx",
        "Tipp;Antwort\n0012;····\n3345;○·●·",
        "Guess: 0012\nFeedback: ....\nGuess: 3345\nFeedback: w.b.",
        '[[[0, 0, 1, 2], "...."], [[3, 3, 4, 5], "w.b."]]',
        '[{"code": [0, 0, 1, 2], "black": 0, "white": 0, "feedback": "...."},'
        ' {"code": [3, 3, 4, 5], "black": 1, "white": 1, "feedback": "w.b."}]',
    ],
)
def test_marks_are_read_as_people_write_them(text):
    assert read_history(text, BY_PLACE).value.rows == [
        ((0, 0, 1, 2), "...."),
        ((3, 3, 4, 5), "w.b."),
    ]


@pytest.mark.parametrize(
    ("rules", "feedback", "cause"),
    [
        (BY_PLACE, (1, 1), "one sign for each peg"),
        (BY_PLACE, "w.b", "one sign for each peg"),
        (BY_PLACE, ".w..", "whites go from left to right"),
        (BY_PLACE, "bbbw", "no other place to go"),
        (BY_PLACE, "wwwb", "impossible in itself"),
        (Rules(), "w.b.", "that rule is off"),
    ],
)
def test_wrong_feedback_names_its_cause(rules, feedback, cause):
    with pytest.raises(InputError, match=f"Row 1.*{cause}"):
        Solver(rules).next_move([((0, 0, 1, 2), feedback)])
