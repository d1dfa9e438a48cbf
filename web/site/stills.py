"""Each page as it first looks, made by the views themselves, to show while Python starts."""

from collections.abc import Iterator
from typing import Any

from pycore.drawing import Size
from pycore.language import SOURCE_LANGUAGE, use_language
from pycore.markup import Element, write
from pycore.svg import svg_element
from web.views.app import TOOLS, App
from web.views.headless import HeadlessHost
from web.views.tool import MY_WORK

# The room that a canvas has on a laptop and on a phone.
_ROOMS = {"still-wide": Size(872, 584), "still-narrow": Size(336, 524)}


def stills(language: str) -> dict[str, str]:
    """The markup for each address, the bare one included, by names such as "en-paths-map"."""
    found: dict[str, str] = {}
    use_language(language)
    try:
        for address in _addresses():
            leading_here = ("", address.partition("/")[0], address.replace("/", "-"))
            names = [name for way in leading_here if (name := f"{language}-{way}") not in found]
            view = App(HeadlessHost(), address).view()
            view.attributes["data_still_of"] = " ".join(names)
            found |= dict.fromkeys(names, _still(view))
    finally:
        use_language(SOURCE_LANGUAGE)
    return found


def _addresses() -> Iterator[str]:
    for name in TOOLS:
        tool = App(HeadlessHost(), name).session.tool
        yield from (f"{name}/{slug}" for slug in (*tool.PAGES, *tool.SHORTCUTS, MY_WORK))


def _still(view: Element) -> str:
    for element in view.walk():
        match element.children:
            case [Element("canvas", canvas)]:
                element.children = [_picture(canvas, kind) for kind in _ROOMS]
    return write(view)


def _picture(canvas: dict[str, Any], kind: str) -> Element:
    draw, room = canvas["on_draw"], _ROOMS[kind]
    drawing = draw(room)
    picture = svg_element(drawing)
    for element in picture.walk():
        element.attributes.pop("filter", None)  # Blurring shadows would slow the start.
    # A drawing that goes by the window's height is sized in it: the style sheet makes it 1em.
    elastic = draw(room._replace(height=room.height * 0.7)).size.height < drawing.size.height
    width = drawing.size.width
    picture.attributes["width"] = f"{width / room.height:.4f}em" if elastic else width
    picture.attributes |= {"data_picture_of": canvas["id"], "data_room": "{} {}".format(*room)}
    picture.attributes |= {"class": kind, "role": "img", "aria_label": canvas["aria_label"]}
    return picture
