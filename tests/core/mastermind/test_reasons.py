"""Why a move was poor."""

from collections import Counter

import pytest

from pycore.dice import Dice
from pycore.mastermind import Row, Rules, Solver

NAMES = ["red", "yellow", "green", "blue", "purple", "orange"]


def reviewed(secret, *guesses, rules=None):
    rules = rules or Rules()
    secret, *guesses = (tuple(map(int, code)) for code in (secret, *guesses))
    return Solver(rules).review([Row(guess, rules.score(secret, guess)) for guess in guesses])


def test_a_poor_move_is_told_what_it_overlooked_or_how_much_it_leaves():
    first, second, third = reviewed("2345", "0000", "0011", "0011")
    assert first.weakness.sentences(NAMES) == (
        "This guess could leave 625 codes, the best one at most 276."
    )
    assert second.weakness.sentences(NAMES).startswith("Row 1 had ruled out red. This guess could")
    assert third.weakness.sentences(NAMES).startswith("Row 2 had tried this already.")


def test_a_last_code_that_was_missed_is_named_as_such():
    *_, last = reviewed("01", "10", "22", rules=Rules(2, 3))
    assert last.weakness.sentences(NAMES).endswith("Only one code was left.")


def test_a_good_probe_is_not_scolded():
    rules, rows = Rules(), [((0, 0, 1, 2), (3, 0))]
    probe = Solver(rules).next_move(rows)
    assert not probe.possible
    rows.append((probe.guess, rules.score((0, 0, 1, 3), probe.guess)))
    assert Solver(rules).review(rows)[1].weakness is None


def test_figures_from_a_sample_are_marked():
    [move] = reviewed("123456", "000000", rules=Rules(6, 7))
    assert "≈" in move.weakness.sentences()
    assert move.weakness.played.most == pytest.approx(6**6, rel=0.15)


@pytest.mark.parametrize("switches", [{}, {"by_place": True}, {"repeats": False}], ids=str)
def test_reasons_are_true_of_the_codes_that_remained(switches):
    rules, dice, kinds = Rules(3, 4, **switches), Dice(1), Counter()
    for _ in range(15):
        secret, *guesses = (rules.random_code(dice) for _ in range(4))
        rows = [Row(guess, rules.score(secret, guess)) for guess in guesses]
        for line, move in enumerate(Solver(rules).review(rows)):
            assert bool(move.weakness) == (move.grade in ("inaccurate", "mistake"))
            if not (weakness := move.weakness):
                continue
            left = [c for c in rules.codes() if all(rules.score(c, g) == f for g, f in rows[:line])]
            for guess, told in ((move.row.guess, weakness.played), (move.best, weakness.best)):
                parts = Counter(rules.score(code, guess) for code in left if code != guess).values()
                mean = sum(size**2 for size in parts) / len(left)
                assert told == (max(parts, default=0), pytest.approx(mean))
            kind, _, fact = weakness.objection or (None, (), None)
            kinds[kind] += 1
            if kind in ("repeats", "against", "misfits"):
                assert move.row.guess not in left
            if kind == "misfits":
                assert move.best in left
            if fact and fact.kind == "absent":
                assert not any(fact.colour in code for code in (*left, move.best))
                assert fact.colour in move.row.guess
            if kind == "known":
                assert all(code[fact.place] == fact.colour for code in (*left, move.row.guess))
                assert move.best[fact.place] != fact.colour
    assert kinds["against"] > 3
