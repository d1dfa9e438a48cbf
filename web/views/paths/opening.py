"""From the files that the user gave to a scene, as a job."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import MapFile, Source, format_of, maps_among, reading
from pycore.pathfinding.formats.mapfile import Arguments
from pycore.pathfinding.formats.scenarios import Scenario, read_scenarios
from web.views.paths.places import furnishing
from web.views.paths.scene import Scene


@dataclass(frozen=True)
class Opened:
    """What came of some files. `queries` are those of a scenario file."""

    scene: Scene
    source: Source | None = None
    file: MapFile | None = None
    choices: Arguments | None = None
    queries: Sequence[Scenario] = ()


def opening(files: dict[str, bytes], scene: Scene, shown: Source | None) -> Job[Opened]:
    """A map and the files that belong to it. Without a map, they belong to the one `shown`."""
    sources = {name: Source(name, data, files) for name, data in files.items()}
    kinds = {name: format_of(source) for name, source in sources.items()}
    scenarios = [name for name, kind in kinds.items() if kind.name == "scenario"]
    maps, others = maps_among(kinds), [name for name in files if name not in scenarios]
    if len(maps) > 1 or len(scenarios) > 1:
        raise InputError(tr("Open one map at a time, with at most one scenario file for it."))
    opened = Opened(scene)
    if shown and others and not maps and format_of(shown).name in kinds[others[0]].belongs_to:
        earlier = shown.folder if isinstance(shown.folder, dict) else {}
        opened = yield from opening_map(replace(shown, folder={**earlier, **files}), {})
    elif others:
        opened = yield from opening_map(sources[(maps or others)[0]], {})
    for name in scenarios:
        with _naming(name):
            queries = read_scenarios(sources[name].text, opened.scene.grid).value
            opened = replace(opened, scene=asking(opened.scene, queries[-1]), queries=queries)
    return opened


def opening_map(source: Source, choices: Arguments) -> Job[Opened]:
    with _naming(source.name):
        file = yield from reading(source, **choices)
        scene = yield from furnishing(file.grid, file.moves)
        for end, mark in enumerate((file.start, file.target)):
            scene = scene.with_end(end, mark) if mark else scene
        return Opened(scene, source, file, choices)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def asking(scene: Scene, query: Scenario) -> Scene:
    """Scenarios are measured with eight moves."""
    return replace(scene, moves=8).with_end(0, query.start).with_end(1, query.target)
