"""Paths: exactness, speed beside its peers, edits, and how preparation grows."""

import gc
import multiprocessing
import resource
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.metadata import PackageNotFoundError
from math import isclose
from statistics import fmean
from typing import NamedTuple

from bench import paths_peers as peers
from bench.frame import table, timed, verdict
from bench.paths_maps import TERRAINS, Case, cases, generated, spread, walked, with_terrain
from pycore.dice import Dice
from pycore.files import MEGABYTE
from pycore.pathfinding import Finder, Grid, prepare
from pycore.pathfinding.formats.scenarios import Scenario

TITLE = "Paths"

SAMPLE, TERRAIN_SAMPLE, EDITS, ROUNDS = 200, 24, 30, 3


class Target(NamedTuple):
    """A bound that must hold for every figure that was measured for it."""

    words: str
    bound: float
    at_least: bool
    figures: dict[str, float]

    def row(self) -> tuple[str, ...]:
        where = (min if self.at_least else max)(self.figures, key=self.figures.__getitem__)
        worst = self.figures[where]
        met = worst >= self.bound if self.at_least else worst <= self.bound
        goal = f"{'at least' if self.at_least else 'at most'} {self.bound}"
        figure = f"{worst:.3g}"
        return self.words, goal, figure, where if worst else "", verdict(met)


def report() -> Iterator[str]:
    try:
        slow, quick = peers.versions()
    except PackageNotFoundError:
        yield "The peers are missing: install the dependency group `bench`."
        return
    yield (
        f"We compare with two peers: `pathfinding` {slow} (A*, pure Python) and `w9-pathfinding` "
        f"{quick} (C++; the quicker of its A* and bidirectional A*). All use eight moves and cut "
        "no corner. Times are CPU time for a full list of cells, with no cache. They leave out "
        "the time that `pathfinding` needs to reset its grid. The maps are the Moving AI files "
        f"in `SPIELRAUM_DATA`, or else generated ones. The programs take turns for {ROUNDS} "
        "rounds, and the quickest round counts."
    )
    maps, targets = cases(), list[Target]()
    large = [case for case in maps if case.is_large]
    yield from _exactness(maps, targets)
    yield from _speed(large, targets)
    yield from _terrain([case for case in large if not case.is_artificial], targets)
    yield from _growth(targets)
    yield "### Targets"
    header = "Figure", "Target", "Worst", "On", ""
    yield table(header, (target.row() for target in targets if target.figures))


