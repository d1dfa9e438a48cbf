"""What the frame needs to know about a tool: its pages, and the documents that they show."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias, TypeVar

from pycore.drawing import Drawing, Size
from pycore.markup import Element
from web.views.host import Host

State: TypeAlias = dict[str, Any]  # of JSON values
D = TypeVar("D", bound="Document")


@dataclass(frozen=True)
class Page:
    """A tab of a tool. Its slug is part of an address, so it never changes."""

    slug: str
    title: str  # `marked`; the frame translates it
    view: Callable[[], Element]
    enter: Callable[[], object] = lambda: None
    leave: Callable[[], object] = lambda: None


class Document(ABC):
    """A part of a tool's state: a map, a game, a deck, or some settings.

    The frame looks at its snapshot before each input and after each pause. That is all that undo,
    reloads and “My work” need, apart from a call of `start_new` before a replacement.
    """

    # Whether a link that was opened before leads to what has become of it, as a game's does.
    RESUMES: ClassVar[bool] = False
    # Whether it is about the user, as best times are, so that no link may replace it.
    PERSONAL: ClassVar[bool] = False
    # What `start_new` has replaced since the frame last looked; None for what was no work.
    replaced: tuple[str | None, ...] = ()

    @abstractmethod
    def snapshot(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None:
        """Become a snapshot, whatever was here before, and drop the tasks that were for that.

        The open page is left before and entered afterwards. Anybody can write a link, so check
        all that is read.
        """

    def start_new(self) -> None:
        """Call this just before other work takes the place of this, which stays in “My work”."""
        self.replaced += (json.dumps(self.snapshot()) if self.is_work else None,)

    def undoable(self, state: State) -> object:
        """The part of a snapshot whose changes are steps for undo."""
        return state

    def revisit(self, state: State) -> None:
        """Undo or redo within one piece of work. What is not `undoable` may stay as it is."""
        self.restore(state)

    @property
    def is_work(self) -> bool:
        """Whether the user has made or brought something here. Only that is listed."""
        return False

    def title(self) -> str:
        """What the work is, such as “Maze, 171 × 255”."""
        raise NotImplementedError

    def thumbnail(self, room: Size) -> Drawing:
        raise NotImplementedError

    def reveal(self) -> str:
        """Have the tool show this work, and return the slug of its page."""
        raise NotImplementedError


class Tool(ABC):
    """`web.views.<tool>.open_tool(host)` makes one. Work starts when a page is entered."""

    # The documents' names, which are stored and so never change, in the order of restoring.
    DOCUMENTS: ClassVar[Sequence[str]]
    pages: Sequence[Page]

    def __init__(self, host: Host) -> None:
        self.host = host
        self.documents: dict[str, Document] = {}
        self.untouched: dict[str, str] = {}  # each document's first snapshot, as JSON

    def add(self, name: str, document: D) -> D:
        """Hand a new document to the frame."""
        self.documents[name], document.replaced = document, ()
        self.untouched[name] = json.dumps(document.snapshot())
        return document

    def document(self, name: str) -> Document:
        """A tool that adds a document only when it is first needed does that here."""
        return self.documents[name]

    @abstractmethod
    def upgraded(self, state: State, version: int) -> Mapping[str, State]:
        """The documents' snapshots by name, from what an earlier version stored."""

    @abstractmethod
    def shared(self) -> Mapping[str, State]:
        """The snapshots for a link to the open page; an `InputError` if there can be none."""
