"""Work that is counted, never timed, so that every machine gives the same answer."""

import math

from pycore.jobs import Progress

# A step is about a microsecond of CPython on a desktop machine, and two in the browser.
_STEPS_BETWEEN_PAUSES = 10_000


class OutOfBudgetError(Exception):
    """The work has used up its steps without an answer."""


class Budget:
    """Steps to spend. A job writes `if budget.spend(steps): yield budget.progress`."""

    def __init__(
        self, steps: float = math.inf, *, pause_every: int = _STEPS_BETWEEN_PAUSES
    ) -> None:
        self.steps = steps
        self.spent = 0
        self._next_pause = self._pause_every = pause_every

    @property
    def left(self) -> float:
        return self.steps - self.spent

    @property
    def progress(self) -> Progress:
        return None if self.steps == math.inf else min(1.0, self.spent / self.steps)

    def expect(self, steps: int) -> None:
        """Give up now on work that will not fit."""
        if steps > self.left:
            raise OutOfBudgetError

    def spend(self, steps: int) -> bool:
        """Count work, and tell whether it is time for the job to yield."""
        self.spent += steps
        if self.spent > self.steps:
            raise OutOfBudgetError
        if self.spent < self._next_pause:
            return False
        self._next_pause = self.spent + self._pause_every
        return True
