"""Makes the link with which a friend plays `Fair` against the user's code."""

from dataclasses import replace
from typing import Self

from pycore.dice import fresh_seed
from pycore.drawing import Drawing, Size
from pycore.language import marked, tr
from pycore.markup import Node
from pycore.mastermind import Row
from web.views.mastermind.board.draft import SECRET, LineDraft
from web.views.mastermind.board.thumbnail import draw_thumbnail
from web.views.mastermind.game import CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.modes.fair import Fair
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.questions import Analysis
from web.views.tool import State
from web.views.widgets import hint
from web.views.work.tokens import share


class Challenge(Mode):
    SECRET_LABEL = marked("Copy the link")

    @property
    def begun(self) -> bool:
        return self.game.secret is not None

    def open_line(self, analysis: Analysis) -> LineDraft:
        return _secret_line(self.game)

    def played(self, line: int, row: Row) -> Self:
        return replace(self.entering(None), game=CodeGame(self.game.rules, secret=row.guess))

    def lead(self, analysis: Analysis) -> str:
        return tr("Set a code in the top row, and send a friend the link.")

    @classmethod
    def restored(cls, state: State) -> Self:
        mode = super().restored(state)
        return replace(mode, game=CodeGame(mode.game.rules, secret=mode.game.secret))


def _secret_line(game: CodeGame) -> LineDraft:
    empty = LineDraft.empty(game.rules, SECRET)
    return empty.with_pegs(game.secret or empty.pegs)


class LinkNote(Panel[Challenge]):
    def summary(self) -> Node:
        return hint(tr("The link holds your rules, your colours and, scrambled, your code."))


class ChallengeDocument(GameDocument):
    MODE = Challenge
    PANELS = (LinkNote,)

    def play(self, line: int, row: Row) -> None:
        if self.mode.game.secret not in (None, row.guess):
            self.mode = self.mode.entering(None)
            self.start_new()
        super().play(line, row)
        self.host.attempt(share, self.host, "mastermind/play", self.shared())

    def shared(self) -> dict[str, State]:
        """A new game against the code on the board."""
        code = (self.mode.entered or _secret_line(self.mode.game)).finished().guess
        fair = Fair(CodeGame(self.rules, secret=code), fresh_seed(), from_friend=True)
        return {"play": {"way": "fair"}, "fair": self.for_link() | fair.snapshot()}

    def standing(self) -> str:
        return self.look.names(self.mode.game.secret or ())

    def thumbnail(self, room: Size) -> Drawing:
        return draw_thumbnail(self.look, self.rules.pegs, [self.mode.game.secret or ()], room)
