"""Mastermind: tabs around one board, a lab, and a page for one's own code."""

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
    "duel": Way("play", marked("Duel"), "modes.duel.DuelDocument"),
    "challenge": Way("play", marked("Challenge"), "modes.challenge.ChallengeDocument"),
    "answering": Way("solver", marked("Give feedback"), "modes.answering.AnsweringDocument"),
    "watching": Way("solver", marked("Watch"), "modes.watching.WatchingDocument"),
    "helper": Way("helper", marked("Helper"), "modes.helper.HelperDocument"),
}


def ways_on(tab: str) -> list[str]:
    return [name for name, way in WAYS.items() if way.tab == tab]


# For each tab with several ways, the name of the document that tells which one it shows.
CHOOSERS = {
    tab: f"{tab}-way" if tab in WAYS else tab
    for tab, _, _ in WAYS.values()
    if len(ways_on(tab)) > 1
}


class Mastermind(Tool):
    PAGES: ClassVar = {
        "play": Tab(marked("Play"), "page.BoardPage"),
        "puzzles": Tab(marked("Puzzles"), "puzzles.page.PuzzlePage"),
        "solver": Tab(marked("Solver"), "page.BoardPage"),
        "helper": Tab(marked("Helper"), "page.BoardPage"),
        "lab": Tab(marked("Lab"), "lab.page.LabPage"),
        "code": Tab(marked("Code"), "code.MastermindCodePage"),
    }
    DOCUMENTS: ClassVar = {
        "settings": "documents.OwnOptions",
        **dict.fromkeys(CHOOSERS.values(), "documents.ChosenWay"),
        **{name: way.document for name, way in WAYS.items()},
        "lab": "lab.document.LabDocument",
        "puzzles": "puzzles.documents.ShownPuzzle",
        "daily": "puzzles.documents.DailyPuzzle",
        "puzzle": "puzzles.documents.OtherPuzzle",
        "streak": "puzzles.streak.Streak",
        "record": "record.document.SkillRecord",
        "code": "code.GuessProgram",
    }
    SHORTCUTS = ("duel",)

    def upgraded(self, state: State, version: int) -> dict[str, State]:
        from web.views.mastermind.version1 import upgraded

        return upgraded(state)


TOOL = Mastermind
