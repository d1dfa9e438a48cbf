"""Codes and feedback as text, in the signs that a user writes."""

from dataclasses import dataclass

from pycore import arguments
from pycore.mastermind.feedback import AnyFeedback, Feedback, Marks
from pycore.mastermind.rules import Code, Rules

PLAIN_FEEDBACK = "{black},{white}"


@dataclass(frozen=True)
class Notation:
    """`signs` has one for each colour. The user has not shown the colours that are `assumed`.

    `feedback` is a format with `{black}` and `{white}`, or the signs of a black and a white pin.
    For feedback by place, a third sign stands for no pin.

    >>> letters = Notation(tuple("RGBYOP"), feedback="BW")
    >>> letters.write((0, 0, 3, 1)), letters.write_feedback(Feedback(2, 1))
    ('RRYG', 'BBW')
    """

    signs: tuple[str, ...]
    separator: str = ""
    feedback: str = PLAIN_FEEDBACK
    assumed: frozenset[int] = frozenset()

    def pegs(self, code: Code) -> list[int] | list[str]:
        """A code's signs, as numbers if all signs are."""
        colours = arguments.integers("code", code)
        if not set(colours) <= set(range(len(self.signs))):
            raise arguments.wrong_type("code", code, "Code")
        signs = [self.signs[colour] for colour in colours]
        return list(map(int, signs)) if all(map(str.isdecimal, self.signs)) else signs

    def write(self, code: Code) -> str:
        separator = self.separator or ("," if max(map(len, self.signs)) > 1 else "")
        return separator.join(map(str, self.pegs(code)))

    def write_feedback(self, feedback: AnyFeedback) -> str:
        pins = (
            Marks(feedback) if isinstance(feedback, str) else Feedback(*feedback)
        )  # or plain ones
        return pins.written(self.feedback)


def format_code(rules: Rules, code: Code) -> str:
    """In digits from 0."""
    return ("," if rules.colours > 10 else "").join(map(str, code))
