"""Paths: one map and one query, on four pages."""

from functools import partial

from pycore.language import marked
from web.views.host import Host
from web.views.paths.map_page import MapPage
from web.views.paths.pilot import Pilot
from web.views.paths.scene import Scene, garden
from web.views.paths.world import World
from web.views.tool import Page, State, Tool


class Paths(Tool):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.world = world = World(garden())
        self.map = page = MapPage(host, world, Pilot(host))
        self.pages = [
            Page("map", marked("Map"), page.view, partial(world.watch, page.refresh), page.leave)
        ]

    def snapshot(self) -> State:
        return self.world.scene.state()

    def restore(self, state: State, version: int) -> None:
        self.world.show(Scene.from_state(state))


open_tool = Paths
