"""The tab “Puzzles”."""

import time
from datetime import date

import pytest

from pycore.mastermind.puzzles import daily_puzzle
from web.views.headless import HeadlessHost

MONDAY = date(2027, 1, 4)
HOUR = 3600


@pytest.fixture
def solver(player_at):
    host = HeadlessHost()
    host.settle(time.mktime((*MONDAY.timetuple()[:3], 23, 0, 0, 0, 0, -1)))
    return player_at("puzzles", host)


def solve(player):
    player.submit(player.puzzle.solution)


def hours_later(player, hours):
    player.host.settle(hours * HOUR)
    return player.after_reload()


def crossed(player):
    labels = (it.attributes.get("aria_label", "") for it in player.elements(aria_pressed=True))
    return [label for label in labels if label.startswith("Cross out")]


def test_a_wrong_answer_is_shown_its_row_and_the_right_one_is_explained(solver):
    assert solver.puzzle == daily_puzzle(MONDAY)
    assert "A black pin: right colour, right place." in solver.text
    wrong = solver.puzzle.rows[0].guess
    solver.submit(wrong)
    solver.submit()
    assert "Row 1 rules your guess out" in solver.text
    assert solver.scene.flagged == (0,)
    solver.press("board", "Escape")
    assert solver.scene.flagged == ()
    solve(solver)
    assert "Solved! No hints, 1 wrong answer." in solver.text
    assert f"Step by step{solver.step_words[0]}" in solver.text
    assert solver.text.count("1 code remains.") == 1
    solver.click("Copy your result")
    assert solver.host.clipboard.splitlines() == [
        "Spielraum Mastermind: Puzzle of 2027-01-04 (Easy)",
        "❌✅ No hints, 1 wrong answer.",
        "Streak: 1 day",
    ]


def test_hints_mark_their_rows_and_fill_in_the_notes(solver):
    for step, words in zip(solver.puzzle.steps, solver.step_words, strict=True):
        if not words.startswith("Only one colour"):  # The notes show that.
            solver.click("Hint")
            assert solver.scene.flagged == step.rows
            assert words in solver.text
    solver.click("Hint")
    assert "Your notes leave one colour for each place" in solver.text
    assert len(crossed(solver)) == 4 * 5


def test_a_hint_skips_what_the_notes_show_and_doubts_a_wrong_note(solver):
    names = [solver.look.name(colour) for colour in range(6)]
    for colour in set(range(6)) - set(solver.puzzle.solution):
        solver.click(f"{names[colour]}: not known")
    solver.click("Hint")
    assert solver.step_words[0] not in solver.text
    right = names[solver.puzzle.solution[0]]
    solver.click(f"Cross out {right} in place 1")
    solver.click("Hint")
    assert f"One of your notes on {right.lower()} is wrong." in solver.text


def test_undo_and_a_reload_keep_notes_and_undo_forgets_no_hint(solver):
    solver.click("Hint")
    marked = crossed(solver)
    solver = solver.after_reload()
    assert crossed(solver) == marked != []
    solver.undo()
    assert crossed(solver) == []
    solve(solver)
    assert "1 hint, right the first time" in solver.text


def test_the_streak_grows_by_the_day_and_ends_after_a_day_without(solver):
    solver.type("0")
    solver.host.settle(2 * HOUR)
    solver.go("mastermind/work")
    solver.go("mastermind/puzzles")
    assert solver.puzzle == daily_puzzle(MONDAY)  # Midnight interrupts nobody.
    solver.press("board", "Escape")
    solve(solver)
    solver.click("Today’s puzzle")
    solve(solver)
    assert "Streak: 2 days" in solver.text
    solver = hours_later(solver, 24)
    assert "Puzzle of 2027-01-06 (Medium)Streak: 2 days" in solver.text
    solver.click("Show the solution")
    solver.undo()
    assert solver.scene.draft is None
    assert "to start a streak" in hours_later(solver, 24).text


def test_a_link_holds_the_puzzle_but_not_its_answer(solver, player_at):
    solver.click("Medium")
    solver.enter("Feedback by place", True)
    solve(solver)
    friend = player_at(solver.link())
    assert friend.puzzle == solver.puzzle
    assert (friend.puzzle.level, friend.puzzle.rules.by_place) == ("medium", True)
    assert (friend.scene.secret, friend.scene.draft.untouched) == (None, True)


def test_other_puzzles_leave_todays_as_it_is_and_stay_in_my_work(solver):
    solver.click("Hint")
    solver.click("Easy")
    solver.click("Hint")
    first = solver.puzzle
    solver.click("Next puzzle")
    assert solver.puzzle != first
    solver.undo()
    assert solver.puzzle == first
    solver.enter("Pegs", 6)
    assert (solver.notice, solver.puzzle) == ("A puzzle has at most 5 pegs and 10 colours.", first)
    solver.click("Today")
    assert solver.step_words[0] in solver.text
    assert sorted(solver.my_work) == [
        "Puzzle (Easy), 4 × 6: begun",
        "Puzzle of 2027-01-04 (Easy), 4 × 6: begun",
    ]


def test_a_worksheet_has_letters_for_colours(solver):
    solver.enter("Puzzles", 2)
    solver.click("Download a worksheet")
    sheet = solver.host.downloads["mastermind-puzzles.html"].decode()
    assert sheet.count("<table>") == 2
    assert "A, B, C, D, E, F." in sheet
