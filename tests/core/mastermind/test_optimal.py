"""The exact search, against plain exhaustive search and published totals."""

import json
import math
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from pycore import InputError
from pycore.budget import Budget
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import Limits, Row, Rules, Solver, evaluate, next_move, optimise, take_census
from pycore.mastermind.codes.symmetry import Symmetry
from pycore.mastermind.exact.search import ExactSearch
from pycore.mastermind.history import read_code, read_history
from pycore.mastermind.opponents import evasive_feedback_job
from pycore.mastermind.strategies import book

TINY_BOARDS = [
    Rules(1, 2),
    Rules(1, 6),
    Rules(2, 2),
    Rules(2, 5),
    Rules(3, 3),
    Rules(5, 2),
    Rules(3, 3, generous=True),
    Rules(3, 4, repeats=False),
    Rules(4, 4, repeats=False),
]


class Exhaustive:
    """Tries every guess in every position, with no bounds and no symmetry."""

    def __init__(self, rules, possible_only=False):
        self.rules, self.possible_only = rules, possible_only
        self.score, self.total = cache(rules.score), cache(self._total)

    def parts(self, codes, guess):
        parts = defaultdict(tuple)
        for code in codes:
            if code != guess:
                parts[self.score(code, guess)] += (code,)
        return parts

    def total_after(self, codes, guess, tries=math.inf):
        parts = self.parts(codes, guess).values()
        if codes in parts:
            return math.inf
        return len(codes) + sum(self.total(part, tries - 1) for part in parts)

    def depth(self, codes):
        return next(tries for tries in range(1, 99) if self.total(codes, tries) < math.inf)

    def _total(self, codes, tries=math.inf):
        if tries == 0:
            return math.inf
        guesses = codes if self.possible_only or len(codes) == 1 else self.rules.codes()
        return min(self.total_after(codes, guess, tries) for guess in guesses)


def position(rules, rows, seed):
    dice = Dice(seed)
    secret = rules.random_code(dice)
    guesses = [rules.random_code(dice) for _ in range(rows)]
    history = [Row(guess, rules.score(secret, guess)) for guess in guesses]
    return history, tuple(finish(take_census(rules, history)).codes)


@pytest.mark.parametrize("possible_only", [False, True])
@pytest.mark.parametrize("rules", TINY_BOARDS, ids=str)
def test_totals_match_exhaustive_search_for_every_limit_on_tries(rules, possible_only):
    plain, codes = Exhaustive(rules, possible_only), tuple(rules.codes())
    for tries in (None, 2, 3, 4, 5):
        limited = replace(rules, tries=tries)
        total = plain.total(codes, tries or math.inf)
        if total == math.inf:
            with pytest.raises(InputError, match="No strategy"):
                finish(optimise(limited, possible_only=possible_only))
            played = finish(evaluate(limited, possible_only=possible_only))
            assert not played.proven
            assert played.past_limit == sum(n for k, n in played.histogram.items() if k > tries) > 0
        else:
            assert finish(optimise(limited, possible_only=possible_only)).total == total
            played = finish(evaluate(limited, possible_only=possible_only))
            assert (played.total, played.proven) == (total, True)
            assert played.worst <= (tries or math.inf)
            assert played.past_limit == 0


@pytest.mark.parametrize("possible_only", [False, True])
@pytest.mark.parametrize("rules", [*TINY_BOARDS, Rules(3, 4)], ids=str)
def test_a_move_is_proven_exactly_when_it_is_the_best_that_wins_in_time(rules, possible_only):
    plain = Exhaustive(rules, possible_only)
    for seed, left in product(range(6), (1, 2, 3, 4)):
        history, codes = position(rules, 1 + seed % 2, seed)
        limited = replace(rules, tries=len(history) + left)
        # Of two codes either is best, even on the last try.
        tries = max(left, 2) if len(codes) == 2 else left
        best = plain.total(codes, tries)
        for strategy in ("optimal", "knuth", "careless"):
            move = finish(next_move(limited, history, strategy, possible_only=possible_only))
            if move.proven:
                assert plain.total_after(codes, move.guess, tries) == best < math.inf
                assert move.expected in (None, pytest.approx(best / len(codes)))
            else:
                assert strategy != "optimal" or best == math.inf


