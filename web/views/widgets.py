"""The parts that every view is made of. widgets.css gives them their look."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, TypeVar
from zlib import crc32

from pycore.drawing import Drawing, Size
from pycore.errors import bad_input
from pycore.markup import Element, Handler, Node, h
from web.views.inputs import Key, Pointer, Upload, Zoom

T = TypeVar("T")


def workbench(
    lead: Node,
    stage: Node,
    panel: Node = None,
    *,
    on_files: Callable[[Sequence[Upload]], object] | None = None,
    on_key: Callable[[Key], object] | None = None,
) -> Element:
    """A page: one line that says what to do, the stage, and beside or below it a panel of cards.

    `on_files` gets whatever is dropped on the page or pasted into it.
    """
    return h(
        "div.workbench.with-panel" if panel else "div.workbench",
        h("p.lead", lead),
        h("div.stage", stage),
        panel and h("div.panel", panel),
        on_files=on_files,
        on_key=on_key,
    )


def canvas(
    element_id: str,
    label: str,
    draw: Callable[[Size], Drawing],
    *,
    on_pointer: Callable[[Pointer], object] | None = None,
    on_key: Callable[[Key], object] | None = None,
    on_zoom: Callable[[Zoom], object] | None = None,
) -> Element:
    """A canvas as large as the drawing that `draw` makes for the room there is.

    The room's height is what fits the window; a taller drawing scrolls with the page. A drawing
    equal to the last one is not painted again. A finger scrolls the page, unless the canvas zooms
    or the finger lands on a spot whose cursor is "grab".
    """
    return h(
        "div.board",
        h(
            "canvas",
            id=element_id,
            role="application" if on_key else "img",
            aria_label=label,
            tabindex=0 if on_key else None,
            on_draw=draw,
            on_pointer=on_pointer,
            on_key=on_key,
            on_zoom=on_zoom,
        ),
    )


def card(title: str | None, *children: Node) -> Element:
    return h("section.card", title and h("h2", title), children)


def fold(title: str, *children: Node, opened: bool = False) -> Element:
    """What a newcomer does not need. `opened` is only how it starts."""
    # By its id it is known, and stays open, when something before it comes or goes.
    fold_id = f"fold-{crc32(title.encode()):x}"
    return h("details.fold", h("summary", title), h("div", children), open=opened, id=fold_id)


def row(*children: Node) -> Element:
    return h("div.row", children)


def status(*children: Node, tone: Literal["plain", "good", "bad"] = "plain") -> Element:
    """The latest result, which screen readers announce. Keep it on the page even while empty."""
    return h(f"div.status.{tone}", children, role="status")


def hint(*children: Node) -> Element:
    return h("p.hint", children)


def spoken(*children: Node) -> Element:
    """What the canvas shows, for screen readers. It comes into view while it holds the focus."""
    return h("div.spoken", children)


def symbol(icon: str) -> Element:
    """A Lucide icon. The site gets every icon whose name stands in quotes in a view."""
    return h("svg.icon", h("use", href=f"web/icons.svg#{icon}"), aria_hidden=True)


def button(
    label: str,
    on_click: Handler,
    *,
    kind: Literal["plain", "primary", "quiet", "icon"] = "plain",
    icon: str | None = None,
    **attributes: object,
) -> Element:
    """A button. The kind "icon" shows its label only as a tooltip."""
    if kind == "icon":
        attributes |= {"aria_label": label, "title": label}
    return h(
        f"button.button.is-{kind}",
        icon and symbol(icon),
        kind != "icon" and label,
        type="button",
        on_click=on_click,
        **attributes,
    )


def file_button(
    label: str,
    on_files: Callable[[Sequence[Upload]], object],
    *,
    accept: str | None = None,
    multiple: bool = False,
) -> Element:
    chooser = h("input", type="file", accept=accept, multiple=multiple, on_files=on_files)
    return h("label.button", symbol("folder-open"), label, chooser)


def choice(
    label: str,
    options: Mapping[T, Node],
    chosen: T,
    on_choose: Callable[[T], object],
    *,
    icons: Mapping[T, str] | None = None,
) -> Element:
    """One of a few options, all in view."""
    buttons = (
        h(
            "button",
            symbol(icons[value]) if icons else None,
            h("span", text),
            type="button",
            aria_pressed=value == chosen,
            on_click=partial(on_choose, value),
        )
        for value, text in options.items()
    )
    return h("div.choice", buttons, role="group", aria_label=label)


def menu(
    label: str, options: Mapping[T, str], chosen: T, on_choose: Callable[[T], object]
) -> Element:
    """One of many options."""
    values = list(options)
    entries = (
        h("option", options[value], value=place, selected=value == chosen)
        for place, value in enumerate(values)
    )
    return field(label, h("select", entries, on_change=lambda place: on_choose(values[int(place)])))


def number_field(
    label: str, value: int, allowed: range, on_change: Callable[[int], object]
) -> Element:
    low, high = allowed[0], allowed[-1]

    def changed(text: str) -> object:
        if not (text.lstrip("-").isdecimal() and int(text) in allowed):
            raise bad_input(
                "{label}: enter a whole number from {low} to {high}.",
                label=label,
                low=low,
                high=high,
            )
        return on_change(int(text))

    return field(
        label, h("input", type="number", value=value, min=low, max=high, on_change=changed)
    )


def slider(label: str, value: int, allowed: range, on_slide: Callable[[int], object]) -> Element:
    limits = {"min": allowed[0], "max": allowed[-1], "step": allowed.step}
    return field(
        label,
        h("input", type="range", **limits, value=value, on_input=lambda text: on_slide(int(text))),
    )


def text_field(
    label: str, text: str, on_input: Callable[[str], object], *, rows: int = 1, example: str = ""
) -> Element:
    shared = {"placeholder": example or None, "spellcheck": "false", "on_input": on_input}
    if rows == 1:
        return field(label, h("input", type="text", value=text, autocomplete="off", **shared))
    # The HTML parser drops one line end at the start of a textarea.
    return field(label, h("textarea", "\n", text, rows=rows, **shared))


def switch(label: str, on: bool, on_switch: Callable[[bool], object]) -> Element:
    box = h("input", type="checkbox", role="switch", checked=on, on_change=on_switch)
    return h("label.switch", box, label)


def field(label: str, control: Element) -> Element:
    return h("label.field", h("span", label), control)


def table(caption: str, header: Sequence[Node], rows: Sequence[Sequence[Node]]) -> Element:
    """A table whose first column names the rows. It scrolls where it is too large."""
    body = (
        h("tr", h("th", name, scope="row"), (h("td", cell) for cell in cells))
        for name, *cells in rows
    )
    head = h("tr", (h("th", name, scope="col") if name else h("td") for name in header))
    return h(
        "div.scroller",
        h("table", h("thead", head), h("tbody", body), aria_label=caption),
        role="group",
        aria_label=caption,
        tabindex=0,
    )
