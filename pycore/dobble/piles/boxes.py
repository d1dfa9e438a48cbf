"""What is known about the boxes in shops. It saves work, and is checked against the cards."""

from dataclasses import dataclass

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.field import is_prime_power
from pycore.dobble.plane import plane_size
from pycore.language import marked

SIZES = [per_card for per_card in PRINTABLE_PER_CARD if is_prime_power(per_card - 1)]
_SOLD = {6: 30, 8: 55}


def _names(text: str) -> tuple[str, ...]:
    return tuple(map(str.strip, text.split(",")))


@dataclass(frozen=True)
class Edition:
    """Its symbols have the English names of built-in pictures, or are `marked` for translation."""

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
        (
            *_names(
                """alarm clock, anchor, apple, baby bottle, bomb, cactus, candle, car, carrot, cat,
                cheese, chick, clover, clown, dinosaur, dog, dolphin, dragon, drop, eye, fire,
                ghost, hammer, hand, heart, ice cube, key, ladybird, light bulb, lightning, lock,
                maple leaf, moon, mouth, pencil, scissors, skull, snowflake, snowman, spider, sun,
                sunglasses, target, tree, turtle, zebra"""
            ),
            marked("chess knight"),
            marked("cobweb"),
            marked("daisy"),
            marked("exclamation mark"),
            marked("gingerbread man"),
            marked("igloo"),
            marked("no entry"),
            marked("paint splashes"),
            marked("question mark"),
            marked("treble clef"),
            marked("yin yang"),
        ),
        (
            _names(
                "snowman, cactus, daisy, dinosaur, gingerbread man, ice cube, maple leaf, "
                "question mark"
            ),
            _names("snowman, dog, exclamation mark, eye, hammer, ladybird, light bulb, skull"),
        ),
    ),
    "kids": Edition(
        6,
        (
            *_names(
                """camel, cat, cow, crab, crocodile, dog, dolphin, duck, elephant, fish, frog,
                gorilla, hippo, horse, kangaroo, ladybird, lion, octopus, owl, parrot, penguin,
                rabbit, rooster, shark, sheep, snake, tiger, turtle, whale, zebra"""
            ),
            marked("bear"),
        ),
    ),
}
