"""Makes the document look like a view's tree, changing as little of it as possible."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from js import Object, document, patch, window
from pyodide.ffi import create_proxy, to_js

from pycore.markup import Element, Handler, h, write

_WITH_OWN_STATE = "canvas, details, input:not([type=file]):focus, textarea:focus"
_BOXES = {"div", "main", "section"}
_PAINTED = {"width", "height", "style"}


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


def listen(target: Any, kind: str, handler: Callable[[Any], object], **options: bool) -> None:
    """Listen for as long as the page lives."""
    target.addEventListener(kind, create_proxy(handler), js_object(**options))


@contextmanager
def field_held_in_place() -> Iterator[None]:
    """The field with the focus stays where it is in the window, whatever grows above it."""
    field = document.activeElement
    before = field.matches("input, select, textarea") and field.getBoundingClientRect()
    yield
    if before and field.isConnected and before.bottom > 0 and before.top < window.innerHeight:
        window.scrollBy(0, round(field.getBoundingClientRect().top - before.top))


class _Markup(NamedTuple):
    """An element's markup and, if it is a box that holds only elements, that of its parts."""

    element: Element
    markup: str
    first_handler: int
    handlers: list[Handler]
    start_tag: str | None = None
    parts: "tuple[_Markup, ...]" = ()


def _written(element: Element, handlers: list[Handler], before: _Markup | None) -> _Markup:
    """A view that hands over the very same element as in the last frame saves its writing."""
    first = len(handlers)
    if before and before.element is element and before.first_handler == first:
        handlers += before.handlers
        return before
    children = [child for child in element.children if isinstance(child, Element)]
    if element.name not in _BOXES or len(children) < len(element.children):
        return _Markup(element, write(element, handlers), first, handlers[first:])
    end_tag = f"</{element.name}>"
    start_tag = write(Element(element.name, element.attributes, []), handlers).removesuffix(end_tag)
    earlier = iter(before.parts if before else ())
    parts = tuple(_written(child, handlers, next(earlier, None)) for child in children)
    markup = start_tag + "".join(part.markup for part in parts) + end_tag
    return _Markup(element, markup, first, handlers[first:], start_tag, parts)


class Dom:
    def __init__(self) -> None:
        self.root = document.getElementById("app")
        self._shown = _Markup(h("div"), "", 0, [])
        # Fields that the user changed since the last frame. The view may have refused the change.
        self.changed: list[Any] = []
        self._prepare = create_proxy(_prepare_update)

    def show(self, view: Element) -> None:
        before = self._shown
        self._shown = _written(view, [], before)
        if self._shown.markup != before.markup:
            self._update(self.root, before, self._shown)
        while self.changed:
            _reset_to_markup(self.changed.pop())

    def _update(self, box: Any, old: _Markup, new: _Markup) -> None:
        """Patch the smallest boxes around the changes: parsing the page is slow, and litters."""
        pairs = enumerate(zip(old.parts, new.parts, strict=False))
        changes = [(place, was, now) for place, (was, now) in pairs if was.markup != now.markup]
        if (
            old.start_tag == new.start_tag
            and len(old.parts) == len(new.parts) == box.childElementCount
            and all(was.start_tag and was.start_tag == now.start_tag for _, was, now in changes)
        ):
            for place, was, now in changes:
                self._update(box.children.item(place), was, now)
        else:
            patch(box, new.markup, _WITH_OWN_STATE, self._prepare)

    def handler(self, element: Any, kind: str) -> Handler | None:
        """What the view gave an element as `on_<kind>`."""
        place = element and element.getAttribute(f"data-{kind}")
        return self._shown.handlers[int(place)] if place else None


def _reset_to_markup(field: Any) -> None:
    if field.tagName == "SELECT":
        for option in field.options:
            option.selected = option.defaultSelected
    elif field.type == "checkbox":
        field.checked = field.defaultChecked
    else:
        field.value = field.defaultValue


def _prepare_update(old: Any, new: Any) -> bool:
    """Carry over what the user and the painter did to an element; False skips it altogether."""
    match old.tagName:
        case "CANVAS":
            # Its size and style are the painter's, and setting either again would blank it.
            for name in {*old.getAttributeNames(), *new.getAttributeNames()} - _PAINTED:
                if new.hasAttribute(name):
                    old.setAttribute(name, new.getAttribute(name))
                else:
                    old.removeAttribute(name)
            return False
        case "DETAILS":
            new.open = old.open
        case "INPUT" | "TEXTAREA" if old.defaultValue == new.defaultValue:
            new.value = old.value
        case "TEXTAREA" if not old.defaultValue:
            old.defaultValue = new.defaultValue  # morphdom only changes text that is there.
    return True
