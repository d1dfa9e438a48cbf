"""The two kinds of feedback. They have the same members, so that most code takes either."""

from collections.abc import Sequence
from itertools import combinations, product
from operator import ne
from typing import NamedTuple, TypeAlias

from pycore import arguments
from pycore.errors import bad_input
from pycore.reading import excerpt

RIGHT, ELSEWHERE, ABSENT = SIGNS = ("b", "w", ".")


class Feedback(NamedTuple):
    """Pins that do not tell which pegs they mean."""

    black: int
    white: int

    @classmethod
    def of_blacks(cls, black: int, pegs: int) -> "Feedback":
        return cls(black, 0)

    @classmethod
    def every(cls, pegs: int) -> list["Feedback"]:
        return [cls(black, white) for black in range(pegs + 1) for white in range(pegs + 1 - black)]

    @classmethod
    def variety(cls, pegs: int, *, lone_white: bool) -> int:
        """The length of `every`, with or without a white beside nothing but blacks."""
        return (pegs + 1) * (pegs + 2) // 2 - (0 if lone_white else 1)

    @classmethod
    def branching(cls, pegs: int) -> float:
        """By about how much a good guess divides the codes. Fitted on 4×6, 5×8, 6×9 and 8×12."""
        return 3.2 + 1.6 * pegs

    @classmethod
    def checked(cls, value: object, pegs: int) -> "Feedback":
        """A caller's feedback, which may be impossible, but not of another kind."""
        if isinstance(value, str) and value and set(value) <= set(SIGNS):
            raise bad_input(
                "“{feedback}” is feedback by place, but that rule is off. "
                "Turn it on, or give the numbers of black and white pins.",
                feedback=excerpt(value),
            )
        return cls(*arguments.pair("feedback", arguments.integers("feedback", value)))

    @property
    def hits(self) -> int:
        return self.black + self.white

    @property
    def text(self) -> str:
        return f"{self.black},{self.white}"

    def as_json(self) -> dict[str, object]:
        return {"black": self.black, "white": self.white}

    def in_columns(self) -> str:
        return f"{self.black:>2} black {self.white:>2} white"

    def in_symbols(self) -> str:
        return f"{self.black}● {self.white}○"

    def written(self, form: str) -> str:
        """`form` is as in `Notation`."""
        if "{" in form:
            return form.format(black=self.black, white=self.white)
        return form[0] * self.black + form[1] * self.white or "-"

    def check_order(self, guess: Sequence[int]) -> None:
        """These pins have none."""

    def marks_at(self, place: int) -> str:
        """The signs that the peg in this place may have earned."""
        return RIGHT * bool(self.black) + ELSEWHERE * bool(self.white) + ABSENT

    def distance(self, other: "AnyFeedback") -> int:
        """How many pins must be added, removed or exchanged."""
        black, white = self.black - other.black, self.white - other.white
        return max(abs(black), abs(white), abs(black + white))


class Marks(str):
    """Feedback by place, a sign for each peg: `b` is right, `w` elsewhere, and `.` absent."""

    __slots__ = ()

    @classmethod
    def scored(cls, secret: Sequence[int], guess: Sequence[int], *, generous: bool) -> "Marks":
        """After the blacks, the whites are handed out from left to right."""
        unmatched = [peg for peg, guessed in zip(secret, guess, strict=True) if peg != guessed]
        signs = ""
        for peg, guessed in zip(secret, guess, strict=True):
            if peg == guessed:
                signs += RIGHT
            elif guessed in unmatched:
                unmatched.remove(guessed)
                signs += ELSEWHERE
            else:
                signs += ELSEWHERE if generous and guessed in secret else ABSENT
        return cls(signs)

    @classmethod
    def of_blacks(cls, black: int, pegs: int) -> "Marks":
        return cls((RIGHT * black).ljust(pegs, ABSENT))

    @classmethod
    def every(cls, pegs: int) -> list["Marks"]:
        return [cls("".join(signs)) for signs in product(SIGNS, repeat=pegs)]

    @classmethod
    def variety(cls, pegs: int, *, lone_white: bool) -> int:
        return int(len(SIGNS) ** pegs) - (0 if lone_white else pegs)

    @classmethod
    def branching(cls, pegs: int) -> float:
        """Fitted on 4×6."""
        return 5 * 1.6**pegs

    @classmethod
    def checked(cls, value: object, pegs: int) -> "Marks":
        if isinstance(value, str) and len(value) == pegs and set(value) <= set(SIGNS):
            return cls(value)
        raise bad_input(
            "Feedback by place has one sign for each peg, like “{example}”: "
            "b is right, w is elsewhere, and a dot is absent.",
            example="w.b".ljust(pegs, ABSENT)[:pegs],
        )

    @property
    def black(self) -> int:
        return self.count(RIGHT)

    @property
    def white(self) -> int:
        return self.count(ELSEWHERE)

    @property
    def hits(self) -> int:
        return self.black + self.white

    @property
    def text(self) -> str:
        return str(self)

    def as_json(self) -> dict[str, object]:
        return {"black": self.black, "white": self.white, "feedback": self.text}

    def in_columns(self) -> str:
        return self.text

    def in_symbols(self) -> str:
        return self.written("●○–")

    def written(self, form: str) -> str:
        signs = form if len(form) == len(SIGNS) else SIGNS
        return "".join(signs[SIGNS.index(sign)] for sign in self)

    def check_order(self, guess: Sequence[int]) -> None:
        for left, right in combinations(range(len(guess)), 2):
            if guess[left] == guess[right] and (self[left], self[right]) == (ABSENT, ELSEWHERE):
                raise bad_input(
                    "Pegs {first} and {second} have the same colour, and whites go from left "
                    "to right: peg {first} gets its white first.",
                    first=left + 1,
                    second=right + 1,
                )

    def marks_at(self, place: int) -> str:
        return self[place]

    def distance(self, other: "AnyFeedback") -> int:
        return sum(map(ne, self, other))

    def with_sign(self, place: int, sign: str) -> "Marks":
        return Marks(self[:place] + sign + self[place + 1 :])


AnyFeedback: TypeAlias = Feedback | Marks
