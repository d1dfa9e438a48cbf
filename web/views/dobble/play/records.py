"""The best times of solo games."""

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from pycore.drawing import Drawing, Figure, Size, Text, circle, rectangle
from pycore.language import number, trn
from web.views.tool import State
from web.views.validate import checked, require
from web.views.work.personal import PersonalDocument


class Records(PersonalDocument[Mapping[str, float]]):
    """Seconds by kind of game."""

    here: Mapping[str, float] = MappingProxyType({})

    def best(self, kind: str) -> float | None:
        known = (times[kind] for times in self.values if kind in times)
        return min(known, default=None)

    def add(self, kind: str, seconds: float) -> None:
        self.read_stored()
        self.here = {**self.here, kind: min(seconds, self.here.get(kind, math.inf))}

    def snapshot(self) -> State:
        return {"best": dict(self.here)}

    def read(self, state: State) -> Mapping[str, float]:
        return {kind: read_seconds(each) for kind, each in checked(state["best"], dict).items()}

    @property
    def is_work(self) -> bool:
        return bool(self.here)

    def title(self) -> str:
        return trn("{n} best time", "{n} best times", len(self.here))

    def thumbnail(self, room: Size) -> Drawing:
        """A stopwatch."""
        unit = min(room) / 24
        x, y = 12 * unit, 13.5 * unit
        shapes = [
            Figure(rectangle(9.5 * unit, unit, 5 * unit, 2.5 * unit, unit), fill="--accent"),
            Figure(circle(x, y, 9 * unit), fill="--surface", stroke="--accent", width=1.2 * unit),
        ]
        fastest = Text(x, y, number(min(self.here.values()), 1), size=5 * unit, weight=800)
        return Drawing(Size(24 * unit, 24 * unit), [*shapes, fastest])

    def reveal(self) -> str:
        return "play"


def read_seconds(seconds: Any) -> float:
    require(type(seconds) in (int, float) and 0 <= seconds < math.inf)
    return float(seconds)
