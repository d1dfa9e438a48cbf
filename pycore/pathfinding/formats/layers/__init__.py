"""Maps that are made of layers, as Tiled and LDtk save them.

A reader describes its file as a `Level`. The rest is alike for both editors: `survey_job` counts
the tiles, `Walls` decides which of them block, `notes_on` says what was assumed, and `paint_job`
gives each cell its cost.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pycore.jobs import Job, stage
from pycore.language import Message, plural
from pycore.pathfinding.formats.layers.level import Level
from pycore.pathfinding.formats.layers.notes import notes_on
from pycore.pathfinding.formats.layers.painting import paint_job, survey_job
from pycore.pathfinding.formats.layers.walls import EMPTY, Walls
from pycore.pathfinding.formats.mapfile import OPEN, Choices, Doubt, LegendEntry, MapFile
from pycore.pathfinding.grid import WALL, Cell
from pycore.reading import Note, excerpt


def level_job(level: Level, choices: Choices) -> Job[MapFile]:
    box, surveys = yield from stage(survey_job(level), 0, 0.5)
    walls = Walls(surveys, choices, level.marks_walls)
    legend, notes = [*_layers(walls), *_tiles(walls)], list(notes_on(walls))
    choices.check_legend([*(each.name for each in surveys), *(each.key for each in legend), EMPTY])
    # An infinite level has no edge but the end of its floor.
    void = WALL if level.infinite and walls.floors else OPEN
    empty = choices.legend.get(EMPTY, void)
    grid, count = yield from stage(paint_job(box, walls.costs, empty), 0.5, 1)
    if count:
        legend.insert(len(walls.drawn), LegendEntry(EMPTY, Message("No tile"), count, empty))
        if walls.floors:
            notes += choices.notes_on([_doubt_on_empty(void, count)], choices.legend)
    if box.top or box.left:
        message = Message(
            "The map begins where its tiles do: cell 0,0 is x={x}, y={y} in the editor.",
            x=box.left,
            y=box.top,
        )
        notes.append(Note(message))

    def placed(end: Cell | None) -> Cell | None:
        cell = end and (end[0] - box.top, end[1] - box.left)
        return cell if cell and grid.holds(cell) and grid[cell] else None

    by_marks = any(each.has_blocking_tile for each in walls.marked)
    return MapFile(
        grid,
        layers=tuple(each.name for each in surveys),
        layer=walls.whole[0].name if walls.whole and not by_marks else None,
        notes=tuple(notes),
        legend=tuple(legend),
        start=placed(level.start),
        target=placed(level.target),
    )


def _doubt_on_empty(cost: int, count: int) -> Doubt:
    if cost == WALL:
        message = Message("Cells without any tile were taken to lie outside the level.")
        return Doubt(message, Message("Open them"), {EMPTY: OPEN})
    message = Message("Cells without any tile were taken as open, though they have no floor.")
    return Doubt(message, plural("It is a wall", "They are walls", count), {EMPTY: WALL})


def _layers(walls: Walls) -> Iterator[LegendEntry]:
    """From the top down, as editors list them. Each has the cost of most of its cells."""
    for survey in reversed(walls.drawn):
        cells = Counter[int]()
        for tile, cost in walls.costs[survey].items():
            cells[OPEN if cost is None else cost] += survey.counts[tile]
        name = excerpt(survey.name)
        label = (
            Message("Layer {name} (its tiles differ)", name=name)
            if len(cells) > 1
            else Message("Layer {name}", name=name)
        )
        yield LegendEntry(survey.name, label, cells.total(), cells.most_common(1)[0][0])


def _tiles(walls: Walls) -> list[LegendEntry]:
    """Those with a name come first, then the most used."""
    cells: dict[str, Counter[int]] = defaultdict(Counter)
    names: dict[str, str] = {}
    for survey, costs in walls.costs.items():
        for tile, cost in costs.items():
            if tile.key:
                cells[tile.key][OPEN if cost is None else cost] += survey.counts[tile]
                names.setdefault(tile.key, tile.name)
    entries = [
        LegendEntry(key, _label(key, names[key]), costs.total(), costs.most_common(1)[0][0])
        for key, costs in cells.items()
    ]
    return sorted(entries, key=lambda entry: (not names[entry.key], -entry.count))


def _label(key: str, name: str) -> Message | str:
    owner, _, number = key.rpartition(":")
    if key == f"object:{name}":
        return Message("Object {name}", name=excerpt(name))
    place = f"{excerpt(owner)} {number}"
    return f"{excerpt(name)} ({place})" if name else place
