"""The Code tab: a statement, the editor, and the verdicts."""

import re
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from pycore.errors import bad_input
from pycore.files import decode
from pycore.jobs import Job
from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.code.figures import code
from web.views.code.program import MAX_SOURCE, OwnProgram
from web.views.code.run import CodeRun
from web.views.code.verdicts import Verdicts
from web.views.inputs import Key, Upload
from web.views.pasting import is_pasted
from web.views.tool import Page, Tool
from web.views.widgets import button, choice, file_button, hint, row, workbench


class CodePage(Page):
    PROGRAMS: ClassVar[tuple[type[OwnProgram], ...]]

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.programs = {kind.TASK: tool.get(kind) for kind in self.PROGRAMS}
        self._opening = self.new_task()
        self._verdicts: dict[str, Verdicts] = {}

    @property
    def program(self) -> OwnProgram:
        return self.programs[self.PROGRAMS[0].TASK]

    def enter(self) -> None:
        self.host.load_editor()

    def leave(self) -> None:
        self.program.stop()

    def view(self) -> Element:
        program = self.program
        verdicts = self._verdicts.get(program.TASK)
        if not (verdicts and verdicts.run is program.run):
            verdicts = Verdicts(program)
        titles = {task: tr(each.assignment.title) for task, each in self.programs.items()}
        bench = workbench(
            _with_code(tr(program.assignment.statement)),
            [self._editor(verdicts.marked_line), self._buttons(), self._opening.view(), _keys()],
            verdicts.view(),
            on_files=self._open,
            on_key=self._on_key,
        )
        tasks = len(titles) > 1 and choice(tr("Task"), titles, program.TASK, self._choose)
        return h("div.code-page", tasks, bench)

    def _editor(self, marked_line: int | None) -> Element:
        return h(
            "code-editor",
            code(self.program.source),
            id=self.program.editor_id,
            data_label=tr("Your Python code"),
            data_mistake=marked_line,
            on_input=self.program.type,
            on_key=self._on_key,
        )

    def _buttons(self) -> Element:
        program = self.program
        if program.run and program.run.running:
            main = button(tr("Stop"), program.stop, kind="primary", icon="square")
        else:
            main = button(tr("Run"), self._run, kind="primary", icon="play")
        again = partial(program.start_with, None)
        return row(
            main,
            file_button(tr("Open"), self._open, accept=".py,.txt"),
            button(tr("Save as a file"), self._save, kind="icon", icon="download"),
            button(tr("Back to the starting point"), again, kind="icon", icon="rotate-ccw"),
        )

    def _choose(self, task: str) -> None:
        self.program.stop()
        self.programs[task].reveal()

    def _on_key(self, key: Key) -> bool:
        if runs := key.command and key.name == "Enter":
            self._run()
        return runs

    def _run(self) -> None:
        program = self.program
        program.stop()
        program.run = CodeRun(self.host, program.TASK, program.source)
        self._verdicts[program.TASK] = Verdicts(program)
        self.host.bring_into_view("code-summary")

    def _save(self) -> None:
        name = (self.program.file_name or self.program.TASK).removesuffix(".py")
        self.host.download(f"{name}.py", self.program.source.encode(), "text/x-python")

    async def _open(self, uploads: Sequence[Upload]) -> None:
        upload, *others = [each for each in uploads if each.name.endswith(".py")] or uploads
        if others:
            raise bad_input("Open one file at a time. The command judges a whole folder.")
        job = partial(_decode_job, await upload.read(MAX_SOURCE))
        name = "" if is_pasted(upload.name) else upload.name
        self._opening.start(tr("Opening the file"), job, partial(self._opened, name))

    def _opened(self, name: str, source: str) -> None:
        """The file goes to the task whose functions it defines."""
        defined = set(re.findall(r"^def +(\w+)", source, re.MULTILINE))

        def fit(task: str) -> tuple[int, bool]:
            functions = self.programs[task].assignment.functions
            return len(defined.intersection(functions)), task == self.program.TASK

        self._choose(max(self.programs, key=fit))
        self.program.start_with(source, name)


def _decode_job(data: bytes) -> Job[str]:
    yield None
    return decode(data)


def _with_code(text: str) -> Node:
    """Backticks stand around code."""
    return [code(part) if place % 2 else part for place, part in enumerate(text.split("`"))]


def _keys() -> Node:
    keys = tr(
        "Ctrl+Enter or ⌘+Enter runs the code. Tab indents; Esc and then Tab leaves the editor."
    )
    return h("div.code-keys", hint(keys))
