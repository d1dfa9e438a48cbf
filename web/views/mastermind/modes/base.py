"""A way to play is a frozen state with its moves. It knows nothing of the page or the host.

To add one, write a `Mode` and a `GameDocument` that lists its panels, and name the document in
`WAYS`. Most ways need only `open_line`, `played` and `lead`, and `awaited` with `answered` if the
computer moves too. A document's `FIXED_RULES` hold in its games alone.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from pycore.dice import Dice, fresh_seed
from pycore.errors import bad_input
from pycore.language import marked
from pycore.mastermind import Code, Row, Rules
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.game import CodeGame
from web.views.mastermind.questions import Analysis
from web.views.mastermind.saves import SEEDS, read_draft, read_game, write_draft, write_game
from web.views.queries import Query
from web.views.tool import State
from web.views.validate import checked, whole


@dataclass(frozen=True)
class Mode(ABC):
    game: CodeGame
    seed: int
    entered: LineDraft | None = None  # what the user has put into the open line
    cursor: int = 0
    correction: LineDraft | None = None  # of an earlier row, while the open line waits
    is_retry: bool = False  # whether it starts from the code and the first rows of a finished game

    HIDES_CODE: ClassVar = False  # whether a game starts with a random secret
    TESTS_SKILL: ClassVar = False  # whether its games can be retried, and count in the record
    TAKES_PEGS: ClassVar = True
    TAKES_PINS: ClassVar = False
    SECONDS_PER_MOVE: ClassVar = 0.0  # of the computer's
    GUESS_LABEL: ClassVar = marked("Guess")
    SECRET_LABEL: ClassVar = marked("Hide this code")
    # The values to which undo resets the stored fields of a move that is not complete.
    INCOMPLETE: ClassVar[State] = {}

    @classmethod
    def new(cls, rules: Rules) -> Self:
        secret = rules.random_code(Dice(fresh_seed())) if cls.HIDES_CODE else None
        return cls(CodeGame(rules, secret=secret), fresh_seed())

    def open_line(self, analysis: Analysis) -> LineDraft | None:
        """The line that is the user's to fill in now."""
        return None if self.game.over else LineDraft.empty(self.game.rules, len(self.game.rows))

    def played(self, line: int, row: Row) -> Self:
        """After the user has confirmed a line."""
        return replace(self.entering(None), game=self.game.guessed(row.guess))

    def awaited(self, analysis: Analysis) -> Query[Any] | None:
        """The computer's move, if it is its turn."""
        return None

    def answered(self, answer: Any) -> Self:
        """After the move that was `awaited`."""
        return self

    @abstractmethod
    def lead(self, analysis: Analysis) -> str:
        """What to do now, or how the game ended."""

    # How far the game has come

    @property
    def begun(self) -> bool:
        return bool(self.game.rows) or self.is_retry

    def finished(self, analysis: Analysis) -> bool:
        return self.game.over

    def shown_secret(self) -> Code | None:
        return self.game.uncovered

    def standing(self) -> str:
        return words.standing(self.game)

    # The open line

    def entering(self, draft: LineDraft | None) -> Self:
        return replace(self, entered=draft, cursor=draft.cursor if draft else 0)

    def filled_line(self, analysis: Analysis) -> LineDraft | None:
        """The open line with what the user has entered."""
        if not (line := self.open_line(analysis)):
            return None
        # Pins that were given to one guess of the solver's do not hold for another.
        if (entered := self.entered) and not (line.locked and line.pegs != entered.pegs):
            feedback = (entered.feedback or line.feedback) if line.feedback else None
            line = replace(line, pegs=entered.pegs, feedback=feedback)
        return replace(line, cursor=self.cursor)

    def edited(self, draft: LineDraft, analysis: Analysis) -> Self:
        if draft.locked and not draft.feedback:
            return self
        if 0 <= draft.line < len(self.game.rows):
            return replace(self, correction=draft)
        line = self.open_line(analysis)
        unchanged = line and (line.pegs, line.feedback) == (draft.pegs, draft.feedback)
        return replace(self, entered=None if unchanged else draft, cursor=draft.cursor)

    # Other rules

    @property
    def fewest_tries(self) -> int:
        return self.game.fewest_tries

    def under(self, rules: Rules) -> Self:
        """With another number of tries. A game that ran out of them goes on if it gets more."""
        if rules.tries and rules.tries < self.fewest_tries:
            raise bad_input(
                "This game needs at least {n} tries to go on. For fewer, start a new game first.",
                n=self.fewest_tries,
            )
        return replace(self, game=replace(self.game, rules=rules))

    def restarted(self, rules: Rules) -> Self:
        return self.new(rules)

    def retried(self, line: int) -> Self:
        """A new game with the same code, and the rows before this line."""
        game = replace(self.game, rows=self.game.rows[:line], given_up=False)
        return replace(self.entering(None), game=game, seed=fresh_seed(), is_retry=True)

    # Storage

    def snapshot(self) -> State:
        return {
            "seed": self.seed,
            "game": write_game(self.game, self.seed),
            "open": write_draft(self.entered, self.seed),
            "retry": self.is_retry,
        }

    @classmethod
    def restored(cls, state: State) -> Self:
        seed = whole(state["seed"], SEEDS)
        game = read_game(state["game"], seed)
        mode = cls(game, seed, is_retry=checked(state["retry"], bool, {False, cls.TESTS_SKILL}))
        return mode.entering(read_draft(state["open"], game.rules, seed))

    @classmethod
    def undoable(cls, state: State) -> State:
        return state | cls.INCOMPLETE
