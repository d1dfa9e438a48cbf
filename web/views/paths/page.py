"""What all pages of Paths have in common."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar

from pycore.markup import Element, Node, h
from web.views.inputs import Key
from web.views.paths.sources.examples import Examples
from web.views.paths.sources.files import Files
from web.views.paths.state.finders import Finders
from web.views.paths.state.world import World
from web.views.queries import Answers
from web.views.tool import Page, State, Tool
from web.views.widgets import workbench


class PathsPage(Page):
    """`task` does the page's own work. `answers` uses it, and keeps the latest result."""

    SHOWS: ClassVar[tuple[str, ...]] = ("map",)

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.world, self.finders = tool.get(World), tool.get(Finders)
        self.examples, self.files = tool.get(Examples), tool.get(Files)
        self.task = self.new_task()
        self.answers = Answers(self.task, self.answered, kept=1)

    @abstractmethod
    def refresh(self) -> None:
        """Start the work that the scene needs. It is called on entering and after each change."""

    def answered(self) -> None:
        return None

    def enter(self) -> None:
        self.files.enter()
        self.world.watch(self.refresh)

    def leave(self) -> None:
        self.world.unwatch()
        self.finders.release()
        self.answers.clear()  # A query holds its finder, which can be large.

    def shared(self) -> Mapping[str, State]:
        return {**super().shared(), "map": self.world.shared()}

    def layout(
        self,
        lead: str,
        stage: Node,
        panel: Node = None,
        on_key: Callable[[Key], object] | None = None,
    ) -> Element:
        """The progress of a new map lies on the old one, which is where the user looks."""
        progress, offer = self.world.loading.view(), self.files.offer()
        return workbench(
            lead,
            [stage, None if panel else offer, progress and h("div.paths-loading", progress)],
            [offer, panel] if panel else None,
            on_files=self.files.take,
            on_key=on_key,
        )
