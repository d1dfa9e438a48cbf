"""The `path` command: one query on a map, or all those of a scenario file."""

import re
import time
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from pycore.cli.frame import Commands, Report, run_job
from pycore.cli.notes import add_line_options
from pycore.cli.path_svg import map_svg
from pycore.errors import InputError
from pycore.files import read_file, write_file
from pycore.jobs import Job
from pycore.pathfinding import ALGORITHMS, Cell, Finder, Grid, MapFile, Route
from pycore.pathfinding.board import Board
from pycore.pathfinding.finder import connected_job, prepare_job, route_job
from pycore.pathfinding.formats import load_job
from pycore.pathfinding.formats.scenarios import MAX_SCENARIO_BYTES, Scenario, read_scenarios
from pycore.pathfinding.methods import choose_for_one_query
from pycore.pathfinding.movement import CORNER_RULES, ROOT_TWO, Movement
from pycore.pathfinding.route import length_on, turns

_MAX_DRAWN_SIDE = 80
_MISMATCHES_SHOWN = 10
_DIAGONAL_COSTS = {"sqrt2": ROOT_TWO, "1": 1}


def add_commands(commands: Commands) -> None:
    parser = commands.add("path", run, "Find a shortest path on a map.")
    add = parser.add_argument
    add(
        "map",
        metavar="MAP",
        help="text, CSV, source code, Moving AI, Tiled, LDtk, ROS or a picture",
    )
    add(
        "--from",
        dest="start",
        type=_cell,
        metavar="ROW,COL",
        help="the start, counted from 0 (default: the map's mark)",
    )
    add(
        "--to",
        dest="target",
        type=_cell,
        metavar="ROW,COL",
        help="the target (default: the map's mark)",
    )
    add("--scen", metavar="FILE", help="run and check the queries of a Moving AI scenario instead")
    add("--moves", type=int, choices=(4, 8), help="default: 8 for a Moving AI map, else 4")
    add(
        "--cut-corners",
        choices=CORNER_RULES,
        default="never",
        help="a diagonal passes a wall never (default), if there is only one, or always",
    )
    add("--diagonal-cost", choices=_DIAGONAL_COSTS, default="sqrt2", help="default: sqrt2")
    add("--size", type=int, default=1, metavar="N", help="the unit covers N×N cells (default: 1)")
    add(
        "--algorithm",
        type=str.lower,
        choices=ALGORITHMS,
        default="auto",
        help="all are exact (default: auto)",
    )
    add(
        "--layer", action="append", metavar="NAME", help="a layer whose tiles are walls; repeatable"
    )
    add("--level", metavar="NAME", help="one of the file's levels, by name or by number from 1")
    add(
        "--legend",
        action="append",
        type=_meaning,
        default=[],
        metavar="KEY=COST",
        help="call a character, number, layer or tile wall, open, or a cost to 255; repeatable",
    )
    add("--wall", metavar="CHAR", help="the character that is a wall in a text grid")
    add_line_options(parser)
    add(
        "--nearest", action="store_true", help="if the target is out of reach, go as near as can be"
    )
    add("--svg", metavar="FILE", help="draw the map and the path")


def run(options: Namespace) -> Report:
    if options.scen and (options.start or options.target or options.nearest or options.svg):
        raise InputError("--scen does not go with --from, --to, --nearest or --svg.")
    if options.svg and Path(options.svg).resolve() == Path(options.map).resolve():
        raise InputError(f"--svg would overwrite the map {options.map}.")
    job = load_job(
        options.map,
        layer=options.layer,
        level=options.level,
        wall=options.wall,
        legend=dict(options.legend),
        keep=options.keep,
        skip=options.skip,
    )
    file = run_job(job, "Reading")
    report = (_scenarios if options.scen else _query)(file, options)
    walls = {"wall": file.wall} if file.wall else {"layer": file.layer} if file.layers else {}
    notes = (*file.notes, *(report.notes or ()))
    layers = f"\n--layer chooses the walls from: {', '.join(file.layers)}." if file.layers else ""
    return Report({**report.data, **walls}, report.text + layers, notes=notes)


def _meaning(text: str) -> tuple[str, str]:
    key, equals, cost = text.rpartition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=COST, such as x=wall, x=open or x=5")
    return key, cost


def _cell(text: str) -> Cell:
    if found := re.fullmatch(
        r"[(\[]?\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*[)\]]?", text.strip()
    ):
        return int(found[1]), int(found[2])
    raise ArgumentTypeError(f"{text!r} is not a cell; write ROW,COL, such as 3,12")


def _movement(file: MapFile, options: Namespace) -> Movement:
    diagonal_cost = _DIAGONAL_COSTS[options.diagonal_cost]
    return Movement.of(
        options.moves or file.moves, options.cut_corners, diagonal_cost, options.size
    )


