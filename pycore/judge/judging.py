"""The outside of the sandbox, for the page and the command alike. They only carry the messages.

while not judging.done:
    start a sandbox, and give it `judging.request()`
    give all that it sends to `judging.receive`
    if it ends early, or `judging.seconds_left()` runs out: end it, and call `judging.give_up`
"""

import json
import time
from contextlib import suppress
from typing import Any

from pycore.files import decode, parse_json
from pycore.judge.assignments import assignment
from pycore.judge.outcome import Mistake, Outcome, read_mistake, read_outcome, typed, wrong
from pycore.language import Message

MAX_SILENT_SECONDS = 10
MAX_EVENT_LENGTH = 1_000_000
_MAX_SKIPPED_LINES = 3
_SECONDS_TO_START = 20


class Judging:
    """One file's way through one task. `faults` and `output` come from its top-level code."""

    def __init__(self, task: str, source: str) -> None:
        self.task, self.source = task, decode(source)
        self.assignment = assignment(task)
        self.output = ""
        self.faults: list[Mistake] = []
        self._names = [*self.assignment.helpers, *self.assignment.functions]
        self._judged: dict[str, Outcome | None] = {}
        self._skipped: list[Mistake] = []
        self._start()

    @property
    def done(self) -> bool:
        return not self._todo

    @property
    def current(self) -> str | None:
        return self._todo[0] if self._loaded and self._todo else None

    @property
    def progress(self) -> float:
        return (len(self._judged) + self._share) / len(self._names)

    @property
    def outcomes(self) -> dict[str, Outcome]:
        names = *self.assignment.functions, *self.assignment.helpers
        return {name: outcome for name in names if (outcome := self._judged.get(name))}

    def request(self) -> str:
        """What a new sandbox is to do. Its time runs from now."""
        self._start()
        verdicts = {name: outcome.verdict for name, outcome in self.outcomes.items()}
        request = {"task": self.task, "source": self.source, "todo": self._todo}
        return json.dumps(request | {"verdicts": verdicts, "skip": [m.line for m in self._skipped]})

    def receive(self, text: str) -> None:
        """The learner's code could have written this, so what makes no sense is left out."""
        with suppress(ValueError, TypeError, LookupError):
            self._take(parse_json(text[:MAX_EVENT_LENGTH]))
            self._heard = time.monotonic()

    def seconds_left(self) -> float:
        end = self._began + self.assignment.max_function_seconds
        return min(end, self._heard + MAX_SILENT_SECONDS) - time.monotonic()

    def give_up(self, *, stuck: bool) -> None:
        """The sandbox is gone. Blame what it was doing, so that the next one gets further."""
        message = (
            Message("It took too long, and was stopped.")
            if stuck
            else Message("It crashed Python, perhaps by endless recursion or for lack of memory.")
        )
        if self.current:
            self._record(wrong(Mistake(message)))
        elif self._line and len(self._skipped) < _MAX_SKIPPED_LINES:
            code = "".join(self.source.split("\n")[self._line - 1 : self._line]).strip()
            self._skipped.append(Mistake(message, self._line, code))
        else:
            self.faults = list(self._skipped)
            for name in self._todo:
                self._record(None if name in self.assignment.helpers else wrong(Mistake(message)))

    @property
    def _todo(self) -> list[str]:
        return self._names[len(self._judged) :]

    def _start(self) -> None:
        self._loaded, self._line, self._share = False, 0, 0.0
        self._began = time.monotonic()
        self._heard = self._began + _SECONDS_TO_START

    def _take(self, event: Any) -> None:
        match event:
            case {"line": int(line)}:
                self._line = line
            case {"faults": list(faults), "output": str(output)} if not self._loaded:
                found = [*self._skipped, *map(read_mistake, faults)]
                self.faults = sorted(found, key=lambda fault: fault.line or 0)
                self.output, self._loaded, self._began = output, True, time.monotonic()
            case {"name": name, "outcome": data} if typed(name, str) == self.current:
                unlisted = data is None and name in self.assignment.helpers
                self._record(None if unlisted else read_outcome(data))
            case {"share": float(share)} if 0 <= share <= 1:
                self._share = share
            case _:
                raise ValueError

    def _record(self, outcome: Outcome | None) -> None:
        self._judged[self._todo[0]] = outcome
        self._share, self._began = 0.0, time.monotonic()
