"""What is wrong with the maker's files and symbols, and the ways to mend it."""

from collections.abc import Iterator
from functools import partial

from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.dobble.maker.editor import Editor
from web.views.widgets import button, row, status, symbol


def problems(editor: Editor) -> Element:
    texts = [*editor.intake.problems, *editor.made.warnings]
    if editor.source != "words":  # There it stands under the box.
        texts.append(editor.intake.words.problem)
    lines = [h("p", text) for text in texts if text]
    parts = [*_with_the_deck(editor), *([_scrolling(lines)] if lines else [])]
    return status(bool(parts) and h("div.dobble-mending", parts), tone="bad")


def _with_the_deck(editor: Editor) -> Iterator[Node]:
    workroom, store, photos = editor.workroom, editor.workroom.photos, editor.design.photos
    if any(store.is_unkept(photo.key) for photo in photos):
        full = tr(
            "The browser’s storage is full or blocked, so some pictures will be gone after a"
            " reload. Save the deck as a file, or delete other work to make room."
        )
        work = h("a.button.is-plain", symbol("archive"), tr("My work"), href="#dobble/work")
        yield h("p", full), row(button(tr("Save as a file"), editor.save, icon="save"), work)
    if names := ", ".join(workroom.unread):
        unread = tr("Reading was interrupted. Add these files again: {names}", names=names)
        dismiss = button(tr("Do without them"), partial(setattr, workroom, "unread", []))
        yield _scrolling(h("p", unread)), row(dismiss)
    if names := ", ".join(photo.name for photo in photos if photo.key in store.lost):
        lost = tr("This browser no longer has {names}. Add them again.", names=names)
        yield _scrolling(h("p", lost))
    elif workroom.absent and not workroom.loading.running:
        yield row(button(tr("Load your pictures"), workroom.load))


def _scrolling(lines: Node) -> Element:
    return h("div.dobble-problems", lines, tabindex=0, role="group", aria_label=tr("Problems"))
