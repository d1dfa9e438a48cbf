"""The YAML file that describes an occupancy map of ROS."""

from pathlib import PureWindowsPath

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.pathfinding.formats import pictures
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.pictures.occupancy import setting
from pycore.pathfinding.formats.source import Source


def read_job(source: Source, choices: Choices) -> Job[MapFile]:
    """A robot saves its own path to the picture, which then lies beside the description."""
    path = setting(source.text, "image") or ""
    name = PureWindowsPath(path).name
    data = source.beside(path) or source.beside(name)
    if data is None:
        raise bad_input(
            "This describes an occupancy map; open the picture that it names: {name}.", name=name
        )
    return pictures.read_job(Source(name, data), choices, source.text)
