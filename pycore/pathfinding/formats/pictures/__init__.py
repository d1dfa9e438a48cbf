"""Maps that are pictures. One is read as ROS does, or else as a drawn maze."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath

from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.pictures import bmp, drawing, occupancy, pgm, png
from pycore.pathfinding.formats.pictures.occupancy import Thresholds, setting
from pycore.pathfinding.formats.pictures.pixels import Decoding
from pycore.pathfinding.formats.source import Source
from pycore.pathfinding.formats.table import picture_in

MAX_DESCRIPTIONS = 100  # that are looked at

_DECODERS = {"png": png.decode_job, "pgm": pgm.decode_job, "bmp": bmp.decode_job}


def read_job(source: Source, choices: Choices, description: str = "") -> Job[MapFile]:
    """`description` is the text of ROS's YAML file. Without it, one is looked for."""
    kind, data = picture_in(source) or ("other", b"")
    if kind not in _DECODERS:
        raise bad_input("Of pictures, only PNG, PGM and BMP can be read; save this one as PNG.")
    description = description or _description(source)
    if description or kind == "pgm":
        settings = Thresholds.of(description)
        picture = yield from _DECODERS[kind](data, Decoding(settings.shade, occupancy.MAX_SIDE))
        return occupancy.map_of(picture, choices)
    return drawing.map_of((yield from _DECODERS[kind](data, Decoding(drawing.shade))), choices)


def _description(source: Source) -> str:
    """The one with the picture's own name, or else one that names it or was opened with it."""
    stem = source.name.rpartition(".")[0]
    names = source.names_beside(".yaml", ".yml")
    names.sort(key=lambda name: name.rpartition(".")[0] != stem)
    other = ""
    for name in names[:MAX_DESCRIPTIONS]:
        with suppress(InputError):
            text = Source(name, source.beside(name) or b"").head
            if setting(text, "free_thresh") is not None:
                image = PureWindowsPath(setting(text, "image") or "").name
                if name.rpartition(".")[0] == stem or image == source.name:
                    return text
                other = text
    return "" if isinstance(source.folder, Path) else other
