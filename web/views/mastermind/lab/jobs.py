"""The lab's jobs: a strategy against many codes, and its tree as a file."""

import json
import time
from typing import NamedTuple

from pycore.jobs import Job
from pycore.mastermind import Evaluation, Rules, cheat_sheet, evaluate, strategy_tree, tree_as_json
from pycore.mastermind.analysis.export import Peg


class Trial(NamedTuple):
    result: Evaluation
    seconds: float


def run_trial(rules: Rules, strategy: str, sample: int | None, possible_only: bool) -> Job[Trial]:
    """The clock stands still while the job is paused."""
    job, seconds = evaluate(rules, strategy, sample, possible_only=possible_only), 0.0
    while True:
        start = time.perf_counter()
        try:
            progress = next(job)
        except StopIteration as end:
            return Trial(end.value, seconds + time.perf_counter() - start)
        seconds += time.perf_counter() - start
        yield progress


def tree_file(rules: Rules, strategy: str, possible_only: bool) -> Job[bytes]:
    tree = yield from strategy_tree(rules, strategy, possible_only=possible_only)
    return json.dumps(tree_as_json(rules, tree)).encode()


def sheet_file(rules: Rules, strategy: str, possible_only: bool, pegs: list[Peg]) -> Job[bytes]:
    tree = yield from strategy_tree(rules, strategy, possible_only=possible_only)
    return cheat_sheet(rules, tree, pegs=pegs).encode()
