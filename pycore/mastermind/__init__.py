"""Mastermind: rules, solvers and their evaluation.

Whatever can take long is a job: pass it to `pycore.jobs.finish` for its result.
"""

from pycore.mastermind.census import Census, take_census
from pycore.mastermind.diagnosis import Diagnosis, diagnose
from pycore.mastermind.evaluation import Evaluation, Tree, evaluate, strategy_tree
from pycore.mastermind.export import cheat_sheet, tree_as_json
from pycore.mastermind.play import Move, next_move, solve
from pycore.mastermind.proof import optimise
from pycore.mastermind.rules import Code, Feedback, Row, Rules
from pycore.mastermind.search import Plan
from pycore.mastermind.strategies import STRATEGIES

__all__ = [
    "STRATEGIES",
    "Census",
    "Code",
    "Diagnosis",
    "Evaluation",
    "Feedback",
    "Move",
    "Plan",
    "Row",
    "Rules",
    "Tree",
    "cheat_sheet",
    "diagnose",
    "evaluate",
    "next_move",
    "optimise",
    "solve",
    "strategy_tree",
    "take_census",
    "tree_as_json",
]
