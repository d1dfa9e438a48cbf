"""All that a person can conclude from the rules, from one row, and from two rows side by side.

Every inference has the same form: once so many of these statements are known, those follow.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pycore.mastermind.puzzles.bits import FactBits, bits_on
from pycore.mastermind.rules import History, Row, Rules

_MAX_DIFFERENT_PEGS = 2  # Nobody compares rows that differ in more.


class Reason(IntEnum):
    """In the order in which a person would look for them."""

    OBVIOUS = auto()  # and so never said
    BLACK_PEGS = auto()  # This and the next three read feedback by place.
    UNMARKED_PEGS = auto()
    WHITE_PEGS = auto()
    PEGS_OF_COLOUR = auto()
    PINS_EXPLAINED = auto()
    BLACKS_EXPLAINED = auto()
    PINS_NEEDED = auto()
    BLACKS_NEEDED = auto()
    ONLY_PLACES = auto()
    COLOUR_USED_UP = auto()
    CODE_FULL = auto()
    NO_ROOM = auto()
    ONLY_COLOUR = auto()
    COLOURS_NEEDED = auto()
    NO_WHITE_SO_OUT = auto()
    NO_WHITE_SO_RIGHT = auto()
    FEW_PINS = auto()
    MANY_PINS = auto()
    PINS_TOGETHER = auto()
    PINS_COMPARED = auto()
    BLACKS_COMPARED = auto()
    SUPPOSED = auto()


MARKS = {"b": Reason.BLACK_PEGS, "w": Reason.WHITE_PEGS, ".": Reason.UNMARKED_PEGS}


class Inference(NamedTuple):
    """If all of `guard` is known, and `needed` of `given`, then `gives` follows.

    A statement of `gives` is spared if its opposite is one of the `needed`. `rows` count from 0.
    `number` is for the wording.
    """

    reason: Reason
    given: int
    needed: int
    gives: int
    guard: int = 0
    rows: tuple[int, ...] = ()
    number: int = 0


def at_the_start(rules: Rules) -> int:
    """What the rules say before any row."""
    bits = bits_on(rules)
    doubles = 0 if rules.repeats else bits.counts - bits.once
    return bits.no(doubles | (0 if rules.leading_zero else bits.at(0, 0)))


@lru_cache(4)
def from_rules(rules: Rules) -> tuple[Inference, ...]:
    bits, colours = bits_on(rules), range(rules.colours)
    found = [
        _at_most(bits, Reason.CODE_FULL, bits.counts, rules.pegs),
        _at_least(bits, Reason.COLOURS_NEEDED, bits.counts, rules.pegs),
    ]
    for place in range(rules.pegs):
        choices = sum(bits.at(place, colour) for colour in colours)
        found.append(_at_most(bits, Reason.OBVIOUS, choices, 1))
        found.append(_at_least(bits, Reason.ONLY_COLOUR, choices, 1))
    for colour in colours:
        found += _about_colour(rules, bits, colour)
    return tuple(sorted(found))


def _about_colour(rules: Rules, bits: FactBits, colour: int) -> Iterator[Inference]:
    """How its places and its number of pegs bear on each other."""
    places = sum(bits.at(place, colour) for place in range(rules.pegs))
    counts = [bits.has(colour, pegs) for pegs in range(1, rules.pegs + 1)]
    for fewer, has in enumerate(counts[: rules.pegs if rules.repeats else 2]):
        lacks, pegs = bits.no(has), fewer + 1
        used_up = Reason.COLOUR_USED_UP if fewer and rules.repeats else Reason.OBVIOUS
        yield Inference(Reason.OBVIOUS, has, 1, sum(counts[:fewer]))
        yield Inference(Reason.OBVIOUS, lacks, 1, bits.no(sum(counts[pegs:])))
        yield Inference(Reason.OBVIOUS, places, pegs, has)
        yield Inference(Reason.NO_ROOM, bits.no(places), rules.pegs - fewer, lacks, number=fewer)
        yield _at_least(bits, Reason.ONLY_PLACES, places, pegs, has)
        yield _at_most(bits, used_up, places, fewer, lacks)


def from_row(rules: Rules, row: Row, line: int) -> list[Inference]:
    read = _by_place if rules.by_place else _by_number
    return [Inference(*each[:5], (line,), each.number) for each in read(rules, bits_on(rules), row)]


def _by_place(rules: Rules, bits: FactBits, row: Row) -> Iterator[Inference]:
    pegs = list(zip(row.guess, row.feedback.text, strict=True))
    pinned = Counter(colour for colour, mark in pegs if mark != ".")
    gives = dict.fromkeys(MARKS, 0)
    for place, (colour, mark) in enumerate(pegs):
        at, has = bits.at(place, colour), bits.has(colour, 1)
        gives[mark] |= at if mark == "b" else bits.no(at)
        if mark == "w" or not pinned[colour]:
            gives[mark] |= has if pinned[colour] else bits.no(has)
    yield from (Inference(reason, 0, 0, gives[mark]) for mark, reason in MARKS.items())
    for colour, pins in () if rules.generous else pinned.items():
        no_more = bits.no(bits.has(colour, pins + 1)) if pins < row.guess.count(colour) else 0
        if pins > 1 or no_more:
            counted = bits.has(colour, pins) | no_more
            yield Inference(Reason.PEGS_OF_COLOUR, 0, 0, counted, number=pins)


def _by_number(rules: Rules, bits: FactBits, row: Row) -> Iterator[Inference]:
    guess, black, pins = row.guess, row.feedback.black, row.feedback.hits
    places, counts = bits.places_of(guess), bits.counts_of(guess)
    yield _at_most(bits, Reason.BLACKS_EXPLAINED, places, black)
    yield _at_least(bits, Reason.BLACKS_NEEDED, places, black)
    if _counts_doubles(rules, row):
        yield from _generous_pins(bits, Counter(guess), pins)
    else:
        yield _at_most(bits, Reason.PINS_EXPLAINED, counts, pins)
        yield _at_least(bits, Reason.PINS_NEEDED, counts, pins)
        yield from _repeated_colours(bits, Counter(guess), counts, pins)
    for colour in dict.fromkeys(guess) if 0 < black == pins else ():
        own = sum(bits.at(place, colour) for place, peg in enumerate(guess) if peg == colour)
        has = bits.has(colour, 1)
        yield Inference(Reason.NO_WHITE_SO_OUT, bits.no(own), own.bit_count(), bits.no(has))
        yield _at_least(bits, Reason.NO_WHITE_SO_RIGHT, own, 1, has)


def _counts_doubles(rules: Rules, row: Row) -> bool:
    return rules.generous and len(set(row.guess)) < rules.pegs


def _repeated_colours(
    bits: FactBits, pegs: Counter[int], counts: int, pins: int
) -> Iterator[Inference]:
    """Some pegs of one colour must have a pin, or cannot, while the others are still open."""
    for colour, count in pegs.items():
        others = counts - bits.counts_of((colour,) * count)
        for some in range(1, count):
            if 0 <= (rest := pins - some) <= bits.pegs - count:
                at_most = bits.no(bits.has(colour, some + 1))
                yield Inference(Reason.FEW_PINS, others, rest, at_most)
            if rest >= 0:
                missing, has = max(0, bits.pegs - count - rest), bits.has(colour, some)
                yield Inference(Reason.MANY_PINS, bits.no(others), missing, has, number=rest)


def _generous_pins(bits: FactBits, pegs: Counter[int], pins: int) -> Iterator[Inference]:
    """A colour gets a pin for each of its pegs, or for none."""
    for size in range(len(pegs)):
        for some in combinations(pegs, size):
            given = sum(bits.has(colour, 1) for colour in some)
            rest = {bits.has(c, 1): n for c, n in pegs.items() if c not in some}
            left = sum(rest.values())
            taken = bits.pegs - left
            if out := sum(has for has, count in rest.items() if taken + count > pins):
                reason = Reason.FEW_PINS if pins > taken else Reason.PINS_EXPLAINED
                yield Inference(reason, given, size, bits.no(out))
            for has, count in rest.items():
                if (others := left - count) < pins:
                    yield Inference(Reason.MANY_PINS, bits.no(given), size, has, number=others)


def from_pairs(rules: Rules, rows: History, line: int) -> Iterator[Inference]:
    """From a row together with each earlier one. Feedback by place leaves nothing to compare."""
    bits = bits_on(rules)
    for earlier in range(0 if rules.by_place else line):
        pair = (earlier, line)
        places = {each: bits.places_of(rows[each].guess) for each in pair}
        blacks = {each: rows[each].feedback.black for each in pair}
        yield from _compared(bits, Reason.BLACKS_COMPARED, places, blacks)
        if not any(_counts_doubles(rules, rows[each]) for each in pair):
            counts = {each: bits.counts_of(rows[each].guess) for each in pair}
            pins = {each: rows[each].feedback.hits for each in pair}
            yield from _compared(bits, Reason.PINS_COMPARED, counts, pins)
            if sum(pins.values()) == rules.pegs and not counts[earlier] & counts[line]:
                others = bits.no(bits.counts - sum(counts.values()))
                yield Inference(Reason.PINS_TOGETHER, 0, 0, others, rows=pair)


def _compared(
    bits: FactBits, reason: Reason, earning: dict[int, int], earned: dict[int, int]
) -> Iterator[Inference]:
    """What two rows share earns both the same, so a lead comes from where they differ."""
    earlier, later = earning
    for ahead, behind in ((earlier, later), (later, earlier)):
        own, theirs = earning[ahead] & ~earning[behind], earning[behind] & ~earning[ahead]
        lead, differing = earned[ahead] - earned[behind], own.bit_count()
        if lead >= 0 and 0 < differing <= max(_MAX_DIFFERENT_PEGS, lead):
            inference = _at_least(bits, reason, own | bits.no(theirs), lead + differing)
            yield inference._replace(rows=(ahead, behind), number=lead)


def _at_least(bits: FactBits, reason: Reason, these: int, true: int, guard: int = 0) -> Inference:
    """So many of these statements are true: once all others are known to be false, they follow."""
    return Inference(reason, bits.no(these), these.bit_count() - true, these, guard, (), true)


def _at_most(bits: FactBits, reason: Reason, these: int, true: int, guard: int = 0) -> Inference:
    return Inference(reason, these, true, bits.no(these), guard, (), true)
