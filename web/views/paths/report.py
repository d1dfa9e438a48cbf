"""A route in words and figures."""

from collections.abc import Sequence

from pycore.language import tr
from pycore.markup import Element, h
from pycore.pathfinding.picture import turns
from pycore.pathfinding.route import Route
from web.views.paths.scene import cell_name, length_name

_MOST_TURNS_TOLD = 40


def sum_of_legs(lengths: Sequence[float]) -> Element:
    """Start leg + table + target leg = length, each under a sample of its line."""
    names = {"start": tr("start leg"), "table": tr("table"), "target": tr("target leg")}
    # Rounding the running totals makes the figures add up as they are shown.
    first, second, total = (round(sum(lengths[:count]), 2) for count in (1, 2, 3))
    shown = first, round(second - first, 2), round(total - second, 2)
    start, table, target = map(_term, names, names.values(), shown)
    return _equation(
        [start, " + ", table, " + ", target, " = ", _term("total", tr("length"), total)]
    )


def length_alone(length: float) -> Element:
    return _equation([_term("total", tr("length"), length)])


def directions(route: Route) -> str:
    cells = [cell_name(cell) for cell in turns(route.cells[:400])[:_MOST_TURNS_TOLD]]
    if cells[-1] == cell_name(route.cells[-1]):
        return tr("The path runs straight between these cells: {cells}.", cells="; ".join(cells))
    return tr("The path begins along these cells: {cells}.", cells="; ".join(cells))


def _equation(parts: Sequence[Element | str]) -> Element:
    return h(
        "p.paths-sum",
        parts,
        class_=sum(len(p.text) for p in parts if isinstance(p, Element)) > 50 and "is-long",
    )


def _term(kind: str, name: str, length: float) -> Element:
    return h(f"span.is-{kind}", h("strong", length_name(length)), " ", h("small", name))
