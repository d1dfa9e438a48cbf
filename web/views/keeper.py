"""Keeps one tool's work in the browser, so that no tab and no link ever overwrites another's.

Each line of work has its own key in the storage that tabs share, `spielraum/tool/id`, with the
value `seconds token`. A tab continues the latest line, and starts a new one when it opens a link
or finds that another tab has written to its line. It also keeps a copy of its own for reloads.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from pycore.dice import fresh_seed
from pycore.language import tr
from web.views.host import Host

LINES_KEPT = 10


class Work(NamedTuple):
    seconds: int
    key: str
    token: str

    @classmethod
    def read(cls, key: str, value: str) -> "Work":
        seconds, _, token = value.partition(" ")
        return cls(int(seconds) if re.fullmatch("[0-9]{1,10}", seconds) else 0, key, token)

    @property
    def value(self) -> str:
        return f"{self.seconds} {self.token}"


class Keeper:
    def __init__(self, host: Host, tool: str) -> None:
        self._host = host
        self._name = f"spielraum/{tool}"
        self._warned = False
        self._lines = self._read_lines()
        self.current = self._read_own() or next(iter(self._lines), None)

    @property
    def others(self) -> list[Work]:
        """The lines of work that this tab is not on, latest first."""
        return [work for work in self._lines if not self.current or work.key != self.current.key]

    def begin(self, token: str) -> Work:
        """A new line of work, which other tabs get to see once it is changed."""
        return Work(int(self._host.now()), f"{self._name}/{fresh_seed()}", token)

    def take_up(self, work: Work) -> None:
        self.current = work
        with self._storing():
            self._host.tab_storage[self._name] = f"{work.key} {work.value}"

    def keep(self, token: str) -> None:
        shared, last, work = self._host.shared_storage, self.current, self.begin(token)
        with self._storing():
            if last and shared.get(last.key, last.value) == last.value:
                work = work._replace(key=last.key)
            self.take_up(work)  # first, since the tab's storage may have room left
            shared[work.key] = work.value
            self._lines = self._read_lines()
            for oldest in self.others[LINES_KEPT - 1 :]:
                del shared[oldest.key]
                self._lines.remove(oldest)

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            if not self._warned:
                message = tr(
                    "The browser's storage is full or blocked, so your work may be gone after a"
                    " reload. Everything else works."
                )
                self._host.notify(message, problem=True)
            self._warned = True

    def _read_lines(self) -> list[Work]:
        shared = self._host.shared_storage
        with suppress(OSError):
            keys = [key for key in shared if key.startswith(f"{self._name}/")]
            return sorted((Work.read(key, shared.get(key, "")) for key in keys), reverse=True)
        return []

    def _read_own(self) -> Work | None:
        with suppress(OSError, KeyError):
            key, _, value = self._host.tab_storage[self._name].partition(" ")
            return Work.read(key, value)
        return None
