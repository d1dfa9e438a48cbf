"""Open and Save. The file formats are imported when first needed, which shortens the start."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.host import Host
from web.views.inputs import Upload
from web.views.paths.arrival import Arrival
from web.views.paths.scene import garden
from web.views.paths.world import World
from web.views.task import Task
from web.views.widgets import button, file_button

if TYPE_CHECKING:
    from web.views.paths.file_panel import FilePanel
    from web.views.paths.opener import Opener


class Files:
    """`remarks` go beside a page's result, `controls` below it, and `progress` into its stage."""

    def __init__(self, host: Host, world: World, arrival: Arrival) -> None:
        self._host, self._world, self._arrival = host, world, arrival
        self._opener: Opener | None = None
        self._panel: FilePanel | None = None
        self._exercise = garden().grid

    def enter(self) -> None:
        if self._world.origin.files:
            self._loaded().follow()

    async def take(self, uploads: Sequence[Upload]) -> None:
        await self._loaded().take(uploads)

    def progress(self) -> Node:
        return self._arrival.view()

    def offer(self) -> Node:
        return self._opener.offer.view() if self._opener else None

    def remarks(self) -> Node:
        return self._panel.remarks() if self._panel else None

    def controls(self) -> Node:
        return self._panel.controls() if self._panel else None

    def buttons(self) -> Element:
        chooser = file_button(tr("Open"), self.take, multiple=True)
        chooser.attributes["on_click"] = self._start_worker
        save = button(tr("Save"), self._save, icon="download")
        return h("div.row.paths-fill", chooser, save)

    def exercise_button(self) -> Node:
        """The exercise's format has no room for ends, terrain, diagonals or other tiles."""
        scene = self._world.scene
        fits = scene.grid.lines() == self._exercise.lines() and not scene.grid.has_terrain
        label = tr("Save in the exercise’s format")
        return fits and scene.moves == 4 and button(label, self._save_tiles, icon="download")

    def _loaded(self) -> "Opener":
        from web.views.paths.file_panel import FilePanel
        from web.views.paths.opener import Opener

        if not self._opener:
            self._opener = Opener(self._host, self._world, self._arrival)
            self._panel = FilePanel(self._world, self._opener)
        return self._opener

    def _start_worker(self) -> bool:
        """It starts while the user looks for the file. The click is still the chooser's."""

        def start() -> None:
            from web.views.paths.opening import warming

            Task(self._host).start("", warming, lambda _: None, refused=lambda _: None)

        self._host.later(0, start)
        return False

    def _save(self) -> None:
        from pycore.pathfinding.formats import write_map

        scene = self._world.scene
        text = write_map(scene.grid, scene.moves, *scene.ends)
        self._host.download("map.txt", text.encode(), "text/plain")

    def _save_tiles(self) -> None:
        from pycore.pathfinding.formats import write_map

        self._host.download("tiles.txt", write_map(self._world.scene.grid).encode(), "text/plain")
