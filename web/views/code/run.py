"""One run of a learner's code, in as many sandboxes as it takes."""

from pycore.judge import Judging
from web.views.host import Cancel, Host, SandboxListener
from web.views.pasting import alike_at_ends


class CodeRun:
    def __init__(self, host: Host, task: str, source: str) -> None:
        self._host = host
        self.source = source
        self.judging = Judging(task, source)
        self.running, self.started = True, False
        self._close: Cancel = lambda: None
        self._stop_waiting: Cancel = lambda: None
        self._go_on()

    def stop(self) -> None:
        self.running = False
        self._end_sandbox()

    def line_in(self, source: str, line: int) -> int | None:
        """Where a line of the code that ran is after some edits, unless it lies among them."""
        old, new = self.source.split("\n"), source.split("\n")
        head, tail = alike_at_ends(old, new)
        if line <= head:
            return line
        return line + len(new) - len(old) if len(old) - tail < line <= len(old) else None

    def _go_on(self) -> None:
        self._end_sandbox()
        self.running = not self.judging.done
        if self.running:
            listener = SandboxListener(self._request, self._heard, self._ended, self._failed)
            self._close = self._host.run_sandboxed(listener)

    def _end_sandbox(self) -> None:
        self._close()
        self._stop_waiting()

    def _request(self) -> str:
        request, self.started = self.judging.request(), True
        self._watch()
        return request

    def _watch(self) -> None:
        """Most endless loops are stopped from inside. This ends the others."""
        if (seconds := self.judging.seconds_left()) > 0:
            self._stop_waiting = self._host.later(seconds, self._watch)
        else:
            self.judging.give_up(stuck=True)
            self._go_on()

    def _heard(self, message: str) -> None:
        self.judging.receive(message)
        if self.judging.done:
            self.stop()

    def _ended(self) -> None:
        if self.running:
            self.judging.give_up(stuck=False)
            self._go_on()

    def _failed(self, error: Exception) -> None:
        self.stop()
        raise error
