"""The shapes that a card can have. A new one is a module here and a line in `CARD_SHAPES`."""

from pycore.dobble.printing.cardshapes.base import CardShape
from pycore.dobble.printing.cardshapes.round import RoundCard
from pycore.dobble.printing.cardshapes.square import SquareCard

__all__ = ["CARD_SHAPES", "CardShape"]

CARD_SHAPES: dict[str, type[CardShape]] = {
    "round": RoundCard,
    "square": SquareCard,
}
