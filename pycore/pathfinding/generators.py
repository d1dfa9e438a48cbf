"""Seeded maps: rooms, caves and a maze. A seed gives the same map everywhere, all of one piece."""

from collections.abc import Callable
from itertools import product

from pycore import arguments
from pycore.dice import Dice
from pycore.errors import bad_input
from pycore.jobs import Job, finish, stage
from pycore.pathfinding.board import Board
from pycore.pathfinding.grid import Grid, Tile, check_shape
from pycore.pathfinding.regions import find_regions

MIN_SIDE = 8

_PAUSE_EVERY = 512


class _Sketch:
    """A map in the making."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width, self.costs = height, width, bytearray(height * width)

    def paint(self, area: Tile, cost: int = 1) -> None:
        line = bytes([cost]) * (area.right - area.left + 1)
        for row in range(area.top, area.bottom + 1):
            self.costs[row * self.width + area.left : row * self.width + area.right + 1] = line

    def grid(self) -> Grid:
        return Grid(self.height, self.width, bytes(self.costs))


def _rooms(height: int, width: int, dice: Dice) -> Job[Grid]:
    """Split the floor by walls again and again, and give each wall a door or two."""
    sheet = _Sketch(height, width)
    least = max(3, min(10, min(height, width) // 10))
    floors, walls, done = [Tile(1, 1, height - 2, width - 2)], [], 0
    while floors:
        top, left, bottom, right = floor = floors.pop()
        tall, wide = bottom - top + 1, right - left + 1
        if max(tall, wide) <= least * (2 + dice.below(3)):
            sheet.paint(floor)
            done += tall * wide
            yield done / (height * width)
        elif tall > wide:
            at = top + least + dice.below(tall - 2 * least)
            floors += floor._replace(bottom=at - 1), floor._replace(top=at + 1)
            walls.append((range(at * width + left, at * width + right + 1), width))
        else:
            at = left + least + dice.below(wide - 2 * least)
            floors += floor._replace(right=at - 1), floor._replace(left=at + 1)
            walls.append((range(top * width + at, bottom * width + at + 1, width), 1))
    floor_plan = bytes(sheet.costs)
    for places, across in walls:
        fitting = [
            place for place in places if floor_plan[place - across] and floor_plan[place + across]
        ]
        for _ in range(1 + len(places) // (4 * least)):
            at = dice.below(len(fitting))
            for place in fitting[at : at + 1 + least // 4]:
                sheet.costs[place] = 1
    return sheet.grid()


def _caves(height: int, width: int, dice: Dice) -> Job[Grid]:
    """Coarse noise, smoothed by majority vote and doubled in size until it fills the map."""
    doublings = max(0, min(2, min(height, width).bit_length() - 6))
    rows = [
        bytes(dice.random() < 0.54 for _ in range((width >> doublings) + 1))
        for _ in range((height >> doublings) + 1)
    ]
    for level in range(doublings + 1):
        if level:
            rows = [
                row.replace(b"\0", b"\0\0").replace(b"\1", b"\1\1") for row in rows for _ in "12"
            ]
        for _ in range(3):
            rows = _smoothed(rows)
            yield 0.5 * 4 ** (level - doublings)
    sheet = _Sketch(height, width)
    for row in range(1, height - 1):
        sheet.costs[row * width + 1 : (row + 1) * width - 1] = rows[row][1 : width - 1]
    # On a small map the vote can leave nothing open.
    sheet.paint(Tile(height // 2 - 1, width // 2 - 1, height // 2 + 1, width // 2 + 1))
    return (yield from stage(_largest_region(sheet.grid()), 0.5, 1))


def _smoothed(rows: list[bytes]) -> list[bytes]:
    """Each cell becomes what most of the nine round it are. Rows add up as big integers."""
    width, majority = len(rows[0]), bytes(count > 4 for count in range(256))
    threes = [0, *(int.from_bytes(row, "big") * 0x010101 for row in rows), 0]
    return [
        sum(threes[at : at + 3]).to_bytes(width + 2, "big")[1:-1].translate(majority)
        for at in range(len(rows))
    ]


def _largest_region(grid: Grid) -> Job[Grid]:
    board, sheet = Board(grid, 4), _Sketch(grid.height, grid.width)
    regions = yield from find_regions(board)
    largest = regions.largest()
    for start, end, region in zip(regions.starts, regions.ends, regions.regions, strict=True):
        if region == largest:
            sheet.paint(Tile(*board.cell(start), *board.cell(end - 1)))
    return sheet.grid()


def _maze(height: int, width: int, dice: Dice) -> Job[Grid]:
    """A random depth-first walk, with corridors that widen as the map grows."""
    sheet = _Sketch(height, width)
    pitch = max(2, min(8, min(height, width) // 32))
    rows, columns = (
        [1 + (side - 1) * at // ((side - 1) // pitch) for at in range((side - 1) // pitch + 1)]
        for side in (height, width)
    )
    unvisited = set(product(range(len(rows) - 1), range(len(columns) - 1))) - {(0, 0)}
    trail, total = [(0, 0)], len(unvisited)
    while unvisited:
        row, column = trail[-1]
        around = (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)
        if not (choices := [cell for cell in around if cell in unvisited]):
            trail.pop()
            continue
        trail.append(chosen := dice.choice(choices))
        unvisited.remove(chosen)
        (top, left), (bottom, right) = sorted(trail[-2:])
        sheet.paint(Tile(rows[top], columns[left], rows[bottom + 1] - 2, columns[right + 1] - 2))
        if not len(unvisited) % _PAUSE_EVERY:
            yield 1 - len(unvisited) / total
    return sheet.grid()


GENERATORS: dict[str, Callable[[int, int, Dice], Job[Grid]]] = {
    "rooms": _rooms,
    "caves": _caves,
    "maze": _maze,
}


def generate_job(kind: str, height: int, width: int, seed: int | str) -> Job[Grid]:
    arguments.require("kind", kind, str)
    height, width = arguments.integer("height", height), arguments.integer("width", width)
    seed = seed if isinstance(seed, str) else arguments.integer("seed", seed)
    if kind not in GENERATORS:
        raise bad_input(
            "There is no generator {name}; choose from {names}.",
            name=kind,
            names=", ".join(GENERATORS),
        )
    check_shape(height, width)
    if min(height, width) < MIN_SIDE:
        raise bad_input("A generated map needs at least {least} rows and columns.", least=MIN_SIDE)
    return (yield from GENERATORS[kind](height, width, Dice(f"{kind}/{seed}")))


def generate(kind: str, height: int, width: int, seed: int | str = 0) -> Grid:
    """A map of "rooms", "caves" or a "maze"."""
    return finish(generate_job(kind, height, width, seed))
