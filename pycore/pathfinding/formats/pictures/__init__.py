"""Maps that are pictures: mazes, and the occupancy maps of ROS."""

from pycore.jobs import Job
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.pictures.kinds import picture_in
from pycore.pathfinding.formats.source import Format, Source


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    # Imported here to keep the first view quick.
    from pycore.pathfinding.formats.pictures.reader import reading_picture

    return reading_picture(source, choices)


FORMATS = (Format("picture", picture_in, _reading, ("legend",), ("tiled", "ldtk", "ldtk level")),)
