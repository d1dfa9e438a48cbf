from datetime import date

import pytest

from pycore.mastermind import Rules


@pytest.fixture
def puzzle(spielraum):
    return lambda line: spielraum("mastermind", "puzzle", *line.split())


def test_the_json_has_rows_that_leave_only_the_solution(puzzle):
    line, rules = "--seed 5 --pegs 3 --colours 5 --level medium --count 2 --json", Rules(3, 5)
    made = puzzle(line).json["puzzles"]
    assert len(made) == 2
    assert made == puzzle(line).json["puzzles"]
    for each in made:
        rows = [(row["code"], (row["black"], row["white"])) for row in each["rows"]]
        left = [c for c in rules.codes() if all(rules.score(c, g) == pins for g, pins in rows)]
        assert left == [tuple(each["solution"])]


def test_codes_are_written_in_the_notation_and_pins_by_place(puzzle):
    [made] = puzzle("--seed 1 --by-place --notation A-F --json").json["puzzles"]
    assert set(made["solution"]) <= set("ABCDEF")
    assert all(row["feedback"].count("w") == row["white"] for row in made["rows"])


def test_the_text_hides_the_solution_until_it_is_asked_for(puzzle):
    code = "".join(map(str, puzzle("--seed 1 --json").json["puzzles"][0]["solution"]))
    assert code not in puzzle("--seed 1").out
    assert puzzle("--seed 1 --explain").out.endswith(f"The code is {code}.\n")


def test_the_puzzle_of_the_day_is_todays_unless_a_date_is_given(puzzle):
    before, made = date.today(), puzzle("--daily --json").json
    assert before <= date.fromisoformat(made["date"]) <= date.today()
    assert made == puzzle(f"--daily {made['date']} --json").json


def test_a_sheet_holds_a_page_of_puzzles(puzzle, tmp_path):
    made = puzzle(f"--sheet {tmp_path / 'sheet.html'} --json").json["puzzles"]
    assert len(made) == (tmp_path / "sheet.html").read_text("utf-8").count("<table>") == 6


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--daily 31.1.2027", "is no date"),
        ("--daily --pegs 5", "the same for everybody"),
        ("--daily --seed 0", "the same for everybody"),
        ("--sheet sheet.pdf", "is HTML"),
        ("--pegs 1 --level hard", "So small a box"),
    ],
)
def test_bad_input_is_named(puzzle, line, cause):
    assert cause in puzzle(line).refusal
