"""Hints in three steps, each giving away more than the last."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Move
from pycore.mastermind.facts import objection
from web.views.mastermind import advice, questions, words
from web.views.mastermind.activity import BEST
from web.views.mastermind.mode import Mode
from web.views.mastermind.questions import Question
from web.views.widgets import button, card, row, status

_CHECK, _FACT, _MOVE = 1, 2, 3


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
        return questions.move(mode.game, BEST, mode.seed, mode.setup.possible_only)

    def questions(self) -> Iterator[Question[Any]]:
        if self._steps >= _MOVE:
            yield self._best_move()
        if self._steps >= _FACT:
            yield questions.knowledge(self._mode.game)

    def _take_step(self) -> None:
        self._taken[len(self._mode.game.rows)] = self._steps + 1
        self._mode.refresh()

    def view(self) -> Element:
        steps = (self._check, self._fact, self._move)[: self._steps]
        offers = tr("Could my guess be the code?"), tr("Tell me one fact"), tr("Show the best move")
        more = self._steps < _MOVE and button(
            offers[self._steps], self._take_step, icon="lightbulb"
        )
        given = bool(steps) and h("ol.mm-hints", (h("li", step()) for step in steps))
        return card(tr("Hints"), status(given), more and row(more))

    def _check(self) -> Node:
        game, draft = self._mode.game, self._mode.draft
        if not draft or not draft.code:
            return tr("Fill the row, and this line tells you whether it could be the code.")
        if draft.fault:
            return draft.fault
        if not (found := objection(game.rules, game.rows, draft.code)):
            return tr("Your guess could be the code.")
        return tr(
            "Row {row} rules your guess out. If it were the code, "
            "that row would have got {would}, not {got}.",
            row=found.row + 1,
            would=words.feedback(found.would_be),
            got=words.feedback(game.rows[found.row].feedback),
        )

    def ruling_out(self) -> tuple[int, ...]:
        """The row to mark on the board."""
        game, draft = self._mode.game, self._mode.draft
        found = (
            self._steps and draft and draft.code and objection(game.rules, game.rows, draft.code)
        )
        return (found.row,) if found else ()

    def _fact(self) -> Node:
        known = self._mode.advisor.answer(questions.knowledge(self._mode.game))
        if not known:
            return self._mode.advisor.excuse
        if known.facts:
            return words.fact(self._mode.look, known.facts[0])
        if known.census.undecided:
            return words.remaining(known.census)
        if known.census.complete or not self._mode.game.rows:
            return tr("Nothing is certain about any one colour yet.")
        return tr("No certain fact was found.")

    def _move(self) -> Node:
        mode = self._mode
        if not (move := mode.advisor.answer(self._best_move())):
            return mode.advisor.excuse
        use = button(tr("Put it on the board"), partial(mode.fill, move.guess))
        return h(
            "div.mm-stack", tr("The best move:"), advice.move(mode.look, mode.game, move), row(use)
        )
