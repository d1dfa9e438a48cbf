"""The Code tab of Dobble: the cards that break the rule."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.pack import Pack
from pycore.drawing import Drawing, Size
from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.code.figures import figure, side_by_side
from web.views.code.page import CodePage
from web.views.code.program import OwnProgram
from web.views.dobble.cards import draw_card, symbol_image
from web.views.dobble.pictures import built_in
from web.views.tool import State
from web.views.validate import checked, items, require, whole

_MAX_PER_CARD = max(PRINTABLE_PER_CARD)
_MAX_RADIUS = 110


class DeckProgram(OwnProgram):
    TASK = "dobble"

    def example(self) -> Node:
        return _cards({0: ["0", "1", "2"], 1: ["0", "3", "4"]}, [[0, 1, 2], [0, 3, 4]], {0})

    def picture(self, mistake: State) -> Node:
        cards, names = (
            [items(card, _MAX_PER_CARD) for card in items(mistake[field], 2)]
            for field in ("cards", "names")
        )
        named = {
            whole(number): [checked(name, str) for name in card]
            for number, card in zip(items(mistake["numbers"], 2), names, strict=True)
        }
        require(cards and all(cards))
        shared = set(map(whole, items(mistake["shared"], _MAX_PER_CARD)))
        return _cards(named, [list(map(whole, card)) for card in cards], shared)


class DobbleCodePage(CodePage):
    SHOWS = ("code",)
    PROGRAMS = (DeckProgram,)


def _cards(
    names: dict[int, list[str]], cards: Sequence[Sequence[int]], shared: Collection[int]
) -> Element:
    """Each symbol becomes a picture, and a key below the card says which."""
    symbols = list(dict.fromkeys(symbol for card in cards for symbol in card))
    pack = _pack(tuple(tuple(map(symbols.index, dict.fromkeys(card))) for card in cards))
    marked = [place for place, symbol in enumerate(symbols) if symbol in shared]
    figures = []
    for place, (card, (number, written)) in enumerate(zip(cards, names.items(), strict=True)):
        key = (
            h("li", symbol_image(pack.symbols[symbols.index(symbol)]), name)
            for symbol, name in zip(card, written, strict=True)
        )
        draw = partial(_draw, pack, place, marked)
        figures.append(figure(tr("Card {card}", card=number), draw, h("ul.code-key", key)))
    return side_by_side(figures)


@lru_cache(2)
def _pack(cards: tuple[tuple[int, ...], ...]) -> Pack:
    return Pack(cards, built_in(2 * _MAX_PER_CARD))


def _draw(pack: Pack, card: int, marked: Collection[int], room: Size) -> Drawing:
    half = min(room.width / 2, _MAX_RADIUS)
    shape = draw_card(pack, card, half, half, half - 8, marked=marked, fade=False)
    return Drawing(Size(2 * half, 2 * half), [shape])
