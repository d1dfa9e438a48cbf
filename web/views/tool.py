"""What a tool is made of: pages, and the documents that they show."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar, cast

from pycore.drawing import Drawing, Size
from pycore.markup import Element
from web.views.host import Host
from web.views.task import Task

State: TypeAlias = dict[str, Any]  # of JSON values
P = TypeVar("P", bound="Part")

MY_WORK = "work"  # the slug of a page that every tool has


class Part:
    """Something that a tool makes when it is first needed: see `Tool.get`."""

    slug: str  # the key of a page or a document in its table, from the end of `__init__` on
    _tasks: tuple[Task, ...] = ()

    def __init__(self, tool: "Tool") -> None:
        self.tool, self.host = tool, tool.host

    def new_task(self) -> Task:
        """A task that ends when this page is left, or when this document is restored."""
        self._tasks += (Task(self.host),)
        return self._tasks[-1]

    def end_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()


class Page(Part, ABC):
    """Work starts when a page is entered, and drawing it changes nothing."""

    SHOWS: ClassVar[tuple[str, ...]] = ()  # the names of its documents

    @abstractmethod
    def view(self) -> Element: ...

    def enter(self) -> None:
        return None

    def leave(self) -> None:
        return None

    def advance(self) -> bool:
        """Move on, just before a frame. True asks for another, which paints only the canvases."""
        return False

    def tab_hidden(self) -> None:
        """The user has turned to another tab or program."""

    def language_changed(self) -> None:
        """For texts that a job has written. All others follow when the page is drawn."""

    def shared(self) -> Mapping[str, State]:
        """The snapshots for a link to this page; an `InputError` if there can be none."""
        return {name: self.tool.document(name).snapshot() for name in self.SHOWS}


class Document(Part, ABC):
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
        """Become a snapshot, whatever was here before. Its tasks have been ended.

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


class Tab(NamedTuple):
    title: str  # `marked`; the frame translates it
    page: str


class Tool(ABC):
    """`web.views.<tool>.TOOL` is such a class.

    Its tables name classes as "module.Class" within the tool's package, so that each is imported
    only when it is needed. Their keys are in addresses and in storage, and so never change.
    """

    PAGES: ClassVar[Mapping[str, Tab]]
    DOCUMENTS: ClassVar[Mapping[str, str]]  # in the order of restoring
    # Documents whose name is an address that reveals them.
    SHORTCUTS: ClassVar[tuple[str, ...]] = ()

    def __init__(self, host: Host) -> None:
        self.host = host
        self.documents: dict[str, Document] = {}  # those that have been made
        self.untouched: dict[str, str] = {}  # each document's first snapshot, as JSON
        self._pages: dict[str, Page] = {}
        self._parts: dict[type[Part], Part] = {}

    @abstractmethod
    def upgraded(self, state: State, version: int) -> Mapping[str, State]:
        """The documents' snapshots by name, from what an earlier version stored."""

    def get(self, kind: type[P]) -> P:
        """The part of a class that no table names twice."""
        if kind not in self._parts:
            place = f"{kind.__module__}.{kind.__name__}".removeprefix(f"{self.__module__}.")
            self._parts[kind] = self._document_at(place) or kind(self)
        return cast(P, self._parts[kind])

    def page(self, slug: str) -> Page:
        if slug not in self._pages:
            place = self.PAGES[slug].page  # A page may be its own document.
            self._pages[slug] = cast(Page, self._document_at(place) or self._make(place, slug))
        return self._pages[slug]

    def document(self, name: str) -> Document:
        if name not in self.documents:
            document = self.documents[name] = cast(Document, self._make(self.DOCUMENTS[name], name))
            document.replaced = ()
            self.untouched[name] = json.dumps(document.snapshot())
        return self.documents[name]

    def _document_at(self, place: str) -> Document | None:
        names = [name for name, each in self.DOCUMENTS.items() if each == place]
        return self.document(*names) if names else None

    def _make(self, place: str, slug: str) -> Part:
        module, _, name = f"{self.__module__}.{place}".rpartition(".")
        part: Part = getattr(import_module(module), name)(self)
        part.slug = slug
        return part
