"""Reading maps, by their content and whatever their files are called."""

import os

from pycore.errors import InputError
from pycore.files import check_size, decode, read_file
from pycore.language import tr
from pycore.pathfinding.formats import native
from pycore.pathfinding.formats.mapfile import MAX_FILE_BYTES, MapFile
from pycore.pathfinding.formats.native import write_map
from pycore.pathfinding.formats.text import read_text

__all__ = ["MAX_FILE_BYTES", "MapFile", "load_map", "read_map", "write_map"]


def read_map(data: bytes | str, *, layer: str | None = None, wall: str | None = None) -> MapFile:
    """Read a map in any of the formats."""
    check_size(tr("The map"), len(data), MAX_FILE_BYTES)
    text = decode(data)
    if native.SIGNATURE.match(text):
        return native.read_native(text)
    return read_text(text, wall)


def load_map(
    path: str | os.PathLike[str], *, layer: str | None = None, wall: str | None = None
) -> MapFile:
    data = read_file(path, MAX_FILE_BYTES)
    try:
        return read_map(data, layer=layer, wall=wall)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
