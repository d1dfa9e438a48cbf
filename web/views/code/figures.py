"""Pieces of code, and the frames for the tools' pictures of a mistake."""

from collections.abc import Callable
from zlib import crc32

from pycore.drawing import Drawing, Size
from pycore.markup import Element, Node, h
from web.views.widgets import canvas


def code(text: str) -> Element:
    return h("code", text, translate="no")


def figure(caption: str, draw: Callable[[Size], Drawing], *below: Node) -> Element:
    board = canvas(f"figure-{crc32(caption.encode()):x}", caption, draw)
    return h("figure.code-figure", board, below, h("figcaption", caption))


def side_by_side(*figures: Node) -> Element:
    return h("div.code-pair", figures)
