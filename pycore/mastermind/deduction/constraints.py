"""A history's feedback as sums, which can be solved without listing the codes."""

from collections.abc import Iterator, Sequence
from math import factorial
from operator import eq

from pycore.budget import Budget
from pycore.jobs import Job, finish
from pycore.mastermind.deduction.sums import Option, Sums, pack, sums_job
from pycore.mastermind.rules import History, Row, Rules


def fitting_hits_job(rules: Rules, history: History, budget: Budget) -> Job[Sums]:
    """The palettes, as the number of pegs of each colour, that give every row its hits.

    Hits are blacks plus whites, and do not depend on the order of the pegs. A palette's weight is
    the share of the orders of its pegs that differ from each other.
    """

    def tallies(hits: int, in_code: int, in_guess: int) -> Iterator[int]:
        # The pegs that miss follow from the hits, but they show a dead end much sooner.
        yield from (hits, in_guess - hits)
        if not rules.generous:
            yield in_code - hits

    def option(colour: int, count: int) -> Option:
        guessed = (row.guess.count(colour) for row in history)
        numbers = (n for pegs in guessed for n in tallies(rules.hits(count, pegs), count, pegs))
        return Option(count, pack([count, *numbers]), 1 / factorial(count))

    counts = range(rules.pegs + 1 if rules.repeats else 2)
    if budget.spend(rules.colours * len(counts) * (2 + len(history))):
        yield budget.progress
    slots = [[option(colour, count) for count in counts] for colour in range(rules.colours)]
    target = [n for row in history for n in tallies(row.feedback.hits, rules.pegs, rules.pegs)]
    return (yield from sums_job(slots, [rules.pegs, *target], budget))


def ranges_job(rules: Rules, history: History) -> Job[list[tuple[int, int]]]:
    palettes = yield from fitting_hits_job(rules, history, Budget())
    return [(min(found), max(found)) for found in (yield from palettes.values_job(Budget()))]


def fitting_blacks_job(
    rules: Rules, history: History, colours: Sequence[int], budget: Budget
) -> Job[Sums]:
    """The codes of these colours, repeats allowed, that give every row its blacks."""
    slots = [
        [Option(colour, pack(row.guess[place] == colour for row in history)) for colour in colours]
        for place in range(rules.pegs)
    ]
    return sums_job(slots, [row.feedback.black for row in history], budget)


def can_be_filled(rules: Rules, row: Row, code: Sequence[int | None]) -> bool:
    """Whether the holes (None) in a code can be filled so that the code fits a row."""
    if code[0] is None and not rules.leading_zero:
        return any(can_be_filled(rules, row, [first, *code[1:]]) for first in rules.first_colours)
    under_holes = [guessed for guessed, peg in zip(row.guess, code, strict=True) if peg is None]
    holes, blacks = len(under_holes), row.feedback.black - sum(map(eq, code, row.guess))

    def options(colour: int) -> Iterator[Option]:
        held, under = code.count(colour), under_holes.count(colour)
        for added in range((holes if rules.repeats else 1 - held) + 1):
            hits = rules.hits(held + added, row.guess.count(colour))
            for black in range(min(added, under) + 1):
                # The other pegs of this colour must stay off the other holes above this colour.
                if (added - black) + (under - black) <= holes - blacks:
                    yield Option(added, pack([added, black, hits]))

    slots = [list(options(colour)) for colour in range(rules.colours)]
    target = [holes, blacks, row.feedback.hits]
    return blacks >= 0 and finish(sums_job(slots, target, Budget())).weight > 0
