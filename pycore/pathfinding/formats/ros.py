"""The YAML file that describes an occupancy map of ROS."""

from pycore.jobs import Job
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source


def _matches(source: Source) -> bool:
    return "free_thresh" in source.head or "occupied_thresh" in source.head


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    # Imported here to keep the first view quick.
    from pycore.pathfinding.formats.pictures.reader import reading_described

    return reading_described(source, choices)


FORMATS = (Format("ros", _matches, _reading, ("legend",), ("picture",), is_map=False),)
