"""Each page as it first looks, made by the views themselves, to show while Python starts."""

from typing import Any

from pycore.drawing import Size
from pycore.markup import Element, write
from pycore.svg import svg_element
from web.views.app import TOOLS, App
from web.views.headless import HeadlessHost

# The room that a canvas has on a laptop and on a phone.
_ROOMS = {"still-wide": Size(872, 584), "still-narrow": Size(336, 524)}


def stills() -> dict[str, str]:
    """The markup for each address, the bare one ("") included."""
    found = {}
    for name in TOOLS:
        for page in App(HeadlessHost(), name).desk.tool.pages:
            address = f"{name}/{page.slug}"
            found[address] = _still(App(HeadlessHost(), address).view())
            found.setdefault(name, found[address])
            found.setdefault("", found[address])
    return found


def _still(view: Element) -> str:
    for element in view.walk():
        match element.children:
            case [Element("canvas", canvas)]:
                element.children = [_picture(canvas, kind) for kind in _ROOMS]
    return write(view)


def _picture(canvas: dict[str, Any], kind: str) -> Element:
    drawing = canvas["on_draw"](_ROOMS[kind])
    picture = svg_element(drawing)
    picture.attributes |= drawing.size._asdict()
    picture.attributes["data_picture_of"] = canvas["id"]
    picture.attributes |= {"class": kind, "role": "img", "aria_label": canvas["aria_label"]}
    return picture
