"""Mastermind's quick figures: the peer, the proofs, and the time that a hint takes."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from statistics import median

from bench.frame import table, timed, verdict
from pycore.dice import Dice
from pycore.mastermind import (
    STRATEGIES,
    Feedback,
    Row,
    Rules,
    Solver,
)
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.task import PUBLISHED

TITLE = "Mastermind solver"

OPTIMAL_TOTALS = {
    (3, 3): 73,
    (3, 4): 206,
    (3, 6): 854,
    (3, 9): 3596,
    (4, 3): 246,
    (4, 4): 905,
    (4, 5): 2463,
    (4, 6): 5625,
    (4, 7): 11_228,
    (5, 3): 816,
    (5, 4): 3954,
    (5, 5): 13_496,
    (6, 3): 2649,
}
HINT_BOARDS = [(4, 6), (4, 8), (5, 8), (12, 2), (8, 4), (6, 9), (8, 12), (12, 12)]
HINT_GAMES = 4


def report() -> Iterator[str]:
    yield "Boards are pegs × colours. A total counts the guesses over all codes. Times are CPU."
    yield from _against_the_peer()
    yield from _proofs()
    yield from _strategies()
    yield from _hints()


def _against_the_peer() -> Iterator[str]:
    yield "### Against pymastermind 1.2"
    yield (
        "Both find the second move on 4×6 by Knuth's minimax rule, after 0011 got one black (256 "
        "codes remain). The peer runs once. Ours is the median of five runs, each with new "
        "tables. The proof uses no opening book."
    )
    game = import_module("pymastermind").Game()
    _, peer = timed(lambda: game.new_guess((1, 0), "minmax", progress_bar=False))
    history = [Row((0, 0, 1, 1), Feedback(1, 0))]
    move, proof = [], []
    for _ in range(5):
        all_codes.cache_clear()
        move.append(timed(lambda: Solver(Rules(), "knuth").next_move(history))[1])
        all_codes.cache_clear()
        proof.append(timed(Solver(Rules()).optimise)[1])
    rows = [["pymastermind's move", f"{peer:.2f}", "", ""]]
    for name, ours, target in ("Our move", median(move), 1000), ("Proving 5625", median(proof), 10):
        met = verdict(peer / ours >= target)
        rows.append([name, f"{ours:.4f}", f"{peer / ours:,.0f}", f"{target:,}: {met}"])
    yield table(["Work", "Seconds", "Times quicker", "Target"], rows)


def _proofs() -> Iterator[str]:
    yield "### Optimal totals"
    yield ("`spielraum mastermind optimise` proves each total without stored results.")
    cases = [(f"{p}×{c}", Rules(p, c), False, total) for (p, c), total in OPTIMAL_TOTALS.items()]
    cases.append(("4×6 within five tries", Rules(tries=5), False, 5626))
    cases.append(("4×6, possible codes only", Rules(), True, 5660))
    rows = []
    for name, rules, possible_only, known in cases:
        plan, seconds = timed(Solver(rules, possible_only=possible_only).optimise)
        target = f"{known:,}: {verdict(plan.total == known)}"
        rows.append([name, f"{plan.total:,}", plan.worst, f"{seconds:.2f}", target])
    yield table(["Board", "Total", "Worst", "Seconds", "Known total"], rows)


def _strategies() -> Iterator[str]:
    yield "### Strategies on 4×6"
    yield ("Every code is played once. Totals of random strategies depend on the seed.")
    rows = []
    for name in STRATEGIES:
        result, seconds = timed(Solver(Rules(), name).evaluate)
        known = PUBLISHED.get(name)
        target = f"{known:,}: {verdict(result.total == known)}" if known else ""
        figures = [f"{result.total:,}", f"{result.mean:.3f}", result.worst, f"{seconds:.2f}"]
        rows.append([f"`{name}`", *figures, target])
    yield table(["Strategy", "Total", "Mean", "Worst", "Seconds", "Published total"], rows)


def _hints() -> Iterator[str]:
    yield "### Hints and contradictions"
    yield (
        f"Each board gets {HINT_GAMES} seeded games in CPython, half by `optimal` and half by "
        "`random`. `optimal` gives a hint in every position. Then one row of each game gets "
        "wrong feedback. A diagnosis is complete if it has tried every row as the wrong one."
    )
    header = ["Board", "Median hint, s", "Slowest hint, s", "Proven hints"]
    yield table(
        [*header, "Slowest diagnosis, s", "Complete diagnoses"],
        (_hint_figures(Rules(pegs, colours, None)) for pegs, colours in HINT_BOARDS),
    )


def _hint_figures(rules: Rules) -> list[str]:
    hints, diagnoses = [], []
    for seed in range(HINT_GAMES):
        dice = Dice(seed)
        rows = Solver(rules, ("optimal", "random")[seed % 2], seed).solve(rules.random_code(dice))
        hints += [timed(partial(Solver(rules).next_move, rows[:n])) for n in range(len(rows))]
        slip = dice.below(len(rows))
        others = [feedback for feedback in rules.feedbacks() if feedback != rows[slip].feedback]
        rows[slip] = rows[slip]._replace(feedback=dice.choice(others))
        diagnoses.append(timed(partial(Solver(rules).diagnose, rows)))
    return [
        f"{rules.pegs}×{rules.colours}",
        f"{median(seconds for _, seconds in hints):.3f}",
        f"{max(seconds for _, seconds in hints):.2f}",
        f"{sum(move.proven for move, _ in hints)} of {len(hints)}",
        f"{max(seconds for _, seconds in diagnoses):.2f}",
        f"{sum(not found or found.decided for found, _ in diagnoses)} of {len(diagnoses)}",
    ]
