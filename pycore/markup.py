"""HTML and SVG as trees. Text is escaped on writing, so it can never turn into markup."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any, TypeAlias

Handler: TypeAlias = Callable[..., Any]
Node: TypeAlias = "Element | str | int | bool | Iterable[Node] | None"

_VOID = frozenset({"br", "col", "hr", "img", "input", "link", "meta"})
# XML cannot hold these characters, not even escaped.
_CONTROLS = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13})


@dataclass(slots=True)
class Element:
    name: str
    attributes: dict[str, Any]
    children: "list[Element | str]"

    def walk(self) -> "Iterator[Element]":
        """This element and all inside it, in document order."""
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child.walk()

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)


def h(selector: str, /, *children: Node, **attributes: object) -> Element:
    """An element. Children that are None, True or False vanish, so `shown and h(…)` works.

    >>> write(h("p.note", "1 < 2", None, [h("br")], aria_busy=False, hidden=False))
    '<p aria-busy="false" class="note">1 &lt; 2<br/></p>'
    """
    name, *classes = selector.split(".")
    if classes:
        attributes["class_"] = " ".join([*classes, str(attributes.get("class_") or "")]).strip()
    return Element(name, attributes, list(_flatten(children)))


def _flatten(nodes: Iterable[Node]) -> Iterator[Element | str]:
    for node in nodes:
        if isinstance(node, Element | str):
            yield node
        elif isinstance(node, Iterable):
            yield from _flatten(node)
        elif node is not None and not isinstance(node, bool):
            yield str(node)


def write(element: Element, handlers: list[Handler] | None = None) -> str:
    """The markup of a tree.

    A function in an attribute `on_click` is appended to `handlers`, and its place there is written
    as `data-click`.
    """
    if handlers is None:
        handlers = []
    tag = element.name
    for name, value in element.attributes.items():
        if callable(value):
            tag += f' data-{name.removeprefix("on_")}="{len(handlers)}"'
            handlers.append(value)
        elif value is not None:
            tag += _attribute(name.rstrip("_").replace("_", "-"), value)
    if element.name in _VOID:
        return f"<{tag}/>"
    inside = "".join(
        _escaped(child) if isinstance(child, str) else write(child, handlers)
        for child in element.children
    )
    return f"<{tag}>{inside}</{element.name}>"


def _attribute(name: str, value: object) -> str:
    if not isinstance(value, bool):
        return f' {name}="{_escaped(str(value))}"'
    if name.startswith("aria-"):
        return f' {name}="{str(value).lower()}"'
    return f' {name}=""' if value else ""


def _escaped(text: str) -> str:
    return escape(text if text.isprintable() else text.translate(_CONTROLS))
