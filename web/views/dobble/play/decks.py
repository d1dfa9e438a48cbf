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
from web.views.dobble.pictures import RETAIL_ORDER, built_in, built_in_pack
from web.views.dobble.shelf import OWN, Shelf
from web.views.tool import State
from web.views.validate import items, require, whole

# The order of a built-in deck, or the cards of one that the user made.
GameDeck: TypeAlias = int | Deck

_MAX_CARDS = plane_size(PRINTABLE_PER_CARD[-1] - 1)
_SYMBOLS = range(_MAX_CARDS * PRINTABLE_PER_CARD[-1])


def chosen_deck(shelf: Shelf) -> GameDeck:
    return tuple(shelf.pack.cards) if shelf.shows_own else shelf.order or RETAIL_ORDER


def pack_of(deck: GameDeck, shelf: Shelf) -> Pack:
    if isinstance(deck, int):
        return built_in_pack(deck)
    own = shelf.own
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


def read_deck(state: Any) -> GameDeck:
    if isinstance(state, int):
        return whole(state, [per_card - 1 for per_card in PRINTABLE_PER_CARD])
    deck = tuple(
        tuple(whole(symbol, _SYMBOLS) for symbol in items(card, PRINTABLE_PER_CARD[-1]))
        for card in items(state, _MAX_CARDS)
    )
    require(len(deck) >= MIN_CARDS and len(deck[0]) in PRINTABLE_PER_CARD and is_deck(deck))
    require(max(chain(*deck)) < len(set(chain(*deck))))
    return deck


def deck_of_version_1(state: State) -> GameDeck:
    """There a game had the deck that was chosen."""
    if state["order"] == OWN and "design" in state:
        # The maker's code is large, and is imported only where it is needed.
        from web.views.dobble.maker.design import make
        from web.views.dobble.maker.saving import read_design

        if pack := make(read_design(state["design"]), {}).pack:
            return tuple(pack.cards)
    return whole(state["order"]) or RETAIL_ORDER
