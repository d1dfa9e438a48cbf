"""A move of the solver's, and how sure it is."""

from collections.abc import Iterator
from typing import Any

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Move
from pycore.mastermind.deduction.facts import row_against
from web.views.mastermind.board import words
from web.views.mastermind.board.pegs import chips
from web.views.mastermind.game import CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.options import Options
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.panels.settings import possible_only_switch, strategy_menu
from web.views.queries import Query
from web.views.widgets import card, hint, row, status, symbol


def certainty(proven: bool) -> Element:
    if proven:
        return h("span.mm-badge.mm-proven", symbol("badge-check"), tr("Proven best"))
    return h("span.mm-badge", symbol("circle-dashed"), tr("Estimate, not proven"))


def described(options: Options, game: CodeGame, advised: Move) -> Node:
    look = options.palette.on(game.rules)
    outlook = words.outlook(advised)
    ruled_out = row_against(game.rules, game.rows, advised.guess)
    return [
        row(chips(look, advised.guess), certainty(advised.proven)),
        outlook and hint(outlook),
        (how := words.solver(options, game.rules)) and hint(how),
        advised.reason
        and hint(
            tr(advised.reason),
            ruled_out is not None and [" ", tr("Row {row} rules it out.", row=ruled_out + 1)],
        ),
    ]


class SolversGuess(Panel[Mode]):
    @property
    def _wanted(self) -> bool:
        return not (self.mode.game.over or self.page.analysis.contradictory)

    def queries(self) -> Iterator[Query[Any]]:
        if self._wanted and self.mode.TAKES_PINS:
            yield self.page.analysis.move_query

    def title(self) -> str:
        return tr("The solver's guess")

    def described(self, move: Move) -> Node:
        return described(self.document.options, self.mode.game, move)

    def card(self) -> Node:
        analysis = self.page.analysis
        shown = self.described(analysis.move) if analysis.move else analysis.placeholder
        return self._wanted and card(self.title(), status(shown))

    def settings(self) -> Node:
        return [strategy_menu(self.page), possible_only_switch(self.page)]
