"""The maker's folded settings: for the cards, for a class, and for the paper."""

from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dice import fresh_seed
from pycore.dobble.deck import MIN_CARDS, PRINTABLE_PER_CARD, best_decks
from pycore.dobble.printing.lengths import card_margin, card_size
from pycore.dobble.printing.pack import AIR, COPIES
from pycore.dobble.printing.shapes import CARD_SHAPES, CardShape
from pycore.drawing import Drawing, Figure, Group, Size
from pycore.language import number, tr
from pycore.markup import Element, Handler, Node, h
from pycore.svg import svg_element
from web.views.dobble.maker.own_deck import OwnDeck
from web.views.dobble.maker.snapshots import SEEDS
from web.views.widgets import button, choice, field, hint, menu, number_field, row, slider, switch


def card_settings(deck: OwnDeck) -> Node:
    design, style, restyle = deck.design, deck.design.style, partial(_restyle, deck)

    def reseed(seed: int | None = None) -> None:
        deck.change(seed=fresh_seed() if seed is None else seed, shuffles={})

    counts: dict[int | None, str] = {None: tr("Best")}
    counts |= {count: str(count) for count in PRINTABLE_PER_CARD}
    shapes: dict[str, Node] = {
        name: (_icon(shape), tr(shape.title)) for name, shape in CARD_SHAPES.items()
    }
    return [
        h("div.dobble-shapes", choice(tr("Shape"), shapes, style.shape, partial(_reshape, deck))),
        row(
            _length_field(
                tr("Size (mm or in)"),
                style.card.size,
                lambda text: restyle("size", card_size(text) if text.strip() else None),
            ),
            _length_field(
                tr("Margin"),
                abs(style.safe_area.offset),
                lambda text: restyle("margin", card_margin(text) if text.strip() else None),
            ),
        ),
        row(
            menu(
                tr("Symbols a card"),
                counts,
                design.per_card,
                lambda count: deck.change(per_card=count, cards=None),
            ),
            _card_count(deck),
        ),
        slider(tr("Air between the symbols"), style.air, AIR, partial(restyle, "air")),
        h(
            "div.row.dobble-theme",
            number_field(tr("Seed"), design.seed, SEEDS, reseed),
            button(tr("Shuffle all"), reseed, icon="shuffle"),
        ),
    ]


def class_settings(deck: OwnDeck) -> Node:
    style, restyle = deck.design.style, partial(_restyle, deck)
    return [
        number_field(tr("Copies"), style.copies, COPIES, partial(restyle, "copies")),
        hint(tr("Each copy gets a small letter, so you can sort cards that got mixed.")),
        switch(tr("Black ink for words"), style.black_words, partial(restyle, "black_words")),
        switch(tr("Upright, for beginning readers"), style.upright, partial(restyle, "upright")),
    ]


def paper_settings(deck: OwnDeck) -> Node:
    setup, bleed = deck.design.setup, tr("3 mm of bleed")
    if setup.shop:
        lines = not setup.bleed and _switches(deck, cut_lines=tr("Cut lines"))
        return [_switches(deck, key=tr("Rules card"), bleed=bleed), lines]
    papers = {"a4": "A4", "letter": "Letter"}
    return [
        choice(tr("Paper"), papers, setup.paper, partial(_set_up, deck, "paper")),
        _switches(
            deck,
            cut_lines=tr("Cut lines"),
            bleed=bleed,
            backs=tr("Backs (flip on the long edge)"),
            key=tr("Key sheet with rules and ruler"),
        ),
    ]


def _switches(deck: OwnDeck, **labels: str) -> Node:
    return [
        switch(label, getattr(deck.design.setup, name), partial(_set_up, deck, name))
        for name, label in labels.items()
    ]


def _set_up(deck: OwnDeck, name: str, value: Any) -> None:
    deck.change(setup=replace(deck.design.setup, **{name: value}))


def _restyle(deck: OwnDeck, name: str, value: Any) -> None:
    deck.change(style=replace(deck.design.style, **{name: value}))


def _reshape(deck: OwnDeck, name: str) -> None:
    """A poker card has a poker card's size, whatever the round one had."""
    style = deck.design.style
    alike = CARD_SHAPES[name].size == CARD_SHAPES[style.shape].size
    deck.change(style=replace(style, shape=name, size=style.size if alike else None))


def _icon(shape: CardShape) -> Element:
    scale = 22 / max(shape.box.width, shape.box.height)
    edge = Figure(shape.screen_path, stroke="currentColor", width=1.75 / scale)
    icon = svg_element(Drawing(Size(24, 24), [Group([edge], x=12, y=12, scale=scale)]))
    icon.attributes["aria_hidden"] = True
    return icon


def _length_field(label: str, length: float, on_change: Handler) -> Element:
    return field(
        label, h("input", type="text", value=f"{_decimal(length)} mm", on_change=on_change)
    )


def _decimal(value: float) -> str:
    """With two decimals at most, as the reader writes them."""
    return number(value, 2).rstrip("0").rstrip(".,")


def _card_count(deck: OwnDeck) -> Element | None:
    if not (pack := deck.made.pack):
        return None
    most = best_decks(len(deck.made.symbols), deck.design.per_card)[0].cards
    return number_field(
        tr("Number of cards"),
        len(pack.cards),
        range(MIN_CARDS, most + 1),
        lambda count: deck.change(cards=count if count < most else None),
    )
