"""What the game modes and the lab have in common: rules, questions, and a place in a tab."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pycore.markup import Element, Node
from pycore.mastermind import STRATEGIES, Rules
from web.views.checks import checked, items, require
from web.views.host import Host
from web.views.mastermind.advisor import Advisor
from web.views.mastermind.palette import PAINTS, Look, Palette
from web.views.mastermind.questions import Question
from web.views.tool import State

BEST = "optimal"


@dataclass
class Setup:
    """The choices that hold on every page. `followers` hear when rules are chosen on any."""

    palette: Palette = field(default_factory=Palette)
    strategy: str = BEST
    possible_only: bool = False
    picked_peg: int = 0  # to be repainted
    followers: list[Callable[[Rules], object]] = field(default_factory=list)

    def strategy_on(self, rules: Rules) -> str:
        return self.strategy if STRATEGIES[self.strategy].fits(rules) else BEST

    def save(self) -> State:
        return {
            "paints": list(self.palette.order),
            "numbered": self.palette.numbered,
            "strategy": self.strategy,
            "possible_only": self.possible_only,
        }

    def load(self, state: State) -> None:
        require(sorted(items(state["paints"], len(PAINTS))) == sorted(PAINTS))
        self.palette = Palette(tuple(state["paints"]), checked(state["numbered"], bool))
        self.strategy = checked(state["strategy"], str, STRATEGIES)
        self.possible_only = checked(state["possible_only"], bool)


class Activity(ABC):
    def __init__(self, host: Host, setup: Setup) -> None:
        self.host = host
        self.setup = setup
        self.advisor = Advisor(host, self.refresh)
        setup.followers.append(self._follow)

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether there is work here that other rules would spoil."""

    @abstractmethod
    def adopt(self, rules: Rules) -> None:
        """Go on under other rules, keeping what still makes sense."""

    @abstractmethod
    def questions(self) -> Iterator[Question[Any]]:
        """What the page needs to know, the most urgent first."""

    @abstractmethod
    def view(self, switch: Node) -> Element:
        """`switch` leads to the other activities of the same tab."""

    @abstractmethod
    def save(self) -> State: ...

    @abstractmethod
    def load(self, state: State) -> None: ...

    @property
    def look(self) -> Look:
        return self.setup.palette.on(self.rules)

    def refresh(self) -> None:
        """Called on entering the page, after each change, and after each answer."""
        self.advisor.pursue(self.questions())

    def leave(self) -> None:
        self.advisor.pursue([])

    def choose_rules(self, rules: Rules) -> None:
        self.host.dismiss()
        self.adopt(rules)
        for follow in self.setup.followers:
            follow(rules)
        self.refresh()

    def _follow(self, rules: Rules) -> None:
        if not self.begun and rules != self.rules:
            self.adopt(rules)
