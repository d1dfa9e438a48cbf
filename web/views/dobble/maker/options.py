"""The maker's panel: which deck, how its cards look, and how it is printed."""

from functools import partial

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
from pycore.dobble.wording import abridged
from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.maker.design import Design, spare_icons
from web.views.dobble.maker.editor import Editor
from web.views.dobble.maker.saving import SEEDS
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


def options(editor: Editor) -> Node:
    pack = editor.made.pack
    pdf = button(
        tr("Download PDF"),
        partial(editor.print, "pdf"),
        kind="primary",
        icon="printer",
        disabled=not editor.printable,
    )
    return [
        card(
            None,
            status(_summary(editor, pack) if pack else _too_few(editor)),
            _offers(editor),
            _growth(editor),
            pdf,
            bool(pack and editor.intake.words.problem)
            and hint(tr("To print, first correct the list of words.")),
            editor.printer.view() or editor.saving.view(),
            status((h("p", finding) for finding in editor.findings), tone="bad"),
        ),
        fold(tr("Cards"), _cards(editor)),
        fold(tr("Paper"), _paper(editor)),
        fold(tr("Files"), _files(editor)),
    ]


def _summary(editor: Editor, pack: Pack) -> Node:
    title = tr(
        "{cards} cards, {per_card} symbols each", cards=len(pack.cards), per_card=len(pack.cards[0])
    )
    spare = [symbol.name for symbol in editor.made.symbols[len(pack.symbols) :]]
    if spare:
        use = trn(
            "{n} symbol is left over: {names}",
            "{n} symbols are left over: {names}",
            len(spare),
            names=abridged(spare),
        )
    else:
        use = tr("It uses all {count} of your symbols.", count=len(pack.symbols))
    return h("h2", title), hint(use)


def _too_few(editor: Editor) -> Node:
    count = len(editor.made.symbols)
    title = trn("{n} symbol so far", "{n} symbols so far", count) if count else tr("No symbols yet")
    return h("h2", title)


def _offers(editor: Editor) -> Node:
    """The deck with the most cards, and those that use more of the symbols."""
    offers, pack = best_decks(len(editor.made.symbols)), editor.made.pack
    shown = pack and (len(pack.cards[0]), len(pack.cards))
    if not offers or [(size.per_card, size.cards) for size in offers] == [shown]:
        return None
    buttons = (
        button(
            tr("{cards} cards of {per_card}, from {symbols} symbols", **vars(size)),
            partial(editor.change, per_card=size.per_card if place else None, cards=None),
            aria_pressed=(size.per_card, size.cards) == shown,
        )
        for place, size in enumerate(offers)
    )
    return h("div.dobble-offers", buttons, role="group", aria_label=tr("The best decks"))


def _growth(editor: Editor) -> Node:
    """What more symbols would give: the deck asked for, or the next and the next complete one."""
    design, symbols = editor.design, editor.made.symbols
    if design.cards:
        asked = smallest_deck(design.per_card, design.cards)
        sizes = [asked] if asked and asked.symbols > len(symbols) else []
    elif not (larger := next_deck(len(symbols), design.per_card)):
        return None
    elif symbols or design.per_card:
        sizes = [larger, deck_sizes(larger.per_card)[-1]]
    else:
        sizes = [_USUAL_DECK]
    spare = len(spare_icons(design, symbols))
    return [
        h(
            "div.dobble-growth",
            trn(
                "{n} more symbol makes {cards} cards.",
                "{n} more symbols make {cards} cards.",
                size.symbols - len(symbols),
                cards=size.cards,
            ),
            size.symbols - len(symbols) <= spare
            and button(
                tr("Fill up"),
                partial(editor.fill_up, size.symbols),
                kind="quiet",
                title=tr("Add built-in pictures for {cards} cards", cards=size.cards),
            ),
        )
        for size in dict.fromkeys(sizes)
    ]


def _cards(editor: Editor) -> Node:
    design, style = editor.design, editor.design.style
    counts: dict[int | None, str] = {None: tr("Best")}
    counts |= {count: str(count) for count in PRINTABLE_PER_CARD}
    shapes = {name: tr(shape.title) for name, shape in CARD_SHAPES.items()}
    size = h(
        "input",
        type="text",
        value=f"{_decimal(style.size)} mm",
        on_change=lambda text: editor.restyle("size", card_size(text)),
    )
    return [
        row(
            menu(
                tr("Symbols a card"),
                counts,
                design.per_card,
                lambda count: editor.change(per_card=count, cards=None),
            ),
            _card_count(editor),
        ),
        choice(tr("Shape"), shapes, style.shape, partial(editor.restyle, "shape")),
        field(tr("Size in mm or in (now {inches} in)", inches=_decimal(style.size / INCH)), size),
        slider(tr("Air between the symbols"), style.air, AIR, partial(editor.restyle, "air")),
        switch(
            tr("Upright, for beginning readers"), style.upright, partial(editor.restyle, "upright")
        ),
        h(
            "div.row.dobble-theme",
            number_field(tr("Seed"), design.seed, SEEDS, editor.reseed),
            button(tr("Shuffle all"), editor.reseed, icon="shuffle"),
        ),
    ]


def _decimal(value: float) -> str:
    """With two decimals at most, as the reader writes them."""
    return number(value, 2).rstrip("0").rstrip(".,")


def _card_count(editor: Editor) -> Element | None:
    if not (pack := editor.made.pack):
        return None
    most = best_decks(len(editor.made.symbols), editor.design.per_card)[0].cards
    return number_field(
        tr("Number of cards"),
        len(pack.cards),
        range(MIN_CARDS, most + 1),
        lambda count: editor.change(cards=count if count < most else None),
    )


def _paper(editor: Editor) -> Node:
    setup = editor.design.setup
    switches = {
        "cut_lines": tr("Cut lines"),
        "bleed": tr("3 mm of bleed"),
        "backs": tr("Backs (flip on the long edge)"),
        "key": tr("Key sheet with rules and ruler"),
    }
    count = len(centres(editor.design.style, setup))
    return [
        choice(
            tr("Paper"),
            {"a4": "A4", "letter": "Letter"},
            setup.paper,
            partial(editor.set_up, "paper"),
        ),
        (
            switch(label, getattr(setup, name), partial(editor.set_up, name))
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


def _files(editor: Editor) -> Node:
    no_deck, untouched = not editor.printable, editor.design == Design()
    return [
        hint(tr("For print shops, a zip with a file for each card:")),
        row(
            button(kind.upper(), partial(editor.print, kind), icon="download", disabled=no_deck)
            for kind in ("png", "svg")
        ),
        hint(tr("Your work stays in this browser. To take it elsewhere:")),
        row(
            button(tr("Save deck"), editor.save, icon="save", disabled=untouched),
            file_button(tr("Open deck"), editor.intake.take, accept=".zip"),
        ),
        row(
            button(
                tr("Start afresh"),
                editor.start_afresh,
                kind="quiet",
                disabled=untouched,
            )
        ),
    ]
