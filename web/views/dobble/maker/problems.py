"""What is wrong with the maker's files and symbols, and the ways to mend it."""

from collections.abc import Iterator
from functools import partial

from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.dobble.maker.own_deck import OwnDeck
from web.views.widgets import button, row, status, symbol


def problems(deck: OwnDeck) -> Element:
    texts = [*dict.fromkeys(map(str, deck.loading.complaints)), *deck.made.warnings]
    if deck.source != "words":  # There it stands under the box.
        texts.append(deck.words.problem)
    lines = [h("p", text) for text in texts if text]
    parts = [*_with_the_deck(deck), *([_scrolling(lines)] if lines else [])]
    return status(bool(parts) and h("div.dobble-mending", parts), tone="bad")


def _with_the_deck(deck: OwnDeck) -> Iterator[Node]:
    store, photos = deck.photos, deck.design.all_photos
    if any(photo.key in deck.host.files.unsaved for photo in photos):
        full = tr(
            "The browser’s storage is full or blocked, so some pictures will be gone after a"
            " reload. Save the deck as a file, or delete other work to make room."
        )
        work = h("a.button.is-plain", symbol("archive"), tr("My work"), href="#dobble/work")
        yield h("p", full), row(button(tr("Save as a file"), deck.save, icon="save"), work)
    if names := ", ".join(deck.loading.unread):
        unread = tr("Reading was interrupted. Add these files again: {names}", names=names)
        dismiss = button(tr("Do without them"), partial(setattr, deck.loading, "unread", []))
        yield _scrolling(h("p", unread)), row(dismiss)
    if names := ", ".join(photo.name for photo in photos if photo.key in store.lost):
        lost = tr("This browser no longer has {names}. Add them again.", names=names)
        yield _scrolling(h("p", lost))
    elif deck.absent_photos and not store.task.running:
        yield row(button(tr("Load your pictures"), deck.load_photos))


def _scrolling(lines: Node) -> Element:
    return h("div.dobble-problems", lines, tabindex=0, role="group", aria_label=tr("Problems"))
