"""All that a user has chosen for a deck of their own, and the deck that follows from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pycore.dobble.deck import best_decks
from pycore.dobble.printing.pack import Back, Pack, Style, Symbol, deal
from pycore.dobble.printing.photos import Photo
from pycore.dobble.printing.sheets import PrintSetup
from pycore.dobble.printing.wordlist import Row
from pycore.dobble.printing.words import Measures, combine
from web.views.dobble.pictures import catalogue, picture_for


@dataclass(frozen=True)
class Design:
    """`rows` are from the last `text` that could be read. None leaves a count to the symbols.

    `choices` are those of `read_table`. They are None for a list of version 1, whose `rows` stay
    until the user changes it.
    """

    photos: tuple[Photo, ...] = ()
    icons: tuple[str, ...] = ()
    text: str = ""
    choices: Mapping[str, Any] | None = field(default_factory=dict)
    rows: tuple[Row, ...] = ()
    measures: Measures = field(default_factory=dict)
    per_card: int | None = None
    cards: int | None = None
    style: Style = field(default_factory=Style)
    seed: int = 0
    shuffles: Mapping[int, int] = field(default_factory=dict)
    setup: PrintSetup = field(default_factory=PrintSetup)
    back: Back = field(default_factory=Back)
    back_photo: Photo | None = None

    @property
    def all_photos(self) -> tuple[Photo, ...]:
        return (*self.photos, self.back_photo) if self.back_photo else self.photos

    @property
    def by_source(self) -> dict[str, object]:
        return {"pictures": self.photos, "words": self.text, "built-in": self.icons}

    @property
    def photo_keys(self) -> list[str]:
        """Each once, however many symbols are cut from that photo."""
        return list(dict.fromkeys(photo.key for photo in self.all_photos))

    def with_photos(self, photos: Iterable[Photo]) -> "Design":
        """A photo that was lost and is added again keeps its place, name and crop."""
        keys = {photo.key for photo in self.photos}
        return replace(self, photos=(*self.photos, *(p for p in photos if p.key not in keys)))


class Made(NamedTuple):
    """Symbols beyond those of the pack are left over."""

    symbols: list[Symbol]
    warnings: list[str]
    pack: Pack | None


def make(design: Design, addresses: Mapping[str, str]) -> Made:
    """`addresses` says by its key where each photo is, once it has been loaded."""
    photos = [photo.named(*photo.sources(addresses)) for photo in design.photos]
    built_in = [catalogue()[icon].named for icon in design.icons]
    literal = design.choices is None
    symbols, warnings = combine(
        photos + built_in,
        design.rows,
        design.measures,
        literal=literal,
        black=design.style.black_words,
    )
    # If some are left over, it should be built-in pictures and not the user's own.
    spare = {picture.symbol for picture in built_in}
    symbols.sort(key=spare.__contains__)
    if not symbols or not best_decks(len(symbols), design.per_card):
        return Made(symbols, warnings, None)
    pack = deal(symbols, design.per_card, design.cards, design.style, design.seed)
    return Made(
        symbols, warnings, replace(pack, shuffles=design.shuffles, back=back_of(design, addresses))
    )


def back_of(design: Design, addresses: Mapping[str, str]) -> Back:
    photo = design.back_photo
    return replace(design.back, picture=photo.face(addresses.get(photo.key)) if photo else None)


def spare_icons(design: Design, symbols: list[Symbol]) -> list[str]:
    """The built-in pictures that would be new symbols: none that a word or a photo names."""
    words = [*(word for row in design.rows for word in row), *(symbol.name for symbol in symbols)]
    taken = {*design.icons, *(picture.icon for picture in map(picture_for, words) if picture)}
    return [icon for icon in catalogue() if icon not in taken]
