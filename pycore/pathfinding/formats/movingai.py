"""Maps of the Moving AI benchmarks: `type`, `height`, `width`, `map`, and rows of letters."""

import re
from dataclasses import replace

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.language import Message
from pycore.pathfinding.formats.lines import MapText
from pycore.pathfinding.formats.mapfile import OPEN, Choices, Doubt, MapFile
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.formats.symbols import Guess, Symbols, map_of
from pycore.pathfinding.formats.table import MOVING_AI
from pycore.pathfinding.grid import WALL, check_shape

_SIDE = re.compile(r"\W*(HEIGHT|WIDTH)\W+([0-9]{1,9})\W*")
_LAND, _WATER = ".GS", "W"
_COSTS = {**dict.fromkeys(_LAND, OPEN), **dict.fromkeys("@OT" + _WATER, WALL)}


def read_job(source: Source, choices: Choices) -> Job[MapFile]:
    draft = MapText(source.text, choices)
    lines = draft.in_capitals(padding=' \t,;"')
    header = next((place for place, line in enumerate(lines) if line.text == "MAP"), 0)
    sides = {
        found[1]: int(found[2]) for line in lines[:header] if (found := _SIDE.fullmatch(line.text))
    }
    if len(sides) < 2:
        raise bad_input("A Moving AI map begins with the lines type, height, width and map.")
    check_shape(sides["HEIGHT"], sides["WIDTH"])
    titles = [
        at for at, text in lines[:header] if not (_SIDE.fullmatch(text) or MOVING_AI.match(text))
    ]
    draft.leave_out(titles, could_be_rows=False)
    yield None
    sheet = Symbols(lines[header + 1 :])
    if (len(sheet.rows), sheet.width) != (sides["HEIGHT"], sides["WIDTH"]):
        raise bad_input(
            "The header says {height} rows of {width} cells, but there are {rows} of {cells}.",
            height=sides["HEIGHT"],
            width=sides["WIDTH"],
            rows=len(sheet.rows),
            cells=sheet.width,
        )
    return replace(map_of(draft, sheet, Guess(_COSTS, _water(sheet))), moves=8)


def _water(sheet: Symbols) -> list[Doubt]:
    if _WATER not in sheet.counts:
        return []
    message = Message(
        "Water (W) cannot be entered from land, so it was taken as a wall. "
        "A query that lies on water finds no way."
    )
    afloat = {key: WALL for key in _LAND if key in sheet.counts} | {_WATER: OPEN}
    return [Doubt(message, Message("Go by water"), afloat)]
