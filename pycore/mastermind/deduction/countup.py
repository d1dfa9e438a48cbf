"""Counting upward from a code to the next one that fits, as on an odometer."""

from itertools import islice

from pycore.budget import Budget
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.deduction.constraints import fitting_hits_job
from pycore.mastermind.deduction.orders import palette_of
from pycore.mastermind.deduction.sums import guards, pack
from pycore.mastermind.limits import Limits
from pycore.mastermind.rules import Code, History, Rules

_ANY = -1
_MAX_PALETTES = 20_000


def count_up_job(rules: Rules, history: History, start: Code, limits: Limits) -> Job[Code | None]:
    """The first code from `start` on that fits the history, wrapping round after the last.

    The odometer skips all codes that begin alike once those pegs give a row too many blacks or
    hits, or too few for the other pegs to make up, or belong to no palette that fits.
    """
    budget, guard = Budget(), guards(2 * len(history))
    colours, places = range(rules.colours), range(rules.pegs)
    blacks = [[pack(row.guess[p] == c for row in history) for c in colours] for p in places]
    hits = [[_further_hits(rules, history, c, held) for held in places] for c in colours]
    reach = [_most_added(rules, history, left) for left in reversed(places)]
    holding = yield from _palettes_holding(rules, history, limits)

    def complete(head: Code, need: int, palettes: int, lowest: Code) -> Job[Code | None]:
        place = len(head)
        if place == rules.pegs:
            return head
        if budget.spend(2 + rules.colours // 4):
            yield None
        for colour in colours[lowest[place] if head == lowest[:place] else 0 :]:
            held = head.count(colour)
            rest = need - blacks[place][colour] - hits[colour][held]
            if (
                (left := palettes & holding[colour][held])
                and (guard + rest) & (guard + reach[place] - rest) & guard == guard
                and (rules.repeats or not held)
                and (code := (yield from complete((*head, colour), rest, left, lowest)))
            ):
                return code
        return None

    target = pack([*(r.feedback.black for r in history), *(r.feedback.hits for r in history)])
    lowest = (rules.first_colours.start, *[0] * (rules.pegs - 1))
    found = yield from complete((), target, _ANY, start)
    return found or (yield from complete((), target, _ANY, lowest))


def _palettes_holding(rules: Rules, history: History, limits: Limits) -> Job[list[list[int]]]:
    """Item [colour][count] is the set of fitting palettes with more than so many of that colour.

    Listing them is not worth it on a small board, or while they are many.
    """
    if rules.size > limits.max_listed and history:
        found = list(islice((yield from fitting_hits_job(rules, history, Budget())), _MAX_PALETTES))
        if len(found) < _MAX_PALETTES:
            return CodeSet(rules, sorted(map(palette_of, found))).more_than
    return [[_ANY] * rules.pegs] * rules.colours


def _further_hits(rules: Rules, history: History, colour: int, held: int) -> int:
    """What one more peg of a colour adds to the hits, in a code that holds so many already."""
    guessed = (row.guess.count(colour) for row in history)
    further = (rules.hits(held + 1, count) - rules.hits(held, count) for count in guessed)
    return pack([*[0] * len(history), *further])


def _most_added(rules: Rules, history: History, pegs: int) -> int:
    most_hits = rules.pegs if rules.generous and pegs else pegs
    return pack([pegs] * len(history) + [most_hits] * len(history))
