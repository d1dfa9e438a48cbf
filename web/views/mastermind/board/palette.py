"""The paints that pegs come in, and which of them stands for which colour of the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pycore.language import SOURCE_LANGUAGE, language, marked, tr
from pycore.mastermind import Rules

# The key for each colour. B and W are left out, because they add black and white pins.
KEYS = "1234567890ACDEFGHIJK"

_KEYS_FROM_ZERO = "0123456789" + KEYS[10:]

LIGHT, DARK = "#fffdf8", "#241c15"


def keys_on(rules: Rules) -> str:
    """The colour that must not lead is the first, so under that rule it has the key 0."""
    return (KEYS if rules.leading_zero else _KEYS_FROM_ZERO)[: rules.colours]


class Paint(NamedTuple):
    """A glyph is a relative outline that starts from the middle of a peg of radius 16."""

    name: str
    fill: str
    ink: str
    glyph: str


_HEART = "m0 7.5c-13-8-6-18.5 0-11.5c6-7 13 3.5 0 11.5z"
_STAR = "m0-9l2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z"
_DROP = "m0-8.5c3 4.5 6 7 6 10.5a6 6 0 0 1-12 0c0-3.5 3-6 6-10.5z"
_RING = "m-7 0a7 7 0 1 1 14 0a7 7 0 1 1-14 0zm3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z"
_CROSS = "m0-3l4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4 3-3z"
_PAIR = "m-8 0a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1-7 0zm9 0a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1-7 0z"

PAINTS = {
    "red": Paint(marked("Red"), "#d6382f", LIGHT, _HEART),
    "yellow": Paint(marked("Yellow"), "#f7c92e", DARK, _STAR),
    "green": Paint(marked("Green"), "#2a9148", LIGHT, "m0-8l7.5 13h-15z"),
    "blue": Paint(marked("Blue"), "#2c6fd6", LIGHT, _DROP),
    "purple": Paint(marked("Purple"), "#8b49bd", LIGHT, "m0-8l7 8-7 8-7-8z"),
    "orange": Paint(marked("Orange"), "#f68a22", DARK, "m-5.5-5.5h11v11h-11z"),
    "pink": Paint(marked("Pink"), "#f8a0c4", DARK, "m-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z"),
    "turquoise": Paint(marked("Turquoise"), "#35c9c0", DARK, _RING),
    "white": Paint(marked("White"), "#fbf8f0", DARK, "m-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0z"),
    "black": Paint(marked("Black"), "#27242a", LIGHT, "m2-7.5a7.7 7.7 0 1 0 5 11a7 7 0 0 1-5-11z"),
    "brown": Paint(marked("Brown"), "#82502c", LIGHT, _CROSS),
    "grey": Paint(marked("Grey"), "#9c9fa6", DARK, "m-7.5-2.5h15v5h-15z"),
    "lime": Paint(marked("Lime"), "#b2dc3c", DARK, "m3-9l-9 10.5h5l-2 7.5 9-10.5h-5z"),
    "sky": Paint(marked("Sky blue"), "#9cd0f7", DARK, "m0 8l7.5-13h-15z"),
    "navy": Paint(marked("Navy"), "#1f2f7a", LIGHT, "m-6-7h12l-4.5 7 4.5 7h-12l4.5-7z"),
    "magenta": Paint(marked("Magenta"), "#d42a98", LIGHT, "m-2.5-7.5h5v15h-5z"),
    "olive": Paint(marked("Olive"), "#74761f", LIGHT, "m0-7l7.5 7v6l-7.5-7-7.5 7v-6z"),
    "beige": Paint(marked("Beige"), "#e6cda0", DARK, _PAIR),
    "maroon": Paint(marked("Maroon"), "#7a1c32", LIGHT, "m-8 3a8 8 0 0 1 16 0z"),
    "lilac": Paint(marked("Lilac"), "#c7b1f0", DARK, "m-6-7h12v4h-12zm0 9h12v4h-12z"),
}
BLANK = Paint(marked("Blank"), "#e8dcc680", "#3b2e22", "m5.5-8l2.5 2.5-13.5 13.5-2.5-2.5z")


@dataclass(frozen=True)
class Palette:
    """All paints, the ones in use first. `numbered` pegs show their key instead of a glyph."""

    order: tuple[str, ...] = tuple(PAINTS)
    numbered: bool = False

    def repainted(self, colour: int, paint: str) -> "Palette":
        """Swaps two paints, so that no two colours ever look alike."""
        swap = {paint: self.order[colour], self.order[colour]: paint}
        return replace(self, order=tuple(swap.get(name, name) for name in self.order))

    def on(self, rules: Rules) -> "Look":
        paints = [PAINTS[name] for name in self.order[: rules.colours - rules.blank]]
        return Look((*paints, *[BLANK] * rules.blank), self.numbered, keys_on(rules))


@dataclass(frozen=True)
class Look:
    """The paint and the key of each colour on one board."""

    paints: tuple[Paint, ...]
    numbered: bool
    keys: str
    # Drawings are cached by their look, and hold translated text.
    language: str = field(default_factory=language)

    def name(self, colour: int | None) -> str:
        if colour is None:
            return tr("Empty")
        name = tr(self.paints[colour].name)
        return f"{name} ({self.keys[colour]})" if self.numbered else name

    @property
    def in_sentences(self) -> list[str]:
        """The colours' names as they stand inside a sentence."""
        if self.numbered:
            return list(self.keys)
        names = [tr(paint.name) for paint in self.paints]
        return [name.lower() for name in names] if language() == SOURCE_LANGUAGE else names

    def names(self, colours: Iterable[int | None]) -> str:
        return ", ".join(map(self.name, colours))
