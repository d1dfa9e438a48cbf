"""The deck that a game is played with, which stays its own whatever is chosen or edited later."""

from functools import lru_cache
from itertools import chain
from typing import Any, TypeAlias

from pycore.dobble.deck import MIN_CARDS, PRINTABLE_PER_CARD, Deck, is_deck
from pycore.dobble.plane import plane_size
from pycore.dobble.printing.outline import SPAN, STEPS
from pycore.dobble.printing.pack import Face, Pack, Symbol
from pycore.drawing import Text
from pycore.language import language
from web.views.dobble.chosen_deck import ORDERS, ChosenDeck
from web.views.dobble.pictures import RETAIL_ORDER, built_in, built_in_pack
from web.views.validate import items, require, whole

# The order of a built-in deck, or the cards of one that the user made.
GameDeck: TypeAlias = int | Deck

_MAX_CARDS = plane_size(PRINTABLE_PER_CARD[-1] - 1)
_SYMBOLS = range(_MAX_CARDS * PRINTABLE_PER_CARD[-1])


def game_deck(chosen: ChosenDeck) -> GameDeck:
    return tuple(chosen.pack.cards) if chosen.shows_own else chosen.order or RETAIL_ORDER


def pack_of(deck: GameDeck, chosen: ChosenDeck) -> Pack:
    if isinstance(deck, int):
        return built_in_pack(deck)
    own = chosen.own
    return own if own and tuple(own.cards) == deck else _with_built_in_pictures(deck, language())


@lru_cache(4)
def _with_built_in_pictures(deck: Deck, _language: str) -> Pack:
    count = max(map(max, deck)) + 1
    pictures = built_in(count)
    return Pack(deck, [*pictures, *map(_numeral, range(len(pictures), count))])


def _numeral(number: int) -> Symbol:
    """For the few decks that have more symbols than there are pictures."""
    text = Text(0, 0, str(number), size=SPAN / 2, fill="#000", weight=800)
    return Symbol(str(number), (Face((text,), (SPAN // 2,) * STEPS),))


def read_game_deck(state: Any) -> GameDeck:
    if isinstance(state, int):
        return whole(state, ORDERS)
    deck = tuple(
        tuple(whole(symbol, _SYMBOLS) for symbol in items(card, PRINTABLE_PER_CARD[-1]))
        for card in items(state, _MAX_CARDS)
    )
    require(len(deck) >= MIN_CARDS and len(deck[0]) in PRINTABLE_PER_CARD and is_deck(deck))
    require(max(chain(*deck)) < len(set(chain(*deck))))
    return deck
