"""What the pages of the Dobble tool have in common."""

from abc import abstractmethod
from collections.abc import Mapping

from pycore.markup import Element
from web.views.dobble.shelf import Shelf
from web.views.host import Host
from web.views.tool import Document, State


class Part(Document):
    """One page, and the document that has its slug for a name."""

    def __init__(self, host: Host, shelf: Shelf) -> None:
        self.host = host
        self.shelf = shelf

    @abstractmethod
    def view(self) -> Element: ...

    def enter(self) -> None:
        return None

    def leave(self) -> None:
        return None

    def snapshot(self) -> State:
        return {}

    def restore(self, state: State) -> None:
        return None

    def documents(self, slug: str) -> Mapping[str, Document]:
        """The documents that come with this page, by name."""
        return {slug: self}

    def shared(self, slug: str) -> Mapping[str, State]:
        """The snapshots for a link to this page."""
        return {slug: self.snapshot()}

    @classmethod
    def upgraded(cls, slug: str, whole: State) -> Mapping[str, State]:
        """Its documents from version 1's state: `order`, perhaps `design`, and each used page."""
        return {slug: whole[slug]}
