"""From inferences to a short chain of deductions, the easiest first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from pycore.mastermind.codes.bitsets import members
from pycore.mastermind.puzzles.bits import FactBits, bits_on
from pycore.mastermind.puzzles.inferences import (
    Inference,
    Reason,
    at_the_start,
    from_pairs,
    from_row,
    from_rules,
)
from pycore.mastermind.rules import History, Rules

EASY, MEDIUM, HARD = range(3)
MAX_SUPPOSITIONS = 2
MAX_STEPS_TO_A_CLASH = 4

_BY_ELIMINATION = (Reason.ONLY_COLOUR, Reason.COLOURS_NEEDED)


class Deduction(NamedTuple):
    """An inference at work. A supposition has the deductions that `refute` it."""

    inference: Inference
    because: int
    found: int
    refute: "tuple[Deduction, ...]" = ()

    @property
    def is_said(self) -> bool:
        return self.inference.reason != Reason.OBVIOUS

    @property
    def reads_no_blacks(self) -> bool:
        return self.inference.reason == Reason.BLACKS_EXPLAINED and not self.because

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for each in (self, *self.refute) for row in each.inference.rows}))


def difficulty(rules: Rules, reason: Reason) -> int:
    """By place no two rows need comparing, and the hardest thing left is elimination."""
    if reason == Reason.SUPPOSED:
        return HARD
    compares = reason >= Reason.PINS_TOGETHER
    return MEDIUM if compares or (rules.by_place and reason in _BY_ELIMINATION) else EASY


def inferences_of(rules: Rules, rows: History, level: int) -> list[Inference]:
    found = list(from_rules(rules))
    for line, row in enumerate(rows):
        found += from_row(rules, row, line)
        found += from_pairs(rules, rows, line) if level > EASY else ()
    return sorted(each for each in found if difficulty(rules, each.reason) <= level)


def still_open(inferences: Iterable[Inference], known: int, false: int) -> list[Inference]:
    """Those that may yet give something, if the `false` statements never become known."""
    unknown, possible = ~known, ~false
    return [
        each
        for each in inferences
        if each.gives & unknown
        and not each.guard & false
        and (each.given & possible).bit_count() >= each.needed
    ]


def closure(bits: FactBits, known: int, inferences: Iterable[Inference]) -> int:
    """All that follows. It is `deduce` without the record, in a tenth of the time."""
    waiting, before = inferences, None
    while known != before and not known & bits.no(known):
        before, still_waiting = known, []
        for inference in waiting:
            _, given, needed, gives, guard, _, _ = inference
            if (count := (known & given).bit_count()) < needed or known & guard != guard:
                still_waiting.append(inference)
            else:
                known |= gives if count > needed else gives & ~bits.no(known & given)
        waiting = still_waiting
    return known


def deduce(bits: FactBits, known: int, inferences: Iterable[Inference]) -> Iterator[Deduction]:
    """Always by the first inference that gives something new, up to a contradiction."""
    waiting = still_open(inferences, known, bits.no(known))
    while not known & bits.no(known):
        for inference in waiting:
            _, given, needed, gives, guard, _, _ = inference
            if (count := (known & given).bit_count()) >= needed and known & guard == guard:
                break
        else:
            return
        waiting.remove(inference)
        spared = bits.no(known & given) if count == needed else 0
        if found := gives & ~spared & ~known:
            # Of more than it needs, an inference that spares nothing takes the first few.
            because = known & given
            while because.bit_count() > needed + bool(gives & bits.no(given)):
                because &= because - 1
            known |= found
            yield Deduction(inference, because | guard, found)


def leading_to(goal: int, chain: Sequence[Deduction], known: int = 0) -> list[Deduction]:
    """The deductions that the goal rests on, each cut down to the findings that are used."""
    kept = []
    for deduction in reversed(chain):
        if used := deduction.found & goal & ~known:
            kept.append(deduction._replace(found=used))
            goal |= deduction.because
    return kept[::-1]


def found_by(chain: Iterable[Deduction]) -> int:
    return sum(deduction.found for deduction in chain)  # No statement is found twice.


def solve(rules: Rules, rows: History, goal: int, level: int) -> list[Deduction] | None:
    """A chain from the rows to the goal, if reasoning of this level gets there."""
    bits, inferences = bits_on(rules), inferences_of(rules, rows, level)
    known = closure(bits, at_the_start(rules), inferences)
    refutations: dict[Inference, tuple[Deduction, ...]] = {}
    while goal & ~known:
        allowed = level == HARD and len(refutations) < MAX_SUPPOSITIONS
        if not (allowed and (best := _best_supposition(bits, known, inferences, goal))):
            return None
        inferences.append(best.inference)
        refutations[best.inference] = best.refute
        known = closure(bits, known, inferences)
    start = at_the_start(rules)
    chain = _shortest(bits, start, still_open(inferences, start, ~known), goal)
    return _joined([each._replace(refute=refutations.get(each.inference, ())) for each in chain])


def _joined(chain: list[Deduction]) -> list[Deduction]:
    """All rows without a black pin make one step."""
    alike = [each for each in chain if each.reads_no_blacks]
    if not alike:
        return chain
    gives = reduce(or_, (each.inference.gives for each in alike))
    rows = tuple(sorted(row for each in alike for row in each.rows))
    one = Deduction(alike[0].inference._replace(gives=gives, rows=rows), 0, found_by(alike))
    return [one if each is alike[0] else each for each in chain if each not in alike[1:]]


def _shortest(
    bits: FactBits, known: int, inferences: Sequence[Inference], goal: int
) -> list[Deduction]:
    """A chain from which no deduction can be left out. The hardest are the first to go."""
    chain = leading_to(goal, list(deduce(bits, known, inferences)))
    obvious = [each for each in inferences if each.reason == Reason.OBVIOUS]
    said = sorted(each.inference for each in chain if each.is_said)
    for inference in reversed(said):
        others = [each for each in said if each != inference]
        if not goal & ~closure(bits, known, others + obvious):
            said = others
    return leading_to(goal, list(deduce(bits, known, [*obvious, *said])))


def _best_supposition(
    bits: FactBits, known: int, inferences: Sequence[Inference], goal: int
) -> Deduction | None:
    """Of those that fail within a few easy steps, the one whose failure tells the most."""
    open_ones = still_open(inferences, known, bits.no(known))
    easy = [each for each in open_ones if each.reason < Reason.PINS_TOGETHER]
    candidates = (bits.places | bits.once | bits.no(bits.once)) & ~(known | bits.no(known) | goal)
    ranked = []
    for supposed in (1 << bit for bit in members(candidates)):
        if (outcome := closure(bits, known | supposed, easy)) & bits.no(outcome):
            gain = closure(bits, known | bits.no(supposed), open_ones).bit_count()
            ranked.append((-gain, supposed))
    refuted = (_refuted(bits, known, supposed, easy) for _, supposed in sorted(ranked))
    return next(filter(None, refuted), None)


def _refuted(
    bits: FactBits, known: int, supposed: int, easy: Sequence[Inference]
) -> Deduction | None:
    *before, clash = deduce(bits, known | supposed, easy)
    # The last one has more of its `given` than can be true, or gives what is known to be false.
    against = bits.no(clash.found) & (known | supposed | found_by(before))
    grounds = clash.because if clash.because & against else clash.because | against & -against
    chain = [*leading_to(grounds, before), clash._replace(because=grounds)]
    said = tuple(each for each in chain if each.is_said)
    if not clash.is_said or len(said) > MAX_STEPS_TO_A_CLASH:
        return None
    because = 0
    for deduction in chain:
        because |= deduction.because & known
    inference = Inference(Reason.SUPPOSED, 0, 0, bits.no(supposed), because)
    return Deduction(inference, because, inference.gives, said)
