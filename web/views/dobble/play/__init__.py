"""Play: the five classic games, alone, against the computer, or two on one screen."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pycore.dice import fresh_seed
from pycore.dobble.deck import MIN_CARDS
from pycore.drawing import Drawing, Size
from pycore.language import number, tr
from pycore.markup import Element, Node, h
from web.views.dobble.part import Part
from web.views.dobble.play.decks import (
    GameDeck,
    chosen_deck,
    deck_of_version_1,
    pack_of,
    read_deck,
)
from web.views.dobble.play.keys import press
from web.views.dobble.play.records import RECORDS, Records, read_seconds
from web.views.dobble.play.setup import Setup, read_setup, settings
from web.views.dobble.play.sitting import Sitting, Turn
from web.views.dobble.play.table import AGAIN, GO_ON, Tap, draw_table, draw_thumbnail
from web.views.dobble.play.taps import Taps
from web.views.dobble.play.words import scoreboard, spoken_piles, summary, task
from web.views.dobble.shelf import Shelf
from web.views.host import Host
from web.views.inputs import Pointer
from web.views.tool import Document, State
from web.views.validate import checked, whole
from web.views.widgets import button, canvas, card, fold, hint, number_field, row, status, workbench

# After the last match, a hasty tap must not take the result away.
_RESULT_SECONDS = 1


class Play(Part):
    """One game. Until it has begun it follows the chosen deck; then it keeps that one."""

    RESUMES = True

    def __init__(self, host: Host, shelf: Shelf) -> None:
        super().__init__(host, shelf)
        self.records = Records(host)
        self._taps = Taps()
        self._from_link = False
        self._lay_out(Setup(), chosen_deck(shelf))

    @property
    def sitting(self) -> Sitting:
        if not self._sitting.begun and self._deck != (chosen := chosen_deck(self.shelf)):
            self._lay_out(self._sitting.setup, chosen)
        # The same cards may look different, once photos have loaded or a word was changed.
        self._sitting.pack = pack_of(self._deck, self.shelf)
        return self._sitting

    def _lay_out(self, setup: Setup, deck: GameDeck) -> None:
        self._deck = deck
        self._sitting: Sitting = Sitting(self.host, pack_of(deck, self.shelf), setup, self._ended)

    def deal(self, setup: Setup) -> None:
        self.leave()
        self.start_new()
        self._from_link = False
        self._lay_out(replace(setup, seed=fresh_seed()), chosen_deck(self.shelf))

    def enter(self) -> None:
        self.records.read_stored()

    def leave(self) -> None:
        self._sitting.pause()

    def snapshot(self) -> State:
        sitting = self._sitting
        return {
            "setup": sitting.setup.snapshot(),
            "deck": self._deck if sitting.begun else None,
            "turns": sitting.turns,
            # Rounded up, it changes only once a second, and a reload gains no time.
            "seconds": float(math.ceil(sitting.seconds)) if sitting.running else sitting.seconds,
            "from_link": self._from_link,
        }

    def restore(self, state: State) -> None:
        setup, seconds = read_setup(state["setup"]), read_seconds(state["seconds"])
        turns = [Turn(whole(seat), whole(choice)) for seat, choice in state["turns"]]
        deck = None if state["deck"] is None else read_deck(state["deck"])
        self.leave()
        self._from_link = checked(state["from_link"], bool)
        self._lay_out(setup, deck or chosen_deck(self.shelf))
        if deck:
            self._sitting.replay(turns, seconds)

    def undoable(self, state: State) -> object:
        """A game is a race, so neither a match nor the clock can be taken back."""
        return state["setup"]

    def revisit(self, state: State) -> None:
        if state["setup"] != self._sitting.setup.snapshot():
            self.restore(state)

    @property
    def is_work(self) -> bool:
        return self._sitting.begun

    def title(self) -> str:
        return summary(self.sitting)

    def thumbnail(self, room: Size) -> Drawing:
        return draw_thumbnail(self.sitting, room)

    def reveal(self) -> str:
        return "play"

    def documents(self, slug: str) -> Mapping[str, Document]:
        return {RECORDS: self.records, slug: self}

    def shared(self, slug: str) -> Mapping[str, State]:
        deck = {} if self._has_other_deck() else self.shelf.shared()
        return deck | {slug: self.snapshot() | {"from_link": True}}

    @classmethod
    def upgraded(cls, slug: str, whole: State) -> Mapping[str, State]:
        turns, best = whole[slug]["turns"], whole[slug]["records"]
        game = {
            "setup": whole[slug]["setup"],
            "deck": deck_of_version_1(whole) if turns else None,
            "turns": [[seat, choice] for seat, choice, _ in turns],
            "seconds": turns[-1][2] if turns else 0,
            "from_link": False,
        }
        return {slug: game} | ({RECORDS: {"best": best}} if best else {})

    def _has_other_deck(self) -> bool:
        return self._sitting.begun and self._deck != chosen_deck(self.shelf)

    def _change(self, setup: Setup) -> None:
        if setup != self._sitting.setup:
            self.deal(setup)

    def _deal_again(self) -> None:
        self.deal(self._sitting.setup)
        self.host.bring_into_view("play")

    def _record_kind(self) -> str:
        sitting = self._sitting
        return f"{sitting.setup.game}/{sitting.cards}/{len(sitting.pack.cards[0])}"

    def _ended(self) -> None:
        if not self._taps.in_use:
            self.host.focus("play")  # The buttons that may have had the focus are gone.
        if self._sitting.setup.mode == "solo" and not self._from_link:
            self.records.add(self._record_kind(), round(self._sitting.seconds, 1))

    def _point(self, pointer: Pointer) -> bool:
        sitting, now = self._sitting, self.host.now()
        if sitting.game.is_over and sitting.found and now - sitting.found.time < _RESULT_SECONDS:
            return False
        target = self._taps.counted(pointer, now, at_once=sitting.running)
        if isinstance(target, Tap):
            sitting.cursors.clear()
            sitting.claim(*target)
        elif target == GO_ON:
            sitting.resume()
        elif target == AGAIN:
            self._deal_again()
        return target is not None

    def _name(self, seat: int, symbol: int) -> None:
        self._taps = Taps()
        self._sitting.claim(seat, symbol)

    def view(self) -> Element:
        sitting = self.sitting
        board = canvas(
            "play",
            tr("The table. Left and right arrow go round your card; Enter names the symbol."),
            partial(draw_table, sitting),
            on_pointer=self._point,
            on_key=partial(press, sitting),
        )
        stage = [scoreboard(sitting), board, spoken_piles(sitting, self._name)]
        return workbench(task(sitting), stage, [self._panel(sitting), self._more(sitting)])

    def _panel(self, sitting: Sitting) -> Node:
        over = sitting.game.is_over
        deal = button(
            tr("New game"), self._deal_again, kind="primary" if over else "plain", icon="shuffle"
        )
        return card(
            None,
            settings(sitting.setup, self._change),
            hint(self._about_the_clock(sitting)),
            not (isinstance(self._deck, int) or sitting.pack is self.shelf.own)
            and hint(tr("This game’s deck has changed or is gone, so it has built-in pictures.")),
            row(deal),
            status(h("strong", sitting.result()) if over else sitting.news or None),
        )

    def _about_the_clock(self, sitting: Sitting) -> str:
        if sitting.setup.mode != "solo":
            return tr("A game starts with the first tap.")
        if self._from_link:
            return tr("This game came in a link, so it sets no best time.")
        if (best := self.records.best(self._record_kind())) is None:
            return tr("Alone, you play against the clock. It starts with your first tap.")
        return tr("Your best time: {seconds} seconds.", seconds=number(best, 1))

    def _more(self, sitting: Sitting) -> Element:
        sizes = range(MIN_CARDS, len(self.shelf.pack.cards) + 1)
        keys = tr(
            "On the table, ← and → go round your card, Enter names the symbol, and P pauses. "
            "When two play, player 1 has A, D and S."
        )
        return fold(
            tr("Deck and keys"),
            self.shelf.menu(),
            self._has_other_deck()
            and hint(tr("This is the deck for the next game. The one on the table keeps its own.")),
            number_field(
                tr("Cards in a game"),
                min(sitting.setup.cards, sizes[-1]),
                sizes,
                lambda cards: self._change(replace(sitting.setup, cards=cards)),
            ),
            hint(keys),
        )
