"""Paths inside a running game: fields, edits and crowds, beside w9-pathfinding and tcod."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from itertools import starmap
from math import inf, isclose

from bench.frame import public_data, table, timed
from bench.paths import ROUNDS, Target, quickest
from bench.paths_game_command import one_query
from bench.paths_game_players import Ours, Tcod, W9Game
from bench.paths_maps import with_terrain
from pycore.dice import Dice
from pycore.pathfinding import Cell, Finder, Grid, generate, load_map, prepare

TITLE = "Paths in a game"

UNITS, FRAMES, EDIT_EVERY, MONSTERS, TURNS, QUERIES = 200, 10, 5, 30, 20, 50
GAME_MAPS = "den520d", "brc202d", "Aftershock"

Player = Ours | W9Game | Tcod


def report() -> Iterator[str]:
    try:
        w9, tcod = version("w9-pathfinding"), version("tcod")
    except PackageNotFoundError:
        yield "The peers are missing: install the dependency group `bench`."
        return
    yield (
        f"The peers are `w9-pathfinding` {w9} (C++) and tcod {tcod} (C). Times are CPU time in "
        f"milliseconds. The programs take turns for {ROUNDS} rounds, and the quickest round "
        "counts. Each edit closes a random cell, or opens the last closed one again."
    )
    targets = list[Target]()
    for part in (_frames, _short_queries, _monsters, _algorithms, one_query):
        yield from part(targets)
    yield "### Targets in a game"
    yield table(("Figure", "Target", "Worst", "On", ""), (target.row() for target in targets))


def _game_maps() -> dict[str, Grid]:
    if folder := public_data("paths"):
        return {name: load_map(folder / f"{name}.map").grid for name in GAME_MAPS}
    return {}


def _floor(grid: Grid) -> list[Cell]:
    """The cells that are connected with most others."""
    finder, dice = prepare(grid, 4, "astar"), Dice(0)
    cells = [divmod(place, grid.width) for place, cost in enumerate(grid.costs) if cost]
    return max(([*finder.field([dice.choice(cells)]).reach(inf)] for _ in range(2)), key=len)


def _play(player: Player, grid: Grid, doors: Sequence[Cell], *steps: Callable[[], object]) -> float:
    """Milliseconds for a step, with the doors' edits spread evenly. The map ends as it began."""
    edits = [edit for door in doors for edit in ((door, 0), (door, grid[door]))]
    every = len(steps) // len(edits)

    def run() -> None:
        for number, step in enumerate(steps):
            if not number % every:
                player.edit(*edits[number // every])
            step()

    return 1000 * timed(run)[1] / len(steps)


def _frames(targets: list[Target]) -> Iterator[str]:
    yield "### A frame"
    yield (
        f"{UNITS} units stand all over the map. The target moves in each of {FRAMES} frames, and "
        f"a cell changes in every {EDIT_EVERY}th. A field gives each unit its next step. `w9`'s "
        "`ResumableDijkstra` and tcod's `dijkstra2d` only give its distance, and tcod cuts "
        "corners. Mud is patches that cost 2 to 9. Without mud, our distances are compared with "
        "`w9`'s. The first field on a map is slower, and the quickest round leaves that out."
    )
    rooms = generate("rooms", 200, 200)
    maps = _game_maps() | {"rooms 200²": rooms, "caves 512²": generate("caves", 512, 512)}
    maps["rooms 200², mud"] = with_terrain(rooms, "many patches")
    goals = {
        (moves, mud): Target(
            f"A frame in `w9`'s time, {moves} moves{', mud' * mud}", most, False, {}
        )
        for moves, most in ((4, 1), (8, 3))
        for mud in (False, True)
    }
    targets += *goals.values(), (wrong := Target("Mismatches", 0, False, {}))
    rows = []
    for name, grid in maps.items():
        dice, floor = Dice(name), _floor(grid)
        door, start, end, *units = (dice.choice(floor) for _ in range(UNITS + 3))
        way = (prepare(grid, 4, "astar").field([end]).path(start) or [start]) * FRAMES
        for moves in 4, 8:
            players = ours, w9, _ = Ours(grid, moves, "jps"), W9Game(grid, moves), Tcod(grid, moves)
            times = quickest(
                *(
                    partial(
                        _play,
                        player,
                        grid,
                        [door],
                        *(partial(player.frame, cell, units) for cell in way[:FRAMES]),
                    )
                    for player in players
                )
            )
            goals[moves, grid.has_terrain].figures[name] = ratio = times[0] / times[1]
            rows.append((name, moves, *(f"{each:.1f}" for each in times), f"{ratio:.2f}"))
            if not grid.has_terrain:
                pairs = zip(
                    map(ours.finder.field([end]).distance, units), w9.frame(end, units), strict=True
                )
                wrong.figures[f"{name}, {moves}"] = sum(not isclose(a or 0, b) for a, b in pairs)
    yield table(("Map", "Moves", "Field", "`w9`", "tcod", "Field ÷ `w9`"), rows)


def _short_queries(targets: list[Target]) -> Iterator[str]:
    yield "### An edit and a short query"
    yield "On caves of 512×512 cells, with `auto` and `w9`'s A*. The ends are 10 to 20 steps apart."
    grid, dice, rows = generate("caves", 512, 512), Dice(1), []
    floor, plain = _floor(grid), prepare(grid, 4, "astar")
    queries = []
    for start in (dice.choice(floor) for _ in range(4 * QUERIES)):
        ends = [cell for cell, cost in plain.field([start]).reach(20).items() if cost >= 10]
        queries.append((start, dice.choice(ends)))
    doors = [dice.choice(floor) for _ in range(len(queries) // 2)]
    targets.append(goal := Target("An edit and a short query in `w9`'s time", 20, False, {}))
    for moves in 4, 8:
        ours, w9 = quickest(
            *(
                partial(_play, player, grid, doors, *(partial(player.query, *q) for q in queries))
                for player in (Ours(grid, moves), W9Game(grid, moves))
            )
        )
        goal.figures[f"{moves} moves"] = ours / w9
        rows.append((moves, f"{ours:.3f}", f"{w9:.3f}"))
    yield table(("Moves", "Spielraum", "`w9`"), rows)


def _monsters(targets: list[Target]) -> Iterator[str]:
    yield "### A turn of monsters"
    yield (
        f"On 45×80 cells, {MONSTERS} monsters chase a player for {TURNS} turns. Each asks for a "
        "path that avoids all others, and takes one step. All programs get the same questions, "
        "use eight moves and cut corners. “One field” answers an easier question: each monster's "
        "next step, avoiding the places where the others stood when the turn began."
    )
    peers = "`Pathfinder`", "`AStar`"
    targets += (goals := [Target(f"A turn in the time of tcod's {p}", 1, False, {}) for p in peers])
    rows = []
    for kind in "rooms", "caves":
        grid, dice = generate(kind, 45, 80), Dice(kind)
        finder, floor, tcod = prepare(grid, 8, cut_corners="always"), _floor(grid), Tcod(grid, 8)
        player, *monsters = (floor.pop(dice.below(len(floor))) for _ in range(MONSTERS + 1))
        questions = []
        for number in [*range(MONSTERS)] * TURNS:
            others = monsters[:number] + monsters[number + 1 :]
            questions.append((monsters[number], player, others))
            if len(path := finder.path(monsters[number], player, avoid=others) or []) > 2:
                monsters[number] = path[1]
        ways = partial(_avoiding, finder), tcod.by_pathfinder, tcod.by_astar
        times = quickest(
            *(partial(_turn_time, way, questions) for way in ways),
            partial(_turn_time, partial(_by_one_field, finder), questions[::MONSTERS]),
        )
        for goal, theirs in zip(goals, times[1:], strict=False):
            goal.figures[kind] = times[0] / theirs
        rows.append((kind, *(f"{each:.2f}" for each in times)))
    yield table(("Map", "`path`", *(f"tcod's {peer}" for peer in peers), "One field"), rows)


def _by_one_field(finder: Finder, first: Cell, target: Cell, others: Sequence[Cell]) -> object:
    monsters = first, *others
    return [*map(finder.field([target], avoid=monsters).step, monsters)]


def _avoiding(finder: Finder, start: Cell, target: Cell, avoid: Sequence[Cell]) -> object:
    return finder.path(start, target, avoid=avoid)


def _turn_time(ask: Callable[..., object], questions: Sequence[Sequence[object]]) -> float:
    return 1000 * timed(lambda: [*starmap(ask, questions)])[1] / TURNS


def _algorithms(targets: list[Target]) -> Iterator[str]:
    yield "### Algorithms under edits"
    yield (
        f"The time of one of {QUERIES} random queries with eight moves, and an edit before every "
        f"{EDIT_EVERY}th. Preparing is left out."
    )
    targets.append(goal := Target("`auto` in the time of the best other algorithm", 1.2, False, {}))
    rooms, names, rows = generate("rooms", 128, 128), ("auto", "corners", "tiles", "jps"), []
    maps = {"rooms 128²": rooms, "caves 256²": generate("caves", 256, 256)}
    for name, grid in (maps | {"rooms 128², mud": with_terrain(rooms, "many patches")}).items():
        dice, floor = Dice(name), _floor(grid)
        queries = [(dice.choice(floor), dice.choice(floor)) for _ in range(QUERIES)]
        doors = [dice.choice(floor) for _ in range(QUERIES // EDIT_EVERY // 2)]
        players = {
            each: Ours(grid, 8, each) for each in names if each != "corners" or not grid.has_terrain
        }
        clocks = (
            partial(_play, player, grid, doors, *(partial(player.query, *q) for q in queries))
            for player in players.values()
        )
        times = dict(zip(players, quickest(*clocks), strict=True))
        rows.append((name, *(f"{times[each]:.2f}" if each in times else "" for each in names)))
        goal.figures[name] = times.pop("auto") / min(times.values())
    yield table(("Map", *(f"`{each}`" for each in names)), rows)
