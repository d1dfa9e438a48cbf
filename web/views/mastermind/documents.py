"""The user's settings, and what the documents of the games and the lab have in common."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar, cast

from pycore.errors import InputError
from pycore.mastermind import Rules
from web.views.mastermind import CHOOSERS, ways_on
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
    """Which way to play a tab shows, if it has several."""

    name = ""  # the tab's first way, until one is chosen

    @property
    def ways(self) -> list[str]:
        return next(ways_on(tab) for tab, slug in CHOOSERS.items() if slug == self.slug)

    @property
    def shown(self) -> str:
        return self.name or self.ways[0]

    def snapshot(self) -> State:
        return {"way": self.shown}

    def restore(self, state: State) -> None:
        self.name = checked(state["way"], str, self.ways)


def chosen_way(tool: Tool, tab: str) -> ChosenWay | None:
    return cast(ChosenWay, tool.document(CHOOSERS[tab])) if tab in CHOOSERS else None


class RulesDocument(Document):
    """Has rules and options. A change of either also reaches the others that have not begun."""

    # Fields of `Rules` that never change here, and that reach no other document from here.
    FIXED_RULES: ClassVar[Mapping[str, Any]] = {}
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
        self.adopt(replace(rules, **self.FIXED_RULES), answers)
        for other in self._others():
            own = {
                name: getattr(other.rules, name) for name in (*self.FIXED_RULES, *other.FIXED_RULES)
            }
            with suppress(InputError):  # The new rules may not go with its own.
                if other.takes_new_rules and other.rules != (theirs := replace(rules, **own)):
                    other.adopt(theirs, answers)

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
