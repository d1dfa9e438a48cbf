"""Open and Save. The file formats are imported when first needed, which shortens the start."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.inputs import Upload
from web.views.paths.state.world import World
from web.views.task import Task
from web.views.tool import Part, Tool
from web.views.widgets import button, file_button

if TYPE_CHECKING:
    from web.views.paths.sources.open_panel import OpenPanel


class Files(Part):
    """`remarks` go beside a page's result, and `controls` below it."""

    _panel: "OpenPanel | None" = None

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._world = tool.get(World)

    def enter(self) -> None:
        if self._world.origin.files:
            self._loaded().opener.follow()

    async def take(self, uploads: Sequence[Upload]) -> None:
        await self._loaded().opener.take(uploads)

    def offer(self) -> Node:
        return self._panel.opener.offer.view() if self._panel else None

    def remarks(self) -> Node:
        return self._panel.remarks() if self._panel else None

    def controls(self) -> Node:
        return self._panel.controls() if self._panel else None

    def chooser(self, label: str) -> Element:
        chooser = file_button(label, self.take, multiple=True)
        chooser.attributes["on_click"] = self._start_worker
        return chooser

    def buttons(self) -> Element:
        save = button(tr("Save"), partial(self._save, tiles_only=False), icon="download")
        return h("div.row.paths-fill", self.chooser(tr("Open")), save)

    def exercise_button(self) -> Node:
        """The exercise's format has no room for ends, terrain, diagonals or other tiles."""
        label, save = tr("Save in the exercise’s format"), partial(self._save, tiles_only=True)
        return self._world.scene.fits_exercise and button(label, save, icon="download")

    def _loaded(self) -> "OpenPanel":
        from web.views.paths.sources.open_panel import OpenPanel

        self._panel = self.tool.get(OpenPanel)
        return self._panel

    def _start_worker(self) -> bool:
        """It starts while the user looks for the file. The click is still the chooser's."""

        def start() -> None:
            from web.views.paths.sources.open_job import warm_up_job

            Task(self.host).start("", warm_up_job, lambda _: None, refused=lambda _: None)

        self.host.later(0, start)
        return False

    def _save(self, *, tiles_only: bool) -> None:
        from pycore.pathfinding.formats import write_map

        scene = self._world.scene
        text = (
            write_map(scene.grid) if tiles_only else write_map(scene.grid, scene.moves, *scene.ends)
        )
        self.host.download("tiles.txt" if tiles_only else "map.txt", text.encode(), "text/plain")
