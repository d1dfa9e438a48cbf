"""Maps of the Tiled editor, and their tilesets."""

from pycore.jobs import Job
from pycore.language import marked
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source, companion


def _matches(source: Source) -> bool:
    return source.head.startswith(("<", "{"))


def _is_tileset(source: Source) -> bool:
    if not _matches(source) or "<map" in source.head or '"layers"' in source.text:
        return False
    return "<tileset" in source.head or '"tile' in source.text


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    # Imported here because the XML parser is slow to load in the browser.
    from pycore.pathfinding.formats.tiled.reader import reading_tiled

    def beside(name: str) -> str | None:
        data = source.beside(name)
        return None if data is None else Source(name, data).text

    return reading_tiled(source.text, next(iter(choices.layer), None), beside)


FORMATS = (
    companion(
        "tileset", _is_tileset, marked("This is a tileset; open the map that uses it."), ("tiled",)
    ),
    Format("tiled", _matches, _reading, takes=("layer",)),
)
