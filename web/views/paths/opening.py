"""From the files that the user gave to a scene, as a job."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import MapFile, reading
from pycore.pathfinding.formats.kinds import Kind, kind_of
from pycore.pathfinding.formats.scenarios import Scenario, read_scenarios
from web.views.paths.places import furnishing
from web.views.paths.scene import Scene

_BELONGING = {("tiled", "tileset"), ("picture", "thresholds")}


@dataclass(frozen=True)
class Source:
    """A file, the tilesets or thresholds that go with it, and the user's choices in reading it."""

    name: str
    data: bytes
    beside: Mapping[str, bytes]
    layer: str | None = None
    wall: str | None = None


@dataclass(frozen=True)
class Opened:
    """What came of some files. `queries` are those of a scenario file."""

    scene: Scene
    source: Source | None = None
    file: MapFile | None = None
    queries: Sequence[Scenario] = ()


def opening(files: dict[str, bytes], scene: Scene, shown: Source | None) -> Job[Opened]:
    """A map and the files that belong to it. Without a map, they belong to the one `shown`."""
    kinds = {name: kind_of(data) for name, data in files.items()}

    def those(*wanted: Kind) -> dict[str, bytes]:
        return {name: data for name, data in files.items() if kinds[name] in wanted}

    # Pictures beside a Tiled map are the images of its tiles.
    maps = those("text", "tiled" if those("tiled") else "picture")
    beside, scenarios = those("tileset", "thresholds"), those("scenario")
    if len(maps) > 1 or len(scenarios) > 1:
        raise InputError(tr("Open one map at a time, with at most one scenario file for it."))
    opened = Opened(scene)
    if shown and not maps and (kind_of(shown.data), *set(map(kinds.get, beside))) in _BELONGING:
        opened = yield from opening_map(Source(shown.name, shown.data, {**shown.beside, **beside}))
    elif maps or beside:
        name, data = next(iter((maps or beside).items()))
        opened = yield from opening_map(Source(name, data, beside))
    for name, data in scenarios.items():
        with _naming(name):
            queries = read_scenarios(data, opened.scene.grid)
            opened = replace(opened, scene=asking(opened.scene, queries[-1]), queries=queries)
    return opened


def opening_map(source: Source) -> Job[Opened]:
    with _naming(source.name):
        file = yield from reading(
            source.data, layer=source.layer, wall=source.wall, beside=source.beside
        )
        return Opened((yield from furnishing(file.grid, file.moves)), source, file)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def asking(scene: Scene, query: Scenario) -> Scene:
    """Scenarios are measured with eight moves."""
    return replace(scene, moves=8).with_end(0, query.start).with_end(1, query.target)
