"""What a player at a real board is told: faults, facts and the review."""

from dataclasses import replace

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import Limits, Row, Rules, Solver, diagnose, next_move, solve, take_census
from pycore.mastermind.analysis.review import review_job
from pycore.mastermind.deduction.facts import Fact, row_against, survey_job
from pycore.mastermind.history import read_code, read_history
from pycore.mastermind.opponents import evasive_feedback_job

CLASSIC = Rules()


def rows(text, rules=CLASSIC):
    return read_history(text, rules).value.rows


def game(rules, length, seed):
    dice = Dice(seed)
    secret = rules.random_code(dice)
    guesses = [rules.random_code(dice) for _ in range(length)]
    return [Row(guess, rules.score(secret, guess)) for guess in guesses]


def fitting(rules, history):
    return [c for c in rules.codes() if all(rules.score(c, g) == f for g, f in history)]


class TestFaultsOfOtherSolvers:
    def test_a_peg_counts_once(self):
        assert CLASSIC.score((0, 1, 2, 3), (0, 0, 1, 1)) == (1, 1)

    def test_three_blacks_and_a_white_are_impossible_in_themselves(self):
        found = finish(diagnose(CLASSIC, rows("0011:1,0 0234:3,1")))
        assert found.clash == [1]
        assert "Row 2: 3 black and 1 white is impossible in itself" in found.message

    def test_two_rows_contradict_each_other_and_either_can_be_edited(self):
        found = finish(diagnose(CLASSIC, rows("0011:0,0 0000:1,0")))
        assert found.clash == [0, 1]
        assert {row: set(others) for row, others in found.suspects.items()} == {
            0: {(0, 1), (1, 0), (0, 2), (1, 1), (2, 0), (1, 2), (2, 1), (3, 0), (0, 3)},
            1: {(0, 0)},
        }
        assert "Rows 1 and 2 contradict each other" in found.message
        assert not found.other_rule

    def test_the_other_rule_for_whites_is_recognised_and_played(self):
        history = rows("0011:1,3")
        found = finish(diagnose(CLASSIC, history))
        assert found.other_rule
        assert "generous rule" in found.message
        generous = replace(CLASSIC, generous=True)
        assert (0, 1, 2, 3) in finish(take_census(generous, history)).codes
        assert finish(solve(generous, (0, 1, 2, 3)))[-1].guess == (0, 1, 2, 3)

    def test_a_ruled_out_colour_is_played_with_a_reason_unless_switched_off(self):
        history = rows("0012:0,0 3334:0,2")
        move = finish(next_move(CLASSIC, history))
        assert (move.guess, move.possible, move.proven) == ((0, 4, 5, 5), False, True)
        assert "ruled out as a filler" in move.reason
        strict = finish(next_move(CLASSIC, history, possible_only=True))
        assert (strict.possible, strict.reason) == (True, "")
        assert strict.expected > move.expected

    def test_a_repeat_is_refused_with_the_reason_when_repeats_are_off(self):
        with pytest.raises(InputError, match="Pegs 1 and 2 have the same colour, but repeats are"):
            read_code("0012", Rules(repeats=False))

    def test_tiny_boards_score_right_and_need_enough_colours_without_repeats(self):
        assert Rules(2, 2).score((0, 1), (1, 0)) == (0, 2)
        assert Rules(1, 2).score((0,), (1,)) == (0, 0)
        assert Rules(5, 2).score((0, 0, 0, 1, 1), (0, 1, 1, 1, 0)) == (2, 2)
        with pytest.raises(InputError, match="5 pegs need 5 colours"):
            Rules(5, 2, repeats=False)


def test_a_diagnosis_matches_trying_every_correction():
    rules, contradictions = Rules(3, 4), 0
    for seed in range(60):
        history, dice = game(rules, 4, seed), Dice(seed)
        for row in dice.sample(range(4), 1 + seed % 2):
            history[row] = Row(history[row].guess, dice.choice(rules.feedbacks()))
        found = finish(diagnose(rules, history))
        assert (found is None) == bool(fitting(rules, history))
        if found:
            contradictions += 1
            for row, (guess, _) in enumerate(history):
                others = fitting(rules, history[:row] + history[row + 1 :])
                assert set(found.suspects.get(row, [])) == {rules.score(c, guess) for c in others}
            assert not fitting(rules, [history[row] for row in found.clash])
            for spare in found.clash:
                assert fitting(rules, [history[row] for row in found.clash if row != spare])
            assert ("at least two are wrong" in found.message) == (not found.suspects)
    assert contradictions > 30


def test_a_slip_is_traced_on_a_large_board():
    rules = Rules(12, 12)
    history = game(rules, 16, seed=4)
    guess, (black, white) = history[5]
    history[5] = Row(guess, (black + 1, white - 1))
    found = finish(diagnose(rules, history))
    assert (black, white) in found.suspects[5]


def test_running_out_of_budget_is_called_undecided():
    rules = Rules(8, 12)
    history = game(rules, 5, seed=1)
    solver = Solver(rules, limits=Limits(census_steps=10))
    found, move = solver.diagnose(history), solver.next_move(history)
    assert (found.decided, found.clash, move.undecided, move.remaining) == (False, [], True, None)
    assert "Undecided" in found.message
    assert "Undecided" in move.reason


