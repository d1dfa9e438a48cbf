"""Documents about the user, such as best times: no link replaces them, and no undo."""

from abc import abstractmethod
from contextlib import suppress
from typing import Generic, TypeVar

from web.views.tool import Document, State
from web.views.validate import fields
from web.views.work.restoring import states_in
from web.views.work.saved_work import SavedWork

T = TypeVar("T")


class PersonalDocument(Document, Generic[T]):
    """`here` is this tab's value. Other tabs and a file of work bring more, and all count."""

    PERSONAL = True
    here: T
    _stored: tuple[T, ...] = ()

    @abstractmethod
    def read(self, state: State) -> T:
        """The value in a snapshot."""

    @property
    def values(self) -> tuple[T, ...]:
        return self.here, *self._stored

    def read_stored(self) -> None:
        """Call this on entering a page, and before adding something."""
        self._stored = ()
        saved = SavedWork(self.host.shared_storage, self.host.tab_storage)
        for entry in saved.entries(self.tool.__module__.rpartition(".")[2]):
            if entry.document == self.slug:
                with suppress(ValueError):  # “My work” says it is damaged.
                    state = states_in(entry.token, self.tool).get(self.slug)
                    self._stored += (self.read(fields(state)),)

    def restore(self, state: State) -> None:
        self.here = self.read(state)

    def undoable(self, state: State) -> object:
        return None

    def revisit(self, state: State) -> None:
        """Nothing is taken back."""
