"""Projects of the LDtk editor, and levels that it saved in files of their own."""

from pycore.jobs import Job
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source

_TAKES = ("level", "layer", "legend")


def _is_level(source: Source) -> bool:
    return source.head.startswith("{") and '"layerInstances"' in source.text


def _is_project(source: Source) -> bool:
    return source.head.startswith("{") and '"defs"' in source.text and '"levels"' in source.text


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    # Imported here to keep the first view quick.
    from pycore.pathfinding.formats.ldtk.reader import reading_ldtk

    return reading_ldtk(source, choices)


FORMATS = (
    Format("ldtk", _is_project, _reading, _TAKES),
    Format("ldtk level", _is_level, _reading, _TAKES, belongs_to=("ldtk",)),
)
