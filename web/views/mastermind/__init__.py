"""Mastermind: four tabs around one board, and a lab."""

from typing import ClassVar, NamedTuple

from pycore.language import marked
from web.views.tool import State, Tab, Tool


class Way(NamedTuple):
    tab: str
    label: str  # `marked`
    document: str


# The ways to play, by the names of their documents. A tab opens with its first one.
WAYS = {
    "fair": Way("play", marked("Fair code"), "modes.fair.FairDocument"),
    "evasive": Way("play", marked("Adversary"), "modes.evasive.EvasiveDocument"),
    "challenge": Way("play", marked("Challenge"), "modes.challenge.ChallengeDocument"),
    "answering": Way("solver", marked("Give feedback"), "modes.answering.AnsweringDocument"),
    "watching": Way("solver", marked("Watch"), "modes.watching.WatchingDocument"),
    "duel": Way("duel", marked("Duel"), "modes.duel.DuelDocument"),
    "helper": Way("helper", marked("Helper"), "modes.helper.HelperDocument"),
}


def ways_on(tab: str) -> list[str]:
    return [name for name, way in WAYS.items() if way.tab == tab]


class Mastermind(Tool):
    PAGES: ClassVar = {
        "play": Tab(marked("Play"), "tabs.PlayTab"),
        "solver": Tab(marked("Solver"), "tabs.SolverTab"),
        "duel": Tab(marked("Duel"), "tabs.DuelTab"),
        "helper": Tab(marked("Helper"), "tabs.HelperTab"),
        "lab": Tab(marked("Lab"), "lab.page.LabPage"),
    }
    DOCUMENTS: ClassVar = {
        "settings": "documents.OwnOptions",
        "play": "documents.PlayWay",
        "solver": "documents.SolverWay",
        **{name: way.document for name, way in WAYS.items()},
        "lab": "lab.document.LabDocument",
    }

    def upgraded(self, state: State, version: int) -> dict[str, State]:
        from web.views.mastermind.version1 import upgraded

        return upgraded(state)


TOOL = Mastermind