def _query(file: MapFile, options: Namespace) -> Report:
    grid, movement, algorithm = file.grid, _movement(file, options), options.algorithm
    start, target = options.start or file.start, options.target or file.target
    if not (start and target):
        lacking = "target" if start else "start"
        raise InputError(f"Give --from and --to, or --scen: the map marks no {lacking}.")
    grid.check(start)
    grid.check(target)
    if algorithm == "auto":
        show_tiles = bool(grid.cuts) and grid.width <= _MAX_DRAWN_SIDE
        algorithm = "tiles" if show_tiles else choose_for_one_query(grid)
    finder = run_job(prepare_job(grid, movement, algorithm), "Preparing")
    route = None
    if options.nearest or run_job(connected_job(finder, start, target), "Preparing"):
        route = run_job(route_job(finder, start, target, nearest=options.nearest), "Searching")
    if options.svg:
        write_file(options.svg, map_svg(grid, route, start, target).encode())
    lines = [] if route and route.cells[-1] == target else [_why_not(finder, start, target)]
    if route is None:
        return Report({"length": None, "path": None}, lines[0])
    if lines:
        lines.append(f"The nearest cell within reach is {_named(route.cells[-1])}.")
    lines += _described(grid, route)
    return Report({"length": route.length, "path": route.cells}, "\n".join(lines))


def _why_not(finder: Finder, start: Cell, target: Cell) -> str:
    for name, end in ("start", start), ("target", target):
        if not finder.connected(end, end):
            reason = "has no room for the unit" if finder.grid[end] else "is a wall"
            return f"There is no way: the {name} {_named(end)} {reason}."
    return f"There is no way: walls cut {_named(target)} off from {_named(start)}."


def _described(grid: Grid, route: Route) -> list[str]:
    length = f"Length {_rounded(route.length)}"
    if len(route.legs[0].cells) < len(route.cells):
        parts = zip(route.legs, ("start leg", "table", "target leg"), strict=True)
        length += " = " + " + ".join(f"{_rounded(leg.length)} ({name})" for leg, name in parts)
    lines = [length]
    if route.length:
        lines.append("Straight from each to the next: " + " ".join(map(_named, turns(route.cells))))
    if max(grid.height, grid.width) <= _MAX_DRAWN_SIDE:
        rows = [["#.23456789+"[min(cost, 10)] for cost in row] for row in grid.rows()]
        marks = dict.fromkeys(route.cells, "o") | {route.cells[0]: "S", route.cells[-1]: "T"}
        for (row, column), mark in marks.items():
            rows[row][column] = mark
        lines += map("".join, rows)
    return lines


def _named(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _rounded(length: float | None) -> str:
    return "no way" if length is None else f"{length:.2f}".removesuffix(".00")


def _scenarios(file: MapFile, options: Namespace) -> Report:
    grid, movement = file.grid, _movement(file, options)
    data = read_file(options.scen, MAX_SCENARIO_BYTES)
    try:
        read = read_scenarios(data, grid)
    except InputError as error:
        raise InputError(f"{options.scen}: {error}") from error
    scenarios, began = read.value, time.perf_counter()
    finder = run_job(prepare_job(grid, movement, options.algorithm), "Preparing")
    build = time.perf_counter() - began
    lengths, seconds = run_job(_lengths_job(finder, movement, scenarios), "Searching")
    wrong = [pair for pair in zip(scenarios, lengths, strict=True) if not pair[0].agrees(pair[1])]
    lines = [
        f"Queries: {len(scenarios)}, mismatches: {len(wrong)}",
        f"Prepared for {finder.algorithm} in {build:.3f} s",
        f"Found every full path in {seconds:.3f} s, {1000 * seconds / len(scenarios):.3f} ms each",
        *(
            f"{_named(query.start)} to {_named(query.target)}: "
            f"found {_rounded(found)}, the file says {query.length}"
            for query, found in wrong[:_MISMATCHES_SHOWN]
        ),
    ]
    results = {
        "queries": len(scenarios),
        "mismatches": len(wrong),
        "lengths": lengths,
        "build_seconds": build,
        "query_seconds": seconds,
    }
    return Report(results, "\n".join(lines), notes=read.notes)


def _lengths_job(
    finder: Finder, movement: Movement, scenarios: list[Scenario]
) -> Job[tuple[list[float | None], float]]:
    """The lengths, measured along the paths, and the time that finding the paths took."""
    lengths: list[float | None] = []
    seconds, board = 0.0, Board(finder.grid, movement)
    for scenario in scenarios:
        began = time.perf_counter()
        path = finder.path(scenario.start, scenario.target)
        seconds += time.perf_counter() - began
        lengths.append(length_on(board, path) if path else None)
        yield len(lengths) / len(scenarios)
    return lengths, seconds
