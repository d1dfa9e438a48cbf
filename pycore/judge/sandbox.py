"""The inside of the sandbox: a process or a worker that is thrown away afterwards."""

import json
from collections.abc import Callable, Mapping

from pycore.judge.assignments import assignment
from pycore.judge.meter import Meter
from pycore.judge.outcome import Outcome, write_event, wrong
from pycore.judge.solution import Solution
from pycore.language import Message


def serve(request: str, send: Callable[[str], object], memory: Callable[[], int] = int) -> None:
    """Do what a `Judging` asks, in an empty working folder. `memory` gives the bytes in use."""

    def tell(**event: object) -> None:
        send(write_event(**event))

    asked = json.loads(request)
    task, verdicts = assignment(asked["task"]), asked["verdicts"]
    meter = Meter(task.max_call_steps, task.max_call_seconds, memory, tell)
    solution = Solution(task, asked["source"], meter, asked["skip"])
    faults = solution.load(task.files, lambda line: tell(line=line))
    tell(faults=faults, output=meter.printed.take())
    for name in asked["todo"]:
        meter.share = 0.0
        if outcome := _judge(solution, name, verdicts):
            verdicts[name] = outcome.verdict
        tell(name=name, outcome=outcome)


def _judge(solution: Solution, name: str, verdicts: Mapping[str, str]) -> Outcome | None:
    if name in solution.written:
        if (last := solution.definitions.get(name)) and last.error:
            return wrong(solution.syntax_mistake(last))
        return solution.task.judge(solution, name, verdicts)
    if name in solution.task.helpers:
        return None
    if empty := solution.definitions.get(name):
        mistake = solution.syntax_mistake(empty)
        return Outcome("missing", mistake.message, mistake)
    return Outcome("missing", Message("The file has no function {name}.", name=name))
