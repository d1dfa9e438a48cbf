"""Reading maps, by their content and whatever their files are called."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath

from pycore.errors import InputError
from pycore.files import check_size, decode, read_file
from pycore.jobs import Job, finish
from pycore.language import tr
from pycore.pathfinding.formats import movingai, native, pgm, png
from pycore.pathfinding.formats.kinds import is_picture, kind_of, kind_of_text
from pycore.pathfinding.formats.mapfile import MAX_FILE_BYTES, MapFile
from pycore.pathfinding.formats.native import write_map
from pycore.pathfinding.formats.text import read_text
from pycore.pathfinding.grid import Grid

__all__ = ["MAX_FILE_BYTES", "MapFile", "load_map", "loading", "read_map", "reading", "write_map"]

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
        # Unlike `Path.is_file`, this does not mind a name that is too long.
        return decode(read_file(found, MAX_FILE_BYTES)) if os.path.isfile(found) else None  # noqa: PTH113

    try:
        description = ""
        if is_picture(data):
            description = beside(f"{file.stem}.yaml") or beside(f"{file.stem}.yml") or ""
        elif b"free_thresh" in data and kind_of(data) == "thresholds":
            description = decode(data)
            if image := pgm.yaml_setting(description, "image"):
                data = read_file(file.parent / image, MAX_FILE_BYTES)
        return (yield from _reading(data, layer, wall, pgm.read_thresholds(description), beside))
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


def _reading(
    data: bytes | str,
    layer: str | None,
    wall: str | None,
    thresholds: pgm.Thresholds | None,
    beside: Callable[[str], str | None],
) -> Job[MapFile]:
    check_size(tr("The map"), len(data), MAX_FILE_BYTES)
    if not (isinstance(data, bytes) and is_picture(data)):
        data = decode(data)
    kind = "picture" if isinstance(data, bytes) else kind_of_text(data)
    if no_map := {
        "scenario": tr("This is a scenario file; open the map that it belongs to."),
        "thresholds": tr("This describes an occupancy map; open the picture that it names."),
        "tileset": tr("This is a tileset; open the map that uses it."),
    }.get(kind):
        raise InputError(no_map)
    if layer is not None and kind != "tiled":
        raise InputError(tr("This is not a Tiled map, so it has no layer to choose."))
    if wall is not None and kind != "text":
        raise InputError(tr("This is not a text grid, so it has no character to choose."))
    if isinstance(data, bytes) or kind == "picture":
        picture = data if isinstance(data, bytes) else data.lstrip().encode("ascii", "replace")
        return MapFile((yield from _reading_picture(picture, thresholds)))
    if kind == "tiled":
        # Imported here because the XML parser is slow to load in the browser.
        from pycore.pathfinding.formats.tiled import reading_tiled

        return (yield from reading_tiled(data, layer, beside))
    return _read_typed(data, wall)


def _reading_picture(data: bytes, thresholds: pgm.Thresholds | None) -> Job[Grid]:
    if pgm.SIGNATURE.match(data):
        return pgm.read_pgm(data, thresholds or pgm.Thresholds())
    if not data.startswith(png.SIGNATURE):
        raise InputError(tr("Of pictures, only PNG and PGM can be read; save this one as PNG."))
    height, width, greys = yield from png.reading_png(data)
    return Grid(height, width, greys.translate((thresholds or _DARK_IS_WALL).costs()))


def _read_typed(text: str, wall: str | None) -> MapFile:
    if wall is not None and (len(wall.upper()) != 1 or wall.isspace()):
        raise InputError(tr("The wall must be one visible character."))
    if native.SIGNATURE.match(text):
        read = native.read_native
    else:
        read = movingai.read_movingai if movingai.SIGNATURE.search(text, 0, 1000) else read_text
    return read(text, wall and wall.upper())
