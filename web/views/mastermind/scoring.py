"""Modes in which the user gives the feedback, and so can get it wrong."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.errors import InputError
from pycore.language import tr, trn
from pycore.markup import Node, h
from pycore.mastermind import Diagnosis, Feedback, Move, Row, Rules
from pycore.mastermind.deduction.diagnosis import describe_clash, describe_doubts, describe_rule
from web.views.mastermind import advice, questions, settings
from web.views.mastermind.draft import NO_PINS, Draft, carried_over
from web.views.mastermind.mode import Mode
from web.views.mastermind.questions import Question
from web.views.mastermind.saves import read_draft, write_draft
from web.views.mastermind.scene import Scene
from web.views.tool import State
from web.views.validate import whole
from web.views.widgets import button, card, hint, row


class Scoring(Mode):
    GUESSES_LOCKED = False

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self._correction: Draft | None = None  # of an earlier row, while the open line waits

    @property
    def move(self) -> Move | None:
        return None if self.game.over else self.advisor.answer(self.solvers_move())

    @property
    def contradictory(self) -> bool:
        """Known from the count, long before the diagnosis of a large board is there."""
        census = self.census
        return census is not None and census.exact and not census.count

    @property
    def diagnosis(self) -> Diagnosis | None:
        return self.advisor.answer(questions.diagnosis(self.game))

    @property
    def correcting(self) -> bool:
        return self._correction is not None

    @property
    def draft(self) -> Draft | None:
        return self._correction or super().draft

    @property
    def finished(self) -> bool:
        checked = self.census is not None and not self.contradictory
        return self.game.over and checked and not self.correcting

    def urgent_questions(self) -> Iterator[Question[Any]]:
        if self.game.rows:
            yield questions.count(self.game)
        if self.contradictory:
            yield questions.diagnosis(self.game)
        elif not self.game.over:
            yield self.solvers_move()

    def adopt(self, rules: Rules) -> None:
        """The rows of an open game stay, so rules that they do not fit are refused."""
        if self.finished and replace(self.rules, tries=rules.tries) != rules:
            super().adopt(rules)
            return
        old = self.rules
        rows = tuple(_row_under(rules, old, *each) for each in enumerate(self.game.rows))
        self.game = replace(self.game, rules=rules, rows=rows)
        self._enter(self._entered and self._entered.under(rules))
        if draft := self._correction:
            self._correct(draft.line, draft.under(rules))

    def accept(self, line: int, filled: Row) -> None:
        self.game = self.game.with_row(line, filled)

    def correct(self, line: int) -> None:
        guess, feedback = self.game.rows[line]
        self._correct(line, Draft(self.rules, line, guess, feedback))
        self.table.focus()

    def _correct(self, line: int, draft: Draft) -> None:
        pegs = self.game.rows[line].guess if self.GUESSES_LOCKED else draft.pegs
        feedback = draft.feedback or NO_PINS
        self.edit(Draft(self.rules, line, pegs, feedback, locked=self.GUESSES_LOCKED))

    def _keep(self, draft: Draft) -> None:
        if draft.line < len(self.game.rows):
            self._correction = draft
        else:
            super()._keep(draft)

    def close_line(self) -> None:
        if self.correcting:
            self._correction = None
        else:
            super().close_line()

    def carry_on(self) -> None:
        self._correction = None
        super().carry_on()

    def escape(self) -> None:
        if self.correcting:
            self.carry_on()
        else:
            super().escape()

    def _repair(self, line: int, feedback: Feedback) -> None:
        self.accept(line, Row(self.game.rows[line].guess, feedback))
        self.carry_on()

    def _remove(self, line: int) -> None:
        self._correction = None
        if len(self.game.rows) == 1:
            self.start_new()
        self.game = self.game.without_row(line)
        self.carry_on()

    @property
    def _other_rules(self) -> Rules:
        return replace(self.rules, generous=not self.rules.generous)

    def _switch_rule(self) -> None:
        self.choose_rules(self._other_rules)
        self.carry_on()

    def trouble(self) -> str:
        """The lead while a row is being corrected or needs to be."""
        if self.correcting and self.draft:
            return tr(
                "Correct row {row}. A click on its pins takes one away.", row=self.draft.line + 1
            )
        if self.contradictory:
            return tr("This feedback cannot all be true. Click a row to correct it.")
        return ""

    def scene(self) -> Scene:
        waiting = super().draft if self.correcting else None
        scene = replace(super().scene(), correctable=True, waiting=waiting)
        flagged = tuple(self.diagnosis.clash) if self.diagnosis else ()
        return replace(scene, flagged=flagged, secret=None) if self.contradictory else scene

    def actions(self) -> Node:
        if not (self.correcting and self.draft):
            return super().actions()
        remove = partial(self._remove, self.draft.line)
        return [
            super().actions(),
            button(tr("Remove this row"), remove, kind="quiet"),
            button(tr("Leave it as it was"), self.escape, kind="quiet"),
        ]

    def submit_label(self) -> str:
        return tr("Save row") if self.correcting else tr("Confirm feedback")

    def progress(self) -> Node:
        if not self.contradictory:
            return super().progress()
        clash = self.diagnosis and self.diagnosis.clash
        named = clash and describe_clash(self.rules, self.game.rows, clash)
        return h("p.mm-count.mm-fault", named or tr("No code fits all rows."))

    def cards(self) -> Node:
        if not self.contradictory:
            return None
        found = self.diagnosis
        return card(tr("Ways out"), self._ways_out(found) if found else self.advisor.excuse)

    def _ways_out(self, found: Diagnosis) -> Iterator[Node]:
        if found.other_rule:
            label = tr("Use the usual rule") if self.rules.generous else tr("Use the generous rule")
            yield hint(describe_rule(self._other_rules)), row(button(label, self._switch_rule))
        yield advice.repairs(found, self._repair)
        yield map(hint, describe_doubts(found.suspects, found.decided))

    def further_settings(self) -> Node:
        return [settings.strategy_menu(self), settings.possible_only_switch(self)]

    def standing(self) -> str:
        """A last row of black pins may be a slip, so it is called no win."""
        return trn("{n} row", "{n} rows", len(self.game.rows))

    def snapshot(self) -> State:
        draft = self._correction
        correction = draft and {"line": draft.line, "draft": write_draft(draft, self.seed)}
        return super().snapshot() | {"correction": correction}

    def undoable(self, state: State) -> object:
        """A correction is one step, when it is saved."""
        return state | {"correction": None}

    def restore(self, state: State) -> None:
        super().restore(state)
        if (saved := state["correction"]) and (
            draft := read_draft(saved["draft"], self.rules, self.seed)
        ):
            self._correct(whole(saved["line"], range(len(self.game.rows))), draft)

    def revisit(self, state: State) -> None:
        super().revisit(state)
        self.game = replace(self.game, secret=None, given_up=False)
        self._correction = None


def _row_under(rules: Rules, old: Rules, line: int, played: Row) -> Row:
    guess = tuple(peg for peg in carried_over(played.guess, old, rules) if peg is not None)
    with suppress(InputError):
        rules.check_code(guess)
        if rules.pegs == old.pegs:
            return Row(guess, played.feedback)
    message = tr(
        "Row {row} does not fit these rules. Correct it, or start a new game first.", row=line + 1
    )
    raise InputError(message)
