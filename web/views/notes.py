"""A reader's notes, each with the buttons that overrule it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from pycore.language import tr, trn
from pycore.markup import Element, h
from pycore.reading import Note
from web.views.widgets import button, fold, row, symbol

Choices: TypeAlias = Mapping[str, Any]  # a reader's keyword arguments

_SHOWN_AT_ONCE = 3


def notes_view(
    notes: Sequence[Note], choices: Choices, read_with: Callable[[Choices], object]
) -> Element | None:
    """`choices` are those made so far, and `read_with` reads the file again with others."""
    if not (notes or choices):
        return None
    entries = [_entry(note, choices, read_with) for note in notes]
    first, more = entries[:_SHOWN_AT_ONCE], entries[_SHOWN_AT_ONCE:]
    reset = button(tr("Undo my choices"), partial(read_with, {}), kind="quiet", icon="rotate-ccw")
    return h(
        "div.notes",
        first,
        bool(more) and fold(trn("{n} more note", "{n} more notes", len(more)), more),
        bool(choices) and reset,
        role="group",
        aria_label=tr("How it was read"),
    )


def _entry(note: Note, choices: Choices, read_with: Callable[[Choices], object]) -> Element:
    buttons = [
        button(str(other.label), partial(read_with, {**choices, other.argument: other.value}))
        for other in note.overrides
    ]
    return h("div.note", symbol("info"), h("p", str(note)), bool(buttons) and row(buttons))
