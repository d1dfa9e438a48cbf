"""One query by several algorithms, each on record for a replay."""

from array import array
from dataclasses import dataclass
from itertools import islice, pairwise
from math import ceil, inf
from typing import NamedTuple

from pycore.drawing import Bitmap, Figure, Shape
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.board import Board
from pycore.pathfinding.finder import Finder, explore_job, path_job
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.route import Route
from pycore.pathfinding.trace import WeightedAStar
from web.views.paths.compare.replay import MOMENTS
from web.views.paths.state.finders import ALGORITHM_NAMES
from web.views.paths.state.scene import Scene, length_name
from web.views.paths.stopwatch import timed_job

# A browser's clock is coarse, so a quick search is repeated until this much time has passed.
_MIN_SECONDS = 0.002
_TRIES = 3
_SLOW_SECONDS = 0.05
# A search that touches this many cells is timed well enough by its first run.
_LONG_SEARCH = 50_000
_BATCH = 16_384
_MAX_DOTS = 3000
_MAX_BITMAP_SIDE = 400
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
class Shading:
    """The moment at which each block of cells is first touched; 0 is never."""

    moments: bytes
    block: int
    columns: int

    def marks(self, moment: int, new_from: int, side: float) -> list[Shape]:
        palette = None, *[_OLD] * (new_from - 1), *[_NEW] * (moment + 1 - new_from)
        return [Bitmap(0, 0, self.block, self.columns, self.moments, palette)]


class Contender(NamedTuple):
    """Only A* has a `weight` other than 1."""

    algorithm: str
    weight: float = 1

    def __str__(self) -> str:
        name = tr(ALGORITHM_NAMES[self.algorithm])
        if self.weight == 1:
            return name
        return tr("{name}, weight {weight}", name=name, weight=length_name(self.weight, 1))


@dataclass(frozen=True, eq=False)
class TimedSearch:
    """`touched` has `row * width + column` of each cell that it looked at, in order."""

    route: Route | None
    touched: "array[int]"
    seconds: float


@dataclass(frozen=True)
class Run:
    """`counts` says how many cells the search has touched by each moment."""

    search: TimedSearch
    counts: list[int]
    record: Dots | Shading

    @property
    def length(self) -> float:
        return self.search.route.length if self.search.route else inf

    def is_over(self, moment: int) -> bool:
        return self.counts[moment] == self.counts[-1] and moment > 0

    def marks(self, moment: int, side: float) -> list[Shape]:
        if self.is_over(moment):
            return self.record.marks(MOMENTS, MOMENTS + 1, side)
        return self.record.marks(moment, max(1, moment + 1 - _FRONTIER), side)


@dataclass(frozen=True, eq=False)
class Race:
    scene: Scene
    runs: dict[Contender, Run]


def is_timed(scene: Scene) -> bool:
    """On a small map, the time is noise."""
    return not (scene.small or scene.modest)


def race_job(
    scene: Scene,
    names: tuple[Contender, ...],
    due: tuple[tuple[Contender, Finder], ...],
    earlier: Race | None,
) -> Job[Race]:
    """The runs that are `due`, together with those of `names` from an earlier race in this scene.

    All replay at one pace, which quickens so that short searches can be followed too.
    """
    found = {name: run.search for name, run in earlier.runs.items()} if earlier else {}
    grid = scene.grid
    for name, finder in due:
        if name.weight != 1:
            finder = Finder(grid, WeightedAStar(grid, Board(grid, scene.moves), name.weight))
        found[name] = yield from _search_job(finder, scene)
    found = {name: found[name] for name in names if name in found}
    most = max((len(search.touched) for search in found.values()), default=0)
    pace = [ceil(most * (moment / MOMENTS) ** 2) for moment in range(MOMENTS + 1)]
    runs = {}
    for name, search in found.items():
        counts = [min(count, len(search.touched)) for count in pace]
        runs[name] = Run(search, counts, (yield from _record_job(search, counts, grid)))
    return Race(scene, runs)


def _search_job(finder: Finder, scene: Scene) -> Job[TimedSearch]:
    (route, cells), seconds = yield from timed_job(explore_job(finder, *scene.ends))
    touched, width = array("i"), finder.grid.width
    while batch := [row * width + column for row, column in islice(cells, _BATCH)]:
        touched.fromlist(batch)
        yield None
    if len(touched) < _LONG_SEARCH and is_timed(scene):
        seconds = yield from _seconds_job(finder, *scene.ends)
    return TimedSearch(route, touched, seconds)


def _seconds_job(finder: Finder, start: Cell, target: Cell) -> Job[float]:
    """One pause of the browser would swamp a quick search, so that gets several tries."""
    best = inf
    for _ in range(_TRIES):
        total, repeats = 0.0, 0
        while total < _MIN_SECONDS:
            _, seconds = yield from timed_job(path_job(finder, start, target))
            total, repeats = total + seconds, repeats + 1
        best = min(best, total / repeats)
        if best > _SLOW_SECONDS:
            break
        yield None
    return best


def _record_job(search: TimedSearch, counts: list[int], grid: Grid) -> Job[Dots | Shading]:
    width = grid.width
    batches = [search.touched[done:due] for done, due in pairwise([0, *counts])]
    if counts[-1] <= _MAX_DOTS:
        return Dots(
            ["".join(f"M{at % width}.5 {at // width}.5h.01" for at in batch) for batch in batches]
        )
    # Scattered cells would fade away on a fine bitmap.
    widest = _MAX_BITMAP_SIDE if 20 * counts[-1] > len(grid.costs) else _MAX_BITMAP_SIDE / 3
    block = ceil(max(grid.height, width) / widest)
    columns = ceil(width / block)
    moments = bytearray(columns * ceil(grid.height / block))
    for moment, batch in reversed(list(enumerate(batches))):
        for at in batch:
            moments[at // width // block * columns + at % width // block] = moment
        yield None
    return Shading(bytes(moments), block, columns)
