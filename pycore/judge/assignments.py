"""What a learner can be asked to write. Each task lies in its tool, and is imported when needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

from pycore.judge.outcome import Outcome

if TYPE_CHECKING:
    from pycore.judge.solution import Solution

TASKS = {
    "pa13": "pycore.pathfinding.tasks.pa13",
    "path": "pycore.pathfinding.tasks.path",
    "mastermind": "pycore.mastermind.task",
    "dobble": "pycore.dobble.task",
}


@dataclass(frozen=True)
class Assignment:
    """`title` and `statement` are untranslated.

    `judge` gets a function's name and the verdicts so far. `helpers` are judged first, and only if
    the file has them. `ours` stand in for functions that it lacks, and `files` lie beside it.
    """

    title: str
    statement: str
    starter: str
    functions: tuple[str, ...]
    judge: Callable[["Solution", str, Mapping[str, str]], Outcome | None]
    helpers: tuple[str, ...] = ()
    ours: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    max_call_steps: int = 20_000_000
    max_call_seconds: int = 10
    max_function_seconds: int = 120


def assignment(task: str) -> Assignment:
    found: Assignment = import_module(TASKS[task]).ASSIGNMENT
    return found
