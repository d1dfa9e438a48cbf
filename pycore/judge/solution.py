"""A learner's file as a module whose functions can be called within limits."""

import builtins
import random
import sys
from collections.abc import Callable, Collection, Mapping
from functools import partial
from traceback import format_exception_only, walk_tb
from types import ModuleType
from typing import Any, NoReturn, TypeVar

from pycore.files import write_file
from pycore.judge.assignments import Assignment
from pycore.judge.meter import FILE_NAME, Meter
from pycore.judge.outcome import Mistake, MistakeError
from pycore.judge.state import remember
from pycore.judge.statements import Statement, statements
from pycore.judge.values import shortened
from pycore.language import Message

T = TypeVar("T")

_MODULE = "solution"
_MAX_FAULTS = 10
_MAX_LINE = 200


class Solution:
    """`written` are the task's names that the file defines, with a body."""

    def __init__(self, task: Assignment, source: str, meter: Meter, skip: Collection[int]) -> None:
        self.task, self.meter = task, meter
        self._lines = source.split("\n")
        self._asked = {*task.functions, *task.helpers}
        self._statements = statements(source)
        self._skip = set(skip)
        # The last of each name counts, but a template's leftover does not hide a real one.
        ranked = sorted(self._statements, key=lambda each: not each.empty)
        self.definitions = {each.name: each for each in ranked if each.name}
        meter.builtins.update(vars(builtins), exit=sys.exit, quit=sys.exit)

    def load(
        self, files: Mapping[str, str], announce: Callable[[int], object] = int
    ) -> list[Mistake]:
        """Run the top-level code afresh, going on after each statement that fails."""
        for name, text in files.items():
            write_file(name, text.encode())
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        self.names = vars(module)
        self.names.update(__builtins__=self.meter.builtins, __file__=f"{_MODULE}.py")
        faults = []
        for statement in self._statements:
            if statement.line not in self._skip:
                announce(statement.line)
                faults += self._execute(statement)
        self.written = {name for name in self._asked if callable(self.names.get(name))}
        for name, function in self.task.ours.items():
            self.names.setdefault(name, function)
        self.reset = self.remember()
        return faults[:_MAX_FAULTS]

    def remember(self) -> Callable[[], None]:
        """A function that puts the file's variables back to what they are now."""
        return remember(self.names)

    def used_by(self, name: str) -> set[str]:
        """The global names that a function reads, itself or through the file's other functions."""
        found = [name]
        for each in found:
            if each in self.definitions:
                found += self.definitions[each].names_used().difference(found)
        return set(found[1:])

    def run(self, work: Callable[[], T], seed: str = "") -> T:
        """Whatever touches the learner's code or values goes through here."""
        random.seed(seed)
        with self.meter.running():
            try:
                result = work()
                if not self.meter.reason:
                    return result
            except MistakeError:
                raise
            except BaseException as error:
                if not self.meter.reason:
                    out_of_memory = isinstance(error, MemoryError)
                    raise MistakeError(self._explain(error), stopped=out_of_memory) from None
        assert self.meter.reason
        raise MistakeError(self._at(self.meter.reason, self.meter.line), stopped=True)

    def syntax_mistake(self, statement: Statement) -> Mistake:
        if error := statement.error:
            message = Message("Python cannot read this line: {why}", why=error.msg)
            return self._at(message, error.lineno or statement.line)
        return self._at(Message("{name} has no body yet.", name=statement.name), statement.line)

    def _execute(self, statement: Statement) -> list[Mistake]:
        is_asked = statement.name in self._asked
        if statement.empty and is_asked:
            return []
        if not statement.code:
            mistake = self.syntax_mistake(statement)
            if statement.name:
                self.names[statement.name] = partial(_refuse, mistake)
            return [] if is_asked else [mistake]
        try:
            self.run(partial(exec, statement.code, self.names))
        except MistakeError as error:
            if error.stopped:
                self._skip.add(statement.line)
            return [error.mistake]
        return []

    def _explain(self, error: BaseException) -> Mistake:
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
        if isinstance(error, SystemExit):
            message = Message("It calls exit.")
        elif isinstance(error, EOFError):
            message = Message("It asks for input, but nobody can type here.")
        elif isinstance(error, MemoryError):
            message = Message("It fills the memory. It was stopped.")
        else:
            text = format_exception_only(error)[-1].removeprefix(f"{type(error).__module__}.")
            text = shortened(text.strip(), _MAX_LINE)
            message = Message("It ends with an error: {error}", error=text)
        return self._at(message, lines[-1] if lines else None)

    def _at(self, message: Message, line: int | None) -> Mistake:
        code = "".join(self._lines[line - 1 : line]).strip() if line else ""
        return Mistake(message, line, shortened(code, _MAX_LINE))


def _refuse(mistake: Mistake, *_: Any, **__: Any) -> NoReturn:
    """Stands for a function that does not parse, so that its callers show the real cause."""
    raise MistakeError(mistake)
