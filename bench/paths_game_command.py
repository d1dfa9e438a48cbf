"""The part of the game benchmark that times one query from the command."""

import io
import time
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.frame import table, timed
from bench.paths import ROUNDS, Target
from bench.paths_maps import with_terrain
from pycore.cli import main
from pycore.pathfinding import generate, write_map


class _Terminal(io.StringIO):
    """Notes when something is shown."""

    def __init__(self) -> None:
        super().__init__()
        self.moments = [time.process_time()]

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        self.moments.append(time.process_time())
        return super().write(text)


def _run(file: Path) -> tuple[float, float]:
    """The seconds in all, and those of the longest silence."""
    with redirect_stderr(terminal := _Terminal()), redirect_stdout(terminal):
        seconds = timed(partial(main, ["path", str(file)]))[1]
    assert "Length" in terminal.getvalue()
    return seconds, max(later - at for at, later in pairwise(terminal.moments))


def one_query(targets: list[Target]) -> Iterator[str]:
    yield "### One query from the command"
    yield (
        "`spielraum path` reads a map of rooms with mud, and crosses it from corner to corner. "
        "Python's start and the imports are left out. A silence is a time with no sign of progress."
    )
    targets += (
        growth := Target("The command's time for a cell, in that at 200²", 1, False, {}),
        silence := Target("The command's longest silence in seconds", 1, False, {}),
    )
    rows, for_a_cell = [], {}
    for side in 200, 640, 2048:
        grid, name = with_terrain(generate("rooms", side, side), "many patches"), f"{side}²"
        with TemporaryDirectory() as folder:
            file = Path(folder, "rooms.txt")
            file.write_text(write_map(grid, 4, (1, 1), (side - 2, side - 2)), "utf-8")
            seconds, silence.figures[name] = min(_run(file) for _ in range(ROUNDS))
        for_a_cell[side] = seconds / side**2
        if side > 200:
            growth.figures[name] = for_a_cell[side] / for_a_cell[200]
        rows.append((name, f"{seconds:.2f}", f"{silence.figures[name]:.2f}"))
    yield table(("Cells", "Seconds", "Longest silence"), rows)
