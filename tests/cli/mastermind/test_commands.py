import json

import pytest

from pycore.mastermind import STRATEGIES, Rules


@pytest.fixture
def mastermind(spielraum):
    return lambda line: spielraum("mastermind", *line.split())


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_solve_reports_true_feedback_and_ends_with_the_code(mastermind, strategy):
    result = mastermind(f"solve 3415 --strategy {strategy} --seed 1 --json").json
    assert result["solved"] is True
    assert result["guesses"][-1]["code"] == [3, 4, 1, 5]
    for row in result["guesses"]:
        assert Rules().score((3, 4, 1, 5), row["code"]) == (row["black"], row["white"])


def test_solve_stops_at_the_last_try(mastermind):
    result = mastermind("solve 5555 --strategy simple --tries 2 --json").json
    assert (len(result["guesses"]), result["solved"]) == (2, False)
    assert "The code was 5555" in mastermind("solve 5555 --strategy simple --tries 2").out


def test_a_seed_settles_the_code_and_the_game(mastermind):
    games = [mastermind(f"solve --strategy random --seed {seed}").out for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_many_colours_are_written_with_commas(mastermind):
    assert "0,11,19 " in mastermind("solve 0,11,19 --pegs 3 --colours 20 --tries 20").out


def test_a_blank_is_one_more_colour(mastermind):
    assert mastermind("next --blank --strategy knuth --json").json["remaining"] == 7**4


def test_evaluate_gives_knuths_figures(mastermind):
    result = mastermind("evaluate --strategy knuth --json").json
    assert (result["total"], result["worst"], result["mean"]) == (5801, 5, 5801 / 1296)
    assert result["distribution"] == {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694}


def test_evaluate_samples_a_large_board(mastermind):
    out = mastermind("evaluate --pegs 6 --colours 9 --strategy random --sample 3 --seed 1").out
    assert "in 3 games" in out
    assert "Not every move is proven best" in out
    assert "###" in out


def test_evaluate_counts_the_games_past_the_limit_and_then_proves_nothing(mastermind):
    result = mastermind("evaluate --pegs 3 --tries 3 --json").json
    late = sum(games for length, games in result["distribution"].items() if int(length) > 3)
    assert (result["proven"], result["past_limit"]) == (False, late)
    assert f"limit of --tries 3: {late}." in mastermind("evaluate --pegs 3 --tries 3").out
    assert "limit" not in mastermind("evaluate --pegs 3 --tries 5").out


def test_optimise(mastermind):
    assert mastermind("optimise --pegs 3 --colours 6 --json").json["total"] == 854
    assert mastermind("optimise --tries 5 --json").json == {"total": 5626, "worst": 5}


def test_next_says_whether_its_guess_is_proven(mastermind):
    result = mastermind("next --history 0011:1,0 1233:0,2 --json").json
    assert (len(result["guess"]), result["remaining"], result["proven"]) == (4, 46, True)
    assert "proven best" in mastermind("next").out
    assert "an estimate" in mastermind("next --strategy random").out


def test_next_says_when_the_game_is_over(mastermind):
    assert "won already" in mastermind("next --history 0011:4,0").out
    assert "used up" in mastermind("next --history 0011:1,0 1233:0,2 --tries 2").out


def test_next_gives_an_estimate_where_it_cannot_count(mastermind):
    line = "next --pegs 12 --colours 12 --strategy random --history 001122334455:2,3"
    result = mastermind(f"{line} --json").json
    assert (result["remaining"], result["proven"]) == (None, False)
    assert "about" in mastermind(line).out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 012", "must be 4, not 3"),
        ("solve 0126", "Peg 4 has colour 6"),
        ("solve ab?d", "“ab?d”"),
        ("solve 0012 --no-repeats", "repeats are off"),
        ("solve --pegs 13", "1 to 12 pegs"),
        ("solve --colours 1", "2 to 20 colours"),
        ("solve --tries 0", "1 or more"),
        ("solve --strategy clever", "no strategy “clever”"),
        ("solve --strategy knuth --pegs 8 --colours 12", "“knuth” handles up to 100,000"),
        ("next --history 0011:1,0 1233", "Row 2, “1233”"),
        ("next --history 0011:3,1", "impossible in itself"),
        ("next --history 0011:4,4", "together they must be 0 to 4"),
        ("next --history 0011:0,0 0000:1,0", "Rows 1 and 2 contradict"),
        ("evaluate --pegs 8 --colours 12", "sample"),
        ("evaluate --sample 0", "1 to 100,000 games"),
        ("optimise --tries 4", "No strategy breaks every code"),
        ("optimise --pegs 5 --colours 8", "handles up to"),
    ],
)
def test_bad_input_is_named(mastermind, line, cause):
    assert cause in mastermind(line).refusal


def test_a_tree_is_printed_exported_and_written_as_a_sheet(mastermind, tmp_path):
    line = "tree --pegs 2 --colours 2"
    assert mastermind(line).out.startswith("00\n  0,0 -> 11\n  1,0 -> 01\n    0,2 -> 10")
    assert mastermind(f"{line} --json").json["total"] == 8
    mastermind(f"{line} --sheet {tmp_path / 'sheet.html'}")
    assert "cheat sheet: 2 × 2" in (tmp_path / "sheet.html").read_text("utf-8")


def test_optimise_writes_an_opening_book(mastermind, tmp_path):
    mastermind(f"optimise --pegs 3 --colours 3 --book {tmp_path / 'book.json'}")
    book = json.loads((tmp_path / "book.json").read_bytes())
    assert book["chapters"]["3x3"][""][0][1] == 73


