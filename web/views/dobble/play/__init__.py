"""Play: the five classic games, alone, against the computer, or two on one screen."""

import math
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pycore.dice import fresh_seed
from pycore.dobble.deck import MIN_CARDS
from pycore.dobble.play import GAMES
from pycore.language import marked, number, tr
from pycore.markup import Element, Node, h
from web.views.checks import require, whole
from web.views.dobble.part import Part
from web.views.dobble.play.keys import press
from web.views.dobble.play.records import Records, checked_time
from web.views.dobble.play.sitting import Mode, Setup, Sitting, Turn
from web.views.dobble.play.table import AGAIN, Tap, draw_table
from web.views.dobble.play.words import scoreboard, spoken_piles
from web.views.dobble.shelf import Shelf
from web.views.host import Host
from web.views.inputs import Pointer
from web.views.tool import Document, State
from web.views.widgets import (
    button,
    canvas,
    card,
    choice,
    fold,
    hint,
    menu,
    number_field,
    row,
    status,
    workbench,
)

_MODES: dict[Mode, str] = {
    "solo": marked("Solo"),
    "computer": marked("Computer"),
    "two": marked("Two players"),
}
_PACES = {14: marked("Gentle"), 7: marked("Steady"), 3: marked("Sharp")}


class Play(Part):
    def __init__(self, host: Host, shelf: Shelf) -> None:
        super().__init__(host, shelf)
        self.setup = Setup()
        self.records = Records()
        self._sitting: Sitting | None = None
        self._stored_turns: list[Turn] = []

    @property
    def sitting(self) -> Sitting:
        """Dealt when it is first needed, and again when another deck was chosen."""
        pack = self.shelf.pack
        if self._sitting and self._sitting.pack.cards != pack.cards:
            self.deal()
        if self._sitting is None:
            self._sitting = Sitting(self.host, pack, self.setup, self._ended)
            self._sitting.replay(self._stored_turns)
        self._sitting.pack = pack  # The same cards may look different, once photos have loaded.
        return self._sitting

    def deal(self) -> None:
        self.leave()
        self.setup = replace(self.setup, seed=fresh_seed())
        self._sitting, self._stored_turns = None, []

    def change(self, name: str, value: Any) -> None:
        self.setup = replace(self.setup, **{name: value})
        self.deal()

    def leave(self) -> None:
        if self._sitting:
            self._sitting.pause()

    def snapshot(self) -> State:
        turns = self._sitting.turns if self._sitting else self._stored_turns
        return {"setup": asdict(self.setup), "turns": turns}

    def restore(self, state: State) -> None:
        setup = Setup(**state["setup"])
        require(setup.game in GAMES and setup.mode in _MODES and setup.pace in _PACES)
        require(whole(setup.cards) >= MIN_CARDS and whole(setup.seed) >= 0)
        self.setup = setup
        self._stored_turns = [
            Turn(whole(a), whole(b), checked_time(c)) for a, b, c in state["turns"]
        ]
        self._sitting = None

    def documents(self, slug: str) -> Mapping[str, Document]:
        return {"records": self.records, slug: self}

    def shared(self, slug: str) -> Mapping[str, State]:
        return self.shelf.shared() | {slug: self.snapshot()}

    @classmethod
    def upgraded(cls, slug: str, whole: State) -> Mapping[str, State]:
        return {"records": {"best": whole[slug]["records"]}, slug: whole[slug]}

    def _record_name(self) -> str:
        return f"{self.setup.game}/{self.sitting.cards}/{len(self.sitting.pack.cards[0])}"

    def _ended(self) -> None:
        self.host.focus("play")  # The buttons that may have had the focus are gone.
        if self.setup.mode == "solo":
            best = self.records.best.get(self._record_name(), math.inf)
            self.records.best[self._record_name()] = min(best, round(self.sitting.seconds, 1))

    def _point(self, pointer: Pointer) -> bool:
        """Until the clock runs, a finger may be about to scroll, so it counts when it lifts."""
        on_lifting = pointer.touch and not self.sitting.running
        if pointer.phase != ("click" if on_lifting else "down") or pointer.target is None:
            return False
        if isinstance(pointer.target, Tap):
            self.sitting.cursors.clear()
            self.sitting.claim(*pointer.target)
        elif pointer.target == AGAIN and self.sitting.just_scored is None:
            self.deal()
        return True

    def view(self) -> Element:
        sitting = self.sitting
        board = canvas(
            "play",
            tr("The table. Left and right arrow go round your card; Enter names the symbol."),
            partial(draw_table, sitting),
            on_pointer=self._point,
            on_key=partial(press, sitting),
        )
        lead = (
            tr("Each of you: spot the match, and tap it on the card with your name.")
            if self.setup.mode == "two"
            else tr("Tap the one symbol that two cards share. The game starts with your first tap.")
        )
        return workbench(lead, [scoreboard(sitting), board, spoken_piles(sitting)], self._panel())

    def _panel(self) -> Node:
        sitting, over = self.sitting, self.sitting.game.is_over
        deal = button(
            tr("New game"), self.deal, kind="primary" if over else "plain", icon="shuffle"
        )
        actions = row(deal, sitting.running and button(tr("Pause"), sitting.pause, icon="pause"))
        news = status(h("strong", sitting.result()) if over else sitting.news or None)
        return card(None, self._settings(), self._record(), actions, news), self._more()

    def _settings(self) -> Node:
        setup = self.setup
        modes = {mode: tr(name) for mode, name in _MODES.items()}
        paces = {pace: tr(name) for pace, name in _PACES.items()}
        games = {name: tr(game.title) for name, game in GAMES.items()}
        pace = choice(tr("The computer’s pace"), paces, setup.pace, partial(self.change, "pace"))
        return [
            choice(tr("Players"), modes, setup.mode, partial(self.change, "mode")),
            setup.mode == "computer" and pace,
            menu(tr("Game"), games, setup.game, partial(self.change, "game")),
            h("p", tr(GAMES[setup.game].rule)),
        ]

    def _record(self) -> Node:
        if self.setup.mode != "solo":
            return None
        if (best := self.records.best.get(self._record_name())) is None:
            return hint(tr("Alone, you play against the clock."))
        return hint(tr("Your best time: {seconds} seconds.", seconds=number(best, 1)))

    def _more(self) -> Element:
        sizes = range(MIN_CARDS, len(self.sitting.pack.cards) + 1)
        resize = partial(self.change, "cards")
        keys = tr(
            "On the table, ← and → go round your card, and Enter names the symbol. "
            "When two play, player 1 has A, D and S."
        )
        return fold(
            tr("Deck and keys"),
            self.shelf.menu(),
            number_field(tr("Cards in a game"), self.sitting.cards, sizes, resize),
            hint(keys),
        )
