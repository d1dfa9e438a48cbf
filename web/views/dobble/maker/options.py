"""The maker's panel: which deck it is, where it is printed, and the folded settings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dobble.deck import DeckSize, best_decks, deck_sizes, next_deck
from pycore.dobble.printing.lengths import DPI, pixels
from pycore.dobble.printing.pack import Pack, smallest_deck
from pycore.dobble.printing.sheets import copy_letters
from pycore.language import tr, trn
from pycore.markup import Node, h
from pycore.reading import listed
from web.views.dobble.maker.back_panel import BackPanel
from web.views.dobble.maker.design import Design, spare_icons
from web.views.dobble.maker.own_deck import OwnDeck
from web.views.dobble.maker.settings import card_settings, class_settings, paper_settings
from web.views.widgets import button, card, choice, file_button, fold, hint, row, status

_USUAL_DECK = DeckSize(per_card=8, cards=57, symbols=57)


def options(deck: OwnDeck, back: BackPanel, findings: Sequence[str]) -> Node:
    pack = deck.made.pack
    return [
        card(
            None,
            status(_summary(deck, pack) if pack else _too_few(deck)),
            _offers(deck),
            _growth(deck),
            _downloads(deck),
            bool(pack and deck.words.problem)
            and hint(tr("To print, first correct the list of words.")),
            deck.downloads.printer.view() or deck.downloads.saving.view(),
            status((h("p", finding) for finding in findings), tone="bad"),
        ),
        fold(tr("Cards"), card_settings(deck)),
        fold(tr("Card back"), back.view()),
        fold(tr("For a class"), class_settings(deck)),
        fold(tr("Paper"), paper_settings(deck)),
        fold(tr("Files"), _files(deck)),
    ]


def _downloads(deck: OwnDeck) -> Node:
    style, setup = deck.design.style, deck.design.setup

    def print_at(shop: bool) -> None:
        if shop != setup.shop:
            deck.change(setup=replace(deck.design.setup, shop=shop, bleed=shop))

    places = {False: tr("At home"), True: tr("Print shop")}
    start = [
        choice(tr("Where to print"), places, setup.shop, print_at),
        _download(deck, tr("Download PDF"), "pdf", kind="primary", icon="printer"),
    ]
    if not setup.shop:
        if not (count := len(setup.slots(style))):
            return [*start, hint(tr("A card of this size does not fit on the paper."))]
        per_sheet = trn(
            "{n} card to a sheet. Print at actual size.",
            "{n} cards to a sheet. Print at actual size.",
            count,
        )
        return [*start, hint(per_sheet)]
    box = style.card.grown(setup.bleed_of(style)).box
    pages = tr(
        "{width} × {height} pixels at {dpi} dpi, one card to a page or file. The back comes last.",
        width=pixels(box.width),
        height=pixels(box.height),
        dpi=DPI,
    )
    return [*start, _zips(deck), hint(pages)]


def _zips(deck: OwnDeck) -> Node:
    buttons = (
        _download(deck, tr("{kind} zip", kind=kind.upper()), kind, icon="download")
        for kind in ("png", "svg")
    )
    return h("div.dobble-pair", buttons)


def _download(deck: OwnDeck, label: str, file_type: str, **look: Any) -> Node:
    disabled = not deck.made.pack or bool(deck.words.problem)
    return button(label, partial(deck.print, file_type), disabled=disabled, **look)


def _start_afresh(deck: OwnDeck) -> None:
    deck.loading.cancel()
    deck.start_over(Design())


def _summary(deck: OwnDeck, pack: Pack) -> Node:
    title = tr(
        "{cards} cards, {per_card} symbols each", cards=len(pack.cards), per_card=len(pack.cards[0])
    )
    copies = pack.style.copies > 1 and hint(
        tr(
            "{count} copies, marked A to {last}",
            count=pack.style.copies,
            last=copy_letters(pack.style)[-1],
        )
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
    return h("h2", title), copies, hint(use)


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


def _files(deck: OwnDeck) -> Node:
    untouched = deck.design == Design()
    return [
        not deck.design.setup.shop and [hint(tr("Each card as a picture:")), _zips(deck)],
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
