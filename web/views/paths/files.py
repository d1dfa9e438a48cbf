"""Maps and scenarios from files, the choices in reading them, and saving."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pycore.errors import InputError
from pycore.language import number, tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.formats import MAX_FILE_BYTES, MapFile, write_map
from pycore.pathfinding.formats.scenarios import Scenario
from web.views.host import Host
from web.views.inputs import Upload
from web.views.paths.opening import Opened, Source, asking, opening
from web.views.paths.scene import length_name
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, card, choice, file_button, hint, menu, slider

_COMPANIONS = ".yaml", ".yml", ".tsx", ".tsj"
_MOST_FILES = 16
_SMALL_FILE_BYTES = 20_000


class Files:
    def __init__(self, host: Host, world: World, task: Task) -> None:
        self._host, self._world, self._task = host, world, task
        self._opened: Opened | None = None
        self._query = 0
        self._has_colliders = False

    async def take(self, uploads: Sequence[Upload]) -> None:
        """A map with the files that belong to it, a scenario file for the present map, or both."""
        if len(uploads) > _MOST_FILES:
            raise InputError(tr("Open at most {count} files at a time.", count=_MOST_FILES))
        files = {upload.name: await upload.read(MAX_FILE_BYTES) for upload in uploads}
        beside = {name: data for name, data in files.items() if name.lower().endswith(_COMPANIONS)}
        names = [name for name in files if name not in beside] or files
        self._open([Source(name, files[name], beside=beside) for name in names])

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
        def take_layer(layer: str | None) -> None:
            self._open([replace(source, layer=layer)])

        def take_wall(wall: str) -> None:
            self._open([replace(source, wall=wall)])

        if file.layers:
            layers: dict[str | None, str] = {name: name for name in file.layers}
            if self._has_colliders:
                layers[None] = tr("Tiles marked “collides”")
            return card(source.name, menu(tr("The walls are"), layers, file.layer, take_layer))
        if file.wall and not file.grid.has_terrain:
            walls = {digit: tr("{digit} is a wall", digit=digit) for digit in "01"}
            return card(source.name, choice(tr("Wall"), walls, file.wall, take_wall))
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

    def _open(self, sources: list[Source]) -> None:
        job = partial(opening, sources, self._world.scene)
        here = all(map(_is_quickly_read, sources))
        self._task.start(tr("Reading the file"), job, self._show, here=here)

    def _show(self, opened: Opened) -> None:
        self._opened, self._query = opened, len(opened.queries) - 1
        self._world.commit(opened.scene)
        self._host.dismiss()
        if opened.source and opened.file and opened.source.layer is None:
            self._has_colliders = opened.file.layer is None

    def _save(self) -> None:
        scene = self._world.scene
        self._host.download("map.txt", write_map(scene.grid, scene.moves).encode(), "text/plain")


def _is_quickly_read(source: Source) -> bool:
    """Sooner than the worker starts. A small Tiled map may unpack to a huge one."""
    return len(source.data) <= _SMALL_FILE_BYTES and b"compression" not in source.data
