"""Feedback that cannot all be true: the rows at fault, and the ways out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import AnyFeedback, Diagnosis, Row, Rules
from pycore.mastermind.deduction.diagnosis import (
    MAX_SUGGESTIONS,
    describe_clash,
    describe_doubts,
    describe_rule,
)
from web.views.mastermind import questions
from web.views.mastermind.board import words
from web.views.mastermind.board.scene import BoardScene
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.panels.base import Panel
from web.views.queries import Query
from web.views.widgets import button, card, hint, row


class WaysOut(Panel[Mode]):
    @property
    def _diagnosis(self) -> Diagnosis | None:
        return self.page.answers.get(questions.diagnosis(self.mode.game))

    @property
    def _clash(self) -> tuple[int, ...]:
        return tuple(self._diagnosis.clash) if self._diagnosis else ()

    def queries(self) -> Iterator[Query[Any]]:
        if self.mode.game.rows:
            yield questions.count(self.mode.game)
        if self.page.analysis.contradictory:
            yield questions.diagnosis(self.mode.game)

    def annotated(self, scene: BoardScene) -> BoardScene:
        contradictory = self.page.analysis.contradictory
        return replace(scene, flagged=self._clash, secret=None) if contradictory else scene

    def summary(self) -> Node:
        if not self.page.analysis.contradictory:
            return None
        game = self.mode.game
        named = self._clash and describe_clash(game.rules, game.rows, self._clash)
        return h("p.mm-count.mm-fault", named or tr("No code fits all rows."))

    def card(self) -> Node:
        analysis, found = self.page.analysis, self._diagnosis
        ways = self._ways_out(found) if found else analysis.placeholder
        return analysis.contradictory and card(tr("Ways out"), ways)

    def _ways_out(self, found: Diagnosis) -> Iterator[Node]:
        if found.other_rule:
            other = replace(self.document.rules, generous=not self.document.rules.generous)
            label = tr("Use the generous rule") if other.generous else tr("Use the usual rule")
            yield hint(describe_rule(other)), row(button(label, partial(self._switch_to, other)))
        for line, feedbacks in found.suspects.items():
            yield h(
                "div.mm-stack.mm-repairs",
                h("h3", tr("Row {row} might have been:", row=line + 1)),
                row(self._offer(line, feedback) for feedback in feedbacks[:MAX_SUGGESTIONS]),
            )
        yield map(hint, describe_doubts(found.suspects, found.decided))

    def _offer(self, line: int, feedback: AnyFeedback) -> Element:
        pins = words.feedback(feedback)
        name = tr("Change row {row} to {feedback}", row=line + 1, feedback=pins)
        return button(pins, partial(self._repair, line, feedback), aria_label=name)

    def _repair(self, line: int, feedback: AnyFeedback) -> None:
        game = self.mode.game
        self.page.continue_with(game.with_row(line, Row(game.rows[line].guess, feedback)))

    def _switch_to(self, rules: Rules) -> None:
        self.page.choose_rules(rules)
        self.page.continue_with(self.mode.game)
