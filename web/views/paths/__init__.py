"""Paths: one map and one query, on four pages."""

from pycore.language import marked
from web.views.host import Host
from web.views.paths.compare_page import ComparePage
from web.views.paths.crowd_page import CrowdPage
from web.views.paths.files import Files
from web.views.paths.lesson.page import LessonPage
from web.views.paths.map_page import MapPage
from web.views.paths.pilot import Pilot
from web.views.paths.scene import Scene, garden
from web.views.paths.shelf import Shelf
from web.views.paths.world import World
from web.views.task import Task
from web.views.tool import Page, State, Tool


class Paths(Tool):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.world = world = World(garden())
        self.pilot, arrival = Pilot(host), Task(host)
        files = Files(host, world, arrival)
        shared = host, world, self.pilot, Shelf(world, arrival), files
        self.map, self.compare, self.crowd = (
            MapPage(*shared),
            ComparePage(*shared),
            CrowdPage(*shared),
        )
        self.lesson = LessonPage(host, world, files)
        self.pages = [
            _page("map", marked("Map"), self.map),
            _page("how", marked("How it works"), self.lesson),
            _page("compare", marked("Compare"), self.compare),
            _page("crowd", marked("Crowd"), self.crowd),
        ]

    def snapshot(self) -> State:
        return self.world.scene.state()

    def restore(self, state: State, version: int) -> None:
        self.world.show(Scene.from_state(state))


def _page(slug: str, title: str, page: MapPage | LessonPage | ComparePage | CrowdPage) -> Page:
    return Page(slug, title, page.view, page.enter, page.leave)


open_tool = Paths
