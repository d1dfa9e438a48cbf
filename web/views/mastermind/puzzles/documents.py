"""The two open puzzles, today's and one more, and which of them the tab shows."""

import time
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar

from pycore.drawing import Drawing, Size
from pycore.language import tr
from pycore.mastermind import Code, Rules
from pycore.mastermind.puzzles import LEVELS, Puzzle
from pycore.mastermind.puzzles.puzzle import check_box, puzzle_of
from web.views.host import Host
from web.views.mastermind.board.draft import SECRET, LineDraft
from web.views.mastermind.board.thumbnail import draw_thumbnail
from web.views.mastermind.documents import RulesDocument
from web.views.mastermind.game import CodeGame
from web.views.mastermind.puzzles.pencil import PencilMarks
from web.views.mastermind.saves import read_game, read_pegs, write_game
from web.views.queries import Answers
from web.views.tool import Document, State, Tool
from web.views.validate import checked, fields, items, require, whole

_OUTCOMES = ("", "solved", "shown")
_MAX_ROWS = 12
_MAX_KEPT = 200  # hints, and wrong answers


def today(host: Host) -> date:
    """By the user's own clock and time zone."""
    return date(*time.localtime(host.now())[:3])


def read_day(value: Any) -> date | None:
    return None if value is None else date.fromisoformat(checked(value, str))


class ShownPuzzle(Document):
    """`day` is that of the last visit. A link has none, so that it opens as it was made."""

    name = "daily"
    day: date | None = None

    def snapshot(self) -> State:
        return {"shown": self.name, "day": self.day and self.day.isoformat()}

    def restore(self, state: State) -> None:
        self.name = checked(state["shown"], str, (DailyPuzzle.NAME, OtherPuzzle.NAME))
        self.day = read_day(state["day"])

    def undoable(self, state: State) -> object:
        return state["shown"]

    def revisit(self, state: State) -> None:
        self.restore(state | {"day": None})


class PuzzleDocument(RulesDocument):
    """Undo takes back pegs and marks, but no hint, no wrong answer and no look at the solution."""

    RESUMES = True
    FIXED_RULES: ClassVar = {"tries": None}
    NAME: ClassVar[str]

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._take_up(None, None)

    def _take_up(self, puzzle: Puzzle | None, day: date | None) -> None:
        self.puzzle, self.day = puzzle, day
        self.draft, self.marks = LineDraft.empty(self.rules, SECRET), PencilMarks(self.rules)
        self.hints: tuple[int, ...] = ()  # of the puzzle's steps
        self.misses: tuple[Code, ...] = ()
        self.outcome = ""

    def begin(self, puzzle: Puzzle, day: date | None = None) -> None:
        self.start_new()
        self.kept_options = None
        self._take_up(puzzle, day)

    def miss(self, code: Code) -> None:
        self.misses = tuple(dict.fromkeys((*self.misses, code)))[-_MAX_KEPT:]

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules if self.puzzle else Rules(tries=None)

    @property
    def takes_new_rules(self) -> bool:
        return False

    def adopt(self, rules: Rules, answers: Answers) -> None:
        """Other rules need another puzzle, which the page makes."""

    @property
    def is_work(self) -> bool:
        marked = self.marks != PencilMarks(self.rules) or not self.draft.untouched
        return marked or bool(self.hints or self.misses or self.outcome)

    def heading(self) -> str:
        if not self.puzzle:
            return tr("Puzzle")
        level = tr(LEVELS[self.puzzle.level])
        if self.day:
            day = self.day.strftime(tr("%Y-%m-%d"))
            return tr("Puzzle of {day} ({level})", day=day, level=level)
        return tr("Puzzle ({level})", level=level)

    def title(self) -> str:
        states = tr("begun"), tr("solved"), tr("given up")
        return tr(
            "{way}, {pegs} × {colours}: {state}",
            way=self.heading(),
            pegs=self.rules.pegs,
            colours=self.rules.colours,
            state=states[_OUTCOMES.index(self.outcome)],
        )

    def thumbnail(self, room: Size) -> Drawing:
        guesses = [row.guess for row in self.puzzle.rows] if self.puzzle else []
        return draw_thumbnail(self.look, self.rules.pegs, guesses, room)

    def reveal(self) -> str:
        self.tool.get(ShownPuzzle).restore({"shown": self.NAME, "day": None})
        return "puzzles"

    def snapshot(self) -> State:
        return super().snapshot() | {
            "rows": self.puzzle and write_game(CodeGame(self.rules, self.puzzle.rows), 0),
            "day": self.day and self.day.isoformat(),
            "pegs": self.draft.pegs,
            "marks": self.marks.snapshot(),
            "hints": self.hints,
            "misses": self.misses,
            "outcome": self.outcome,
        }

    def for_link(self) -> State:
        """A finished puzzle travels without its answer."""
        fresh = {"pegs": [None] * self.rules.pegs, "marks": PencilMarks(self.rules).snapshot()}
        fresh |= {"hints": [], "misses": []}
        return super().for_link() | (fresh if self.outcome else {}) | {"outcome": ""}

    def restore(self, state: State) -> None:
        super().restore(state)
        self._take_up(self._read_puzzle(state["rows"]), read_day(state["day"]))
        self._read_notes(state)
        self.outcome = checked(state["outcome"], str, _OUTCOMES)
        # A later release may explain the same rows in fewer steps.
        hints = (whole(hint, range(_MAX_KEPT)) for hint in items(state["hints"], _MAX_KEPT))
        self.hints = tuple(hint for hint in hints if self.puzzle and hint < len(self.puzzle.steps))
        for pegs in items(state["misses"], _MAX_KEPT):
            self.miss(self.draft.with_pegs(read_pegs(self.rules, pegs)).finished().guess)
        require(self.puzzle or not self.is_work)

    def _read_puzzle(self, value: Any) -> Puzzle | None:
        if value is None:
            return None
        game = read_game(value, 0)
        check_box(game.rules)
        require(0 < len(game.rows) <= _MAX_ROWS)
        puzzle = puzzle_of(replace(game.rules, tries=None), game.rows)
        require(puzzle)
        return puzzle

    def _read_notes(self, state: State) -> None:
        self.draft = self.draft.with_pegs(read_pegs(self.rules, state["pegs"]))
        self.marks = PencilMarks.restored(self.rules, state["marks"])

    def undoable(self, state: State) -> object:
        return state["pegs"], state["marks"], self.NAME != "daily" and state["rows"]

    def revisit(self, state: State) -> None:
        if self.puzzle and state["rows"] and read_game(state["rows"], 0).rows == self.puzzle.rows:
            self._read_notes(state)
        else:
            self.restore(fields(state))


class DailyPuzzle(PuzzleDocument):
    NAME = "daily"


class OtherPuzzle(PuzzleDocument):
    NAME = "puzzle"
