"""The end of the guide: the missing cards, and which of them are lost."""

from collections.abc import Callable
from functools import partial

from pycore.dobble.piles import PileStep
from pycore.dobble.piles.step import Names
from pycore.dobble.printing.pack import Pack
from pycore.drawing import Drawing, Size
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.cards import draw_card
from web.views.dobble.guide.names import shown
from web.views.widgets import button, canvas

_MAX_ACROSS = 260


class FoundCards:
    """`cards` has those first that may be lost: the `wanted` ones."""

    def __init__(self, step: PileStep) -> None:
        self._box, never = step.box, step.never_printed
        self.wanted = tuple(tuple(map(shown, card)) for card in step.found if card not in never)
        self.cards = (*self.wanted, *(tuple(map(shown, card)) for card in never))
        # Where a new box lacks no more than the known cards, the others are lost.
        self._is_certain = self._box.sold == self._box.whole - len(never)

    def title(self) -> str:
        if not self.cards:
            return tr("No card is missing.")
        if not self.wanted:
            return tr("You have lost no card")
        if self._is_certain:
            return trn("You lost {n} card", "You lost {n} cards", len(self.wanted))
        return trn("{n} card is missing.", "{n} cards are missing.", len(self.cards))

    def explanation(self) -> str:
        whole, sold = self._box.whole, self._box.sold
        if not self.cards:
            return tr("A deck of this size has no more than {whole} cards.", whole=whole)
        if not sold:
            return tr("Your cards cannot tell what was lost and what was never in the box.")
        usual = tr(
            "A new box usually has only {sold} of the {whole} cards.", sold=sold, whole=whole
        )
        if self._is_certain:
            return usual
        if len(self.cards) <= whole - sold:
            return usual + " " + tr("So you have probably lost none.")
        unknown = tr("Your cards cannot tell which of these you lost. All work in the game.")
        return f"{usual} {unknown}"

    def view(self, pack: Pack | None) -> Element:
        return h("div.piles-found", (self._figure(pack, n) for n in range(len(self.cards))))

    def _figure(self, pack: Pack | None, number: int) -> Element:
        is_wanted = number < len(self.wanted)
        caption = tr("Missing card {number}", number=number + 1)
        if self._is_certain or not is_wanted:
            caption = tr("Lost") if is_wanted else tr("Never in the box")

        def draw(room: Size) -> Drawing:
            half = min(room.width, _MAX_ACROSS) / 2
            shapes = [draw_card(pack, number, half, half, half - 8)] if pack else []
            return Drawing(Size(2 * half, 2 * half), shapes)

        return h(
            "figure",
            canvas(f"piles-card-{number}", caption, draw),
            h("figcaption", h("strong", caption), ": ", ", ".join(self.cards[number])),
            class_=is_wanted and "is-wanted",
        )

    def print_buttons(self, on_print: Callable[[tuple[Names, ...]], object]) -> Node:
        return [
            button(
                trn("Print {n} card", "Print {n} cards", len(cards)),
                partial(on_print, cards),
                kind="plain" if place else "primary",
                icon="printer",
            )
            for place, cards in enumerate(filter(None, dict.fromkeys([self.wanted, self.cards])))
        ]
