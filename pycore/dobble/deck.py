"""Decks of any size: any two cards share exactly one symbol."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations
from math import comb
from typing import TypeAlias

from pycore.arguments import integer
from pycore.dobble.arguments import lists_of, members_of
from pycore.dobble.field import finite_field, is_prime_power
from pycore.dobble.plane import MAX_ORDER, Point, dual, lines_through, plane_size, projective_plane
from pycore.errors import InputError, bad_input

Card: TypeAlias = tuple[int, ...]
Deck: TypeAlias = tuple[Card, ...]

PER_CARD = range(3, MAX_ORDER + 2)
PRINTABLE_PER_CARD = range(3, 19)
MIN_CARDS = 3  # Two cards would have their match on every card.


@dataclass(frozen=True)
class DeckSize:
    """A deck that `make_deck(per_card, cards)` makes, and how many symbols it needs."""

    per_card: int
    cards: int
    symbols: int


def make_deck(per_card: int, cards: int | None = None) -> Deck:
    """A deck with symbols numbered from 0 without gaps; by default the largest that is known.

    Where no plane fits, the cards of the next smaller plane are filled up with symbols of their
    own. A deck with fewer cards uses as few symbols as it can, and spreads them evenly.

    >>> make_deck(3, cards=4)
    ((0, 1, 2), (0, 3, 4), (1, 3, 5), (2, 4, 5))
    """
    per_card = integer("per_card", per_card)
    cards = None if cards is None else integer("cards", cards)
    order = plane_order(per_card)
    most = plane_size(order)
    if cards is None or cards == most:
        return _filled_up(projective_plane(order), per_card)
    if not MIN_CARDS <= cards <= most:
        raise bad_input(
            "With {per_card} symbols per card a deck has {least} to {most} cards, not {cards}.",
            per_card=per_card,
            least=MIN_CARDS,
            most=most,
            cards=cards,
        )
    if cards <= per_card + 1:
        return _filled_up(_all_pairs(per_card)[:cards], per_card)
    pool = min((pool for pool in _pools(order) if len(pool) >= cards), key=len)
    return _filled_up(_thinned(pool, cards), per_card)


def plane_order(per_card: int) -> int:
    """The order of the largest plane whose lines fit on a card."""
    if per_card not in PER_CARD:
        raise bad_input(
            "A card has {least} to {most} symbols, not {per_card}.",
            least=PER_CARD[0],
            most=PER_CARD[-1],
            per_card=per_card,
        )
    return max(filter(is_prime_power, range(per_card)))


@cache
def deck_sizes(per_card: int) -> tuple[DeckSize, ...]:
    """Every deck that `make_deck` makes with so many symbols per card, fewest cards first."""
    order = plane_order(per_card)
    symbols = {n: n * per_card - comb(n, 2) for n in range(MIN_CARDS, per_card + 2)}
    for pool in reversed(_pools(order)):
        shared = len(set(chain(*pool)))
        for cards in range(max(symbols) + 1, len(pool) + 1):
            symbols[cards] = shared + cards * (per_card - order - 1)
    return tuple(DeckSize(per_card, *counts) for counts in symbols.items())


def best_decks(symbols: int, per_card: int | None = None) -> list[DeckSize]:
    """The deck with the most cards from so many symbols, then smaller ones that use more of them.

    The list is empty if there are too few symbols.

    >>> [(size.per_card, size.cards, size.symbols) for size in best_decks(40)]
    [(6, 31, 31), (7, 13, 40)]
    """
    symbols = integer("symbols", symbols)
    fitting = [size for size in _sizes(per_card) if size.symbols <= symbols]
    best: list[DeckSize] = []
    for size in sorted(fitting, key=lambda size: (-size.cards, -size.symbols)):
        if not best or size.symbols > best[-1].symbols:
            best.append(size)
    return best


def next_deck(symbols: int, per_card: int | None = None) -> DeckSize | None:
    """The deck with more cards than so many symbols allow that takes the fewest further ones.

    >>> next_deck(55)
    DeckSize(per_card=8, cards=49, symbols=56)
    """
    reached = max((size.cards for size in best_decks(symbols, per_card)), default=0)
    larger = [size for size in _sizes(per_card) if size.cards > reached]
    return min(larger, key=lambda size: (size.symbols, -size.cards), default=None)


def match(card: Iterable[Point], other: Iterable[Point]) -> Point:
    """The one symbol that two cards of a deck share."""
    shared: set[Point] = set(members_of(card, "A card")).intersection(members_of(other, "A card"))
    if len(shared) != 1:
        raise InputError(f"These cards share {len(shared)} symbols, not one.")
    return shared.pop()


def is_deck(cards: Sequence[Collection[Hashable]]) -> bool:
    """Whether the cards hold equally many symbols, none twice, and any two share exactly one."""
    cards = lists_of(cards, "cards")
    if len({size for card in cards for size in (len(card), len(set(card)))}) > 1:
        return False
    return not any(wrong_partners(cards))


def usual_size(sizes: Iterable[int]) -> int:
    """The commonest number of symbols on a card. Leaving one out is likelier than adding one."""
    counts = Counter(sizes)
    return max(counts, key=lambda size: (counts[size], size), default=0)


def wrong_partners(cards: Sequence[Collection[Hashable]]) -> list[int]:
    """For each card, the cards with which it shares no symbol or several, as a set of bits.

    With one integer for the cards of each symbol, a card meets all the others at once.
    """
    carriers = {
        symbol: sum(1 << number for number in numbers)
        for symbol, numbers in lines_through(cards).items()
    }
    everyone = (1 << len(cards)) - 1
    wrong = []
    for number, card in enumerate(cards):
        met = met_again = 0
        for symbol in set(card):
            met_again |= met & carriers[symbol]
            met |= carriers[symbol]
        wrong.append((everyone & ~met | met_again) & ~(1 << number))
    return wrong


def _sizes(per_card: int | None) -> Iterator[DeckSize]:
    sizes = PRINTABLE_PER_CARD if per_card is None else [integer("per_card", per_card)]
    return chain(*map(deck_sizes, sizes))


def _filled_up(cards: Sequence[Card], per_card: int) -> Deck:
    numbers = {symbol: number for number, symbol in enumerate(sorted(set(chain(*cards))))}
    own = per_card - len(cards[0])
    return tuple(
        (*map(numbers.__getitem__, card), *(len(numbers) + place * own + i for i in range(own)))
        for place, card in enumerate(cards)
    )


def _all_pairs(per_card: int) -> Deck:
    """A symbol for each pair of cards. No deck of so few cards needs fewer."""
    return dual(combinations(range(per_card + 1), 2))


@cache
def _pools(order: int) -> tuple[Deck, ...]:
    """The plane, and what is left each time that the rarest symbol is given up with its cards.

    Ties go to the parabola y = x². No three of its points are on one card, so each symbol given
    up costs one card fewer than the one before.
    """
    mul = finite_field(order).mul
    parabola = {0, *(order + 1 + x * order + mul[x][x] for x in range(order))}
    pools = [projective_plane(order)]
    while uses := Counter(chain(*pools[-1])):
        _, _, rarest = min((count, s not in parabola, s) for s, count in uses.items())
        pools.append(tuple(card for card in pools[-1] if rarest not in card))
    return tuple(pools)


def _thinned(pool: Deck, count: int) -> list[Card]:
    """So many of the cards, keeping those with rare symbols."""
    cards, uses = list(pool), Counter(chain(*pool))
    while len(cards) > count:
        commonest = max(cards, key=lambda card: sorted(uses[symbol] for symbol in card))
        cards.remove(commonest)
        uses.subtract(commonest)
    return cards
