"""The maker: a deck from the user's pictures and words, ready to print."""

from collections.abc import Mapping, Sequence
from functools import partial

from pycore.dobble.printing.pack import Pack
from pycore.drawing import Drawing, Shape, Size
from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.dobble.cards import draw_card
from web.views.dobble.maker.editor import Editor
from web.views.dobble.maker.intake import PREVIEWED
from web.views.dobble.maker.options import options
from web.views.dobble.maker.sources import Sources
from web.views.dobble.part import Part
from web.views.dobble.pictures import built_in_pack
from web.views.dobble.shelf import OWN, Shelf
from web.views.dobble.spread import NARROW, Grid, Pager, card_spot, number_tag
from web.views.host import Host
from web.views.inputs import Pointer
from web.views.tool import Document, State
from web.views.widgets import button, canvas, hint, row, spoken, workbench

_SAMPLE_ORDER = 5


class Maker(Part):
    def __init__(self, host: Host, shelf: Shelf) -> None:
        super().__init__(host, shelf)
        self.editor = Editor(host, shelf)
        self._sources = Sources(host, self.editor)
        self._pager = Pager(PREVIEWED)

    def enter(self) -> None:
        self.editor.resume()

    def leave(self) -> None:
        if not self.editor.intake.waiting():
            self.editor.intake.problems = []

    def documents(self, slug: str) -> Mapping[str, Document]:
        return {"design": self.editor.workroom}

    def shared(self, slug: str) -> Mapping[str, State]:
        return {"design": self.editor.workroom.shared(), "deck": {"order": OWN}}

    def view(self) -> Element:
        return workbench(
            tr("Make your own deck from photos, words or built-in pictures, and print it."),
            [self._sources.view(), self._preview()],
            options(self.editor),
            on_files=self.editor.intake.take,
        )

    def _preview(self) -> Node:
        if not (pack := self.editor.made.pack):
            sample = partial(_draw_cards, built_in_pack(_SAMPLE_ORDER), range(9, 31, 7), False)
            return [
                canvas("dobble-preview", tr("Four sample cards"), sample),
                h("p.hint.dobble-caption", tr("Your cards will appear here, in place of these.")),
            ]
        shown = self._pager.shown(range(len(pack.cards)))
        label = tr("Your cards. Click one to shuffle it.")
        buttons = (
            button(
                tr("Shuffle card {card}", card=card + 1),
                partial(self.editor.reshuffle, card),
                title=", ".join(pack.symbols[symbol].name for symbol in pack.cards[card]),
            )
            for card in shown
        )
        return [
            canvas(
                "dobble-preview",
                label,
                partial(_draw_cards, pack, shown, True),
                on_pointer=self._point,
            ),
            h(
                "div.dobble-under",
                hint(tr("Click a card to shuffle it.")),
                self._pager.view(len(pack.cards)),
            ),
            spoken(row(buttons)),
        ]

    def _point(self, pointer: Pointer) -> bool:
        if pointer.phase != "click" or not isinstance(pointer.target, int):
            return False
        self.editor.reshuffle(pointer.target)
        return True


def _draw_cards(pack: Pack, cards: Sequence[int], own: bool, room: Size) -> Drawing:
    columns = 3 if room.width < NARROW and own else 4
    grid = Grid(room.width, 0, columns, room.width / columns)
    shapes: list[Shape] = []
    spots = []
    for place, card in enumerate(cards):
        disc = grid.disc(place)
        shapes.append(draw_card(pack, card, *disc))
        if own:
            shapes += number_tag(pack, card, *disc)
            spots.append(card_spot(pack, card, *disc))
    return Drawing(Size(room.width, grid.bottom(len(cards))), shapes, spots)
