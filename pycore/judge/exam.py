"""Tries a function on a list of inputs, and makes the first that fails as small as it can."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from typing import Any, NoReturn

from pycore.judge.outcome import Mistake, MistakeError, Outcome, wrong
from pycore.judge.solution import Solution
from pycore.judge.values import plain, shown, shown_call
from pycore.language import Message

_MAX_SHRINKING_CALLS = 300
_MAX_SHRINKING_STEPS = 5_000_000


class Probe:
    """One input. If it has an `excuse`, failing it earns only that remark."""

    excuse: Message | None = None

    def arguments(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def check(self, gave: Any, arguments: tuple[Any, ...]) -> list[Message]:
        """The remarks on a result, or `reject`. `arguments` are as the call has left them."""
        raise NotImplementedError

    def files(self) -> Mapping[str, str]:
        return {}

    def read(self, value: Any) -> Any:
        return plain(value)

    def right(self) -> str:
        return ""

    def picture(self) -> dict[str, Any]:
        """The drawing for a call that gave nothing."""
        return {}

    def smaller(self) -> Iterator["Probe"]:
        return iter(())

    def reject(self, message: Message, **drawn: Any) -> NoReturn:
        raise MistakeError(Mistake(message, picture=self.picture() | drawn))


class Exam:
    """`ours` take the place of the learner's functions of those names."""

    def __init__(
        self,
        solution: Solution,
        name: str,
        probes: Sequence[Probe],
        ours: Mapping[str, object] | None = None,
    ) -> None:
        self._solution, self._name, self._probes, self.ours = solution, name, probes, ours or {}
        self.passed = 0
        self.failure: MistakeError | None = None
        self._remarks: list[Message] = []
        self._output = ""
        self._reset()
        for probe in probes:
            if probe.excuse not in self._remarks and (failure := self._try(probe)):
                if not probe.excuse:
                    self.failure = failure
                    break
                self._remarks.append(probe.excuse)
            self.passed += 1
            solution.meter.advance(self.passed / len(probes))

    def outcome(self, *remarks: Message) -> Outcome:
        if not self.failure:
            count = sum(probe.excuse not in self._remarks for probe in self._probes)
            message = Message("Right on {count} inputs.", count=count)
            kept = *remarks, *dict.fromkeys(self._remarks)
            return Outcome("right", message, remarks=kept, output=self._output)
        probe, mistake, output = self._probes[self.passed], self.failure.mistake, self._printed
        if self.failure.stopped:
            return wrong(mistake, *remarks, output=output)
        self._reset()
        if self._try(probe):
            mistake, output = self._shrink(probe, mistake, output)
            return wrong(mistake, *remarks, output=output)
        note = Message("A first call gets this right. Does it keep something from earlier calls?")
        return wrong(mistake, *remarks, note, output=output)

    def _reset(self) -> None:
        self._solution.reset()
        self._solution.names.update(self.ours)

    def _try(self, probe: Probe) -> MistakeError | None:
        solution, gave = self._solution, ""
        if files := probe.files():
            # The file may be read at the top level.
            solution.load(files)
            solution.meter.printed.take()
        arguments = deepcopy(probe.arguments())

        def call() -> tuple[Any, str, Any]:
            result = probe.read(solution.names[self._name](*arguments))
            return result, shown(result), plain(arguments)

        try:
            result, gave, after = solution.run(call)
            self._remarks += probe.check(result, after)
        except MistakeError as error:
            mistake = replace(
                error.mistake,
                call=shown_call(self._name, probe.arguments()),
                gave=gave,
                right=probe.right(),
                picture=error.mistake.picture or probe.picture(),
            )
            return MistakeError(mistake, stopped=error.stopped)
        finally:
            self._printed = solution.meter.printed.take()
            self._output = self._output or self._printed
        return None

    def _shrink(self, probe: Probe, mistake: Mistake, output: str) -> tuple[Mistake, str]:
        """Go round the smaller inputs, taking each that fails too, until none does."""
        meter = self._solution.meter
        last_step, place, has_shrunk = meter.steps + _MAX_SHRINKING_STEPS, 0, False
        for _ in range(_MAX_SHRINKING_CALLS):
            smaller = next(islice(probe.smaller(), place, None), None)
            if meter.steps > last_step or not (smaller or has_shrunk):
                break
            if not smaller:
                place, has_shrunk = 0, False
                continue
            self._reset()
            failure = None if smaller.excuse else self._try(smaller)
            meter.advance(0)
            if failure and failure.stopped:
                break
            if failure:
                probe, mistake, output, has_shrunk = smaller, failure.mistake, self._printed, True
            else:
                place += 1
        return mistake, output
