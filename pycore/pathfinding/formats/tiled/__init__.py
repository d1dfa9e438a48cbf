"""Maps of the Tiled editor, with the files that belong to them."""

from dataclasses import replace

from pycore.jobs import Job
from pycore.language import Message, plural
from pycore.pathfinding.formats.layers import level_job
from pycore.pathfinding.formats.layers.level import refusing
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.formats.tiled.document import parsed
from pycore.pathfinding.formats.tiled.level import level_of
from pycore.pathfinding.formats.tiled.tilesets import Assets
from pycore.pathfinding.grid import WALL
from pycore.reading import Note, listed


def read_job(source: Source, choices: Choices) -> Job[MapFile]:
    with refusing(Message("This is not a Tiled map, or it is damaged.")):
        document = parsed(source.text)
        assets = Assets(document, source)
        file = yield from level_job(level_of(document, assets), choices)
    if assets.missing and not choices.layer:
        message = plural(
            "A file that may mark walls was not found: {names}.",
            "Files that may mark walls were not found: {names}.",
            len(assets.missing),
            names=listed(assets.missing),
        )
        file = replace(file, notes=(Note(message), *file.notes))
    unsettled = assets.one_sided - choices.legend.keys()
    if keys := [entry.key for entry in file.legend if entry.cost and entry.key in unsettled]:
        message = Message(
            "Tiles that block only from some sides were taken as open: {tiles}.", tiles=listed(keys)
        )
        label = plural("It is a wall", "They are walls", len(keys))
        note = Note(message, (choices.recosted(label, dict.fromkeys(keys, WALL)),))
        file = replace(file, notes=(*file.notes, note))
    return replace(file, missing=tuple(assets.missing))
