"""Finding the chosen level of an LDtk project, and its definitions."""

import json
from dataclasses import replace
from pathlib import Path

from pycore.errors import InputError
from pycore.files import decode, parse_json
from pycore.jobs import Job
from pycore.language import Message, tr
from pycore.pathfinding.formats.layers.level import Node, refusing, text_of
from pycore.pathfinding.formats.layers.reader import reading_level
from pycore.pathfinding.formats.ldtk.level import level_of
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Source
from pycore.reading import Note, Override, excerpt

MAX_VALUES = 6_000_000

_MAX_OVERRIDES = 100


def reading_ldtk(source: Source, choices: Choices) -> Job[MapFile]:
    with refusing(Message("This LDtk file is damaged.")):
        document = _parsed(source.text)
        if "defs" in document:
            worlds = [document, *(document.get("worlds") or ())]
            project, levels = document, [level for world in worlds for level in world["levels"]]
        else:
            project, levels = _project_of(source), [document]
        names = [text_of(level["identifier"]) for level in levels]
        if not names:
            raise InputError(tr("The map has no cells."))
        chosen = choices.level_among(names)
        level = level_of(_whole(levels[chosen - 1], source), project.get("defs", {}), choices.layer)
        file = yield from reading_level(level, choices)
    if len(levels) > 1:
        file = replace(file, levels=tuple(names), level=chosen)
    if len(levels) == 1 or choices.level is not None:
        return file
    message = Message(
        "The first of {count} levels was taken: “{name}”.", count=len(names), name=excerpt(names[0])
    )
    others = tuple(
        Override(Message("Level {name}", name=excerpt(name)), "level", number)
        for number, name in enumerate(names[1:_MAX_OVERRIDES], 2)
    )
    return replace(file, notes=(Note(message, others), *file.notes))


def _parsed(text: str) -> Node:
    try:
        return dict(parse_json(text, MAX_VALUES))
    except json.JSONDecodeError as error:
        raise InputError(tr("Line {line} is not valid JSON.", line=error.lineno)) from error


def _named(source: Source, path: str) -> Node | None:
    try:
        data = source.beside(path)
        return None if data is None else _parsed(decode(data))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _project_of(level: Source) -> Node:
    """It has the names of the values. The levels of `a.ldtk` are kept in the folder `a`."""
    if isinstance(level.folder, Path):
        return _named(level, f"../{level.folder.resolve().name}.ldtk") or {}
    return next(filter(None, (_named(level, name) for name in level.names_beside(".ldtk"))), {})


def _whole(level: Node, source: Source) -> Node:
    if level.get("layerInstances") is not None:
        return level
    path = text_of(level["externalRelPath"])
    if (found := _named(source, path)) is None:
        raise InputError(tr("This level is kept in {name}; open that file too.", name=path))
    return found
