"""Mastermind: five tabs around one board."""

from collections.abc import Awaitable
from functools import partial

from pycore.language import marked, tr
from pycore.markup import Element
from web.views.host import Host
from web.views.mastermind.activity import Activity, Setup
from web.views.mastermind.duel import Duel
from web.views.mastermind.helper import Helper
from web.views.mastermind.lab import Lab
from web.views.mastermind.play import Challenge, Evasive, Fair
from web.views.mastermind.solver import Answering, Watching
from web.views.mastermind.upgrade import from_version_1
from web.views.tool import Document, OldPage, OldTool, State
from web.views.validate import checked
from web.views.widgets import choice
from web.views.work.tokens import share

# By slug: the title, and the names of the ways to play.
_TABS = {
    "play": (marked("Play"), ("fair", "evasive", "challenge")),
    "solver": (marked("Solver"), ("answering", "watching")),
    "duel": (marked("Duel"), ("duel",)),
    "helper": (marked("Helper"), ("helper",)),
    "lab": (marked("Lab"), ("lab",)),
}
_WAYS = {slug: ways for slug, (_, ways) in _TABS.items()}


class _Tab(Document):
    """Which of its ways a tab shows. Where there are several, its slug names this document."""

    def __init__(self, slug: str) -> None:
        self.slug, self.ways = slug, _WAYS[slug]
        self.chosen = self.ways[0]

    def snapshot(self) -> State:
        return {"way": self.chosen}

    def restore(self, state: State) -> None:
        self.chosen = checked(state["way"], str, self.ways)


class Mastermind(OldTool):
    DOCUMENTS = ("settings", "play", "solver", *(way for ways in _WAYS.values() for way in ways))

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        setup = self.add("settings", Setup(self._reveal))
        self.activities: dict[str, Activity] = {
            "fair": Fair(host, setup),
            "evasive": Evasive(host, setup),
            "challenge": Challenge(host, setup, self._share_challenge),
            "answering": Answering(host, setup),
            "watching": Watching(host, setup),
            "duel": Duel(host, setup),
            "helper": Helper(host, setup),
            "lab": Lab(host, setup),
        }
        self._tabs = [_Tab(slug) for slug in _TABS]
        self._open = self._tabs[0]
        self.pages = [
            OldPage(
                tab.slug, _TABS[tab.slug][0], self._view, partial(self._enter, tab), self._leave
            )
            for tab in self._tabs
        ]
        choices = {tab.slug: tab for tab in self._tabs if len(tab.ways) > 1}
        for name, document in (choices | self.activities).items():
            self.add(name, document)

    @property
    def activity(self) -> Activity:
        return self.activities[self._open.chosen]

    def _enter(self, tab: _Tab) -> None:
        self._open = tab
        self.activity.refresh()

    def _leave(self) -> None:
        self.activity.leave()

    def _choose(self, name: str) -> None:
        self._leave()
        self._open.chosen = name
        self.activity.refresh()
        self.activity.show_stage()

    def _reveal(self, activity: Activity) -> str:
        name = next(name for name, each in self.activities.items() if each is activity)
        tab = next(tab for tab in self._tabs if name in tab.ways)
        tab.chosen = name
        return tab.slug

    def _view(self) -> Element:
        tab = self._open
        if len(tab.ways) == 1:
            return self.activity.view(None)
        labels = {name: tr(self.activities[name].LABEL) for name in tab.ways}
        return self.activity.view(choice(tr("Way to play"), labels, tab.chosen, self._choose))

    def shared(self) -> dict[str, State]:
        """Only what is on screen, so that a link gives away nothing from the other tabs."""
        tab = self._open
        name = "fair" if tab.chosen == "challenge" else tab.chosen
        way = {tab.slug: {"way": name}} if len(tab.ways) > 1 else {}
        return way | {name: self.activity.for_link()}

    def _share_challenge(self) -> Awaitable[None]:
        return share(self.host, "mastermind/play", self.shared())

    def upgraded(self, state: State, version: int) -> dict[str, State]:
        return from_version_1(state, _WAYS)


TOOL = Mastermind
