"""One game: its rules, the rows played, and the secret if anybody here knows it."""

from dataclasses import dataclass, replace

from pycore.errors import InputError
from pycore.language import number, tr
from pycore.mastermind import Code, Row, Rules

MOST_ROWS = 1000


@dataclass(frozen=True)
class Game:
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

    def guessed(self, guess: Code) -> "Game":
        """The game after a guess at its secret."""
        assert self.secret
        return self.with_row(len(self.rows), Row(guess, self.rules.score(self.secret, guess)))

    def with_row(self, line: int, row: Row) -> "Game":
        """The game with one more row, or with one corrected."""
        if line >= MOST_ROWS:
            raise InputError(tr("The board is full: it holds {n} rows.", n=number(MOST_ROWS)))
        return replace(self, rows=(*self.rows[:line], row, *self.rows[line + 1 :]))

    def without_row(self, line: int) -> "Game":
        return replace(self, rows=self.rows[:line] + self.rows[line + 1 :])
