"""Mastermind's long runs. Their totals and means are the same on every machine."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import stdev

from bench.frame import table, timed, verdict
from pycore.jobs import finish
from pycore.mastermind import Code, Feedback, Rules, Solver, Tree
from pycore.mastermind.strategies.book import FILE, book_job

TITLE = "Mastermind solver, long runs"

GAMES = 1000


def report() -> Iterator[str]:
    yield (
        "`python -m bench mastermind_long` takes about ten minutes. Only the CPU seconds differ "
        "between machines, because the solver counts steps, not time."
    )
    rows = [_bulls_and_cows(), _super_mastermind(), _sampled(6, 9, 6.35), _sampled(8, 12, 8.5)]
    yield table(["Run", "Result", "Worst", "Seconds", "Target"], rows)
    yield (
        "For 5×8, a separate, simple scorer plays every code through the strategy's tree. The "
        "best total that we know from elsewhere is 179,274. Sampled games use seed 0 and the "
        "search limit of a hint; ± is the standard error."
    )
    same = finish(book_job(Rules())) == FILE.read_text("utf-8")
    yield f"The opening book that ships equals a newly searched one: {verdict(same)}."


def _bulls_and_cows() -> list[object]:
    plan, seconds = timed(Solver(Rules(4, 10, None, repeats=False)).optimise)
    figures = [f"{plan.total:,}", plan.worst, round(seconds)]
    return ["Bulls and Cows, proven total", *figures, f"26,274: {verdict(plan.total == 26_274)}"]


def _super_mastermind() -> list[object]:
    rules = Rules(5, 8, None)
    tree, seconds = timed(Solver(rules).tree)
    lengths = [_replay(tree, secret) for secret in rules.codes()]
    figures = [f"{sum(lengths):,}", max(lengths), round(seconds)]
    return ["5×8, total of `optimal`", *figures, f"≤ 179,700: {verdict(sum(lengths) <= 179_700)}"]


def _replay(tree: Tree, secret: Code) -> int:
    if tree.guess == secret:
        return 1
    black = sum(one == other for one, other in zip(secret, tree.guess, strict=True))
    hits = (Counter(secret) & Counter(tree.guess)).total()
    return 1 + _replay(tree.branches[Feedback(black, hits - black)], secret)


def _sampled(pegs: int, colours: int, target: float) -> list[object]:
    result, seconds = timed(partial(Solver(Rules(pegs, colours, None)).evaluate, sample=GAMES))
    error = stdev(Counter(result.histogram).elements()) / math.sqrt(GAMES)
    return [
        f"{pegs}×{colours}, mean of {GAMES:,} games",
        f"{result.mean:.3f} ± {error:.3f}",
        result.worst,
        round(seconds),
        f"≤ {target}: {verdict(result.mean <= target)}",
    ]
