import json
import pickle
import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import (
    STRATEGIES,
    Rules,
    cheat_sheet,
    evaluate,
    next_move,
    solve,
    strategy_tree,
    take_census,
    tree_as_json,
)
from pycore.mastermind.analysis.export import Peg
from pycore.mastermind.deduction.facts import row_against
from pycore.mastermind.opponents import LEVELS


@pytest.mark.parametrize(
    ("strategy", "opening", "total", "worst"),
    [
        ("simple", (0, 0, 0, 0), 7471, 9),
        ("knuth", (0, 0, 1, 1), 5801, 5),
        ("expected-size", (0, 0, 1, 2), 5696, 6),
        ("entropy", (0, 1, 2, 3), 5722, 6),
        ("most-parts", (0, 0, 1, 2), 5668, 6),
    ],
)
def test_one_step_strategies_reach_their_published_totals(strategy, opening, total, worst):
    tree = finish(strategy_tree(Rules(), strategy))
    assert (tree.guess, sum(tree.lengths()), max(tree.lengths())) == (opening, total, worst)


@pytest.mark.parametrize(("strategy", "mean"), [("random", 4.6435), ("count-up", 4.696)])
def test_strategies_of_chance_come_near_their_means(strategy, mean):
    assert finish(evaluate(Rules(), strategy)).mean == pytest.approx(mean, abs=0.06)


def test_random_picks_every_possible_code_equally_often():
    rules, history = Rules(2, 4), [((0, 1), (1, 0))]
    seen = Counter(finish(next_move(rules, history, "random", seed)).guess for seed in range(1200))
    assert sorted(seen) == finish(take_census(rules, history)).codes
    assert all(160 < count < 240 for count in seen.values())


@pytest.mark.parametrize("possible_only", [False, True])
def test_a_scoring_function_of_ones_own_is_followed_with_the_tie_break(possible_only):
    def second_largest(sizes):
        return sizes[0] + 2 * sum(sizes[1:2])

    rules = Rules(3, 5)
    for history in [], [((0, 1, 1), (0, 1))], [((0, 1, 2), (1, 0)), ((3, 3, 0), (0, 1))]:
        codes = finish(take_census(rules, history)).codes

        def rank(guess, codes=codes):
            sizes = Counter(rules.score(code, guess) for code in codes).values()
            return second_largest(sorted(sizes, reverse=True)), guess not in codes, guess

        move = finish(next_move(rules, history, second_largest, possible_only=possible_only))
        assert move.guess == min(codes if possible_only else rules.codes(), key=rank)


def test_even_the_worst_scoring_function_ends_every_game():
    assert finish(evaluate(Rules(2, 4), lambda sizes: -max(sizes))).games == 16


def test_each_level_is_stronger_than_the_one_before():
    easy, medium, hard = (finish(evaluate(Rules(), s, sample=300)).mean for s in LEVELS.values())
    assert easy - 0.5 > medium > hard + 0.1


@pytest.mark.parametrize(
    "rules",
    [
        Rules(1, 20, None),
        Rules(12, 2, None),
        Rules(6, 9, None, generous=True),
        Rules(8, 12, None),
        Rules(9, 9, None, repeats=False),
    ],
    ids=str,
)
def test_the_default_breaks_a_code_on_every_kind_of_board(rules):
    secret = rules.random_code(Dice(1))
    rows = finish(solve(rules, secret, seed=3))
    assert rows[-1] == (secret, rules.win)
    assert len(rows) <= max(rules.colours, rules.pegs + 3)


def test_a_seed_gives_the_same_game_on_every_machine():
    rows = finish(solve(Rules(6, 9), (3, 1, 4, 1, 5, 8), seed=1))
    guesses = " ".join("".join(map(str, row.guess)) for row in rows)
    assert guesses == "001234 264348 584381 734518 453318 314158"


def test_possible_only_holds_on_a_large_board():
    rules = Rules(6, 9)
    rows = finish(solve(rules, (3, 1, 4, 1, 5, 8), possible_only=True))
    assert {row_against(rules, rows[:turn], row.guess) for turn, row in enumerate(rows)} == {None}


def test_an_evaluation_reports_rising_progress_and_pickles():
    for strategy in STRATEGIES:
        seen = []
        result = finish(evaluate(Rules(3, 3), strategy), seen.append)
        assert all(later > earlier - 1e-9 for earlier, later in pairwise(seen))
        assert seen[-1] == pytest.approx(1)
        assert pickle.loads(pickle.dumps(result)).games == 27


def test_following_the_json_tree_breaks_every_code():
    rules = Rules(3, 4)
    exported = tree_as_json(rules, finish(strategy_tree(rules)))
    total = 0
    for secret in rules.codes():
        node, total = exported["tree"], total + 1
        while tuple(node["guess"]) != secret:
            node, total = (
                node["next"]["{},{}".format(*rules.score(secret, node["guess"]))],
                total + 1,
            )
        assert node["possible"]
    assert (total, exported["total"], exported["version"]) == (206, 206, 1)


def test_version_1_of_the_json_tree_stays_as_it_is():
    frozen = """{"version": 1,
        "rules": {"pegs": 1, "colours": 2, "tries": 10,
                  "repeats": true, "blank": false, "generous": false},
        "total": 3, "worst": 2, "proven": true,
        "tree": {"guess": [0], "remaining": 2, "possible": true,
                 "next": {"0,0": {"guess": [1], "remaining": 1, "possible": true, "next": {}}}}}"""
    rules = Rules(1, 2)
    assert tree_as_json(rules, finish(strategy_tree(rules))) == json.loads(frozen)


def test_following_the_cheat_sheet_breaks_every_code():
    rules = Rules(3, 4)
    tree = finish(strategy_tree(rules))
    page = ElementTree.fromstring(cheat_sheet(rules, tree).removeprefix("<!doctype html>"))
    for secret in rules.codes():
        item, guess = page.find("body/main"), tree.guess
        while guess != secret:
            keys = "{}● {}○".format(*rules.score(secret, guess))
            [item] = (li for li in item.findall("ul/li") if keys in "".join(li[0].itertext()))
            guess = tuple(map(int, item.findtext("div/b")))


def test_a_colours_name_stays_text_on_the_cheat_sheet():
    rules, peg = Rules(1, 2), Peg("<script>", "<", '"><script>', "black")
    sheet = cheat_sheet(rules, finish(strategy_tree(rules)), pegs=[peg, peg])
    assert not re.search("<script", sheet)
    assert "&lt;script&gt;" in sheet
