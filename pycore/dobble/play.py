"""The five classic games: one engine, and for each game how to deal and what may be matched."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pycore.dice import Dice
from pycore.dobble.deck import Card, match
from pycore.language import marked


class Pile(NamedTuple):
    """Where a pile lies. Cards in a hand or won count for the player in that seat."""

    kind: Literal["stock", "centre", "outer", "hand", "won"]
    seat: int = 0


STOCK, CENTRE = Pile("stock"), Pile("centre")


class CardMove(NamedTuple):
    """Naming the match of the `near` and `far` piles moves so many `cards` to the `target`."""

    near: Pile
    far: Pile
    source: Pile
    target: Pile
    cards: int = 1


class CardGame(ABC):
    """A pile is a list of numbers of cards, with its top card last."""

    title: str
    rule: str
    most_wins: bool
    least_seats = 1

    def __init__(self, deck: Sequence[Card], cards: int, players: int, seed: int | None) -> None:
        self.deck = deck
        self.seats = range(max(players, self.least_seats))
        self.piles: dict[Pile, list[int]] = defaultdict(list)
        self.piles[STOCK] = Dice(seed).sample(range(len(deck)), cards)
        self.deal()

    @abstractmethod
    def deal(self) -> None:
        """Lay out the cards at the start."""

    def next_round(self) -> None:  # noqa: B027
        """Lay out new cards when nobody can move. If that does not help, the game is over."""

    @abstractmethod
    def options(self, seat: int) -> list[CardMove]:
        """What a player may do, if there are cards on the piles."""

    def moves(self, seat: int) -> list[CardMove]:
        return [
            move for move in self.options(seat) if self.piles[move.near] and self.piles[move.far]
        ]

    def top(self, place: Pile) -> int:
        return self.piles[place][-1]

    def answer(self, move: CardMove) -> int:
        return match(self.deck[self.top(move.near)], self.deck[self.top(move.far)])

    def play(self, move: CardMove) -> None:
        self.shift(move.source, move.target, move.cards)
        if self.is_over:
            self.next_round()

    @property
    def is_over(self) -> bool:
        return not any(map(self.moves, self.seats))

    def score(self, seat: int) -> int:
        return len(self.piles[hand(seat)]) + len(self.piles[won(seat)])

    def leaders(self) -> list[int]:
        best = (max if self.most_wins else min)(map(self.score, self.seats))
        return [seat for seat in self.seats if self.score(seat) == best]

    def shift(self, source: Pile, target: Pile, count: int | None = None) -> None:
        """Move the top cards of a pile, or all of them, keeping their order."""
        pile = self.piles[source]
        rest = 0 if count is None else max(0, len(pile) - count)
        self.piles[target] += pile[rest:]
        del pile[rest:]

    def hand_out(self, count: int) -> None:
        for seat in self.seats:
            self.shift(STOCK, hand(seat), count)

    def rivals(self, seat: int) -> list[Pile]:
        return [hand(other) for other in self.seats if other != seat]


def hand(seat: int) -> Pile:
    return Pile("hand", seat)


def won(seat: int) -> Pile:
    return Pile("won", seat)


class Tower(CardGame):
    title = marked("Tower")
    rule = marked("Match your card with the centre card to take it. Most cards wins.")
    most_wins = True

    def deal(self) -> None:
        self.hand_out(1)
        self.shift(STOCK, CENTRE)

    def options(self, seat: int) -> list[CardMove]:
        return [CardMove(hand(seat), CENTRE, source=CENTRE, target=hand(seat))]


class Well(CardGame):
    title = marked("Well")
    rule = marked("Match your card with the centre card to drop it there. Run out first to win.")
    most_wins = False

    def deal(self) -> None:
        self.shift(STOCK, CENTRE, 1)
        self.hand_out(len(self.piles[STOCK]) // len(self.seats))

    def options(self, seat: int) -> list[CardMove]:
        return [CardMove(hand(seat), CENTRE, source=hand(seat), target=CENTRE)]

    @property
    def is_over(self) -> bool:
        return not all(map(self.score, self.seats))


class HotPotato(CardGame):
    title = marked("Hot potato")
    rule = marked(
        "Match your card with your rival’s to pass it on. "
        "Whoever is left holding the cards keeps them. Fewest cards wins."
    )
    most_wins = False
    least_seats = 2

    def deal(self) -> None:
        self.hand_out(1)

    def next_round(self) -> None:
        for seat in self.seats:
            self.shift(hand(seat), won(seat))
        if len(self.piles[STOCK]) >= len(self.seats):
            self.deal()

    def options(self, seat: int) -> list[CardMove]:
        mine, stack = hand(seat), len(self.piles[hand(seat)])
        return [CardMove(mine, rival, mine, rival, stack) for rival in self.rivals(seat)]


class CatchThemAll(CardGame):
    title = marked("Catch them all")
    rule = marked("Match the key card with any other card to catch that one. Most cards wins.")
    most_wins = True

    @property
    def outer(self) -> list[Pile]:
        return [Pile("outer", seat) for seat in range(max(2, len(self.seats)))]

    def deal(self) -> None:
        for place in (CENTRE, *self.outer):
            self.shift(STOCK, place, 1)

    def next_round(self) -> None:
        self.piles[STOCK][:0] = self.piles.pop(CENTRE)
        self.deal()

    def options(self, seat: int) -> list[CardMove]:
        return [CardMove(CENTRE, place, source=place, target=won(seat)) for place in self.outer]


class PoisonedGift(Tower):
    title = marked("Poisoned gift")
    rule = marked(
        "Match your rival’s card with the centre card to give it to them. Fewest cards wins."
    )
    most_wins = False
    least_seats = 2

    def options(self, seat: int) -> list[CardMove]:
        return [CardMove(rival, CENTRE, source=CENTRE, target=rival) for rival in self.rivals(seat)]


GAMES: dict[str, type[CardGame]] = {
    "tower": Tower,
    "well": Well,
    "potato": HotPotato,
    "catch": CatchThemAll,
    "gift": PoisonedGift,
}
