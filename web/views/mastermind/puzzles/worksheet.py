"""The fold that makes a worksheet."""

from functools import partial
from string import ascii_uppercase

from pycore.dice import fresh_seed
from pycore.language import tr
from pycore.markup import Element
from pycore.mastermind import Rules
from pycore.mastermind.puzzles import Puzzle, worksheet
from pycore.mastermind.puzzles.making import MAX_PUZZLES, PUZZLES_PER_PAGE, puzzles_job
from web.views.host import Host
from web.views.mastermind.board.palette import Look
from web.views.task import Task
from web.views.widgets import button, fold, hint, number_field, row


class WorksheetFold:
    def __init__(self, task: Task, host: Host) -> None:
        self._task, self._host = task, host
        self.count = PUZZLES_PER_PAGE

    def view(self, look: Look, rules: Rules, level: str) -> Element:
        counts, make = range(1, MAX_PUZZLES + 1), partial(self._make, look, rules, level)
        return fold(
            tr("Worksheet"),
            hint(
                tr("Puzzles of this level and box, with an answer key. Open the file to print it.")
            ),
            number_field(tr("Puzzles"), self.count, counts, partial(setattr, self, "count")),
            self._task.view(),
            row(button(tr("Download a worksheet"), make, icon="printer")),
        )

    def _make(self, look: Look, rules: Rules, level: str) -> None:
        """Letters stand for colours, since digits already count rows and places."""

        def made(puzzles: list[Puzzle]) -> None:
            sheet = worksheet(puzzles, look.keys if look.numbered else ascii_uppercase)
            self._host.download("mastermind-puzzles.html", sheet.encode(), "text/html")

        job = partial(puzzles_job, rules, level, fresh_seed(), self.count)
        self._task.start(tr("Making puzzles"), job, made, here=True)
