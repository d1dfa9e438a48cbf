"""The solver's findings as HTML: a move, and a contradiction with the ways out of it."""

from collections.abc import Callable
from functools import partial

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Diagnosis, Feedback, Move
from pycore.mastermind.deduction.diagnosis import MAX_SUGGESTIONS
from pycore.mastermind.deduction.facts import row_against
from web.views.mastermind import words
from web.views.mastermind.game import Game
from web.views.mastermind.options import Options
from web.views.mastermind.pegs import chips
from web.views.widgets import button, hint, row, symbol


def certainty(proven: bool) -> Element:
    if proven:
        return h("span.mm-badge.mm-proven", symbol("badge-check"), tr("Proven best"))
    return h("span.mm-badge", symbol("circle-dashed"), tr("Estimate, not proven"))


def move(options: Options, game: Game, advised: Move) -> Node:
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


def repairs(diagnosis: Diagnosis, on_repair: Callable[[int, Feedback], object]) -> Node:
    """For each row that may be wrong, what it might have been."""

    def offer(line: int, feedback: Feedback) -> Element:
        pins = words.feedback(feedback)
        name = tr("Change row {row} to {feedback}", row=line + 1, feedback=pins)
        return button(pins, partial(on_repair, line, feedback), aria_label=name)

    return [
        h(
            "div.mm-stack.mm-repairs",
            h("h3", tr("Row {row} might have been:", row=line + 1)),
            row(offer(line, feedback) for feedback in feedbacks[:MAX_SUGGESTIONS]),
        )
        for line, feedbacks in diagnosis.suspects.items()
    ]
