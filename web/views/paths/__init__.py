"""Paths: one map and one query, on four pages."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from pycore.language import marked
from web.views.host import Host
from web.views.paths.arrival import Arrival
from web.views.paths.files import Files
from web.views.paths.map_page import MapPage
from web.views.paths.origin import Origin
from web.views.paths.pilot import Pilot
from web.views.paths.scene import Scene, garden
from web.views.paths.shelf import Shelf
from web.views.paths.world import World
from web.views.tool import OldPage, OldTool, State

if TYPE_CHECKING:
    from web.views.paths.compare.page import ComparePage
    from web.views.paths.crowd_page import CrowdPage
    from web.views.paths.lesson.page import LessonPage


class Paths(OldTool):
    """The later pages are imported when they are first opened, which shortens the start."""

    DOCUMENTS = ("map",)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        arrival = Arrival(host)
        self.world, self.pilot = self.add("map", World(garden(), arrival.cancel)), Pilot(host)
        self._files = Files(host, self.world, arrival)
        self._shared = host, self.world, self.pilot, Shelf(self.world, arrival), self._files
        self.map = MapPage(*self._shared)
        self.pages = [
            self._page("map", marked("Map"), lambda: self.map),
            self._page("how", marked("How it works"), lambda: self.lesson),
            self._page("compare", marked("Compare"), lambda: self.compare),
            self._page("crowd", marked("Crowd"), lambda: self.crowd),
        ]

    @cached_property
    def lesson(self) -> "LessonPage":
        from web.views.paths.lesson.page import LessonPage

        return LessonPage(self.host, self.world, self._files)

    @cached_property
    def compare(self) -> "ComparePage":
        from web.views.paths.compare.page import ComparePage

        return ComparePage(*self._shared)

    @cached_property
    def crowd(self) -> "CrowdPage":
        from web.views.paths.crowd_page import CrowdPage

        return CrowdPage(*self._shared)

    def upgraded(self, state: State, version: int) -> Mapping[str, State]:
        is_garden = Scene.from_state(state).grid == garden().grid
        origin = Origin("garden" if is_garden else "map")
        return {"map": state | {"example": is_garden, "origin": origin.state(), "query": 0}}

    def shared(self) -> Mapping[str, State]:
        return {"map": self.world.shared()}

    def _page(
        self,
        slug: str,
        title: str,
        page: "Callable[[], MapPage | LessonPage | ComparePage | CrowdPage]",
    ) -> OldPage:
        def enter() -> None:
            self._files.enter()
            page().enter()

        def leave() -> None:
            self.world.unwatch()
            page().leave()

        return OldPage(slug, title, lambda: page().view(), enter, leave)


TOOL = Paths
