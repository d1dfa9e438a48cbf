"""Guesses that are the same but for the names of places and colours need only one look."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

from pycore.mastermind.rules import Code, Rules

_MAX_PEGS_FULLY_PERMUTED = 6


class Renaming(NamedTuple):
    """Takes a code's pegs in the order `places`, and changes their colours as `colours` says."""

    places: tuple[int, ...]
    colours: dict[int, int]


@dataclass(frozen=True)
class Symmetry:
    """Renamings that leave every guess so far as it is.

    The colours that were never played are all alike. They are kept out of the renamings, which
    would otherwise be millions.

    A renaming of places keeps the parts into which a guess splits the codes, also where whites go
    from left to right. But with feedback by place it turns one part into another, so then only the
    first guess has that choice: `places_stay_alike` is false.
    """

    renamings: list[Renaming]
    unplayed: tuple[int, ...]
    places_stay_alike: bool

    @classmethod
    def of(cls, rules: Rules, guesses: Iterable[Code] = ()) -> "Symmetry":
        # A colour that may not lead is like no other, and neither is the first place then.
        apart = {colour: colour for colour in range(rules.first_colours.start)}
        orders = (places for places in _orders(rules.pegs) if not (apart and places[0]))
        renamings = [Renaming(places, apart) for places in orders]
        symmetry = cls(renamings, tuple(rules.first_colours), not rules.by_place)
        for guess in guesses:
            symmetry = symmetry.after(guess)
        return symmetry

    @property
    def trivial(self) -> bool:
        return len(self.renamings) == 1 and len(self.unplayed) <= 1

    @property
    def steps(self) -> int:
        """The work in `is_lowest`, on average."""
        return 1 + min(len(self.renamings), 60) // 8

    def after(self, guess: Code) -> "Symmetry":
        if self.trivial:
            return self
        renamings = []
        # The first renaming leaves every peg in its place.
        for places, known in self.renamings if self.places_stay_alike else self.renamings[:1]:
            colours = dict(known)
            pairs = zip((guess[place] for place in places), guess, strict=True)
            kept = all(colours.setdefault(old, new) == new for old, new in pairs)
            if kept and len(set(colours.values())) == len(colours):
                renamings.append(Renaming(places, colours))
        unplayed = tuple(colour for colour in self.unplayed if colour not in guess)
        return Symmetry(renamings, unplayed, self.places_stay_alike)

    def is_lowest(self, code: Code) -> bool:
        """False if a lower guess is as good as this one."""
        for places, colours in self.renamings:
            seen: list[int] = []
            for place, peg in zip(places, code, strict=True):
                colour = code[place]
                if colour in colours:
                    image = colours[colour]
                else:
                    if colour not in seen:
                        seen.append(colour)
                    image = self.unplayed[seen.index(colour)]
                if image < peg:
                    return False
                if image > peg:
                    break
        return True


def to_opening(rules: Rules, guess: Code) -> Renaming:
    """The renaming that turns a first guess into the lowest one like it: 5352 into 0012."""
    colours = sorted(range(rules.colours), key=lambda colour: -guess.count(colour))
    names = {colour: name for name, colour in enumerate(colours)}
    return Renaming(tuple(sorted(range(rules.pegs), key=lambda place: names[guess[place]])), names)


def renamed(code: Code, renaming: Renaming) -> Code:
    return tuple(renaming.colours[code[place]] for place in renaming.places)


def undoing(renaming: Renaming) -> Renaming:
    places = tuple(map(renaming.places.index, range(len(renaming.places))))
    return Renaming(places, {new: old for old, new in renaming.colours.items()})


def _orders(pegs: int) -> Iterator[tuple[int, ...]]:
    """Every order of the places or, where they are too many, those that swap two at most."""
    if pegs <= _MAX_PEGS_FULLY_PERMUTED:
        yield from permutations(range(pegs))
        return
    yield tuple(range(pegs))
    for one, other in combinations(range(pegs), 2):
        yield tuple({one: other, other: one}.get(place, place) for place in range(pegs))
