"""The game on the table, as a document."""

import math
from dataclasses import replace

from pycore.dice import fresh_seed
from pycore.drawing import Drawing, Size
from web.views.dobble.chosen_deck import ChosenDeck
from web.views.dobble.play.decks import GameDeck, game_deck, read_game_deck
from web.views.dobble.play.records import Records, read_seconds
from web.views.dobble.play.session import GameSession
from web.views.dobble.play.setup import GameSetup
from web.views.dobble.play.table import draw_thumbnail
from web.views.dobble.play.words import summary
from web.views.tool import Document, State, Tool
from web.views.validate import checked, items, whole

_MAX_TURNS = 10_000


class CurrentGame(Document):
    """Until it has begun it follows the chosen deck; then it keeps that one."""

    RESUMES = True

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.chosen = tool.get(ChosenDeck)
        self.from_link = False
        self._session = self._dealt(GameSetup())

    @property
    def session(self) -> GameSession:
        """To look at. Input goes to `touched()`."""
        if self._session.begun or self._session.deck == game_deck(self.chosen):
            return self._session
        return self._dealt(self._session.setup)

    def touched(self) -> GameSession:
        self._session = self.session
        return self._session

    def deal(self, setup: GameSetup) -> None:
        self._session.pause()
        self.start_new()
        self._session, self.from_link = self._dealt(replace(setup, seed=fresh_seed())), False

    def _dealt(self, setup: GameSetup, deck: GameDeck | None = None) -> GameSession:
        return GameSession(self.chosen, deck or game_deck(self.chosen), setup, self._ended)

    def _ended(self) -> None:
        session = self._session
        if not session.by_pointer:
            self.host.focus("play")  # The buttons that may have had the focus are gone.
        if session.setup.mode == "solo" and not self.from_link:
            self.tool.get(Records).add(session.kind, round(session.seconds, 1))

    def snapshot(self) -> State:
        session = self._session
        return {
            "setup": session.setup.snapshot(),
            "deck": session.deck if session.begun else None,
            "turns": session.turns,
            # Rounded up, it changes only once a second, and a reload gains no time.
            "seconds": float(math.ceil(session.seconds)) if session.running else session.seconds,
            "from_link": self.from_link,
        }

    def restore(self, state: State) -> None:
        setup, seconds = GameSetup.restored(state["setup"]), read_seconds(state["seconds"])
        pairs = (items(turn, 2) for turn in items(state["turns"], _MAX_TURNS))
        turns = [(whole(seat), whole(choice)) for seat, choice in pairs]
        deck = None if state["deck"] is None else read_game_deck(state["deck"])
        self._session.pause()
        self._session, self.from_link = self._dealt(setup, deck), checked(state["from_link"], bool)
        if deck:
            self._session.replay(turns, seconds)

    def undoable(self, state: State) -> object:
        """A game is a race, so neither a match nor the clock can be taken back."""
        return state["setup"]

    def revisit(self, state: State) -> None:
        if state["setup"] != self._session.setup.snapshot():
            self.restore(state)

    @property
    def is_work(self) -> bool:
        return self._session.begun

    def title(self) -> str:
        return summary(self.session)

    def thumbnail(self, room: Size) -> Drawing:
        return draw_thumbnail(self.session, room)

    def reveal(self) -> str:
        return "play"
