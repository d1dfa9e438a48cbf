"""A route in words and figures."""

from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding.picture import turns
from pycore.pathfinding.route import Route
from web.views.paths.scene import cell_name, length_name

_MOST_STEPS_TOLD = 100
_MOST_LARGE_DIGITS = 11


def sum_of_legs(route: Route) -> Element:
    """Start leg + table + target leg = length, each above a sample of its line."""
    # Rounding the running totals makes the figures add up as they are shown.
    first, second, total = (
        round(sum(leg.length for leg in route.legs[:count]), 2) for count in (1, 2, 3)
    )
    figures = [length_name(round(n, 2)) for n in (first, second - first, total - second, total)]
    return h(
        "p.paths-sum",
        _term("start", figures[0], tr("start leg")),
        " + ",
        _term("table", figures[1], tr("table")),
        " + ",
        _term("target", figures[2], tr("target leg")),
        " = ",
        _term("total", figures[3], tr("length")),
        class_=len("".join(figures)) > _MOST_LARGE_DIGITS and "is-long",
    )


def length_alone(route: Route) -> Element:
    return h("p.paths-sum", _term("total", length_name(round(route.length, 2)), tr("length")))


def directions(route: Route) -> str:
    cells = "; ".join(map(cell_name, turns(route.cells[:_MOST_STEPS_TOLD])))
    if len(route.cells) > _MOST_STEPS_TOLD:
        return tr("The path begins in straight lines between these cells: {cells}.", cells=cells)
    return tr("The path runs in straight lines between these cells: {cells}.", cells=cells)


def _term(kind: str, figure: str, name: str) -> Element:
    return h(f"span.is-{kind}", h("strong", figure), " ", h("small", name))
