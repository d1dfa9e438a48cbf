"""What the judge finds, and how that leaves the sandbox: as JSON, which is checked on arrival."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, get_args

from pycore.language import Message

T = TypeVar("T")

VerdictName = Literal["right", "wrong", "missing"]

_PLACEHOLDER = re.compile(r"\{\w+\}")


@dataclass(frozen=True)
class Mistake:
    """`code` is the learner's `line`. `call`, `gave` and `right` are Python text, or empty.

    `picture` has what a tool needs to draw the mistake; its "kind" says which drawing.
    """

    message: Message
    line: int | None = None
    code: str = ""
    call: str = ""
    gave: str = ""
    right: str = ""
    picture: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """Of one function. `output` is what it printed: in the failing call, if there is one."""

    verdict: VerdictName
    message: Message
    mistake: Mistake | None = None
    remarks: tuple[Message, ...] = ()
    output: str = ""
    total: int | None = None


class MistakeError(Exception):
    """A call went wrong. If it was `stopped` at a limit, another try would take as long."""

    def __init__(self, mistake: Mistake, *, stopped: bool = False) -> None:
        self.mistake, self.stopped = mistake, stopped


def wrong(mistake: Mistake, *remarks: Message, output: str = "") -> Outcome:
    return Outcome("wrong", mistake.message, mistake, remarks, output)


def write_event(**event: object) -> str:
    return json.dumps(event, default=vars)


def read_outcome(data: Any) -> Outcome:
    if data["verdict"] not in get_args(VerdictName):
        raise ValueError
    return Outcome(
        data["verdict"],
        _read_message(data["message"]),
        None if data["mistake"] is None else read_mistake(data["mistake"]),
        tuple(map(_read_message, data["remarks"])),
        typed(data["output"], str),
        None if data["total"] is None else typed(data["total"], int),
    )


def read_mistake(data: Any) -> Mistake:
    return Mistake(
        _read_message(data["message"]),
        None if data["line"] is None else typed(data["line"], int),
        picture=typed(data["picture"], dict),
        **{name: typed(data[name], str) for name in ("code", "call", "gave", "right")},
    )


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _read_message(data: Any) -> Message:
    (text,), values = data["forms"], data["values"]
    # Anything more in braces could make `format` read attributes or fill the memory.
    if "{" in _PLACEHOLDER.sub("", text):
        raise ValueError
    text.format(**values)
    return Message(text, **values)
