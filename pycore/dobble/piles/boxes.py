"""What is known about the boxes in shops. It saves work, and is checked against the cards."""

from dataclasses import dataclass

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.field import is_prime_power
from pycore.dobble.plane import plane_size

SIZES = [per_card for per_card in PRINTABLE_PER_CARD if is_prime_power(per_card - 1)]
_SOLD = {6: 30, 8: 55}


def _names(text: str) -> tuple[str, ...]:
    return tuple(map(str.strip, text.split(",")))


@dataclass(frozen=True)
class Edition:
    """Its symbols have the English names of built-in pictures."""

    per_card: int
    symbols: tuple[str, ...] = ()
    never_printed: tuple[tuple[str, ...], ...] = ()

    @property
    def whole(self) -> int:
        return plane_size(self.per_card - 1)

    @property
    def sold(self) -> int | None:
        """How many cards a new box of this size usually has."""
        return _SOLD.get(self.per_card)

    @property
    def totals(self) -> range:
        """With so many cards, at least two piles are full: one to search, and one to check."""
        return range(self.whole - self.per_card + 2, self.whole + 1)


BOXES = {
    "classic": Edition(
        8,
        _names(
            """alarm clock, anchor, apple, baby bottle, bomb, cactus, candle, car, carrot, cat,
            cheese, chess knight, chick, clover, clown, cobweb, daisy, dinosaur, dog, dolphin,
            dragon, drop, exclamation mark, eye, fire, ghost, gingerbread man, hammer, hand, heart,
            ice cube, igloo, key, ladybird, light bulb, lightning, lock, maple leaf, moon, mouth,
            no entry, paint splashes, pencil, question mark, scissors, skull, snowflake, snowman,
            spider, sun, sunglasses, target, treble clef, tree, turtle, yin yang, zebra"""
        ),
        (
            _names(
                "snowman, cactus, daisy, dinosaur, gingerbread man, ice cube, maple leaf, "
                "question mark"
            ),
            _names("snowman, dog, exclamation mark, eye, hammer, ladybird, light bulb, skull"),
        ),
    ),
}
