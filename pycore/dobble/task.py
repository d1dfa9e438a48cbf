"""The learner's task: build the deck of an order."""

from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, replace
from itertools import combinations, islice
from typing import Any, NoReturn

from pycore.dobble.plane import plane_size
from pycore.judge.assignments import Assignment
from pycore.judge.exam import Exam, Probe
from pycore.judge.outcome import Outcome
from pycore.judge.solution import Solution
from pycore.judge.values import shown
from pycore.language import Message, marked

_PRIMES, _POWERS = (2, 3, 5, 7, 11), (4, 8, 9)
_MAX_CARDS, _MAX_ON_A_CARD, _MAX_NAME = 2000, 200, 30

_STARTER = '''\
def make_deck(order):
    """Return the cards, each a list of symbols."""
    # make_deck(2) has 7 cards, such as [0, 1, 2], [0, 3, 4] and [1, 3, 5].
    ...
'''


@dataclass(frozen=True, repr=False)
class _NumberedDeck:
    """The learner's symbols are numbered as they first appear."""

    cards: list[list[int]]
    names: list[str]

    def __repr__(self) -> str:
        cards = (", ".join(self.names[symbol] for symbol in card) for card in self.cards)
        return "[" + ", ".join(f"[{card}]" for card in cards) + "]"


@dataclass(frozen=True)
class _OrderProbe(Probe):
    order: int

    def arguments(self) -> tuple[int]:
        return (self.order,)

    def read(self, value: Any) -> object:
        if isinstance(value, Mapping | str) or not isinstance(value, Iterable):
            return super().read(value)
        cards = list(islice(value, _MAX_CARDS))
        if not all(isinstance(card, Iterable) for card in cards):
            return super().read(cards)
        numbers: dict[Hashable, int] = {}
        numbered = [
            [numbers.setdefault(_hashable(s), len(numbers)) for s in islice(card, _MAX_ON_A_CARD)]
            for card in cards
        ]
        return _NumberedDeck(numbered, [shown(symbol, _MAX_NAME) for symbol in numbers])

    def check(self, gave: object, arguments: object) -> list[Message]:
        if not isinstance(gave, _NumberedDeck):
            self.reject(Message("The result must be a list of cards, each a list of symbols."))
        cards, size, width = gave.cards, plane_size(self.order), self.order + 1
        for index, card in enumerate(cards):
            if len(set(card)) < len(card):
                self._show(Message("Card {card} has a symbol twice.", card=index), gave, index)
            if len(card) != width:
                text = marked("The number of symbols on card {card} is {count}, not {right}.")
                self._show(Message(text, card=index, count=len(card), right=width), gave, index)
        for (first, one), (second, other) in combinations(enumerate(map(set, cards)), 2):
            if (count := len(one & other)) != 1:
                text = (
                    marked("Cards {first} and {second} share {count} symbols, not one.")
                    if count
                    else marked("Cards {first} and {second} share no symbol.")
                )
                message = Message(text, first=first, second=second, count=count)
                self._show(message, gave, first, second)
        for count, text in (
            (len(cards), marked("The number of cards is {count}, not {right}.")),
            (len(gave.names), marked("The number of different symbols is {count}, not {right}.")),
        ):
            if count != size:
                self.reject(Message(text, count=count, right=size))
        return []

    def _show(self, message: Message, deck: _NumberedDeck, *indices: int) -> NoReturn:
        cards = [deck.cards[index] for index in indices]
        self.reject(
            message,
            kind="cards",
            order=self.order,
            cards=cards,
            numbers=indices,
            names=[[deck.names[symbol] for symbol in card] for card in cards],
            shared=sorted(set(cards[0]) & set(cards[1])) if cards[1:] else [],
        )


def _hashable(symbol: Any) -> Any:
    """A point may well be written as a list."""
    if hasattr(symbol, "tolist"):  # numpy
        symbol = symbol.tolist()
    if isinstance(symbol, list | tuple):
        return tuple(map(_hashable, symbol))
    return frozenset(symbol) if isinstance(symbol, Set) else symbol


def _judge(solution: Solution, name: str, _: object) -> Outcome:
    orders = *_PRIMES, *_POWERS
    exam = Exam(solution, name, [_OrderProbe(order) for order in orders])
    outcome = exam.outcome()
    if not exam.failure:
        listed = ", ".join(map(str, sorted(orders)))
        return replace(outcome, message=Message("Right for the orders {orders}.", orders=listed))
    if exam.passed < len(_PRIMES):
        return outcome
    message = Message("Right for primes, but not for order {order}.", order=orders[exam.passed])
    hint = Message("For 4, 8 and 9, remainders do not form a field. You need a finite field.")
    hints = (hint,) if exam.passed == len(_PRIMES) else ()
    return replace(outcome, message=message, remarks=(*outcome.remarks, *hints))


ASSIGNMENT = Assignment(
    title=marked("Build a deck"),
    statement=marked(
        "Write `make_deck(order)`. For order n it returns n² + n + 1 cards, made of as many "
        "symbols. Each card has n + 1 symbols, and any two cards share exactly one. "
        "Start with primes. Then try 4, 8 and 9."
    ),
    starter=_STARTER,
    functions=("make_deck",),
    judge=_judge,
)
