"""One game: its rules, the rows played, and the secret if anybody here knows it."""

from dataclasses import dataclass, replace

from pycore.errors import bad_input
from pycore.language import number
from pycore.mastermind import Code, Row, Rules

MAX_ROWS = 1000


@dataclass(frozen=True)
class CodeGame:
    rules: Rules
    rows: tuple[Row, ...] = ()
    secret: Code | None = None
    given_up: bool = False

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].feedback == self.rules.win

    @property
    def out_of_tries(self) -> bool:
        return self.rules.tries is not None and len(self.rows) >= self.rules.tries

    @property
    def over(self) -> bool:
        return self.won or self.given_up or self.out_of_tries

    @property
    def uncovered(self) -> Code | None:
        """The secret, once the game is over."""
        return self.rows[-1].guess if self.won else self.secret if self.over else None

    @property
    def fewest_tries(self) -> int:
        return 1 if self.over else len(self.rows) + 1

    def guessed(self, guess: Code) -> "CodeGame":
        """The game after a guess at its secret."""
        assert self.secret
        return self.with_row(len(self.rows), Row(guess, self.rules.score(self.secret, guess)))

    def with_row(self, line: int, row: Row) -> "CodeGame":
        """The game with one more row, or with one corrected."""
        if line >= MAX_ROWS:
            raise bad_input("The board is full: it holds {n} rows.", n=number(MAX_ROWS))
        return replace(self, rows=(*self.rows[:line], row, *self.rows[line + 1 :]))

    def without_row(self, line: int) -> "CodeGame":
        return replace(self, rows=self.rows[:line] + self.rows[line + 1 :])
