"""What the game modes and the lab have in common: rules, options, questions, and a document."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from pycore.markup import Element, Node
from pycore.mastermind import Rules
from web.views.host import Host
from web.views.mastermind.advisor import Advisor
from web.views.mastermind.options import Options
from web.views.mastermind.palette import Look
from web.views.mastermind.questions import Question
from web.views.mastermind.saves import read_options, write_options
from web.views.tool import Document, State

STAGE = "mm-stage"  # an element's id


class Setup(Document):
    """The user's own options, with which each new game starts, and what else the pages share."""

    def __init__(self, reveal: Callable[["Activity"], str]) -> None:
        self.options = Options()
        self.picked_peg = 0  # to be repainted
        self.activities: list[Activity] = []
        self.reveal_activity = reveal

    def snapshot(self) -> State:
        return write_options(self.options)

    def restore(self, state: State) -> None:
        self.options = read_options(state)


class Activity(Document):
    LABEL: ClassVar[str]  # `marked`

    def __init__(self, host: Host, setup: Setup) -> None:
        self.host = host
        self.setup = setup
        self.advisor = Advisor(host, self.refresh)
        # Those of a game that has begun, or of a link. None stands for the user's own.
        self.kept_options: Options | None = None
        setup.activities.append(self)

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def adopt(self, rules: Rules) -> None:
        """Go on under other rules, keeping what still makes sense."""

    @abstractmethod
    def questions(self) -> Iterator[Question[Any]]:
        """What the page needs to know, the most urgent first."""

    @abstractmethod
    def view(self, switch: Node) -> Element:
        """`switch` leads to the other activities of the same tab."""

    @property
    def takes_new_rules(self) -> bool:
        """Whether rules that are chosen on another page spoil nothing here."""
        return not self.is_work

    @property
    def fewest_tries(self) -> int:
        """A lower limit would end a game that is under way."""
        return 1

    @property
    def options(self) -> Options:
        return self.kept_options or self.setup.options

    @property
    def look(self) -> Look:
        return self.options.palette.on(self.rules)

    def refresh(self) -> None:
        """Called on entering the page, after each change, and after each answer."""
        if self.is_work:
            self.kept_options = self.options
        self.advisor.pursue(self.questions())

    def leave(self) -> None:
        self.advisor.pursue([])

    def show_stage(self) -> None:
        """On a phone, the panel's buttons are a screen away from what they change."""
        self.host.bring_into_view(STAGE)

    def choose_rules(self, rules: Rules) -> None:
        self.adopt(rules)
        for other in self.setup.activities:
            if other.takes_new_rules and other.rules != rules:
                other.adopt(rules)
        self.refresh()

    def choose_options(self, change: Callable[[Options], Options]) -> None:
        """The change holds here and for all games that have not begun."""
        self.setup.options = change(self.setup.options)
        self.kept_options = self.kept_options and change(self.kept_options)
        for other in self.setup.activities:
            if not (other is self or other.is_work):
                other.kept_options = None
        self.refresh()

    def reveal(self) -> str:
        return self.setup.reveal_activity(self)

    def snapshot(self) -> State:
        return {"options": self.kept_options and write_options(self.kept_options)}

    def restore(self, state: State) -> None:
        self.leave()
        self.kept_options = None if state["options"] is None else read_options(state["options"])

    def for_link(self) -> State:
        return self.snapshot() | {"options": write_options(self.options)}
