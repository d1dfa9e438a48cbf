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
    """`job(*arguments)` answers it, in the worker or `here`. `label` is `marked`.

    With `at_once` its first step runs as it is asked, so that a short job shows in the same frame.
    """

    label: str
    job: Callable[..., Job[T_co]]
    arguments: tuple[Hashable, ...]
    here: bool = False
    at_once: bool = False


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

    def latest(self, job: Callable[..., Job[T]]) -> T | None:
        """The last answer of a job, which can be shown while the next one is worked out."""
        answers = reversed(self._answers.items())
        return next((answer for query, answer in answers if query.job is job), None)

    def clear(self) -> None:
        self._answers.clear()
        self.ask(())

    def ask(self, queries: Iterable[Query[Any]]) -> None:
        """Work on the first query that is still open, and on no other."""
        query = next((each for each in queries if each not in self._answers), None)
        if query != self._asked or not (self._task.running or self.why_stopped):
            self._asked = query
            self._start()

    def view(self, resume: str = "") -> Node:
        """The progress of the work, or why it stopped. `resume` names the button after a Cancel."""
        if self.why_stopped and resume and not self.refusal:
            return button(resume, self._start)
        if self.why_stopped:
            return row(hint(self.why_stopped), button(tr("Try again"), self._start, kind="quiet"))
        return self._task.view()

    def _start(self) -> None:
        self.why_stopped, self.refusal = "", None
        self._task.cancel()
        query = self._asked
        if query and query.at_once:
            self._start_at_once(query)
        elif query:
            self._run(query, partial(query.job, *query.arguments))

    def _start_at_once(self, query: Query[T]) -> None:
        steps = query.job(*query.arguments)
        try:
            next(steps)
        except StopIteration as end:
            self.take(query, end.value)
        except InputError as error:
            self._stopped(error)
        else:
            self._run(query, lambda: steps)

    def _run(self, query: Query[T], job: Callable[[], Job[T]]) -> None:
        self._task.start(
            tr(query.label),
            job,
            partial(self.take, query),
            refused=self._stopped,
            cancelled=partial(self._stopped, tr("Cancelled.")),
            here=query.here or query.at_once,
        )

    def _stopped(self, why: InputError | str) -> None:
        self.why_stopped, self.refusal = str(why), why if isinstance(why, InputError) else None

    def take(self, query: Query[T], answer: T) -> None:
        """Keep an answer, which other work may have found."""
        self._answers[query] = answer
        if len(self._answers) > self._kept:
            del self._answers[next(iter(self._answers))]
        self._on_answer()
