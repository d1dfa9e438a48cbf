"""A host without a browser, in which nothing happens until it is told to `step` or `settle`."""

import pickle
from collections.abc import Awaitable, Callable
from contextlib import chdir
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from pycore.errors import InputError
from pycore.jobs import Job, finish
from pycore.markup import Handler
from web.views.host import Cancel, Host, Listener, SandboxListener

T = TypeVar("T")


class HeadlessHost(Host):
    reduced_motion = True

    def __init__(self) -> None:
        self.tab_storage = {}
        self.shared_storage = {}
        self.storage_lasts = False
        self.address = ""
        self.focused: str | None = None
        self.brought_into_view: str | None = None
        self.downloads: dict[str, bytes] = {}
        self.links: list[str] = []
        self.clipboard = ""
        self._clock = 0.0
        self._due: dict[Handler, float] = {}

    def settle(self, seconds: float = 0) -> None:
        """Let time pass. Jobs take none."""
        end = self._clock + seconds
        while self.step(end):
            pass
        self._clock = end

    def step(self, until: float = 0) -> bool:
        """Run one timer, or one job up to its next yield, if one is due by now or by `until`."""
        action = min(self._due, key=self._due.__getitem__, default=None)
        if action is None or self._due[action] > max(until, self._clock):
            return False
        self._clock = self._due.pop(action)
        action()
        return True

    def redraw(self) -> None:
        """There is no screen."""

    def now(self) -> float:
        return self._clock

    def later(self, seconds: float, action: Handler) -> Cancel:
        entry = partial(self.attempt, action)
        self._due[entry] = self._clock + seconds
        return partial(self._due.pop, entry, None)

    def run(self, job: Callable[[], Job[Any]], listener: Listener, *, here: bool) -> Cancel:
        def carried(value: Any) -> Any:
            return value if here else pickle.loads(pickle.dumps(value))

        def work(job: Callable[[], Job[Any]]) -> Job[Any]:
            return carried((yield from job()))

        cancel: Cancel

        def advance() -> None:
            nonlocal cancel
            try:
                progress = next(steps)
            except StopIteration as end:
                listener.finished(end.value)
            except InputError as error:
                listener.failed(error)
            else:
                cancel = self.later(0, advance)
                listener.progressed(progress)

        steps = work(carried(job))
        cancel = self.later(0, advance)
        return lambda: cancel()

    def run_sandboxed(self, listener: SandboxListener) -> Cancel:
        """No sandbox at all: the code is the tests' own."""
        from pycore.judge.sandbox import serve

        messages: list[str] = []

        def work() -> Job[None]:
            with TemporaryDirectory() as folder, chdir(folder):
                serve(listener.request(), messages.append)
            yield None

        def deliver(_: None) -> None:
            for message in messages:
                listener.heard(message)
            listener.ended()

        return self.run(work, Listener(lambda _: None, deliver, listener.failed), here=True)

    def load_editor(self) -> None:
        """Tests call the element's handlers."""

    def spawn(self, work: Awaitable[object]) -> None:
        self.later(0, lambda: finish(self.awaited(work)))

    def awaited(self, work: Awaitable[T]) -> Job[T]:
        # Nothing here has to wait, so no event loop is needed; Playwright may own the thread's.
        result = yield from work.__await__()
        yield None  # Not earlier: a job that is cancelled here would leave `work` never awaited.
        return result

    def replace_address(self, address: str) -> None:
        self.address = address

    push_address = replace_address

    def announce_language(self) -> None:
        """There is nobody to tell."""

    def ask_for_lasting_storage(self) -> None:
        self.storage_lasts = True

    def focus(self, element_id: str) -> None:
        self.focused = element_id

    def bring_into_view(self, element_id: str) -> None:
        self.brought_into_view = element_id

    def download(self, name: str, data: bytes, media_type: str) -> None:
        self.downloads[name] = data

    async def copy_link(self, address: str) -> None:
        self.links.append(address)

    async def copy_text(self, text: str, done: str) -> None:
        self.clipboard = text
        self.notify(done)

    def log(self, error: Exception) -> None:
        raise error