def test_a_history_is_read_from_a_file(mastermind, tmp_path):
    (tmp_path / "game.csv").write_text("guess,black,white\n0011,1,0\n1233,0,2\n", "utf-16")
    assert mastermind(f"next --history-file {tmp_path / 'game.csv'} --json").json["remaining"] == 46


@pytest.mark.parametrize(
    ("rows", "signs"),
    [
        (["1122:0,1", "3465:0,3"], [1, 2, 3, 4, 5, 6]),
        (["AABB 0A1B", "CDFE 0A3B"], list("ABCDEF")),
        (["RRYY", "W", "GBOP", "WWW"], list("RYGBPO")),
        (
            ["rot rot gelb gelb 1 weiß", "grün blau orange lila 3 weiße"],
            ["rot", "gelb", "grün", "blau", "lila", "orange"],
        ),
    ],
)
def test_the_guess_comes_back_in_the_signs_of_the_history(spielraum, mastermind, rows, signs):
    plain = mastermind("next --history 0011:0,1 2354:0,3 --json").json
    result = spielraum("mastermind", "next", "--json", "--history", *rows).json
    assert result["guess"] == [signs[peg] for peg in plain["guess"]]
    assert result["written"].replace(" ", "") == "".join(map(str, result["guess"]))
    assert (result["remaining"], result["notes"]) == (44, [])
    assert f"Guess {result['written']} (" in spielraum("mastermind", "next", "--history", *rows).out


def test_a_note_on_the_colours_is_given_only_if_the_guess_has_an_assumed_one(mastermind):
    unsure = mastermind("next --history 1122:0,0 --strategy simple --json")
    assert unsure.json["guess"] == [0, 0, 0, 0]
    assert "--notation 1-6" in unsure.json["notes"][0]
    assert "--notation 1-6" in unsure.err
    chosen = mastermind("next --history 1122:0,0 --strategy simple --notation 1-6 --json").json
    assert (chosen["guess"], chosen["notes"]) == ([3, 3, 3, 3], [])
    assert mastermind("next --history 1122:0,4 --json").json["notes"] == []


def test_each_choice_of_the_reader_has_a_flag(mastermind, tmp_path):
    (tmp_path / "game.txt").write_text("foo,bar,baz\n0011,0,1\n# 1233,2,0\n5555,oops\n")
    line = f"next --history-file {tmp_path / 'game.txt'} --json"
    assert "“5555,oops” (line 4)" in mastermind(line).refusal
    header, comment = mastermind(f"{line} --skip 4").json["notes"]
    assert "--columns guess,white,black" in header
    assert "--keep 3" in comment
    result = mastermind(f"{line} --skip 4 --keep 3 --columns guess,white,black").json
    assert (result["remaining"], result["notes"]) == (46, [])


def test_solve_plays_in_the_notation_of_its_code_and_next_reads_the_game(mastermind, tmp_path):
    assert mastermind("solve 1126 --json").json["guesses"][-1]["code"] == [1, 1, 2, 6]
    assert "RGBY   4 black" in mastermind("solve RGBY").out
    for form in ("", "--json"):
        (tmp_path / "game").write_text(mastermind(f"solve red,blue,pink,red {form}").out)
        out = mastermind(f"next --history-file {tmp_path / 'game'}").out
        assert "Guess red" in out
        assert "won already" in out


def test_a_contradiction_is_told_as_the_rows_were_written(mastermind):
    assert "might have been 0A0B" in mastermind("next --history AABB 0A0B AAAA 1A0B").refusal


def test_every_command_plays_by_place(mastermind):
    assert mastermind("next --by-place --history 0012:w.b. --json").json["remaining"] == 16
    rows = mastermind("solve 210 --pegs 3 --colours 3 --by-place --json").json["guesses"]
    assert (rows[-1]["feedback"], rows[-1]["black"]) == ("bbb", 3)
    board = "--pegs 3 --colours 3 --by-place --json"
    totals = {
        mastermind(f"{name} {board}").json["total"] for name in ("evaluate", "tree", "optimise")
    }
    assert len(totals) == 1


def test_bulls_and_cows_has_its_own_digits(mastermind):
    one_to_nine = mastermind(
        "next --bulls-and-cows 1-9 --history 1234:0,0 --strategy simple --json"
    ).json
    assert (one_to_nine["remaining"], one_to_nine["guess"]) == (120, [5, 6, 7, 8])
    line = "next --bulls-and-cows 0-9 --no-leading-zero --history 1234:0,0 --strategy simple --json"
    assert [mastermind(line).json[name] for name in ("remaining", "written")] == [300, "5067"]
    assert "opens with 12" in mastermind("optimise --bulls-and-cows 1-9 --pegs 2").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("next --by-place --history 0012:1,1", "one sign for each peg"),
        ("next --by-place --history 0012:.w.", "one sign for each peg"),
        ("next --by-place --history 0012:w.q.", "a sign for each peg"),
        ("next --by-place --history 0012:.w..", "from left to right"),
        ("next --by-place --history 0012:b... 0345:....", "Row 2 might have been “bb..”"),
        ("next --history 0012:w.b.", "that rule is off"),
        ("next --history 0012:..b.", "that rule is off"),
        ("next --no-leading-zero --history 0123:0,0", "must not begin with 0"),
        ("next --no-leading-zero --notation 1-6", "must be 0"),
        ("next --bulls-and-cows 1-9 --history 1230:0,0", "has colour “0”"),
        ("next --bulls-and-cows 1-9 --colours 10", "has 9 colours"),
        ("optimise --by-place --book book.json", "no opening book"),
        ("optimise --by-place --pegs 8 --colours 3", "handles up to"),
    ],
)
def test_what_does_not_go_with_a_rule_is_refused(mastermind, line, cause):
    result = mastermind(line)
    assert (result.status, cause in result.err) == (2, True), result.err
