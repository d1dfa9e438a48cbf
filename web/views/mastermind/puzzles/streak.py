"""The days whose puzzle was solved."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import count

from pycore.drawing import Drawing, Figure, Size, Text, rectangle
from pycore.language import number, trn
from web.views.tool import Document, State
from web.views.validate import checked, fields, items
from web.views.work.restoring import states_in
from web.views.work.saved_work import SavedWork

_NAME = "streak"
_MAX_DAYS = 40_000


class Streak(Document):
    """Other tabs and a file of work bring entries of their own, and the days of all count."""

    PERSONAL = True
    _here: frozenset[date] = frozenset()
    _stored: frozenset[date] = frozenset()

    def length(self, today: date) -> int:
        """A streak lasts until a whole day has passed without its puzzle."""
        days = self._here | self._stored
        last = today if today in days else today - timedelta(1)
        return next(back for back in count() if last - timedelta(back) not in days)

    def add(self, day: date, today: date) -> None:
        """A puzzle may be finished after midnight, but not long after."""
        self.read_stored()
        if abs((today - day).days) <= 1:
            self._here |= {day}

    def read_stored(self) -> None:
        saved = SavedWork(self.host.shared_storage, self.host.tab_storage)
        self._stored = frozenset()
        for entry in saved.entries("mastermind"):
            if entry.document == _NAME:
                with suppress(ValueError):  # “My work” says it is damaged.
                    self._stored |= _read_days(states_in(entry.token, self.tool).get(_NAME))

    def snapshot(self) -> State:
        return {"days": sorted(day.isoformat() for day in self._here)}

    def restore(self, state: State) -> None:
        self._here = _read_days(state)

    def undoable(self, state: State) -> object:
        return None

    def revisit(self, state: State) -> None:
        """No day is taken back."""

    @property
    def is_work(self) -> bool:
        return bool(self._here)

    def title(self) -> str:
        return trn("{n} puzzle of the day solved", "{n} puzzles of the day solved", len(self._here))

    def thumbnail(self, room: Size) -> Drawing:
        """A leaf of a calendar."""
        unit = min(room) / 24
        leaf = rectangle(3 * unit, 3 * unit, 18 * unit, 18 * unit, 2 * unit)
        shapes = [
            Figure(leaf, fill="--surface", stroke="--accent", width=unit),
            Figure(rectangle(3 * unit, 3 * unit, 18 * unit, 5 * unit, 2 * unit), fill="--accent"),
        ]
        days = Text(12 * unit, 14.5 * unit, number(len(self._here)), size=7 * unit, weight=800)
        return Drawing(Size(24 * unit, 24 * unit), [*shapes, days])

    def reveal(self) -> str:
        return "puzzles"


def _read_days(state: object) -> frozenset[date]:
    days = items(fields(state)["days"], _MAX_DAYS)
    return frozenset(date.fromisoformat(checked(day, str)) for day in days)