def test_the_first_row_that_rules_a_guess_out_is_named():
    history = rows("0011:1,0 1233:0,2")
    assert row_against(CLASSIC, history, (0, 4, 4, 4)) == 1
    allowed = [code for code in CLASSIC.codes() if row_against(CLASSIC, history, code) is None]
    assert allowed == finish(take_census(CLASSIC, history)).codes


@pytest.mark.parametrize(
    "rules", [Rules(4, 3), Rules(3, 4, generous=True), Rules(4, 5, repeats=False)], ids=str
)
def test_a_guess_with_holes_is_ruled_out_if_no_filling_fits_a_row(rules):
    for seed in range(150):
        history, dice = game(rules, 1, seed), Dice(f"holes {seed}")
        guess = [None if dice.below(2) else peg for peg in rules.random_code(dice)]
        fillings = [
            code
            for code in fitting(rules, history)
            if all(peg in (None, colour) for peg, colour in zip(guess, code, strict=True))
        ]
        assert row_against(rules, history, guess) == (None if fillings else 0)


def holds(fact, code):
    count = code.count(fact.colour)
    if fact.place is not None:
        return (code[fact.place] == fact.colour) == (fact.kind == "at")
    pegs = fact.pegs or 0
    return {"at-least": count >= pegs, "at-most": count <= pegs}.get(fact.kind, count == pegs)


@pytest.mark.parametrize("sampled", [False, True])
def test_the_grid_and_the_facts_are_certain(sampled):
    limits = Limits(max_listed=0, sample_size=3) if sampled else Limits()
    rules, kinds = Rules(4, 4), set()
    for seed in range(40):
        history = game(rules, 1 + seed % 3, seed)
        codes, known = fitting(rules, history), finish(survey_job(rules, history, limits))
        for place, shares in enumerate(known.grid):
            for colour, share in enumerate(shares):
                true = sum(code[place] == colour for code in codes) / len(codes)
                assert share is None or bool(share) == bool(true) if sampled else share == true
        assert all(holds(fact, code) for fact in known.facts for code in codes)
        kinds |= {fact.kind for fact in known.facts}
    assert len(kinds) == 6


def test_a_fact_that_takes_thought_comes_before_a_plain_one():
    known = finish(survey_job(CLASSIC, rows("0000:0,0 0011:0,1 1122:1,0")))
    assert known.facts.index(Fact("absent", 2)) < known.facts.index(Fact("absent", 0))
    assert known.facts[0] == Fact("exactly", 1, pegs=1)


@pytest.mark.parametrize("rules", [CLASSIC, Rules(6, 9, None)], ids=str)
def test_skill_and_luck_add_up_to_the_length_of_the_game(rules):
    history = finish(solve(rules, rules.random_code(Dice(5)), "careless", seed=2))
    moves = finish(review_job(rules, history))
    explained = moves[0].best_expected + sum(move.loss - move.luck for move in moves)
    assert explained == pytest.approx(len(history))
    assert all(move.loss >= 0 for move in moves)
    assert (moves[0].before, moves[-1].after) == (rules.size, 1)
    assert all(move.proven for move in moves) == (rules == CLASSIC)


def test_a_lucky_bad_move_is_still_a_bad_move():
    [move] = finish(review_job(CLASSIC, rows("3333:4,0")))
    assert (move.before, move.after, move.proven) == (1296, 1, True)
    assert (move.expected, move.best_expected) == pytest.approx((6318 / 1296, 5625 / 1296))
    assert move.luck == pytest.approx(6318 / 1296 - 1)


def test_perfect_play_loses_nothing_and_its_luck_evens_out():
    rules = Rules(3, 3)
    moves = [m for s in rules.codes() for m in finish(review_job(rules, finish(solve(rules, s))))]
    assert {(move.loss, move.best == move.row.guess) for move in moves} == {(0, True)}
    assert sum(move.luck for move in moves) == pytest.approx(0, abs=1e-9)


def test_the_review_of_a_long_game_pauses_at_every_row():
    pauses = []
    finish(review_job(CLASSIC, rows("0012:0,0 3344:0,4" + " 0000:0,0" * 40)), pauses.append)
    assert len(pauses) >= 2 * 42
    assert pauses[-1] == 1


def test_a_repeated_guess_loses_exactly_one():
    assert finish(review_job(CLASSIC, rows("0012:2,1 0012:2,1")))[1].loss == pytest.approx(1)


@pytest.mark.parametrize(("rules", "at_least"), [(CLASSIC, 5), (Rules(6, 9), 7)], ids=str)
def test_the_adversary_never_lies_and_yields_only_to_the_last_code(rules, at_least):
    history = []
    while not history or history[-1].feedback != rules.win:
        move = finish(next_move(rules, history))
        history.append(Row(move.guess, finish(evasive_feedback_job(rules, history, move.guess))))
    assert move.remaining == 1
    assert len(history) >= at_least
    assert all(rules.score(move.guess, guess) == feedback for guess, feedback in history)
