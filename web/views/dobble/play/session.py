"""One game as people play it: with a clock, a computer that thinks, and a pause for wrong taps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pycore.dice import Dice
from pycore.dobble.play import GAMES, CardMove
from pycore.dobble.printing.pack import Pack
from pycore.language import number, tr
from web.views.dobble.chosen_deck import ChosenDeck
from web.views.dobble.play.decks import GameDeck, pack_of
from web.views.dobble.play.setup import GameSetup
from web.views.host import Cancel

COMPUTER = 1
PENALTY_SECONDS = 1.5
_LATE_SECONDS = 0.5


@dataclass(frozen=True)
class Found:
    """The latest match. The `card` that moved now lies on the one that it `covered`."""

    seat: int
    symbol: int
    move: CardMove
    card: int
    covered: int | None
    time: float


class GameSession:
    """The clock and the computer wait for the first tap. In a pause the cards lie face down."""

    def __init__(
        self, chosen: ChosenDeck, deck: GameDeck, setup: GameSetup, on_end: Callable[[], object]
    ) -> None:
        self.host, self._chosen, self._on_end = chosen.host, chosen, on_end
        self.deck, self.setup = deck, setup
        pack = self.pack
        self.cards = min(setup.cards, len(pack.cards))
        self.game = GAMES[setup.game](
            pack.cards, self.cards, 1 + (setup.mode != "solo"), setup.seed
        )
        self.first_card = self.game.top(self.game.moves(0)[0].near)
        self.people = range(1 + (setup.mode == "two"))
        self.begun = False
        self.turns: list[tuple[int, int]] = []  # who made which of their moves
        self.by_pointer = False
        self.found: Found | None = None
        self.cursors: dict[int, int] = {}  # The symbol that each person's keys are on.
        self.waiting: set[int] = set()
        self.news = ""
        self._dice = Dice()
        self._seconds = 0.0
        self._since: float | None = None
        self._timers: dict[str, Cancel] = {}

    @property
    def pack(self) -> Pack:
        """The same cards may look different, once photos have loaded or a word was changed."""
        return pack_of(self.deck, self._chosen)

    @property
    def kind(self) -> str:
        """Games of one kind share a best time."""
        return f"{self.setup.game}/{self.cards}/{len(self.pack.cards[0])}"

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def paused(self) -> bool:
        return self.begun and not self.running and not self.game.is_over

    @property
    def seconds(self) -> float:
        return self._seconds + (0 if self._since is None else self.host.now() - self._since)

    def name(self, seat: int) -> str:
        if self.setup.mode == "two":
            return tr("Player {number}", number=seat + 1)
        if seat != COMPUTER:
            return tr("You")
        return tr("Computer") if self.setup.mode == "computer" else tr("Dummy")

    def claim(self, seat: int, symbol: int, card: int | None = None) -> None:
        """A person names a symbol, perhaps by tapping it on a card."""
        if seat in self.waiting or self.paused or self.game.is_over:
            return
        self.resume()
        right = [move for move in self.game.moves(seat) if self.game.answer(move) == symbol]
        if right:
            self._play(seat, max(right, key=lambda move: self.game.top(move.far) == card))
        elif self.just_scored in (None, seat):
            self._block(seat)
            self.news = tr("“{symbol}” is not the match.", symbol=self.pack.symbols[symbol].name)

    def replay(self, turns: Sequence[tuple[int, int]], seconds: float) -> None:
        """Take up a stored game, as far as its turns can be played."""
        self.begun, self._seconds = True, seconds
        for seat, choice in turns:
            moves = self.game.moves(seat) if seat in self.game.seats else []
            if self.game.is_over or choice not in range(len(moves)):
                return
            self.game.play(moves[choice])
            self.turns.append((seat, choice))

    def resume(self) -> None:
        if not (self.running or self.game.is_over):
            self.begun, self._since = True, self.host.now()
            self._tick()
            self._think()
            for seat in set(self.waiting):  # A pause is no way to sit out a wrong tap.
                self._block(seat)

    def pause(self) -> None:
        self._seconds, self._since = self.seconds, None
        while self._timers:
            self._timers.popitem()[1]()

    def result(self) -> str:
        if self.setup.mode == "solo":
            return tr("Done in {seconds} seconds!", seconds=number(self.seconds, 1))
        winner, *others = self.game.leaders()
        if others:
            return tr("A draw!")
        if self.setup.mode == "two":
            return tr("Player {number} wins!", number=winner + 1)
        return tr("The computer wins.") if winner == COMPUTER else tr("You win!")

    @property
    def just_scored(self) -> int | None:
        """Who found a match so recently that a rival's tap was meant for the cards before it."""
        found = self.found
        return found.seat if found and self.host.now() - found.time < _LATE_SECONDS else None

    def _block(self, seat: int) -> None:
        self.waiting.add(seat)
        self._set_timer(f"block {seat}", PENALTY_SECONDS, lambda: self.waiting.discard(seat))

    def _tick(self) -> None:
        self._set_timer("clock", 1, self._tick)

    def _think(self) -> None:
        if self.setup.mode == "computer":
            seconds = self.setup.pace * self._dice.uniform(0.6, 1.4)
            self._set_timer("computer", seconds, self._computer_moves)

    def _computer_moves(self) -> None:
        self._play(COMPUTER, self._dice.choice(self.game.moves(COMPUTER)))

    def _set_timer(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        if cancel := self._timers.get(name):
            cancel()
        self._timers[name] = self.host.later(seconds, action)

    def _play(self, seat: int, move: CardMove) -> None:
        game, symbol = self.game, self.game.answer(move)
        covered = game.top(move.target) if game.piles[move.target] else None
        self.found = Found(seat, symbol, move, game.top(move.source), covered, self.host.now())
        self.news = tr(
            "{player}: “{symbol}”!", player=self.name(seat), symbol=self.pack.symbols[symbol].name
        )
        self.turns.append((seat, game.moves(seat).index(move)))
        game.play(move)
        if game.is_over:
            self.pause()
            self.waiting.clear()
            self._on_end()
        else:
            self._think()
