"""The best times of solo games."""

import math
from contextlib import suppress
from typing import Any

from pycore.drawing import Drawing, Figure, Size, Text, circle, rectangle
from pycore.language import number, trn
from web.views.tool import Document, State, Tool
from web.views.validate import checked, fields, require
from web.views.work.restoring import states_in
from web.views.work.saved_work import SavedWork

_NAME = "records"


class Records(Document):
    """Seconds by kind of game.

    Other tabs, a file of work and version 1 bring entries of their own, and the best of all counts.
    """

    PERSONAL = True

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._here: dict[str, float] = {}
        self._stored: list[dict[str, float]] = []

    def best(self, kind: str) -> float | None:
        known = (times[kind] for times in (self._here, *self._stored) if kind in times)
        return min(known, default=None)

    def add(self, kind: str, seconds: float) -> None:
        self.read_stored()
        self._here[kind] = min(seconds, self._here.get(kind, math.inf))

    def read_stored(self) -> None:
        self._stored = []
        for entry in SavedWork(self.host.shared_storage, self.host.tab_storage).entries("dobble"):
            if entry.document == _NAME:
                with suppress(ValueError):  # “My work” says it is damaged.
                    self._stored.append(_read_times(states_in(entry.token, self.tool).get(_NAME)))

    def snapshot(self) -> State:
        return {"best": self._here}

    def restore(self, state: State) -> None:
        self._here = _read_times(state)

    def undoable(self, state: State) -> object:
        return None

    def revisit(self, state: State) -> None:
        """No time is taken back."""

    @property
    def is_work(self) -> bool:
        return bool(self._here)

    def title(self) -> str:
        return trn("{n} best time", "{n} best times", len(self._here))

    def thumbnail(self, room: Size) -> Drawing:
        """A stopwatch."""
        unit = min(room) / 24
        x, y = 12 * unit, 13.5 * unit
        shapes = [
            Figure(rectangle(9.5 * unit, unit, 5 * unit, 2.5 * unit, unit), fill="--accent"),
            Figure(circle(x, y, 9 * unit), fill="--surface", stroke="--accent", width=1.2 * unit),
        ]
        fastest = Text(x, y, number(min(self._here.values()), 1), size=5 * unit, weight=800)
        return Drawing(Size(24 * unit, 24 * unit), [*shapes, fastest])

    def reveal(self) -> str:
        return "play"


def _read_times(state: object) -> dict[str, float]:
    best = checked(fields(state)["best"], dict)
    return {kind: read_seconds(seconds) for kind, seconds in best.items()}


def read_seconds(seconds: Any) -> float:
    require(type(seconds) in (int, float) and 0 <= seconds < math.inf)
    return float(seconds)
