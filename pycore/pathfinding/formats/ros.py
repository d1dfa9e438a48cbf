"""The YAML file that describes an occupancy map of ROS."""

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import pgm
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.pictures import reading_picture
from pycore.pathfinding.formats.source import Format, Source


def _matches(source: Source) -> bool:
    return "free_thresh" in source.head


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    picture = source.beside(pgm.yaml_setting(source.text, "image") or "")
    if picture is None:
        raise InputError(tr("This describes an occupancy map; open the picture that it names."))
    return MapFile((yield from reading_picture(picture, pgm.read_thresholds(source.text))))


FORMATS = (Format("ros", _matches, _reading, belongs_to=("picture",), is_map=False),)
