"""What is known about a code, as the bits of one integer."""

from collections.abc import Iterable
from functools import lru_cache

from pycore.mastermind.codes.bitsets import members
from pycore.mastermind.deduction.facts import Fact
from pycore.mastermind.rules import Code, Rules


class FactBits:
    """Each statement `at` and `has` has one bit that says yes and one that says `no`.

    >>> bits = FactBits(Rules())
    >>> bits.facts(bits.no(bits.has(2, 1)))
    (Fact(kind='absent', colour=2, place=None, pegs=None),)
    """

    def __init__(self, rules: Rules) -> None:
        self.pegs, self.colours = rules.pegs, rules.colours
        self._half = 2 * self.pegs * self.colours
        self.yes = (1 << self._half) - 1
        self.places = (1 << self._half // 2) - 1  # every `at`
        self.counts = self.yes - self.places  # every `has`
        self.once = sum(self.has(colour, 1) for colour in range(self.colours))

    def at(self, place: int, colour: int) -> int:
        return 1 << place * self.colours + colour

    def has(self, colour: int, pegs: int) -> int:
        """The code has at least so many pegs of the colour."""
        return self.at(self.pegs + pegs - 1, colour)

    def no(self, statements: int) -> int:
        return statements >> self._half | (statements & self.yes) << self._half

    def places_of(self, code: Code) -> int:
        """The statements of which each true one earns a guess a black pin."""
        return sum(self.at(place, colour) for place, colour in enumerate(code))

    def counts_of(self, code: Code) -> int:
        """The statements of which each true one earns a guess a pin."""
        return sum(self.has(c, code[: place + 1].count(c)) for place, c in enumerate(code))

    def truth(self, code: Code) -> int:
        true = self.places_of(code) | self.counts_of(code)
        return true | self.no(self.yes - true)

    def facts(self, statements: int) -> tuple[Fact, ...]:
        return tuple(map(self._fact, members(statements)))

    def strongest(self, statements: int) -> tuple[Fact, ...]:
        """The facts without those that others imply, as “twice” implies “once”."""
        denied = self.no(statements) & self.counts
        weaker = (statements & self.counts) >> self.colours & self.counts
        weaker |= self.no(denied << self.colours & self.counts)
        absent = (denied & self.once) >> self.pegs * self.colours
        for place in range(self.pegs):
            weaker |= self.no(absent << place * self.colours)
        return self.facts(statements & ~weaker)

    def statements(self, facts: Iterable[Fact]) -> int:
        return sum(set(map(self._statement, facts)))

    def _fact(self, bit: int) -> Fact:
        denied, statement = divmod(bit, self._half)
        line, colour = divmod(statement, self.colours)
        more_than = line - self.pegs
        if more_than < 0:
            return Fact("not-at" if denied else "at", colour, line)
        if not denied:
            return Fact("at-least", colour, pegs=more_than + 1)
        return Fact("at-most", colour, pegs=more_than) if more_than else Fact("absent", colour)

    def _statement(self, fact: Fact) -> int:
        if fact.place is not None:
            place = self.at(fact.place, fact.colour)
            return place if fact.kind == "at" else self.no(place)
        if fact.kind == "at-least":
            return self.has(fact.colour, fact.pegs or 1)
        return self.no(self.has(fact.colour, (fact.pegs or 0) + 1))


bits_on = lru_cache(4)(FactBits)
