"""Hints in three steps, each giving away more than the last."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from pycore.language import marked, tr
from pycore.markup import Node, h
from pycore.mastermind.deduction.facts import row_against
from web.views.mastermind import questions
from web.views.mastermind.board import words
from web.views.mastermind.board.scene import BoardScene
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.options import BEST
from web.views.mastermind.panels import moves
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.panels.settings import possible_only_switch
from web.views.mastermind.questions import Analysis
from web.views.mastermind.record.document import SkillRecord
from web.views.queries import Query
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


class Hints(Panel[Mode]):
    @cached_property
    def _taken(self) -> dict[int, int]:
        """Steps, by row."""
        return {}

    @property
    def _steps(self) -> int:
        game = self.mode.game
        return 0 if game.over else self._taken.get(len(game.rows), 0)

    @property
    def _analysis(self) -> Analysis:
        """Hints give the best move, whichever strategy is chosen."""
        return replace(self.page.analysis, options=replace(self.document.options, strategy=BEST))

    def queries(self) -> Iterator[Query[Any]]:
        if self._steps >= _MOVE:
            yield self._analysis.move_query
        if self._steps >= _FACT:
            yield questions.knowledge(self.mode.game)

    def _take_step(self) -> None:
        self.page.tool.get(SkillRecord).note_hint(self.mode)
        if self._steps < _MOVE:
            self._taken[len(self.mode.game.rows)] = self._steps + 1
            self.page.refresh()
            self.page.host.bring_into_view(_CARD)
        elif move := self._analysis.move:
            self.page.fill(move.guess)

    def annotated(self, scene: BoardScene) -> BoardScene:
        line = self._ruling_out()
        return scene if line is None else replace(scene, flagged=(line,))

    def settings(self) -> Node:
        return possible_only_switch(self.page)

    def card(self) -> Node:
        if self.mode.game.over:
            return None
        steps = (self._check, self._fact, self._move)[: self._steps]
        given = bool(steps) and h("ol.mm-hints", (h("li", step()) for step in steps))
        offer = button(tr(_OFFERS[self._steps]), self._take_step, icon="lightbulb")
        return h("div", card(tr("Hints"), status(given), row(offer)), id=_CARD)

    def _ruling_out(self) -> int | None:
        """The row that speaks against the guess being built, once the user has asked."""
        game, draft = self.mode.game, self.page.draft
        if not (self._steps and draft) or draft.untouched or draft.fault:
            return None
        return _row_against(game.rules, game.rows, draft.pegs)

    def _check(self) -> str:
        game, draft, line = self.mode.game, self.page.draft, self._ruling_out()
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
        if not (known := self.page.answers.get(questions.knowledge(self.mode.game))):
            return self._analysis.placeholder
        if known.facts:
            return words.fact(self.document.look, known.facts[0])
        if known.census.undecided:
            return words.remaining(known.census)
        return tr("Nothing is known for certain about any one colour yet.")

    def _move(self) -> Node:
        analysis = self._analysis
        if not analysis.move:
            return analysis.placeholder
        shown = moves.described(analysis.options, analysis.game, analysis.move)
        return h("div.mm-stack", tr("The best move:"), shown)
