"""Finding the few cards that spoil a deck, and what they were probably meant to be.

One wrong symbol breaks a dozen pairs, but all of them have the wrong card in common. So the cards
in most broken pairs are set aside until the rest is a deck. Then each is changed as little as it
takes to fit that deck again.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, islice

from pycore.dobble.deck import usual_size, wrong_partners
from pycore.dobble.missing import NamedCard
from pycore.dobble.search import members
from pycore.jobs import Job

MAX_REPAIRED = 60
_MAX_CHANGES = 3
_MAX_REPAIRS = 3
_MAX_COMPARED = 100
_MAX_TRIES = 30_000  # Tries for each card.


@dataclass(frozen=True)
class Repair:
    remove: NamedCard
    add: NamedCard

    def applied(self, card: NamedCard) -> NamedCard:
        return tuple((Counter(card) - Counter(self.remove) + Counter(self.add)).elements())


@dataclass(frozen=True)
class Fault:
    """A card at fault. Cards are counted from 0.

    It is a copy of the card `copy_of`, or has the `repairs` (the likeliest first), or neither.
    It has no match or several with `clashes`, which are sound cards.
    """

    card: int
    clashes: tuple[int, ...] = ()
    repairs: tuple[Repair, ...] = ()
    copy_of: int | None = None


def faults_job(cards: Sequence[NamedCard]) -> Job[tuple[list[Fault], list[NamedCard]]]:
    """The faults, and the valid deck that is left with the likeliest repairs made."""
    wrong = wrong_partners(cards)
    suspects = yield from _suspects(cards, wrong)
    sound = _SoundCards(usual_size(map(len, cards)))
    for number, card in enumerate(cards):
        if number not in suspects:
            sound.add(number, card)
    trusted = sound.numbers
    faults: list[Fault] = []
    for number in sorted(suspects):
        card, clashes = cards[number], tuple(members(wrong[number] & trusted))
        original = sound.original(card)
        mend = original is None and len(faults) < MAX_REPAIRED
        repairs = tuple(sound.repairs(card)) if mend else ()
        if repairs:
            sound.add(number, repairs[0].applied(card))
        faults.append(Fault(number, clashes, repairs, original))
        yield len(faults) / len(suspects)
    return faults, [card for _, card in sorted(sound.cards.items())]


def _suspects(cards: Sequence[NamedCard], wrong: list[int]) -> Job[set[int]]:
    per_card = usual_size(map(len, cards))
    suspects = {n for n, card in enumerate(cards) if not len(card) == len(set(card)) == per_card}
    left = sum(1 << number for number in range(len(cards)) if number not in suspects)
    while left:
        clashes, worst = max(((wrong[n] & left).bit_count(), n) for n in members(left))
        if not clashes:
            break
        suspects.add(worst)
        left ^= 1 << worst
        yield None
    return suspects


class _SoundCards:
    """A valid deck that grows. Sets of its cards are integers, with a bit for each card."""

    def __init__(self, per_card: int) -> None:
        self.per_card = per_card
        self.cards: dict[int, NamedCard] = {}
        self.numbers = 0
        self.tries_left = 0
        self.carriers: Counter[str] = Counter()

    def add(self, number: int, card: NamedCard) -> None:
        self.cards[number] = card
        self.numbers |= 1 << number
        for symbol in card:
            self.carriers[symbol] |= 1 << number

    def original(self, card: NamedCard) -> int | None:
        """The card of which this one is a copy, allowing for a slip in a long card."""
        shared = Counter(chain(*(members(self.carriers[symbol]) for symbol in set(card))))
        needed = self.per_card - (self.per_card > 4)
        return next((number for number, size in shared.items() if size >= needed), None)

    def repairs(self, card: NamedCard) -> list[Repair]:
        """The smallest changes that make a card fit, those that look like a typo first."""
        self.tries_left = _MAX_TRIES
        for changes in range(min(_MAX_CHANGES, self.per_card // 2) + 1):
            if found := list(islice(self._repairs_adding(changes, card), _MAX_COMPARED)):
                return sorted(found, key=_likeness, reverse=True)[:_MAX_REPAIRS]
        return []

    def _repairs_adding(self, changes: int, card: NamedCard) -> Iterator[Repair]:
        for kept in combinations(dict.fromkeys(card), self.per_card - changes):
            if not self._may_try():
                return
            if (met := self._met_once(kept)) is not None:
                for add in self._fillings(met, changes):
                    yield Repair(tuple((Counter(card) - Counter(kept)).elements()), add)

    def _may_try(self) -> bool:
        self.tries_left -= 1
        return self.tries_left > 0

    def _met_once(self, symbols: Sequence[str]) -> int | None:
        """The cards that carry one of the symbols, unless one of them carries two."""
        met = 0
        for symbol in symbols:
            if met & self.carriers[symbol]:
                return None
            met |= self.carriers[symbol]
        return met

    def _fillings(self, met: int, room: int) -> Iterator[NamedCard]:
        """Each choice of so many symbols that matches every card not yet met, and no other."""
        unmet = self.numbers & ~met
        if not unmet and not room:
            yield ()
        elif unmet and 0 < unmet.bit_count() <= room * self.per_card:
            for symbol in self.cards[next(members(unmet))]:
                if self._may_try() and not met & self.carriers[symbol]:
                    rest = self._fillings(met | self.carriers[symbol], room - 1)
                    yield from ((symbol, *more) for more in rest)


def _likeness(repair: Repair) -> float:
    """The share of letters that the old and the new symbols have in common."""
    old, new = Counter("".join(repair.remove)), Counter("".join(repair.add))
    return (old & new).total() / (old | new).total() if new else 0
