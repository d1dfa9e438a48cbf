"""One piece of long work at a time, with its progress bar and its Cancel button."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pycore.errors import InputError
from pycore.jobs import Job, Progress
from pycore.language import tr
from pycore.markup import Element, Handler, h
from web.views.host import Cancel, Host, Listener
from web.views.widgets import button

T = TypeVar("T")

_QUIET_SECONDS = 0.3


@dataclass
class _Running:
    label: str
    stop: Cancel
    stop_timer: Cancel
    cancelled: Handler | None
    progress: Progress = None
    shown: bool = False


class Task:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._run: _Running | None = None
        self._stop_waiting: Cancel = lambda: None

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(
        self,
        label: str,
        job: Callable[[], Job[T]],
        then: Callable[[T], object],
        *,
        refused: Callable[[InputError], object] | None = None,
        cancelled: Handler | None = None,
        here: bool = False,
    ) -> None:
        """Run `job` in place of whatever this task was doing, and hand its result to `then`.

        The job goes to the worker by pickle, so it is a `partial` of a top-level function. With
        `here` it runs between the page's frames instead, which suits work that is short or whose
        data is large. Bad input goes to `refused` or becomes a notice; `cancelled` hears of the
        Cancel button.
        """

        def finished(result: T) -> object:
            self.cancel()
            return then(result)

        def failed(error: Exception) -> None:
            self.cancel()
            if not (refused and isinstance(error, InputError)):
                raise error
            refused(error)

        self.cancel()
        stop = self._host.run(job, Listener(self._progressed, finished, failed), here=here)
        self._run = _Running(label, stop, self._host.later(_QUIET_SECONDS, self._show), cancelled)

    def later(self, seconds: float, action: Handler) -> None:
        """Act after a pause, in place of whatever this task was doing or waiting to do."""
        self.cancel()
        self._stop_waiting = self._host.later(seconds, action)

    def cancel(self) -> None:
        self._stop_waiting()
        if run := self._run:
            self._run = None
            run.stop()
            run.stop_timer()

    def view(self) -> Element | None:
        """The progress bar, once the work has taken long enough to notice."""
        if not (self._run and self._run.shown):
            return None
        return h(
            "div.task",
            h("label", self._run.label, h("progress", value=self._run.progress)),
            button(tr("Cancel"), self._give_up, kind="quiet"),
        )

    def _show(self) -> None:
        if self._run:
            self._run.shown = True

    def _progressed(self, progress: Progress) -> bool:
        if not self._run or progress == self._run.progress:
            return False
        self._run.progress = progress
        return self._run.shown

    def _give_up(self) -> None:
        cancelled = self._run and self._run.cancelled
        self.cancel()
        if cancelled:
            cancelled()
