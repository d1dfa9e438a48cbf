"""Where the owner of a box stands: what is asked now, and what is known so far."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

from pycore.dobble.piles.boxes import BOXES, Edition

Names: TypeAlias = tuple[str, ...]
# Yes or no, a number, a name, or a pile's place with its count.
Answer: TypeAlias = bool | int | str | tuple[int, int]


class Ask(Enum):
    """False always answers that the cards on the table are not as the step says."""

    BOX = auto()  # Which of the `BOXES`, or how many symbols a card?
    TOTAL = auto()  # How many cards in all?
    TOO_FEW = auto()  # The end, if piles cannot find so many.
    FIRST = auto()  # The symbols of any card, one by one.
    SORT = auto()  # Lay a pile for each.
    COUNT = auto()  # Correct a pile's count or the total, or confirm them.
    SPREAD = auto()  # Lay out a short pile with the first card.
    COLLECT = auto()  # On each card of a full pile: which symbols are on none of those?
    VERIFY = auto()  # Is one of the collected symbols there after all?
    MATCH = auto()  # On each card of another full pile: which of the collected symbols?
    STRAYS = auto()  # Does each card of the full piles show its pile's symbol?
    RESULT = auto()


class Recheck(Enum):
    """Why something is asked again. The comments say what the step's `suspects` are."""

    CROWDED = auto()  # a symbol that too many missing cards share
    OVERFULL = auto()  # piles with more cards than there can be
    SUM = auto()  # the piles that are likely miscounted, if the total is right
    STRAY = auto()  # piles with a card that lacks their symbol
    PILES = auto()  # piles whose cards do not fit their counts
    ON_FIRST = auto()  # a symbol of the first card
    TAKEN_BACK = auto()  # a symbol that was collected by mistake
    NO_MATCH = auto()  # the pile with a card that does not match the collected symbols
    TWICE = auto()  # the pile in which a symbol was matched twice
    CLASH = auto()  # a missing card that does not match the collected symbols
    AGAIN = auto()  # None: two of the cards found did not match once.


@dataclass(frozen=True)
class PileStep:
    ask: Ask = Ask.BOX
    box: Edition = BOXES["classic"]
    total: int = 0
    piles: Names = ()  # the symbols of the first card
    counts: tuple[int, ...] = ()
    found: tuple[Names, ...] = ()  # Each card begins with the symbol of its pile.
    pile: str = ""  # the short one that is being searched
    collected: Names = ()
    matched: Names = ()  # card after card, and pile after pile
    may_guess: bool = True  # until a card that the box is known to lack turns out otherwise
    doubt: Recheck | None = None
    suspects: Names = ()

    def asking(self, ask: Ask, doubt: Recheck | None = None, *suspects: str) -> "PileStep":
        return replace(self, ask=ask, doubt=doubt, suspects=suspects)

    @property
    def order(self) -> int:
        return self.box.per_card - 1

    @property
    def missing(self) -> int:
        return self.box.whole - self.total

    @property
    def counted(self) -> int:
        return sum(self.counts) + 1

    def lacks(self, pile: str) -> int:
        return self.order - self.counts[self.piles.index(pile)]

    @property
    def full(self) -> Names:
        return tuple(pile for pile in self.piles if not self.lacks(pile))

    @property
    def short(self) -> Names:
        return tuple(pile for pile in self.piles if self.lacks(pile) > 0)

    @property
    def wanted(self) -> int:
        """How many symbols there are to collect."""
        return self.order * self.lacks(self.pile)

    @property
    def guess(self) -> Names:
        """The symbols to collect, if the pile lacks only cards that were never printed."""
        known = [card for card in self.box.never_printed if {*card} & {*self.piles} == {self.pile}]
        if not self.may_guess or len(known) != self.lacks(self.pile):
            return ()
        return tuple(name for card in known for name in card if name != self.pile)

    @property
    def is_guess(self) -> bool:
        return self.ask == Ask.VERIFY and self.collected == self.guess

    @property
    def helper(self) -> str:
        """The full pile whose cards the owner goes through."""
        if self.ask != Ask.MATCH:
            return self.full[0]
        return self.full[(1 + len(self.matched) // self.wanted) % len(self.full)]

    @property
    def matched_here(self) -> Names:
        return self.matched[len(self.matched) // self.wanted * self.wanted :]

    @property
    def never_printed(self) -> tuple[Names, ...]:
        """The cards found that are known to be in no box."""
        known = list(map(set, self.box.never_printed))
        return tuple(card for card in self.found if set(card) in known)

    @property
    def progress(self) -> float:
        """The share of the symbols that have been named; those of a missing card count twice."""
        if not self.total or not self.missing:
            return float(self.ask == Ask.RESULT)
        named = len(self.piles) + len(self.collected) + min(len(self.matched), len(self.collected))
        each = 2 * self.order
        return (named + each * len(self.found)) / (self.box.per_card + each * self.missing)