def quickest(*clocks: Callable[[], float]) -> list[float]:
    """Taking turns keeps a slow spell of the machine from falling on one contender alone."""
    rounds = [[clock() for clock in clocks] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _preparing_time(grid: Grid, algorithm: str = "auto") -> float:
    gc.collect()
    return timed(partial(prepare, grid, 8, algorithm))[1]


def _mean_preparing_time(grid: Grid, times: int) -> float:
    return fmean(_preparing_time(grid) for _ in range(times))


def _mean_time(finder: Finder, queries: Sequence[Scenario]) -> float:
    return timed(lambda: sum(len(finder.path(*query[:2]) or ()) for query in queries))[1] / len(
        queries
    )


def _megabytes(grid: Grid) -> float:
    """How far preparing raises the peak memory of a fresh process."""
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        return pool.apply(_growth_of_peak, (grid,))


def _growth_of_peak(grid: Grid) -> float:
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    prepare(grid, 8)
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return growth * (1 if sys.platform == "darwin" else 1024) / MEGABYTE


def _exactness(maps: list[Case], targets: list[Target]) -> Iterator[str]:
    mismatches = Target("Mismatches", 0, False, {})
    for name, grid, queries in maps:
        finder = prepare(grid, 8)
        lengths = (walked(grid, query, finder.path(*query[:2])) for query in queries)
        mismatches.figures[name] = sum(
            not query.agrees(length) for query, length in zip(queries, lengths, strict=True)
        )
    targets.append(mismatches)
    yield (
        f"All {sum(len(case.queries) for case in maps):,} queries on {len(maps)} maps were checked "
        f"step by step and compared with their known lengths: {sum(mismatches.figures.values())} "
        "mismatches."
    )


def _speed(maps: list[Case], targets: list[Target]) -> Iterator[str]:
    yield "### Without terrain"
    yield (
        f"Each time is the mean of the same {SAMPLE} queries, spread evenly from short to long. "
        "“Short” uses only the shortest quarter. In brackets is how "
        "many times quicker we are: below 1, the peer wins. “Queries” is the time to prepare, "
        "counted in queries of `pathfinding`. MB is the peak memory that preparing adds to a new "
        "process."
    )
    targets += (
        by_slow := Target("Times quicker than `pathfinding`, game and street maps", 200, True, {}),
        by_quick := Target("Times quicker than `w9`, game and street maps", 8, True, {}),
        by_short := Target("Times quicker than `w9`, their shortest quarter", 1, True, {}),
        artificial := Target("Times quicker than `pathfinding`, mazes, rooms, noise", 10, True, {}),
        cost := Target("Preparation, in queries of `pathfinding`", 20, False, {}),
        memory := Target("Megabytes to prepare", 200, False, {}),
    )
    rows = []
    for case in maps:
        name, grid, queries = case
        sample, short = spread(queries, SAMPLE), spread(queries[: len(queries) // 4], SAMPLE)
        finder, w9 = prepare(grid, 8), peers.W9(grid)
        ours, quick, ours_short, quick_short, slow, seconds = quickest(
            partial(_mean_time, finder, sample),
            partial(w9.mean_time, sample),
            partial(_mean_time, finder, short),
            partial(w9.mean_time, short),
            partial(peers.Pathfinding(grid).mean_time, sample),
            partial(_preparing_time, grid),
        )
        (artificial if case.is_artificial else by_slow).figures[name] = slow / ours
        if not case.is_artificial:
            by_quick.figures[name], by_short.figures[name] = quick / ours, quick_short / ours_short
        cost.figures[name], memory.figures[name] = seconds / slow, _megabytes(grid)
        times = f"{ours * 1000:.3f}", _beside(slow, ours), _beside(quick, ours)
        times_short = f"{ours_short * 1000:.3f}", _beside(quick_short, ours_short)
        rows.append(
            (
                name,
                *times,
                *times_short,
                f"{seconds:.2f} ({seconds / slow:.1f})",
                f"{memory.figures[name]:.0f}",
            )
        )
    yield table(
        (
            "Map",
            "Ours, ms",
            "`pathfinding`, ms",
            "`w9`, ms",
            "Short: ours",
            "Short: `w9`",
            "Preparing, s (queries)",
            "MB",
        ),
        rows,
    )


def _beside(theirs: float, ours: float) -> str:
    return f"{theirs * 1000:.3g} ({theirs / ours:.1f}×)"


def _terrain(maps: list[Case], targets: list[Target]) -> Iterator[str]:
    yield "### With terrain, and after edits"
    yield (
        "The game and street maps get costs, in rectangles or at random on every cell. Times are "
        f"means of {TERRAIN_SAMPLE} queries, whose lengths are compared with those of "
        f"`pathfinding`. Each of {EDITS} edits gives one cell of a path a random cost or a wall, "
        "and repeats the query. The fraction compares that with the time to prepare the tiles. "
        "The last column does the same with the default algorithm, no terrain and only walls."
    )
    targets += (
        speed := Target("Times quicker than `pathfinding`, with terrain", 10, True, {}),
        cost := Target("Preparation with terrain, in queries of `pathfinding`", 20, False, {}),
        wrong := Target("Mismatches with terrain", 0, False, {}),
        edit := Target("Edits and queries in the time of preparing the tiles", 20, True, {}),
    )
    rows = []
    for number, (name, plain, queries) in enumerate(
        sorted(maps, key=lambda case: case.grid.costs.count(1))
    ):
        sample = spread(queries, TERRAIN_SAMPLE)
        edit.figures[name] = _preparing_time(plain, "tiles") / _edit_time(
            prepare(plain, 8), sample, [0]
        )
        # All three on the smallest map, and one each on the others, keeps the run short.
        for terrain in (TERRAINS[number % len(TERRAINS)],) if number else TERRAINS:
            grid, label = with_terrain(plain, terrain), f"{name}, {terrain}"
            finder, peer = prepare(grid, 8), peers.Pathfinding(grid)
            ours, slow, seconds = quickest(
                partial(_mean_time, finder, sample),
                partial(peer.mean_time, sample),
                partial(_preparing_time, grid),
            )
            wrong.figures[label] = sum(
                not isclose(walked(grid, query, finder.path(*query[:2])) or 0, length or 0)
                for query, length in peer.lengths.items()
            )
            edited = _edit_time(finder, sample, range(10))
            speed.figures[label], cost.figures[label] = slow / ours, seconds / slow
            edit.figures[label] = seconds / edited
            times = (
                f"{ours * 1000:.2f}",
                _beside(slow, ours),
                f"{seconds:.2f} ({seconds / slow:.1f})",
            )
            rows.append(
                (
                    label,
                    *times,
                    f"{edited * 1000:.1f} (1/{seconds / edited:.0f})",
                    f"1/{edit.figures[name]:.0f}",
                )
            )
    yield table(
        (
            "Map",
            "Ours, ms",
            "`pathfinding`, ms",
            "Preparing, s (queries)",
            "Edit and query, ms",
            "Without terrain",
        ),
        rows,
    )


def _edit_time(finder: Finder, queries: Sequence[Scenario], costs: Sequence[int]) -> float:
    dice, total = Dice(0), 0.0
    for _ in range(EDITS):
        start, target = dice.choice(queries)[:2]
        path = finder.path(start, target) or [start]
        total += timed(partial(finder.change, {dice.choice(path): dice.choice(costs)}))[1]
        total += timed(partial(finder.path, start, target))[1]
    return total / EDITS


def _growth(targets: list[Target]) -> Iterator[str]:
    yield "### Ten times the cells"
    yield "A round prepares the small map ten times and the large one once."
    targets += (
        time := Target("Growth of preparation time for ten times the cells", 15, False, {}),
        memory := Target("Growth of memory for ten times the cells", 15, False, {}),
    )
    pairs = {
        kind: [generated(kind, side) for side in (256, 810)]
        for kind in ("caves", "rooms", "maze", "random")
    }
    pairs["caves with terrain"] = [
        with_terrain(generated("caves", side), "many patches") for side in (162, 512)
    ]
    rows = []
    for name, (small, large) in pairs.items():
        seconds = quickest(
            partial(_mean_preparing_time, small, 10), partial(_preparing_time, large)
        )
        sizes = _megabytes(small), _megabytes(large)
        time.figures[name], memory.figures[name] = seconds[1] / seconds[0], sizes[1] / sizes[0]
        rows.append(
            (
                name,
                f"{small.width} → {large.width}",
                "{:.2f} → {:.2f}".format(*seconds),
                f"{time.figures[name]:.1f}×",
                "{:.1f} → {:.1f}".format(*sizes),
                f"{memory.figures[name]:.1f}×",
            )
        )
    yield table(("Generated map", "Side", "Preparing, s", "Growth", "MB", "Growth"), rows)
