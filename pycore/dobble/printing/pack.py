"""A deck as it looks: each symbol's faces, and where they lie on each card. Lengths are in mm."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from pycore.dice import Dice
from pycore.dobble.deck import (
    MIN_CARDS,
    PRINTABLE_PER_CARD,
    Card,
    DeckSize,
    best_decks,
    deck_sizes,
    make_deck,
)
from pycore.dobble.printing.layout import Pose, Room, arrange
from pycore.dobble.printing.outline import STEP_DEGREES, STEPS, Outline
from pycore.dobble.printing.shapes import CARD_SHAPES, CardShape
from pycore.drawing import Group, Point, Shape
from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.language import number, tr

AIR = range(41)
COPIES = range(1, 27)  # Each has a letter.
GAP = 1
LETTER_RADIUS = 2
MAX_TITLE = 60

# The largest symbol on a card is meant to be so many times as wide as the smallest.
_SIZE_RATIO = 2
_ARTICLES = {
    "en": ("the ", "a ", "an "),
    "de": ("der ", "die ", "das ", "ein ", "eine "),
    "fr": ("le ", "la ", "les ", "l'", "l’", "un ", "une "),
    "es": ("el ", "la ", "los ", "las ", "un ", "una "),
}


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
    """A picture, and the names by which a list of words may refer to it.

    `phrases` are those names with articles.
    """

    symbol: Symbol
    names: tuple[str, ...]
    phrases: tuple[str, ...] = ()


def name_key(name: str) -> str:
    """What names of one picture have in common: ice_cream.png shows "Ice cream"."""
    return name.casefold().replace("_", " ").replace("-", " ")


def with_articles(name: str, language: str | None = None) -> tuple[str, ...]:
    """Where its language is known, only with that one's: "the hut" is no German hat."""
    languages = [language] if language else _ARTICLES
    return tuple(article + name for code in languages for article in _ARTICLES.get(code, ()))


def word_keys(word: str) -> tuple[str, str]:
    """By what a word of a list finds its picture: whole, or without what is said about it.

    >>> word_keys("der Hund, -e")
    ('der hund,  e', 'der hund')
    """
    return name_key(word), name_key(re.split(r"[,;(\[]", word)[0].strip() or word)


@dataclass(frozen=True)
class Style:
    """Without a `size` or a `margin`, cards have those that are usual for their shape."""

    size: float | None = None
    shape: str = "round"  # one of `CARD_SHAPES`
    upright: bool = False
    air: int = 0  # per cent by which the symbols are smaller than they could be
    margin: float | None = None  # from the cut to the symbols
    copies: int = 1
    black_words: bool = False

    def __post_init__(self) -> None:
        if self.margin and self.margin > (most := self.card.size / 4):
            raise bad_input(
                "On a card of {size} mm, the margin can be {most} mm at most.",
                size=number(self.card.size),
                most=number(int(most)),
            )

    @cached_property
    def card(self) -> CardShape:
        usual = CARD_SHAPES[self.shape]
        return replace(usual, size=self.size or usual.size)

    @cached_property
    def safe_area(self) -> CardShape:
        return self.card.grown(-(self.card.margin if self.margin is None else self.margin))

    @cached_property
    def letter_centre(self) -> Point:
        """A copy's letter stands in the lowest corner, where it takes the least room."""
        corners = self.safe_area.grown(-LETTER_RADIUS).corners
        return max(corners, key=lambda corner: corner[::-1])

    @cached_property
    def room(self) -> Room:
        letter = (self.letter_centre, LETTER_RADIUS) if self.copies > 1 else None
        return Room(self.safe_area, GAP, self.upright, letter)


@dataclass(frozen=True)
class Back:
    title: str = ""
    colour: str = "#bfe3de"  # It takes little ink.
    picture: Face | None = None


class PlacedFace(NamedTuple):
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
    back: Back = Back()
    _laid: dict[int, tuple[PlacedFace, ...]] = field(default_factory=dict, init=False, repr=False)

    def placements(self, card: int) -> tuple[PlacedFace, ...]:
        """A card is laid out when it is first asked for."""
        if card not in self._laid:
            self._laid[card] = self._lay_out(card)
        return self._laid[card]

    def layout_job(self) -> Job[None]:
        for card in range(len(self.cards)):
            self.placements(card)
            yield card / len(self.cards)

    def _lay_out(self, card: int) -> tuple[PlacedFace, ...]:
        style, shuffles = self.style, self.shuffles.get(card, 0)
        seed = f"{self.seed}/card/{card}/{shuffles}"
        by_size = (
            Dice(f"{seed}/sizes").shuffled(self.cards[card]) if shuffles else self._by_size[card]
        )
        faces = [self._faces[card][symbol] for symbol in by_size]
        places = _places(tuple(face.outline for face in faces), style.room, seed)
        return tuple(
            PlacedFace(symbol, face, x, y, scale * (1 - style.air / 100), turn * STEP_DEGREES)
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
        raise InputError(too_few(len(symbols), per_card, cards))
    most = sizes[0].cards
    deck = make_deck(sizes[0].per_card, most if cards is None else min(cards, most))
    used = symbols[: max(map(max, deck)) + 1]
    return Pack(Dice(f"{seed}/cards").shuffled(deck), used, style, seed)


def smallest_deck(per_card: int | None, cards: int | None) -> DeckSize | None:
    """The deck with at least so many cards that takes the fewest symbols."""
    sizes = (
        size for k in ([per_card] if per_card else PRINTABLE_PER_CARD) for size in deck_sizes(k)
    )
    fitting = (size for size in sizes if size.cards >= (cards or MIN_CARDS))
    return min(fitting, key=lambda size: (size.symbols, size.cards), default=None)


def too_few(count: int, per_card: int | None, cards: int | None) -> str:
    """Says how many symbols the deck needs that was asked for."""
    if not (size := smallest_deck(per_card, cards)):
        most = deck_sizes(per_card or PRINTABLE_PER_CARD[-1])[-1]
        return tr("With {per_card} symbols a card there are {cards} cards at most.", **vars(most))
    message = tr(
        "{cards} cards with {per_card} symbols each need at least {symbols} symbols,"
        " and there are {count}.",
        **vars(size) | {"cards": cards or size.cards, "count": count},
    )
    if per_card and not cards:
        whole = tr("All {cards} cards need {symbols}.", **vars(deck_sizes(per_card)[-1]))
        return f"{message} {whole}"
    return message


@lru_cache(1024)
def _places(outlines: tuple[Outline, ...], room: Room, seed: str) -> list[Pose]:
    """Kept, because most changes to a deck leave most of its cards as they were."""
    step = (_SIZE_RATIO - 1) / max(1, len(outlines) - 1)
    sizes = [_SIZE_RATIO - step * rank for rank in range(len(outlines))]
    return arrange(outlines, sizes, room, Dice(seed))
