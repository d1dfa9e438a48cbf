"""Play: the five classic games, alone, against the computer, or two on one screen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pycore.dobble.deck import MIN_CARDS
from pycore.language import number, tr
from pycore.markup import Element, Node, h
from web.views.dobble.chosen_deck import ChosenDeck
from web.views.dobble.play.current_game import CurrentGame
from web.views.dobble.play.decks import game_deck
from web.views.dobble.play.keys import press
from web.views.dobble.play.records import Records
from web.views.dobble.play.session import GameSession
from web.views.dobble.play.setup import GameSetup, settings
from web.views.dobble.play.table import AGAIN, GO_ON, Tap, draw_table
from web.views.dobble.play.taps import Taps
from web.views.dobble.play.words import scoreboard, spoken_piles, task
from web.views.inputs import Pointer
from web.views.tool import Page, State, Tool
from web.views.widgets import button, canvas, card, fold, hint, number_field, row, status, workbench

# After the last match, a hasty tap must not take the result away.
_RESULT_SECONDS = 1


class PlayPage(Page):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._chosen, self._records = tool.get(ChosenDeck), tool.get(Records)
        self._game, self._taps = tool.get(CurrentGame), Taps()

    def enter(self) -> None:
        self._chosen.load_photos()
        self._records.read_stored()

    def leave(self) -> None:
        self._game.session.pause()

    tab_hidden = leave

    def shared(self) -> Mapping[str, State]:
        deck = {} if self._has_other_deck() else self._chosen.shared()
        return deck | {"play": self._game.snapshot() | {"from_link": True}}

    def _has_other_deck(self) -> bool:
        return self._game.session.deck != game_deck(self._chosen)

    def _change(self, setup: GameSetup) -> None:
        if setup != self._game.session.setup:
            self._game.deal(setup)

    def _deal_again(self) -> None:
        self._game.deal(self._game.session.setup)
        self.host.bring_into_view("play")

    def _point(self, pointer: Pointer) -> bool:
        session, now = self._game.touched(), self.host.now()
        if session.game.is_over and session.found and now - session.found.time < _RESULT_SECONDS:
            return False
        target = self._taps.counted(pointer, now, at_once=session.running)
        if isinstance(target, Tap):
            session.cursors.clear()
            session.by_pointer = True
            session.claim(*target)
        elif target == GO_ON:
            session.resume()
        elif target == AGAIN:
            self._deal_again()
        return target is not None

    def _name(self, seat: int, symbol: int) -> None:
        session = self._game.touched()
        session.by_pointer = False
        session.claim(seat, symbol)

    def view(self) -> Element:
        session = self._game.session
        board = canvas(
            "play",
            tr("The table. Left and right arrow go round your card; Enter names the symbol."),
            partial(draw_table, session),
            on_pointer=self._point,
            on_key=lambda key: press(self._game.touched(), key),
        )
        stage = [scoreboard(session), board, spoken_piles(session, self._name)]
        return workbench(task(session), stage, [self._panel(session), self._more(session)])

    def _panel(self, session: GameSession) -> Node:
        over = session.game.is_over
        deal = button(
            tr("New game"), self._deal_again, kind="primary" if over else "plain", icon="shuffle"
        )
        return card(
            None,
            settings(session.setup, self._change),
            hint(self._about_the_clock(session)),
            not (isinstance(session.deck, int) or session.pack is self._chosen.own)
            and hint(tr("This game’s deck has changed or is gone, so it has built-in pictures.")),
            row(deal),
            status(h("strong", session.result()) if over else session.news or None),
        )

    def _about_the_clock(self, session: GameSession) -> str:
        if session.setup.mode != "solo":
            return tr("A game starts with the first tap.")
        if self._game.from_link:
            return tr("This game came in a link, so it sets no best time.")
        if (best := self._records.best(session.kind)) is None:
            return tr("Alone, you play against the clock. It starts with your first tap.")
        return tr("Your best time: {seconds} seconds.", seconds=number(best, 1))

    def _more(self, session: GameSession) -> Element:
        sizes = range(MIN_CARDS, len(self._chosen.pack.cards) + 1)
        keys = tr(
            "On the table, ← and → go round your card, Enter names the symbol, and P pauses. "
            "When two play, player 1 has A, D and S."
        )
        return fold(
            tr("Deck and keys"),
            self._chosen.menu(),
            self._has_other_deck()
            and hint(tr("This is the deck for the next game. The one on the table keeps its own.")),
            number_field(
                tr("Cards in a game"),
                min(session.setup.cards, sizes[-1]),
                sizes,
                lambda cards: self._change(replace(session.setup, cards=cards)),
            ),
            hint(keys),
        )
