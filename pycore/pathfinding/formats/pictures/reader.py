"""Which way a picture is read: as ROS does, or as a drawing."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.pictures import drawing, occupancy
from pycore.pathfinding.formats.pictures.bmp import reading_bmp
from pycore.pathfinding.formats.pictures.kinds import picture_in
from pycore.pathfinding.formats.pictures.occupancy import Settings, setting
from pycore.pathfinding.formats.pictures.pgm import reading_pgm
from pycore.pathfinding.formats.pictures.picture import Decoding
from pycore.pathfinding.formats.pictures.png import reading_png
from pycore.pathfinding.formats.source import Source

MAX_DESCRIPTIONS = 100  # that are looked at

_DECODERS = {"png": reading_png, "pgm": reading_pgm, "bmp": reading_bmp}


def reading_picture(source: Source, choices: Choices, description: str = "") -> Job[MapFile]:
    """`description` is the text of ROS's YAML file. Without it, one is looked for."""
    kind, data = picture_in(source) or ("other", b"")
    if kind not in _DECODERS:
        raise InputError(
            tr("Of pictures, only PNG, PGM and BMP can be read; save this one as PNG.")
        )
    description = description or _description(source)
    if description or kind == "pgm":
        settings = Settings.of(description)
        picture = yield from _DECODERS[kind](data, Decoding(settings.shade, occupancy.MAX_SIDE))
        return occupancy.map_of(picture, choices)
    return drawing.map_of((yield from _DECODERS[kind](data, Decoding(drawing.shade))), choices)


def reading_described(source: Source, choices: Choices) -> Job[MapFile]:
    """A robot saves its own path to the picture, which then lies beside the description."""
    path = setting(source.text, "image") or ""
    name = PureWindowsPath(path).name
    data = source.beside(path) or source.beside(name)
    if data is None:
        raise InputError(
            tr(
                "This describes an occupancy map; open the picture that it names: {name}.",
                name=name,
            )
        )
    return reading_picture(Source(name, data), choices, source.text)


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
