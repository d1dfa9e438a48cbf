"""The box for the list of cards: long lines wrap, and each has its number."""

from collections.abc import Callable, Container

from pycore.language import tr
from pycore.markup import Element, h
from web.views.widgets import hint, text_field

_MAX_EDITABLE = 300_000  # characters
_MAX_NUMBERED = 2_100  # lines, all of which are drawn after each key


def line_id(line: int) -> str:
    return f"case-line-{line}"


def editor(text: str, at_fault: Container[int], on_input: Callable[[str], object]) -> Element:
    """The numbers belong to an unseen copy of the lines, which lies behind the text."""
    if len(text) > _MAX_EDITABLE:
        return hint(tr("This deck is too long to edit here."))
    label, lines = tr("A card to a line"), text.split("\n")
    example = tr("sun, cat, key\nsun, owl, bee\ncat, owl, hat")
    copies = (
        h("div.at-fault", data_text=line, id=line_id(n), tabindex=-1)
        if n in at_fault
        else h("div", data_text=line)
        for n, line in enumerate(lines if len(lines) <= _MAX_NUMBERED else (), 1)
    )
    field = text_field(label, text, on_input, rows=2, example=example)
    return h(
        "div.field",
        h("span", label, aria_hidden=True),
        h("div.case-editor", h("div.case-lines", copies, aria_hidden=True), field),
    )
