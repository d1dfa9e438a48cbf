"""From the files that the user gave to a scene, as a job."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import MapFile, reading
from pycore.pathfinding.formats.scenarios import Scenario, is_scenario, read_scenarios
from web.views.paths.places import furnishing
from web.views.paths.scene import Scene


@dataclass(frozen=True)
class Source:
    """A file, the user's choices in reading it, and the tilesets or thresholds that go with it."""

    name: str
    data: bytes
    layer: str | None = None
    wall: str | None = None
    beside: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Opened:
    """What came of some files. `queries` are those of a scenario file."""

    scene: Scene
    source: Source | None
    file: MapFile | None
    queries: Sequence[Scenario]


def opening(sources: list[Source], scene: Scene) -> Job[Opened]:
    scenarios = [source for source in sources if is_scenario(source.data)]
    maps = [source for source in sources if source not in scenarios]
    if len(maps) > 1 or len(scenarios) > 1:
        raise InputError(tr("Open one map at a time, with at most one scenario file for it."))
    file, queries = None, []
    for source in maps:
        with _naming(source):
            file = yield from reading(
                source.data, layer=source.layer, wall=source.wall, beside=source.beside
            )
            scene = yield from furnishing(file.grid, file.moves)
    for source in scenarios:
        with _naming(source):
            queries = read_scenarios(source.data, scene.grid)
            scene = asking(scene, queries[-1])
    return Opened(scene, next(iter(maps), None), file, queries)


@contextmanager
def _naming(source: Source) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error


def asking(scene: Scene, query: Scenario) -> Scene:
    """Scenarios are measured with eight moves."""
    return replace(scene, moves=8).with_end(0, query.start).with_end(1, query.target)
