"""Dobble: browse a deck, make and print one, find missing cards, see the geometry, play."""

from collections.abc import Mapping
from typing import ClassVar

from pycore.language import marked
from web.views.tool import State, Tab, Tool


class Dobble(Tool):
    PAGES: ClassVar = {
        "cards": Tab(marked("Cards"), "browse.page.BrowsePage"),
        "make": Tab(marked("Make"), "maker.page.MakerPage"),
        "detective": Tab(marked("Detective"), "detective.page.DetectivePage"),
        "geometry": Tab(marked("Geometry"), "geometry.page.GeometryPage"),
        "play": Tab(marked("Play"), "play.page.PlayPage"),
        "code": Tab(marked("Code"), "code.DobbleCodePage"),
    }
    DOCUMENTS: ClassVar = {
        "design": "maker.own_deck.OwnDeck",
        "deck": "chosen_deck.ChosenDeck",
        "cards": "browse.page.BrowsePage",
        "detective": "detective.card_list.CardList",
        "piles": "guide.search.PileSearch",
        "method": "detective.method.DetectiveMethod",
        "geometry": "geometry.page.GeometryPage",
        "records": "play.records.Records",
        "play": "play.current_game.CurrentGame",
        "code": "code.DeckProgram",
    }

    def upgraded(self, state: State, version: int) -> Mapping[str, State]:
        from web.views.dobble.version1 import documents

        return documents(state)


TOOL = Dobble
