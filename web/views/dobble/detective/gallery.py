"""The cards that were found, a page at a time."""

from collections.abc import Sequence
from math import ceil

from pycore.drawing import Drawing, Shape, Size, Text
from pycore.language import tr
from pycore.markup import Node, h
from web.views.dobble.cards import draw_card
from web.views.dobble.detective.case import Case
from web.views.dobble.spread import Pager
from web.views.widgets import canvas

_CAPTION = 28
_REPORT_HEIGHT = 150
_SYMBOLS_A_PAGE = 48  # Each has to be laid out before the page shows.


class Gallery:
    def __init__(self, case: Case, cards: Sequence[int]) -> None:
        self.case, self.cards = case, cards
        self.pager = Pager(max(1, min(6, _SYMBOLS_A_PAGE // case.findings.per_card)))

    @property
    def shown(self) -> Sequence[int]:
        return self.pager.shown(self.cards)

    def caption(self, card: int) -> str:
        case = self.case
        if card in case.missing:
            return tr("Missing card {number}", number=case.missing.index(card) + 1)
        return tr("One possibility") if card in case.possible else tr("From your deck")

    def view(self) -> Node:
        if not self.cards:
            return None
        names = (
            h("li", h("strong", self.caption(card)), ": ", ", ".join(self.case.cards[card]))
            for card in self.shown
        )
        pager = len(self.cards) > len(self.shown) and self.pager.view(len(self.cards))
        picture = canvas("found", tr("The cards that are listed below"), self.draw)
        return h("div.case-gallery", picture, pager, h("ul.hint", names))

    def draw(self, room: Size) -> Drawing:
        count = len(self.shown)
        columns = min(count, 3 if room.width > 600 else 2)
        rows = ceil(count / columns)
        across = min(
            room.width / columns, max(168, (room.height - _REPORT_HEIGHT) / rows - _CAPTION)
        )
        shapes: list[Shape] = []
        for place, card in enumerate(self.shown):
            x, top = (place % columns + 0.5) * across, place // columns * (across + _CAPTION)
            shapes += [
                draw_card(self.case.pack, card, x, top + across / 2, across / 2 - 8),
                Text(x, top + across + 10, self.caption(card), fill="--muted"),
            ]
        return Drawing(Size(columns * across, rows * (across + _CAPTION)), shapes)
