"""Pegs and pins as shapes, in units in which the holes of a row are `CELL` apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from pycore.drawing import Drawing, Figure, Point, Shape, Size, Text, circle, rectangle
from pycore.markup import Element
from pycore.mastermind import Code
from pycore.mastermind.feedback import ELSEWHERE, RIGHT
from pycore.svg import svg_element
from web.views.mastermind.board.palette import DARK, LIGHT, Look

CELL = 40
RADIUS = 16

Pin: TypeAlias = Literal["black", "white"]
PINS: tuple[Pin, Pin] = ("black", "white")
PIN_SIGNS: dict[Pin, str] = {"black": RIGHT, "white": ELSEWHERE}

_RIM = "#0000004d"
_SHINE = "m-12.5-3a13 13 0 0 1 9.5-9.5"


def discs(middles: Iterable[Point], radius: float) -> str:
    """One outline for many circles, since a frame costs by the shape."""
    ring = circle(0, 0, radius).replace("M", "m")
    return _stamped(middles, ring)


def _stamped(middles: Iterable[Point], relative_outline: str) -> str:
    return "".join(f"M{x:g} {y:g}{relative_outline}" for x, y in middles)


def pegs(look: Look, placed: Iterable[tuple[Point, int]]) -> Iterator[Shape]:
    by_colour = defaultdict(list)
    for middle, colour in placed:
        by_colour[colour].append(middle)
    everywhere = [middle for middles in by_colour.values() for middle in middles]
    yield Figure(discs(((x, y + 2) for x, y in everywhere), RADIUS), fill="#00000038")
    for colour, middles in by_colour.items():
        paint = look.paints[colour]
        yield Figure(discs(middles, RADIUS), fill=paint.fill, stroke=_RIM)
        if look.numbered:
            for x, y in middles:
                yield Text(x, y + 1, look.keys[colour], size=20, fill=paint.ink, weight=800)
        else:
            yield Figure(_stamped(middles, paint.glyph), fill=paint.ink)
    yield Figure(_stamped(everywhere, _SHINE), stroke="#ffffff73", width=2)


def pins(pin: Pin, middles: Iterable[Point], radius: float) -> Figure:
    """Pins are square, so that nobody takes them for black and white pegs."""
    fill, stroke = ("#0d0a08", "--mm-pin-rim") if pin == "black" else (LIGHT, "#5c4a36")
    return Figure(squares(middles, radius), fill=fill, stroke=stroke)


def squares(middles: Iterable[Point], radius: float) -> str:
    half = 0.92 * radius
    return _stamped(
        middles, rectangle(-half, -half, 2 * half, 2 * half, half / 3).replace("M", "m")
    )


def on_pin(pin: Pin, middle: Point, text: str) -> Text:
    x, y = middle
    return Text(x, y + 1, text, size=18, fill=LIGHT if pin == "black" else DARK, weight=800)


@lru_cache(64)
def chips(look: Look, code: Code) -> Element:
    """A code as a picture that stands in a line of text."""
    placed = [((CELL * (place + 0.5), CELL / 2), colour) for place, colour in enumerate(code)]
    picture = svg_element(Drawing(Size(CELL * len(code), CELL), list(pegs(look, placed))))
    picture.attributes |= {"class": "mm-chips", "role": "img", "aria_label": look.names(code)}
    picture.attributes |= {"width": 30 * len(code), "height": 30}
    return picture
