"""Maps and scenarios from files, and the choices in reading them."""

from collections.abc import Callable, Sequence
from functools import partial

from pycore.errors import InputError
from pycore.files import check_size
from pycore.jobs import Job
from pycore.language import number, tr
from pycore.markup import Element, Node
from pycore.pathfinding.formats import MAX_FILE_BYTES, MapFile, Source
from pycore.pathfinding.formats.scenarios import Scenario
from web.views.host import Host
from web.views.inputs import Upload
from web.views.paths.opening import Opened, asking, opening, opening_map
from web.views.paths.scene import length_name
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import card, choice, hint, menu, slider

_MOST_FILES = 64


class Opener:
    def __init__(self, host: Host, world: World, task: Task) -> None:
        self._host, self._world, self._task = host, world, task
        self._latest: Opened | None = None
        self._query = 0
        self._has_colliders = False

    @property
    def _opened(self) -> Opened | None:
        """The last files, for as long as their map is unchanged."""
        latest = self._latest
        return latest if latest and latest.scene.grid == self._world.scene.grid else None

    async def take(self, uploads: Sequence[Upload]) -> None:
        if len(uploads) > _MOST_FILES:
            raise InputError(tr("Open at most {count} files at a time.", count=_MOST_FILES))
        files: dict[str, bytes] = {}
        for upload in uploads:
            files[upload.name] = await upload.read(MAX_FILE_BYTES)
            check_size(tr("The selection"), sum(map(len, files.values())), MAX_FILE_BYTES)
        shown = self._opened.source if self._opened else None
        self._start(partial(opening, files, self._world.scene, shown))

    def choices(self) -> Node:
        """What the last files leave open."""
        if not (opened := self._opened):
            return None
        source, file = opened.source, opened.file
        return (
            self._reading_choices(source, file) if source and file else None,
            bool(opened.queries) and self._queries(opened.queries),
        )

    def _reading_choices(self, source: Source, file: MapFile) -> Element | None:
        def take_layer(layer: str | None) -> None:
            self._start(partial(opening_map, source, {"layer": layer}))

        def take_wall(wall: str) -> None:
            self._start(partial(opening_map, source, {"wall": wall}))

        if file.layers:
            layers: dict[str | None, str] = {name: name for name in file.layers}
            if self._has_colliders:
                layers[None] = tr("Tiles marked “collides”")
            missing = tr(
                "If a tileset marks tiles as “collides”, open it too: {names}",
                names=", ".join(file.missing),
            )
            walls = menu(tr("The walls are"), layers, file.layer, take_layer)
            return card(source.name, walls, bool(file.missing) and hint(missing))
        if file.wall and not file.grid.has_terrain:
            digits = {digit: tr("{digit} is a wall", digit=digit) for digit in "01"}
            return card(source.name, choice(tr("Wall"), digits, file.wall, take_wall))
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
        self._world.show(asking(self._world.scene, queries[place]))

    def _start(self, job: Callable[[], Job[Opened]]) -> None:
        self._task.start(tr("Reading the file"), job, self._show)

    def _show(self, opened: Opened) -> None:
        self._latest, self._query = opened, len(opened.queries) - 1
        self._world.replace(opened.scene)
        self._host.dismiss()
        if opened.file and not (opened.choices or {}).get("layer"):
            self._has_colliders = opened.file.layer is None
