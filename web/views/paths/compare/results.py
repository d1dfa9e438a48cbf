"""What a race has found, in a table and in words."""

from collections.abc import Mapping
from math import inf

from pycore.language import number, tr
from pycore.markup import Node, h
from web.views.paths.compare.race import Contender, Run
from web.views.paths.report import length_figure
from web.views.paths.stopwatch import milliseconds
from web.views.widgets import hint, status, table


def overview(runs: Mapping[Contender, Run], *, timed: bool) -> Node:
    if not runs:
        return status(hint(tr("No search has ended yet.")))
    header = [tr("Algorithm"), tr("Cells"), *[tr("Time")] * timed, tr("Length")]
    rows = [
        [
            str(contender),
            number(run.counts[-1]),
            *[milliseconds(run.search.seconds)] * timed,
            length_figure(run.length),
        ]
        for contender, run in runs.items()
    ]
    if not any(run.search.route for run in runs.values()):
        verdict = tr("There is no way: walls cut the target off from the start.")
    elif timed:
        verdict = tr(
            "The cells that each search touches, and its time for one query in this browser,"
            " without preparation."
        )
    else:
        verdict = tr("The cells that each search touches, without preparation.")
    return table(tr("Results"), header, rows), status(hint(verdict))


def gain_and_loss(weighted: Run, plain: Run) -> Node:
    """What a weight has saved in cells, and what it has cost in length."""
    cells, usual = weighted.counts[-1], plain.counts[-1]
    figures = {
        "cells": number(cells),
        "usual": number(usual),
        "change": number(abs(cells - usual)),
        "percent": _percent(cells, usual),
    }
    if cells < usual:
        gain = tr(
            "Cells searched: {cells}, not {usual}. That is {change} fewer ({percent}%).", **figures
        )
    elif cells > usual:
        gain = tr(
            "Cells searched: {cells}, not {usual}. That is {change} more ({percent}%).", **figures
        )
    else:
        gain = tr("It searches as many cells as with no weight.")
    if is_longer(weighted, plain):
        loss = tr(
            "Path length: {length}. That is {change} more ({percent}%) than the shortest path,"
            " which is grey.",
            length=length_figure(weighted.length),
            change=length_figure(round(weighted.length - plain.length, 6)),
            percent=_percent(weighted.length, plain.length),
        )
    else:
        loss = tr("Here its path is still a shortest one.") if plain.length < inf else ""
    return h("p", gain), loss and h("p", h("strong", loss))


def is_longer(run: Run, shortest: Run) -> bool:
    """Equal lengths may differ by rounding."""
    return run.length > shortest.length * (1 + 1e-12)


def _percent(value: float, usual: float) -> str:
    change = abs(100 * value / usual - 100)
    return number(change, (change < 10) + (change < 0.1))
