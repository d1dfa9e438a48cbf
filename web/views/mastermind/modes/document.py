"""The game of one way to play, as the frame stores, undoes and lists it."""

from dataclasses import replace
from typing import Any, ClassVar

from pycore.drawing import Drawing, Size
from pycore.language import tr
from pycore.mastermind import Row, Rules
from web.views.mastermind import WAYS
from web.views.mastermind.board.thumbnail import draw_thumbnail
from web.views.mastermind.documents import RulesDocument, chosen_way
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.questions import Analysis
from web.views.mastermind.record.document import SkillRecord
from web.views.queries import Answers
from web.views.tool import State, Tool
from web.views.validate import fields, require


class GameDocument(RulesDocument):
    RESUMES = True
    MODE: ClassVar[type[Mode]]
    PANELS: ClassVar[tuple[type[Panel[Any]], ...]]

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.mode = self.MODE.new(Rules(**self.FIXED_RULES))
        self.game_number = 0  # Each game gets fresh panels. Undo within a game keeps them.

    @property
    def rules(self) -> Rules:
        return self.mode.game.rules

    @property
    def is_work(self) -> bool:
        return self.mode.begun

    @property
    def takes_new_rules(self) -> bool:
        return not (self.is_work or self.mode.entered)

    @property
    def fewest_tries(self) -> int:
        return self.mode.fewest_tries

    def analysis(self, answers: Answers) -> Analysis:
        return Analysis(self.mode.game, self.mode.seed, self.options, answers)

    def play(self, line: int, row: Row) -> None:
        if line == 0 and self.mode.TESTS_SKILL and not self.mode.is_retry:
            self.tool.get(SkillRecord).note_beginning(self.mode)
        self.mode = self.mode.played(line, row)

    def new_game(self, rules: Rules) -> None:
        self.start(self.mode.restarted(rules))
        self.kept_options = None

    def start(self, mode: Mode) -> None:
        self.start_new()
        self.end_tasks()
        self.mode = mode
        self.game_number += 1

    def adopt(self, rules: Rules, answers: Answers) -> None:
        old, analysis = self.mode, self.analysis(answers)
        if _same_board(self.rules, rules) or (old.TAKES_PINS and not old.finished(analysis)):
            self.mode = old.under(rules)
            return
        self.new_game(rules)
        draft, line = old.filled_line(analysis), self.mode.open_line(self.analysis(answers))
        if old.game.rows:
            self.host.notify(tr("New rules start a new game. The last one is under “My work”."))
        elif draft and line and line.line == draft.line and not draft.untouched:
            self.mode = self.mode.entering(draft.under(rules))

    def kind(self) -> str:
        return tr(WAYS[self.slug].label)

    def standing(self) -> str:
        return self.mode.standing()

    def title(self) -> str:
        return tr(
            "{way}, {pegs} × {colours}: {state}",
            way=tr("Retry") if self.mode.is_retry else self.kind(),
            pegs=self.rules.pegs,
            colours=self.rules.colours,
            state=self.standing(),
        )

    def thumbnail(self, room: Size) -> Drawing:
        guesses = [guess for guess, _ in self.mode.game.rows]
        return draw_thumbnail(self.look, self.rules.pegs, guesses, room)

    def reveal(self) -> str:
        tab = WAYS[self.slug].tab
        if way := chosen_way(self.tool, tab):
            way.name = self.slug
        return tab

    def snapshot(self) -> State:
        state = super().snapshot() | self.mode.snapshot()
        # A code is stored once its game has begun, or if a link has brought it. Otherwise another
        # tab, or the game after a deleted one, would start with a code that the user knows.
        if self.MODE.HIDES_CODE and not (self.is_work or self.kept_options):
            state["game"]["sealed"] = None
        return state

    def for_link(self) -> State:
        return super().for_link() | self.mode.snapshot()

    def shared(self) -> dict[str, State]:
        """Only what is on screen, so that a link gives away nothing from the other tabs."""
        way = chosen_way(self.tool, WAYS[self.slug].tab)
        return ({way.slug: way.snapshot()} if way else {}) | {self.slug: self.for_link()}

    def undoable(self, state: State) -> object:
        return self.MODE.undoable(state)

    def restore(self, state: State) -> None:
        self._read(state, same_game=False)
        self.game_number += 1

    def revisit(self, state: State) -> None:
        self._read(fields(state | self.MODE.INCOMPLETE), same_game=True)

    def _read(self, state: State, *, same_game: bool) -> None:
        mode = self.MODE.restored(state)
        require(mode.game.rules == replace(mode.game.rules, **self.FIXED_RULES))
        if mode.HIDES_CODE and not mode.game.secret:
            require(not (mode.begun or mode.game.over))
            rules = mode.game.rules
            source = self.mode if same_game and _same_board(self.rules, rules) else mode.new(rules)
            mode = replace(mode, game=replace(mode.game, secret=source.game.secret))
        super().restore(state)
        self.mode = mode


def _same_board(one: Rules, other: Rules) -> bool:
    return replace(one, tries=other.tries) == other