@pytest.mark.parametrize(("tries", "proven"), [(3, False), (4, False), (5, True)])
def test_the_book_proves_only_plans_that_end_in_time(tries, proven):
    assert finish(next_move(Rules(tries=tries))).proven == proven


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(4, 3), Rules(3, 5, repeats=False)], ids=str)
def test_play_is_optimal_whatever_was_guessed_before(rules):
    plain = Exhaustive(rules)
    for seed in range(25):
        history, codes = position(rules, 1 + seed % 2, seed)
        move = finish(next_move(rules, history))
        assert (move.proven, move.remaining) == (True, len(codes))
        assert plain.total_after(codes, move.guess) == plain.total(codes)
        assert move.expected == pytest.approx(plain.total(codes) / len(codes))


@pytest.mark.parametrize("rules", [Rules(2, 6), Rules(3, 4), Rules(3, 5, repeats=False)], ids=str)
def test_the_adversary_puts_off_the_win_as_long_as_any_answer_could(rules):
    plain = Exhaustive(rules)
    for seed in range(25):
        history, codes = position(rules, 1, seed)
        guess = rules.random_code(Dice(f"guess {seed}"))
        if parts := plain.parts(codes, guess):
            kept = parts[finish(evasive_feedback_job(rules, history, guess))]
            hardest = max((plain.depth(part), len(part)) for part in parts.values())
            assert (plain.depth(kept), len(kept)) == hardest


@pytest.mark.parametrize(
    ("pegs", "colours", "total"),
    [(3, 4, 206), (3, 6, 854), (4, 3, 246), (4, 4, 905), (4, 5, 2463), (5, 3, 816), (6, 3, 2649)],
)
def test_known_optimal_totals(pegs, colours, total):
    assert finish(optimise(Rules(pegs, colours))).total == total


@pytest.mark.parametrize(
    ("tries", "possible_only", "total", "worst"),
    [(10, False, 5625, 6), (5, False, 5626, 5), (10, True, 5660, 6)],
)
def test_the_default_plays_koyama_and_lais_totals(tries, possible_only, total, worst):
    result = finish(evaluate(Rules(tries=tries), possible_only=possible_only))
    assert (result.total, result.worst, result.proven) == (total, worst, True)


def test_the_classic_chapter_of_the_book_is_what_the_search_writes():
    shipped = json.loads(book.FILE.read_bytes())["chapters"]["4x6"]
    assert shipped == json.loads(json.dumps(finish(book._chapter(Rules(), possible_only=False))))


@pytest.mark.parametrize(
    ("generous", "possible_only"), [(False, True), (True, False), (True, True)]
)
def test_the_other_chapters_have_the_totals_that_the_search_finds(generous, possible_only):
    rules = Rules(generous=generous)
    chapter = json.loads(book.FILE.read_bytes())["chapters"][book._title(rules, possible_only)]
    for name, [(guess, total, worst), *_] in chapter.items():
        rows = read_history(name, rules).value.rows
        search = ExactSearch(
            rules, finish(take_census(rules, rows)).codes, Budget(), possible_only=possible_only
        )
        plan = finish(search.plan_job(Symmetry.of(rules, [row.guess for row in rows]), math.inf))
        assert plan == (read_code(guess, rules)[0], total, worst)


@pytest.mark.parametrize(
    ("opening", "total"),
    [((4,) * 4, 6318), ((2, 5, 2, 2), 5791), ((3, 1, 1, 3), 5702), ((5, 0, 3, 1), 5673)],
)
def test_the_book_answers_any_opening_perfectly(opening, total):
    rules = Rules()
    parts = Exhaustive(rules).parts(rules.codes(), opening)

    def played(history, codes):
        guess = finish(next_move(rules, history)).guess
        parts = Exhaustive(rules).parts(codes, guess).items()
        return len(codes) + sum(played([*history, (guess, f)], part) for f, part in parts)

    assert 1296 + sum(played([(opening, f)], part) for f, part in parts.items()) == total


@pytest.mark.parametrize("steps", [0, 5_000, 20_000])
def test_a_move_that_runs_out_of_budget_is_a_good_estimate(steps):
    rules, history = Rules(4, 7), [((0, 0, 1, 2), (1, 1))]
    move = Solver(rules, limits=Limits(move_steps=steps)).next_move(history)
    assert not move.proven
    parts = Exhaustive(rules).parts(finish(take_census(rules, history)).codes, move.guess)
    assert max(map(len, parts.values())) < move.remaining / 4


def test_the_last_try_is_a_possible_code():
    history = [((0, 0, 1, 2), (3, 0))]
    assert not finish(next_move(Rules(colours=10), history)).possible
    assert finish(next_move(Rules(colours=10, tries=2), history)).possible
