"""The Code tab of Mastermind: the game that was lost, or the total beside the published ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from string import digits
from typing import Any

from pycore.judge import Outcome
from pycore.language import number, tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Census, Code, Row, Rules, Solver
from pycore.mastermind.task import PUBLISHED
from web.views.code.figures import figure
from web.views.code.page import CodePage
from web.views.code.program import OwnProgram
from web.views.mastermind.board import words
from web.views.mastermind.board.draw import draw_board
from web.views.mastermind.board.palette import Palette
from web.views.mastermind.board.scene import BoardScene
from web.views.mastermind.game import CodeGame
from web.views.mastermind.options import STRATEGY_TITLES
from web.views.tool import State
from web.views.validate import items, require, whole
from web.views.widgets import spoken, table

_RULES = Rules()
_MAX_ROWS = 10


class GuessProgram(OwnProgram):
    TASK = "mastermind"

    def example(self) -> Node:
        guesses = [(0, 0, 0, 0), (0, 1, 1, 1), (2, 0, 2, 2), (2, 3, 0, 3), (3, 0, 3, 2)]
        return _game(
            tr("The secret is at the top. The colours count from 0."), guesses[-1], guesses
        )

    def picture(self, mistake: State) -> Node:
        rows = (items(row, 3) for row in items(mistake["rows"], _MAX_ROWS))
        guesses = [_code(guess) for guess, _black, _white in rows]
        return _game(tr("The game that was lost"), _code(mistake["secret"]), guesses)

    def standing(self, outcome: Outcome) -> Node:
        if not outcome.total:
            return None
        totals: list[tuple[int, Node]] = [(outcome.total, h("mark", tr("Your code")))]
        totals += ((total, tr(STRATEGY_TITLES[name])) for name, total in PUBLISHED.items())
        rows = [
            [name, number(total), number(total / _RULES.size, 3)]
            for total, name in sorted(totals, key=lambda each: each[0])
        ]
        header = [tr("Strategy"), tr("All guesses"), tr("Average")]
        return table(tr("Your total beside the published strategies"), header, rows)


class MastermindCodePage(CodePage):
    SHOWS = ("code",)
    PROGRAMS = (GuessProgram,)


def _code(pegs: Any) -> Code:
    require(len(items(pegs, _RULES.pegs)) == _RULES.pegs)
    return tuple(whole(peg, range(_RULES.colours)) for peg in pegs)


def _game(caption: str, secret: Code, guesses: Sequence[Code]) -> Element:
    rows = tuple(Row(guess, _RULES.score(secret, guess)) for guess in guesses)
    look = replace(Palette(numbered=True).on(_RULES), keys=digits)  # Code counts from 0.
    game = CodeGame(_RULES, rows, secret, given_up=True)
    scene = BoardScene(game, look, range(len(rows)), secret, counts=_codes_left(rows))
    told = spoken(h("p", words.row(look, line, row)) for line, row in enumerate(rows))
    return figure(caption, lambda room: draw_board(scene, room)[0], told)


@lru_cache(2)
def _codes_left(rows: tuple[Row, ...]) -> tuple[Census, ...]:
    found = (Solver(_RULES).census(rows[: line + 1]) for line in range(len(rows)))
    return tuple(replace(census, codes=()) for census in found)
