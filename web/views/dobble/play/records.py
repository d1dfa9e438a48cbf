"""The best times of solo games."""

import math

from web.views.checks import require
from web.views.tool import Document, State


class Records(Document):
    def __init__(self) -> None:
        self.best: dict[str, float] = {}

    def snapshot(self) -> State:
        return {"best": self.best}

    def restore(self, state: State) -> None:
        self.best = {name: checked_time(seconds) for name, seconds in state["best"].items()}


def checked_time(seconds: float) -> float:
    require(0 <= seconds < math.inf)
    return seconds
