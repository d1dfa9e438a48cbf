"""Maps and scenarios from files, the choices in reading them, and saving."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import number, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.formats import MAX_FILE_BYTES, MapFile, reading, write_map
from pycore.pathfinding.formats.scenarios import Scenario, is_scenario, read_scenarios
from web.views.host import Host
from web.views.inputs import Upload
from web.views.paths.places import furnishing
from web.views.paths.scene import Scene, length_name
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, card, choice, file_button, hint, menu, slider

# Up to this many bytes, a file is read sooner than the worker starts.
_READ_HERE = 20_000


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    layer: str | None = None
    wall: str | None = None


@dataclass(frozen=True)
class Opened:
    """What came of some files. `queries` are those of a scenario file."""

    scene: Scene
    source: Source | None
    file: MapFile | None
    queries: Sequence[Scenario]


class Files:
    def __init__(self, host: Host, world: World, task: Task) -> None:
        self._host, self._world, self._task = host, world, task
        self._opened: Opened | None = None
        self._query = 0
        self._has_colliders = False

    async def take(self, uploads: Sequence[Upload]) -> None:
        """A map, a scenario file for the present map, or one of each."""
        if len(uploads) > 2:
            raise _too_many()
        sources = [Source(upload.name, await upload.read(MAX_FILE_BYTES)) for upload in uploads]
        self._open(sources)

    def buttons(self) -> Element:
        save = button(tr("Save"), self._save, icon="download")
        return h("div.row.paths-fill", file_button(tr("Open"), self.take, multiple=True), save)

    def choices(self) -> Node:
        """What the last file leaves open, for as long as its map is unchanged."""
        opened = self._opened
        if not opened or opened.scene.grid != self._world.scene.grid:
            return None
        source, file = opened.source, opened.file
        return (
            self._reading_choices(source, file) if source and file else None,
            bool(opened.queries) and self._queries(opened.queries),
        )

    def _reading_choices(self, source: Source, file: MapFile) -> Element | None:
        if file.layers:
            layers: dict[str | None, str] = {name: name for name in file.layers}
            if self._has_colliders:
                layers[None] = tr("Tiles marked “collides”")
            choose = lambda layer: self._open([replace(source, layer=layer)])  # noqa: E731
            return card(source.name, menu(tr("The walls are"), layers, file.layer, choose))
        if file.wall and not file.grid.has_terrain:
            walls = {digit: tr("{digit} is a wall", digit=digit) for digit in "01"}
            choose = lambda wall: self._open([replace(source, wall=wall)])  # noqa: E731
            return card(source.name, choice(tr("Wall"), walls, file.wall, choose))
        return None

    def _queries(self, queries: Sequence[Scenario]) -> Element:
        query = queries[self._query]
        label = tr(
            "Query {place} of {count}", place=number(self._query + 1), count=number(len(queries))
        )
        stated = tr("The file gives the length {length}.", length=length_name(query.length))
        return card(
            tr("Scenario"),
            slider(label, self._query, range(len(queries)), partial(self._ask, queries)),
            self._world.scene.ends == (query.start, query.target) and hint(stated),
        )

    def _ask(self, queries: Sequence[Scenario], place: int) -> None:
        self._query = place
        self._world.show(_asking(self._world.scene, queries[place]))

    def _open(self, sources: list[Source]) -> None:
        job = partial(opening, sources, self._world.scene)
        here = sum(len(source.data) for source in sources) <= _READ_HERE
        self._task.start(tr("Reading the file"), job, self._show, here=here)

    def _show(self, opened: Opened) -> None:
        self._opened, self._query = opened, len(opened.queries) - 1
        self._world.commit(opened.scene)
        if opened.source and opened.file:
            if opened.source.layer is None:
                self._has_colliders = opened.file.layer is None
            self._host.notify(
                tr("Opened {name}. Undo brings back the map before it.", name=opened.source.name)
            )

    def _save(self) -> None:
        scene = self._world.scene
        self._host.download("map.txt", write_map(scene.grid, scene.moves).encode(), "text/plain")


def opening(sources: list[Source], scene: Scene) -> Job[Opened]:
    scenarios = [source for source in sources if is_scenario(source.data)]
    maps = [source for source in sources if source not in scenarios]
    if len(maps) > 1 or len(scenarios) > 1:
        raise _too_many()
    file, queries = None, []
    for source in maps:
        with _naming(source):
            file = yield from reading(source.data, layer=source.layer, wall=source.wall)
            scene = yield from furnishing(file.grid, file.moves)
    for source in scenarios:
        with _naming(source):
            queries = read_scenarios(source.data, scene.grid)
            scene = _asking(scene, queries[-1])
    return Opened(scene, next(iter(maps), None), file, queries)


@contextmanager
def _naming(source: Source) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error


def _asking(scene: Scene, query: Scenario) -> Scene:
    """Scenarios are measured with eight moves."""
    return replace(scene, moves=8).with_end(0, query.start).with_end(1, query.target)


def _too_many() -> InputError:
    return InputError(tr("Open one map at a time, with at most one scenario file for it."))
