"""Codes and feedback as text, in the signs that a user writes."""

from dataclasses import dataclass

from pycore import arguments
from pycore.mastermind.feedback import SIGNS, AnyFeedback, Marks
from pycore.mastermind.rules import Code, Rules

PLAIN_FEEDBACK = "{black},{white}"


@dataclass(frozen=True)
class Notation:
    """`signs` has one for each colour. The user has not shown the colours that are `assumed`.

    `feedback` is a format with `{black}` and `{white}`, or the signs of a black and a white pin.
    For feedback by place, a third sign stands for no pin.

    >>> from pycore.mastermind import Feedback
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
        if isinstance(feedback, Marks):
            signs = self.feedback if len(self.feedback) == len(SIGNS) else SIGNS
            return "".join(signs[SIGNS.index(sign)] for sign in feedback)
        black, white = feedback
        if "{" in self.feedback:
            return self.feedback.format(black=black, white=white)
        return self.feedback[0] * black + self.feedback[1] * white or "-"


def format_code(rules: Rules, code: Code) -> str:
    """In digits from 0."""
    return ("," if rules.colours > 10 else "").join(map(str, code))
