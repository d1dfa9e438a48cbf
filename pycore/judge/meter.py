"""Stops a learner's code from inside, since a browser can neither signal nor interrupt it.

Each turn of a loop and each call is a step. Once a limit is passed every step raises, so the code
ends even under a bare `except:`. One `while` loop that turns and turns is stopped much sooner than
much work is. What hangs without steps is left to `Judging`.
"""

import ast
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from traceback import walk_stack
from typing import Any, NoReturn

from pycore.files import MEGABYTE
from pycore.language import Message

FILE_NAME = "<your code>"
MAX_OUTPUT = 4000
MAX_MEMORY = 500 * MEGABYTE
MAX_TURNS = 1_000_000

_STEPS_BETWEEN_CHECKS = 1000
_STEPS_OF_A_WRITE = 20
_SECONDS_BETWEEN_SIGNS = 0.2
# No learner can write these names.
_FREE, _CHECK, _TURNS, _TURN, _STOP = "<free>", "<check>", "<turns>", "<turn>", "<stop>"
_ENDLESS = Message("It does not end, or is far too slow. It was stopped.")

# Processor time, so that a busy machine gives the same verdict. A browser does not tell it.
_clock = time.monotonic if sys.platform == "emscripten" else time.process_time


class LimitReached(BaseException):
    """Not an `Exception`, so that most handlers let it pass."""


def metered(statement: ast.stmt) -> ast.Module:
    """Put `free() or check()` into all that can repeat. `free` runs in C, and is mostly true."""
    tree = ast.Module([statement], [])
    _TurnLimiter().visit(tree)
    for node in list(ast.walk(tree)):
        match node:
            case ast.While() | ast.For() | ast.FunctionDef() | ast.AsyncFunctionDef():
                node.body.insert(0, ast.copy_location(ast.Expr(_step(node)), node))
            case ast.comprehension():
                node.ifs.insert(0, _step(node.iter))
            case ast.Lambda():
                node.body = ast.copy_location(ast.BoolOp(ast.And(), [_step(node), node.body]), node)
    return ast.fix_missing_locations(tree)


class _TurnLimiter(ast.NodeTransformer):
    """Makes `while test: …` into `for turn in turns: if not test: break; …` with `else: stop()`."""

    def visit_While(self, node: ast.While) -> ast.stmt:
        self.generic_visit(node)
        # A generator may well be endless.
        if node.orelse or any(isinstance(inner, ast.Yield) for inner in ast.walk(node)):
            return node
        leave = ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Break()], [])
        turn, turns = ast.Name(_TURN, ast.Store()), ast.Name(_TURNS, ast.Load())
        loop = ast.For(turn, turns, [leave, *node.body], [ast.Expr(_call(_STOP))])
        return ast.copy_location(loop, node)


def _step(place: ast.AST) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.Or(), [_call(_FREE), _call(_CHECK)]), place)


def _call(name: str) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), [], [])


class Printed(io.TextIOBase):
    """Keeps the start of what is printed, and counts the rest."""

    def __init__(self) -> None:
        self.text, self.writes = "", 0

    def write(self, text: str) -> int:
        self.writes += 1
        if len(self.text) <= MAX_OUTPUT:
            self.text += text[: MAX_OUTPUT + 1]
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Scripts call this to choose an encoding."""

    def take(self) -> str:
        text, self.text = self.text, ""
        return text[:MAX_OUTPUT] + "…" * (len(text) > MAX_OUTPUT)


class Meter:
    """`builtins` must be those of the code. `reason` and `line` say why and where it stopped."""

    def __init__(
        self, max_steps: int, max_seconds: int, memory: Callable[[], int], tell: Callable[..., None]
    ) -> None:
        self._max_steps, self._max_seconds = max_steps, max_seconds
        self._memory, self._max_memory = memory, memory() + MAX_MEMORY
        self._tell, self._told = tell, _clock()
        self._free = cycle([True] * (_STEPS_BETWEEN_CHECKS - 1) + [False]).__next__
        self.builtins: dict[str, Any] = {_FREE: bool, _CHECK: object}
        self.builtins.update({_TURNS: range(MAX_TURNS), _STOP: self._stop})
        self.printed = Printed()
        self.steps, self.share = 0, 0.0
        self.reason: Message | None = None
        self.line: int | None = None

    def advance(self, share: float) -> None:
        """Say how much of the present function is judged."""
        if share >= self.share + 0.01:
            self.share = share
            self._tell(share=share)
        self._show_life(_clock())

    @contextmanager
    def running(self) -> Iterator[None]:
        self.reason = self.line = None
        self.printed.writes = 0
        self._last_step = self.steps + self._max_steps
        self._end = _clock() + self._max_seconds
        # Memory is seldom given back, and what an earlier call took is not this one's fault.
        self._max_memory = max(self._max_memory, self._memory() + MAX_MEMORY // 10)
        self.builtins.update({_FREE: self._free, _CHECK: self._check})
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self.printed, self.printed
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            self.builtins.update({_FREE: bool, _CHECK: object})

    def _check(self) -> bool:
        self.reason = self.reason or self._passed_limit()
        if self.reason:
            self._stop()
        return True

    def _stop(self) -> NoReturn:
        self.reason = self.reason or _ENDLESS
        if not self.line:
            self.builtins[_FREE] = bool
            # The outermost line: the inner ones are wherever the loop happens to be.
            stack = walk_stack(sys._getframe())
            lines = [line for frame, line in stack if frame.f_code.co_filename == FILE_NAME]
            self.line = lines[-1]
        raise LimitReached

    def _passed_limit(self) -> Message | None:
        self.steps += _STEPS_BETWEEN_CHECKS
        self._show_life(now := _clock())
        steps = self.steps + self.printed.writes * _STEPS_OF_A_WRITE
        if steps > self._last_step or now > self._end:
            return _ENDLESS
        if self._memory() > self._max_memory:
            return Message("It fills the memory. It was stopped.")
        return None

    def _show_life(self, now: float) -> None:
        if now > self._told + _SECONDS_BETWEEN_SIGNS:
            self._told = now
            self._tell(share=self.share)
