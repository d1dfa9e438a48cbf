"""Reading maps, by their content and whatever their files are called."""

import os
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Unpack

from pycore import arguments
from pycore.errors import bad_input
from pycore.files import check_size, read_file
from pycore.jobs import Job, finish
from pycore.language import marked, tr
from pycore.pathfinding.formats.mapfile import Arguments, Choices, MapFile
from pycore.pathfinding.formats.native import write_map
from pycore.pathfinding.formats.source import MAX_FILE_BYTES, Source
from pycore.pathfinding.formats.table import FORMATS, Format

__all__ = [
    "MAX_FILE_BYTES",
    "MapFile",
    "Source",
    "format_of",
    "load_job",
    "load_map",
    "maps_among",
    "read_job",
    "read_map",
    "write_map",
]

_NOT_TAKEN = {
    "layer": marked("This is not a Tiled map, so it has no layer to choose."),
    "level": marked("This kind of map has no levels to choose from."),
    "wall": marked("This is not a text grid, so it has no character to choose."),
    "legend": marked("This kind of map has no characters, layers or tiles to choose."),
    "keep": marked("This kind of map has no lines that may or may not be rows."),
    "skip": marked("This is not a text grid, so it has no lines to choose."),
}


def read_map(data: bytes | str, **choices: Unpack[Arguments]) -> MapFile:
    """Read a map in any of the formats.

    `legend` gives costs to characters, numbers, layers or tiles: "wall", "open", or 0 to 255.
    `wall` is the character that means a wall. `layer` names the layers whose tiles are walls,
    and `level` one of several maps. `keep` and `skip` list the lines that are rows and are not.
    """
    arguments.require("data", data, bytes | bytearray | str)
    return finish(read_job(Source("", data if isinstance(data, str) else bytes(data)), **choices))


def load_map(path: str | os.PathLike[str], **choices: Unpack[Arguments]) -> MapFile:
    """`read_map` for a file, with the files beside it that belong to it."""
    return finish(load_job(path, **choices))


def load_job(path: str | os.PathLike[str], **choices: Unpack[Arguments]) -> Job[MapFile]:
    arguments.require("path", path, str | os.PathLike)
    source = Source(Path(path).name, read_file(path, MAX_FILE_BYTES), Path(path).parent)
    with arguments.naming(str(path)):
        return (yield from read_job(source, **choices))


def read_job(source: Source, **choices: Unpack[Arguments]) -> Job[MapFile]:
    check_size(tr("The map"), len(source.content), MAX_FILE_BYTES)
    kind, chosen = format_of(source), Choices.of(choices)
    if kind.refusal:
        raise bad_input(kind.refusal)
    for name in chosen.made():
        if name not in kind.takes:
            raise bad_input(_NOT_TAKEN[name])
    job: Job[MapFile] = import_module(f"{__name__}.{kind.reader}").read_job(source, chosen)
    return (yield from job)


def format_of(source: Source) -> Format:
    return next(kind for kind in FORMATS if kind.matches(source))


def maps_among(kinds: Mapping[str, Format]) -> list[str]:
    """Of files that were opened together, those that are maps and no part of another."""
    present = {kind.name for kind in kinds.values() if kind.is_map}
    return [
        name for name, kind in kinds.items() if kind.is_map and present.isdisjoint(kind.belongs_to)
    ]
