"""Puzzles against a plain search through all codes."""

from datetime import date
from itertools import combinations

import pytest

from pycore.dice import Dice
from pycore.errors import InputError
from pycore.mastermind import Row, Rules
from pycore.mastermind.puzzles import (
    LEVELS,
    daily_puzzle,
    explain,
    make_puzzles,
    objections,
    worksheet,
)

NAMES = ["red", "yellow", "green", "blue", "purple", "orange"]
BOXES = [
    Rules(),
    Rules(3, 5, blank=True),
    Rules(5, 3),
    Rules(4, 6, repeats=False),
    Rules(3, 10, repeats=False, leading_zero=False),
    Rules(4, 4, generous=True),
    Rules(4, 5, by_place=True),
    Rules(4, 5, by_place=True, generous=True),
]


def holds(fact, code):
    kind, colour, place, pegs = fact
    if place is not None:
        return (code[place] == colour) == (kind == "at")
    return code.count(colour) >= pegs if kind == "at-least" else code.count(colour) <= (pegs or 0)


def fitting_each_row(rules, rows):
    return [{c for c in rules.codes() if rules.score_unchecked(c, g) == pins} for g, pins in rows]


def rows_for(secret, *guesses, rules=Rules()):  # noqa: B008
    codes = [tuple(map(int, code)) for code in (secret, *guesses)]
    return [Row(guess, rules.score(codes[0], guess)) for guess in codes[1:]]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", BOXES, ids=range(len(BOXES)))
def test_one_code_is_left_no_row_is_spare_and_every_step_follows(rules, level):
    for puzzle in make_puzzles(rules, level, seed=1, count=2):
        fits, left = fitting_each_row(rules, puzzle.rows), set(rules.codes())
        assert (puzzle.level, left.intersection(*fits)) == (level, {puzzle.solution})
        assert all(len(left.intersection(*f)) > 1 for f in combinations(fits, len(fits) - 1))
        for step in puzzle.steps:
            possible = left.intersection(*(fits[line] for line in step.rows))
            left = {code for code in left if all(holds(fact, code) for fact in step.facts)}
            assert possible <= left
            assert step.codes_left == len(left)
            words = explain(puzzle, step).lower()
            assert all(str(line + 1) in words for line in step.rows)
        assert left == {puzzle.solution}


@pytest.mark.parametrize("level", LEVELS)
def test_the_largest_box_has_every_level(level):
    rules = Rules(5, 8)
    [puzzle] = make_puzzles(rules, level, seed=2)
    codes = rules.codes()
    for guess, pins in puzzle.rows:
        codes = [code for code in codes if rules.score_unchecked(code, guess) == pins]
    assert (codes, puzzle.level) == ([puzzle.solution], level)


def test_the_level_is_the_reasoning_that_is_needed():
    def most_rows(puzzle):
        steps = (step for step in puzzle.steps if "have no black" not in explain(puzzle, step))
        return max(len(step.rows) for step in steps)

    def supposes(puzzle):
        return any(explain(puzzle, step).startswith("Suppose") for step in puzzle.steps)

    easy, medium, hard = (make_puzzles(Rules(), level, count=4) for level in LEVELS)
    assert [(most_rows(each), supposes(each)) for each in easy] == [(1, False)] * 4
    assert [(most_rows(each), supposes(each)) for each in medium] == [(2, False)] * 4
    assert all(map(supposes, hard))


def test_hints_lead_to_the_code_and_leave_out_what_is_known():
    [puzzle] = make_puzzles(Rules(), "medium", seed=3)
    known, given = [], []
    while step := puzzle.next_step(known):
        known += step.facts
        given.append(step)
    assert given == list(puzzle.steps)
    assert puzzle.next_step(puzzle.steps[0].facts + puzzle.steps[2].facts) == puzzle.steps[1]


