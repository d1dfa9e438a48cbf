"""Numpy's integers give the answers that Python's give, and other types are refused."""

import json

import numpy as np
import pytest

from pycore import InputError
from pycore.jobs import finish
from pycore.mastermind import (
    Rules,
    cheat_sheet,
    diagnose,
    evaluate,
    next_move,
    optimise,
    solve,
    strategy_tree,
    take_census,
    tree_as_json,
)

SMALL = Rules(2, 3)
CODE = (0, 0, 1, 1)


def answers(whole, code):
    rules, small = Rules(whole(4), whole(6), whole(10)), Rules(whole(2), whole(3), whole(2))
    history = [(code(CODE), code((1, 0))), (code((1, 2, 3, 3)), code((0, 2)))]
    large = Rules(whole(8), whole(12)), [(code((0, 1, 2, 3, 8, 9, 10, 11)), code((5, 3)))]
    return [
        Rules(whole(12), whole(20)).size,
        rules.score(code((0, 1, 2, 3)), code(CODE)),
        finish(take_census(rules, history)),
        finish(take_census(*large)),
        finish(next_move(rules, history, "random", whole(7))),
        finish(solve(rules, code((3, 4, 1, 5)), "simple")),
        finish(diagnose(rules, [*history, (code(CODE), code((0, 1)))])),
        finish(evaluate(small, sample=whole(100), seed=whole(3))),
        finish(optimise(Rules(whole(3), whole(3), whole(4)))),
        json.dumps(tree_as_json(small, finish(strategy_tree(small)))),
    ]


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int16, np.uint32, np.int64, np.uint64])
def test_numpy_integers_and_arrays_give_the_same_plain_answers(kind):
    assert repr(answers(kind, lambda values: np.array(values, kind))) == repr(answers(int, tuple))


def test_a_whole_float_is_a_whole_number():
    assert repr(Rules(4.0, 6.0)) == repr(Rules())
    assert Rules().score(np.zeros(4), CODE) == (2, 0)


def test_a_history_may_be_an_array_or_an_iterator():
    rows = [((0, 1), (1, 0))]
    for history in (np.array(rows, np.uint8), iter(rows)):
        assert finish(next_move(SMALL, history)) == finish(next_move(SMALL, rows))


def test_numpy_booleans_become_plain_ones():
    assert Rules(repeats=np.False_).repeats is False


@pytest.mark.parametrize(
    "code",
    ["0123", b"0123", 123, None, (0.5, 1, 2, 3), list("0123"), {0, 1, 2, 3},
     np.full(4, 0.5), np.zeros((4, 2), int), np.array(3), (0, 1, 2)],
    ids=repr,
)  # fmt: skip
def test_a_code_of_the_wrong_type_is_refused_by_every_call(code):
    for call in (take_census, next_move, diagnose):
        with pytest.raises(InputError, match="Row 1"):
            finish(call(Rules(), [(code, (1, 0))]))
    with pytest.raises(InputError):
        finish(solve(Rules(), code))
    for pair in ((code, CODE), (CODE, code)):
        with pytest.raises(InputError):
            Rules().score(*pair)


@pytest.mark.parametrize(
    "history",
    ["0011:1,0", None, 3, [CODE], [(CODE, 1, 0)], [(CODE, "10")], [(CODE, (1.5, 0))],
     [(CODE, (1,))], [(CODE, None)], {CODE: (1, 0)}],
    ids=repr,
)  # fmt: skip
def test_a_history_of_the_wrong_shape_is_refused(history):
    for call in (take_census, next_move, diagnose):
        with pytest.raises(InputError):
            finish(call(Rules(), history))


@pytest.mark.parametrize(
    "call",
    [
        lambda: Rules(4.5),
        lambda: Rules(colours="6"),
        lambda: Rules(tries=2.5),
        lambda: Rules(repeats="no"),
        lambda: Rules(blank=np.ones(2)),
        lambda: evaluate(SMALL, sample=2.5),
        lambda: evaluate(SMALL, None),
        lambda: next_move(SMALL, possible_only="no"),
        lambda: next_move(SMALL, seed="1"),
        lambda: solve(SMALL, (0,) * SMALL.pegs, seed=None),
        lambda: evaluate(SMALL, "random", seed=1.5),
        lambda: strategy_tree(SMALL, seed=[1]),
        lambda: solve((2, 3), (0, 1)),
        lambda: diagnose(None, []),
        *(lambda f=f: f((2, 3)) for f in (take_census, evaluate, optimise, strategy_tree)),
        *(lambda f=f: f(SMALL, strategy_tree(SMALL)) for f in (tree_as_json, cheat_sheet)),
    ],
)
def test_other_arguments_of_the_wrong_type_are_refused(call):
    with pytest.raises(InputError):
        finish(call())
