"""A route in words and figures, beside the map and on it."""

from collections.abc import Iterator
from itertools import accumulate
from math import inf

from pycore.drawing import Figure, Point, Shape, Text, rectangle
from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding import picture
from pycore.pathfinding.picture import Placement
from pycore.pathfinding.route import Route, turns
from web.views.paths.state.scene import cell_name, length_name

_TAG_HEIGHT = 20
_LONG_LEG = 240  # pixels
_MAX_STEPS_TOLD = 100
_MAX_LARGE_DIGITS = 11


def figures_of(route: Route) -> list[str]:
    """The lengths of the legs and of the whole. Rounding running totals makes them add up."""
    decimals = _decimals(route.length)
    totals = accumulate(leg.length for leg in route.legs)
    first, second, total = (round(length, decimals) for length in totals)
    lengths = first, second - first, total - second, total
    return [length_name(round(length, decimals), decimals) for length in lengths]


def sum_of_legs(route: Route) -> Element:
    """Start leg + table + target leg = length, each above a sample of its line."""
    figures = figures_of(route)
    return h(
        "p.paths-sum",
        _term("start", figures[0], tr("start leg")),
        " + ",
        _term("table", figures[1], tr("table")),
        " + ",
        _term("target", figures[2], tr("target leg")),
        " = ",
        _term("total", figures[3], tr("length")),
        class_=len("".join(figures)) > _MAX_LARGE_DIGITS and "is-long",
    )


def length_alone(route: Route) -> Element:
    return h("p.paths-sum", _term("total", figures_of(route)[-1], tr("length")))


def length_figure(length: float) -> str:
    return length_name(length, _decimals(length))


def in_brief(length: float | None) -> Element:
    """The result once more, for under the map of a phone, whose panel is out of sight."""
    text = "…" if length is None else tr("Length {length}", length=length_figure(length))
    return h("strong.paths-brief", tr("No way") if length == inf else text, aria_hidden=True)


def directions(route: Route) -> str:
    cells = ", ".join(map(cell_name, turns(route.cells[:_MAX_STEPS_TOLD])))
    if len(route.cells) > _MAX_STEPS_TOLD:
        return tr("The path begins in straight lines between these cells: {cells}.", cells=cells)
    return tr("The path runs in straight lines between these cells: {cells}.", cells=cells)


def measured_legs(route: Route, place: Placement) -> Iterator[Shape]:
    """The three legs, each with its length where there is room for it."""
    yield from picture.legs(route, place)
    for leg, figure, colour in zip(
        route.legs, figures_of(route), picture.LEG_COLOURS, strict=False
    ):
        roomy = place.side > _TAG_HEIGHT or len(leg.cells) * place.side > _LONG_LEG
        if roomy and len(leg.cells) > 3:
            yield from tag(place.middle(leg.cells[len(leg.cells) // 2]), figure, colour)


def tag(middle: Point, text: str, colour: str) -> Iterator[Shape]:
    """A short text on a plate."""
    (x, y), width = middle, 12 + 7.5 * len(text)
    plate = rectangle(x - width / 2, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT, 6)
    yield Figure(plate, fill=colour, stroke="--surface", width=1.5)
    yield Text(x, y + 1, text, size=13, fill="--surface", weight=800)


def _decimals(length: float) -> int:
    return 2 if length < 1000 else 1


def _term(kind: str, figure: str, name: str) -> Element:
    return h(f"span.is-{kind}", h("strong", figure), " ", h("small", name))
