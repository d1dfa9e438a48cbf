"""Small pictures of what lies on the table."""

from collections.abc import Iterable

from pycore.dobble.piles import PileStep
from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.dobble.guide.names import image, shown


def mark(name: str) -> Element:
    """A symbol where there is little room."""
    return image(name) or h("span.piles-word", shown(name))


def stack(name: str) -> Element:
    return h("span.piles-disc.is-stack", mark(name))


def first_card(step: PileStep) -> Element:
    return h("span.piles-first", map(mark, step.piles[:8]))


def _captioned(picture: Node, caption: str) -> Element:
    return h("figure", h("div", picture), h("figcaption", caption))


def _sketch(*parts: Node) -> Element:
    return h("div.piles-sketch", parts)


def _piles(names: Iterable[str]) -> Element:
    return h("div.piles-stacks", (_captioned(stack(name), shown(name)) for name in names))


def sorting(step: PileStep) -> Element:
    return _sketch(_captioned(first_card(step), tr("First card")), _piles(step.piles))


def full_piles(step: PileStep) -> Element:
    return _sketch(_piles(step.full))


def _laid_out(step: PileStep) -> Element:
    count = step.order - step.lacks(step.pile)
    cards = [h("span.piles-disc", mark(step.pile)) for _ in range(count)]
    return h("div.piles-spread", first_card(step), cards, aria_hidden=True)


def spread(step: PileStep) -> Element:
    return _sketch(_laid_out(step))


def comparing(step: PileStep) -> Element:
    return h(
        "div.piles-sketch.is-small",
        _captioned(stack(step.helper), tr("In your hand")),
        _captioned(_laid_out(step), tr("Laid out")),
    )


def matching(step: PileStep) -> Element:
    number = len(step.matched_here) // step.lacks(step.pile) + 1
    caption = tr("Card {number} of {count}", number=number, count=step.order)
    return h("div.piles-turn", stack(step.helper), h("strong", caption, role="status"))
