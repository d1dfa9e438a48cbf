"""A learner's code for one task."""

from abc import abstractmethod
from typing import ClassVar

from pycore.drawing import Drawing, Figure, Size, rectangle
from pycore.files import MEGABYTE, check_size
from pycore.judge import Assignment, Outcome, assignment
from pycore.language import tr, trn
from pycore.markup import Node
from web.views import validate
from web.views.code.run import CodeRun
from web.views.pasting import replaces
from web.views.tool import Document, State

MAX_SOURCE = MEGABYTE
MAX_FILE_NAME = 200

_LINES_IN_THUMBNAIL = 12


class OwnProgram(Document):
    """A tool has a subclass for each of its tasks."""

    TASK: ClassVar[str]

    _source: str | None = None  # None for the starting point
    file_name = ""
    run: CodeRun | None = None  # never stored, so that no link can run its code or claim a verdict

    @abstractmethod
    def example(self) -> Node:
        """What the task is about, as a picture."""

    @abstractmethod
    def picture(self, mistake: State) -> Node:
        """Draws a `Mistake.picture`. The learner's code can have written it, so check it all."""

    def standing(self, outcome: Outcome) -> Node:
        """How a right answer compares with others."""
        return None

    @property
    def assignment(self) -> Assignment:
        return assignment(self.TASK)

    @property
    def editor_id(self) -> str:
        return f"code-{self.TASK}"

    @property
    def source(self) -> str:
        return self.assignment.starter if self._source is None else self._source

    def type(self, source: str) -> None:
        check_size(tr("The code"), len(source), MAX_SOURCE)
        if replaces(self.source, source):
            self.start_new()
        # Half a surrogate pair could not be stored.
        self._source = source.encode(errors="replace").decode()

    def start_with(self, source: str | None, file_name: str = "") -> None:
        if self.is_work:
            self.host.notify(tr("The code that was here is under “My work”."))
        self.start_new()
        self.restore({"source": source, "file": file_name[:MAX_FILE_NAME]})

    def stop(self) -> None:
        if self.run:
            self.run.stop()

    def snapshot(self) -> State:
        return {"source": self._source, "file": self.file_name}

    def restore(self, state: State) -> None:
        self.revisit(state)
        self.stop()
        self.run = None

    def revisit(self, state: State) -> None:
        source = state["source"]
        self._source = None if source is None else validate.text(source, range(MAX_SOURCE + 1))
        self.file_name = validate.text(state["file"], range(MAX_FILE_NAME + 1))

    @property
    def is_work(self) -> bool:
        return bool(self._source and self._source.strip())

    def title(self) -> str:
        name = self.file_name or tr(self.assignment.title)
        lines = len(self.source.strip().split("\n"))
        return trn("Code, {n} line: {name}", "Code, {n} lines: {name}", lines, name=name)

    def thumbnail(self, room: Size) -> Drawing:
        """A bar for each of the first lines."""
        lines = [line for line in self.source.split("\n") if line.strip()][:_LINES_IN_THUMBNAIL]
        step = room.height / (_LINES_IN_THUMBNAIL + 2)
        bars = []
        for row, line in enumerate(lines, 1):
            left = min(room.width / 2, step + 1.5 * (len(line) - len(line.lstrip())))
            width = min(room.width - step - left, 1.5 * len(line.strip()))
            colour = "--accent" if line.startswith("def ") else "--edge"
            bars.append(Figure(rectangle(left, row * step, width, step / 2, 2), fill=colour))
        return Drawing(room, bars)

    def reveal(self) -> str:
        return "code"
