"""The maker: a deck from the user's pictures and words, ready to print."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pycore.dobble.printing.checks import blur_warning_job, glyph_warning_job
from pycore.dobble.printing.pack import Pack, Style
from pycore.dobble.printing.photos import Photo, look_alikes_job
from pycore.dobble.printing.sheets import PrintSetup, copy_letters, letter_mark
from pycore.drawing import Drawing, Figure, Group, Shape, Size
from pycore.jobs import Job
from pycore.language import language, tr
from pycore.markup import Element, Node, h
from web.views.dobble.card_grid import NARROW, CardGrid, Pager, card_spot, number_tag
from web.views.dobble.cards import draw_card, paper
from web.views.dobble.chosen_deck import OWN
from web.views.dobble.maker.back_panel import BackPanel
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
_SAMPLE_CARDS = range(9, 31, 7)
_PAUSE_BEFORE_CHECKING = 0.6


class MakerPage(Page):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._deck = tool.get(OwnDeck)
        self._sources, self._page = Sources(self._deck), 0
        self._back = BackPanel(self._deck, self.new_task())
        self._checking, self._keeping = self.new_task(), self.new_task()
        self._checks = Answers(self._checking, self._check, kept=1)
        self._findings: list[str] = []  # They stay until the next ones are there.

    def enter(self) -> None:
        deck, self._findings = self._deck, []
        deck.on_change = partial(self._checking.later, _PAUSE_BEFORE_CHECKING, self._check)
        deck.load_photos()
        deck.read_words()
        job = partial(deck.photos.keep_again_job, [photo.key for photo in deck.design.all_photos])
        self._keeping.start("", job, lambda _: None, here=True)

    def leave(self) -> None:
        self._deck.on_change = lambda: None
        self._deck.loading.drop_complaints()

    def advance(self) -> bool:
        return self._sources.editor.moving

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
            if photos or pack.back.picture:
                findings.append((yield from blur_warning_job(pack)))
        return [finding for finding in findings if finding]

    def _reshuffle(self, card: int) -> None:
        shuffles = self._deck.design.shuffles
        self._deck.change(shuffles={**shuffles, card: shuffles.get(card, 0) + 1})

    def view(self) -> Element:
        return workbench(
            tr("Make your own deck from photos, words or built-in pictures, and print it."),
            [self._sources.view(), self._preview()],
            options(self._deck, self._back, self._findings),
            on_files=self._deck.loading.take,
        )

    def _preview(self) -> Node:
        if not (pack := self._deck.made.pack):
            sample = partial(_draw_sample, self._deck.design.style)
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
                partial(_draw_cards, pack, pager.shown, self._deck.design.setup),
                on_pointer=self._point,
            ),
            h(
                "div.dobble-under",
                hint(tr("Click a card to shuffle it.")),
                _legend(self._deck.design.setup),
                pager.view(partial(setattr, self, "_page")),
            ),
            spoken(row(buttons)),
        ]

    def _point(self, pointer: Pointer) -> bool:
        if pointer.phase != "click" or not isinstance(pointer.target, int):
            return False
        self._reshuffle(pointer.target)
        return True


def _legend(setup: PrintSetup) -> Element:
    trim = setup.bleed and h("span.is-trim", tr("Trim line"))
    return h("p.hint.dobble-legend", trim, h("span", tr("Safe area")))


def _grid(pack: Pack, room: Size, columns: int) -> CardGrid:
    """Narrow cards get narrow cells."""
    box = pack.style.card.box
    aspect = min(1, 1.03 * box.width / box.height)
    return CardGrid(room.width, 0, columns, room.width / columns / aspect, aspect)


def _draw_sample(style: Style, room: Size) -> Drawing:
    pack = replace(built_in_pack(_SAMPLE_ORDER), style=style)
    grid = _grid(pack, room, len(_SAMPLE_CARDS))
    shapes = [draw_card(pack, card, *grid.disc(place)) for place, card in enumerate(_SAMPLE_CARDS)]
    return Drawing(Size(room.width, grid.bottom(1)), shapes)


def _draw_cards(pack: Pack, cards: Sequence[int], setup: PrintSetup, room: Size) -> Drawing:
    grid = _grid(pack, room, 3 if room.width < NARROW else 4)
    shapes: list[Shape] = []
    spots = []
    for place, card in enumerate(cards):
        disc = grid.disc(place)
        shapes.append(_proof(pack, card, setup.bleed_of(pack.style), *disc))
        shapes += number_tag(pack, card, *disc)
        spots.append(card_spot(pack, card, *disc))
    return Drawing(Size(room.width, grid.bottom(len(cards))), shapes, spots)


def _proof(pack: Pack, card: int, bleed: float, x: float, y: float, radius: float) -> Shape:
    """A card as it is printed, with its trim line and its safe area."""
    style, uncut = pack.style, pack.style.card.grown(bleed)
    scale = 2 * radius / max(uncut.box.width, uncut.box.height)
    pixel = 1 / scale
    trimmed = [
        Figure(uncut.path, fill="--dobble-card", stroke="--dobble-edge", width=pixel),
        Figure(style.card.screen_path, stroke="--dobble-trim", width=1.25 * pixel),
    ]
    shapes = [
        *(trimmed if bleed else [paper(pack, radius)]),
        Figure(style.safe_area.path, stroke="--dobble-safe", width=pixel, dash=(3 * pixel,) * 2),
        *(placed.shape for placed in pack.placements(card)),
        *letter_mark(style, copy_letters(style)[0]),
    ]
    return Group(shapes, x=x, y=y, scale=scale)
