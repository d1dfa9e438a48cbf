"""Reading maps, by their content and whatever their files are called."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath

from pycore.errors import InputError
from pycore.files import check_size, decode, read_file
from pycore.jobs import Job, finish
from pycore.language import tr
from pycore.pathfinding.formats import movingai, native, pgm, png
from pycore.pathfinding.formats.mapfile import MAX_FILE_BYTES, MapFile
from pycore.pathfinding.formats.native import write_map
from pycore.pathfinding.formats.scenarios import is_scenario
from pycore.pathfinding.formats.text import read_text
from pycore.pathfinding.grid import Grid

__all__ = ["MAX_FILE_BYTES", "MapFile", "load_map", "loading", "read_map", "reading", "write_map"]

_OTHER_PICTURES = b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*", b"P6\n"
_TILED = re.compile(r"\s*[<{]")
_DARK_IS_WALL = pgm.Thresholds(free=0.5)


def read_map(data: bytes | str, *, layer: str | None = None, wall: str | None = None) -> MapFile:
    """Read a map in any of the formats.

    `layer` names the layer of a Tiled map whose tiles are walls. `wall` is the character that
    means a wall in a text grid.
    """
    return finish(reading(data, layer=layer, wall=wall))


def load_map(
    path: str | os.PathLike[str], *, layer: str | None = None, wall: str | None = None
) -> MapFile:
    """`read_map` for a file, with the tilesets or the ROS thresholds that lie beside it."""
    return finish(loading(path, layer=layer, wall=wall))


def loading(
    path: str | os.PathLike[str], *, layer: str | None = None, wall: str | None = None
) -> Job[MapFile]:
    file, data = Path(path), read_file(path, MAX_FILE_BYTES)

    def beside(name: str) -> str | None:
        found = file.parent / name
        return decode(read_file(found, MAX_FILE_BYTES)) if os.path.isfile(found) else None  # noqa: PTH113

    try:
        thresholds = None
        if _is_picture(data):
            thresholds = pgm.read_thresholds(beside(f"{file.stem}.yaml") or "")
        elif b"free_thresh" in data and (image := pgm.yaml_setting(decode(data), "image")):
            thresholds = pgm.read_thresholds(decode(data))
            data = read_file(file.parent / image, MAX_FILE_BYTES)
        return (yield from _reading(data, layer, wall, thresholds, beside))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def reading(
    data: bytes | str,
    *,
    layer: str | None = None,
    wall: str | None = None,
    beside: Mapping[str, bytes] | None = None,
) -> Job[MapFile]:
    """`beside` has the files that came with the map by name: tilesets, or ROS thresholds."""
    texts = {name: decode(content) for name, content in (beside or {}).items()}
    thresholds = next(filter(None, map(pgm.read_thresholds, texts.values())), None)
    return (
        yield from _reading(
            data, layer, wall, thresholds, lambda name: texts.get(PureWindowsPath(name).name)
        )
    )


def _is_picture(data: bytes) -> bool:
    return data.startswith(png.SIGNATURE) or bool(pgm.SIGNATURE.match(data))


def _reading(
    data: bytes | str,
    layer: str | None,
    wall: str | None,
    thresholds: pgm.Thresholds | None,
    beside: Callable[[str], str | None],
) -> Job[MapFile]:
    check_size(tr("The map"), len(data), MAX_FILE_BYTES)
    if isinstance(data, bytes):
        if data.startswith(png.SIGNATURE):
            height, width, greys = yield from png.reading_png(data)
            return MapFile(
                Grid(height, width, greys.translate((thresholds or _DARK_IS_WALL).costs()))
            )
        if pgm.SIGNATURE.match(data):
            return MapFile(pgm.read_pgm(data, thresholds or pgm.Thresholds()))
        if data.startswith(_OTHER_PICTURES):
            raise InputError(tr("Of pictures, only PNG and PGM can be read; save this one as PNG."))
    text = decode(data)
    if pgm.SIGNATURE.match(text[:1000].encode("ascii", "replace")):
        return MapFile(
            pgm.read_pgm(text.encode("ascii", "replace"), thresholds or pgm.Thresholds())
        )
    if _TILED.match(text):
        # Imported here because the XML parser is slow to load in the browser.
        from pycore.pathfinding.formats.tiled import read_tiled

        return read_tiled(text, layer, beside)
    return _read_typed(text, wall)


def _read_typed(text: str, wall: str | None) -> MapFile:
    if wall is not None and (len(wall.upper()) != 1 or wall.isspace()):
        raise InputError(tr("The wall must be one visible character."))
    if is_scenario(text):
        raise InputError(tr("This is a scenario file; open the map that it belongs to."))
    if "free_thresh" in text:
        raise InputError(tr("This describes an occupancy map; open the picture that it names."))
    if native.SIGNATURE.match(text):
        return native.read_native(text)
    read = movingai.read_movingai if movingai.SIGNATURE.search(text, 0, 1000) else read_text
    return read(text, wall and wall.upper())
