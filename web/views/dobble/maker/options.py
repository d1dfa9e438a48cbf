"""The maker's panel: which deck, how its cards look, and how it is printed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dice import fresh_seed
from pycore.dobble.deck import (
    MIN_CARDS,
    PRINTABLE_PER_CARD,
    DeckSize,
    best_decks,
    deck_sizes,
    next_deck,
)
from pycore.dobble.printing.cardshapes import CARD_SHAPES
from pycore.dobble.printing.pack import AIR, Pack, smallest_deck
from pycore.dobble.printing.sheets import INCH, card_size, centres
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.reading import listed
from web.views.dobble.maker.design import Design, spare_icons
from web.views.dobble.maker.own_deck import OwnDeck
from web.views.dobble.maker.snapshots import SEEDS
from web.views.widgets import (
    button,
    card,
    choice,
    field,
    file_button,
    fold,
    hint,
    menu,
    number_field,
    row,
    slider,
    status,
    switch,
)

_USUAL_DECK = DeckSize(per_card=8, cards=57, symbols=57)


def options(deck: OwnDeck, findings: Sequence[str]) -> Node:
    pack = deck.made.pack
    pdf = button(
        tr("Download PDF"),
        partial(deck.print, "pdf"),
        kind="primary",
        icon="printer",
        disabled=not _printable(deck),
    )
    return [
        card(
            None,
            status(_summary(deck, pack) if pack else _too_few(deck)),
            _offers(deck),
            _growth(deck),
            pdf,
            bool(pack and deck.words.problem)
            and hint(tr("To print, first correct the list of words.")),
            deck.downloads.printer.view() or deck.downloads.saving.view(),
            status((h("p", finding) for finding in findings), tone="bad"),
        ),
        fold(tr("Cards"), _cards(deck)),
        fold(tr("Paper"), _paper(deck)),
        fold(tr("Files"), _files(deck)),
    ]


def _printable(deck: OwnDeck) -> bool:
    return bool(deck.made.pack) and not deck.words.problem


def _start_afresh(deck: OwnDeck) -> None:
    deck.loading.cancel()
    deck.start_over(Design())


def _summary(deck: OwnDeck, pack: Pack) -> Node:
    title = tr(
        "{cards} cards, {per_card} symbols each", cards=len(pack.cards), per_card=len(pack.cards[0])
    )
    spare = [symbol.name for symbol in deck.made.symbols[len(pack.symbols) :]]
    if spare:
        use = trn(
            "{n} symbol is left over: {names}",
            "{n} symbols are left over: {names}",
            len(spare),
            names=listed(spare, 5),
        )
    else:
        use = tr("It uses all {count} of your symbols.", count=len(pack.symbols))
    return h("h2", title), hint(use)


def _too_few(deck: OwnDeck) -> Node:
    count = len(deck.made.symbols)
    title = trn("{n} symbol so far", "{n} symbols so far", count) if count else tr("No symbols yet")
    return h("h2", title)


def _offers(deck: OwnDeck) -> Node:
    """The deck with the most cards, and those that use more of the symbols."""
    offers, pack = best_decks(len(deck.made.symbols)), deck.made.pack
    shown = pack and (len(pack.cards[0]), len(pack.cards))
    if not offers or [(size.per_card, size.cards) for size in offers] == [shown]:
        return None
    buttons = (
        button(
            tr("{cards} cards of {per_card}, from {symbols} symbols", **vars(size)),
            partial(deck.change, per_card=size.per_card if place else None, cards=None),
            aria_pressed=(size.per_card, size.cards) == shown,
        )
        for place, size in enumerate(offers)
    )
    return h("div.dobble-offers", buttons, role="group", aria_label=tr("The best decks"))


def _growth(deck: OwnDeck) -> Node:
    """What more symbols would give: the deck asked for, or the next and the next complete one."""
    design, symbols = deck.design, deck.made.symbols
    if design.cards:
        asked = smallest_deck(design.per_card, design.cards)
        sizes = [asked] if asked and asked.symbols > len(symbols) else []
    elif not (larger := next_deck(len(symbols), design.per_card)):
        return None
    elif symbols or design.per_card:
        sizes = [larger, deck_sizes(larger.per_card)[-1]]
    else:
        sizes = [_USUAL_DECK]
    spare = spare_icons(design, symbols)
    return [
        h(
            "div.dobble-growth",
            trn(
                "{n} more symbol makes {cards} cards.",
                "{n} more symbols make {cards} cards.",
                size.symbols - len(symbols),
                cards=size.cards,
            ),
            size.symbols - len(symbols) <= len(spare)
            and button(
                tr("Fill up"),
                partial(deck.add_icons, spare[: size.symbols - len(symbols)]),
                kind="quiet",
                title=tr("Add built-in pictures for {cards} cards", cards=size.cards),
            ),
        )
        for size in dict.fromkeys(sizes)
    ]


def _cards(deck: OwnDeck) -> Node:
    design, style = deck.design, deck.design.style

    def restyle(name: str, value: Any) -> None:
        deck.change(style=replace(deck.design.style, **{name: value}))

    def reseed(seed: int | None = None) -> None:
        deck.change(seed=fresh_seed() if seed is None else seed, shuffles={})

    counts: dict[int | None, str] = {None: tr("Best")}
    counts |= {count: str(count) for count in PRINTABLE_PER_CARD}
    shapes = {name: tr(shape.title) for name, shape in CARD_SHAPES.items()}
    size = h(
        "input",
        type="text",
        value=f"{_decimal(style.size)} mm",
        on_change=lambda text: restyle("size", card_size(text)),
    )
    return [
        row(
            menu(
                tr("Symbols a card"),
                counts,
                design.per_card,
                lambda count: deck.change(per_card=count, cards=None),
            ),
            _card_count(deck),
        ),
        choice(tr("Shape"), shapes, style.shape, partial(restyle, "shape")),
        field(tr("Size in mm or in (now {inches} in)", inches=_decimal(style.size / INCH)), size),
        slider(tr("Air between the symbols"), style.air, AIR, partial(restyle, "air")),
        switch(tr("Upright, for beginning readers"), style.upright, partial(restyle, "upright")),
        h(
            "div.row.dobble-theme",
            number_field(tr("Seed"), design.seed, SEEDS, reseed),
            button(tr("Shuffle all"), reseed, icon="shuffle"),
        ),
    ]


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


def _paper(deck: OwnDeck) -> Node:
    def set_up(name: str, value: Any) -> None:
        deck.change(setup=replace(deck.design.setup, **{name: value}))

    setup = deck.design.setup
    switches = {
        "cut_lines": tr("Cut lines"),
        "bleed": tr("3 mm of bleed"),
        "backs": tr("Backs (flip on the long edge)"),
        "key": tr("Key sheet with rules and ruler"),
    }
    count = len(centres(deck.design.style, setup))
    return [
        choice(
            tr("Paper"),
            {"a4": "A4", "letter": "Letter"},
            setup.paper,
            partial(set_up, "paper"),
        ),
        (
            switch(label, getattr(setup, name), partial(set_up, name))
            for name, label in switches.items()
        ),
        hint(
            trn(
                "{n} card to a sheet. Print at actual size.",
                "{n} cards to a sheet. Print at actual size.",
                count,
            )
        ),
    ]


def _files(deck: OwnDeck) -> Node:
    no_deck, untouched = not _printable(deck), deck.design == Design()
    return [
        hint(tr("For print shops, a zip with a file for each card:")),
        row(
            button(kind.upper(), partial(deck.print, kind), icon="download", disabled=no_deck)
            for kind in ("png", "svg")
        ),
        hint(
            tr(
                "Nothing is uploaded. A browser may clear its storage, so save the deck as a file"
                " to keep it safe:"
            )
        ),
        row(
            button(tr("Save deck"), deck.save, icon="save", disabled=untouched),
            file_button(tr("Open deck"), deck.loading.take, accept=".zip"),
        ),
        row(
            button(
                tr("Start afresh"), partial(_start_afresh, deck), kind="quiet", disabled=untouched
            )
        ),
    ]
