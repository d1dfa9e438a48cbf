"""The cards that were found, a page at a time."""

from math import ceil

from pycore.drawing import Drawing, Shape, Size, Text
from pycore.language import tr
from pycore.markup import Node, h
from web.views.dobble.card_grid import Pager
from web.views.dobble.cards import draw_card
from web.views.dobble.detective.case import Case
from web.views.widgets import canvas

_CAPTION = 28
_REPORT_HEIGHT = 150
_SYMBOLS_A_PAGE = 48  # Each has to be laid out before the page shows.


class Gallery:
    def __init__(self, case: Case, *, with_possible: bool = False) -> None:
        self.case = case
        self.cards = case.missing or range(min(3, len(case.findings.sound)))
        if with_possible:
            self.cards = range(case.missing.start, len(case.cards))
        self._pager = Pager(
            self.cards, max(1, min(6, _SYMBOLS_A_PAGE // case.findings.per_card)), 0
        )

    def _turn_to(self, page: int) -> None:
        self._pager = self._pager._replace(page=page)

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
            for card in self._pager.shown
        )
        pager = len(self.cards) > len(self._pager.shown) and self._pager.view(self._turn_to)
        picture = canvas("found", tr("The cards that are listed below"), self.draw)
        return h("div.case-gallery", picture, pager, h("ul.hint", names))

    def draw(self, room: Size) -> Drawing:
        count = len(self._pager.shown)
        columns = min(count, 3 if room.width > 600 else 2)
        rows = ceil(count / columns)
        across = min(
            room.width / columns, max(168, (room.height - _REPORT_HEIGHT) / rows - _CAPTION)
        )
        shapes: list[Shape] = []
        for place, card in enumerate(self._pager.shown):
            x, top = (place % columns + 0.5) * across, place // columns * (across + _CAPTION)
            shapes += [
                draw_card(self.case.pack, card, x, top + across / 2, across / 2 - 8),
                Text(x, top + across + 10, self.caption(card), fill="--muted"),
            ]
        return Drawing(Size(columns * across, rows * (across + _CAPTION)), shapes)
