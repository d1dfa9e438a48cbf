"""Which puzzle the tab shows, and the making of new ones."""

from functools import partial
from typing import cast

from pycore.dice import fresh_seed
from pycore.language import tr
from pycore.mastermind import Rules
from pycore.mastermind.puzzles import Puzzle
from pycore.mastermind.puzzles.making import daily_job, puzzles_job
from web.views.mastermind.puzzles.documents import (
    DailyPuzzle,
    OtherPuzzle,
    PuzzleDocument,
    ShownPuzzle,
    today,
)
from web.views.task import Task
from web.views.tool import State, Tool


class PuzzleChooser:
    """The puzzle on the board stays until the next one is made, so a refusal changes nothing."""

    def __init__(self, tool: Tool, task: Task) -> None:
        self._tool, self.task = tool, task
        self._shown = tool.get(ShownPuzzle)
        self._visited = False

    @property
    def document(self) -> PuzzleDocument:
        return cast(PuzzleDocument, self._tool.document(self._shown.name))

    @property
    def level(self) -> str:
        return self.document.puzzle.level if self.document.puzzle else "easy"

    def shared(self) -> dict[str, State]:
        shown = self._shown.snapshot() | {"day": None}
        return {self._shown.slug: shown, self._shown.name: self.document.for_link()}

    def visit(self) -> None:
        """A new day brings its puzzle, but midnight interrupts nobody."""
        day, document = today(self._tool.host), self.document
        at_work = self._visited and document.is_work and not document.outcome
        new_day = self._shown.day not in (None, day)
        self._shown.day, self._visited = day, True
        if (new_day and not at_work) or not document.puzzle:
            self.open_daily()

    def open_daily(self) -> None:
        daily, day = self._tool.get(DailyPuzzle), today(self._tool.host)

        def made(puzzle: Puzzle) -> None:
            daily.begin(puzzle, day)
            self._show(daily)

        if daily.puzzle and daily.day == day:
            self._show(daily)
        else:
            self.task.start(tr("Making a puzzle"), partial(daily_job, day), made, here=True)

    def open_level(self, level: str) -> None:
        other = self._tool.get(OtherPuzzle)
        if other.puzzle and other.puzzle.level == level and not other.outcome:
            self._show(other)
        else:
            self.make(other.rules, level)

    def make(self, rules: Rules, level: str) -> None:
        other = self._tool.get(OtherPuzzle)

        def made(puzzles: list[Puzzle]) -> None:
            other.begin(puzzles[0])
            self._show(other)

        job = partial(puzzles_job, rules, level, fresh_seed(), 1)
        self.task.start(tr("Making a puzzle"), job, made, here=True)

    def _show(self, document: PuzzleDocument) -> None:
        self.task.cancel()
        self._shown.name = document.NAME
