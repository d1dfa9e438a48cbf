"""Judges a learner's code. `sandbox.serve` runs it, and a `Judging` watches that from outside."""

from pycore.judge.assignments import TASKS, Assignment, assignment
from pycore.judge.judging import Judging
from pycore.judge.outcome import Mistake, Outcome

__all__ = ["TASKS", "Assignment", "Judging", "Mistake", "Outcome", "assignment"]
