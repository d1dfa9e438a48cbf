"""The days whose puzzle was solved."""

from datetime import date, timedelta
from itertools import count

from pycore.drawing import Drawing, Figure, Size, Text, rectangle
from pycore.language import number, trn
from web.views.tool import State
from web.views.validate import checked, items
from web.views.work.personal import PersonalDocument

_MAX_DAYS = 40_000


class Streak(PersonalDocument[frozenset[date]]):
    here: frozenset[date] = frozenset()

    def length(self, today: date) -> int:
        """A streak lasts until a whole day has passed without its puzzle."""
        days = self.here.union(*self.values)
        last = today if today in days else today - timedelta(1)
        return next(back for back in count() if last - timedelta(back) not in days)

    def add(self, day: date, today: date) -> None:
        """A puzzle may be finished after midnight, but not long after."""
        self.read_stored()
        if abs((today - day).days) <= 1:
            self.here |= {day}

    def snapshot(self) -> State:
        return {"days": sorted(day.isoformat() for day in self.here)}

    def read(self, state: State) -> frozenset[date]:
        days = items(state["days"], _MAX_DAYS)
        return frozenset(date.fromisoformat(checked(day, str)) for day in days)

    @property
    def is_work(self) -> bool:
        return bool(self.here)

    def title(self) -> str:
        return trn("{n} puzzle of the day solved", "{n} puzzles of the day solved", len(self.here))

    def thumbnail(self, room: Size) -> Drawing:
        """A leaf of a calendar."""
        unit = min(room) / 24
        leaf = rectangle(3 * unit, 3 * unit, 18 * unit, 18 * unit, 2 * unit)
        shapes = [
            Figure(leaf, fill="--surface", stroke="--accent", width=unit),
            Figure(rectangle(3 * unit, 3 * unit, 18 * unit, 5 * unit, 2 * unit), fill="--accent"),
        ]
        days = Text(12 * unit, 14.5 * unit, number(len(self.here)), size=7 * unit, weight=800)
        return Drawing(Size(24 * unit, 24 * unit), [*shapes, days])

    def reveal(self) -> str:
        return "puzzles"
