"""Gets a page's questions answered, one at a time, and drops those that nobody asks any more."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from pycore.errors import InputError
from pycore.language import tr
from pycore.markup import Node
from web.views.host import Host
from web.views.mastermind.questions import Question
from web.views.task import Task
from web.views.widgets import button, hint, row

T = TypeVar("T")

_ANSWERS_KEPT = 100


class Advisor:
    def __init__(self, host: Host, on_answer: Callable[[], object]) -> None:
        self._task = Task(host)
        self._on_answer = on_answer
        self._answers: dict[Question[Any], Any] = {}
        self._asked: Question[Any] | None = None
        self._why_stopped = ""

    def answer(self, question: Question[T]) -> T | None:
        return self._answers.get(question)

    def pursue(self, questions: Iterable[Question[Any]]) -> None:
        """Work on the first question that is still open, and on no other."""
        question = next((each for each in questions if each not in self._answers), None)
        if question != self._asked:
            self._asked = question
            self._start()

    @property
    def excuse(self) -> str:
        """Stands in for an answer that is not there."""
        return tr("Not worked out.") if self._why_stopped else tr("Thinking…")

    def view(self) -> Node:
        """The progress of the work, or why it stopped."""
        if self._why_stopped:
            return row(hint(self._why_stopped), button(tr("Try again"), self._start, kind="quiet"))
        return self._task.view()

    def _start(self) -> None:
        self._why_stopped = ""
        self._task.cancel()
        if question := self._asked:
            self._task.start(
                tr(question.label),
                partial(question.job, question.rules, *question.details),
                partial(self._answered, question),
                refused=self._stopped,
                cancelled=partial(self._stopped, tr("Cancelled.")),
                here=not question.needs_worker,
            )

    def _stopped(self, why: InputError | str) -> None:
        self._why_stopped = str(why)

    def _answered(self, question: Question[T], answer: T) -> None:
        self._answers[question] = answer
        if len(self._answers) > _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        self._on_answer()
