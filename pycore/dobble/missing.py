"""Working out the cards that a valid deck lacks, with the reasoning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, count, islice
from typing import TypeAlias

from pycore.budget import Budget, OutOfBudgetError
from pycore.dobble.deck import PER_CARD, plane_order
from pycore.dobble.plane import is_impossible, plane_size
from pycore.dobble.search import Partial, members
from pycore.jobs import Job

NamedCard: TypeAlias = tuple[str, ...]

MAX_STEPS = 40_000_000
_PAIRS_TRIED = 12


class SearchOutcome(StrEnum):
    COMPLETE = "complete"  # No card is missing.
    SETTLED = "settled"  # There is one way to complete the deck.
    OPEN = "open"  # The cards do not settle the rest.
    NO_PLANE = "no-plane"  # The cards are part of no plane.
    STOPPED = "stopped"  # The search ran out of steps.


@dataclass(frozen=True)
class MissingCard:
    """One card that is certainly missing, and why.

    Crossing out all that is together with one of the `clues`, on a given card or on that of an
    earlier step, leaves the symbols `left`. If those are too many, only this choice of them matches
    every card once. A step without clues has a card that is in every way of completing the deck.
    """

    card: NamedCard
    clues: NamedCard = ()
    left: NamedCard = ()


@dataclass(frozen=True)
class Completion:
    """`open` more cards are missing than the steps find; `example` is one way to choose them.

    `unnamed` holds the stand-ins, such as "?1", for symbols that are on none of the given cards.
    `short` pairs each number with the symbols that are on so many open cards.
    """

    outcome: SearchOutcome
    steps: tuple[MissingCard, ...] = ()
    open: int = 0
    example: tuple[NamedCard, ...] = ()
    unnamed: NamedCard = ()
    short: tuple[tuple[int, NamedCard], ...] = ()

    @property
    def missing(self) -> list[NamedCard]:
        return [step.card for step in self.steps]


def complete_job(cards: Sequence[NamedCard], max_steps: int = MAX_STEPS) -> Job[Completion]:
    """What is missing from a valid deck."""
    uses = Counter(chain(*cards))
    per_card = len(cards[0])
    own = per_card - 1 - plane_order(per_card) if per_card in PER_CARD else 0
    shared = [tuple(symbol for symbol in card if uses[symbol] > 1) for card in cards]
    if own and all(len(card) == per_card - own for card in shared):
        return _filled_up((yield from complete_job(shared, max_steps)), own, uses)
    order = per_card - 1
    if is_impossible(order) or len(uses) > plane_size(order) or max(uses.values()) > per_card:
        return Completion(SearchOutcome.NO_PLANE)
    # Two symbols that are on one card only, and the same, could change places on all the others.
    has_twins = any(len(card) < order for card in shared)
    budget = Budget(max_steps // 10 if has_twins else max_steps)
    search = _CardSearch(cards, sorted(uses, key=_numbers_in_order), budget)
    try:
        yield from search.run()
    except OutOfBudgetError:
        outcome = SearchOutcome.OPEN if has_twins or search.varies else SearchOutcome.STOPPED
        return search.unsettled(outcome, list(search.reasons))
    return search.verdict()


class _CardSearch:
    """First the cards that are forced one after another, then all ways to go on from there."""

    def __init__(self, cards: Sequence[NamedCard], names: list[str], budget: Budget) -> None:
        self.budget = budget
        self.known = Partial.empty(len(cards[0]), len(names))
        self.unnamed = tuple(islice(_stand_ins(names), len(self.known.strangers) - len(names)))
        self.names = [*names, *self.unnamed]
        bits = {name: 1 << number for number, name in enumerate(names)}
        for card in cards:
            self.known = self.known.plus(sum(bits[name] for name in card))
        self.given = len(cards)
        self.reasons: dict[int, MissingCard] = {}
        self.example: Partial | None = None
        self.always: set[int] = set()  # The named parts of the cards in every plane found so far.
        self.varies = False

    def run(self) -> Job[None]:
        pairs = islice(self.known.tight_pairs(), _PAIRS_TRIED)
        while pair := next(pairs, None):
            fitting = self.known.fitting_cards(*pair, self.budget)
            if not (card := (yield from self._next(fitting))):
                return
            if not (yield from self._next(fitting)):
                self._accept(card, *pair)
                pairs = islice(self.known.tight_pairs(), _PAIRS_TRIED)
        yield from self._try_all()

    def _next(self, search: Iterator[int | None]) -> Job[int]:
        """The next card that a search finds, or 0 at its end."""
        while (card := next(search, 0)) is None:
            yield self.budget.progress
        return card

    def _accept(self, card: int, first: int, second: int) -> None:
        clues, left = 1 << first, self.known.strangers[first]
        if left | clues != card:
            clues, left = clues | 1 << second, left & self.known.strangers[second]
        self.reasons[card] = MissingCard(self._named(card), self._named(clues), self._named(left))
        self.known = self.known.plus(card)

    def _try_all(self) -> Job[None]:
        stack = [(self.known, self.known.next_cards(self.budget))]
        while stack:
            partial, choices = stack[-1]
            if partial.is_whole:
                self._compare(stack.pop()[0])
                continue
            found = yield from self._next(choices)
            if not found or (self.varies and self.always <= partial.named_parts()):
                stack.pop()  # Nothing below here could cast doubt on a further card.
            else:
                larger = partial.plus(found)
                stack.append((larger, larger.next_cards(self.budget)))

    def _compare(self, whole: Partial) -> None:
        if self.example is None:
            self.example, self.always = whole, whole.named_parts()
        else:
            self.varies = self.varies or whole.shape() != self.example.shape()
            self.always &= whole.named_parts()

    def verdict(self) -> Completion:
        """The result of a search that ran to its end."""
        if self.example is None:
            return Completion(SearchOutcome.NO_PLANE)
        found = self.example.cards[self.given :]
        if self.varies:
            return self.unsettled(
                SearchOutcome.OPEN, [c for c in found if self._is_always_there(c)]
            )
        outcome = SearchOutcome.SETTLED if found else SearchOutcome.COMPLETE
        return Completion(outcome, tuple(map(self._step, found)), unnamed=self.unnamed)

    def unsettled(self, outcome: SearchOutcome, certain: Sequence[int]) -> Completion:
        # A card with several stand-ins says nothing while their places on other cards are open.
        certain = [card for card in certain if (card & ~self.known.named).bit_count() < 2]
        found = self.example.cards[self.given :] if self.example else ()
        example = tuple(self._named(card) for card in found if card not in certain)
        placed = [*self.known.cards[: self.given], *certain]
        steps, lacking = tuple(map(self._step, certain)), len(self.names) - len(placed)
        return Completion(outcome, steps, lacking, example, self.unnamed, self._short(placed))

    def _short(self, cards: Sequence[int]) -> tuple[tuple[int, NamedCard], ...]:
        uses = Counter(chain(*(self._named(card & self.known.named) for card in cards)))
        per_card = self.known.per_card
        return tuple(
            (per_card - times, tuple(symbol for symbol in uses if uses[symbol] == times))
            for times in sorted(set(uses.values()) - {per_card})
        )

    def _is_always_there(self, card: int) -> bool:
        return card & self.known.named in self.always

    def _step(self, card: int) -> MissingCard:
        return self.reasons.get(card) or MissingCard(self._named(card))

    def _named(self, symbols: int) -> NamedCard:
        return tuple(self.names[symbol] for symbol in members(symbols))


def _numbers_in_order(name: str) -> tuple[int, str]:
    return (len(name), name) if name.isdigit() else (0, "")


def _stand_ins(taken: Sequence[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"?{number}") not in taken)


def _filled_up(found: Completion, own: int, uses: Counter[str]) -> Completion:
    """The same for a deck in which each card has `own` symbols that no other card has."""
    stand_ins = _stand_ins([*uses, *found.unnamed])
    extra = {card: tuple(islice(stand_ins, own)) for card in (*found.missing, *found.example)}
    return replace(
        found,
        steps=tuple(replace(step, card=step.card + extra[step.card]) for step in found.steps),
        example=tuple(card + extra[card] for card in found.example),
        unnamed=(*found.unnamed, *chain(*extra.values())),
    )
