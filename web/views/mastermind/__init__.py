"""Mastermind: five tabs around one board."""

from collections.abc import Awaitable, Mapping
from dataclasses import dataclass
from functools import partial

from pycore.language import marked, tr
from pycore.markup import Element
from web.views.host import Host
from web.views.links import share
from web.views.mastermind.activity import Activity, Setup
from web.views.mastermind.duel import Duel
from web.views.mastermind.helper import Helper
from web.views.mastermind.lab import Lab
from web.views.mastermind.play import Challenge, Evasive, Fair
from web.views.mastermind.solver import Answering, Watching
from web.views.tool import Document, Page, State, Tool
from web.views.widgets import choice


@dataclass
class _Tab:
    """`labels` names the tab's activities, of which one is `chosen`."""

    title: str
    labels: Mapping[str, str]
    chosen: str


def _tab(title: str, **labels: str) -> _Tab:
    return _Tab(title, labels, next(iter(labels)))


class Mastermind(Tool, Document):
    DOCUMENTS = ("all",)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        setup = self.setup = Setup()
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
        self._tabs = {
            "play": _tab(
                marked("Play"),
                fair=marked("Fair code"),
                evasive=marked("Adversary"),
                challenge=marked("Challenge"),
            ),
            "solver": _tab(
                marked("Solver"), answering=marked("Give feedback"), watching=marked("Watch")
            ),
            "duel": _tab(marked("Duel"), duel=""),
            "helper": _tab(marked("Helper"), helper=""),
            "lab": _tab(marked("Lab"), lab=""),
        }
        self._open = self._tabs["play"]
        self.pages = [
            Page(slug, tab.title, self._view, partial(self._enter, tab), self._leave)
            for slug, tab in self._tabs.items()
        ]
        self.add("all", self)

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
        self.host.dismiss()
        self._open.chosen = name
        self.activity.refresh()

    def _view(self) -> Element:
        tab = self._open
        if len(tab.labels) == 1:
            return self.activity.view(None)
        labels = {name: tr(label) for name, label in tab.labels.items()}
        return self.activity.view(choice(tr("Way to play"), labels, tab.chosen, self._choose))

    def snapshot(self) -> State:
        work = {name: activity.save() for name, activity in self.activities.items()}
        return self._state(work, [tab.chosen for tab in self._tabs.values()])

    def shared(self) -> State:
        """Only what is on screen, so that a link gives away nothing from the other tabs."""
        if isinstance(self.activity, Challenge):
            return {"all": self._state({"fair": self.activity.for_friend()}, [])}
        return {"all": self._state({self._open.chosen: self.activity.save()}, [self._open.chosen])}

    def _share_challenge(self) -> Awaitable[None]:
        return share(self.host, "mastermind/play", self.shared())

    def _state(self, work: State, chosen: list[str]) -> State:
        return {"setup": self.setup.save(), "work": work, "chosen": chosen}

    def upgraded(self, state: State, version: int) -> dict[str, State]:
        return {"all": state}

    def restore(self, state: State) -> None:
        self.setup.load(state["setup"])
        for name, work in state["work"].items():
            self.activities[name].load(work)
        for tab in self._tabs.values():
            tab.chosen = next((name for name in tab.labels if name in state["chosen"]), tab.chosen)


def open_tool(host: Host) -> Tool:
    return Mastermind(host)
