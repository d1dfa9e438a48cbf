"""One query by several algorithms, each on record for a replay."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from pycore.drawing import Bitmap, Figure, Shape
from pycore.jobs import Job
from pycore.pathfinding.finder import Exploration, Finder, exploring, searching
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.route import Route
from web.views.paths.stopwatch import timing

MOMENTS = 120

# A browser's clock is coarse, so a quick search is repeated until this much time has passed.
_LEAST_SECONDS = 0.003
_MOST_DOTS = 3000
_WIDEST_SHEET = 400
_FRONTIER = 3  # moments for which a cell counts as newly touched
_OLD, _NEW = "#e9a81c8c", "--accent"


@dataclass(frozen=True)
class Dots:
    """The touched cells of a sparing search, as an outline for each moment."""

    outlines: list[str]

    def marks(self, moment: int, new_from: int, side: float) -> list[Shape]:
        old, new = self.outlines[:new_from], self.outlines[new_from : moment + 1]
        width = max(0.62, 3.5 / side)
        return [
            Figure("".join(old), stroke="--gold", width=width),
            Figure("".join(new), stroke=_NEW, width=width),
        ]


@dataclass(frozen=True)
class Flood:
    """The moment at which each block of cells is first touched; 0 is never."""

    moments: bytes
    block: int
    columns: int

    def marks(self, moment: int, new_from: int, side: float) -> list[Shape]:
        palette = None, *[_OLD] * (new_from - 1), *[_NEW] * (moment + 1 - new_from)
        return [Bitmap(0, 0, self.block, self.columns, self.moments, palette)]


@dataclass(frozen=True)
class Run:
    """`counts` says how many cells the search has touched by each moment."""

    route: Route | None
    seconds: float
    counts: list[int]
    record: Dots | Flood

    def is_over(self, moment: int) -> bool:
        return self.counts[moment] == self.counts[-1] and moment > 0

    def marks(self, moment: int, side: float) -> list[Shape]:
        if self.is_over(moment):
            return self.record.marks(MOMENTS, MOMENTS + 1, side)
        return self.record.marks(moment, max(1, moment + 1 - _FRONTIER), side)


def racing(finders: Mapping[str, Finder], start: Cell, target: Cell) -> Job[dict[str, Run]]:
    """All searches replay at one pace, which quickens so that short ones can be followed too."""
    found, seconds, runs = {}, {}, {}
    for name, finder in finders.items():
        found[name] = yield from exploring(finder, start, target)
        seconds[name] = yield from _mean_seconds(finder, start, target)
    most = max((len(each.touched) for each in found.values()), default=0)
    pace = [-(-most * moment**2 // MOMENTS**2) for moment in range(MOMENTS + 1)]
    for name, each in found.items():
        counts = [min(count, len(each.touched)) for count in pace]
        record = yield from _recording(each, counts, finders[name].grid)
        runs[name] = Run(each.route, seconds[name], counts, record)
    return runs


def _mean_seconds(finder: Finder, start: Cell, target: Cell) -> Job[float]:
    total, repeats = 0.0, 0
    while total < _LEAST_SECONDS:
        _, seconds = yield from timing(searching(finder, start, target))
        total, repeats = total + seconds, repeats + 1
        yield None
    return total / repeats


def _recording(search: Exploration, counts: list[int], grid: Grid) -> Job[Dots | Flood]:
    width = grid.width
    batches = [search.touched[done:due] for done, due in pairwise([0, *counts])]
    if counts[-1] <= _MOST_DOTS:
        return Dots(
            ["".join(f"M{at % width}.5 {at // width}.5h.01" for at in batch) for batch in batches]
        )
    block = -(-max(grid.height, width) // _WIDEST_SHEET)
    columns = -(-width // block)
    moments = bytearray(columns * -(-grid.height // block))
    for moment, batch in reversed(list(enumerate(batches))):
        for at in batch:
            moments[at // width // block * columns + at % width // block] = moment
        yield None
    return Flood(bytes(moments), block, columns)
