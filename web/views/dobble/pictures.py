"""The built-in pictures: Microsoft's Fluent Emoji and a few of our own, named in pictures.txt."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pycore.dobble.deck import best_decks, make_deck
from pycore.dobble.printing.outline import SPAN, Outline
from pycore.dobble.printing.pack import (
    Face,
    Named,
    Pack,
    Symbol,
    name_key,
    with_articles,
    word_keys,
)
from pycore.drawing import Picture
from pycore.files import own_text
from pycore.language import LANGUAGES, language, marked

THEMES = {
    "animals": marked("Animals"),
    "food": marked("Food"),
    "nature": marked("Nature"),
    "travel": marked("On the move"),
    "play": marked("Toys and music"),
    "clothes": marked("Clothes and body"),
    "home": marked("At home"),
}
RETAIL_ORDER = 7
OUTLINES = Path(__file__).with_name("outlines.txt")


@dataclass(frozen=True)
class BuiltIn:
    icon: str
    theme: str
    names: Mapping[str, str]

    @property
    def name(self) -> str:
        return self.names.get(language(), self.names["en"])

    @property
    def source(self) -> str:
        return f"web/pictures/{self.icon}.svg"

    @property
    def face(self) -> Face:
        picture = Picture(-SPAN / 2, -SPAN / 2, SPAN, SPAN, self.source)
        return Face((picture,), _outline(self.icon))

    @property
    def symbol(self) -> Symbol:
        return Symbol(self.name, (self.face,))

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(p for code, name in self.names.items() for p in with_articles(name, code))

    @property
    def named(self) -> Named:
        return Named(self.symbol, tuple(self.names.values()), self.phrases)


@cache
def catalogue() -> dict[str, BuiltIn]:
    """The pictures that decks are made of."""
    return {icon: picture for icon, picture in all_pictures().items() if picture.theme in THEMES}


@cache
def all_pictures() -> dict[str, BuiltIn]:
    """The pictures by their icon's name. The themes are interleaved, so any start is a mix."""
    mixed = []
    for section in own_text(__package__, "pictures.txt").split("\n[")[1:]:
        theme, *rows = section.strip().splitlines()
        for place, row in enumerate(rows):
            icon, *names = row.split(", ")
            picture = BuiltIn(icon, theme.rstrip("]"), dict(zip(LANGUAGES, names, strict=True)))
            mixed.append((place / len(rows), icon, picture))
    return {icon: picture for _, icon, picture in sorted(mixed)}


def built_in(count: int) -> list[Symbol]:
    return [picture.symbol for picture in list(catalogue().values())[:count]]


def picture_named(name: str) -> Symbol | None:
    """The picture with this name in any of the languages."""
    picture = by_name().get(name_key(name))
    return picture.symbol if picture else None


def picture_for(word: str) -> BuiltIn | None:
    """The picture of a word in a list, which may have an article."""
    found = (table.get(key) for key in word_keys(word) for table in (by_name(), _by_phrase()))
    return next((picture for picture in found if picture and picture.theme in THEMES), None)


def built_in_pack(order: int) -> Pack:
    """The largest deck with one more symbol to a card than `order`, that has pictures enough."""
    return _built_in_pack(order, language())


@cache
def _built_in_pack(order: int, _language: str) -> Pack:
    cards = make_deck(order + 1)
    if (symbols := max(map(max, cards)) + 1) > len(catalogue()):
        size = best_decks(len(catalogue()), order + 1)[0]
        cards, symbols = make_deck(size.per_card, size.cards), size.symbols
    return Pack(cards, built_in(symbols))


@cache
def by_name() -> dict[str, BuiltIn]:
    return {name_key(name): p for p in all_pictures().values() for name in p.names.values()}


@cache
def _by_phrase() -> dict[str, BuiltIn]:
    return {name_key(phrase): p for p in catalogue().values() for phrase in p.phrases}


@cache
def _outline(icon: str) -> Outline:
    return tuple(bytes.fromhex(_outline_table()[icon]))


@cache
def _outline_table() -> dict[str, str]:
    return dict(row.split() for row in own_text(__package__, OUTLINES.name).splitlines())
