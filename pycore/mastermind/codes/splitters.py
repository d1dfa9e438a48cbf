"""Scoring against many codes at once, for each kind of feedback.

Sets of codes are bit sets. `at[place][colour]` holds the codes with that peg, and
`more_than[colour][count]` those with more than so many pegs of the colour.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, getitem, or_

from pycore.mastermind.codes.bitsets import by_count
from pycore.mastermind.feedback import ABSENT, ELSEWHERE, RIGHT, AnyFeedback, Feedback, Marks
from pycore.mastermind.rules import Code, Rules


@dataclass(frozen=True)
class Splitter(ABC):
    rules: Rules
    everything: int
    at: Sequence[Sequence[int]]
    more_than: Sequence[Sequence[int]]

    @property
    @abstractmethod
    def operations(self) -> int:
        """About a third of the operations on sets in one split."""

    @abstractmethod
    def split(self, guess: Code) -> dict[AnyFeedback, int]:
        """The codes, as secrets, by the feedback that they give to `guess`."""

    @abstractmethod
    def losing_parts(self, guess: Code) -> list[int]:
        """The parts of `split` but the winning one, in less time."""

    @abstractmethod
    def answers(self, secret: Code) -> Mapping[object, int]:
        """The codes, as guesses, by the feedback that `secret` gives them."""

    def giving(self, guess: Code, feedback: AnyFeedback) -> int:
        """The codes that fit one row."""
        return self.split(guess).get(feedback, 0)


class CountSplitter(Splitter):
    """Counts the blacks, and the hits: blacks plus whites."""

    @property
    def operations(self) -> int:
        return self.rules.pegs**2

    def split(self, guess: Code) -> dict[AnyFeedback, int]:
        hits = self._hits(guess, self.rules.generous)
        return {
            Feedback(black, white): part
            for black, with_blacks in enumerate(self._blacks(guess))
            for white, with_hits in enumerate(hits[black:])
            if (part := with_blacks & with_hits)
        }

    def losing_parts(self, guess: Code) -> list[int]:
        hits = self._hits(guess, self.rules.generous)
        return [
            part
            for black, with_blacks in enumerate(self._blacks(guess)[: self.rules.pegs])
            for with_hits in hits[black:]
            if (part := with_blacks & with_hits)
        ]

    def answers(self, secret: Code) -> Mapping[object, int]:
        if self.rules.generous:
            present = [reduce(or_, (at[colour] for colour in secret)) for at in self.at]
            hits = by_count(present, self.everything)
        else:
            hits = self._hits(secret, generous=False)
        return {
            (black, white): with_blacks & with_hits
            for black, with_blacks in enumerate(self._blacks(secret))
            for white, with_hits in enumerate(hits[black:])
        }

    def _blacks(self, code: Code) -> list[int]:
        return by_count(map(getitem, self.at, code), self.everything)

    def _hits(self, code: Code, generous: bool) -> list[int]:
        # A colour's third peg in the guess is a hit if the secret has more than two of them.
        earned = [
            self.more_than[colour][0 if generous else code[:place].count(colour)]
            for place, colour in enumerate(code)
        ]
        return by_count(earned, self.everything)


class MarkSplitter(Splitter):
    """Divides the codes in three at each place.

    A peg that is not black is white if the secret has more of its colour than are claimed before
    it: by the guess's pegs of that colour to its left, and by the black ones to its right.
    """

    @property
    def operations(self) -> int:
        codes = self.everything.bit_length()
        return sum(min(3**place, codes) for place in range(self.rules.pegs))

    def split(self, guess: Code) -> dict[AnyFeedback, int]:
        return {Marks(signs): part for signs, part in self._divided(self._as_secrets(guess))}

    def losing_parts(self, guess: Code) -> list[int]:
        parts = [self.everything]
        for by_sign in self._as_secrets(guess):
            sets = list(filter(None, by_sign.values()))
            parts = [part for whole in parts for codes in sets if (part := whole & codes)]
        # Black comes first at each place, so the winning part is the first, if there is one.
        return parts[bool(reduce(and_, map(getitem, self.at, guess))) :]

    def answers(self, secret: Code) -> Mapping[object, int]:
        return dict(self._divided(self._as_guesses(secret)))

    def giving(self, guess: Code, feedback: AnyFeedback) -> int:
        return reduce(and_, map(getitem, self._as_secrets(guess), feedback.text))

    def _as_secrets(self, guess: Code) -> Iterator[dict[str, int]]:
        for place, colour in enumerate(guess):
            enough = self.more_than[colour]
            if self.rules.generous or guess.count(colour) == 1:
                hit = enough[0]
            else:
                right = (
                    self.at[p][colour] for p in range(place + 1, len(guess)) if guess[p] == colour
                )
                left = guess[:place].count(colour)
                hit = sum(map(and_, by_count(right, self.everything), enough[left:]))
            yield self._by_sign(self.at[place][colour], hit)

    def _as_guesses(self, secret: Code) -> Iterator[dict[str, int]]:
        def unclaimed(place: int, colour: int) -> int:
            if self.rules.generous:
                return self.at[place][colour]
            others = (
                p for p, peg in enumerate(secret) if p < place or (p > place and peg == colour)
            )
            claims = (self.at[p][colour] for p in others)
            return sum(by_count(claims, self.at[place][colour], secret.count(colour) - 1))

        for place, peg in enumerate(secret):
            hit = sum(unclaimed(place, colour) for colour in set(secret))
            yield self._by_sign(self.at[place][peg], hit)

    def _by_sign(self, black: int, hit: int) -> dict[str, int]:
        hit |= black
        return {RIGHT: black, ELSEWHERE: hit ^ black, ABSENT: self.everything ^ hit}

    def _divided(self, places: Iterator[dict[str, int]]) -> list[tuple[str, int]]:
        parts = [("", self.everything)]
        for by_sign in places:
            parts = [
                (signs + sign, part)
                for signs, whole in parts
                for sign, codes in by_sign.items()
                if (part := whole & codes)
            ]
        return parts


SPLITTERS: dict[type[AnyFeedback], type[Splitter]] = {Feedback: CountSplitter, Marks: MarkSplitter}