@pytest.mark.parametrize(
    ("day", "level", "rows"),
    [
        ("2026-12-29", "easy", "0032:0,0 4420:1,0 5210:2,0 0554:0,2"),
        ("2027-01-01", "medium", "2043:0,3 3524:0,3 3355:0,1 0112:0,2"),
        ("2027-01-03", "hard", "5023:0,3 1144:0,1 1315:0,1 4231:1,2 2254:1,1"),
        ("2028-02-29", "easy", "1221:0,2 0225:1,0 0423:0,1 2230:0,0"),
        ("2040-06-30", "hard", "3004:1,2 1310:1,1 2101:1,0 4500:2,0"),
    ],
)
def test_the_puzzle_of_a_day_never_changes(day, level, rows):
    puzzle = daily_puzzle(date.fromisoformat(day))
    written = (f"{''.join(map(str, guess))}:{pins.text}" for guess, pins in puzzle.rows)
    assert (puzzle.level, " ".join(written)) == (level, rows)


def test_a_seed_settles_the_puzzles():
    first, again, other = (make_puzzles(Rules(), seed=seed, count=2) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((Rules(1, 2), "hard"), "no puzzle of the level “Hard”"),
        ((Rules(2, 2, repeats=False), "medium"), "no puzzle of the level “Medium”"),
        ((Rules(1, 2), "easy", 0, 3), "so many different puzzles. Found: 2."),
        ((Rules(6, 6),), "at most 5 pegs and 10 colours"),
        ((Rules(), "fiendish"), "easy | medium | hard"),
        ((Rules(), "easy", 0, 0), "1 to 120 puzzles, not 0"),
    ],
)
def test_what_cannot_be_made_is_refused(arguments, message):
    with pytest.raises(InputError) as refusal:
        make_puzzles(*arguments)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("guess", "sentence"),
    [
        ("0345", "Row 1 had ruled out red."),
        ("2345", "Row 2 had shown that green is not in place 1."),
        ("0011", "Row 1 had tried this already."),
    ],
)
def test_an_objection_names_the_row(guess, sentence):
    rows = rows_for("3224", "0011", "2555")
    assert objections(Rules(), rows, tuple(map(int, guess)))[0].sentence(NAMES) == sentence


def test_a_possible_guess_may_still_ask_what_is_known():
    [known] = objections(Rules(), rows_for("2345", "0011", "2000"), (2, 3, 3, 4))
    assert known.sentence(NAMES) == (
        "Rows 1 and 2 had shown that green is in place 1. That peg asked nothing new."
    )


@pytest.mark.parametrize("rules", [*BOXES[1:], Rules(3, 4)], ids=range(len(BOXES)))
def test_objections_are_true_and_no_impossible_guess_escapes_them(rules):
    dice = Dice(4)
    for count in (1, 2, 2, 3, 3, 4):
        secret, guess, *guesses = (rules.random_code(dice) for _ in range(count + 2))
        rows = [Row(each, rules.score(secret, each)) for each in guesses]
        fits, found = fitting_each_row(rules, rows), objections(rules, rows, guess)
        assert any(each.kind != "known" for each in found) != (guess in set.intersection(*fits))
        assert all(each.kind == "known" for each in objections(rules, rows, secret))
        for kind, lines, fact in found:
            possible = set.intersection(*(fits[line] for line in lines))
            assert (kind == "known") or guess not in possible
            assert not fact or all(holds(fact, code) for code in possible)


def test_the_answer_key_follows_the_puzzles_and_signs_stay_text():
    puzzles = make_puzzles(Rules(), count=7)
    sheet = worksheet(puzzles, ["<a>", *"BCDEF"])
    *pages, key = sheet.split("<section>")[1:]
    assert [page.count("<table>") for page in (*pages, key)] == [6, 1, 0]
    assert key.count("<li>") == sum(len(puzzle.steps) for puzzle in puzzles)
    assert "<li>" not in "".join(pages)
    assert "<a>" not in sheet


def test_by_place_a_peg_is_named_with_its_place_only_if_its_colour_got_different_pins():
    [puzzle] = make_puzzles(Rules(by_place=True), "medium", seed=11)
    assert puzzle.rows[:2] == (((4, 0, 0, 1), ".bw."), ((4, 4, 1, 0), "...w"))
    assert [explain(puzzle, step, NAMES) for step in puzzle.steps[:2]] == [
        "Row 1 has a black pin for red in place 2, so red is in place 2.",
        "Row 2 has no pin for yellow and purple, so yellow and purple are out.",
    ]
