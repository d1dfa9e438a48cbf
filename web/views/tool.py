"""What the frame needs to know about a tool."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from pycore.markup import Element
from web.views.host import Host

State: TypeAlias = dict[str, Any]  # of JSON values


@dataclass(frozen=True)
class Page:
    """A tab of a tool. Its slug is part of an address, so it never changes."""

    slug: str
    title: str  # `marked`; the frame translates it
    view: Callable[[], Element]
    enter: Callable[[], object] = lambda: None
    leave: Callable[[], object] = lambda: None


class Tool(ABC):
    """`web.views.<tool>.open_tool(host)` makes one. Work starts when a page is entered."""

    # Raise it when `snapshot` changes shape, and teach `restore` the old one.
    VERSION = 1
    pages: Sequence[Page]

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def snapshot(self) -> State:
        """The user's work, which the frame keeps across reloads. Asked for after each pause."""

    @abstractmethod
    def restore(self, state: State, version: int) -> None:
        """Take up a snapshot or a link. This tool is fresh, and is thrown away if this raises.

        Anybody can write a link, so check all that is read.
        """

    def shared(self) -> State:
        """What a link to the current work holds; an `InputError` if it cannot be shared."""
        return self.snapshot()
