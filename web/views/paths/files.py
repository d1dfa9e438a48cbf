"""Open and Save. The file formats are imported when first needed, which shortens the start."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.host import Host
from web.views.inputs import Upload
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, file_button

if TYPE_CHECKING:
    from web.views.paths.opener import Opener


class Files:
    def __init__(self, host: Host, world: World, task: Task) -> None:
        self._host, self._world, self._task = host, world, task
        self._opener: Opener | None = None

    async def take(self, uploads: Sequence[Upload]) -> None:
        from web.views.paths.opener import Opener

        self._opener = self._opener or Opener(self._host, self._world, self._task)
        await self._opener.take(uploads)

    def buttons(self) -> Element:
        save = button(tr("Save"), self._save, icon="download")
        return h("div.row.paths-fill", file_button(tr("Open"), self.take, multiple=True), save)

    def choices(self) -> Node:
        return self._opener.choices() if self._opener else None

    def _save(self) -> None:
        from pycore.pathfinding.formats import write_map

        scene = self._world.scene
        self._host.download("map.txt", write_map(scene.grid, scene.moves).encode(), "text/plain")
