"""Mastermind: rules, solvers and their evaluation.

Whatever can take long is a job: pass it to `pycore.jobs.finish` for its result.
"""

from typing import TYPE_CHECKING

from pycore.mastermind.analysis.evaluation import Evaluation, Tree, evaluate, strategy_tree
from pycore.mastermind.analysis.export import cheat_sheet, tree_as_json
from pycore.mastermind.deduction.census import Census, take_census
from pycore.mastermind.deduction.diagnosis import Diagnosis, diagnose
from pycore.mastermind.exact.proof import optimise
from pycore.mastermind.exact.search import Plan
from pycore.mastermind.notation import Notation
from pycore.mastermind.play import Move, next_move, solve
from pycore.mastermind.rules import Code, Feedback, Row, Rules
from pycore.mastermind.strategies import STRATEGIES

if TYPE_CHECKING:
    from pycore.mastermind.history import Transcript, read_history

__all__ = [
    "STRATEGIES",
    "Census",
    "Code",
    "Diagnosis",
    "Evaluation",
    "Feedback",
    "Move",
    "Notation",
    "Plan",
    "Row",
    "Rules",
    "Transcript",
    "Tree",
    "cheat_sheet",
    "diagnose",
    "evaluate",
    "next_move",
    "optimise",
    "read_history",
    "solve",
    "strategy_tree",
    "take_census",
    "tree_as_json",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The reader is loaded late, so that the page opens without it."""
        if name not in ("Transcript", "read_history"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from pycore.mastermind import history

        return getattr(history, name)
