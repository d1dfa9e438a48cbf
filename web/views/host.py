"""All that a view may ask of the world around it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from pycore.errors import InputError
from pycore.imaging import Imaging
from pycore.jobs import Job, Progress
from pycore.language import tr
from pycore.markup import Handler
from web.views.work.file_store import FileStorage, FileStore

if TYPE_CHECKING:
    from web.views.work.saved_work import Entry

T = TypeVar("T")
Cancel: TypeAlias = Callable[[], object]

_NOTICE_SECONDS = 6


@dataclass(frozen=True)
class Notice:
    text: str
    problem: bool


@dataclass(frozen=True)
class Listener:
    """Who hears from a job. After a cancel, nobody does."""

    progressed: Callable[[Progress], object]
    finished: Callable[[Any], object]
    failed: Callable[[Exception], object]


@dataclass(frozen=True)
class SandboxListener:
    """The other end of `pycore.judge.sandbox.serve`. After a cancel, nobody is called."""

    request: Callable[[], str]  # called once the sandbox is ready
    heard: Callable[[str], object]
    ended: Callable[[], object]
    failed: Callable[[Exception], object]  # to start


class Host(ABC):
    """The browser, or the stand-in for it that tests and the site's still pictures use."""

    notice: Notice | None = None
    reduced_motion = False
    before_input: Callable[[], object] = staticmethod(lambda: None)
    open_work: Callable[["Entry"], object]  # as “My work” does; the app sets it
    _earlier_notice: Notice | None = None
    # Both raise OSError when they are full or blocked.
    tab_storage: MutableMapping[str, str]
    shared_storage: MutableMapping[str, str]
    # A headless host has these only in tests, because the build does without Pillow.
    imaging: Imaging
    file_storage: FileStorage

    @cached_property
    def files(self) -> FileStore:
        return FileStore(self.file_storage)

    @abstractmethod
    def redraw(self) -> None:
        """Draw one more frame. Handlers need not ask."""

    @abstractmethod
    def now(self) -> float:
        """Seconds since 1970."""

    @abstractmethod
    def later(self, seconds: float, action: Handler) -> Cancel: ...

    @abstractmethod
    def run(self, job: Callable[[], Job[Any]], listener: Listener, *, here: bool) -> Cancel:
        """Start a job. Views use `Task`."""

    @abstractmethod
    def run_sandboxed(self, listener: SandboxListener) -> Cancel:
        """Start a new Python for a learner's code, without storage or network. Cancel ends it."""

    @abstractmethod
    def load_editor(self) -> None:
        """Until then, the element `code-editor` only shows its text."""

    @abstractmethod
    def spawn(self, work: Awaitable[object]) -> None: ...

    @abstractmethod
    def awaited(self, work: Awaitable[T]) -> Job[T]:
        """Lets a job that runs `here` wait: `data = yield from host.awaited(upload.read(9))`."""

    @abstractmethod
    def replace_address(self, address: str) -> None:
        """Show an address such as "paths/map", with no new step in the history."""

    @abstractmethod
    def push_address(self, address: str) -> None:
        """Show the address of a page that is open already, as a new step in the history."""

    @abstractmethod
    def announce_language(self) -> None:
        """Tell screen readers, and the next visit, which language is spoken now."""

    @abstractmethod
    def ask_for_lasting_storage(self) -> None:
        """There is work now that the browser should not clear when it needs room."""

    @abstractmethod
    def focus(self, element_id: str) -> None:
        """Put the keyboard's focus on an element once it is drawn."""

    @abstractmethod
    def bring_into_view(self, element_id: str) -> None:
        """Scroll no further than is needed to show an element, once it is drawn."""

    @abstractmethod
    def download(self, name: str, data: bytes, media_type: str) -> None: ...

    @abstractmethod
    async def copy_link(self, address: str) -> None: ...

    @abstractmethod
    async def copy_text(self, text: str, done: str) -> None:
        """Put text on the clipboard, and then say `done`."""

    @abstractmethod
    def log(self, error: Exception) -> None:
        """Record a fault of the program, as opposed to bad input."""

    def animated(self, start: float, seconds: float) -> float:
        """How far a motion is that began at `start`, from 0 to 1. It asks for frames until done."""
        share = 1 if self.reduced_motion else min(1, (self.now() - start) / seconds)
        if share < 1:
            self.redraw()
        return share

    def notify(self, text: str, *, problem: bool = False) -> None:
        """Say something briefly; a problem stays until it is dismissed."""
        notice = self.notice = Notice(text, problem)
        self.redraw()
        if not problem:
            self.later(_NOTICE_SECONDS, lambda: self.dismiss() if self.notice is notice else False)

    def dismiss(self) -> None:
        self.notice = None

    def begin_input(self) -> None:
        """A press, a key or some typing begins. Undo takes back all that follows from it."""
        self._earlier_notice = self.notice
        self.before_input()

    def handle(self, handler: Handler, *arguments: object) -> bool:
        """`attempt` for what the user did, which ends a complaint about what they did before."""
        handled = self.attempt(handler, *arguments)
        if handled and self.notice and self.notice is self._earlier_notice and self.notice.problem:
            self.dismiss()
        return handled

    def attempt(self, handler: Handler, *arguments: object) -> bool:
        """Call a handler, plain or async, show what it raises, and redraw.

        A handler returns False to say that the input was not for it: nothing is redrawn, and the
        browser does what it would have done.
        """
        try:
            outcome = handler(*arguments)
        except Exception as error:
            self.report(error)
            return True
        if outcome is False:
            return False
        if isinstance(outcome, Awaitable):
            self.spawn(self._await(outcome))
        self.redraw()
        return True

    def report(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.notify(str(error), problem=True)
        else:
            self.notify(
                tr("That did not work, through a fault in Spielraum. The console has details."),
                problem=True,
            )
            self.log(error)

    async def _await(self, work: Awaitable[object]) -> None:
        try:
            await work
        except Exception as error:
            self.report(error)
        self.redraw()
