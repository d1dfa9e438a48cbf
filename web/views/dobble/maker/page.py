"""The maker: a deck from the user's pictures and words, ready to print."""

from collections.abc import Mapping, Sequence
from functools import partial

from pycore.dobble.printing.checks import blur_warning_job, glyph_warning_job
from pycore.dobble.printing.pack import Pack
from pycore.dobble.printing.photos import Photo, look_alikes_job
from pycore.drawing import Drawing, Shape, Size
from pycore.jobs import Job
from pycore.language import language, tr
from pycore.markup import Element, Node, h
from web.views.dobble.card_grid import NARROW, CardGrid, Pager, card_spot, number_tag
from web.views.dobble.cards import draw_card
from web.views.dobble.chosen_deck import OWN
from web.views.dobble.maker.loading import PREVIEWED
from web.views.dobble.maker.options import options
from web.views.dobble.maker.own_deck import OwnDeck
from web.views.dobble.maker.sources import Sources
from web.views.dobble.pictures import built_in_pack
from web.views.inputs import Pointer
from web.views.queries import Answers, Query
from web.views.tool import Page, State, Tool
from web.views.widgets import button, canvas, hint, row, spoken, workbench

_SAMPLE_ORDER = 5
_PAUSE_BEFORE_CHECKING = 0.6


class MakerPage(Page):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._deck = tool.get(OwnDeck)
        self._sources, self._page = Sources(self._deck), 0
        self._checking, self._keeping = self.new_task(), self.new_task()
        self._checks = Answers(self._checking, self._check, kept=1)
        self._findings: list[str] = []  # They stay until the next ones are there.

    def enter(self) -> None:
        deck, self._findings = self._deck, []
        deck.on_change = partial(self._checking.later, _PAUSE_BEFORE_CHECKING, self._check)
        deck.load_photos()
        deck.read_words()
        job = partial(deck.photos.keep_again_job, [photo.key for photo in deck.design.photos])
        self._keeping.start("", job, lambda _: None, here=True)

    def leave(self) -> None:
        self._deck.on_change = lambda: None
        self._deck.loading.drop_complaints()

    def language_changed(self) -> None:
        self._deck.read_words()

    def shared(self) -> Mapping[str, State]:
        return {"design": self._deck.shared(), "deck": {"order": OWN}}

    def _check(self) -> None:
        subject = self._deck.design.photos, self._deck.made.pack, language()
        query = Query("", self._check_job, subject, here=True)
        self._checks.ask([query])
        if (findings := self._checks.get(query)) is not None:
            self._findings = findings

    def _check_job(
        self, photos: Sequence[Photo], pack: Pack | None, _language: str
    ) -> Job[list[str]]:
        """What would spoil the print. It takes a while, since it needs every card's layout."""
        findings: list[str | None] = [*(yield from look_alikes_job(photos))]
        if pack:
            findings.append((yield from glyph_warning_job(pack, self.host.imaging)))
            if photos:
                findings.append((yield from blur_warning_job(pack)))
        return [finding for finding in findings if finding]

    def _reshuffle(self, card: int) -> None:
        shuffles = self._deck.design.shuffles
        self._deck.change(shuffles={**shuffles, card: shuffles.get(card, 0) + 1})

    def view(self) -> Element:
        return workbench(
            tr("Make your own deck from photos, words or built-in pictures, and print it."),
            [self._sources.view(), self._preview()],
            options(self._deck, self._findings),
            on_files=self._deck.loading.take,
        )

    def _preview(self) -> Node:
        if not (pack := self._deck.made.pack):
            sample = partial(_draw_cards, built_in_pack(_SAMPLE_ORDER), range(9, 31, 7), False)
            return [
                canvas("dobble-preview", tr("Four sample cards"), sample),
                h("p.hint.dobble-caption", tr("Your cards will appear here, in place of these.")),
            ]
        pager = Pager(range(len(pack.cards)), PREVIEWED, self._page)
        label = tr("Your cards. Click one to shuffle it.")
        buttons = (
            button(
                tr("Shuffle card {card}", card=card + 1),
                partial(self._reshuffle, card),
                title=", ".join(pack.symbols[symbol].name for symbol in pack.cards[card]),
            )
            for card in pager.shown
        )
        return [
            canvas(
                "dobble-preview",
                label,
                partial(_draw_cards, pack, pager.shown, True),
                on_pointer=self._point,
            ),
            h(
                "div.dobble-under",
                hint(tr("Click a card to shuffle it.")),
                pager.view(partial(setattr, self, "_page")),
            ),
            spoken(row(buttons)),
        ]

    def _point(self, pointer: Pointer) -> bool:
        if pointer.phase != "click" or not isinstance(pointer.target, int):
            return False
        self._reshuffle(pointer.target)
        return True


def _draw_cards(pack: Pack, cards: Sequence[int], own: bool, room: Size) -> Drawing:
    columns = 3 if room.width < NARROW and own else 4
    grid = CardGrid(room.width, 0, columns, room.width / columns)
    shapes: list[Shape] = []
    spots = []
    for place, card in enumerate(cards):
        disc = grid.disc(place)
        shapes.append(draw_card(pack, card, *disc))
        if own:
            shapes += number_tag(pack, card, *disc)
            spots.append(card_spot(pack, card, *disc))
    return Drawing(Size(room.width, grid.bottom(len(cards))), shapes, spots)
