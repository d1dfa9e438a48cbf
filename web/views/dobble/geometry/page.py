"""Geometry: a short tour of pictures to touch, from four dots to the open problem."""

from functools import partial

from pycore.language import tr
from pycore.markup import Element, h
from web.views.dobble.geometry.affine import Infinity, Parallels
from web.views.dobble.geometry.brute import BruteForce
from web.views.dobble.geometry.counts import CardCount, KnownOrders
from web.views.dobble.geometry.matrix import IncidenceMatrix
from web.views.dobble.geometry.projective import Fano, LargerPlanes
from web.views.dobble.geometry.stop import Stop
from web.views.tool import Document, Page, State, Tool
from web.views.validate import whole
from web.views.widgets import button, card, status, workbench

STOPS = (
    Parallels,
    Infinity,
    Fano,
    LargerPlanes,
    IncidenceMatrix,
    BruteForce,
    CardCount,
    KnownOrders,
)


class GeometryPage(Page, Document):
    SHOWS = ("geometry",)

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._task = self.new_task()
        self.place = 0
        self.stop: Stop = STOPS[0](self.host, self._task)

    def go(self, place: int) -> None:
        self.stop.leave()
        self.place, self.stop = place, STOPS[place](self.host, self._task)

    def leave(self) -> None:
        self.stop.leave()

    def snapshot(self) -> State:
        return {"stop": self.place}

    def restore(self, state: State) -> None:
        self.go(whole(state["stop"], range(len(STOPS))))

    def undoable(self, state: State) -> object:
        return None

    def view(self) -> Element:
        stop, following = self.stop, (self.place + 1) % len(STOPS)
        label = tr("Next: {stop}", stop=tr(STOPS[following].title))
        onward = button(
            label if following else tr("Start again"),
            partial(self._visit, following),
            kind="primary",
            icon="arrow-right",
            data_steps="on" if following else None,
        )
        answer = h("div.tour-answer", stop.progress(), status(stop.finding()))
        page = workbench(
            h("span", tr(stop.task), id="tour-task", tabindex=-1),
            stop.stage(),
            [
                card(None, stop.controls(), answer),
                card(tr(stop.title), h("p", tr(stop.story)), onward, self._dots()),
            ],
        )
        return h("div.tour", page)

    def _visit(self, place: int) -> None:
        """On a phone the picture is far above these buttons, so the focus brings it into view."""
        self.go(place)
        self.host.focus("tour-task")

    def _dots(self) -> Element:
        dots = (
            h(
                "button",
                place + 1,
                type="button",
                title=tr(stop.title),
                aria_label=f"{place + 1}: {tr(stop.title)}",
                aria_current="step" if place == self.place else None,
                on_click=partial(self._visit, place),
            )
            for place, stop in enumerate(STOPS)
        )
        return h("nav.tour-dots", dots, aria_label=tr("Stops of the tour"))
