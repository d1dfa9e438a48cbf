"""Ways to play in which the user gives the feedback, and so can get it wrong."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, Self

from pycore.errors import InputError, bad_input
from pycore.language import tr, trn
from pycore.mastermind import Row, Rules
from web.views.mastermind.board.draft import LineDraft, carried_over
from web.views.mastermind.board.instructions import instructions
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.questions import Analysis
from web.views.mastermind.saves import read_draft, write_draft
from web.views.tool import State
from web.views.validate import fields, whole


class FeedbackMode(Mode):
    TAKES_PINS = True
    INCOMPLETE: ClassVar[State] = {"correction": None}

    def played(self, line: int, row: Row) -> Self:
        mode = replace(self, correction=None) if self.correction else self.entering(None)
        return replace(mode, game=self.game.with_row(line, row))

    def finished(self, analysis: Analysis) -> bool:
        checked = analysis.census is not None and not analysis.contradictory
        return self.game.over and checked and not self.correction

    def trouble(self, analysis: Analysis) -> str:
        """The lead while a row is being corrected or needs to be."""
        if draft := self.correction:
            return tr(instructions(self.game.rules).correct, row=draft.line + 1)
        if analysis.contradictory:
            return tr("This feedback cannot all be true. Click a row to correct it.")
        return ""

    def standing(self) -> str:
        """A last row of black pins may be a slip, so it is called no win."""
        return trn("{n} row", "{n} rows", len(self.game.rows))

    def under(self, rules: Rules) -> Self:
        """The rows stay under any rules, so rules that they do not fit are refused."""
        rows = (_row_under(rules, self.game.rules, *each) for each in enumerate(self.game.rows))
        mode = replace(self, game=replace(self.game, rules=rules, rows=tuple(rows)))
        mode = mode.entering(self.entered and self.entered.under(rules))
        draft = self.correction
        return mode._correcting(draft.line, draft.under(rules)) if draft else mode

    def _correcting(self, line: int, draft: LineDraft) -> Self:
        pegs = draft.pegs if self.TAKES_PEGS else self.game.rows[line].guess
        pins, locked = draft.feedback or self.game.rules.no_pins, not self.TAKES_PEGS
        return replace(self, correction=LineDraft(self.game.rules, line, pegs, pins, locked=locked))

    def snapshot(self) -> State:
        draft = self.correction
        correction = draft and {"line": draft.line, "draft": write_draft(draft, self.seed)}
        return super().snapshot() | {"correction": correction}

    @classmethod
    def restored(cls, state: State) -> Self:
        mode = super().restored(state)
        mode = replace(mode, game=replace(mode.game, secret=None, given_up=False))
        saved = state["correction"]
        if saved and (draft := read_draft(fields(saved)["draft"], mode.game.rules, mode.seed)):
            return mode._correcting(whole(fields(saved)["line"], range(len(mode.game.rows))), draft)
        return mode


def _row_under(rules: Rules, old: Rules, line: int, played: Row) -> Row:
    guess = tuple(peg for peg in carried_over(played.guess, old, rules) if peg is not None)
    with suppress(InputError):
        rules.check_code(guess)
        if rules.win == old.win:  # as many pegs, and the same kind of feedback
            return Row(guess, played.feedback)
    raise bad_input(
        "Row {row} does not fit these rules. Correct it, or start a new game first.", row=line + 1
    )
