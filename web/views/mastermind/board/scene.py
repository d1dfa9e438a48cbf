"""All that one board shows, and the things on it that can be pointed at."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from pycore.mastermind import Census, Code
from web.views.mastermind.board.draft import SECRET, LineDraft
from web.views.mastermind.board.palette import Look
from web.views.mastermind.board.pegs import Pin
from web.views.mastermind.game import CodeGame

Piece: TypeAlias = int | Pin  # a colour or a pin; in the tray it is its own target

ROWS_IN_VIEW = 30


class Hole(NamedTuple):
    line: int
    place: int


@dataclass(frozen=True)
class LinePins:
    """A line's feedback, or one kind of pin in it, or the pin in one place."""

    line: int
    pin: Pin | None = None
    place: int | None = None


@dataclass(frozen=True)
class BoardScene:
    """`secret` is None while it is covered. `counts` has the codes left after each row `in_view`.

    `flagged` rows are at fault, and `correctable` ones open for editing at a click.
    While one of them is the `draft`, the open line is `waiting`.
    """

    game: CodeGame
    look: Look
    in_view: range
    secret: Code | None = None
    draft: LineDraft | None = None
    tray: tuple[Piece, ...] = ()
    counts: tuple[Census | None, ...] = ()
    flagged: tuple[int, ...] = ()
    correctable: bool = False
    waiting: LineDraft | None = None

    def pegs_on(self, line: int) -> tuple[int | None, ...]:
        for draft in (self.draft, self.waiting):
            if draft and line == draft.line:
                return draft.pegs
        if line == SECRET and self.secret:
            return self.secret
        if 0 <= line < len(self.game.rows):
            return self.game.rows[line].guess
        return (None,) * self.game.rules.pegs

    def draft_among(self, rows: range) -> LineDraft | None:
        return self.draft if self.draft and self.draft.line in (SECRET, *rows) else None

    def takes(self, piece: Piece) -> bool:
        """Whether a piece of the tray can be played now."""
        if not self.draft:
            return False
        return not self.draft.locked if isinstance(piece, int) else self.draft.feedback is not None
