"""Hints in three steps, each giving away more than the last."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Move
from pycore.mastermind.deduction.facts import row_against
from web.views.mastermind import advice, questions, words
from web.views.mastermind.mode import Mode
from web.views.mastermind.options import BEST
from web.views.mastermind.questions import Question
from web.views.widgets import button, card, row, status

_CARD = "mm-hints"  # an element's id
_FACT, _MOVE = 2, 3
_OFFERS = (
    marked("Could my guess be the code?"),
    marked("Tell me one fact"),
    marked("Show the best move"),
    marked("Put it on the board"),
)

_row_against = lru_cache(1)(row_against)  # asked in every frame of a drag


class Hints:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._taken: dict[int, int] = {}  # steps, by row

    @property
    def _steps(self) -> int:
        game = self._mode.game
        return 0 if game.over else self._taken.get(len(game.rows), 0)

    def _best_move(self) -> Question[Move]:
        mode = self._mode
        return questions.move(mode.game, BEST, mode.seed, mode.options.possible_only)

    def questions(self) -> Iterator[Question[Any]]:
        if self._steps >= _MOVE:
            yield self._best_move()
        if self._steps >= _FACT:
            yield questions.knowledge(self._mode.game)

    def _take_step(self) -> None:
        mode = self._mode
        if self._steps < _MOVE:
            self._taken[len(mode.game.rows)] = self._steps + 1
            mode.refresh()
            mode.host.bring_into_view(_CARD)
        elif move := mode.advisor.answer(self._best_move()):
            mode.fill(move.guess)

    def view(self) -> Element:
        steps = (self._check, self._fact, self._move)[: self._steps]
        given = bool(steps) and h("ol.mm-hints", (h("li", step()) for step in steps))
        offer = button(tr(_OFFERS[self._steps]), self._take_step, icon="lightbulb")
        return h("div", card(tr("Hints"), status(given), row(offer)), id=_CARD)

    def ruling_out(self) -> int | None:
        """The row that speaks against the guess being built, once the user has asked."""
        game, draft = self._mode.game, self._mode.draft
        if not (self._steps and draft) or draft.untouched or draft.fault:
            return None
        return _row_against(game.rules, game.rows, draft.pegs)

    def _check(self) -> str:
        game, draft, line = self._mode.game, self._mode.draft, self.ruling_out()
        if not draft or draft.untouched:
            return tr("Place pegs, and this line tells you whether a row rules them out.")
        if line is None:
            fits = tr("Your guess could be the code.")
            return draft.fault or (
                fits if draft.code else tr("No row rules these pegs out so far.")
            )
        if not draft.code:
            return tr("Row {row} rules these pegs out, whatever you add.", row=line + 1)
        earlier, feedback = game.rows[line]
        return tr(
            "Row {row} rules your guess out. If it were the code, "
            "that row would have got {would}, not {got}.",
            row=line + 1,
            would=words.feedback(game.rules.score(draft.code, earlier)),
            got=words.feedback(feedback),
        )

    def _fact(self) -> str:
        mode = self._mode
        if not (known := mode.advisor.answer(questions.knowledge(mode.game))):
            return mode.advisor.excuse
        if known.facts:
            return words.fact(mode.look, known.facts[0])
        if known.census.undecided:
            return words.remaining(known.census)
        return tr("Nothing is known for certain about any one colour yet.")

    def _move(self) -> Node:
        mode = self._mode
        if not (move := mode.advisor.answer(self._best_move())):
            return mode.advisor.excuse
        shown = advice.move(replace(mode.options, strategy=BEST), mode.game, move)
        return h("div.mm-stack", tr("The best move:"), shown)
