"""The `path` command."""

import re
from argparse import ArgumentTypeError, Namespace

from pycore.cli.frame import Commands, Report, run_job
from pycore.pathfinding import ALGORITHMS, Cell, load_map
from pycore.pathfinding.finder import preparing


def add_commands(commands: Commands) -> None:
    parser = commands.add("path", run, "Find a shortest path on a map.")
    parser.add_argument("map", metavar="MAP", help="a map file")
    parser.add_argument("--from", dest="start", type=_cell, metavar="ROW,COL", required=True)
    parser.add_argument("--to", dest="target", type=_cell, metavar="ROW,COL", required=True)
    parser.add_argument("--moves", type=int, choices=(4, 8))
    parser.add_argument("--algorithm", choices=ALGORITHMS, default="auto")


def run(options: Namespace) -> Report:
    file = load_map(options.map)
    job = preparing(file.grid, options.moves or file.moves, options.algorithm)
    route = run_job(job, "Preparing").route(options.start, options.target)
    if route is None:
        return Report({"length": None, "path": None}, "There is no way.")
    cells = " ".join(f"{row},{column}" for row, column in route.cells)
    return Report(
        {"length": route.length, "path": route.cells}, f"Length {route.length:g}\n{cells}"
    )


def _cell(text: str) -> Cell:
    if found := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\)?", text.strip()):
        return int(found[1]), int(found[2])
    raise ArgumentTypeError(f"{text!r} is not a cell; write ROW,COL, such as 3,12")
