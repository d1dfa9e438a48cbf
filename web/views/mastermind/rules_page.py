"""What the board page and the lab share: a document with rules, and queries about it."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import Any

from pycore.mastermind import Rules
from web.views.mastermind.documents import RulesDocument
from web.views.mastermind.options import Options
from web.views.queries import Answers, Query
from web.views.tool import Page, Tool


class RulesPage(Page):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.answers = Answers(self.new_task(), self.refresh)

    @property
    @abstractmethod
    def document(self) -> RulesDocument: ...

    @abstractmethod
    def queries(self) -> Iterator[Query[Any]]:
        """What the page needs to know, the most urgent first."""

    def enter(self) -> None:
        self.refresh()

    def leave(self) -> None:
        self.answers.ask([])

    def refresh(self) -> None:
        """Called on entering the page, after each change, and after each answer."""
        if self.document.is_work:
            self.document.kept_options = self.document.options
        self.answers.ask(self.queries())

    def choose_rules(self, rules: Rules) -> None:
        self.document.choose_rules(rules, self.answers)
        self.refresh()

    def choose_options(self, change: Callable[[Options], Options]) -> None:
        self.document.choose_options(change)
        self.refresh()
