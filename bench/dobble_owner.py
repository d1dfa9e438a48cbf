"""A simulated owner of a box, who has only the cards and does what each step of the guide says."""

from collections.abc import Iterator, Sequence
from itertools import chain

from pycore.dice import Dice
from pycore.dobble import make_deck
from pycore.dobble.piles import Answer, Ask, Edition, PileStep, Recheck, after
from pycore.dobble.piles.step import Names


def relabelled(box: Edition, dice: Dice) -> list[Names]:
    """A whole deck, shuffled, with the box's symbols in any places."""
    names = dice.shuffled(box.symbols or [f"s{number}" for number in range(box.whole)])
    deck = dice.shuffled(make_deck(box.per_card))
    return [tuple(names[symbol] for symbol in dice.shuffled(card)) for card in deck]


def as_sold(box: Edition, dice: Dice) -> list[Names]:
    """The same, but it begins with the box's two cards that were never printed."""
    deck = relabelled(box, dice)

    def in_order(one: Names, other: Names) -> list[str]:
        return sorted(box.symbols, key=lambda name: (name in one, name in other))

    names = dict(zip(in_order(*deck[:2]), in_order(*box.never_printed), strict=True))
    return [tuple(map(names.__getitem__, card)) for card in deck]


class Owner:
    """Each answer is one tap, or one name typed. `looks` counts each time a card is looked at."""

    def __init__(self, box: str | int, cards: Sequence[Names]) -> None:
        self.box, self.cards = box, list(cards)
        self.first: Names = ()
        self.piles: dict[str, list[Names]] = {}
        self.answers: list[Answer] = []
        self.looks = self.sortings = 0

    def steps(self) -> Iterator[PileStep]:
        step = PileStep()
        while step.ask not in (Ask.RESULT, Ask.TOO_FEW):
            yield (step := after(step, self.answer(step)))

    def answer(self, step: PileStep) -> Answer:
        self.answers.append(getattr(self, f"_{step.ask.name.lower()}")(step))
        return self.answers[-1]

    def _box(self, _step: PileStep) -> Answer:
        return self.box

    def _total(self, step: PileStep) -> Answer:
        return len(self.cards) in step.box.totals and len(self.cards)

    def _first(self, step: PileStep) -> Answer:
        if not step.piles:
            self.first = next(card for card in self.cards if not {*card} & {*step.suspects})
            self.cards.remove(self.first)
            self.cards.append(self.first)
            self.looks += 1
        return next(name for name in self.first if name not in step.piles)

    def _sort(self, step: PileStep) -> Answer:
        if {*step.piles} != {*self.first}:
            return False
        self.sortings += 1
        self.lay_piles()
        return True

    def lay_piles(self) -> None:
        others = [card for card in self.cards if card != self.first]
        self.piles = {name: [card for card in others if name in card] for name in self.first}
        self.looks += len(others)

    def _count(self, step: PileStep) -> Answer:
        if step.doubt in (Recheck.OVERFULL, Recheck.STRAY, Recheck.PILES) and self._has_strays():
            self.lay_piles()
        for place, (pile, shown) in enumerate(zip(step.piles, step.counts, strict=True)):
            if (count := len(self.piles[pile])) != shown:
                return place, shown + (1 if count > shown else -1)
        return step.total == len(self.cards) or step.doubt != Recheck.SUM or len(self.cards)

    def _has_strays(self) -> bool:
        return any(name not in card for name, pile in self.piles.items() for card in pile)

    def _spread(self, step: PileStep) -> Answer:
        pile = self.piles[step.pile]
        self.looks += len(pile) + 1
        is_right = len(pile) == step.order - step.lacks(step.pile)
        return is_right and all(step.pile in card for card in pile)

    def _on_the_table(self, step: PileStep) -> set[str]:
        return {*self.first, *chain(*self.piles[step.pile])}

    def _collect(self, step: PileStep) -> Answer:
        each, on_the_table = step.lacks(step.pile), self._on_the_table(step)
        for card in self.piles[step.helper]:
            if len(left := [name for name in card if name not in on_the_table]) != each:
                return False
            if new := [name for name in left if name not in step.collected]:
                self.looks += len(new) == each
                return new[0]
        return False

    def _verify(self, step: PileStep) -> Answer:
        self.looks += len(self.piles[step.pile]) + 1
        wrong = self._on_the_table(step)
        if step.doubt == Recheck.NO_MATCH:
            wrong |= {*step.collected} - {*chain(*self.piles[step.helper])}
        return next((name for name in step.collected if name in wrong), True)

    def _match(self, step: PileStep) -> Answer:
        each = step.lacks(step.pile)
        place, tapped = divmod(len(step.matched_here), each)
        matches = [name for name in self.piles[step.helper][place] if name in step.collected]
        self.looks += not tapped
        return len(matches) == each and matches[tapped]

    def _strays(self, step: PileStep) -> Answer:
        self.looks += sum(len(self.piles[name]) for name in step.full)
        return all(name in card for name in step.full for card in self.piles[name])
