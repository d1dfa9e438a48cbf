"""The line of the board that is being filled in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pycore.errors import InputError, bad_input
from pycore.mastermind import AnyFeedback, Code, Feedback, Marks, Row, Rules
from pycore.mastermind.feedback import ABSENT, SIGNS
from web.views.mastermind.board.palette import keys_on
from web.views.mastermind.board.pegs import PIN_SIGNS, Pin

SECRET = -1  # the line above the first row


def carried_over(pegs: Sequence[int | None], old: Rules, new: Rules) -> tuple[int | None, ...]:
    """The same pegs under other rules, with a hole for each that they lack. A blank comes last."""
    old_keys, new_keys = (keys_on(rules)[: rules.colours - rules.blank] for rules in (old, new))
    colours: dict[int | None, int] = {
        colour: new_keys.index(key) for colour, key in enumerate(old_keys) if key in new_keys
    }
    if old.blank and new.blank:
        colours[old.colours - 1] = new.colours - 1
    return tuple(map(colours.get, pegs))


@dataclass(frozen=True)
class LineDraft:
    """`feedback` is None where the user gives none; `locked` pegs are somebody else's guess.

    While no peg is placed, a `suggestion` stands in for the guess.
    """

    rules: Rules
    line: int
    pegs: tuple[int | None, ...]
    feedback: AnyFeedback | None = None
    locked: bool = False
    suggestion: Code | None = None
    cursor: int = 0

    @classmethod
    def empty(cls, rules: Rules, line: int, feedback: AnyFeedback | None = None) -> "LineDraft":
        return cls(rules, line, (None,) * rules.pegs, feedback)

    @property
    def untouched(self) -> bool:
        return set(self.pegs) == {None}

    @property
    def code(self) -> Code | None:
        """The pegs, once every hole is filled."""
        placed = tuple(peg for peg in self.pegs if peg is not None)
        if len(placed) == len(self.pegs):
            return placed
        return None if placed else self.suggestion

    @property
    def fault(self) -> str:
        """What is wrong with the line already; empty holes are not."""
        try:
            if self.code:
                self.rules.check_code(self.code)
            if self.feedback:
                self.rules.check_feedback(self.feedback, self.code or ())
        except InputError as error:
            return str(error)
        return ""

    @property
    def shows_tick(self) -> bool:
        """Whether the line is ready, and no pins stand beside it, where the tick goes."""
        has_room = isinstance(self.feedback, Marks) if self.feedback else not self.locked
        return has_room and self.code is not None and not self.fault

    def finished(self) -> Row:
        if not self.code:
            raise bad_input("Put a peg into every hole of the row first.")
        if self.fault:
            raise InputError(self.fault)
        return Row(self.code, self.feedback or self.rules.no_pins)

    def under(self, rules: Rules) -> "LineDraft":
        """All of it that fits other rules."""
        pegs = (*carried_over(self.pegs, self.rules, rules), *[None] * rules.pegs)[: rules.pegs]
        feedback = self.feedback if rules.win == self.rules.win else None
        return LineDraft.empty(rules, self.line, feedback).with_pegs(pegs)

    def with_peg(self, place: int, colour: int | None) -> "LineDraft":
        if self.locked:
            return self
        return replace(
            self, pegs=(*self.pegs[:place], colour, *self.pegs[place + 1 :]), cursor=place
        )

    def with_pegs(self, pegs: tuple[int | None, ...]) -> "LineDraft":
        cursor = pegs.index(None) if None in pegs else 0
        return self if self.locked else replace(self, pegs=pegs, cursor=cursor)

    def placed(self, place: int, colour: int) -> "LineDraft":
        """The cursor goes on to the next empty hole; in a full row, to the next hole."""
        draft = self.with_peg(place, colour)
        onward = [(place + step) % len(self.pegs) for step in range(1, len(self.pegs) + 1)]
        return replace(draft, cursor=min(onward, key=lambda hole: draft.pegs[hole] is not None))

    def swapped(self, start: int, end: int) -> "LineDraft":
        return self.with_peg(start, self.pegs[end]).with_peg(end, self.pegs[start])

    def moved(self, step: int) -> "LineDraft":
        return replace(self, cursor=(self.cursor + step) % len(self.pegs))

    def turned(self, step: int) -> "LineDraft":
        """The next or the previous colour at the cursor, or the pin of somebody else's peg."""
        if self.locked and isinstance(self.feedback, Marks):
            return self.with_next_mark(self.cursor, step)
        peg = self.pegs[self.cursor]
        colour = min(step, 0) if peg is None else peg + step
        return self.with_peg(self.cursor, colour % self.rules.colours)

    def with_pin(self, pin: Pin, step: int = 1) -> "LineDraft":
        """With one pin more, or one less. By place, that is the pin at the cursor."""
        if self.feedback is None:
            return self
        if isinstance(self.feedback, Marks):
            return self.with_mark(self.cursor, PIN_SIGNS[pin] if step > 0 else ABSENT).moved(1)
        black, white = self.feedback
        black, white = (black + step, white) if pin == "black" else (black, white + step)
        fits = min(black, white) >= 0 and black + white <= len(self.pegs)
        return self._with_feedback(Feedback(black, white)) if fits else self

    def with_mark(self, place: int, sign: str) -> "LineDraft":
        if not isinstance(self.feedback, Marks):
            return self
        return replace(self._with_feedback(self.feedback.with_sign(place, sign)), cursor=place)

    def with_next_mark(self, place: int, step: int = 1) -> "LineDraft":
        """Black, white and no pin follow each other."""
        now = SIGNS.index((self.feedback or self.rules.no_pins).marks_at(place))
        return self.with_mark(place, SIGNS[(now + step) % len(SIGNS)])

    def _with_feedback(self, feedback: AnyFeedback) -> "LineDraft":
        """A suggestion that gets a pin was played, so it must not change any more."""
        return replace(self, pegs=self.code or self.pegs, feedback=feedback)

    def taken_back(self) -> "LineDraft":
        """Without the last pin, or if there is none, without the last peg before the cursor."""
        if isinstance(self.feedback, Marks) and self.feedback.hits:
            return self.with_mark(len(self.feedback.rstrip(ABSENT)) - 1, ABSENT)
        if self.feedback and self.feedback.hits:
            return self.with_pin("white" if self.feedback.white else "black", -1)
        backward = ((self.cursor - step) % len(self.pegs) for step in range(1, len(self.pegs) + 1))
        return self.with_peg(min(backward, key=lambda hole: self.pegs[hole] is None), None)

    def cleared(self) -> "LineDraft":
        empty = self.with_pegs((None,) * len(self.pegs))
        return replace(empty, feedback=self.rules.no_pins if self.feedback else None, cursor=0)
