"""The user's settings, and what the documents of the games and the lab have in common."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar

from pycore.mastermind import Rules
from web.views.mastermind import ways_on
from web.views.mastermind.board.palette import Look
from web.views.mastermind.options import Options
from web.views.mastermind.saves import read_options, write_options
from web.views.queries import Answers
from web.views.tool import Document, State, Tool
from web.views.validate import checked


class OwnOptions(Document):
    """The options with which each new game starts."""

    options = Options()
    picked_peg = 0  # to be repainted

    def snapshot(self) -> State:
        return write_options(self.options)

    def restore(self, state: State) -> None:
        self.options = read_options(state)


class ChosenWay(Document):
    """Which way to play a tab shows, if it has several. The document has the tab's name."""

    TAB: ClassVar[str]

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.name = ways_on(self.TAB)[0]

    def snapshot(self) -> State:
        return {"way": self.name}

    def restore(self, state: State) -> None:
        self.name = checked(state["way"], str, ways_on(self.TAB))


class PlayWay(ChosenWay):
    TAB = "play"


class SolverWay(ChosenWay):
    TAB = "solver"


def chosen_way(tool: Tool, tab: str) -> ChosenWay | None:
    document = tool.document(tab) if tab in tool.DOCUMENTS else None
    return document if isinstance(document, ChosenWay) else None


class RulesDocument(Document):
    """Has rules and options. A change of either also reaches the others that have not begun."""

    # Those of a game that has begun, or of a link. None stands for the user's own.
    kept_options: Options | None = None

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def adopt(self, rules: Rules, answers: Answers) -> None:
        """Go on under other rules, keeping what still makes sense."""

    @property
    def takes_new_rules(self) -> bool:
        return not self.is_work

    @property
    def fewest_tries(self) -> int:
        """A lower limit would end a game that is under way."""
        return 1

    @property
    def options(self) -> Options:
        return self.kept_options or self.tool.get(OwnOptions).options

    @property
    def look(self) -> Look:
        return self.options.palette.on(self.rules)

    def choose_rules(self, rules: Rules, answers: Answers) -> None:
        self.adopt(rules, answers)
        for other in self._others():
            if other.takes_new_rules and other.rules != rules:
                other.adopt(rules, answers)

    def choose_options(self, change: Callable[[Options], Options]) -> None:
        own = self.tool.get(OwnOptions)
        own.options = change(own.options)
        self.kept_options = self.kept_options and change(self.kept_options)
        for other in self._others():
            if not other.is_work:
                other.kept_options = None

    def _others(self) -> Iterator["RulesDocument"]:
        documents = map(self.tool.document, self.tool.DOCUMENTS)
        return (each for each in documents if isinstance(each, RulesDocument) and each is not self)

    def snapshot(self) -> State:
        return {"options": self.kept_options and write_options(self.kept_options)}

    def restore(self, state: State) -> None:
        self.kept_options = None if state["options"] is None else read_options(state["options"])

    def for_link(self) -> State:
        return self.snapshot() | {"options": write_options(self.options)}
