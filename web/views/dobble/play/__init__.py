"""Play: the five classic games, alone, against the computer, or two on one screen."""

import math
from dataclasses import asdict, replace
from functools import partial
from operator import index
from typing import Any

from pycore.dice import fresh_seed
from pycore.dobble.deck import MIN_CARDS
from pycore.dobble.play import GAMES
from pycore.language import marked, number, tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.part import Part, Shelf
from web.views.dobble.play.sitting import Mode, Setup, Sitting, Turn
from web.views.dobble.play.table import AGAIN, Slot, Tap, draw_table, label, slots
from web.views.host import Host
from web.views.inputs import Key, Pointer
from web.views.tool import State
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
    spoken,
    status,
    workbench,
)

_MODES: dict[Mode, str] = {
    "solo": marked("Solo"),
    "computer": marked("Computer"),
    "two": marked("Two players"),
}
_PACES = {14: marked("Gentle"), 7: marked("Steady"), 3: marked("Sharp")}
# For each key, whose it is when two play, and its step round the card; 0 names the symbol.
_KEYS = {
    "a": (0, -1),
    "d": (0, 1),
    "s": (0, 0),
    "ArrowLeft": (1, -1),
    "ArrowRight": (1, 1),
    "Enter": (1, 0),
}


class Play(Part):
    def __init__(self, host: Host, shelf: Shelf) -> None:
        super().__init__(host, shelf)
        self.setup = Setup()
        self.records: dict[str, float] = {}
        self.cursors: dict[int, int] = {}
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
        self._sitting, self._stored_turns, self.cursors = None, [], {}

    def change(self, name: str, value: Any) -> None:
        self.setup = replace(self.setup, **{name: value})
        self.deal()

    def leave(self) -> None:
        if self._sitting:
            self._sitting.pause()

    def snapshot(self) -> State:
        turns = self._sitting.turns if self._sitting else self._stored_turns
        return {"setup": asdict(self.setup), "turns": turns, "records": self.records}

    def restore(self, state: State) -> None:
        setup = Setup(**state["setup"])
        known = setup.game in GAMES and setup.mode in _MODES and setup.pace in _PACES
        if not known or index(setup.cards) < MIN_CARDS or index(setup.seed) < 0:
            raise ValueError("no such game")
        self.setup = setup
        self._stored_turns = [Turn(index(a), index(b), _time(c)) for a, b, c in state["turns"]]
        self.records = {name: _time(seconds) for name, seconds in state["records"].items()}

    def _record_name(self) -> str:
        return f"{self.setup.game}/{self.sitting.cards}/{len(self.sitting.pack.cards[0])}"

    def _ended(self) -> None:
        if self.setup.mode == "solo":
            best = self.records.get(self._record_name(), math.inf)
            self.records[self._record_name()] = min(best, round(self.sitting.seconds, 1))

    def _claim(self, seat: int, symbol: int, on_card: int | None = None) -> None:
        self.sitting.claim(seat, symbol, on_card)
        if self.sitting.game.is_over:
            self.host.focus("deal")

    def _point(self, pointer: Pointer) -> bool:
        """A finger that lands may be about to scroll, so its tap counts when it lifts."""
        if pointer.phase != ("click" if pointer.touch else "down") or pointer.target is None:
            return False
        if isinstance(pointer.target, Tap):
            self.cursors = {}
            self.sitting.claim(*pointer.target)
        elif pointer.target == AGAIN:
            self.deal()
        return True

    def _press(self, key: Key) -> bool:
        name = key.name.lower() if len(key.name) == 1 else key.name
        if key.command or name not in _KEYS or self.sitting.game.is_over:
            return False
        seat, step = _KEYS[name]
        seat = min(seat, self.sitting.people[-1])
        symbols = self._clockwise(seat)
        cursor = self.cursors.get(seat)
        if cursor is None or cursor not in symbols:
            self.cursors[seat] = symbols[0]
        elif step:
            self.cursors[seat] = symbols[(symbols.index(cursor) + step) % len(symbols)]
        else:
            self._claim(seat, cursor)
        return True

    def _clockwise(self, seat: int) -> list[int]:
        game = self.sitting.game
        placements = self.sitting.pack.placements(game.top(game.moves(seat)[0].near))
        return [p.symbol for p in sorted(placements, key=lambda p: math.atan2(p.y, p.x))]

    def view(self) -> Element:
        sitting = self.sitting
        board = canvas(
            "play",
            tr("The table. Left and right arrow go round your card; Enter names the symbol."),
            partial(draw_table, sitting, self.cursors),
            on_pointer=self._point,
            on_key=self._press,
        )
        lead = (
            tr("Each of you: spot the match, and tap it on the card with your name.")
            if self.setup.mode == "two"
            else tr("Tap the one symbol that two cards share. The game starts with your first tap.")
        )
        piles = spoken([] if sitting.game.is_over else map(self._spoken_pile, slots(sitting)))
        return workbench(lead, [self._scoreboard(), board, piles], self._panel())

    def _scoreboard(self) -> Element:
        sitting = self.sitting
        minutes, seconds = divmod(int(sitting.seconds), 60)
        scores = [
            h(
                f"p.play-score.seat-{seat}",
                sitting.name(seat),
                " ",
                h("strong", sitting.game.score(seat)),
            )
            for seat in sitting.game.seats
        ]
        clock = h("p.play-clock", f"{minutes}:{seconds:02}", role="timer")
        return h("div.play-board", scores[0], clock, scores[1:])

    def _spoken_pile(self, slot: Slot) -> Node:
        sitting = self.sitting
        if not sitting.game.piles[slot.place]:
            return None
        symbols = sitting.pack.cards[sitting.game.top(slot.place)]
        names = {symbol: sitting.pack.symbols[symbol].name for symbol in symbols}
        title = label(sitting, slot)
        if slot.seat is None:
            return h("p", f"{title}: {', '.join(names.values())}", aria_live="polite")
        buttons = (button(names[s], partial(self._claim, slot.seat, s)) for s in symbols)
        return h("div.row", buttons, role="group", aria_label=title)

    def _panel(self) -> Node:
        setup, sitting = self.setup, self.sitting
        over = sitting.game.is_over
        modes = {mode: tr(name) for mode, name in _MODES.items()}
        paces = {pace: tr(name) for pace, name in _PACES.items()}
        games = {name: tr(game.title) for name, game in GAMES.items()}
        sizes = range(MIN_CARDS, len(sitting.pack.cards) + 1)
        return [
            card(
                None,
                choice(tr("Players"), modes, setup.mode, partial(self.change, "mode")),
                setup.mode == "computer"
                and choice(
                    tr("The computer’s pace"), paces, setup.pace, partial(self.change, "pace")
                ),
                menu(tr("Game"), games, setup.game, partial(self.change, "game")),
                h("p", tr(sitting.game.rule)),
                self._record(),
                row(
                    button(
                        tr("New game"),
                        self.deal,
                        kind="primary" if over else "plain",
                        icon="shuffle",
                        id="deal",
                    ),
                    sitting.running and button(tr("Pause"), sitting.pause, icon="pause"),
                ),
                status(h("strong", sitting.result()) if over else sitting.news or None),
            ),
            fold(
                tr("Deck and keys"),
                self.shelf.menu(),
                number_field(
                    tr("Cards in a game"), sitting.cards, sizes, partial(self.change, "cards")
                ),
                hint(
                    tr(
                        "On the table, ← and → go round your card, and Enter names the symbol. "
                        "When two play, player 1 has A, D and S."
                    )
                ),
            ),
        ]

    def _record(self) -> Node:
        if self.setup.mode != "solo":
            return None
        if (best := self.records.get(self._record_name())) is None:
            return hint(
                trn(
                    "Against the clock, with {n} card.",
                    "Against the clock, with {n} cards.",
                    self.sitting.cards,
                )
            )
        return hint(tr("Your best time: {seconds} seconds.", seconds=number(best, 1)))


def _time(seconds: float) -> float:
    if not 0 <= seconds < math.inf:
        raise ValueError("no such time")
    return seconds
