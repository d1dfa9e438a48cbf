"""The user breaks the computer's code, or a friend's from a link."""

from dataclasses import dataclass, replace
from typing import Self, cast

from pycore.language import tr
from web.views.mastermind.board import words
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.panels.hints import Hints
from web.views.mastermind.panels.progress import GiveUp, ProgressPanel
from web.views.mastermind.panels.review import Review
from web.views.mastermind.questions import Analysis
from web.views.mastermind.record.panel import RecordPanel
from web.views.tool import State
from web.views.validate import checked


@dataclass(frozen=True)
class Fair(Mode):
    from_friend: bool = False

    HIDES_CODE = TESTS_SKILL = True

    @property
    def begun(self) -> bool:
        return super().begun or self.from_friend

    def lead(self, analysis: Analysis) -> str:
        if self.game.rows:
            return words.to_the_guesser(self.game)
        if self.from_friend:
            return tr("A friend has hidden a code for you.") + " " + words.rules(self.game.rules)
        return tr("Break the hidden code: click or drag pegs into the first row, and guess.")

    def snapshot(self) -> State:
        return super().snapshot() | {"from_friend": self.from_friend}

    @classmethod
    def restored(cls, state: State) -> Self:
        return replace(super().restored(state), from_friend=checked(state["from_friend"], bool))


class FairDocument(GameDocument):
    MODE = Fair
    PANELS = (ProgressPanel, GiveUp, Hints, Review, RecordPanel)

    def kind(self) -> str:
        return tr("A friend’s code") if cast(Fair, self.mode).from_friend else super().kind()
