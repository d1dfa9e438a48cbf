"""Mastermind: rules, solvers and their evaluation. Start with `Solver`.

Its methods return their answers. The functions that can take long are jobs, which the page runs
in small steps: see `pycore.jobs`.
"""

from typing import TYPE_CHECKING

from pycore.lazy import lazy_names
from pycore.mastermind.analysis.evaluation import Evaluation, Tree
from pycore.mastermind.analysis.review import MoveReview
from pycore.mastermind.deduction.census import Census, take_census
from pycore.mastermind.deduction.diagnosis import Diagnosis, diagnose
from pycore.mastermind.exact.optimise import optimise
from pycore.mastermind.exact.search import Plan
from pycore.mastermind.feedback import AnyFeedback, Feedback, Marks
from pycore.mastermind.limits import Limits
from pycore.mastermind.notation import Notation
from pycore.mastermind.rules import Code, Row, Rules
from pycore.mastermind.solver import Move, Solver, evaluate, next_move, solve, strategy_tree
from pycore.mastermind.strategies import STRATEGIES

if TYPE_CHECKING:
    from pycore.mastermind.analysis.export import cheat_sheet, tree_as_json
    from pycore.mastermind.history import Transcript, read_history

__all__ = [
    "STRATEGIES",
    "AnyFeedback",
    "Census",
    "Code",
    "Diagnosis",
    "Evaluation",
    "Feedback",
    "Limits",
    "Marks",
    "Move",
    "MoveReview",
    "Notation",
    "Plan",
    "Row",
    "Rules",
    "Solver",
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

__getattr__ = lazy_names(
    __name__,
    {"analysis.export": ("cheat_sheet", "tree_as_json"), "history": ("Transcript", "read_history")},
)
