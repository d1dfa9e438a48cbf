"""The one task for all that brings a map, so that the latest wish wins."""

from pycore.markup import Element, h
from web.views.task import Task

MAP_ID = "map"


class Arrival(Task):
    def show_map(self) -> None:
        """On a phone, the controls lie far below it."""
        self._host.bring_into_view(MAP_ID)

    def view(self) -> Element | None:
        """It lies on the map, which is where the user looks."""
        progress = super().view()
        return progress and h("div.paths-arrival", progress)
