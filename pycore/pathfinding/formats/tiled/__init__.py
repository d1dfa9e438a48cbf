"""Maps of the Tiled editor, and the files that belong to them."""

from pycore.jobs import Job
from pycore.language import marked
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source, companion


def _matches(source: Source) -> bool:
    return source.head.startswith(("<", "{"))


def _is_part(source: Source, *signs: str) -> bool:
    if not _matches(source) or "<map" in source.head or '"layers"' in source.text:
        return False
    return any(sign in source.text for sign in signs)


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    # Imported here because the XML parser is slow to load in the browser.
    from pycore.pathfinding.formats.tiled.reader import reading_tiled

    return reading_tiled(source, choices)


FORMATS = (
    companion(
        "tiled project",
        lambda source: _is_part(source, '"propertyTypes"', '"extensionsPath"'),
        marked("This is a Tiled project; open one of its maps."),
        ("tiled",),
    ),
    companion(
        "template",
        lambda source: _is_part(source, "<template", '"object":'),
        marked("This is a template; open the map that uses it."),
        ("tiled",),
    ),
    companion(
        "tileset",
        lambda source: _is_part(source, "<tileset", '"tile'),
        marked("This is a tileset; open the map that uses it."),
        ("tiled",),
    ),
    Format("tiled", _matches, _reading, takes=("layer", "legend")),
)
