"""The tab “Puzzles”: turns input into marks, hints and answers, and asks for new puzzles."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Census, Rules
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.deduction.facts import row_against
from pycore.mastermind.puzzles import LEVELS, PuzzleStep
from pycore.mastermind.puzzles.puzzle import fitting
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.instructions import instructions
from web.views.mastermind.board.scene import BoardScene
from web.views.mastermind.board.widget import BoardWidget
from web.views.mastermind.game import CodeGame
from web.views.mastermind.panels import settings
from web.views.mastermind.puzzles import texts
from web.views.mastermind.puzzles.choosing import PuzzleChooser
from web.views.mastermind.puzzles.documents import DailyPuzzle, PuzzleDocument, today
from web.views.mastermind.puzzles.pencil import PencilMarks, pencil_grid
from web.views.mastermind.puzzles.streak import Streak
from web.views.mastermind.puzzles.worksheet import WorksheetFold
from web.views.mastermind.rules_page import RulesPage
from web.views.queries import Query
from web.views.tool import State, Tool
from web.views.widgets import button, card, choice, hint, row, status, workbench

_STAGE = "mm-stage"  # an element's id
_EMPTY_ROWS = 4


class PuzzlePage(RulesPage):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._chooser, self._streak = PuzzleChooser(tool, self.new_task()), tool.get(Streak)
        self._board = BoardWidget(self.host, "board", self.refresh, self)
        self._worksheet = WorksheetFold(self.new_task(), self.host)
        self._pointed_at: PuzzleStep | None = None
        self._advice: Callable[[], str] | None = None  # in place of a hint

    @property
    def document(self) -> PuzzleDocument:
        return self._chooser.document

    def queries(self) -> Iterator[Query[Any]]:
        return iter(())

    def shared(self) -> dict[str, State]:
        return self._chooser.shared()

    def enter(self) -> None:
        self._streak.read_stored()
        self._clear_advice()
        self._chooser.visit()

    def choose_rules(self, rules: Rules) -> None:
        self._clear_advice()
        self._chooser.make(rules, self._chooser.level)

    def _choose(self, kind: str) -> None:
        self._clear_advice()
        if kind in LEVELS:
            self._chooser.open_level(kind)
        else:
            self._chooser.open_daily()
        self.host.bring_into_view(_STAGE)

    def _next(self) -> None:
        self.choose_rules(self.document.rules)
        self._turn_to_board()

    # Input

    def edit(self, draft: LineDraft) -> None:
        self.document.draft = draft

    def escape(self) -> None:
        self.edit(self.document.draft.cleared())

    def _take_back(self) -> None:
        self.edit(self.document.draft.taken_back())

    def correct(self, line: int) -> None:
        """The rows are given."""

    def submit(self) -> object:
        document = self.document
        if not document.puzzle or document.outcome:
            return False
        answer = document.draft.finished().guess
        self._clear_advice()
        if answer != document.puzzle.solution:
            document.miss(answer)
            return True
        document.outcome = "solved"
        if document.day:
            self._streak.add(document.day, today(self.host))
        return True

    def _mark(self, change: Callable[[PencilMarks], PencilMarks]) -> None:
        self.document.marks = change(self.document.marks)
        self._clear_advice()

    def _hint(self) -> None:
        document = self.document
        if not (puzzle := document.puzzle):
            return
        if document.draft.code in document.misses:
            self.escape()
        self._clear_advice()
        told = [fact for index in document.hints for fact in puzzle.steps[index].facts]
        if (colour := document.marks.mistaken_colour(puzzle.solution)) is not None:
            self._advice = lambda: texts.mistaken(document.look, colour)
        elif step := puzzle.next_step([*document.marks.facts(), *told]):
            document.hints += (puzzle.steps.index(step),)
            document.marks = document.marks.with_facts([*told, *step.facts])
        else:
            document.marks, self._advice = document.marks.with_facts(told), texts.all_known

    def _give_up(self) -> None:
        self.document.outcome = "shown"
        self._turn_to_board()

    def _share(self) -> Awaitable[None]:
        streak = self._streak.length(today(self.host))
        return self.host.copy_text(
            texts.result(self.document, streak), tr("Your result is copied.")
        )

    def _clear_advice(self) -> None:
        self._advice = self._pointed_at = None

    def _turn_to_board(self) -> None:
        self._board.focus()
        self.host.bring_into_view(_STAGE)

    # What it shows

    def _remark(self) -> tuple[str, tuple[int, ...]]:
        """What there is to say under the board, and the rows that it is about."""
        document, code = self.document, self.document.draft.code
        if not (puzzle := document.puzzle) or document.outcome:
            return "", self._pointed_at.rows if self._pointed_at else ()
        line = row_against(puzzle.rules, puzzle.rows, code) if code in document.misses else None
        if code and line is not None:
            return texts.contradiction(puzzle, line, code), (line,)
        if self._advice or not document.hints:
            return self._advice() if self._advice else "", ()
        step = puzzle.steps[document.hints[-1]]
        return texts.step(document, step), step.rows

    def scene(self) -> BoardScene:
        document, puzzle = self.document, self.document.puzzle
        rows, board = puzzle.rows if puzzle else (), all_codes(document.rules)
        left = (fitting(board, rows[: line + 1]).bit_count() for line in range(len(rows)))
        return BoardScene(
            CodeGame(replace(document.rules, tries=len(rows) or _EMPTY_ROWS), rows),
            document.look,
            range(len(rows)),
            secret=puzzle.solution if puzzle and document.outcome else None,
            draft=document.draft if puzzle and not document.outcome else None,
            tray=() if document.outcome else tuple(range(document.rules.colours)),
            counts=tuple(Census(count, exact=True, codes=()) for count in left),
            flagged=self._remark()[1],
        )

    def view(self) -> Element:
        document = self.document
        is_daily, fault = isinstance(document, DailyPuzzle), document.draft.fault
        lead = h(
            "span.mm-lead",
            fault or texts.lead(document),
            role="status",
            class_=fault and "mm-fault",
        )
        kinds = {DailyPuzzle.NAME: tr("Today")} | {name: tr(it) for name, it in LEVELS.items()}
        kind = document.NAME if is_daily else self._chooser.level
        side = [
            choice(tr("Puzzle"), kinds, kind, self._choose),
            self._summary(),
            h("div.panel.mm-cards", self._steps()),
            not is_daily and settings.rules_fold(self),
            self._worksheet.view(document.look, document.rules, self._chooser.level),
            settings.colours_fold(self),
            settings.help_fold(document.rules),
        ]
        return workbench(lead, self._stage(), side)

    def _stage(self) -> Element:
        document = self.document
        board = h(
            "div",
            self._board.view(self.scene(), tr("The board")),
            h("div.mm-actions", self._actions()),
        )
        return h(
            "div.mm-mat.mm-puzzle",
            board,
            h("div.mm-remark", status(self._remark()[0] or None)),
            not document.outcome and pencil_grid(document.marks, document.look, self._mark),
            id=_STAGE,
            class_=not document.outcome and "mm-unsolved",
        )

    def _actions(self) -> Iterator[Node]:
        document = self.document
        if not document.outcome:
            yield button(tr("Take back"), self._take_back, kind="icon", icon="delete")
            yield button(tr("Hint"), self._hint, icon="lightbulb")
            yield button(tr("Check"), self.submit, kind="primary")
            return
        if document.day and document.outcome == "solved":
            yield button(tr("Copy your result"), self._share, icon="share-2")
        yield button(tr("Next puzzle"), self._next, kind="primary")

    def _summary(self) -> Element:
        document, day = self.document, today(self.host)
        to_today = partial(self._choose, DailyPuzzle.NAME)
        unfinished = document.puzzle is not None and not document.outcome
        return card(
            document.heading(),
            h("p", texts.streak(self._streak.length(day))) if document.day else None,
            unfinished and hint(tr(instructions(document.rules).meaning)),
            unfinished and hint(texts.needs(document.rules, self._chooser.level)),
            hint(words.rules(document.rules, with_tries=False)),
            self._chooser.task.view(),
            row(
                document.day not in (None, day) and button(tr("Today’s puzzle"), to_today),
                unfinished and not document.day and button(tr("Next puzzle"), self._next),
                unfinished and button(tr("Show the solution"), self._give_up, kind="quiet"),
            ),
        )

    def _steps(self) -> Node:
        """The hints so far, or in the end the whole explanation."""
        document = self.document
        if not (puzzle := document.puzzle):
            return None
        if not document.outcome:
            given = [h("li", texts.step(document, puzzle.steps[index])) for index in document.hints]
            return len(given) > 1 and card(tr("Hints"), h("ol.mm-hints", given))

        # A step that only spells out what is settled repeats no count.
        counting = {step.codes_left: step for step in reversed(puzzle.steps)}

        def entry(step: PuzzleStep) -> Element:
            point = partial(setattr, self, "_pointed_at", step)
            left = counting[step.codes_left] is step and h("small", texts.codes_left(step))
            return h("li", texts.step(document, step), " ", left, tabindex=0, on_hover=point)

        return card(tr("Step by step"), h("ol.mm-hints.mm-steps", map(entry, puzzle.steps)))
