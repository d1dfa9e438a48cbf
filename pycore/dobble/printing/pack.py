"""A deck as it looks: each symbol's faces, and where they lie on each card. Lengths are in mm."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from pycore.dice import Dice
from pycore.dobble.deck import Card, best_decks, make_deck, next_deck
from pycore.dobble.printing.layout import Place, Room, arrange
from pycore.dobble.printing.outline import STEP_DEGREES, STEPS, Outline
from pycore.drawing import Group, Shape
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr

CARD_SIZES = range(40, 181)
AIR = range(41)
MARGIN = 3
GAP = 1

# The largest symbol on a card is meant to be so many times as wide as the smallest.
_SIZE_RATIO = 2


@dataclass(frozen=True)
class Face:
    """One way to show a symbol: shapes around (0, 0), and their outline in the same units."""

    shapes: tuple[Shape, ...]
    outline: Outline
    density: float = math.inf  # pixels to a unit

    def fitted(self, x: float, y: float, width: float, height: float) -> Group:
        """As large as fits into a box around (x, y)."""
        right, down, left, up = self.outline[:: STEPS // 4]
        scale = min(width / max(left, right), height / max(up, down)) / 2
        return Group(self.shapes, x=x, y=y, scale=scale)


@dataclass(frozen=True)
class Symbol:
    name: str
    faces: tuple[Face, ...]


class Named(NamedTuple):
    """A picture, and the names by which a list of words may refer to it."""

    symbol: Symbol
    names: tuple[str, ...]


def name_key(name: str) -> str:
    """What names of one picture have in common: ice_cream.png shows "Ice cream"."""
    return name.casefold().replace("_", " ").replace("-", " ")


@dataclass(frozen=True)
class Style:
    size: float = 85
    square: bool = False
    upright: bool = False
    air: int = 0  # per cent by which the symbols are smaller than they could be


class Placement(NamedTuple):
    """A face on a card, from the card's centre. `scale` is in mm to a unit of the face."""

    symbol: int
    face: Face
    x: float
    y: float
    scale: float
    turn: float

    @property
    def shape(self) -> Group:
        return Group(self.face.shapes, x=self.x, y=self.y, scale=self.scale, turn=self.turn)


@dataclass(frozen=True, eq=False)
class Pack:
    """Any cards, with `symbols[n]` for the number n. `shuffles` counts each card's reshuffles."""

    cards: Sequence[Card]
    symbols: Sequence[Symbol]
    style: Style = Style()
    seed: int = 0
    shuffles: Mapping[int, int] = field(default_factory=dict)
    _laid: dict[int, tuple[Placement, ...]] = field(default_factory=dict, init=False, repr=False)

    def placements(self, card: int) -> tuple[Placement, ...]:
        """A card is laid out when it is first asked for."""
        if card not in self._laid:
            self._laid[card] = self._lay_out(card)
        return self._laid[card]

    def laying_out(self) -> Job[None]:
        for card in range(len(self.cards)):
            self.placements(card)
            yield card / len(self.cards)

    def _lay_out(self, card: int) -> tuple[Placement, ...]:
        style, shuffles = self.style, self.shuffles.get(card, 0)
        seed = f"{self.seed}/card/{card}/{shuffles}"
        by_size = (
            Dice(f"{seed}/sizes").shuffled(self.cards[card]) if shuffles else self._by_size[card]
        )
        faces = [self._faces[card][symbol] for symbol in by_size]
        room = Room(style.size / 2 - MARGIN, style.square, GAP, style.upright)
        places = _places(tuple(face.outline for face in faces), room, seed)
        return tuple(
            Placement(symbol, face, x, y, scale * (1 - style.air / 100), turn * STEP_DEGREES)
            for symbol, face, (x, y, scale, turn) in zip(by_size, faces, places, strict=True)
        )

    @cached_property
    def _by_size(self) -> list[list[int]]:
        """Each card's symbols from large to small. One that has been small gets to be large."""
        dice, luck = Dice(f"{self.seed}/sizes"), Counter[int]()
        ranked = []
        for card in self.cards:
            ranked.append(sorted(dice.shuffled(card), key=luck.__getitem__))
            luck.update({s: len(card) - 1 - 2 * rank for rank, s in enumerate(ranked[-1])})
        return ranked

    @cached_property
    def _faces(self) -> list[dict[int, Face]]:
        """A symbol shows its faces in turn, so that as many matches as can be need translating."""
        shown = Counter[int]()

        def next_face(symbol: int) -> Face:
            faces = self.symbols[symbol].faces
            shown[symbol] += 1
            return faces[(symbol + shown[symbol]) % len(faces)]

        return [{symbol: next_face(symbol) for symbol in card} for card in self.cards]


def deal(
    symbols: Sequence[Symbol], per_card: int | None, cards: int | None, style: Style, seed: int
) -> Pack:
    """The largest deck that the symbols allow, with `cards` at most. The last are left over."""
    if not (sizes := best_decks(len(symbols), per_card)):
        least = next_deck(0, per_card)
        raise InputError(
            tr(
                "A deck needs at least {least} symbols, and there are {count}.",
                least=least and least.symbols,
                count=len(symbols),
            )
        )
    most = sizes[0].cards
    deck = make_deck(sizes[0].per_card, most if cards is None else min(cards, most))
    used = symbols[: max(map(max, deck)) + 1]
    return Pack(Dice(f"{seed}/cards").shuffled(deck), used, style, seed)


@lru_cache(1024)
def _places(outlines: tuple[Outline, ...], room: Room, seed: str) -> list[Place]:
    """Kept, because most changes to a deck leave most of its cards as they were."""
    step = (_SIZE_RATIO - 1) / max(1, len(outlines) - 1)
    sizes = [_SIZE_RATIO - step * rank for rank in range(len(outlines))]
    return arrange(outlines, sizes, room, Dice(seed))
