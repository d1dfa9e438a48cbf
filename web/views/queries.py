"""Results that jobs work out from the state. A query is a value, so no answer is ever stale."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.markup import Node
from web.views.task import Task
from web.views.widgets import button, hint, row

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Query(Generic[T_co]):
    """`job(*arguments)` answers it, in the worker or `here`. `label` is `marked`."""

    label: str
    job: Callable[..., Job[T_co]]
    arguments: tuple[Hashable, ...]
    here: bool = False


class Answers:
    """Works on one query at a time, and keeps the latest answers."""

    def __init__(self, task: Task, on_answer: Callable[[], object], *, kept: int = 100) -> None:
        self._task, self._on_answer, self._kept = task, on_answer, kept
        self._answers: dict[Query[Any], Any] = {}
        self._asked: Query[Any] | None = None
        self.why_stopped = ""
        self.refusal: InputError | None = None  # if bad input is why

    def get(self, query: Query[T]) -> T | None:
        return self._answers.get(query)

    def ask(self, queries: Iterable[Query[Any]]) -> None:
        """Work on the first query that is still open, and on no other."""
        query = next((each for each in queries if each not in self._answers), None)
        if query != self._asked or not (self._task.running or self.why_stopped):
            self._asked = query
            self._start()

    def view(self) -> Node:
        """The progress of the work, or why it stopped."""
        if self.why_stopped:
            return row(hint(self.why_stopped), button(tr("Try again"), self._start, kind="quiet"))
        return self._task.view()

    def _start(self) -> None:
        self.why_stopped, self.refusal = "", None
        self._task.cancel()
        if query := self._asked:
            self._task.start(
                tr(query.label),
                partial(query.job, *query.arguments),
                partial(self.take, query),
                refused=self._stopped,
                cancelled=partial(self._stopped, tr("Cancelled.")),
                here=query.here,
            )

    def _stopped(self, why: InputError | str) -> None:
        self.why_stopped, self.refusal = str(why), why if isinstance(why, InputError) else None

    def take(self, query: Query[T], answer: T) -> None:
        """Keep an answer, which other work may have found."""
        self._answers[query] = answer
        if len(self._answers) > self._kept:
            del self._answers[next(iter(self._answers))]
        self._on_answer()
