"""From the files that the user gave to a scene, as jobs for the worker."""

import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TypeAlias

from pycore.arguments import naming
from pycore.errors import InputError, bad_input
from pycore.files import check_size, decode, zip_member
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import (
    MAX_FILE_BYTES,
    MapFile,
    Source,
    format_of,
    maps_among,
    read_job,
    write_map,
)
from pycore.pathfinding.formats.scenarios import Scenario, read_scenarios
from pycore.reading import Note
from web.views.paths.state.ends import place_ends_job
from web.views.paths.state.origin import Origin, StoredFiles
from web.views.paths.state.scene import Scene

Folder: TypeAlias = Mapping[str, bytes]

_MAX_EDITED = 100_000  # characters


@dataclass(frozen=True)
class OpenedMap:
    """What came of some files. A scenario's lengths hold on a map with the costs `measured`."""

    files: StoredFiles
    map: MapFile
    scene: Scene
    notes: Sequence[Note] = ()
    queries: Sequence[Scenario] = ()
    measured: bytes = b""


@dataclass(frozen=True)
class OpenResult:
    """Either `opened` with its `archive`, or a `refusal` with any `text` that can be corrected.

    `waiting` are files that came without their map. If they belong to the map on the page,
    `before` is how that was read without them. `asks` says that a scenario has come.
    """

    waiting: Folder
    opened: OpenedMap | None = None
    archive: bytes = b""
    before: OpenedMap | None = None
    asks: bool = False
    refusal: str = ""
    text: tuple[str, str] | None = None


def warm_up_job() -> Job[None]:
    """Has the worker load all that reading a file needs."""
    decode(b"...")
    yield None


def open_job(
    files: Folder, waiting: Folder, scene: Scene, origin: Origin, archive: bytes | None
) -> Job[OpenResult]:
    """A map and the files that belong to it. Without a map, they belong to the one shown."""
    kinds = {name: format_of(Source(name, data, files)) for name, data in files.items()}
    scenarios = [name for name, kind in kinds.items() if kind.name == "scenario"]
    maps, others = maps_among(kinds), [name for name in files if name not in scenarios]
    if len(maps) > 1 or len(scenarios) > 1:
        raise bad_input("Open one map at a time, with at most one scenario file for it.")
    stored, folder, before = StoredFiles("", (maps or others or scenarios)[0]), dict(waiting), None
    if not maps:
        shown, beside = _shown(scene, origin, archive)
        kind = format_of(Source(shown.map, beside[shown.map], beside))
        if not others or kind.name in kinds[others[0]].belongs_to:
            stored, folder = shown, beside
            before = yield from _read_job(replace(shown, scenario=""), beside)
    folder |= files
    stored = replace(stored, scenario=scenarios[0] if scenarios else stored.scenario)
    try:
        opened = yield from _read_job(stored, folder)
    except InputError as error:
        text = _text(Source(maps[0], files[maps[0]])) if maps else None
        return OpenResult(waiting if maps else files, refusal=str(error), text=text)
    for name, data in waiting.items() if maps and not scenarios else ():
        with suppress(InputError):  # It may be no scenario, or one for another map.
            opened = _with_scenario(opened, name, data)
    asks = bool(scenarios if before else opened.queries)
    archive = _zipped(folder)
    stored = replace(opened.files, key=sha256(archive).hexdigest()[:24])
    left = {} if maps else {name: files[name] for name in others}
    return OpenResult(left, replace(opened, files=stored), archive, before, asks)


def reopen_job(stored: StoredFiles, archive: bytes) -> Job[OpenedMap]:
    return (yield from _read_job(stored, _unzipped(archive, stored)))


def _read_job(stored: StoredFiles, folder: Folder) -> Job[OpenedMap]:
    source = Source(stored.map, folder[stored.map], folder)
    with naming(source.name):
        file = yield from read_job(source, **stored.arguments)
        scene = yield from place_ends_job(file.grid, file.moves)
    for end, mark in enumerate((file.start, file.target)):
        scene = scene.with_end(end, mark) if mark and file.grid[mark] else scene
    opened = OpenedMap(stored, file, scene, file.notes)
    if stored.scenario:
        opened = _with_scenario(opened, stored.scenario, folder[stored.scenario])
        if stored.arguments:
            opened = replace(opened, measured=(yield from read_job(source)).grid.costs)
    return opened


def _with_scenario(opened: OpenedMap, name: str, data: bytes) -> OpenedMap:
    with naming(name):
        queries = read_scenarios(data, opened.map.grid)
    return replace(
        opened,
        files=replace(opened.files, scenario=name),
        notes=(*opened.map.notes, *queries.notes),
        queries=queries.value,
        measured=opened.map.grid.costs,
    )


def _shown(
    scene: Scene, origin: Origin, archive: bytes | None
) -> tuple[StoredFiles, dict[str, bytes]]:
    """The files of the map on the page. One that has none gets the file that Save would write."""
    if origin.files and archive:
        return origin.files, _unzipped(archive, origin.files)
    text = write_map(scene.grid, scene.moves, *scene.ends)
    return StoredFiles("", "map.txt"), {"map.txt": text.encode()}


def _text(source: Source) -> tuple[str, str] | None:
    is_text = format_of(source).name != "picture" and source.head
    return (source.name, source.text) if is_text and len(source.text) <= _MAX_EDITED else None


def _zipped(folder: Folder) -> bytes:
    """The same files always give the same bytes, and so are stored once."""
    check_size(tr("The selection"), sum(map(len, folder.values())), MAX_FILE_BYTES)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in sorted(folder):
            archive.writestr(zipfile.ZipInfo(name), folder[name], zipfile.ZIP_DEFLATED, 3)
    return file.getvalue()


def _unzipped(data: bytes, stored: StoredFiles) -> dict[str, bytes]:
    with (
        suppress(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
    ):
        names = archive.namelist()
        size = sum(member.file_size for member in archive.infolist())
        if size <= MAX_FILE_BYTES and {stored.map, stored.scenario} <= {*names, ""} and stored.map:
            return {name: zip_member(archive, name, MAX_FILE_BYTES) for name in names}
    raise missing(stored)


def missing(stored: StoredFiles) -> InputError:
    return bad_input(
        "{name} is not stored in this browser. To choose its walls, open it again.", name=stored.map
    )
