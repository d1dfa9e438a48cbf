"""Finding the cards that a box lacks, by asking its owner to sort it into piles.

In a plane of order n, the other cards fall into n + 1 piles by the symbol that they share with a
first card. A full pile has n cards, and they hold each symbol that is not on the first card once.
So the symbols that are on no card of a short pile are those of its missing cards, and each card of
a full pile shows one of them for each missing card.

Nothing else is assumed about the deck. The state is the list of the owner's answers, and `follow`
gives the step that they lead to.
"""

from pycore.dobble.piles.boxes import BOXES, SIZES, Edition
from pycore.dobble.piles.guide import MAX_NAME, after, follow, takes
from pycore.dobble.piles.step import Answer, Ask, PileStep, Recheck

__all__ = [
    "BOXES",
    "MAX_NAME",
    "SIZES",
    "Answer",
    "Ask",
    "Edition",
    "PileStep",
    "Recheck",
    "after",
    "follow",
    "takes",
]
