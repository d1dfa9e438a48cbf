"""Making puzzles in a real browser."""

from collections.abc import Iterator
from statistics import median

from bench.frame import table, verdict
from pycore.mastermind.puzzles import LEVELS
from web.site.driver import Visit, chromium, hosted_site

TITLE = "Mastermind puzzles"

_SEEDS = 10
_MAX_SECONDS = 1
_BOXES = {
    "4×6": "4, 6",
    "5×8": "5, 8",
    "5×8, by place": "5, 8, by_place=True",
    "4×10, no repeats": "4, 10, repeats=False",
}
_MAKE = """
import time
from pycore.mastermind import Rules
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.puzzles import make_puzzles
seconds = []
for seed in range({seeds}):
    all_codes.cache_clear()
    start = time.perf_counter()
    make_puzzles(Rules({box}), {level!r}, seed)
    seconds.append(time.perf_counter() - start)
"""


def report() -> Iterator[str]:
    yield (
        f"Seconds to make and explain one puzzle in Chromium, for {_SEEDS} seeds: the median and"
        " the worst. Each time includes listing the box's codes."
    )
    with hosted_site() as site, chromium() as browser:
        visit = Visit(browser, site).open("mastermind/puzzles")
        times = {name: [_timed(visit, box, it) for it in LEVELS] for name, box in _BOXES.items()}
    yield table(
        ["Box", *LEVELS.values()],
        ([name, *(f"{median(s):.2f}, {max(s):.2f}" for s in row)] for name, row in times.items()),
    )
    worst = max(max(seconds) for row in times.values() for seconds in row)
    yield f"Each within {_MAX_SECONDS} s: {verdict(worst <= _MAX_SECONDS)}."


def _timed(visit: Visit, box: str, level: str) -> list[float]:
    program = _MAKE.format(seeds=_SEEDS, box=box, level=level)
    seconds: list[float] = visit.python(f"exec({program!r}, names := {{}}) or names['seconds']")
    return seconds
