"""How far the game has come, and the buttons that end it."""

from dataclasses import replace

from pycore.language import tr
from pycore.markup import Node, h
from web.views.mastermind.board import words
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.panels.base import Panel
from web.views.widgets import button, hint


class ProgressPanel(Panel[Mode]):
    @property
    def _running(self) -> bool:
        return self.mode.begun and not self.page.finished

    def summary(self) -> Node:
        game, analysis = self.mode.game, self.page.analysis
        if self.mode.TAKES_PINS and analysis.contradictory:
            return None
        played, tries = len(game.rows), game.rules.tries
        used = tr("Tries used: {n} of {tries}", n=played, tries=tries)
        left = words.remaining(analysis.census) if analysis.census else analysis.placeholder
        return [
            h("p.mm-count", tr("The code is broken.") if game.won else left),
            hint(used if tries and played <= tries else tr("Tries used: {n}", n=played)),
        ]

    def buttons(self) -> Node:
        return self._running and button(tr("New game"), self.page.play_again)

    def settings(self) -> Node:
        warns = self._running and not self.mode.TAKES_PINS
        return warns and hint(tr("Any change but the number of tries starts a new game."))


class GiveUp(Panel[Mode]):
    def buttons(self) -> Node:
        game = self.mode.game
        return bool(game.rows) and not game.over and button(tr("Give up"), self._give_up)

    def _give_up(self) -> None:
        self.page.continue_with(replace(self.mode.game, given_up=True))
