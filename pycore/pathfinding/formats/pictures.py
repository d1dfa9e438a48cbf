"""Pictures as maps."""

import re

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import pgm, png
from pycore.pathfinding.formats.mapfile import Choices, MapFile
from pycore.pathfinding.formats.source import Format, Source
from pycore.pathfinding.grid import Grid

_OTHER_PICTURES = b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*"
_OTHER_NETPBM = re.compile(rb"P[1346]\s+(#|[0-9]+ +[0-9])")
_DARK_IS_WALL = pgm.Thresholds(free=0.5)


def _is_picture(data: bytes) -> bool:
    netpbm = pgm.SIGNATURE.match(data) or _OTHER_NETPBM.match(data)
    return bool(netpbm) or data.startswith((png.SIGNATURE, *_OTHER_PICTURES))


def _matches(source: Source) -> object:
    return _is_picture(source.data) or pgm.SIGNATURE.match(source.head.encode("ascii", "replace"))


def _reading(source: Source, choices: Choices) -> Job[MapFile]:
    data = source.data
    if not _is_picture(data):
        data = source.text.lstrip().encode("ascii", "replace")
    return MapFile((yield from reading_picture(data, _thresholds(source))))


def _thresholds(source: Source) -> pgm.Thresholds | None:
    names = source.names_beside(".yaml", ".yml")
    if not isinstance(source.folder, dict):
        names = [
            name for name in names if name.rpartition(".")[0] == source.name.rpartition(".")[0]
        ]
    texts = (Source(name, source.beside(name) or b"").text for name in names)
    return next(filter(None, map(pgm.read_thresholds, texts)), None)


def reading_picture(data: bytes, thresholds: pgm.Thresholds | None) -> Job[Grid]:
    if pgm.SIGNATURE.match(data):
        return pgm.read_pgm(data, thresholds or pgm.Thresholds())
    if not data.startswith(png.SIGNATURE):
        raise InputError(tr("Of pictures, only PNG and PGM can be read; save this one as PNG."))
    height, width, greys = yield from png.reading_png(data)
    return Grid(height, width, greys.translate((thresholds or _DARK_IS_WALL).costs()))


FORMATS = (Format("picture", _matches, _reading, belongs_to=("tiled", "ldtk")),)
