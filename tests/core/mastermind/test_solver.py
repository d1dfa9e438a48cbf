"""Plain calls, and the jobs that give the same answers."""

import pytest

from pycore import InputError
from pycore.jobs import finish
from pycore.mastermind import (
    Notation,
    Rules,
    Solver,
    diagnose,
    evaluate,
    next_move,
    optimise,
    solve,
    strategy_tree,
    take_census,
)

RULES = Rules(3, 4)
ROWS = [((0, 0, 1), (1, 0))]
CLASH = [((0, 0, 1), (0, 0)), ((0, 0, 0), (1, 0))]
SECRET = (3, 1, 2)


@pytest.mark.parametrize("strategy", ["optimal", "knuth", "random"])
@pytest.mark.parametrize("only", [False, True])
def test_a_plain_call_returns_what_its_job_does(strategy, only):
    solver = Solver(RULES, strategy, 7, possible_only=only)
    assert solver.next_move(ROWS) == finish(next_move(RULES, ROWS, strategy, 7, possible_only=only))
    assert solver.solve(SECRET) == finish(solve(RULES, SECRET, strategy, 7, possible_only=only))
    assert solver.evaluate(20) == finish(evaluate(RULES, strategy, 20, 7, possible_only=only))
    assert solver.tree() == finish(strategy_tree(RULES, strategy, 7, possible_only=only))
    assert solver.optimise() == finish(optimise(RULES, possible_only=only))
    assert solver.census(ROWS) == finish(take_census(RULES, ROWS))
    assert solver.diagnose(CLASH) == finish(diagnose(RULES, CLASH))


def test_the_jobs_take_their_arguments_by_name_too():
    solver, named = Solver(RULES, "random", 7), {"rules": RULES, "strategy": "random", "seed": 7}
    assert finish(next_move(history=ROWS, **named)) == solver.next_move(ROWS)
    assert finish(solve(secret=SECRET, **named)) == solver.solve(SECRET)
    assert finish(evaluate(sample=20, **named)) == solver.evaluate(sample=20)
    assert finish(strategy_tree(**named)) == solver.tree()


def test_a_whole_float_is_the_same_seed():
    def answers(seed):
        solver = Solver(RULES, "random", seed)
        return solver.solve(SECRET), solver.evaluate(20), solver.tree()

    assert answers(7.0) == answers(7) != answers(8)


def test_a_review_takes_plain_tuples():
    [move] = Solver(RULES).review(ROWS)
    assert (move.row, move.before, move.after) == (ROWS[0], 64, 17)


def test_a_contradiction_is_told_in_the_solvers_notation():
    solver = Solver(RULES, notation=Notation(tuple("ABCD"), feedback="{black}A{white}B"))
    assert "0A0B" in solver.diagnose(CLASH).message
    with pytest.raises(InputError, match="0A0B"):
        solver.next_move(CLASH)


@pytest.mark.parametrize(
    "options", [{"strategy": "best"}, {"seed": 1.5}, {"possible_only": "no"}, {"limits": 5}]
)
def test_a_solver_is_refused_when_it_is_made(options):
    with pytest.raises(InputError):
        Solver(RULES, **options)
