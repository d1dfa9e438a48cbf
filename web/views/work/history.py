"""The steps that undo and redo go through."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from web.views.validate import checked, fields, items

_MAX_STEPS = 200
_MAX_CHARACTERS = 32_000_000


class Version(NamedTuple):
    """A document at one time. `work` tells one map, game or deck from the next."""

    work: str
    token: str


class Step(NamedTuple):
    """The page on which some documents changed, and their versions to go back or forward to."""

    page: str
    versions: dict[str, Version]


class History:
    """A step holds all that follows from one input, the answers of jobs and timers included."""

    def __init__(self) -> None:
        self.past: list[Step] = []
        self.future: list[Step] = []
        self._step: Literal["none", "due", "open"] = "none"

    def begin_input(self) -> None:
        self._step = "due"

    def record(self, page: str, name: str, before: Version, *, replaced: bool) -> None:
        """A document has changed.

        Right after an undo, only a replacement is a step. Otherwise a computer that repeats its
        move would bar the way to all earlier ones.
        """
        has_room = self._step == "open" and name not in self.past[-1].versions
        if self._step == "due" or (replaced and not has_room):
            self.past = [*_latest(self.past, _MAX_CHARACTERS), Step(page, {})]
            self.future, self._step = [], "open"
        if self._step == "open":
            self.past[-1].versions.setdefault(name, before)

    def travel(self, present: Callable[[str], Version], *, back: bool) -> Step | None:
        """Take a step back or forward. `present` gives a document's version by its name."""
        source, target = (self.past, self.future) if back else (self.future, self.past)
        self._step = "none"
        while source:
            step = source.pop()
            # A stroke that was given up leaves a step that leads nowhere.
            if (now := {name: present(name) for name in step.versions}) != step.versions:
                target.append(Step(step.page, now))
                return step
        return None

    def forget(self, work: str) -> None:
        self._step = "none"
        for steps in (self.past, self.future):
            for step in steps:
                for name in [name for name, each in step.versions.items() if each.work == work]:
                    del step.versions[name]
            steps[:] = [step for step in steps if step.versions]

    def tokens(self) -> set[str]:
        return {each.token for step in self.past + self.future for each in step.versions.values()}

    def snapshot(self, characters: int) -> list[list[Step]]:
        """The nearest steps that fit into so many characters, in each direction."""
        return [_latest(steps, characters) for steps in (self.past, self.future)]

    def restore(self, state: Any) -> None:
        self.past, self.future = (
            [_read_step(step) for step in items(steps, 1000)] for steps in items(state, 2)
        )


def _read_step(state: Any) -> Step:
    page, versions = items(state, 2)
    return Step(checked(page, str), read_versions(versions))


def read_versions(state: Any) -> dict[str, Version]:
    return {name: Version(*read_pair(pair)) for name, pair in fields(state).items()}


def read_pair(state: Any) -> tuple[str, str]:
    first, second = items(state, 2)
    return checked(first, str), checked(second, str)


def _latest(steps: list[Step], characters: int) -> list[Step]:
    for count, step in enumerate(reversed(steps)):
        characters -= sum(len(version.token) for version in step.versions.values())
        if characters < 0 or count == _MAX_STEPS:
            return steps[len(steps) - count :]
    return steps
